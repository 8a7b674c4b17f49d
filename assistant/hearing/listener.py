"""Audio in, commands out. Its only clock is the audio fed, so a recording behaves as if live."""

import importlib.util
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from assistant.core.command import Command
from assistant.core.errors import UserError
from assistant.core.expectation import Expectation, Listening
from assistant.core.question import Awaited
from assistant.hearing import models
from assistant.hearing.activity import Frame, VoiceDetector
from assistant.hearing.judge import Moment, Verdict
from assistant.hearing.recognizer import Recognizer
from assistant.hearing.samples import FRAME, FRAME_SECONDS, RATE, Samples
from assistant.hearing.understanding import Understanding
from assistant.hearing.utterance import LEAD_FRAMES, NOTHING_DB, Utterance, starts_speech
from assistant.language.grammar.files import Grammar

# Seconds of silence before acting.
PAUSE = 0.16  # a sentence that cannot go on
MAY_GO_ON_PAUSE = 0.28
BARE_PAUSE = 0.38
SCRAP_PAUSE, SCRAP_SECONDS = 0.8, 1.2  # after so little talk
FREE_PAUSE = 0.6
UNFINISHED_PAUSE = 1.3
PATIENCE_PAUSE = 0.6  # added for each step of the patience setting

BREATH = 0.32  # a shorter gap does not part a bare sentence from the talk before it
ANSWER_SECONDS, DICE_SECONDS = 10, 30
LONGEST_TALK, LONGEST_UTTERANCE = 12, 30  # seconds with no pause; seconds meant for Keeper

_OVERLAP = 1.5  # kept when long talk is cut, in case it ends in half an address word
_DETECTOR_LAG = 0.13  # how much of a word's soft start or end it may miss
_WAKE = "resume_listening"


@dataclass(frozen=True)
class Heard:
    command: Command
    addressed: bool
    asked: int  # the question that stood when the speaker began
    began: float  # in seconds of audio fed
    at: float


