"""One stretch of speech, gathered a frame at a time."""

from collections.abc import Iterable

import numpy as np

from assistant.hearing.activity import Frame
from assistant.hearing.samples import FRAME_SECONDS, Samples

LEAD_FRAMES = 10  # kept from before the speech: the detector is late, and Vosk learns the room

NOTHING_DB = -120.0

_STARTS, _GOES_ON, _CERTAIN = 0.4, 0.3, 0.85  # chances of speech
_TARGET_DB = -14  # for the loudest frame; Vosk mishears quiet speech
_MOST_GAIN_DB = 45
_TAIL_DB = 30  # this far below the peak, a sound is only the room's echo
_FOREGROUND_DB = 12  # this near the peak, a sound is the same speaker's
_LOUD_DB = 8
_OVERTAKES_DB = 10
_RISE_FRAMES = 3  # a voice takes this long to reach its level
_SETTLED_FRAMES = 16  # by then a speaker has been as loud as they will be


def starts_speech(frame: Frame) -> bool:
    return frame.speech >= _STARTS


class Utterance:
    """Times are in seconds from its first frame."""

    def __init__(
        self,
        frames: Iterable[Frame],
        now: float,
        *,
        talk_before: float,
        background: float = NOTHING_DB,
    ) -> None:
        """The last of these frames, which ends at `now`, is the first of the speech."""
        self.frames = list(frames)
        self.start = now - len(self.frames) * FRAME_SECONDS  # on the listener's clock
        self.began = now - FRAME_SECONDS
        self.talk_before = talk_before  # the level of any talk that led into it with no pause
        self.peak = self.frames[-1].level
        self.voiced = [False] * (len(self.frames) - 1) + [True]
        self.pause = 0  # frames since the speaker was last heard
        self._unsure = 0  # frames since the detector last heard anyone
        self._other_voice = background
        room = [frame.level for frame in self.frames[:-_RISE_FRAMES]]
        self._noise = float(np.median(room)) + 2 if room else NOTHING_DB

    @property
    def seconds(self) -> float:
        return len(self.frames) * FRAME_SECONDS

    @property
    def follows_talk(self) -> bool:
        return self.talk_before > self.peak - _OVERTAKES_DB

    @property
    def settled(self) -> bool:
        return sum(self.voiced) >= _SETTLED_FRAMES

    @property
    def stirring(self) -> bool:
        """Whether it has just grown loud again, which the detector takes a moment to confirm."""
        return self.frames[-1].level > self.peak - _FOREGROUND_DB

    @property
    def gain(self) -> float:
        return min(_TARGET_DB - self.peak, _MOST_GAIN_DB)

    def add(self, frame: Frame) -> None:
        self._unsure = 0 if frame.speech >= _GOES_ON else self._unsure + 1
        behind = max(self._other_voice, self._noise if frame.speech < _CERTAIN else NOTHING_DB)
        gate = max(self.peak - _TAIL_DB, min(behind, self.peak - _FOREGROUND_DB))
        if self._unsure:  # in an echoing room the detector loses a voice for a moment
            voiced = self._unsure < LEAD_FRAMES and frame.level > self.peak - _LOUD_DB
        else:
            voiced = frame.level > gate
            self.peak = max(self.peak, frame.level)
        self.frames.append(frame)
        self.voiced.append(voiced)
        self.pause = 0 if voiced else self.pause + 1

    def is_overtaken_by(self, frame: Frame) -> bool:
        """Whether a much nearer voice has begun, so that this was only talk in the background."""
        if not starts_speech(frame) or frame.level < self.peak or sum(self.voiced) < LEAD_FRAMES:
            return False
        return frame.level > self.earlier_peak + _OVERTAKES_DB

    @property
    def earlier_peak(self) -> float:
        return max(frame.level for frame in self.frames[:-_RISE_FRAMES])

    def drop_before(self, seconds: float, *, follows_talk: bool) -> None:
        count = min(max(0, int(seconds / FRAME_SECONDS)), len(self.frames) - 1)
        self.start += count * FRAME_SECONDS
        self.began = max(self.began, self.start)
        self.talk_before = self.level(0, seconds) if follows_talk else NOTHING_DB
        del self.frames[:count], self.voiced[:count]
        self.peak = max(self.level(0, self.seconds), self.frames[-1].level)

    def audio(self, gain: float, first: int = 0) -> Samples:
        samples = np.concatenate([frame.samples for frame in self.frames[first:]])
        return samples * np.float32(10 ** (gain / 20))

    def level(self, start: float, end: float) -> float:
        """That of the loudest speech between these times."""
        frames = self.frames[_between(start, end)]
        return max(
            (frame.level for frame in frames if frame.speech >= _GOES_ON), default=NOTHING_DB
        )

    def speech(self, start: float, end: float, *, louder_than: float) -> float:
        """Seconds of it between these times."""
        part = _between(start, end)
        frames = zip(self.frames[part], self.voiced[part], strict=True)
        return sum(voiced and f.level > louder_than for f, voiced in frames) * FRAME_SECONDS


def _between(start: float, end: float) -> slice:
    return slice(max(0, round(start / FRAME_SECONDS)), max(0, round(end / FRAME_SECONDS)))
