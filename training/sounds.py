"""The chance of a clip under every sequence of phones, which is how the model was first trained.

Each state is a phone in the context of the phone before. It has one sound for its first frame and
another for the rest.
"""

import struct
from pathlib import Path

import numpy as np
import torch
from scipy import sparse
from torch import Tensor

_SILENT_PHONES, _PLACES = 10, 4  # every other phone is listed once for each place in a word
_TUPLE = np.dtype([("size", "u1"), ("value", "<i4")])


class Sounds:
    def __init__(self, folder: Path) -> None:
        table = (folder / "am/final.mdl").read_bytes().partition(b"<Tuples> ")[2]
        (count,) = struct.unpack_from("<xi", table)
        phone, _, first, rest = np.frombuffer(table, _TUPLE, 4 * count, 5)["value"].reshape(-1, 4).T
        phone = np.maximum(0, (phone - _SILENT_PHONES + _PLACES - 1) // _PLACES)
        states, state = np.unique([phone, first, rest], axis=1, return_inverse=True)
        phones, self._first, self._rest = torch.tensor(states).long()
        self.silent = torch.tensor(np.unique(states[1:, states[0] == 0])).long()
        self._phones = torch.nn.functional.one_hot(phones).float()
        before, after = _neighbours(folder / "graph/HCLr.fst", count)
        allowed = torch.zeros(self._phones.T.shape)
        allowed[phone[before], state[after]] = 1
        self._onward = allowed / allowed.sum(1, keepdim=True)

    def likelihood(self, scores: Tensor) -> Tensor:
        """The log of it, summed over the clips. Scores are by clip, frame and sound."""
        chances = scores.transpose(0, 1).exp()
        firsts, rests = (chances.index_select(2, each) for each in (self._first, self._rest))
        now, total = torch.ones(len(scores), len(self._first)), torch.zeros(())
        for first, rest in zip(firsts, rests, strict=True):
            now = now * rest + now @ self._phones @ self._onward * first
            scale = now.sum(1, keepdim=True)
            now, total = now / scale + 1e-12, total + scale.log().sum()
        return total

    def chances(self, scores: Tensor) -> Tensor:
        """Of each sound at each frame, given the whole clip."""
        scores = scores.detach().requires_grad_()
        return torch.autograd.grad(self.likelihood(scores), scores)[0]

    def learn(self, scores: Tensor) -> None:
        """One round of counting which phone follows which."""
        onward = self._onward.requires_grad_()
        counts = torch.autograd.grad(self.likelihood(scores), onward)[0] * onward.detach()
        counts += 0.1 * (onward > 0)
        self._onward = counts / counts.sum(1, keepdim=True)


def _neighbours(path: Path, tuples: int) -> tuple[np.ndarray, np.ndarray]:
    """The pairs of Kaldi's tuples that follow each other somewhere in the lexicon's graph."""
    data = path.read_bytes()
    header = data.index(b"standard", data.index(b"const")) + len(b"standard")
    *_, states, count = struct.unpack_from("<iiQqqq", data, header)
    start = header + struct.calcsize("<iiQqqq")
    sizes = np.frombuffer(data, "<i4", 5 * states, start).reshape(-1, 5)[:, 2]
    label, _, _, target = (
        np.frombuffer(data, "<i4", 4 * count, start + 20 * states).reshape(-1, 4).T
    )
    source = np.repeat(np.arange(states), sizes)
    empty = (label == 0) | (label > 2 * tuples)
    enters = ~empty & (source != target)
    entered = (label[enters] - 1) // 2

    def links(rows: np.ndarray, columns: np.ndarray, *shape: int) -> sparse.csr_array:
        return sparse.csr_array((np.ones(len(rows), bool), (rows, columns)), shape)

    reached = links(entered, target[enters], tuples, states)
    for _ in range(4):
        reached += reached @ links(source[empty], target[empty], states, states)
    return (reached @ links(source[enters], entered, states, tuples)).nonzero()
