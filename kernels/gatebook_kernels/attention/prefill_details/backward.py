"""Gradients of prefill attention: picks the path and handles what needs no kernel."""

from importlib import import_module

import torch

from ..device import runs_hopper, selected
from ..inputs import with_aligned_rows
from ..reference import gradients

# The kernels take each row's sum of P × dP from the rounded output. Over few keys that sum nearly cancels dP,
# and its rounding can leave many times eager PyTorch's error. So up to here they give way to PyTorch in fp32.
FEW_KEYS = 32


def variant(q: torch.Tensor) -> str:
    """The kernel that `backward` runs for `q`: "hopper", or "portable", which is deterministic."""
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
    if k.shape[2] <= FEW_KEYS:
        with torch.autocast(q.device.type, enabled=False):  # a caller's autocast would undo the fp32
            dq, dk, dv = gradients(do, q, k, v, causal=causal, scale=scale, dtype=torch.float32)
        return dq.to(q.dtype), dk.to(q.dtype), dv.to(q.dtype)
    launch = import_module(f".backward_{kernel or variant(q)}", __package__).backward
    do, q, k, v, o = map(with_aligned_rows, (do, q, k, v, o))
    with selected(q.device):
        return launch(do, q, k, v, o, lse.contiguous(), causal=causal, scale=scale)
