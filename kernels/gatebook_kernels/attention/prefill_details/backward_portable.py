"""The backward pass in plain Triton: one kernel for dQ, then one for dK and dV.

Each recomputes the probabilities, so there are seven products where five would do. In return every
gradient element has one writer: no atomics, the same bits on every run, and one float a query of scratch.
"""

from dataclasses import dataclass

import torch
import triton
import triton.language as tl

from ..device import chip, selected
from ..inputs import LOG2_E
from ..tiles import key_span


@dataclass(frozen=True)
class Tiling:
    """A program holds `held` rows of its gradient and walks the other axis `step` rows at a time."""

    held: int
    step: int
    warps: int
    stages: int


# (dQ kernel, dK and dV kernel) by head size.
_LARGE_SHARED_MEMORY = {
    64: (Tiling(128, 64, 8, 3), Tiling(64, 64, 4, 3)),
    128: (Tiling(128, 64, 8, 3), Tiling(128, 32, 8, 3)),
}
_TILINGS = {"sm_90": _LARGE_SHARED_MEMORY, "sm_100": _LARGE_SHARED_MEMORY}
_FITS_ANYWHERE = (Tiling(64, 32, 4, 1), Tiling(64, 32, 4, 1))  # under the 64 KB of an AMD workgroup


def backward(
    do: torch.Tensor,
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    o: torch.Tensor,
    lse: torch.Tensor,
    ranges: torch.Tensor | None,
    gradients: tuple[torch.Tensor, ...],
    *,
    causal: bool,
    scale: float,
) -> None:
    """Write dq, dk and dv into `gradients`, except for keys outside `ranges`."""
    batch, heads, q_len, size = q.shape
    kv_heads, kv_len = k.shape[1:3]
    dq, dk, dv = gradients
    delta = torch.empty_like(lse)
    tilings = _TILINGS.get(chip(q.device).architecture, {}).get(size, _FITS_ANYWHERE)
    launches = (
        (_dq_kernel, (q, k, v, do, o, dq), heads, q_len),
        (_dk_dv_kernel, (q, k, v, do, dk, dv), kv_heads, kv_len),
    )
    for (kernel, tensors, held_heads, held_len), tiling in zip(launches, tilings, strict=True):
        with selected(q.device):
            kernel[(batch * held_heads * triton.cdiv(held_len, tiling.held),)](
                *map(strided, tensors),
                lse_ptr=lse,
                delta_ptr=delta,
                Ranges=ranges,
                heads=heads,
                kv_heads=kv_heads,
                q_len=q_len,
                kv_len=kv_len,
                scale=scale,
                scale_log2=scale * LOG2_E,
                CAUSAL=causal,
                COLUMNS=0 if ranges is None else ranges.shape[1],
                SIZE=size,
                HELD=tiling.held,
                STEP=tiling.step,
                num_warps=tiling.warps,
                num_stages=tiling.stages,
                enable_fp_fusion=True,
            )


def strided(x: torch.Tensor) -> tuple[torch.Tensor, int, int, int]:
    """A tensor with contiguous rows, as one kernel argument."""
    return x, x.stride(0), x.stride(1), x.stride(2)


@triton.jit
def _from_row(x: tl.tuple, row: tl.tensor) -> tl.tuple:
    return x[0] + row.to(tl.int64) * x[3], x[1], x[2], x[3]


@triton.jit
def _row_pointers(
    x: tl.tuple, batch: tl.tensor, head: tl.tensor, rows: tl.tensor, SIZE: tl.constexpr
) -> tl.tensor:
    """Pointers to `rows` of one head of the `strided` tensor x."""
    # In 64 bits: in [B, S, H, D] even the row offset alone can pass 2³¹.
    start = x[0] + batch.to(tl.int64) * x[1] + head.to(tl.int64) * x[2]
    return start + rows.to(tl.int64)[:, None] * x[3] + tl.arange(0, SIZE)[None, :]


@triton.jit
def load_rows(
    x: tl.tuple, batch: tl.tensor, head: tl.tensor, rows: tl.tensor, length: tl.tensor, SIZE: tl.constexpr
) -> tl.tensor:
    return tl.load(_row_pointers(x, batch, head, rows, SIZE), mask=rows[:, None] < length, other=0.0)


@triton.jit
def store_rows(
    x: tl.tuple, batch: tl.tensor, head: tl.tensor, rows: tl.tensor, length: tl.tensor, values: tl.tensor
) -> None:
    pointers = _row_pointers(x, batch, head, rows, values.shape[1])
    tl.store(pointers, values.to(pointers.dtype.element_ty), mask=rows[:, None] < length)


@triton.jit
def _visible(
    queries: tl.tensor, keys: tl.tensor, lead: tl.tensor, kv_len: tl.tensor, CAUSAL: tl.constexpr
) -> tl.tensor:
    # Keys past the end load as zeros, but their score of 0 overflows against a very negative log-sum-exp.
    visible = keys < kv_len
    if CAUSAL:
        visible = visible & (keys <= queries + lead)
    return visible


