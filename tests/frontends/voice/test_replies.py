"""Who may cut a reply short, on a speaker whose every phrase lasts until the test ends it."""

from contextlib import closing
from dataclasses import replace
from queue import Empty, Queue
from threading import Event

import pytest

from assistant.core.command import Command
from assistant.core.exchange import Channel, Cue
from assistant.core.settings import Settings
from assistant.frontends.voice.replies import Replies
from assistant.speaking import sounds, speech
from benchmarks.voice.keeper import until


class HeldSpeaker:
    paced = True

    def __init__(self):
        self.clips, self.stops, self.idle = Queue(), 0, Event()
        self.idle.set()

    def ready(self):
        return True

    def wait(self):
        return self.idle.wait()

    def play(self, samples):
        self.idle.clear()
        self.clips.put(samples)

    def stop(self):
        self.stops += 1
        self.idle.set()

    def close(self):
        self.idle.set()

    def next_clip(self, seconds=60):
        self.idle.set()
        return self.clips.get(timeout=seconds)


@pytest.fixture
def speaker():
    return HeldSpeaker()


@pytest.fixture
def reply(speaker, open_table):
    greeting = open_table("gungyria").last
    with closing(speech.Speech(speaker, pytest.fail, pytest.fail)) as voice:
        replies = Replies(voice)

        def reply(text, channel=None, **more):
            replies(replace(greeting, said=text, spoken=text, channel=channel, **more))

        reply.speech = voice
        yield reply


@pytest.mark.parametrize(
    ("channel", "intent", "stops"),
    [
        (Channel.KEYBOARD, "odds", 1),
        (Channel.VOICE, "odds", 1),
        (Channel.PAGE, "stop", 1),
        (Channel.PAGE, "odds", 0),
        (None, None, 0),
    ],
)
def test_who_cuts_a_reply_short(reply, speaker, channel, intent, stops):
    reply("One. Two.")
    speaker.next_clip()
    reply("", channel, heard=intent and Command(intent))
    assert speaker.stops == stops
    if stops:
        until(lambda: not reply.speech.current, "silence")
        assert speaker.clips.empty()
    else:
        assert len(speaker.next_clip())


def test_the_next_sentence_waits_for_someone_who_has_begun_to_talk(reply, speaker, monkeypatch):
    monkeypatch.setattr(speech, "_YIELDING_SECONDS", 600)
    reply("One. Two.")
    speaker.next_clip()
    reply.speech.talked_over = True
    with pytest.raises(Empty):
        speaker.next_clip(0.3)
    reply.speech.talked_over = False
    assert len(speaker.next_clip())


def test_endless_talk_does_not_hold_a_reply_for_ever(reply, speaker, monkeypatch):
    monkeypatch.setattr(speech, "_YIELDING_SECONDS", 0.1)
    reply.speech.talked_over = True
    reply("One. Two. Three.")
    assert all(len(speaker.next_clip()) for _ in range(3))


@pytest.mark.parametrize(("cue", "sound"), [(Cue.DONE, sounds.DONE), (Cue.UNSURE, sounds.UNSURE)])
def test_the_reply_does_not_wait_for_the_tick_and_its_sound_follows_it(reply, speaker, cue, sound):
    loud = Settings(volume=10)
    reply.speech.chime(sounds.HEARD, loud)
    reply("One.", Channel.VOICE, cue=cue, settings=loud)
    tick, word = speaker.clips.get(timeout=60), speaker.clips.get(timeout=60)
    assert len(word) > len(tick) == len(sounds.HEARD)
    assert (speaker.next_clip()[-len(sound) :] == sound).all()
