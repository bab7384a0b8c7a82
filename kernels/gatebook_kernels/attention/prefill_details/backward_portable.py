"""The backward pass in plain Triton: one kernel for dQ, then one for dK and dV.

Each recomputes the probabilities, so there are seven products where five would do. In return every
gradient element has one writer: no atomics, the same bits on every run, and one float a query of scratch.
"""

from dataclasses import dataclass

import torch
import triton
import triton.language as tl

from ..device import chip, selected
from ..inputs import Extras, Scoring
from ..rows import load_rows, padded, store_rows, strided
from ..tiles import capped, keys_seen, queries_seeing, request_band, whole_band


@dataclass(frozen=True)
class BackwardTiling:
    """A program holds `held` rows of its gradient and walks the other axis `step` rows at a time."""

    held: int
    step: int
    warps: int
    stages: int


# (dQ kernel, dK and dV kernel) by padded head size.
_LARGE_SHARED_MEMORY = {
    64: (BackwardTiling(128, 64, 8, 3), BackwardTiling(64, 64, 4, 3)),
    128: (BackwardTiling(128, 64, 8, 3), BackwardTiling(128, 32, 8, 3)),
    256: (BackwardTiling(64, 32, 4, 2), BackwardTiling(64, 32, 8, 2)),
}
_TILINGS = {"sm_90": _LARGE_SHARED_MEMORY, "sm_100": _LARGE_SHARED_MEMORY}
# Under the 64 KB of an AMD workgroup.
_FITS_ANYWHERE, _FITS_WIDE = (BackwardTiling(64, 32, 4, 1),) * 2, (BackwardTiling(32, 16, 4, 1),) * 2
_SIZES = ["heads", "kv_heads", "q_len", "kv_len", "lead", "window"]


def backward(
    do: torch.Tensor,
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    o: torch.Tensor,
    lse: torch.Tensor,
    gradients: tuple[torch.Tensor, ...],
    scoring: Scoring,
    extras: Extras,
) -> torch.Tensor:
    """Write dq, dk and dv into `gradients`, except for keys outside the ranges. Returns rowsum(dO × O)."""
    batch, heads, q_len, size = q.shape
    kv_heads, kv_len = k.shape[1:3]
    dq, dk, dv = gradients
    delta = torch.empty_like(lse)
    small = _FITS_ANYWHERE if size <= 128 else _FITS_WIDE
    tilings = _TILINGS.get(chip(q.device).architecture, {}).get(padded(size), small)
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
                Ranges=extras.ranges,
                Spans=extras.spans,
                heads=heads,
                kv_heads=kv_heads,
                q_len=q_len,
                kv_len=kv_len,
                slope=scoring.scale,
                **scoring.arguments(q_len, kv_len),
                COLUMNS=extras.columns,
                SIZE=size,
                V_SIZE=v.shape[3],
                HELD=tiling.held,
                STEP=tiling.step,
                num_warps=tiling.warps,
                num_stages=tiling.stages,
                enable_fp_fusion=True,
            )
    return delta


@triton.jit
def _weigh(
    scores: tl.tensor,
    seen: tl.tensor,
    lse: tl.tensor,
    scale: tl.tensor,
    squeeze: tl.tensor,
    CAPPED: tl.constexpr,
) -> tl.tuple:
    """The probabilities, and the same times the cap's derivative."""
    scores = capped(scores, squeeze, CAPPED)
    # Keys past the end load as zeros, but their score of 0 overflows against a very negative log-sum-exp.
    p = tl.exp2(tl.where(seen, scores * scale - lse, float("-inf")))
    return p, p * (1 - scores * scores) if CAPPED else p


