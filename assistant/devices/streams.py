"""Recording and playing, inside the PortAudio worker."""

import time
from collections import deque
from collections.abc import Callable, Mapping
from itertools import count, product
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any

import numpy as np
import sounddevice
import soxr

from assistant.devices.blocks import (
    BLOCK,
    BLOCKS_A_SECOND,
    HEARING_RATE,
    SILENCE,
    SPEAKING_RATE,
    Block,
    Clock,
    Samples,
    in_blocks,
    now,
)
from assistant.devices.channels import Downmix

_INPUT_BUFFER_SECONDS = 0.06  # with more, blocks arrive in bunches and so later
_OUTPUT_BUFFER_SECONDS = 0.04  # every reply waits this long
_HEARTBEAT_TICKS = 10


def record(device: Mapping[str, Any], send: Callable[[object], None]) -> None:
    stream = _open(sounddevice.InputStream, device, "input", HEARING_RATE)
    resampler = soxr.ResampleStream(stream.samplerate, HEARING_RATE, 1, quality="MQ")
    clock, pending, downmix = Clock(), SILENCE[:0], Downmix(stream.channels)
    stream.start()
    while True:
        frames, _overflowed = stream.read(stream.blocksize)
        pending = np.append(pending, resampler.resample_chunk(downmix(frames)))
        while len(pending) >= BLOCK:
            send(Block(pending[:BLOCK], clock.tick(now()), time.time()))
            pending = pending[BLOCK:]


def play(
    device: Mapping[str, Any], receive: Callable[[], Samples], send: Callable[[object], None]
) -> None:
    """Each order is a clip to mix in from now, or an empty one to fall silent."""
    waiting: deque[tuple[Samples, Samples]] = deque()  # for the device, and for the echo
    played: SimpleQueue[Block] = SimpleQueue()
    taken = finished = 0
    clock, lock = Clock(), Lock()

    def copy(frames: Samples, *_: object) -> None:
        nonlocal finished
        tick = clock.tick(now())
        with lock:
            idle = finished == taken
            sound, reference = waiting.popleft() if waiting else (SILENCE[:1], SILENCE)
            if not waiting:
                finished = taken
        frames[:] = sound[:, None]
        if not idle or tick % _HEARTBEAT_TICKS == 0:
            played.put(Block(reference, tick, time.time(), finished))

    def take_orders() -> None:
        nonlocal taken
        for order in count(1):
            clip = receive()
            sounds = _converted(clip, stream.blocksize)
            references = _converted(clip, BLOCK)
            with lock:
                if not len(clip):
                    waiting.clear()
                for index, block in enumerate(zip(sounds, references, strict=False)):
                    if index < len(waiting):
                        for mixed, added in zip(waiting[index], block, strict=True):
                            mixed += added
                    else:
                        waiting.append(block)
                taken = order

    stream = _open(sounddevice.OutputStream, device, "output", SPEAKING_RATE, copy)
    Thread(target=take_orders, daemon=True).start()
    stream.start()
    while True:
        send(played.get())


def _converted(clip: Samples, size: int) -> Samples:
    return in_blocks(soxr.resample(clip, SPEAKING_RATE, size * BLOCKS_A_SECOND), size)


def _open(
    stream: Callable[..., Any],
    device: Mapping[str, Any],
    direction: str,
    wanted_rate: int,
    callback: Callable[..., None] | None = None,
) -> Any:
    """In the first format that the device takes: a speakerphone may know only 48 kHz stereo."""
    buffer = _INPUT_BUFFER_SECONDS if direction == "input" else _OUTPUT_BUFFER_SECONDS
    rates = (wanted_rate, 48_000, round(device["default_samplerate"]))
    for rate, channels in product(rates, (1, 2, device[f"max_{direction}_channels"])):
        try:
            return stream(
                device=device["index"],
                samplerate=rate,
                channels=channels,
                dtype="float32",
                blocksize=rate // BLOCKS_A_SECOND,
                latency=max(buffer, device[f"default_low_{direction}_latency"]),
                callback=callback,
            )
        except sounddevice.PortAudioError as error:
            refusal = error
    raise refusal
