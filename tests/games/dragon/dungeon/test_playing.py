from dataclasses import replace

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.authoring.check import check
from assistant.authoring.shelf import Shelf
from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.host import Host
from assistant.core.question import Need
from assistant.games.dragon.dungeon import Delve, Dungeon, enter, moves, play, recap
from assistant.games.dragon.dungeon.words import words_of
from assistant.language.interpreter import Interpreter

SHIPPED = Shelf().sources(Dungeon)


def is_out(table):
    return table.last.view.invites is None


@pytest.mark.parametrize("slug", SHIPPED)
def test_the_way_out_that_check_prints_can_be_typed(wake_in, slug):
    table = wake_in(SHIPPED[slug].content.name)
    *steps, last = check(SHIPPED[slug]).way_out
    table.say(*steps)
    assert not is_out(table)
    assert SHIPPED[slug].content.ending in table.say(last)
    assert is_out(table)


@pytest.mark.parametrize("slug", SHIPPED)
def test_every_offer_works_and_every_wording_means_its_move(wake_in, slug):
    dungeon = SHIPPED[slug].content
    table = wake_in(dungeon.name)
    for offer in table.last.view.offers:
        table.say(Command("start_dungeon", {"dungeon": dungeon.name}), offer)
        assert table.last.cue == "done", (offer, table.last.said)
        table.say("never mind")
    for move in dungeon.moves:
        room = (move.rooms or tuple(dungeon.rooms))[0]
        delve = enter(dungeon).state
        delve = msgspec.structs.replace(delve, position=(room, *delve.position[1:]))
        there = replace(table.last.expectation, moves=tuple(moves(delve)))
        for wording in move.say:
            assert Interpreter().understand(wording, there).slots == {"move": move.say[0]}, wording


@pytest.mark.parametrize("slug", SHIPPED)
def test_hints_lead_out_but_never_give_an_answer(wake_in, slug):
    dungeon = SHIPPED[slug].content
    table = wake_in(dungeon.name)
    answers = [" ".join(words_of(r.answers[0])) for r in dungeon.riddles.values()]
    for _ in range(40):
        said = table.say("give us a hint")
        public = f"{said} {table.last.view.offers} {table.last.view.words} {table.facts}"
        assert not any(f" {answer} " in f" {' '.join(words_of(public))} " for answer in answers)
        if "next step is to" in said:
            table.say(said.partition("next step is to ")[2])
        elif "No hints are left" in said:
            table.say("mark the riddle solved")
        if is_out(table):
            return
    pytest.fail("the hints did not lead out")


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        (
            "night shift",
            "look under the bed; grab the blanket; go to the kitchen; heat up the milk; head east;"
            "offer him the milk; throw the blanket over the troll; read him a bedtime story;"
            "sneak out",
        ),
        (
            "lost property",
            "pick up the twine; go east; take everything; attach the magnet to the string; go back;"
            "dangle the line down the drain; open the chest; north; Mira oils the winch;"
            "stick the umbrella in the socket; we try to wind the winch; take the north gate",
        ),
        (
            "ferry",
            "take the goose across; go back; ferry the cake over; come back with the goose;"
            "now the bear; row back empty; cross with the bird",
        ),
        (
            "soup kitchen",
            "fill up the five pint jug; pour it into the small one; dump the little one;"
            "tip the large jug into the three; fill the big one; pour the big into the small",
        ),
        ("safety door", "yank the green one; try blue; pull green, no wait, pull the red levr"),
        (
            "long bridge",
            "scout and cook go first; the scout brings the lantern back;"
            "send the king and wizard over the bridge; cook comes back; the cook with the scout;"
            "the answer is tomorrow",
        ),
        ("last candle", "blow out 2; I'll take three; snuff three"),
        (
            "gargoyle court",
            "the owl is lying; call the lion a liar; ring the bell; go north; open the right door",
        ),
        (
            "royal tomb",
            "touch the horse; press crown; push the rune with the sword; press the boat",
        ),
        (
            "mountain clock",
            "turn gold twice; spin the silver dial; rotate iron two times; our answer is 9",
        ),
    ],
)
def test_people_get_out_in_their_own_words(wake_in, name, lines):
    table = wake_in(name)
    for line in lines.split(";"):
        if table.say(line).startswith("Did you mean"):
            table.say("yes")
        assert table.last.cue == "done", (line, table.last.said)
    assert is_out(table)