@triton.jit(do_not_specialize=["heads", "kv_heads", "q_len", "kv_len"])
def _dq_kernel(
    Q: tl.tuple,
    K: tl.tuple,
    V: tl.tuple,
    DO: tl.tuple,
    OUT: tl.tuple,
    DQ: tl.tuple,
    lse_ptr: tl.tensor,
    delta_ptr: tl.tensor,
    Ranges: tl.tensor,
    heads: tl.tensor,
    kv_heads: tl.tensor,
    q_len: tl.tensor,
    kv_len: tl.tensor,
    scale: tl.tensor,
    scale_log2: tl.tensor,
    CAUSAL: tl.constexpr,
    COLUMNS: tl.constexpr,
    SIZE: tl.constexpr,
    HELD: tl.constexpr,
    STEP: tl.constexpr,
) -> None:
    """dQ for HELD queries of one head. Also writes their delta = rowsum(dO × O) for the next kernel."""
    tiles = tl.cdiv(q_len, HELD)
    batch_head = tl.program_id(0) // tiles
    batch, head = batch_head // heads, batch_head % heads
    kv_head = head // (heads // kv_heads)
    first = (tiles - 1 - tl.program_id(0) % tiles) * HELD  # the longest causal rows start first
    queries = first + tl.arange(0, HELD)

    q = load_rows(Q, batch, head, queries, q_len, SIZE)
    do = load_rows(DO, batch, head, queries, q_len, SIZE)
    delta = tl.sum(do.to(tl.float32) * load_rows(OUT, batch, head, queries, q_len, SIZE).to(tl.float32), 1)
    per_query = batch_head.to(tl.int64) * q_len + queries
    tl.store(delta_ptr + per_query, delta, mask=queries < q_len)
    lse = tl.load(lse_ptr + per_query, mask=queries < q_len, other=float("inf"))

    skipped, kv_len, lead = key_span(Ranges, batch, kv_len, kv_len - q_len, COLUMNS)
    K, V = _from_row(K, skipped), _from_row(V, skipped)
    end = tl.minimum(kv_len, first + HELD + lead) if CAUSAL else kv_len
    dq = tl.zeros([HELD, SIZE], tl.float32)
    for start in range(0, end, STEP):
        keys = start + tl.arange(0, STEP)
        k = load_rows(K, batch, kv_head, keys, kv_len, SIZE)
        v = load_rows(V, batch, kv_head, keys, kv_len, SIZE)
        exponent = tl.dot(q, tl.trans(k)) * scale_log2 - lse[:, None]
        visible = _visible(queries[:, None], keys[None, :], lead, kv_len, CAUSAL)
        p = tl.exp2(tl.where(visible, exponent, float("-inf")))
        ds = p * (tl.dot(do, tl.trans(v)) - delta[:, None])
        dq = tl.dot(ds.to(k.dtype), k, dq)
    store_rows(DQ, batch, head, queries, q_len, dq * scale)


@triton.jit(do_not_specialize=["heads", "kv_heads", "q_len", "kv_len"])
def _dk_dv_kernel(
    Q: tl.tuple,
    K: tl.tuple,
    V: tl.tuple,
    DO: tl.tuple,
    DK: tl.tuple,
    DV: tl.tuple,
    lse_ptr: tl.tensor,
    delta_ptr: tl.tensor,
    Ranges: tl.tensor,
    heads: tl.tensor,
    kv_heads: tl.tensor,
    q_len: tl.tensor,
    kv_len: tl.tensor,
    scale: tl.tensor,
    scale_log2: tl.tensor,
    CAUSAL: tl.constexpr,
    COLUMNS: tl.constexpr,
    SIZE: tl.constexpr,
    HELD: tl.constexpr,
    STEP: tl.constexpr,
) -> None:
    """dK and dV for HELD keys, over every query head that shares them. Scores are [keys, queries]."""
    tiles = tl.cdiv(kv_len, HELD)
    batch_head = tl.program_id(0) // tiles
    batch, kv_head = batch_head // kv_heads, batch_head % kv_heads
    first = tl.program_id(0) % tiles * HELD
    keys = first + tl.arange(0, HELD)
    skipped, kv_len, lead = key_span(Ranges, batch, kv_len, kv_len - q_len, COLUMNS)
    K, V, DK, DV = (
        _from_row(K, skipped),
        _from_row(V, skipped),
        _from_row(DK, skipped),
        _from_row(DV, skipped),
    )
    k = load_rows(K, batch, kv_head, keys, kv_len, SIZE)
    v = load_rows(V, batch, kv_head, keys, kv_len, SIZE)

    begin = tl.maximum(first - lead, 0) if CAUSAL else 0
    sharing = heads // kv_heads
    dk = tl.zeros([HELD, SIZE], tl.float32)
    dv = tl.zeros([HELD, SIZE], tl.float32)
    for member in range(sharing):
        head = kv_head * sharing + member
        for start in range(begin, q_len, STEP):
            queries = start + tl.arange(0, STEP)
            q = load_rows(Q, batch, head, queries, q_len, SIZE)
            do = load_rows(DO, batch, head, queries, q_len, SIZE)
            per_query = (batch * heads + head).to(tl.int64) * q_len + queries
            lse = tl.load(lse_ptr + per_query, mask=queries < q_len, other=float("inf"))
            delta = tl.load(delta_ptr + per_query, mask=queries < q_len, other=0.0)
            exponent = tl.dot(k, tl.trans(q)) * scale_log2 - lse[None, :]
            visible = _visible(queries[None, :], keys[:, None], lead, kv_len, CAUSAL)
            p = tl.exp2(tl.where(visible, exponent, float("-inf")))
            dv = tl.dot(p.to(do.dtype), do, dv)
            ds = p * (tl.dot(v, tl.trans(do)) - delta[None, :])
            dk = tl.dot(ds.to(q.dtype), q, dk)
    store_rows(DK, batch, kv_head, keys, kv_len, dk * scale)
    store_rows(DV, batch, kv_head, keys, kv_len, dv)
