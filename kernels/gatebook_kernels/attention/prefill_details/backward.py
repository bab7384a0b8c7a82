"""Gradients of prefill attention: picks the path and handles what needs no kernel."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any

import torch

from ..device import runs_hopper
from ..inputs import empty_rows_like, with_aligned_rows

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
    ranges: torch.Tensor | None = None,
    kernel: str | None = None,
) -> tuple[torch.Tensor, ...]:
    """dq, dk and dv for the output gradient `do`, given the forward pass's checked inputs and its results.

    `lse` is fp32 [batch, heads, q_len]: each row's log-sum-exp in base 2, and +inf where it sees no key.
    `ranges` is as `tiles.key_span` reads it. `kernel` overrides `variant`.
    """
    results = tuple(map(empty_rows_like, (q, k, v)))
    if q.numel() == 0 or k.numel() == 0:
        return tuple(x.zero_() for x in results)
    if k.shape[2] <= FEW_KEYS:
        with torch.autocast(q.device.type, enabled=False):  # a caller's autocast would undo the fp32
            exact = _few_key_gradients(do, q, k, v, causal=causal, scale=scale, ranges=ranges)
        return tuple(map(torch.Tensor.copy_, results, exact))
    if ranges is not None:
        ranges = ranges.contiguous()
        results[1].zero_(), results[2].zero_()  # the kernels skip keys outside the ranges
    do, q, k, v, o = map(with_aligned_rows, (do, q, k, v, o))
    launch = _kernel(kernel or variant(q))
    launch(do, q, k, v, o, lse.contiguous(), ranges, results, causal=causal, scale=scale)
    return results


@cache
def _kernel(name: str) -> Callable[..., None]:
    return import_module(f".backward_{name}", __package__).backward


def _few_key_gradients(
    do: torch.Tensor,
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    *,
    causal: bool,
    scale: float,
    ranges: torch.Tensor | None,
) -> tuple[torch.Tensor, ...]:
    """In fp32, and written out, since autograd does not run inside an operator."""
    queries, keys = (torch.arange(x.shape[2], device=q.device) for x in (q, k))
    span: list[Any] = [0, len(keys), len(keys) - len(queries)]
    if ranges is not None:
        span[: ranges.shape[1]] = ranges.reshape(len(q), -1, 1, 1, 1, 1).unbind(1)
    start, end, lead = span
    valid = ((keys >= start) & (keys < end)).view(-1, 1, 1, 1, len(keys))
    hidden = ~(valid & (keys <= queries[:, None] + lead) if causal else valid)

    do, q = (x.float().unflatten(1, (k.shape[1], -1)) for x in (do, q))
    k, v = (x.float()[:, :, None].masked_fill(~valid.mT, 0) for x in (k, v))
    p = (q @ k.mT * scale).masked_fill(hidden, -torch.inf).softmax(-1).masked_fill(hidden, 0)
    dp = do @ v.mT
    ds = p * (dp - (p * dp).sum(-1, keepdim=True)) * scale
    return (ds @ k).flatten(1, 2), (ds.mT @ q).sum(2), (p.mT @ do).sum(2)