@triton.jit(do_not_specialize=_SIZES)
def _dq_kernel(
    Q: tl.tuple,
    K: tl.tuple,
    V: tl.tuple,
    DO: tl.tuple,
    OUT: tl.tuple,
    DQ: tl.tuple,
    lse_ptr: tl.tensor,
    delta_ptr: tl.tensor,
    Ranges: tl.tensor | None,
    Spans: tl.tensor | None,
    heads: tl.tensor,
    kv_heads: tl.tensor,
    q_len: tl.tensor,
    kv_len: tl.tensor,
    slope: tl.tensor,
    lead: tl.tensor,
    window: tl.tensor,
    scale: tl.tensor,
    squeeze: tl.tensor,
    CAPPED: tl.constexpr,
    COLUMNS: tl.constexpr,
    SIZE: tl.constexpr,
    V_SIZE: tl.constexpr,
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
    do = load_rows(DO, batch, head, queries, q_len, V_SIZE)
    delta = tl.sum(do.to(tl.float32) * load_rows(OUT, batch, head, queries, q_len, V_SIZE).to(tl.float32), 1)
    per_query = batch_head.to(tl.int64) * q_len + queries
    tl.store(delta_ptr + per_query, delta, mask=queries < q_len)
    lse = tl.load(lse_ptr + per_query, mask=queries < q_len, other=float("inf"))

    band = request_band(Ranges, batch, whole_band(kv_len, lead, window), COLUMNS)
    firsts, ends = keys_seen(queries[:, None], band, Spans)
    dq = tl.zeros([HELD, padded(SIZE)], tl.float32)
    for start in range(keys_seen(first, band, Spans)[0], keys_seen(first + HELD - 1, band, Spans)[1], STEP):
        keys = start + tl.arange(0, STEP)
        k = load_rows(K, batch, kv_head, keys, band.end, SIZE)
        v = load_rows(V, batch, kv_head, keys, band.end, V_SIZE)
        seen = (keys[None, :] >= firsts) & (keys[None, :] < ends)
        _, sloped = _weigh(tl.dot(q, tl.trans(k)), seen, lse[:, None], scale, squeeze, CAPPED)
        ds = sloped * (tl.dot(do, tl.trans(v)) - delta[:, None])
        dq = tl.dot(ds.to(k.dtype), k, dq)
    store_rows(DQ, batch, head, queries, q_len, dq * slope, SIZE)


@triton.jit(do_not_specialize=_SIZES)
def _dk_dv_kernel(
    Q: tl.tuple,
    K: tl.tuple,
    V: tl.tuple,
    DO: tl.tuple,
    DK: tl.tuple,
    DV: tl.tuple,
    lse_ptr: tl.tensor,
    delta_ptr: tl.tensor,
    Ranges: tl.tensor | None,
    Spans: tl.tensor | None,
    heads: tl.tensor,
    kv_heads: tl.tensor,
    q_len: tl.tensor,
    kv_len: tl.tensor,
    slope: tl.tensor,
    lead: tl.tensor,
    window: tl.tensor,
    scale: tl.tensor,
    squeeze: tl.tensor,
    CAPPED: tl.constexpr,
    COLUMNS: tl.constexpr,
    SIZE: tl.constexpr,
    V_SIZE: tl.constexpr,
    HELD: tl.constexpr,
    STEP: tl.constexpr,
) -> None:
    """dK and dV for HELD keys, over every query head that shares them. Scores are [keys, queries]."""
    tiles = tl.cdiv(kv_len, HELD)
    batch_head = tl.program_id(0) // tiles
    batch, kv_head = batch_head // kv_heads, batch_head % kv_heads
    band = request_band(Ranges, batch, whole_band(kv_len, lead, window), COLUMNS)
    first = band.start + tl.program_id(0) % tiles * HELD
    keys = first + tl.arange(0, HELD)
    k = load_rows(K, batch, kv_head, keys, band.end, SIZE)
    v = load_rows(V, batch, kv_head, keys, band.end, V_SIZE)

    firsts, ends = queries_seeing(keys[:, None], band, Spans)
    ends = tl.where(keys[:, None] < band.end, ends, 0)
    begin = queries_seeing(first, band, Spans)[0]
    stop = tl.minimum(queries_seeing(first + HELD - 1, band, Spans)[1], q_len)
    sharing = heads // kv_heads
    dk = tl.zeros([HELD, padded(SIZE)], tl.float32)
    dv = tl.zeros([HELD, padded(V_SIZE)], tl.float32)
    for member in range(sharing):
        head = kv_head * sharing + member
        for start in range(begin, stop, STEP):
            queries = start + tl.arange(0, STEP)
            q = load_rows(Q, batch, head, queries, q_len, SIZE)
            do = load_rows(DO, batch, head, queries, q_len, V_SIZE)
            per_query = (batch * heads + head).to(tl.int64) * q_len + queries
            lse = tl.load(lse_ptr + per_query, mask=queries < q_len, other=float("inf"))
            delta = tl.load(delta_ptr + per_query, mask=queries < q_len, other=0.0)
            seen = (queries[None, :] >= firsts) & (queries[None, :] < ends)
            p, sloped = _weigh(tl.dot(k, tl.trans(q)), seen, lse[None, :], scale, squeeze, CAPPED)
            dv = tl.dot(p.to(do.dtype), do, dv)
            ds = sloped * (tl.dot(v, tl.trans(do)) - delta[None, :])
            dk = tl.dot(ds.to(q.dtype), q, dk)
    store_rows(DK, batch, kv_head, keys, band.end, dk * slope, SIZE)
    store_rows(DV, batch, kv_head, keys, band.end, dv, V_SIZE)
