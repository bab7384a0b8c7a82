"""Attention in plain PyTorch, which gates and tests hold the kernels against."""

from collections.abc import Iterator
from typing import Any

import torch

_CHUNK_SCORES = 2**25  # 256 MB in float64, whatever the lengths


def attention(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    *,
    rows: torch.Tensor | None = None,
    dtype: torch.dtype | None = None,
    **options: Any,
) -> torch.Tensor:
    """Eager attention with every step rounded to `dtype` (default: the inputs' own).

    The options are those of `prefill`, and `decode`'s `lengths`, with which the causal mask ends at a
    request's last valid key. `rows` picks the queries to compute; to pick heads, slice the inputs.
    """
    q, k, v = (x.to(dtype or x.dtype) for x in (q, k, v))
    rows = torch.arange(q.shape[2], device=q.device) if rows is None else rows.to(q.device)
    return torch.cat([_attend(q, k, v, chunk, **options) for chunk in _chunks(rows, q, k)], dim=2)


def gradients(
    do: torch.Tensor,
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    *,
    sinks: torch.Tensor | None = None,
    dtype: torch.dtype | None = None,
    **options: Any,
) -> tuple[torch.Tensor, ...]:
    """dq, dk, dv and any sinks' gradient, of `attention` for `do`, a chunk of queries at a time."""
    leaves = [x.detach().to(dtype or q.dtype).requires_grad_() for x in (q, k, v, sinks) if x is not None]
    q, k, v, sinks = *leaves[:3], None if sinks is None else leaves[3]
    # Chunks are summed in at least fp32, as one large product would be, so chunking adds no error.
    totals = [torch.zeros_like(x, dtype=torch.promote_types(x.dtype, torch.float32)) for x in leaves]
    for chunk in _chunks(torch.arange(q.shape[2], device=q.device), q, k):
        with torch.enable_grad():
            out = _attend(q, k, v, chunk, sinks=sinks, **options)
        parts = torch.autograd.grad(out, leaves, do[:, :, chunk].to(out.dtype))
        for total, part in zip(totals, parts, strict=True):
            total += part
    return tuple(total.to(q.dtype) for total in totals)


def _chunks(rows: torch.Tensor, q: torch.Tensor, k: torch.Tensor) -> Iterator[torch.Tensor]:
    scores_per_row = max(1, q.shape[0] * q.shape[1] * k.shape[2])
    yield from rows.split(max(1, _CHUNK_SCORES // scores_per_row))


def _attend(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    rows: torch.Tensor,
    *,
    causal: bool = False,
    scale: float | None = None,
    lengths: torch.Tensor | None = None,
    key_range: torch.Tensor | None = None,
    window: int | None = None,
    sequences: Any = None,
    softcap: float | None = None,
    sinks: torch.Tensor | None = None,
) -> torch.Tensor:
    batch, heads, q_len, size = q.shape
    kv_heads, kv_len = k.shape[1:3]
    keys = torch.arange(kv_len, device=q.device)
    length = keys.new_full((batch,), kv_len) if lengths is None else lengths.to(q.device)
    length = length.view(batch, 1, 1, 1)
    seen = keys < length
    if key_range is not None:
        start, end = key_range.to(q.device).view(batch, 2, 1, 1, 1).unbind(1)
        seen = seen & (keys >= start) & (keys < end)
    if lengths is not None or key_range is not None:  # a hidden key may be NaN, and 0 × NaN is NaN
        k, v = (x.masked_fill(~seen.mT, 0) for x in (k, v))
    if causal:
        seen = seen & (keys <= rows[:, None] + length - q_len)
    if window is not None:
        seen = seen & (keys > rows[:, None] + length - q_len - window)
    if sequences is not None:
        owner = torch.bucketize(keys, torch.as_tensor(sequences, device=q.device), right=True)
        seen = seen & (owner == owner[rows, None])
    blind = ~seen.any(-1, keepdim=True)

    # The query heads of a group are folded into the length axis, so K and V are never repeated.
    folded = (batch, kv_heads, heads // kv_heads * len(rows))
    scores = q[:, :, rows].reshape(*folded, size) @ k.mT * (size**-0.5 if scale is None else scale)
    if softcap is not None:
        scores = (scores / softcap).tanh() * softcap
    scores = scores.view(batch, heads, len(rows), kv_len).masked_fill(~seen & ~blind, float("-inf"))
    if sinks is not None:
        scores = torch.cat([scores, sinks.to(q.dtype)[:, None, None].expand(*scores.shape[:3], 1)], -1)
    weights = scores.softmax(-1)[..., :kv_len].masked_fill(blind, 0)
    return (weights.reshape(*folded, kv_len) @ v).view(batch, heads, len(rows), v.shape[3])
