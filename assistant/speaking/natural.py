"""The optional Piper voices."""

from importlib.util import find_spec
from pathlib import Path

from assistant.core.home import home

def installed() -> list[Path]:
    return sorted((home() / "voices").absolute().glob("*.onnx")) if find_spec("piper") else []
