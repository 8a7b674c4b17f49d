import pytest

from assistant.core.command import Command
from assistant.core.exchange import Channel, Cue, Notice
from assistant.core.expectation import Listening
from assistant.table.switchboard import Switchboard

VOICE = {"channel": Channel.VOICE}


@pytest.fixture
def table(open_table):
    table = open_table("gungyria", "Mira,Bram,Thorgrim,Zyx'thal")
    stack = Command("set_stack", {"player": "Bram", "skills": ["social", "strong"]})
    table.say("my skills are smart, strong, social", stack, "quick start")
    return table


def hits(table):
    return table.facts["egg"]["hits"]


def test_a_bare_launch_asks_for_the_game_and_the_players(open_table):
    table = open_table(None, "")
    assert table.last.said.startswith("Which game")
    assert table.say("the dragon's egg").startswith("Who is playing?")
    assert "duplicate" in table.say("Mira, mira")
    table.say("Mira and Bram")
    assert (table.last.view.game, table.last.view.players) == ("dragon", ("Mira", "Bram"))


def test_half_a_command_gets_one_short_question(table):
    assert table.say("roll") == "Strong, Smart or Social?"
    assert table.say("strong").startswith("Mira, Strong.")


def test_a_question_outlives_other_talk(table):
    table.say("strong, with my own dice", "egg status", "set the speed to seven")
    assert table.say("whose turn is it").endswith("Roll one light and one dark.")
    assert "Dark five: neutralized, two hits" in table.say("light four, dark five")


def test_a_doubtful_hearing_is_confirmed_first(table):
    doubtful = Command("roll_skill", {"skill": "smart"}, "mumble", doubtful=True)
    assert table.say(doubtful) == "Did you mean: roll smart?"
    assert table.say("no") == "Never mind."
    assert table.say(doubtful, "yes").startswith("Mira, Smart.")


def test_an_answer_to_an_older_question_is_refused(table):
    table.say("roll")
    asked = table.last.expectation.asked
    table.say("strong with my own dice")
    stale = Command("report_dice", {"faces": [6, 1], "colours": ["light", "dark"]})
    assert "earlier question" in table.say(stale, asked=asked)


@pytest.mark.parametrize(
    ("dice", "advice"),
    [
        ("light seven, dark two", "one to six"),
        ("light four two, dark five", "one light and one dark"),
        ("four five", "colours"),
    ],
)
def test_impossible_dice_change_nothing(table, dice, advice):
    assert advice in table.say("strong with my own dice", dice)
    assert (table.last.cue, hits(table)) == (Cue.UNSURE, 0)
    assert "neutralized" in table.say("light six, dark one")


def test_dice_may_come_in_instalments_and_be_fixed_on_the_way(table):
    table.say("roll smart against social with my own dice")
    assert table.say("light four two") == "Light four, light two. Still to come: two dark."
    assert "light five" in table.say("the two was a five")
    assert "Light five: neutralized" in table.say("dark one one")


def test_one_face_is_corrected_in_a_breath(table):
    table.say("roll smart against strong with my own dice", "light four two, dark five")
    said = table.say("no, the dark was a three")
    assert said.startswith("Corrected.")
    assert "Light four: neutralized, one hit" in said
    assert hits(table) == 1


def test_a_correction_asks_which_die_if_that_matters(table):
    table.say("roll smart with my own dice", "light four two")
    assert table.say(Command("correct", {"face": 6})) == "In place of light four or light two?"
    assert "Light six" in table.say("the second")


def test_a_total_and_faces_that_both_fit_are_asked_about(open_table):
    table = open_table("dragon")
    table.say("skip to the lair", "I use my own dice", "set Mira's dice to two", "attack")
    assert "total of eleven" in table.say("11")
    table.say("first")
    assert table.last.rolls[0].total == 11


def test_a_misheard_skill_is_corrected(table):
    assert table.say("roll smart", "no, I said strong").startswith("Corrected. Mira, Strong.")
    assert table.facts["scene"]["tried"] == ("strong",)


def test_a_correction_mends_a_refused_command_and_spares_the_roll_before(table):
    table.say("smart with my own dice", "light one two", "roll smart", "no, I said strong")
    assert table.facts["scene"]["tried"] == ("smart", "strong")


def test_undo_says_what_it_undid_and_does_not_reroll(table):
    first = table.say("roll smart")
    assert table.say("egg status", "undo").startswith("Undone: Mira, Smart.")
    assert hits(table) == 0
    assert table.say("roll smart") == first


