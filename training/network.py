"""The model's network, a factorised TDNN, in PyTorch."""

import torch
from torch import Tensor

from assistant.hearing.acoustics import parameters

LEFT, RIGHT = 26, 14  # frames of context
STRIDE = 3  # frames to an output


class Network:
    def __init__(self, model: bytes) -> None:
        self.values = {name: torch.tensor(v) for name, v in parameters(bytearray(model)).items()}

    def trainable(self) -> dict[str, Tensor]:
        return {
            name: values
            for name, values in self.values.items()
            if name.startswith(("tdnn", "prefinal-l", "prefinal-chain"))
            and name.endswith("Params")
            and values.numel()
        }

    def hidden(self, frames: Tensor, ivectors: Tensor) -> Tensor:
        """Both are by clip, frame and feature. `scores` takes the last step."""
        now = frames[:, 2:-2]
        slope, curve = frames[:, 3:-1] - frames[:, 1:-3], frames[:, :-4] + frames[:, 4:] - 2 * now
        x = self._normal("delta", torch.cat([now, slope, curve], 2))
        x = self._affine("tdnn1.affine", torch.cat([x, ivectors[:, 2:-2]], 2))
        x = self._normal("tdnn1.batchnorm", x.relu())
        for layer in range(2, 13):
            x = self._factorised(f"tdnnf{layer}", x[:, ::STRIDE] if layer == 5 else x)
        x = self._affine("prefinal-chain.affine", x @ self.values["prefinal-l/Params"].T)
        x = self._normal("prefinal-chain.batchnorm1", x.relu())
        x = x @ self.values["prefinal-chain.linear/Params"].T
        return self._normal("prefinal-chain.batchnorm2", x)

    def scores(self, hidden: Tensor) -> Tensor:
        """A log likelihood for each sound that the model knows."""
        return self._affine("output.affine", hidden)

    def _factorised(self, name: str, x: Tensor) -> Tensor:
        """Its first half may look one step back, and its second half one step on."""
        down, up = (self.values[f"{name}.{half}/LinearParams"] for half in ("linear", "affine"))
        parts = [x @ part.T for part in down.split(x.shape[2], 1)]
        back = len(parts) - 1
        narrow = parts[0][:, :-1] + parts[1][:, 1:] if back else parts[0]
        if up.shape[1] > len(down):
            narrow = torch.cat([narrow[:, :-1], narrow[:, 1:]], 2)
        wide = self._normal(f"{name}.batchnorm", self._affine(f"{name}.affine", narrow).relu_())
        return wide.add_(x[:, back : back + wide.shape[1]], alpha=0.75)

    def _affine(self, name: str, x: Tensor) -> Tensor:
        weights, bias = self.values[f"{name}/LinearParams"], self.values[f"{name}/BiasParams"]
        return torch.nn.functional.linear(x, weights, bias)

    def _normal(self, name: str, x: Tensor) -> Tensor:
        scale = (self.values[f"{name}/StatsVar"] + 1e-3).rsqrt()
        return torch.addcmul(-self.values[f"{name}/StatsMean"] * scale, x, scale)
