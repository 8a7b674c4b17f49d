"""The worker that finds and opens a device. No other process loads PortAudio."""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from assistant.devices.survey import Kind, Survey, how_to_allow
from assistant.devices.worker import WorkerError, serve

_DIRECTIONS = {"microphone": "input", "speaker": "output"}


def work(receive: Callable[[], Any], send: Callable[[object], None]) -> None:
    """Answers each kind with a `Survey`, and a kind and a name with that device's blocks."""
    try:
        import sounddevice
    except OSError:
        raise WorkerError(
            "PortAudio is not installed; on Debian and Ubuntu the package is libportaudio2"
        ) from None

    order = receive()
    while True:
        devices, usual = _look(sounddevice, order)
        send(Survey(tuple(devices), usual))
        if isinstance(order := receive(), tuple):
            break
        sounddevice._terminate()  # PortAudio looks for devices only as it starts
        sounddevice._initialize()

    kind, name = order
    if name not in devices:
        raise _refusal(kind, "none is connected")

    from assistant.devices import streams  # after the checks, so that a vain try costs little

    try:
        if kind == "microphone":
            streams.record(devices[name], send)
        else:
            streams.play(devices[name], receive, send)
    except sounddevice.PortAudioError:
        raise _refusal(kind, "another program has it, or it is unplugged") from None


def _look(sounddevice: Any, kind: Kind) -> tuple[dict[str, Any], str | None]:
    """The devices by name, and the name of the system's choice."""
    direction = _DIRECTIONS[kind]
    # Windows lists each device again under every host API. The default one, MME, converts rates.
    host = sounddevice.default.hostapi if sys.platform == "win32" else None
    devices = {
        device["name"]: device
        for device in sounddevice.query_devices()
        if device[f"max_{direction}_channels"] and host in (None, device["hostapi"])
    }
    with suppress(sounddevice.PortAudioError):
        usual = sounddevice.query_devices(kind=direction)
        return devices | {usual["name"]: usual}, usual["name"]
    return devices, next(iter(devices), None)


def _refusal(kind: Kind, cause: str) -> WorkerError:
    """Windows fails a denied microphone just as it does a missing one. macOS gives silence."""
    if kind == "microphone" and sys.platform == "win32":
        cause = f"Windows has denied it, or {cause}. {how_to_allow()}"
    return WorkerError(cause)


if __name__ == "__main__":
    serve(work)
