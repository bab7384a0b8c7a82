"""Gradients of prefill attention: picks the path and handles what needs no kernel."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any

import torch

from ..device import runs_hopper
from ..inputs import LOG2_E, Extras, Scoring, contiguous, empty_rows_like, with_aligned_rows
from .packing import token_spans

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
    window: int | None = None,
    sequences: torch.Tensor | None = None,
    softcap: float | None = None,
    sinks: torch.Tensor | None = None,
    kernel: str | None = None,
) -> tuple[torch.Tensor, ...]:
    """dq, dk, dv and any sinks' gradient for the output gradient `do`, given `forward`'s inputs and results.

    `kernel` overrides `variant`.
    """
    results = tuple(map(empty_rows_like, (q, k, v)))
    scoring = Scoring(causal, scale, window, softcap)
    extras = Extras(contiguous(ranges), token_spans(sequences, k.shape[2]), sinks)
    if q.numel() == 0 or k.numel() == 0:
        results, delta = tuple(x.zero_() for x in results), torch.zeros_like(lse)
    elif k.shape[2] <= FEW_KEYS:
        with torch.autocast(q.device.type, enabled=False):  # a caller's autocast would undo the fp32
            *exact, delta = _few_key_gradients(do, q, k, v, scoring, extras)
        results = tuple(map(torch.Tensor.copy_, results, exact))
    else:
        if ranges is not None or scoring.reach(q.shape[2], k.shape[2]) < k.shape[2]:
            results[1].zero_(), results[2].zero_()  # the kernels may skip keys that no query sees
        aligned = map(with_aligned_rows, (do, q, k, v, o))
        delta = _kernel(kernel or variant(q))(*aligned, lse.contiguous(), results, scoring, extras)
        if window == 1 and sinks is None:  # the softmax is constant, and the kernels leave only rounding
            results[0].zero_(), results[1].zero_()
    if sinks is None:
        return results
    # A sink is a key whose value is zero.
    weights = (sinks.float()[:, None] * LOG2_E - lse).exp2_()
    return *results, weights.mul_(delta).sum((0, 2)).neg_().to(sinks.dtype)


@cache
def _kernel(name: str) -> Callable[..., Any]:
    return import_module(f".backward_{name}", __package__).backward


def _few_key_gradients(
    do: torch.Tensor, q: torch.Tensor, k: torch.Tensor, v: torch.Tensor, scoring: Scoring, extras: Extras
) -> tuple[torch.Tensor, ...]:
    """dq, dk, dv and rowsum(dO × O). In fp32, and written out: autograd does not run inside an operator."""
    queries, keys = (torch.arange(x.shape[2], device=q.device) for x in (q, k))
    given = scoring.arguments(len(queries), len(keys))
    span: list[Any] = [0, len(keys), given["lead"]]
    if extras.ranges is not None:
        span[: extras.columns] = extras.ranges.reshape(len(q), -1, 1, 1, 1, 1).unbind(1)
    start, end, lead = span
    valid = ((keys >= start) & (keys < end)).view(-1, 1, 1, 1, len(keys))
    behind = queries[:, None] + lead - keys
    seen = valid & (behind >= 0) & (behind < given["window"])
    if extras.spans is not None:
        seen = seen & (extras.spans[:, :1] == extras.spans[:, 0])

    do, q = (x.float().unflatten(1, (k.shape[1], -1)) for x in (do, q))
    k, v = (x.float()[:, :, None].masked_fill(~valid.mT, 0) for x in (k, v))
    logits = q @ k.mT * scoring.scale
    slope: Any = scoring.scale
    if scoring.softcap:
        tanh = (logits / scoring.softcap).tanh()
        logits, slope = tanh * scoring.softcap, slope * (1 - tanh * tanh)
    logits = logits.masked_fill(~seen, -torch.inf)
    if extras.sinks is not None:
        sinks = extras.sinks.float().reshape(k.shape[1], -1, 1, 1).expand_as(logits[..., :1])
        logits = torch.cat([logits, sinks], -1)
    p = logits.softmax(-1)[..., : len(keys)].masked_fill(~seen, 0)
    dp = do @ v.mT
    delta = (p * dp).sum(-1, keepdim=True)
    ds = p * (dp - delta) * slope
    return (ds @ k).flatten(1, 2), (ds.mT @ q).sum(2), (p.mT @ do).sum(2), delta.flatten(1, 2)[..., 0]
