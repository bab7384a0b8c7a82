"""Gradients of prefill attention: picks the path and handles what needs no kernel."""

from importlib import import_module

import torch

from ._device import runs_hopper, selected
from ._inputs import with_aligned_rows


def variant(q: torch.Tensor, k: torch.Tensor, v: torch.Tensor) -> str:
    """The path that `backward` takes for these inputs: "hopper", or "portable", which is deterministic."""
    return (
        "hopper" if runs_hopper(q.device) and not torch.are_deterministic_algorithms_enabled() else "portable"
    )


def backward(
    do: torch.Tensor,
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    o: torch.Tensor,
    lse: torch.Tensor,
    *,
    causal: bool,
    scale: float,
    kernel: str | None = None,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    """dq, dk and dv for the output gradient `do`, given the forward pass's checked inputs and its results.

    `lse` is fp32 [batch, heads, q_len]: each row's log-sum-exp in base 2, and +inf where it sees no key.
    `kernel` overrides `variant`.
    """
    if q.numel() == 0 or k.numel() == 0:
        return torch.zeros_like(q), torch.zeros_like(k), torch.zeros_like(v)
    launch = import_module(f"._backward_{kernel or variant(q, k, v)}", __package__).backward
    do, q, k, v, o = map(with_aligned_rows, (do, q, k, v, o))
    with selected(q.device):
        dq, dk, dv = launch(do, q, k, v, o, lse.contiguous(), causal=causal, scale=scale)
    if k.shape[2] == 1:
        # A softmax over one key is constant. The kernels reach that zero as the difference of two equal
        # sums taken in different orders, which leaves rounding noise where eager PyTorch has none.
        dq.zero_()
        dk.zero_()
    return dq, dk, dv
