import os
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from assistant.core.expectation import Expectation, Vocabulary
from assistant.core.question import Question
from assistant.hearing.kaldi import Vosk
from assistant.hearing.listener import Listener
from benchmarks.hearing.mixing import quiet, silence
from benchmarks.hearing.synthesis import RMS, say

spoken = cache(say)


class Room:
    """A listener, and people who speak to it."""

    def __init__(self, listener, expectation):
        self.listener, self.expectation = listener, expectation
        self.heard = []

    def change(self, **changes):
        self.expectation = replace(self.expectation, **changes)
        self.listener.expect(self.expectation)

    def seat(self, *players, **changes):
        self.change(vocabulary=replace(self.expectation.vocabulary, players=players, **changes))

    def ask(self, awaited, **details):
        self.change(question=Question(awaited, **details), asked=self.expectation.asked + 1)
        self.listener.reply_ended()

    def hear(self, *parts, voice=RMS, then=2.0):
        """Each part is words, audio, or seconds of silence. Gives the commands heard."""
        clips = [
            spoken(p, voice) if isinstance(p, str) else silence(p) if np.isscalar(p) else p
            for p in (0.2, *parts, then)
        ]
        self.heard = self.listener.feed(quiet(np.concatenate(clips)))
        return [item.command for item in self.heard]

    def intents(self, *parts, **options):
        return [command.intent for command in self.hear(*parts, **options)]


@pytest.fixture(scope="session")
def model():
    return Path(os.environ["EGGKEEPER_MODEL"])


@pytest.fixture(scope="session")
def listeners(model):
    """One for each game, since building a graph takes longer than most tests."""
    return cache(lambda game: Listener(Vosk(model), _expectation(game)))


def _expectation(game):
    return Expectation(Vocabulary(game, ("Mira", "Bram", "Thorgrim", "Zyx'thal")))


def _room(listener, game):
    listener.finish()
    listener.expect(_expectation(game))
    return Room(listener, _expectation(game))


@pytest.fixture
def scene(listeners):
    return _room(listeners("gungyria"), "gungyria")


@pytest.fixture
def fight(listeners):
    return _room(listeners("dragon"), "dragon")
