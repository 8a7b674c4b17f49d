"""pyttsx3's Windows driver, mended so that one broken voice does not silence the others."""

from contextlib import suppress
from typing import Any

from comtypes import COMError
from pyttsx3.drivers import sapi5
from pyttsx3.voice import Voice

_LANGUAGE_BITS, _ENGLISH = 0x3FF, 0x09  # of a locale's number


class _Driver(sapi5.SAPI5Driver):  # type: ignore[misc]
    def __init__(self, proxy: object) -> None:
        try:
            super().__init__(proxy)
        except COMError, ValueError:
            if not hasattr(self, "_rateWpm"):  # else only its last step failed: the usual voice
                raise

    def getProperty(self, name: str) -> Any:
        if name == "voices":
            return list(filter(None, map(_described, self._tts.GetVoices())))
        with suppress(COMError):
            return super().getProperty(name)


def _described(token: Any) -> Voice | None:
    with suppress(COMError, ValueError):
        locales = [int(each, 16) for each in token.GetAttribute("Language").split(";")]
        is_english = any(locale & _LANGUAGE_BITS == _ENGLISH for locale in locales)
        return Voice(token.Id, languages=["en"] if is_english else [])
    return None


def mend() -> None:
    sapi5.buildDriver = _Driver
