"""Inputs for the gates of prefill attention, and how an arm's result is checked on them."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ..attention.shared import forward_flops

if TYPE_CHECKING:
    from torch import Tensor

# `error` is a multiple of eager PyTorch's own. Past this an arm is wrong and is not timed; the project's own
# kernels are held to much less by a rule.
WRONG = 10.0
ERROR_LIMIT = 2.0
_ROW_STEP = 61  # odd, and under the smallest tile, so that every tile and every place in a tile is sampled


@dataclass(frozen=True)
class Work:
    q: "Tensor"
    k: "Tensor"
    v: "Tensor"
    causal: bool

    @classmethod
    def random(cls, shape: tuple[int, int, int, int], dtype: str, device: str, *, causal: bool) -> "Work":
        import torch

        generator = torch.Generator(device).manual_seed(0)
        kind = {"bf16": torch.bfloat16, "fp16": torch.float16}[dtype]
        q, k, v = (torch.randn(shape, generator=generator, device=device, dtype=kind) for _ in range(3))
        return cls(q, k, v, causal)

    def make_logits_climb(self) -> None:
        """Lift every 128 keys' logits 40 or more above the next 128's: the Hopper kernel's worst case."""
        import torch

        self.q[..., 0] = 32
        self.k[..., 0] = -16 * (torch.arange(self.k.shape[2], device=self.k.device) // 128)

    @property
    def flops(self) -> float:
        return forward_flops(self.q.shape, self.k.shape[2], self.causal)

    def output_check(self) -> dict[str, Any]:
        """A case's fields that compare some rows of every tile of every head with float64."""
        import torch

        from gatebook_kernels.attention.reference import attention

        from ..attention.accuracy import accuracy

        rows = torch.arange(self.q.shape[2] - 1, -1, -_ROW_STEP)
        exact, eager = (
            attention(self.q, self.k, self.v, causal=self.causal, rows=rows, dtype=dtype)
            for dtype in (torch.float64, self.q.dtype)
        )

        def error(out: "Tensor", expected: "Tensor") -> float:
            return accuracy(out[:, :, rows], expected, eager).ratio if _finite(out) else float("nan")

        return {"reference": lambda: exact, "error": error, "tolerance": WRONG, "inputs": ()}

    def gradient_check(self, do: "Tensor") -> dict[str, Any]:
        """A case's fields that compare all of dq, dk and dv of the first and the last head with float64."""
        import torch

        from gatebook_kernels.attention.reference import gradients

        from ..attention.accuracy import accuracy

        def ends(x: "Tensor") -> "Tensor":
            return torch.stack([x[0, :1], x[-1, -1:]])

        exact, eager = (
            gradients(*map(ends, (do, self.q, self.k, self.v)), causal=self.causal, dtype=dtype)
            for dtype in (torch.float64, self.q.dtype)
        )

        def error(grads: tuple["Tensor", ...], expected: tuple["Tensor", ...]) -> float:
            worst = max(each.ratio for each in map(accuracy, map(ends, grads), expected, eager))
            return worst if all(map(_finite, grads)) else float("nan")

        return {"reference": lambda: exact, "error": error, "tolerance": WRONG, "inputs": ()}


def _finite(x: "Tensor") -> bool:
    return bool(x.isfinite().all())
