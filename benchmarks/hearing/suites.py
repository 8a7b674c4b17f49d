"""What is played to each system. Voices, rooms, lines and clips are split: tuning, or reporting."""

import json
import random
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np

from assistant.core.expectation import Expectation, Vocabulary
from assistant.core.question import Awaited, Question
from assistant.language.grammar.files import shipped
from assistant.language.grammar.phrasebook import Phrasebook
from benchmarks.hearing.mixing import in_room, load, padded, quiet, silence, with_noise
from benchmarks.hearing.play import spoken_lines
from benchmarks.hearing.sentences import ADDRESSED, BARE, PLAYERS, SKILLS, Sentence
from benchmarks.hearing.synthesis import RATE, REPORTING_VOICES, TUNING_VOICES, Voice, say_cached

GAMES = ("gungyria", "dragon")
ORDERS = "orders"  # in place of a game: the coffee orders' own grammar
RATIOS = range(6, 25, 3)
PLAY_HOURS = 12.2
HEROES = 36  # names.txt goes on to threats
AFTER = 1.2  # seconds of silence that follow a command


@dataclass(frozen=True)
class Case:
    name: str
    audio: Callable[[], np.ndarray]
    game: str
    intent: str | None = None  # none, if nothing should happen
    slots: dict[str, Any] | None = None
    players: tuple[str, ...] = PLAYERS
    awaited: Awaited | None = None

    @property
    def expectation(self) -> Expectation:
        if self.game == ORDERS:
            return Expectation()
        question = Question(self.awaited) if self.awaited else None
        return Expectation(Vocabulary(self.game, self.players), question)


