"""The one tolerance that every attention kernel is held to, in gates and tests alike."""

from dataclasses import dataclass
from typing import Any

import torch

from .reference import attention, gradients

ERROR_FACTOR = 2.0


@dataclass(frozen=True)
class Accuracy:
    """Largest absolute errors against float64: a kernel's, and eager PyTorch's at the same precision."""

    error: float
    eager_error: float
    # One rounding of the largest value: no format can promise less, though eager may be lucky.
    rounding: float

    @property
    def ratio(self) -> float:
        return self.error / max(self.eager_error, self.rounding)

    @property
    def ok(self) -> bool:
        return self.ratio <= ERROR_FACTOR  # False for NaN


def accuracy(result: torch.Tensor, exact: torch.Tensor, eager: torch.Tensor) -> Accuracy:
    if result.shape != exact.shape:
        raise ValueError(f"the result is {list(result.shape)} but the reference is {list(exact.shape)}")
    limits = torch.finfo(eager.dtype)
    rounding = max(_largest(exact), limits.tiny) * limits.eps / 2
    eager_error = _largest(eager.double() - exact)
    # Where eager itself overflows, its error must not excuse everything.
    eager_error = eager_error if eager_error < float("inf") else 0.0
    return Accuracy(_largest(result.double() - exact), eager_error, rounding)


def output_accuracy(
    out: torch.Tensor, q: torch.Tensor, k: torch.Tensor, v: torch.Tensor, **options: Any
) -> Accuracy:
    """How `out` compares with `attention(q, k, v, **options)`. With `rows`, `out` still holds every row."""
    if options.get("rows") is not None:
        out = out[:, :, options["rows"]]
    with torch.no_grad():
        exact = attention(q, k, v, dtype=torch.float64, **options)
        return accuracy(out, exact, attention(q, k, v, **options))


def gradient_accuracy(
    grads: tuple[torch.Tensor, ...],
    do: torch.Tensor,
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    **options: Any,
) -> dict[str, Accuracy]:
    """How dq, dk, dv and any dsinks compare with `gradients(do, q, k, v, **options)`, by name."""
    exact = gradients(do, q, k, v, dtype=torch.float64, **options)
    eager = gradients(do, q, k, v, **options)
    names = ("dq", "dk", "dv", "dsinks")[: len(exact)]
    return {name: accuracy(*each) for name, *each in zip(names, grads, exact, eager, strict=True)}


def _largest(x: torch.Tensor) -> float:
    return x.detach().abs().max().item() if x.numel() else 0.0