class Listener:
    """For one thread. With `needs_address`, nothing counts without the address word."""

    def __init__(
        self,
        recognizer: Recognizer,
        expectation: Expectation,
        *,
        grammar: Grammar | None = None,
        needs_address: bool = False,
    ) -> None:
        self.recognizer = recognizer
        self._understanding = Understanding(recognizer, grammar)
        self._detector = VoiceDetector()
        self._needs_address = needs_address
        self._unframed: Samples = np.zeros(0, np.float32)
        self._recent: deque[Frame] = deque(maxlen=LEAD_FRAMES + 1)
        self._frames = 0
        self._undelivered: list[Heard] = []
        self._utterance: Utterance | None = None
        self._verdict: Verdict | None = None
        self._resumed: float | None = None  # when speech went on after a long pause
        self._talk_ended, self._talk_level = -BREATH, NOTHING_DB
        self._asked = expectation.asked
        self._expectation = replace(expectation, question=None)
        self._asked_at, self._asking = 0.0, False
        self.expect(expectation)

    @property
    def hearing_speech(self) -> bool:
        return self._utterance is not None

    @property
    def now(self) -> float:
        return (self._frames * FRAME + len(self._unframed)) / RATE

    def expect(self, expectation: Expectation) -> None:
        before = self._expectation
        if (before.listening, expectation.listening) == (Listening.PUSHED, Listening.CLOSED):
            self._undelivered += self._end_utterance()  # it was said while the microphone was open
        self._expectation = expectation
        if _asking(expectation) != _asking(before):
            self._asked_at, self._asking = self.now, True
        if expectation.listening == Listening.CLOSED:
            self.discard()
        if self._understanding.expect(expectation):
            self._verdict = None

    def reply_ended(self) -> None:
        if self._asking or self._window_is_open(self.now):
            self._asked_at, self._asking = self.now, False

    def concerns(self) -> list[str]:
        """Warnings on names and the address word that have not been given yet."""
        return self._understanding.concerns()

    def feed(self, samples: Samples) -> list[Heard]:
        audio = np.concatenate([self._unframed, samples], dtype=np.float32)
        whole = len(audio) - len(audio) % FRAME
        self._unframed = audio[:0]
        heard, self._undelivered = self._undelivered, []
        for frame in audio[:whole].reshape(-1, FRAME):
            heard += filter(None, [self._step(frame.copy())])
        self._unframed = audio[whole:].copy()
        return heard

    def finish(self) -> list[Heard]:
        """The end of a recording, which ends any utterance at once."""
        end, frames, unframed = self.now, self._frames, self._unframed
        heard = self.feed(np.zeros(round(PAUSE * RATE) + FRAME, np.float32))
        heard += self._end_utterance()
        self.discard()
        self._detector.reset()
        self._frames, self._unframed = frames, np.zeros_like(unframed)
        return [replace(item, at=end) for item in heard]

    def discard(self) -> None:
        self._drop()
        self._recent.clear()
        self._talk_ended = -BREATH

    def _end_utterance(self) -> list[Heard]:
        if not (utterance := self._utterance):
            return []
        heard = self._settle(utterance, self._verdict or self._weigh(utterance))
        return [heard] if heard else []

    def _step(self, samples: Samples) -> Heard | None:
        self._frames += 1
        if self._expectation.listening == Listening.CLOSED:
            return None
        frame = self._detector.measure(samples)
        self._recent.append(frame)
        utterance = self._utterance
        if not utterance:
            if starts_speech(frame):
                same_breath = self.now - self._talk_ended < BREATH
                self._begin(talk_before=self._talk_level if same_breath else NOTHING_DB)
            return None
        if not self._verdict and utterance.is_overtaken_by(frame):
            self._begin(background=utterance.earlier_peak + 1)
            return None
        paused = utterance.pause * FRAME_SECONDS
        utterance.add(frame)
        if self._verdict and not utterance.pause:
            self._go_on(utterance, self._verdict, paused)
        if not self._verdict:
            self._understanding.follow(utterance)
            if utterance.pause * FRAME_SECONDS >= PAUSE:
                self._verdict = self._weigh(utterance)
            elif utterance.seconds > LONGEST_TALK:
                self._cut(utterance)
        if self._verdict and (
            utterance.pause * FRAME_SECONDS >= self._wait(utterance, self._verdict)
            or utterance.seconds > LONGEST_UTTERANCE
        ):
            return self._settle(utterance, self._verdict)
        return None

    def _begin(self, *, talk_before: float = NOTHING_DB, background: float = NOTHING_DB) -> None:
        self._drop()
        self._asked = self._expectation.asked
        self._utterance = Utterance(
            self._recent, self.now, talk_before=talk_before, background=background
        )

    def _drop(self) -> None:
        self._understanding.forget()
        self._utterance = self._verdict = self._resumed = None

    def _go_on(self, utterance: Utterance, verdict: Verdict, paused: float) -> None:
        if verdict.free and utterance.seconds > LONGEST_TALK / 2:
            return  # too long now to be a sentence of the grammar
        self._verdict = None
        if paused >= BREATH - FRAME_SECONDS:
            self._resumed = utterance.seconds - min(paused, LEAD_FRAMES * FRAME_SECONDS)

    def _weigh(self, utterance: Utterance) -> Verdict:
        verdict = self._understanding.weigh(utterance, self._moment(utterance))
        resumed, self._resumed = self._resumed, None
        if resumed and not (verdict.command or verdict.free or verdict.under_way):
            # What seemed the start of a sentence was talk, so what followed it stands alone.
            utterance.drop_before(min(resumed, utterance.seconds), follows_talk=False)
            return self._weigh(utterance)
        return verdict

    def _cut(self, utterance: Utterance) -> None:
        verdict = self._weigh(utterance)
        if not (verdict.addressed or verdict.free):
            utterance.drop_before(utterance.seconds - _OVERLAP, follows_talk=True)
        elif utterance.seconds > LONGEST_TALK:  # weighing may have cut the talk off its start
            self._verdict = replace(verdict, command=None, free=True)

    def _moment(self, utterance: Utterance) -> Moment:
        listening, question = self._expectation.listening, self._expectation.question
        if listening == Listening.PUSHED:
            return Moment(everything=True)
        if listening == Listening.PAUSED or self._needs_address:
            return Moment()
        current = self._asked == self._expectation.asked and self._window_is_open(utterance.began)
        answer = question.awaited if question and current and not question.destructive else None
        return Moment(bare=listening == Listening.OPEN, answer=answer, prompted=current)

    def _window_is_open(self, time: float) -> bool:
        question = self._expectation.question
        seconds = DICE_SECONDS if question and question.awaited == Awaited.DICE else ANSWER_SECONDS
        return time - self._asked_at <= seconds * self._expectation.patience

    def _wait(self, utterance: Utterance, verdict: Verdict) -> float:
        patience = PATIENCE_PAUSE * (self._expectation.patience - 1)
        spoken = utterance.seconds - utterance.pause * FRAME_SECONDS
        if verdict.unfinished:
            return UNFINISHED_PAUSE + 2 * patience
        if verdict.free or verdict.seldom:
            return FREE_PAUSE + patience
        if not verdict.command:  # a scrap of talk may yet turn out to begin a command
            return (
                SCRAP_PAUSE if spoken < SCRAP_SECONDS else BREATH * (spoken < 1.5 * SCRAP_SECONDS)
            )
        if not verdict.addressed:
            soft_ending = max(0, verdict.reading.end - spoken - FRAME_SECONDS)
            lag = min(soft_ending + _DETECTOR_LAG * utterance.stirring, _DETECTOR_LAG)
            return BARE_PAUSE + lag + patience * verdict.may_go_on
        if verdict.may_go_on:
            return MAY_GO_ON_PAUSE + patience + _DETECTOR_LAG * utterance.stirring
        return PAUSE + _DETECTOR_LAG * utterance.stirring

    def _settle(self, utterance: Utterance, verdict: Verdict) -> Heard | None:
        self._drop()
        while len(self._recent) > utterance.pause:
            self._recent.popleft()
        command = (
            self._understanding.in_full(utterance, verdict) if verdict.free else verdict.command
        )
        if not command:
            self._talk_ended = self.now - utterance.pause * FRAME_SECONDS
            self._talk_level = utterance.peak
            return None
        if self._expectation.listening == Listening.PAUSED and command.intent != _WAKE:
            return None
        return Heard(command, verdict.addressed, self._asked, utterance.began, self.now)


def _asking(expectation: Expectation) -> object:
    return expectation.asked, expectation.question, expectation.reminded


def open_listener(
    expectation: Expectation,
    *,
    live: bool,
    tell: Callable[[str], None],
    grammar: Grammar | None = None,
) -> Listener:
    """Raises UserError if the model that the user named is damaged, or nothing can hear at all."""
    try:
        folder = models.find_model(tell)
    except models.Unavailable as error:
        if not importlib.util.find_spec("pocketsphinx"):
            raise UserError(
                f"{error} Try again with a network, or unzip {models.SOURCES[0]} "
                "and set EGGKEEPER_MODEL to its folder."
            ) from error
        from assistant.hearing.sphinx import Sphinx

        begin = f', so begin everything with "{expectation.vocabulary.address}"' if live else ""
        tell(
            f"{error} Listening with PocketSphinx, which only hears well up close{begin}. "
            "The download will be tried again next time."
        )
        return Listener(Sphinx(), expectation, grammar=grammar, needs_address=live)
    from assistant.hearing.kaldi import Vosk

    return Listener(Vosk(folder), expectation, grammar=grammar)