def test_undo_crosses_an_ending_and_a_new_action_clears_redo(table):
    assert "You win! Eight hits" in table.say("go to the ending", "undo")
    assert table.last.view.outcome is None
    table.say("redo")
    assert table.last.view.outcome == "won"
    assert table.say("undo", "roll smart", "redo") == "There is nothing to redo."


def test_details_why_and_repeat(table):
    said = table.say("smart with my own dice", "light five two")
    assert table.say("pizza?", "say that again") == said
    assert table.say("details") == "Light: five, two."
    assert "four or five" in table.say("why")


def test_help_names_at_most_three_things(table):
    assert table.say("what can we say").startswith(
        'Say "roll smart", "roll strong" or "roll social".'
    )
    assert '"undo"' in table.say("what can we say")


def test_an_unknown_player_is_told_who_is_seated(table):
    assert "Mira, Bram, Thorgrim and Zyx'thal" in table.say("Gandalf rolls strong")
    assert hits(table) == 0


def test_a_nickname_is_heard_and_spoken_but_not_written(table):
    table.say("call Zyx'thal Zix", "Zix's scene")
    assert table.last.said.startswith("Zyx'thal faces")
    assert table.last.spoken.startswith("Zix faces")


def test_the_keyboard_can_be_bound_to_a_seat(open_table):
    table = open_table("dragon")
    assert table.say("skip to the lair", "I am Bram", "attack").startswith("Bram")


def test_casual_dice_never_touch_the_game(table):
    before = table.last.view
    said = table.say("roll 4d6 drop the lowest")
    faces = table.last.rolls[0].faces
    assert table.last.rolls[0].total == sum(faces) - min(faces)
    assert said.startswith("Four d six, dropping the lowest")
    assert "1 to 100 dice" in table.say("roll 99999999d6")
    assert table.last.view == before


def test_pausing_keeps_the_keyboard(table):
    table.say("take a break", "roll smart")
    assert table.last.rolls
    assert table.last.expectation.listening is Listening.PAUSED
    table.say("wake up")
    assert table.last.expectation.listening is Listening.OPEN


def test_settings_are_remembered_and_checked(table, open_table):
    assert table.say("set the speed to twelve") == "Speed can be 1 to 10."
    table.say("set the speed to seven", "louder", "turn the voice off")
    later = open_table("dragon").last
    assert (later.settings.speed, later.settings.volume) == (7, 9)
    assert later.expectation.listening is Listening.ADDRESSED


def test_an_alias_stands_for_a_sentence(table):
    table.say(Command("add_alias", {"phrase": "big brain", "sentence": "roll smart"}))
    assert table.say("big brain").startswith("Mira, Smart.")
    assert "already understand" in table.say(
        Command("add_alias", {"phrase": "blip", "sentence": "blorp"})
    )


def test_push_to_talk_toggles_and_is_confirmed_when_asked_by_voice(table):
    assert "Are you sure" in table.say("set listening to push", **VOICE)
    assert table.last.expectation.question.destructive
    table.say("yes", Command("toggle_talk"))
    assert table.last.expectation.listening is Listening.PUSHED
    table.say("egg status", **VOICE)
    assert table.last.expectation.listening is Listening.CLOSED


def test_an_unfinished_game_is_set_aside_only_on_consent(table):
    table.say("new game")
    assert table.last.expectation.question.destructive
    assert table.say("no") == "We play on."


def test_a_secret_stays_hidden_while_others_talk(open_table):
    table = open_table("gungyria")
    table.say("set my stack")
    table.say("my threat is the Goose", **VOICE)
    table.say("smart social strong")
    assert "smart" not in repr(table.last.heard)
    assert table.last.secret("Mira")["ranking"].order == ("smart", "social", "strong")


def test_a_notice_leaves_the_question_open(table):
    table.say("roll")
    assert table.table.answer(Notice("Hello.")).expectation == table.last.expectation


def test_control_characters_never_come_back(table):
    assert table.say(Command("read_aloud", {"text": "\x1b[2Jhi\x07"})).isprintable()


def test_a_secret_typed_on_its_owners_phone_stays_hidden(open_table):
    table = open_table("gungyria")
    table.say("set my stack", "strong smart social", channel=Channel.PAGE, seat="Bram")
    assert "smart" not in repr(table.last.heard)
    assert table.last.secret("Bram")["ranking"].order == ("strong", "smart", "social")


def test_a_correction_that_fits_nothing_says_so(table):
    assert "changes nothing" in table.say("no, I said strong")


