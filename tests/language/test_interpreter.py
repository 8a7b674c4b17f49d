import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.core.command import UNCLEAR, Command
from assistant.core.dice import Pool
from assistant.core.expectation import Expectation, Vocabulary
from assistant.core.question import Awaited, Question
from assistant.language.grammar.files import every_game
from assistant.language.interpreter import Interpreter

SKILLS = Question(Awaited.CHOICE, options=("Strong", "Smart", "Social"))
ORDER = ["smart", "strong", "social"]
QUESTIONS = [None, SKILLS, Question(Awaited.DICE, pool=Pool("Mira", 2, 1)), *map(Question, Awaited)]
WORDS = sorted({word for block in every_game().blocks for word in block.example.split()})
WORDS += [
    "no wait",
    "not",
    "don't",
    "sorry",
    ",",
    "or",
    "fours",
    "all",
    "dice",
    "2d6",
    "-1",
    "642",
    "?",
]


@pytest.mark.parametrize(
    ("text", "intent", "slots"),
    [
        ("Keeper, roll smart.", "roll_skill", {"skill": "smart"}),
        ("hey keeper could you roll strength", "roll_skill", {"skill": "strong"}),
        ("I shoulder the cart, so that's strong", "roll_skill", {"skill": "strong"}),
        ("strong, no wait, smart", "roll_skill", {"skill": "smart"}),
        ("not strong, smart", "roll_skill", {"skill": "smart"}),
        ("roll s", "roll_skill", {}),
        ("no, I said strong", "correct", {"skill": "strong"}),
        ("no, the five was a six", "correct", {"was": 5, "face": 6}),
        ("set difficulty to brutal", "set_rule", {"rule": "difficulty", "value": "brutal"}),
        ("My threat is My Ex-Wife's Lawyer!", "name_threat", {"threat": "My Ex-Wife's Lawyer!"}),
    ],
)
def test_own_words(means, text, intent, slots):
    assert means(text) == (intent, slots)


@pytest.mark.parametrize("text", ["not a shadow", "north", "no one", "a man with no name", "Wait"])
def test_a_puzzles_answer_is_passed_on_untouched(means, text):
    assert means(f"Our answer is {text}", "dragon") == ("answer", {"text": text})


@pytest.mark.parametrize(
    "text",
    [
        "nice attack, Mira",
        "my sword is rusty",
        "should we attack?",
        "we came from the south",
        "I'd attack, but I can't",
    ],
)
def test_talk_about_an_action_does_not_do_it(means, text):
    assert means(text, "dragon")[0] not in ("attack", "go")


@pytest.mark.parametrize(
    "text",
    [
        "smart",
        "two",
        "number 2",
        "the second one",
        "smrat",
        "let's go with smart",
        "not strong, smart",
    ],
)
def test_choosing(means, text):
    assert means(text, question=SKILLS) == ("choose", {"option": "Smart"})


@pytest.mark.parametrize(
    "text", ["yes but wait", "maybe", "I'm not sure", "yeah no", "is that a yes"]
)
def test_only_a_plain_yes_is_consent(means, text):
    assert means(text, question=Question(Awaited.YES_NO))[0] != "yes"


@pytest.mark.parametrize(
    "text", ['"Roll smart," she said... twice!', "Keeper of the Gate weeps.", "no", "next"]
)
def test_dictation_is_taken_down_as_typed(means, text):
    assert means(text, question=Question(Awaited.TEXT)) == ("dictate", {"text": text})


@pytest.mark.parametrize(("text", "intent"), [("never mind", "cancel"), ("Keeper, quit", "quit")])
def test_there_is_a_way_out_of_dictation(means, text, intent):
    assert means(text, question=Question(Awaited.TEXT)) == (intent, {})


def test_aliases_and_the_address_word_are_the_tables_own(means):
    table = {"aliases": {"Big Brain": "roll smart"}, "address": "Old Owl"}
    assert means("old owl, big brain!", **table) == ("roll_skill", {"skill": "smart"})


@pytest.mark.parametrize(
    "piece",
    ["a ", "no ", "6 ", "two fours ", "roll smart ", "d6+", "means ", "Mira ", "x", "alias a to "],
)
@pytest.mark.parametrize("question", [None, QUESTIONS[2], Question(Awaited.NAMES)])
def test_the_longest_lines_are_answered(understand, piece, question):
    assert understand((piece * 1000)[:1000], question=question).intent
    assert understand(piece * 100_000, question=question).intent == UNCLEAR


@given(
    st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join) | st.text(max_size=60),
    st.sampled_from([None, "gungyria", "dragon"]),
    st.sampled_from(QUESTIONS),
)
def test_any_line_gives_a_command_of_plain_json(understand, text, game, question):
    command = understand(text, game, question)
    assert command.intent in {UNCLEAR, "dictate", *(block.intent for block in every_game().blocks)}
    assert json.loads(json.dumps(command.slots)) == command.slots


@pytest.mark.parametrize(
    ("game", "command", "sentence"),
    [
        (
            "dragon",
            Command("attack", {"player": "Bram", "target": "troll"}),
            "Bram attacks the troll",
        ),
        (
            "gungyria",
            Command("roll_skill", {"skill": "smart", "against": "social"}),
            "roll smart against social",
        ),
        (
            "gungyria",
            Command("report_dice", {"faces": [5, 2], "colours": ["light", "dark"]}),
            "light five, dark two",
        ),
    ],
)
def test_a_command_is_put_back_as_a_plain_sentence(game, command, sentence):
    assert Interpreter().paraphrase(command, Expectation(Vocabulary(game))) == sentence


def test_in_a_dungeon_starting_over_is_the_puzzles(means):
    assert means("start over", "dragon", Question(Awaited.MOVE)) == ("restart_dungeon", {})
    assert means("start over", "dragon") == ("new_game", {})


@given(st.permutations(ORDER))
def test_keeper_is_no_surer_of_one_order_than_of_another(means, order):
    line = "top {0}, bottom {2}".format(*order)
    intent, slots = means(line, question=Question(Awaited.SECRET))
    assert intent == means("top strong, bottom smart", question=Question(Awaited.SECRET))[0]
    assert slots["skills"] == order


def test_asides_are_no_part_of_an_answer(means):
    assert means("our answer is a clock, please", "dragon") == ("answer", {"text": "a clock"})
    assert means("our answer is a watch, no, a clock", "dragon")[1] == {"text": "a clock"}


def test_longer_texts_keep_their_asides(means):
    text = "Wait, no, sorry, I mean it, please"
    assert means(f"read aloud {text}") == ("read_aloud", {"text": text})


@pytest.mark.parametrize(
    ("text", "intent"),
    [("no, wait, I mean yes", "yes"), ("yes, actually, no", "no"), ("no, not what I meant", "no")],
)
def test_the_last_answer_counts(means, text, intent):
    assert means(text, "dragon", Question(Awaited.YES_NO)) == (intent, {})


@pytest.mark.parametrize(
    ("text", "slots"),
    [
        ("I needed fifteen and I got thirteen", {"total": 13}),
        ("all three dice make thirteen", {"total": 13}),
        ("six, five and two, so thirteen", {"faces": [6, 5, 2]}),
    ],
)
def test_not_every_number_is_a_die(means, text, slots):
    due = Question(Awaited.DICE, pool=Pool("Mira", plain=3))
    assert means(text, "dragon", due) == ("report_dice", slots)
