"""Attention in plain PyTorch, which gates and tests hold the kernels against."""

from collections.abc import Iterator

import torch

_CHUNK_SCORES = 2**25  # 256 MB in float64, whatever the lengths


def attention(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    *,
    causal: bool = False,
    scale: float | None = None,
    lengths: torch.Tensor | None = None,
    key_range: torch.Tensor | None = None,
    rows: torch.Tensor | None = None,
    dtype: torch.dtype | None = None,
) -> torch.Tensor:
    """Eager attention with every step rounded to `dtype` (default: the inputs' own).

    Request b has `lengths[b]` valid keys (default: all). The causal mask is aligned bottom-right: query i
    sees keys j <= i + valid keys - query length. A query that sees no key gives zeros. `key_range` hides keys
    as `prefill` does. `rows` picks the queries to compute; to pick heads, slice the inputs.
    """
    q, k, v = (x.to(dtype or x.dtype) for x in (q, k, v))
    rows = torch.arange(q.shape[2], device=q.device) if rows is None else rows.to(q.device)
    parts = [_attend(q, k, v, chunk, causal, scale, lengths, key_range) for chunk in _chunks(rows, q, k)]
    return torch.cat(parts, dim=2)


def gradients(
    do: torch.Tensor,
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    *,
    causal: bool = False,
    scale: float | None = None,
    key_range: torch.Tensor | None = None,
    dtype: torch.dtype | None = None,
) -> tuple[torch.Tensor, ...]:
    """dq, dk and dv of `attention` for the output gradient `do`, a chunk of queries at a time."""
    leaves = [x.detach().to(dtype or x.dtype).requires_grad_() for x in (q, k, v)]
    q, k, v = leaves
    # Chunks are summed in at least fp32, as one large product would be, so chunking adds no error.
    totals = [torch.zeros_like(x, dtype=torch.promote_types(x.dtype, torch.float32)) for x in leaves]
    for chunk in _chunks(torch.arange(q.shape[2], device=q.device), q, k):
        with torch.enable_grad():
            out = _attend(q, k, v, chunk, causal, scale, None, key_range)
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
    causal: bool,
    scale: float | None,
    lengths: torch.Tensor | None,
    key_range: torch.Tensor | None,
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
    blind = ~seen.any(-1, keepdim=True)

    # The query heads of a group are folded into the length axis, so K and V are never repeated.
    folded = (batch, kv_heads, heads // kv_heads * len(rows))
    scores = q[:, :, rows].reshape(*folded, size) @ k.mT * (size**-0.5 if scale is None else scale)
    scores = scores.view(batch, heads, len(rows), kv_len).masked_fill(~seen & ~blind, float("-inf"))
    weights = scores.softmax(-1).masked_fill(blind, 0)
    return (weights.view(*folded, kv_len) @ v).view(batch, heads, len(rows), size)
