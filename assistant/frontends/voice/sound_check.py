"""The spoken part of `eggkeeper setup`. Everything is both shown and said."""

from collections.abc import Callable
from contextlib import closing, suppress

from assistant.core.expectation import Expectation, Vocabulary
from assistant.core.settings import Settings
from assistant.devices.blocks import BLOCKS_A_SECOND, Samples, now
from assistant.devices.device import names
from assistant.devices.worker import WorkerError
from assistant.frontends.voice.ears import Ears
from assistant.frontends.voice.finding import SENTENCE, Finding
from assistant.hearing.listener import open_listener
from assistant.hearing.microphone import Interrupted, Microphone
from assistant.speaking.outlets import Speaker
from assistant.speaking.speech import Speech, Utterance

LISTENING_SECONDS = 8
_OTHER_MICROPHONES = 4  # Linux lists one device under many names


class SoundCheck:
    def __init__(self, settings: Settings, show: Callable[[str], None]) -> None:
        self._settings, self._show = settings, show
        self._speech = Speech(Speaker(settings.speaker, show), show, lambda error: show(str(error)))

    def run(self) -> str | None:
        """Returns the microphone to use: another, if only that one understood the sentence."""
        settings = self._settings
        expectation = Expectation(Vocabulary(address=settings.address))
        listener = open_listener(expectation, live=True, tell=self._tell)
        for concern in listener.concerns():
            self._tell(concern)
        ears = Ears(listener, self._speech.outlet.tape)
        chosen = settings.microphone
        finding = self._try(chosen, ears, "Let's check the sound.")
        if finding and finding.spoke and not finding.understood:
            self._try(chosen, ears, "Once more.")
        elif not finding or not finding.spoke:
            for name in self._other_microphones():
                finding = self._try(name, ears, f"Trying the microphone {name}.")
                if finding and finding.understood:
                    chosen = name
                    self._tell("I'll use that one from now on.")
                    break
        if settings.self_voicing and self._speech.outlet.ready():
            self._show("If you did not hear me, turn the volume up or pick another speaker.")
        self._tell("Setup is done. Run eggkeeper to play.")
        self._speech.finish()
        return chosen

    def close(self) -> None:
        self._speech.close()

    def _other_microphones(self) -> list[str]:
        with suppress(WorkerError):
            found = names("microphone")
            others = [name for name in found if name not in (self._settings.microphone, "default")]
            return others[:_OTHER_MICROPHONES] if len(found) > 1 else []
        return []

    def _try(self, name: str | None, ears: Ears, opening: str) -> Finding | None:
        with closing(Microphone(name, self._tell, reports_silence=False)) as microphone:
            if not microphone.found():
                return None
            self._tell(f"{opening} From your seat, say: {self._settings.address}, {SENTENCE}?")
            finding = self._listen(microphone, ears)
        self._speech.hush()
        for line in finding.report():
            self._tell(line)
        return finding

    def _listen(self, microphone: Microphone, ears: Ears) -> Finding:
        """Until a command is heard, or for a while after the speaker has fallen silent."""
        blocks: list[Samples] = []
        spoke, quiet_from = False, now()
        seconds = LISTENING_SECONDS * self._settings.patience
        ears.listener.discard()
        while now() < quiet_from + seconds * BLOCKS_A_SECOND:
            if self._speech.current:
                quiet_from = now() + ears.echo.delay + BLOCKS_A_SECOND // 2
            with suppress(Interrupted):
                if block := microphone.read(0.1):
                    for heard in ears.hear(block):
                        first = min(ears.tick_at(heard.began), round(quiet_from))
                        said = ears.echo.kept.between(first, block.tick)
                        return Finding.of(list(said), True, heard.command)
                    if block.tick > quiet_from:
                        blocks.append(block.samples)
                        spoke |= ears.listener.hearing_speech
        return Finding.of(blocks, spoke, None)

    def _tell(self, text: str) -> None:
        self._show(text)
        self._speech.say(Utterance(text, self._settings))
