"""The network in PyTorch, with the names and sums of `assistant.language.ranking.network`."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F
from transformers import AutoModel, AutoTokenizer

from assistant.core.move import Move
from assistant.language.ranking.field import FEATURES
from assistant.language.ranking.field import name as name_of
from assistant.language.ranking.network import HEADS, LAYERS, Network
from assistant.language.ranking.pieces import MAX_PIECES, Encoded

BASE = "sentence-transformers/all-MiniLM-L6-v2"
WIDTH, MARKER = 384, 128
_PARTS = {
    "gather": "attention.output.dense",
    "attended": "attention.output.LayerNorm",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
    "done": "output.LayerNorm",
}
_BAND = 8
_PLAIN = ("features", "sharpness")
_SMALL_STEPS = 10  # a few plain numbers must travel much further than any weight


class Model:
    def __init__(self) -> None:
        base = AutoModel.from_pretrained(BASE).state_dict()
        ids = AutoTokenizer.from_pretrained(BASE).get_vocab()
        self.vocabulary = [p for p in sorted(ids, key=ids.get) if p.isascii() and "unused" not in p]
        stock = {
            "positions": base["embeddings.position_embeddings.weight"][:MAX_PIECES],
            "named": base["embeddings.token_type_embeddings.weight"],
        }
        for part in ("weight", "bias"):
            stock[f"embedded/{part}"] = base[f"embeddings.LayerNorm.{part}"]
            for n in range(LAYERS):
                layer = f"encoder.layer.{n}"
                three = [
                    base[f"{layer}.attention.self.{k}.{part}"] for k in ("query", "key", "value")
                ]
                stock[f"{n}/attend/{part}"] = torch.cat(three)
                stock |= {f"{n}/{k}/{part}": base[f"{layer}.{v}.{part}"] for k, v in _PARTS.items()}
        self.pieces = base["embeddings.word_embeddings.weight"][[ids[p] for p in self.vocabulary]]
        self.body = {name: nn.Parameter(values.clone()) for name, values in stock.items()}
        self.heads: dict[str, nn.Parameter] = {}

    def add_heads(self, moves: Tensor, slots: int) -> None:
        heads = {
            "moves": moves,
            "slots": 0.1 * torch.randn(slots, MARKER),
            "features": torch.tensor([-3.0, 0.5, -1, 1, 1, 1, 1, 1, -1][:FEATURES]) / _SMALL_STEPS,
            "sharpness": torch.tensor(22.0) / _SMALL_STEPS,
        }
        sizes = {"word": (WIDTH, MARKER), "move": (WIDTH, MARKER), "out": (MARKER, 2)}
        for name, size in sizes.items():
            heads |= {f"mark/{name}/{k}": v for k, v in nn.Linear(*size).state_dict().items()}
        heads["mark/move/weight"] *= 10  # it is given a unit vector
        self.heads = {name: nn.Parameter(values) for name, values in heads.items()}

    @torch.no_grad()
    def adopt(self, network: Network, moves: list[str], slots: list[str]) -> None:
        """Go on from a trained network. Moves and slots that it lacks keep their fresh vectors."""
        lessons = network.lessons
        taught = [name_of(Move(*each)) for each in lessons.moves]
        tables = {
            "moves": (moves, taught, network.rows("moves", ...)),
            "slots": (slots, lessons.slots, network["slots"]),
        }
        for part, parameter in (self.body | self.heads).items():
            if part in tables:
                now, before, rows = tables[part]
                for row in set(now) & set(before):
                    parameter[now.index(row)] = torch.tensor(rows[before.index(row)])
            else:
                steps = _SMALL_STEPS if part in _PLAIN else 1
                parameter.copy_(torch.tensor(network[part]) / steps)

    def read(self, lines: Sequence[Encoded]) -> tuple[Tensor, list[Tensor]]:
        """Each line's meaning, and its words. Only attention pads, among lines of like length."""
        order = sorted(range(len(lines)), key=lambda n: len(lines[n].ids))
        lines, back = [lines[n] for n in order], np.argsort(order)
        body, sizes = self.body, [len(line.ids) for line in lines]
        ids = torch.tensor([piece for line in lines for piece in line.ids])
        named = torch.tensor([flag for line in lines for flag in line.named])
        rows, places = _real(sizes).nonzero(as_tuple=True)
        alike = (_real(list(band)) for _, band in groupby(sizes, key=lambda size: size // _BAND))
        bands = [(real, real.flatten().nonzero()[:, 0]) for real in alike]
        x = self.pieces[ids] + F.embedding(places, body["positions"])
        x = self._norm("embedded", x + F.embedding(named, body["named"]))
        for n in range(LAYERS):
            mixed = self._linear(f"{n}/attend", x)
            parts = mixed.split([len(slots) for _, slots in bands])
            gathered = torch.cat(
                [_attend(part, *band) for part, band in zip(parts, bands, strict=True)]
            )
            x = self._norm(f"{n}/attended", x + self._linear(f"{n}/gather", gathered))
            wide = F.gelu(self._linear(f"{n}/widen", x))
            x = self._norm(f"{n}/done", x + self._linear(f"{n}/narrow", wide))
        counted = places >= torch.tensor([line.first for line in lines])[rows]
        sums = x.new_zeros(len(lines), WIDTH).index_add(0, rows, x * counted[:, None])
        words = [each[line.starts] for line, each in zip(lines, x.split(sizes), strict=True)]
        return F.normalize(sums)[back], [words[n] for n in back]

    def scores(self, meanings: Tensor, moves: Tensor, features: Tensor) -> Tensor:
        heads = self.heads
        return _SMALL_STEPS * (
            heads["sharpness"] * meanings @ moves.T + features @ heads["features"]
        )

    def marks(self, words: Tensor, moves: Tensor, slots: Tensor, pairs: Tensor) -> Tensor:
        """Logits for each (word, move, slot) of `pairs`."""

        def linear(name: str, x: Tensor) -> Tensor:
            return F.linear(x, self.heads[f"mark/{name}/weight"], self.heads[f"mark/{name}/bias"])

        parts = linear("word", words), linear("move", moves), slots
        hidden = sum(F.embedding(pairs[:, n], part) for n, part in enumerate(parts))
        return linear("out", hidden.relu())

    def stored(self, wordings: Tensor) -> dict[str, np.ndarray]:
        tensors = {"pieces": self.pieces, **self.body, **self.heads}
        tensors["moves"] = torch.cat([F.normalize(tensors["moves"]), wordings])
        tensors |= {name: tensors[name] * _SMALL_STEPS for name in _PLAIN}
        stored = {}
        for name, tensor in tensors.items():
            stored[name] = values = tensor.detach().numpy()
            if values.size > 100_000:
                scale = stored[f"{name}/scale"] = np.abs(values).max(axis=1, keepdims=True) / 127
                stored[name] = np.round(values / scale).astype(np.int8)
        return stored

    def _linear(self, name: str, x: Tensor) -> Tensor:
        weight, bias = self.body[f"{name}/weight"], self.body[f"{name}/bias"]
        return F.linear(x.bfloat16(), weight.bfloat16(), bias.bfloat16())

    def _norm(self, name: str, x: Tensor) -> Tensor:
        weight, bias = self.body[f"{name}/weight"], self.body[f"{name}/bias"]
        return F.layer_norm(x, (WIDTH,), weight, bias, 1e-12)


def _real(sizes: list[int]) -> Tensor:
    return torch.arange(max(sizes)) < torch.tensor(sizes)[:, None]


def _attend(mixed: Tensor, real: Tensor, slots: Tensor) -> Tensor:
    """Written out, since PyTorch's own attention is slow to go backwards on a processor."""
    padded = torch.zeros(real.numel(), 3 * WIDTH).index_copy_(0, slots, mixed.float())
    query, key, value = padded.view(*real.shape, 3, HEADS, -1).permute(2, 0, 3, 1, 4).unbind()
    scores = query @ key.transpose(2, 3) / query.shape[-1] ** 0.5 - 1e4 * ~real[:, None, None]
    return (scores.softmax(-1) @ value).transpose(1, 2).reshape(-1, WIDTH).index_select(0, slots)
