"""The optional Piper voices."""

import platform
import sys
from importlib.util import find_spec
from pathlib import Path

from assistant.core.errors import UserError
from assistant.core.home import home
from assistant.hearing import download

SOURCE = "https://huggingface.co/rhasspy/piper-voices/resolve/main/en/en_US/{speaker}/medium/"
VOICES = {  # the SHA-256 of each model and of its settings
    "ljspeech": {
        ".onnx.json": "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
        ".onnx": "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
    },
    "john": {
        ".onnx.json": "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a",
        ".onnx": "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988",
    },
}
_SILENT_SERVER_SECONDS = 20


def obstacle() -> str | None:
    """Why this install cannot use them, and what to do about it."""
    if find_spec("piper_tts"):
        return None
    if (sys.platform, platform.machine()) == ("darwin", "x86_64"):
        return "The natural voices need onnxruntime, which is not made for Intel Macs."
    if sys.version_info >= (3, 15):
        return (
            "The natural voices need onnxruntime, which is not made for Python 3.15 yet. "
            "Install Eggkeeper with Python 3.14 to have them."
        )
    if find_spec("pip"):
        command = f"{sys.executable} -m pip install piper-tts"
    else:
        command = 'uv tool install --python 3.14 ".[piper]" in Eggkeeper\'s folder'
    return f"For the natural voices, run {command} and then eggkeeper setup."


def fetched() -> list[Path]:
    return [model for speaker in VOICES if (model := _path(speaker, ".onnx")).exists()]


def installed() -> list[Path]:
    return [] if obstacle() else fetched()


def fetch() -> None:
    """Downloads whatever is missing or damaged. A file appears whole or not at all."""
    for speaker, files in VOICES.items():
        for suffix, checksum in files.items():
            path = _path(speaker, suffix)
            url = SOURCE.format(speaker=speaker) + path.name
            try:
                download.fetch(url, checksum, path, timeout=_SILENT_SERVER_SECONDS)
            except download.DownloadFailed as error:
                raise UserError(f"The voice {speaker} could not be downloaded: {error}.") from error


def _path(speaker: str, suffix: str) -> Path:
    return home().absolute() / "voices" / f"en_US-{speaker}-medium{suffix}"