def test_plain_dice_may_come_one_by_one(open_table):
    table = open_table("dragon")
    table.say("skip to the lair", "attack with my own dice", "six six", "five", "two", "1")
    assert table.last.rolls[0].faces == (6, 6, 5, 2, 1)


def test_a_doubt_lapses_when_the_table_moves_on(table):
    table.say(Command("undo", text="undo", doubtful=True), "egg status")
    assert "not asked" in table.say("yes")


def test_keeper_takes_over_dice_that_are_due(table):
    table.say("I use my own dice", "roll smart", Command("use_dice", {"roller": "keeper"}))
    assert table.last.rolls
    assert table.last.expectation.question is None


def test_starting_over_is_confirmed_once_and_may_keep_the_players(table):
    said = table.say("new game", "yes", Command("new_game", {"game": "dragon"}))
    assert said.startswith("With Mira, Bram, Thorgrim and Zyx'thal again?")
    table.say("yes")
    assert table.last.view.game == "dragon"


def test_a_pronoun_is_not_a_name(open_table):
    assert "you too" in open_table("gungyria", "").say("me, Tom and Jo")


def test_a_misheard_party_is_mended_before_the_game_and_a_name_at_any_time(open_table):
    table = open_table("gungyria", "Mirror,Bran")
    table.say(Command("name_players", {"players": ["Mira", "Bran"]}), "quick start")
    assert table.say(Command("rename", {"player": "Bran", "name": "Bram"})) == "Bran is now Bram."
    assert table.facts["scene"]["played_by"] == "Bram"


@pytest.mark.parametrize("game", ["gungyria", "dragon"])
def test_the_game_and_each_house_rule_are_explained(open_table, game):
    table = open_table(game)
    overview = table.say(Command("explain"))
    assert "win" in overview
    for rule, value in table.last.view.rules.items():
        said = table.say(Command("explain", {"topic": rule}))
        assert said != overview
        assert value in said.lower()


def test_a_phone_cannot_rename_its_way_to_another_seat(table):
    rename = Command("rename", {"player": "Bram", "name": "Zed"})
    assert "needs Bram" in table.say(rename, channel=Channel.PAGE, seat="Mira")


def test_a_foes_real_roll_spares_the_heros(open_table):
    table = open_table("dragon")
    table.say("skip to the lair", "the foes use real dice", "Mira attacks with my own dice", "29")
    table.say("Mira attacks", "25", "no, the total was 12")
    assert [roll.total for roll in table.last.rolls] == [29, 12]


def test_while_dice_are_due_a_correction_never_reaches_the_roll_before(table):
    table.say("smart with my own dice", "light one two", "strong with my own dice")
    said = table.say(Command("correct", {"colour": "dark", "face": 3}))
    assert (said, hits(table)) == ("Dark three. Still to come: one light.", 2)


def test_undo_names_a_step_that_told_nothing(table):
    assert table.say("go to the ending", "next", "undo").startswith("Undone: next")


def test_asking_how_to_play_tells_the_game(table):
    assert table.say("how do we play").startswith("A story game")


def test_a_doubtful_stop_just_stops(table):
    assert table.say(Command("stop", doubtful=True)) == ""


def test_a_lull_loads_what_typing_will_need_and_changes_nothing(open_table):
    table, cold = open_table("dragon"), open_table("dragon")
    board = Switchboard(table.table.answer, table.last)
    board.run(lambda: table.table.warm_up() or board.close())
    assert not table.table.warm_up()
    lines = ("skip to the lair", "i swing my axe at her head", "what are the odds")
    assert table.say(*lines) == cold.say(*lines)


@pytest.mark.parametrize(
    ("game", "lines", "reply"),
    [
        ("gungyria", "save", "Every move is saved"),
        ("gungyria", "how do I save the game?", "Every move is saved"),
        ("gungyria", "save and quit", "Saved. Goodbye."),
        ("gungyria", "deal it", "stack is dealt"),
        ("gungyria", "quick start;roll my best skill", "Strong, Smart or Social?"),
        ("gungyria", "quick start;who is the threat", "played by Bram"),
        ("gungyria", "quick start;start over", "Set this game aside"),
        ("dragon", "next;next;talk", "troll"),
        ("dragon", "skip to the lair;all attack", "Bram fires"),
    ],
)
def test_a_newcomers_first_words_work(open_table, tmp_path, game, lines, reply):
    assert reply in open_table(game, path=tmp_path / "new.sqlite").say(*lines.split(";"))
