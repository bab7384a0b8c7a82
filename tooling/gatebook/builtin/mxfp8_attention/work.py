"""The inputs of the MXFP8 gate, and how results on them are compared with exact attention."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from torch import Tensor

HEAD_SIZE = 128
BLOCK_AXES = (-1, -1, -2)  # of q, k and v
CHECKED_HEADS, CHECKED_ROWS = 8, 512


@dataclass(frozen=True)
class Tolerance:
    own: float  # against exact attention on the dequantised inputs
    original: float  # against exact attention on the inputs before quantising


# Rounding to e4m3 costs 0.027. A kernel pays that once, for the softmax weights, and the format three times.
TOLERANCES = {
    "normal": Tolerance(0.035, 0.06),
    "outliers": Tolerance(0.035, 0.25),  # logits are 8 times as large, and so is their error
    "spread": Tolerance(0.035, 0.07),  # as normal, but half of the values carry all the weight
    "offset": Tolerance(0.01, 0.015),  # rounding averages out here, and a drifting sum does not
    "real": Tolerance(0.035, 0.07),
}


def draw(kind: str, shape: Sequence[int], device: str) -> list["Tensor"]:
    """Seeded bf16 q, k and v of a kind in TOLERANCES other than "real"."""
    import torch

    generator = torch.Generator(device).manual_seed(0)
    q, k, v = (
        torch.randn(*shape, generator=generator, device=device, dtype=torch.bfloat16) for _ in range(3)
    )
    if kind == "outliers":
        for x in (q, k, v):
            x[..., [5, 70]] *= 8
    elif kind == "spread":
        # Neighbouring blocks differ by 2¹⁰. K undoes Q's pattern, so that every block counts in the logits.
        position, channel = (
            torch.arange(shape[2], device=device)[:, None],
            torch.arange(HEAD_SIZE, device=device),
        )
        q *= 2.0 ** (5 - channel // 32 % 2 * 10)
        k /= 2.0 ** (5 - channel // 32 % 2 * 10)
        v *= 2.0 ** (5 - (position // 32 + channel) % 2 * 10)
    elif kind == "offset":
        v += 1
    return [q, k, v]


def padded(layer: Sequence["Tensor"], length: int, device: str) -> list["Tensor"]:
    """A real layer's first `length` tokens, with zeros up to HEAD_SIZE, and a KV head for each head of Q."""
    from torch.nn.functional import pad

    widened = (pad(x[:, :, :length], (0, HEAD_SIZE - x.shape[3])).to(device) for x in layer)
    return [x.repeat_interleave(layer[0].shape[1] // x.shape[1], 1) for x in widened]


def quantized(tensors: Sequence["Tensor"]) -> list[Any]:
    from gatebook_kernels.attention import quantize_mx

    return [quantize_mx(x, dim=dim) for x, dim in zip(tensors, BLOCK_AXES, strict=True)]


def some_heads(x: "Tensor") -> "Tensor":
    """Heads spread evenly over the batch, with the first and the last, as a batch of one."""
    heads = x.detach().flatten(0, 1)
    last = len(heads) - 1
    return heads[sorted({step * last // (CHECKED_HEADS - 1) for step in range(CHECKED_HEADS)})][None]


def restored(inputs: Sequence[Any]) -> list["Tensor"]:
    """`some_heads` of what MX tensors stand for, decoded by plain PyTorch and not by a kernel under test."""
    import torch

    from gatebook_kernels.attention.mxfp8_details.blocks import E4M3
    from gatebook_kernels.attention.mxfp8_details.format import MXTensor, dequantize_twin

    parts = [
        MXTensor(some_heads(x.data.view(torch.uint8)).view(E4M3), some_heads(x.scales), x.dim) for x in inputs
    ]
    return [dequantize_twin(x, torch.float64) for x in parts]


def relative_error(result: "Tensor", exact: "Tensor") -> float:
    return float((result.double() - exact).norm() / exact.norm())


class ExactOutput:
    """Attention in float64 on `some_heads` of the inputs, for evenly spread queries up to the last."""

    def __init__(self, heads: Sequence["Tensor"], causal: bool, scale: float | None = None) -> None:
        import torch

        from ..attention.reference import attention

        length = heads[0].shape[2]
        self._rows = torch.arange(length - 1, -1, -max(1, length // CHECKED_ROWS))
        self.values = attention(*heads, causal=causal, scale=scale, rows=self._rows, dtype=torch.float64)

    def error(self, out: "Tensor", _expected: object = None) -> float:
        if not out.isfinite().all():
            return float("nan")
        return relative_error(some_heads(out)[:, :, self._rows], self.values)


class ExactGradients:
    """The same for the gradients of every query, key and value. The error is the worst of the three."""

    def __init__(self, heads: Sequence["Tensor"], do: "Tensor", causal: bool) -> None:
        import torch

        from ..attention.reference import gradients

        self._values = gradients(some_heads(do), *heads, causal=causal, dtype=torch.float64)

    def error(self, found: Sequence["Tensor"], _expected: object = None) -> float:
        if not all(x.isfinite().all() for x in found):
            return float("nan")
        return max(map(relative_error, map(some_heads, found), self._values))
