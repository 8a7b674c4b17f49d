"""The worker that finds and opens a device. No other process loads PortAudio."""

import sys
from collections.abc import Callable
from typing import Any

from assistant.devices.worker import WorkerError, serve

_DIRECTIONS = {"microphone": "input", "speaker": "output"}


def work(receive: Callable[[], Any], send: Callable[[object], None]) -> None:
    """Sends the names of all devices of a kind, then the blocks of the one wanted, if any."""
    try:
        import sounddevice
    except OSError:
        raise WorkerError(
            "PortAudio is not installed; on Debian and Ubuntu the package is libportaudio2"
        ) from None

    kind = receive()
    direction = _DIRECTIONS[kind]
    # Windows lists each device again under every host API. The default one, MME, converts rates.
    host = sounddevice.default.hostapi if sys.platform == "win32" else None
    devices = {
        device["name"]: device
        for device in sounddevice.query_devices()
        if device[f"max_{direction}_channels"] and host in (None, device["hostapi"])
    }
    send(list(devices))
    name = receive()
    if not devices:
        raise WorkerError("none is connected")

    from assistant.devices import streams  # after the checks, so that a vain try costs little

    try:
        device = devices.get(name) or sounddevice.query_devices(kind=direction)
        if kind == "microphone":
            streams.record(device, send)
        else:
            streams.play(device, receive, send)
    except sounddevice.PortAudioError:
        raise WorkerError("it is unplugged, or another program has it") from None


if __name__ == "__main__":
    serve(work)
