import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.core.command import UNCLEAR
from assistant.core.dice import Pool
from assistant.core.expectation import Listening
from assistant.core.question import Awaited, Question
from assistant.hearing.samples import RATE
from benchmarks.hearing.mixing import padded, quiet, with_noise
from benchmarks.hearing.synthesis import AWB, KAL, RMS, SLT, Voice, say

STORY = "we walked for three days through the marsh and nobody said a word about the ferryman"


@pytest.mark.parametrize("voice", [RMS, SLT, AWB, KAL, Voice("espeak", "en-us")], ids=str)
def test_a_bare_sentence_acts(scene, voice):
    (command,) = scene.hear("roll smart against social", voice=voice)
    assert (command.intent, command.slots) == (
        "roll_skill",
        {"skill": "smart", "against": "social"},
    )
    assert not command.doubtful
    assert not scene.heard[0].addressed


def test_other_sentences_need_the_address_word(scene):
    assert scene.intents("next scene") == []
    assert scene.intents("Keeper, next scene") == ["next"]
    assert scene.heard[0].addressed


@pytest.mark.parametrize(
    "talk",
    [
        "I wonder whether we should attack the dragon",
        "never attack the dragon",
        "attack the dragon and you will regret it",
        "the keeper of the bridge wants a toll",
        "keep her away from the stairs",
        "yeah",
        STORY,
    ],
)
def test_talk_does_nothing(fight, talk):
    assert fight.hear(talk) == []


def test_silence_and_clatter_do_nothing(fight):
    rng = np.random.default_rng(0)
    clatter = rng.normal(0, 0.3, 3 * RATE) * np.exp(-(np.arange(3 * RATE) % 2500) / 200)
    assert fight.hear(2.0, clatter.astype(np.float32)) == []
    assert fight.listener.feed(np.zeros(RATE, np.float32)) + fight.listener.finish() == []


@pytest.mark.parametrize("voice", [RMS, Voice("espeak", "en-us+f2", speed=0.9)], ids=str)
def test_second_thoughts_do_nothing(scene, voice):
    assert scene.hear("roll social", 0.25, "or maybe not", voice=voice) == []


@pytest.mark.parametrize("voice", [RMS, SLT, AWB, Voice("espeak", "en-us")], ids=str)
@pytest.mark.parametrize("words", ["don't attack the dragon", "please do not roll for me"])
def test_a_sentence_is_not_heard_in_its_own_denial(fight, words, voice):
    acting = [c.intent for c in fight.hear(f"Keeper, {words}", voice=voice) if not c.doubtful]
    assert set(acting) <= {"cancel", UNCLEAR}


def test_own_words_may_hold_any_players_name(fight):
    (command,) = fight.hear("Keeper, Zyx'thal swings a sword at the dragon")
    assert (command.intent, command.player, command.doubtful) == ("attack", "Zyx'thal", False)


def test_an_alias(fight):
    fight.seat("Mira", aliases={"tally ho": "attack the dragon"})
    (command,) = fight.hear("Keeper, tally ho")
    assert (command.intent, command.doubtful) == ("attack", False)


def test_a_long_story_with_something_like_the_address_word_in_it_does_nothing(fight):
    assert fight.hear(f"they ran to the old stone keep, uh, and {STORY} and then {STORY}") == []


def test_a_command_right_after_someone_else(fight):
    assert fight.intents(say(STORY, SLT), 0.4, "attack the dragon") == ["attack"]
    assert fight.intents(say(STORY, SLT), "Keeper, whose turn is it") == ["whose_turn"]


def test_a_command_over_talk_in_the_background(fight):
    mix = with_noise(padded(say("attack the dragon"), 1.5), say(STORY, SLT), 18)
    assert fight.intents(mix) == ["attack"]


def test_a_pause_inside_a_command(scene):
    assert scene.intents("Keeper", 0.8, "next scene") == ["next"]
    (command,) = scene.hear("roll smart against", 0.7, "social")
    assert command.slots == {"skill": "smart", "against": "social"}


def test_patience_allows_a_pause_after_what_could_be_the_end(scene):
    scene.change(patience=3)
    (command,) = scene.hear("roll smart", 1.0, "against social")
    assert command.slots == {"skill": "smart", "against": "social"}


@pytest.mark.parametrize("gain", [0.03, 12])
def test_quiet_and_clipped_speech(fight, gain):
    assert fight.intents((say("attack the dragon") * gain).clip(-1, 1)) == ["attack"]


def test_fillers(fight):
    assert fight.intents("um, attack the dragon") == ["attack"]
    assert fight.intents("okay Keeper, undo please") == ["undo"]


def test_it_decides_soon_after_the_speaker_stops(fight):
    for text, most in ("Keeper, whose turn is it", 0.25), ("attack the dragon", 0.4):
        start = fight.listener.now + 0.2
        fight.hear(text)
        (heard,) = fight.heard
        assert heard.began == pytest.approx(start, abs=0.2)
        assert 0 < heard.at - start - len(say(text)) / RATE < most


def test_a_recording_may_begin_and_end_with_no_silence(fight):
    listener = fight.listener
    for _ in range(3):
        assert listener.feed(say("attack the dragon")) == []
        assert listener.hearing_speech
        end = listener.now
        (heard,) = listener.finish()
        assert (heard.command.intent, heard.at) == ("attack", end)


