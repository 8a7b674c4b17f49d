"""Vosk's acoustic model, adjusted to hear across a room. `training/` makes the adjustments."""

import re
import struct
import zlib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

ADJUSTMENTS = Path(__file__).with_name("across_a_room.npz")

_TRAINED_FROM = 0xA30BFFEF  # its CRC-32; any other model is used as it is
_TAGS = re.compile(rb"<ComponentName> (\S+) |<(\w*Params|StatsMean|StatsVar)> F([MV]) ")
_SIZES = {b"M": struct.Struct("<xixi"), b"V": struct.Struct("<xi")}


def parameters(model: bytearray) -> dict[str, NDArray[np.float32]]:
    """Views into Kaldi's binary nnet3 file, by names such as `tdnn1.affine/BiasParams`."""
    found, component, at = {}, b"", 0
    while tag := _TAGS.search(model, at):
        component, at = tag[1] or component, tag.end()
        if not tag[1]:
            sizes = _SIZES[bytes(tag[3])]
            shape = sizes.unpack_from(model, at)
            values = np.frombuffer(model, "<f4", np.prod(shape), at + sizes.size)
            found[f"{component.decode()}/{tag[2].decode()}"] = values.reshape(shape)
            at += sizes.size + values.nbytes
    return found


def adjusted(stock: bytes) -> bytes:
    """Each change is stored as whole steps, beside the size of its step."""
    if zlib.crc32(stock) != _TRAINED_FROM:
        return stock
    model = bytearray(stock)
    with np.load(ADJUSTMENTS) as changes:
        for name, values in parameters(model).items():
            if name in changes:
                values += changes[name] * changes[f"{name}/step"]
    return bytes(model)
