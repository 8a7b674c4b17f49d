"""How transcripts vote. In them, @ is the address word and a comma is a pause."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.core.command import UNCLEAR
from assistant.core.expectation import Expectation, Vocabulary
from assistant.hearing.judge import Verdict
from assistant.hearing.reading import Reading
from assistant.hearing.recognizer import Hypothesis, Span
from assistant.hearing.transcription import Transcriber
from assistant.language.grammar.files import shipped
from assistant.language.grammar.phrasebook import Phrasebook

TABLE = Expectation(Vocabulary("dragon", ("Mira", "Bram")))
CALLED = Verdict(Reading(0, Span("@", 0, 0.4), (), False, True, 0, 2), addressed=True, free=True)


def path(text, score):
    words = text.replace(",", " ,").split()
    spans = (Span(word, 0.4 * n, 0.4 * (n + 1)) for n, word in enumerate(words) if word != ",")
    return Hypothesis(tuple(spans), score)


def vote(scores):
    book = Phrasebook(shipped("dragon"), TABLE)
    transcriber = Transcriber(TABLE, book)
    paths = [path(*each) for each in sorted(scores.items(), key=lambda each: -each[1])]
    return transcriber.command(paths, CALLED)


def test_transcripts_that_mean_the_same_act():
    command = vote({"@, i stab the dragon": 0, "@, i stab a dragon": -0.1})
    assert (command.intent, command.doubtful) == ("attack", False)


def test_words_that_only_colour_the_deed_do_not_split_the_vote():
    command = vote({"@, i stab the dragon": 0, "@, i stab the wagon": -0.1})
    assert (command.intent, command.doubtful) == ("attack", False)


def test_a_lines_later_commands_are_voted_on_too():
    first = "@, attack the dragon and then go"
    assert vote({f"{first} west": 0, f"{first} east": -0.5}).doubtful
    command = vote({f"{first} west": 0, f"{first} east": -4})
    assert (command.then, command.doubtful) == (("go west",), False)


@pytest.mark.parametrize("rival", ["@, go east", "@, don't go west", "@, no worst"])
def test_a_near_rival_makes_it_ask(rival):
    assert vote({"@, go west": 0, rival: -0.5}).doubtful
    assert not vote({"@, go west": 0, rival: -4}).doubtful


@pytest.mark.parametrize(
    "scores",
    [
        {"keep her go west": 0, "@, go west": -2},
        {"@ go west": 0, "keep her go west": -1},  # with no pause, a call needs a clear lead
        {"the @, go west": 0},
        {"@, lovely weather": 0, "keep her lovely weather": -0.5},
        {},
    ],
)
def test_what_may_be_talk_gets_no_reply(scores):
    assert vote(scores) is None


def test_a_clear_call_gets_a_reply_whatever_follows():
    assert vote({"@, lovely weather": 0}).intent == UNCLEAR


def test_a_puzzles_answer_keeps_its_other_likely_spellings():
    command = vote({f"@, our answer is {a}": n for a, n in [("sun", 0), ("son", -1), ("sin", -4)]})
    assert command.slots == {"text": "sun", "also_heard": ["son"]}


@given(st.dictionaries(st.sampled_from(["north", "south", "east"]), st.floats(-4, 0), min_size=1))
def test_it_never_acts_on_any_but_a_clear_favourite(scores):
    command = vote({f"@, go {way}": score for way, score in scores.items()})
    lead = scores.pop(command.slots["direction"]) - max(scores.values(), default=-99)
    assert command.doubtful or lead > 2
