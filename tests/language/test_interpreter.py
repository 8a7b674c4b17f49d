import json
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.core.command import UNCLEAR
from assistant.core.dice import Pool
from assistant.core.expectation import Expectation, Vocabulary
from assistant.core.question import Awaited, Question
from assistant.language.grammar.files import every_game
from assistant.language.interpreter import Interpreter
from benchmarks import phrasing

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


def test_the_development_phrasings_stay_understood(soak):
    cases = list(phrasing.cases(Path(phrasing.__file__).with_name("phrasings-dev.tsv")))
    cases = cases[:: soak(3, 1)]
    verdicts = Counter(phrasing.verdict(case, phrasing.typed(case)) for case in cases)
    assert verdicts["right"] >= 0.97 * len(cases)
    assert verdicts["wrong"] <= 0.01 * len(cases)


@pytest.mark.parametrize(
    ("text", "intent", "slots"),
    [
        ("Keeper, roll smart.", "roll_skill", {"skill": "smart"}),
        ("hey keeper could you roll strength", "roll_skill", {"skill": "strong"}),
        ("I shoulder the cart, so that's strong", "roll_skill", {"skill": "strong"}),
        ("strong, no wait, smart", "roll_skill", {"skill": "smart"}),
        (
            "strong against smart, no, social",
            "roll_skill",
            {"skill": "strong", "against": "social"},
        ),
        ("not strong, smart", "roll_skill", {"skill": "smart"}),
        ("roll s", "roll_skill", {}),
        ("don't roll smart", "cancel", {}),
        ("roll smart, or maybe not", "cancel", {}),
        ("how do I roll smart?", "help", {"topic": "roll_skill"}),
        ("maybe roll smart", "roll_skill?", {"skill": "smart"}),
        ("no, I said strong", "correct", {"skill": "strong"}),
        ("no, the five was a six", "correct", {"was": 5, "face": 6}),
        ("set speed to 99", "set_setting", {"setting": "speed", "value": 99}),
        ("set difficulty to brutal", "set_rule", {"rule": "difficulty", "value": "brutal"}),
        ("My threat is My Ex-Wife's Lawyer!", "name_threat", {"threat": "My Ex-Wife's Lawyer!"}),
    ],
)
def test_own_words(means, text, intent, slots):
    assert means(text) == (intent, slots)


def test_a_transcripts_mistakes_sound_alike(means):
    assert means("role to the six", heard=True) == ("roll_dice", {"count": 2, "sides": 6})
    foe = means("start a fight with the tax man with three dies", "dragon", heard=True)
    assert foe == ("start_fight", {"foe": "tax man", "dice": 3})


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


def test_a_player_who_is_only_mentioned_does_not_act(means):
    assert means("I avenge Bram and attack", "dragon") == ("attack", {})


@pytest.mark.parametrize(
    ("game", "text", "sentence"),
    [
        ("dragon", "maybe bram smacks a troll", "Bram attacks the troll"),
        ("dragon", "maybe 3d8-2", "roll three d eight minus two"),
        ("gungyria", "brains vs charm?", "roll smart against social"),
        ("gungyria", "oops, rewind", "undo"),
        ("gungyria", "white 5 black 2", "light five, dark two"),
    ],
)
def test_a_command_is_put_back_as_a_plain_sentence(understand, game, text, sentence):
    table = Expectation(Vocabulary(game))
    assert Interpreter().paraphrase(understand(text, game), table) == sentence


def test_nonsense_gets_the_nearest_sentences(understand):
    assert understand("xyzzy").intent == UNCLEAR
    assert understand("xyzzy").slots["suggestions"] == []
    assert (
        "egg status" in understand("my omelette needs an egg and some cheese").slots["suggestions"]
    )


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


@pytest.mark.parametrize(
    "opening",
    [
        "my stack is",
        "my stak is",
        "my stock is",
        "mystack is",
        "my stcka iz",
        "my threat is",
        "stack:",
        "Mira's threat's skills are",
    ],
)
def test_a_mistyped_secret_stays_a_secret(means, opening):
    intent, slots = means(f"{opening} smart strong social")
    assert (intent, slots["skills"]) == ("set_stack", ORDER)


@pytest.mark.parametrize(
    "text",
    [
        "smart strong social",
        "smrt, strong",
        "smart",
        "roll smart",
        "s m o",
        "my skills are smart strong",
    ],
)
def test_whatever_answers_the_secret_question_is_secret(means, text):
    assert means(text, question=Question(Awaited.SECRET))[0] == "set_stack"


def test_aliases_and_the_address_word_are_the_tables_own(means):
    table = {"aliases": {"Big Brain": "roll smart"}, "address": "Old Owl"}
    assert means("old owl, big brain!", **table) == ("roll_skill", {"skill": "smart"})


def test_in_a_dungeon_unknown_words_are_a_move(means):
    move = Question(Awaited.MOVE)
    for text in ("wiggle the brass knob", "two", "what's on the far bank", "how fast is everyone"):
        assert means(text, "dragon", move) == ("dungeon_move", {})
    assert means("start over", "dragon", move) == ("restart_dungeon", {})
    assert means("start over", "dragon") == ("new_game", {})
    assert means("what's in this room", "dragon", move) == ("look", {})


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
    st.booleans(),
)
def test_any_line_gives_a_command_of_plain_json(understand, text, game, question, heard):
    command = understand(text, game, question, heard=heard)
    assert command.intent in {UNCLEAR, "dictate", *(block.intent for block in every_game().blocks)}
    assert json.loads(json.dumps(command.slots)) == command.slots
