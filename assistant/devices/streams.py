"""Recording and playing, inside the PortAudio worker. Callbacks only copy samples."""

import time
from collections import deque
from collections.abc import Callable, Mapping
from itertools import count, product
from queue import Queue, SimpleQueue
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

_INPUT_BUFFER_SECONDS = 0.06  # with more, blocks arrive in bunches and so later
_OUTPUT_BUFFER_SECONDS = 0.04  # every reply waits this long


def record(device: Mapping[str, Any], send: Callable[[object], None]) -> None:
    recorded: Queue[tuple[Samples, float, float]] = Queue(10 * BLOCKS_A_SECOND)

    def copy(frames: Samples, *_: object) -> None:
        if not recorded.full():
            recorded.put((frames.copy(), now(), time.time()))

    stream = _open(sounddevice.InputStream, device, "input", HEARING_RATE, copy)
    resampler = soxr.ResampleStream(stream.samplerate, HEARING_RATE, 1, quality="MQ")
    clock, pending = Clock(), SILENCE[:0]
    stream.start()
    while True:
        frames, arrived, stamp = recorded.get()
        pending = np.append(pending, resampler.resample_chunk(frames.mean(axis=1)))
        while len(pending) >= BLOCK:
            send(Block(pending[:BLOCK], clock.tick(arrived), stamp))
            pending = pending[BLOCK:]


def play(
    device: Mapping[str, Any], receive: Callable[[], Samples], send: Callable[[object], None]
) -> None:
    """Each order is a clip to mix in from now, or an empty one to fall silent."""
    waiting: deque[tuple[Samples, Samples]] = deque()  # for the device, and for the echo
    played: SimpleQueue[tuple[Samples, float, int]] = SimpleQueue()
    taken = finished = 0
    lock = Lock()

    def copy(frames: Samples, *_: object) -> None:
        nonlocal finished
        with lock:
            sound, reference = waiting.popleft() if waiting else (SILENCE[:1], SILENCE)
            if not waiting:
                finished = taken
        frames[:] = sound[:, None]
        played.put((reference, now(), finished))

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
    clock = Clock()
    stream.start()
    while True:
        reference, arrived, done = played.get()
        send(Block(reference, clock.tick(arrived), time.time(), done))


def _converted(clip: Samples, size: int) -> Samples:
    return in_blocks(soxr.resample(clip, SPEAKING_RATE, size * BLOCKS_A_SECOND), size)


def _open(
    stream: Callable[..., Any],
    device: Mapping[str, Any],
    direction: str,
    wanted_rate: int,
    callback: Callable[..., None],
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