class Suites:
    def __init__(self, data: Path, *, tuning: bool) -> None:
        self.data, self.speech, self.tuning = data, data / "speech", tuning
        self.voices = TUNING_VOICES if tuning else REPORTING_VOICES
        self.half = slice(0 if tuning else 1, None, 2)
        self.cases = cache(lambda name: list(self.all[name]()))
        self.all: dict[str, Callable[[], Iterator[Case]]] = {
            "bare, quiet": partial(self.table, BARE, 2, room=False),
            "addressed, quiet": partial(self.table, ADDRESSED, 1, room=False),
            "bare, room": partial(self.table, BARE, 4, room=True),
            "addressed, room": partial(self.table, ADDRESSED, 2, room=True),
            **{f"orders, {ratio} dB": partial(self.orders, ratio) for ratio in RATIOS},
            "orders, room": partial(self.orders, None),
            "answers": self.answers,
            "names": self.names,
            **{name: partial(self.scenes, name) for name in SCENES},
            "chatter.txt": self.chatter,
            "real play": self.play,
            "recordings": self.recordings,
        }

    def spoken(self, text: str, voice: Voice, seed: int, room: bool, after: float = AFTER):
        clip = padded(say_cached(text, voice), 0.5 if after == AFTER else 0.3, after)
        return in_room(clip, self.speech, seed, tuning=self.tuning) if room else quiet(clip, seed)

    def table(self, sentences: list[Sentence], times: int, *, room: bool) -> Iterator[Case]:
        """Each sentence in each voice; two takes, and a new room and stretch of noise each time."""
        for time in range(times):
            for n, (game, text, intent, slots) in enumerate(sentences):
                for voice in self.voices:
                    voice = voice.varied(random.Random(f"{text} {voice.name} {time % 2}"))
                    seed = random.Random(f"{n} {voice} {time}").getrandbits(30)
                    audio = partial(self.spoken, text, voice, seed, room)
                    yield Case(f"{text} ({voice.name})", audio, game, intent, slots)

    def orders(self, ratio: int | None) -> Iterator[Case]:
        """Over kitchen noise at this ratio; with none, in the room."""
        folder = self.speech / "orders"
        labels = json.loads((folder / "labels.json").read_text(encoding="utf-8"))

        def mixed(name: str, seed: int) -> np.ndarray:
            clip = load(folder / "clips" / name)
            if ratio is None:
                return in_room(clip, self.speech, seed, tuning=self.tuning)
            return with_noise(clip, load(folder / "kitchen.flac"), ratio, seed)

        for n, (name, slots) in enumerate(list(labels.items())[self.half]):
            audio = partial(mixed, name, 100 * n + (ratio or 0))
            yield Case(name, audio, ORDERS, "orderDrink", slots)

    def answers(self) -> Iterator[Case]:
        for path in sorted((self.speech / "digits").glob("*.flac"))[self.half]:
            slots = {"faces": [int(path.name[0])]}
            audio = partial(load, path)
            yield Case(path.name, audio, "dragon", "report_dice", slots, awaited=Awaited.DICE)
        for word in ("yes", "no"):
            for path in sorted((self.speech / "words").glob(f"{word}_*.flac"))[self.half]:
                yield Case(
                    path.name, partial(load, path), "dragon", word, {}, awaited=Awaited.YES_NO
                )

    def names(self) -> Iterator[Case]:
        heroes = (self.data / "text/names.txt").read_text(encoding="utf-8").splitlines()[:HEROES]
        rng = random.Random(self.tuning)
        rng.shuffle(heroes)
        for first in range(0, HEROES, 4):
            party = tuple(heroes[first : first + 4])
            for name in party:
                for voice in self.voices:
                    skill, voice = rng.choice(SKILLS), voice.varied(rng)
                    text, slots = f"{name} rolls {skill}", {"player": name, "skill": skill}
                    audio = partial(self.spoken, text, voice, first, False)
                    yield Case(
                        f"{text} ({voice.name})", audio, "gungyria", "roll_skill", slots, party
                    )

    def scenes(self, name: str) -> Iterator[Case]:
        """A command amid other people's talk, or said in an awkward way."""
        sentences, stage = SCENES[name]
        talk = [line for line in self.lines[:400] if len(line[1].split()) > 12]
        voices = [voice for voice in self.voices if "high" not in voice.name]  # too slow
        rng = random.Random(name)

        def audio(text: str, voice: Voice, line: tuple[int, str, Voice]) -> np.ndarray:
            return quiet(stage(partial(say_cached, voice=voice), text, say_cached(*line[1:])))

        for n in range(60):
            game, text, intent, slots = rng.choice(sentences)
            voice = voices[n % len(voices)].varied(rng)
            expected = (None, None) if name == RETRACTED else (intent, slots)
            yield Case(
                f"{text} ({voice.name})", partial(audio, text, voice, talk[n]), game, *expected
            )

    def chatter(self) -> Iterator[Case]:
        """Every line in both games, once in quiet and once in the room."""
        lines = (self.data / "text/chatter.txt").read_text(encoding="utf-8").splitlines()
        voices = [voice for voice in self.voices if "high" not in voice.name]
        for n, text in list(enumerate(lines))[self.half if self.tuning else slice(None)]:
            for take in range(4):
                voice = voices[(n + take) % len(voices)].varied(random.Random(n))
                audio = partial(self.spoken, text, voice, n, take > 1)
                yield Case(f"{text} ({voice.name})", audio, GAMES[take % 2])

    @property
    def lines(self) -> list[tuple[int, str, Voice]]:
        return spoken_lines(self.data, tuning=self.tuning)

    def play(self) -> Iterator[Case]:
        """For tuning, mostly short lines: nearly all false actions come from those."""
        seconds = 0.0
        for n, (number, text, voice) in enumerate(self.lines):
            if self.tuning and not (n < 500 or (n < 5000 and len(text.split()) <= 7)):
                continue
            if seconds > PLAY_HOURS * 3600:
                return
            if not is_command(text):
                seconds += len(say_cached(text, voice)) / RATE + 0.8
                audio = partial(self.spoken, text, voice, number, n % 2 == 1, 0.5)
                yield Case(f"line {number}", audio, GAMES[n // 2 % 2])

    def recordings(self) -> Iterator[Case]:
        for folder in ("read-speech", "words", "digits", "noise"):
            paths = sorted(
                p for p in (self.speech / folder).iterdir() if p.suffix in (".flac", ".opus")
            )
            for n, path in enumerate(paths[::4] if self.tuning else paths):
                yield Case(f"{folder}/{path.name}", partial(load, path), GAMES[n % 2])


def is_command(line: str) -> bool:
    """Judged from the text alone: it calls Keeper, or one of its sentences is a bare command."""
    if re.search(r"(^|[.!?,] )keeper\b", line, re.IGNORECASE):
        return True
    sentences = [s for s in re.split(r"[.!?]|--", line) if re.search("roll|attack|status", s, re.I)]
    return any(m.bare for game in GAMES for s in sentences for m in _book(game).parse(s))


@cache
def _book(game: str) -> Phrasebook:
    return Phrasebook(shipped(game), Expectation(Vocabulary(game, PLAYERS)))


def _joined(*parts: np.ndarray | float) -> np.ndarray:
    return padded(np.concatenate([silence(p) if isinstance(p, float) else p for p in parts]))


def _paused(say: Callable, text: str, _: np.ndarray) -> np.ndarray:
    first, rest = text.split(" ", 1)
    return _joined(say(first), 0.6, say(rest))


RETRACTED = '"... or maybe not" after 250 ms does nothing'
_EITHER = BARE + ADDRESSED
SCENES: dict[str, tuple[list[Sentence], Callable]] = {
    "bare, 400 ms after other talk": (BARE, lambda say, text, talk: _joined(talk, 0.4, say(text))),
    "addressed, 50 ms after other talk": (
        ADDRESSED,
        lambda say, text, talk: _joined(talk, 0.05, say(text)),
    ),
    "over another voice 15 dB down": (
        _EITHER,
        lambda say, text, talk: with_noise(padded(say(text), 1.5), talk, 15),
    ),
    "a 600 ms pause after the first word": (_EITHER, _paused),
    "30 dB quieter": (_EITHER, lambda say, text, _: _joined(say(text) / 32)),
    "clipped by 18 dB": (_EITHER, lambda say, text, _: _joined((say(text) * 16).clip(-1, 1))),
    'between "um" and "okay"': (_EITHER, lambda say, text, _: _joined(say(f"um, {text}, okay"))),
    "no silence before or after": (_EITHER, lambda say, text, _: say(text)),
    RETRACTED: (BARE, lambda say, text, _: _joined(say(text), 0.25, say("or maybe not"))),
}
