import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.hearing.phonemes import as_spelled
from assistant.hearing.pronunciation import Pronouncer
from benchmarks.hearing.synthesis import Voice


def test_names_that_no_lexicon_holds(scene):
    party = "Vexmorrow", "Ilsabeth Quoill", "Drogg", "Nyx'ara"
    scene.seat(*party, nicknames={"Snibbet": "Drogg"})
    for name in party:
        (command,) = scene.hear(f"{name} rolls strong", voice=Voice("espeak", "en-us"))
        assert command.player == name
    assert scene.hear("Snibbet rolls smart")[0].player == "Drogg"
    assert scene.hear("player two rolls smart")[0].player == "Ilsabeth Quoill"
    assert scene.listener.concerns() == []


def test_a_changed_address_word(scene):
    scene.seat("Mira", address="Old Grimbold")
    assert scene.intents("Old Grimbold, next scene") == ["next"]
    assert scene.intents("Keeper, next scene") == []
    assert scene.listener.concerns() == []


def test_troublesome_names_are_warned_of_once_with_a_way_out(scene):
    scene.seat("Tara", "Dara", "Five", "Strong", "\N{DRAGON}", "<eps> #0")
    alike, five, strong, picture = scene.listener.concerns()
    assert alike.startswith('Tara and Dara sound alike. Say "player two"')
    assert "number five" in five
    assert 'command word "strong"' in strong
    assert "cannot tell how" in picture
    assert scene.listener.concerns() == []
    assert scene.hear("player five rolls smart")[0].player == "\N{DRAGON}"


@pytest.mark.parametrize(
    ("address", "flaw"),
    [("Okay", "ordinary talk"), ("Zed", "too short"), ("Meera", "like Mira"), ("Undo", "command")],
)
def test_a_poor_address_word_is_explained(scene, address, flaw):
    scene.seat("Mira", address=address)
    (concern,) = scene.listener.concerns()
    assert flaw in concern


def test_spelling_rules():
    assert as_spelled("thrane") == "TH R EY N"
    assert as_spelled("thrane", continental=True) == "TH R AA N EY"


@pytest.fixture(scope="module")
def pronouncer(listeners):
    return Pronouncer(listeners("gungyria").recognizer.lexicon)


@given(word=st.text("abcdefghijklmnopqrstuvwxyz'", max_size=60))
def test_any_word_can_be_heard_through_words_of_the_lexicon(pronouncer, word):
    runs = pronouncer.runs("ka" + word, True)
    assert runs
    assert all(piece in pronouncer.lexicon for run in runs for piece in run.words)
