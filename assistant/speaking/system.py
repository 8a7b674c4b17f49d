"""The system's own voices, through pyttsx3. Only the voice worker loads this."""

from itertools import count
from pathlib import Path
from queue import SimpleQueue

import pyttsx3
import soundfile

from assistant.devices.blocks import Samples

_WORDS_A_MINUTE = 185


class SystemVoices:
    def __init__(self) -> None:
        if pyttsx3.engine.default_engine_by_sys_platform() == "sapi5":
            from assistant.speaking import sapi

            sapi.mend()
        self._engine = pyttsx3.init()
        self._outcomes: SimpleQueue[Exception | None] = SimpleQueue()
        self._engine.connect("finished-utterance", lambda **_: self._outcomes.put(None))
        self._engine.connect("error", lambda exception, **_: self._outcomes.put(exception))
        if self._engine.driver_name == "sapi5":
            self._engine.startLoop(useDriverLoop=False)
        self._chosen = self._engine.getProperty("voice")
        self._voices = self._english(self._chosen)
        self._files = count()

    def _english(self, usual: str) -> list[str]:
        """The usual voice first, unless it speaks another language. macOS may not list it."""
        is_english = {
            voice.id: any(str(language).startswith("en") for language in voice.languages)
            for voice in self._engine.getProperty("voices")
        }
        voices = dict.fromkeys(filter(None, [usual, *is_english]))
        return [voice for voice in voices if is_english.get(voice, True)] or [*voices] or [usual]

    def render(self, text: str, number: int, pace: float, folder: Path) -> tuple[Samples, int]:
        """A voice that fails gives its place to the next."""
        while True:
            voice = self._voices[number % len(self._voices)]
            file = folder / f"{next(self._files)}.wav"  # Windows keeps a failed one open
            if not (error := self._save(text, voice, pace, file)):
                break
            if len(self._voices) == 1:
                raise error
            self._voices.remove(voice)
        samples, rate = soundfile.read(file, dtype="float32", always_2d=True)  # AIFF on macOS
        file.unlink()
        return samples.mean(axis=1), rate

    def _save(self, text: str, voice: str, pace: float, file: Path) -> Exception | None:
        """Each of the three drivers needs a different way to wait for the file."""
        engine = self._engine
        if voice != self._chosen:
            engine.setProperty("voice", voice)
            self._chosen = voice
        engine.setProperty("rate", round(_WORDS_A_MINUTE * pace))
        engine.save_to_file(text, str(file))
        if engine.driver_name == "sapi5":
            engine.iterate()  # it saves at once and tells nobody; runAndWait could wait for ever
            self._outcomes.put(None)
        elif engine.driver_name == "espeak":
            # This loop ends with the file. runAndWait returns early, or cancels the next phrase.
            engine.proxy.startLoop(useDriverLoop=True)
        else:
            engine.runAndWait()
            engine.proxy.setBusy(True)  # or the next phrase starts before its loop, which stops it
        outcomes = [self._outcomes.get() for _ in range(self._outcomes.qsize() or 1)]
        return next(filter(None, outcomes), None)
