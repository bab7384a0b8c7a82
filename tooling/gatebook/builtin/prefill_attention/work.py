"""Inputs for the gates of prefill attention, and how an arm's result is checked on them."""

from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from ..attention.shared import forward_flops

if TYPE_CHECKING:
    from torch import Tensor

# `error` is a multiple of eager PyTorch's own. Past this an arm is wrong and is not timed; the project's own
# kernels are held to much less by a rule.
WRONG = 10.0
ERROR_LIMIT = 2.0
# A sink's gradient is one number a head, so eager's error in it is too noisy a yardstick by itself.
_SINK_ROUNDINGS = 4
_ROW_STEP = 61  # odd, and under the smallest tile, so that every tile and every place in a tile is sampled


@dataclass(frozen=True)
class Work:
    q: "Tensor"
    k: "Tensor"
    v: "Tensor"
    causal: bool
    options: dict[str, Any] = field(default_factory=dict)  # `prefill`'s others

    @classmethod
    def random(
        cls,
        shape: tuple[int, int, int, int],
        dtype: str,
        device: str,
        *,
        causal: bool,
        kv: tuple[int, int] | None = None,
        v_size: int | None = None,
    ) -> "Work":
        """Standard normal. With `kv`, the heads and length of K and V, all are stored as [B, S, H, D]."""
        import torch

        generator = torch.Generator(device).manual_seed(0)
        draw = partial(torch.randn, generator=generator, device=device, dtype=torch_dtype(dtype))
        if kv is None:
            return cls(draw(shape), draw(shape), draw(shape), causal)
        sizes = shape[1:], (*kv, shape[3]), (*kv, v_size or shape[3])
        q, k, v = (draw(shape[0], n, heads, size).transpose(1, 2) for heads, n, size in sizes)
        return cls(q, k, v, causal)

    @property
    def inputs(self) -> tuple["Tensor", "Tensor", "Tensor"]:
        return self.q, self.k, self.v

    @property
    def nbytes(self) -> int:
        return sum(x.nbytes for x in self.inputs)

    def make_logits_climb(self) -> None:
        """Lift every 128 keys' logits 40 or more above the next 128's: the Hopper kernel's worst case."""
        import torch

        self.q[..., 0] = 32
        self.k[..., 0] = -16 * (torch.arange(self.k.shape[2], device=self.k.device) // 128)

    @property
    def flops(self) -> float:
        (batch, heads, length, size), window = self.q.shape, self.options.get("window")
        if not self.options.keys() & {"window", "sequences"}:
            shape = batch, heads, length, (size + self.v.shape[3]) // 2
            return forward_flops(shape, self.k.shape[2], self.causal)
        starts = self.options["sequences"].tolist() if "sequences" in self.options else [0, length]
        # A causal triangle for each sequence, less the one that its window leaves out.
        pairs = sum((b - a) ** 2 - max(b - a - (window or length), 0) ** 2 for a, b in pairwise(starts)) / 2
        return 2 * batch * heads * (size + self.v.shape[3]) * pairs

    def output_check(self) -> dict[str, Any]:
        """A case's fields that compare some rows of every tile of every head with float64."""
        import torch

        from ..attention.accuracy import accuracy
        from ..attention.reference import attention

        rows = torch.arange(self.q.shape[2] - 1, -1, -_ROW_STEP)
        exact, eager = (
            attention(self.q, self.k, self.v, causal=self.causal, rows=rows, dtype=dtype, **self.options)
            for dtype in (torch.float64, self.q.dtype)
        )

        def error(out: "Tensor", expected: "Tensor") -> float:
            return accuracy(out[:, :, rows], expected, eager).ratio if _finite(out) else float("nan")

        return {"reference": lambda: exact, "error": error, "tolerance": WRONG, "inputs": ()}

    def gradient_check(self, do: "Tensor") -> dict[str, Any]:
        """A case's fields that compare the gradients of the first and the last KV head with float64."""
        import torch

        from ..attention.accuracy import accuracy
        from ..attention.reference import gradients

        def end(at: int, x: "Tensor") -> "Tensor":
            if x.dim() == 1:
                return x.unflatten(0, (self.k.shape[1], -1))[at]
            heads = x.unflatten(1, (self.k.shape[1], -1))[:, at]
            return heads if "sinks" in self.options else heads[at, None]  # theirs is summed over the batch

        def of_end(at: int, dtype: Any) -> tuple["Tensor", ...]:
            options: dict[str, Any] = self.options | {"causal": self.causal, "dtype": dtype}
            if "sinks" in options:
                options["sinks"] = end(at, options["sinks"])
            return gradients(*(end(at, x) for x in (do, *self.inputs)), **options)

        exact, eager = (
            tuple(map(torch.cat, zip(of_end(0, dtype), of_end(-1, dtype), strict=True)))
            for dtype in (torch.float64, self.q.dtype)
        )

        def error(grads: tuple["Tensor", ...], expected: tuple["Tensor", ...]) -> float:
            ends = (torch.cat([end(0, x), end(-1, x)]) for x in grads)
            found = [accuracy(*each) for each in zip(ends, expected, eager, strict=True)]
            of_sinks = [
                each.error / max(each.eager_error, _SINK_ROUNDINGS * each.rounding) for each in found[3:]
            ]
            worst = max(*(each.ratio for each in found[:3]), *of_sinks)
            return worst if all(map(_finite, grads)) else float("nan")

        return {"reference": lambda: exact, "error": error, "tolerance": WRONG, "inputs": ()}


def torch_dtype(name: str) -> Any:
    import torch

    return {"bf16": torch.bfloat16, "fp16": torch.float16}[name]


def _finite(x: "Tensor") -> bool:
    return bool(x.isfinite().all())