@settings(max_examples=5)
@given(size=st.integers(50, 40_000))
def test_audio_may_come_in_pieces_of_any_size(listeners, size):
    listener, audio = listeners("dragon"), quiet(padded(say("Keeper, party status")))
    heard = [
        item for at in range(0, len(audio), size) for item in listener.feed(audio[at : at + size])
    ]
    assert [item.command.intent for item in heard] == ["party_status"]


def test_a_discarded_utterance_is_gone(fight):
    fight.hear("attack the dragon", then=0.05)
    fight.listener.discard()
    assert fight.hear(1.0) == []
    assert fight.intents("attack the dragon") == ["attack"]


def test_a_bare_answer_counts_only_while_it_is_awaited(fight):
    assert fight.intents("yes") == []
    fight.ask(Awaited.YES_NO)
    assert fight.intents("yes") == ["yes"]  # 200 ms after the reply
    assert fight.heard[0].asked == fight.expectation.asked
    assert fight.intents("sixteen") == []
    assert fight.intents(8.0, "yes") == []
    assert fight.intents("Keeper, yes") == ["yes"]


def test_the_window_opens_when_the_question_has_been_spoken(fight):
    fight.change(question=Question(Awaited.YES_NO), asked=1)
    fight.hear(12.0)
    fight.listener.reply_ended()
    assert fight.intents("no") == ["no"]


def test_dice_and_patience_lengthen_the_window(fight):
    fight.ask(Awaited.DICE, pool=Pool("Mira", plain=5))
    assert fight.hear(25.0, "sixteen")[0].slots == {"total": 16}
    fight.change(patience=2)
    fight.ask(Awaited.YES_NO)
    assert fight.intents(15.0, "yes") == ["yes"]


def test_dice_read_slowly_are_one_answer(scene):
    scene.ask(Awaited.DICE, pool=Pool("Mira", light=2, dark=1))
    (command,) = scene.hear("light five two", 0.7, "dark four")
    assert command.slots["faces"] == [5, 2, 4]


def test_a_stray_yes_destroys_nothing(fight):
    fight.ask(Awaited.YES_NO, destructive=True)
    assert fight.intents("yes") == []
    assert fight.intents("Keeper, yes") == ["yes"]


def test_a_choice(scene):
    scene.ask(Awaited.CHOICE, options=("Strong", "Smart", "Social"))
    (command,) = scene.hear("social")
    assert (command.intent, command.slots) == ("choose", {"option": "Social"})


def test_dictation_takes_any_words(scene):
    scene.ask(Awaited.TEXT)
    (command,) = scene.hear("a very old woman", 0.6, "with a green hat")
    assert command.intent == "dictate"
    assert "old woman" in command.slots["text"]
    assert "green hat" in command.slots["text"]
    assert scene.hear("he looks like a lighthouse keeper")[0].slots["text"].startswith("he looks")
    assert scene.intents("Keeper, never mind") == ["cancel"]


def test_a_puzzle_answer_is_heard_as_it_was_said(fight):
    fight.ask(Awaited.MOVE)
    assert fight.hear("our answer is a window")[0].slots["text"].endswith("window")
    assert fight.hear("Keeper, our answer is the mountain")[0].slots["text"].endswith("mountain")
    assert fight.hear("I think it is a window") == []


def test_addressed_speech_that_fits_no_sentence_still_gets_a_reply(fight):
    assert fight.intents("Keeper, could you remind us whose turn it is now") == ["whose_turn"]
    assert fight.intents("Keeper, how hurt is the whole party") == ["party_status"]
    (nonsense,) = fight.hear("Keeper, the weather was lovely in London")
    assert nonsense.intent == UNCLEAR or nonsense.doubtful


@pytest.mark.parametrize(
    ("listening", "expected"),
    [
        (Listening.OPEN, ["attack", "undo", "resume_listening"]),
        (Listening.ADDRESSED, ["undo", "resume_listening"]),
        (Listening.PUSHED, ["attack", "whose_turn", "undo", "resume_listening"]),
        (Listening.PAUSED, ["resume_listening"]),
        (Listening.CLOSED, []),
    ],
)
def test_what_each_way_of_listening_hears(fight, listening, expected):
    fight.change(listening=listening)
    lines = "attack the dragon", "whose turn is it", "Keeper, undo", "Keeper, wake up"
    assert [intent for line in lines for intent in fight.intents(line)[:1]] == expected


def test_push_to_talk_may_be_closed_the_moment_that_the_speaker_stops(fight):
    fight.change(listening=Listening.PUSHED)
    assert fight.intents("whose turn is it", then=0.05) == []
    fight.change(listening=Listening.CLOSED)
    assert fight.intents("party status") == ["whose_turn"]


def test_endless_talk_takes_no_more_memory_and_does_not_deafen_it(fight, soak):
    story = say(STORY, KAL)
    assert fight.intents("Keeper, undo") == ["undo"]  # by now, all is loaded
    tracemalloc.start()
    for _ in range(soak(14, 1500)):
        assert fight.listener.feed(story) == []
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 4_000_000  # a minute of audio
    assert fight.intents("Keeper, undo") == ["undo"]


def test_endless_dictation_is_cut_off(scene):
    scene.ask(Awaited.TEXT)
    assert scene.intents(*[say(STORY, KAL)] * 8, then=0.0) == ["dictate"]