@pytest.mark.parametrize(
    "line",
    ["don't pull the red lever", "should we pull the red lever", "pull red or green", "lick red"],
)
def test_words_that_are_not_one_move_move_nothing(wake_in, line):
    table = wake_in("safety door")
    table.say(line)
    assert "Top bolt open, middle shut, bottom open" in table.say("look around")


def test_a_look_is_not_taken_for_a_move(wake_in):
    table = wake_in("night shift")
    assert table.say("look at the bunk") == "The mattress has a lump in it, with corners."
    table.say("search the bunk", "go north", "go east")
    assert "Billy Goats" in table.say("look at the book")


def test_a_misheard_move_is_corrected_in_one_breath(wake_in):
    table = wake_in("safety door")
    said = table.say("pull the red lever", "no, I said the green lever")
    assert "Top bolt open, middle open, bottom shut" in said


def test_a_vague_move_gets_one_question(wake_in):
    table = wake_in("soup kitchen")
    assert table.say("fill the jug").startswith("Did you mean: fill the")
    assert "You fill the" in table.say("yes")


def test_a_move_that_gets_a_passenger_eaten_is_taken_back(wake_in):
    table = wake_in("ferry")
    assert "turn back" in table.say("row the bear across")
    assert "Far bank: nothing" in table.say("look around")


def test_only_our_answer_is_counts_as_an_answer(wake_in):
    table = wake_in("understudy")
    for line in ("a shadow", "our answer is not a shadow", "our answer is a map or a shadow"):
        assert "Right" not in table.say(line)
    assert 'You answer "shallow". That is not it.' in table.say("our answer is shallow")
    assert "I copy all you do" in table.say("repeat the riddle")
    assert "cities" in table.say("our answer is a silhouette")
    table.say("our answer is an atlas", "our answer is steppes")
    assert is_out(table)


def test_an_answer_that_trails_off_is_asked_for(wake_in):
    table = wake_in("understudy")
    assert table.say("our answer is...") == "What is your answer?"
    assert "Right." in table.say("a shadow")


def test_a_refusal_does_not_tell_a_right_guess_from_a_wrong_one(wake_in):
    table = wake_in("understudy")
    assert table.say("our answer is a cat or a shadow") == table.say("our answer is a cat or a dog")


def test_a_hidden_thing_is_never_named(wake_in):
    table = wake_in("night shift")
    table.say("go north", "go east")
    assert "book" not in table.say("read to the troll") + table.say("give the troll something")


def test_hints_keep_to_the_stage_that_the_party_is_at(wake_in):
    table = wake_in("understudy")
    hints = [table.say("give us a hint") for _ in range(3)]
    assert "light" in hints[0] and "sun behind you" in hints[1] and "No hints are left" in hints[2]
    assert "ink" in table.say("our answer is a shadow", "give us a hint")


def test_giving_up_is_confirmed_and_can_be_undone(wake_in):
    table = wake_in("ferry")
    assert "goes on" in table.say("we give up", "no")
    assert "only the bear" in table.say("we give up", "yes")
    assert is_out(table)
    table.say("undo")
    assert not is_out(table)


def test_the_table_may_start_over_or_mark_the_puzzle_solved(wake_in):
    table = wake_in("soup kitchen")
    assert "Big jug, zero" in table.say("fill the big jug", "start the puzzle over")
    table.say("mark the puzzle solved")
    assert is_out(table)


@given(st.data())
def test_any_commands_leave_a_state_that_can_be_saved(dungeons, data):
    delve = enter(data.draw(st.sampled_from(list(dungeons.values())))).state
    words = delve.words
    for _ in range(12):
        move = data.draw(st.sampled_from(list(moves(delve))))
        extra = data.draw(st.dictionaries(st.sampled_from(["text", "instead"]), st.text()))
        try:
            turn = play(delve, Command(move.intent, {**move.slots, **extra}), Host(1))
        except Refusal, Need:
            continue
        delve = turn.state
        assert turn.reply and recap(delve) and delve.words == words
        assert msgspec.json.decode(msgspec.json.encode(delve), type=Delve) == delve
        if delve.escaped:
            break
