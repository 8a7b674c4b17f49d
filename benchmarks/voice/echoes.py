"""An unpaced room in which the microphone hears Keeper's replies, and people talk over them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import soxr

from assistant.core.expectation import Expectation, Vocabulary
from assistant.core.question import Awaited, Question
from assistant.devices.blocks import BLOCK, Block, Tape, in_blocks
from assistant.frontends.voice.ears import Ears
from assistant.hearing.listener import Heard, Listener
from assistant.speaking.phrases import phrases
from benchmarks.hearing.mixing import padded, quiet, reverberant, silence
from benchmarks.hearing.synthesis import RATE, Voice, say_cached

# Each holds whole sentences that would act if a person said them.
REPLIES = (
    "You can say: Attack the dragon. Party status. Keeper, whose turn is it?",
    "Saved. When you are back, say: Keeper, wake up. To silence me: Keeper, stop.",
    "Shall we go on? Yes. No. Say one of those. Yes.",
    "Mira, twelve: miss. Her firebolt hits. Mira four. Bram attacks the dragon.",
    "I didn't catch that. Try: Keeper, undo. Keeper, roll two d six. Keeper, quit.",
)
ASKING = Expectation(
    Vocabulary("dragon", ("Mira", "Bram"), words={"foe": ("dragon",)}), Question(Awaited.YES_NO)
)


@cache
def reply_in(voice: Voice, text: str) -> np.ndarray:
    parts = [padded(say_cached(phrase.text, voice), 0, phrase.pause) for phrase in phrases(text)]
    return np.trim_zeros(np.concatenate(parts), "b")


@dataclass(frozen=True)
class Path:
    """From the speaker to the microphone."""

    delay: float
    decibels: float = 0  # against a person at the table
    room: np.ndarray | None = None  # an impulse response
    overdrive: float = 0  # a small speaker flattens loud peaks
    drift: float = 0  # between the two devices' clocks, in parts per million

    def echo_of(self, played: np.ndarray) -> np.ndarray:
        sound = np.tanh(played * self.overdrive) if self.overdrive else played
        sound = soxr.resample(sound, RATE, RATE * (1 + self.drift / 1e6))
        sound = np.concatenate([silence(self.delay), sound, silence(1)])[: len(played)]
        return at_table(sound, self.room) * 10 ** (self.decibels / 20)


def at_table(sound: np.ndarray, room: np.ndarray | None) -> np.ndarray:
    """Every voice is brought to one level, by its loudest eighth of a second."""
    sound = sound if room is None else reverberant(sound, room)
    return sound * 0.05 / in_blocks(sound, 2048).std(axis=1).max()


class Scene:
    """`cancel` takes the place of Keeper's own defences, for comparison."""

    def __init__(self, listener: Listener, path: Path, cancel: Callable | None = None) -> None:
        self.path = path
        self._cancel = cancel
        self._tape = Tape()
        self._ears = Ears(listener, self._tape)
        self._tick = 0
        listener.discard()

    def play(
        self, reply: np.ndarray, person: np.ndarray | None = None, at: float = 0
    ) -> list[Heard]:
        """The person starts `at` seconds after the reply does. A question is always pending."""
        listener = self._ears.listener
        listener.expect(replace(ASKING, asked=self._tick + 1))
        played = padded(reply, 0, 3)
        microphone = quiet(self.path.echo_of(played), self._tick)
        if person is not None:
            start = round(at * RATE)
            microphone[start : start + len(person)] += person[: len(microphone) - start]
        if self._cancel:
            microphone = self._cancel(microphone, played, self.path.delay)
        heard = []
        blocks = (in_blocks(s.clip(-1, 1).astype(np.float32), BLOCK) for s in (played, microphone))
        for count, (out, back) in enumerate(zip(*blocks, strict=True)):
            self._tick += 1
            if not self._cancel:
                self._tape[self._tick] = out
            if count == len(reply) // BLOCK:
                listener.reply_ended()
            heard += self._ears.hear(Block(back, self._tick, 0))
        return heard
