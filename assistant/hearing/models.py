"""Finds, fetches and checks the Vosk model."""

import ctypes
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Container
from functools import cache
from pathlib import Path

from assistant.core.errors import UserError
from assistant.core.home import home
from assistant.hearing.download import DownloadFailed, fetch
from assistant.hearing.english import read_english
from assistant.hearing.phonemes import dictionary

NAME = "vosk-model-small-en-us-0.15"
SOURCES = (
    f"https://alphacephei.com/vosk/models/{NAME}.zip",
    f"https://huggingface.co/rhasspy/vosk-models/resolve/main/en/{NAME}.zip",
)
SHA256 = "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498"
SILENT_SERVER_SECONDS = 3

_FILES = {  # size and CRC-32
    "am/final.mdl": (15962575, 0xA30BFFEF),
    "graph/Gr.fst": (24013795, 0x507EFC9F),
    "graph/HCLr.fst": (22416994, 0xD63B5CD0),
    "graph/disambig_tid.int": (102, 0xE26C8BA9),
    "graph/phones/word_boundary.int": (1761, 0x36AE3841),
    "ivector/final.dubm": (168048, 0x3D3F54EB),
    "ivector/final.ie": (8288887, 0x49870104),
    "ivector/final.mat": (44975, 0x7A1A988F),
    "ivector/global_cmvn.stats": (1080, 0x3C6ADF52),
    "ivector/splice.conf": (35, 0xC1955A83),
    "conf/mfcc.conf": (131, 0x72413790),
    "conf/model.conf": (290, 0xA2E5D8E5),
}
_TRIAL = """
import random, sys, vosk
recognizer = vosk.KaldiRecognizer(vosk.Model(sys.argv[1]), 16000)
recognizer.AcceptWaveform(random.Random(0).randbytes(32000))
recognizer.FinalResult()
"""


class Unavailable(UserError):
    """There is no model on this machine, and none could be fetched."""


def find_model(tell: Callable[[str], None]) -> Path:
    """The folder that EGGKEEPER_MODEL names, or else Eggkeeper's own, fetched if need be."""
    if named := os.environ.get("EGGKEEPER_MODEL"):
        if damage := _damage(Path(named)):
            raise UserError(
                f"Cannot use the speech model in {named}: {damage}. "
                "Replace it, or unset EGGKEEPER_MODEL to have it downloaded."
            )
        return Path(named).absolute()
    folder = _own_folder()
    if not folder.exists():
        tell("Downloading the speech model, 41 MB. This happens once.")
    elif damage := _damage(folder, downloaded=True):
        tell(f"The speech model is damaged: {damage}. Downloading it again.")
    else:
        return folder
    _download(folder)
    return folder


@cache
def known_words() -> Container[str]:
    """Those of the model on this machine; with none, a dictionary much like it. Fetches nothing."""
    folder = Path(os.environ.get("EGGKEEPER_MODEL") or _own_folder())
    try:
        return read_english(folder / "graph/Gr.fst")[0]
    except OSError, ValueError:
        return dictionary()


def vosk_path(folder: Path) -> str:
    """On Windows, Vosk cannot open a path with letters beyond ASCII; its short form has none."""
    if sys.platform == "win32" and not str(folder).isascii():
        short = ctypes.create_unicode_buffer(32768)
        ctypes.windll.kernel32.GetShortPathNameW(str(folder), short, len(short))
        if not (short.value and short.value.isascii()):
            raise UserError(
                f"Vosk cannot open {folder}, because of its letters beyond A to Z. "
                "Set EGGKEEPER_HOME and TMP to folders with plain names."
            )
        return short.value
    return str(folder)


def _own_folder() -> Path:
    return home().absolute() / "models" / NAME


def _damage(folder: Path, *, downloaded: bool = False) -> str | None:
    """Vosk kills the process that gives it a broken file, so look before loading.

    Other weights take just as many bytes, so only a download is held to its checksums.
    """
    if not folder.is_dir():
        return "there is no such folder"
    unfamiliar = []
    for name, (size, checksum) in _FILES.items():
        if not (folder / name).is_file():
            return f"{name} is missing"
        data = (folder / name).read_bytes()
        if (len(data), zlib.crc32(data)) != (size, checksum):
            if downloaded and len(data) == size > 10_000:  # a small file may be edited on purpose
                return f"{name} is corrupt"
            unfamiliar.append(name)
    if unfamiliar and not _loads_elsewhere(folder):
        return f"{unfamiliar[0]} is cut short or corrupt"
    return None


def _loads_elsewhere(folder: Path) -> bool:
    try:
        trial = [sys.executable, "-Pc", _TRIAL, vosk_path(folder)]
        subprocess.run(trial, capture_output=True, check=True, timeout=60)
    except subprocess.SubprocessError:
        return False
    return True


def _download(folder: Path) -> None:
    """The folder appears whole or not at all, even if two tables fetch it at once."""
    import filelock

    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with filelock.FileLock(folder.parent / "download.lock"):
            if not _damage(folder, downloaded=True):
                return
            for interrupted in folder.parent.glob("download-*"):
                shutil.rmtree(interrupted, ignore_errors=True)
            with tempfile.TemporaryDirectory(prefix="download-", dir=folder.parent) as scratch:
                with zipfile.ZipFile(_fetch(Path(scratch) / "model.zip")) as archive:
                    archive.extractall(scratch)
                shutil.rmtree(folder, ignore_errors=True)
                (Path(scratch) / NAME).rename(folder)
    except OSError as error:
        raise Unavailable(f"The speech model could not be saved: {error}.") from error


def _fetch(archive: Path) -> Path:
    cause = "there is nowhere to get it"
    for url in SOURCES:
        try:
            fetch(url, SHA256, archive, timeout=SILENT_SERVER_SECONDS, progress=True)
        except DownloadFailed as failure:
            cause = str(failure)
        else:
            return archive
    raise Unavailable(f"The speech model could not be downloaded: {cause}.")
