"""Gradients of prefill attention: picks the path and handles what needs no kernel."""

import torch

from . import _backward_portable
from ._device import selected
from ._inputs import with_aligned_rows


def variant(q: torch.Tensor, k: torch.Tensor, v: torch.Tensor) -> str:
    """The path that `backward` takes for these inputs."""
    return "portable"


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
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    """dq, dk and dv for the output gradient `do`, given the forward pass's checked inputs and its results.

    `lse` is fp32 [batch, heads, q_len]: each row's log-sum-exp in base 2, and +inf where it sees no key.
    """
    if q.numel() == 0 or k.numel() == 0:
        return torch.zeros_like(q), torch.zeros_like(k), torch.zeros_like(v)
    launch = _backward_portable.backward
    do, q, k, v, o = map(with_aligned_rows, (do, q, k, v, o))
    with selected(q.device):
        dq, dk, dv = launch(do, q, k, v, o, lse.contiguous(), causal=causal, scale=scale)
    if k.shape[2] == 1:
        # A softmax over one key is constant. The kernels reach that zero as the difference of two equal
        # sums taken in different orders, which leaves rounding noise where eager PyTorch has none.
        dq.zero_()
        dk.zero_()
    return dq, dk, dv
