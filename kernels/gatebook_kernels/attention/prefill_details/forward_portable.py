"""The forward pass in plain Triton: any GPU that Triton supports, and its interpreter."""

from dataclasses import dataclass

import torch
import triton
import triton.language as tl

from ..device import chip
from ..inputs import Extras, Scoring
from ..launches import KernelLaunch
from ..rows import inside, load_rows, padded, row_pointers, store_rows, with_strides
from ..tiles import LOWEST, capped, keys_seen, locate_tile, request_band, whole_band, with_sinks


@dataclass(frozen=True)
class ForwardTiling:
    rows: int
    keys: int
    warps: int
    stages: int


# By architecture and padded head size. Chosen ahead of time, so a first call compiles one kernel.
TILINGS = {
    ("sm_90", 64): ForwardTiling(128, 64, 8, 3),
    ("sm_90", 128): ForwardTiling(128, 128, 8, 3),
    ("sm_90", 256): ForwardTiling(128, 64, 8, 2),
    ("sm_80", 64): ForwardTiling(128, 64, 4, 3),
    ("sm_80", 128): ForwardTiling(128, 64, 8, 3),
    ("sm_100", 64): ForwardTiling(128, 64, 8, 3),
    ("sm_100", 128): ForwardTiling(128, 64, 8, 3),
    ("gfx1100", 64): ForwardTiling(64, 32, 4, 1),
    ("gfx1100", 128): ForwardTiling(128, 16, 8, 1),
    ("cpu", 64): ForwardTiling(128, 128, 4, 1),
    ("cpu", 128): ForwardTiling(128, 128, 4, 1),
    ("cpu", 256): ForwardTiling(128, 64, 4, 1),
}
SMALL, SMALL_AND_WIDE = ForwardTiling(64, 32, 4, 2), ForwardTiling(64, 16, 8, 1)  # fit 64 KB of shared memory


@triton.jit
def _sweep(
    state: tl.tuple,
    work: tl.tuple,
    start: tl.tensor,
    stop: tl.tensor,
    MASKED: tl.constexpr,
    CAPPED: tl.constexpr,
    SIZE: tl.constexpr,
    V_SIZE: tl.constexpr,
) -> tl.tuple:
    """Fold keys [start, stop) into the running softmax. Row r sees those in [firsts[r], ends[r])."""
    q, k_block, v_block, k_stride, v_stride, firsts, ends, kv_end, scale, squeeze = work
    KEYS: tl.constexpr = k_block.shape[0]
    acc, top, total = state
    for first in tl.range(start, stop, KEYS):
        keys = first + tl.arange(0, KEYS)
        live = keys < kv_end if MASKED else tl.full([KEYS], True, tl.int1)
        k = tl.load(k_block + tl.cast(first, tl.int64) * k_stride, mask=inside(live, SIZE), other=0.0)
        v = tl.load(v_block + tl.cast(first, tl.int64) * v_stride, mask=inside(live, V_SIZE), other=0.0)
        scores = capped(tl.dot(q, k.T), squeeze, CAPPED)
        if MASKED:
            seen = (keys[None, :] >= firsts[:, None]) & (keys[None, :] < ends[:, None])
            scores = tl.where(seen, scores, float("-inf"))
        new_top = tl.maximum(top, tl.max(scores, 1) * scale)
        weights = tl.exp2(scores * scale - new_top[:, None])
        fade = tl.exp2(top - new_top)
        top = new_top
        total = total * fade + tl.sum(weights, 1)
        acc = tl.dot(weights.to(v.dtype), v, acc * fade[:, None])
    return acc, top, total


@triton.jit(
    do_not_specialize=["all_heads", "heads", "sharing", "q_len", "kv_len", "group", "lead", "window"],
    do_not_specialize_on_alignment=["Ranges", "Sinks"],
)
def _prefill_forward(
    Q: tl.tensor,
    K: tl.tensor,
    V: tl.tensor,
    Out: tl.tensor,
    Lse: tl.tensor | None,
    Ranges: tl.tensor | None,
    Spans: tl.tensor | None,
    Sinks: tl.tensor | None,
    strides: tl.tuple,
    all_heads: tl.int32,
    heads: tl.int32,
    sharing: tl.int32,
    q_len: tl.int32,
    kv_len: tl.int32,
    group: tl.int32,
    lead: tl.int32,
    window: tl.int32,
    scale: tl.float32,
    squeeze: tl.float32,
    CAPPED: tl.constexpr,
    BANDED: tl.constexpr,
    COLUMNS: tl.constexpr,
    SIZE: tl.constexpr,
    V_SIZE: tl.constexpr,
    ROWS: tl.constexpr,
    KEYS: tl.constexpr,
) -> None:
    """With BANDED, rows differ in their first key as well as in their last."""
    flat_head, tile = locate_tile(tl.program_id(0), all_heads, tl.cdiv(q_len, ROWS), group)
    batch, head = flat_head // heads, flat_head % heads
    rows = tile * ROWS + tl.arange(0, ROWS)
    q = load_rows(with_strides(Q, strides[0]), batch, head, rows, q_len, SIZE)
    k = row_pointers(with_strides(K, strides[1]), batch, head // sharing, tl.arange(0, KEYS), SIZE)
    v = row_pointers(with_strides(V, strides[2]), batch, head // sharing, tl.arange(0, KEYS), V_SIZE)
    band = request_band(Ranges, batch, whole_band(kv_len, lead, window), COLUMNS)
    firsts, ends = keys_seen(rows, band, Spans)
    work = q, k, v, strides[1][2], strides[2][2], firsts, ends, band.end, scale, squeeze

    # The tile sees keys from `start` to `stop`. Every row sees those from `clear` to `cut`, with no mask.
    start, all_see_to = keys_seen(tile * ROWS, band, Spans)
    all_see_from, stop = keys_seen(tile * ROWS + ROWS - 1, band, Spans)
    clear = start + tl.cdiv(all_see_from - start, KEYS) * KEYS
    cut = clear + tl.maximum(all_see_to - clear, 0) // KEYS * KEYS

    state = (
        tl.zeros([ROWS, padded(V_SIZE)], tl.float32),
        tl.full([ROWS], LOWEST, tl.float32),
        tl.zeros([ROWS], tl.float32),
    )
    if BANDED:
        state = _sweep(state, work, start, tl.minimum(clear, stop), True, CAPPED, SIZE, V_SIZE)
    state = _sweep(state, work, clear, cut, False, CAPPED, SIZE, V_SIZE)
    acc, top, total = _sweep(state, work, cut, stop, True, CAPPED, SIZE, V_SIZE)

    blind = total == 0
    total = with_sinks(tl.where(blind, 1.0, total), tl.where(blind, 0.0, top), Sinks, head)
    store_rows(with_strides(Out, strides[3]), batch, head, rows, q_len, acc * (1 / total)[:, None], V_SIZE)
    if Lse is not None:
        lse = tl.where(blind, float("inf"), top + tl.log2(total))
        tl.store(Lse + flat_head.to(tl.int64) * q_len + rows, lse, mask=rows < q_len)


def prepare(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    out: torch.Tensor,
    scoring: Scoring,
    extras: Extras,
    *,
    keep_lse: bool,
    group: int,
) -> KernelLaunch:
    """A function of (q, k, v, out, lse, *extras) that launches the kernel on tensors laid out like these."""
    batch, heads, q_len, size = q.shape
    small = SMALL if size <= 128 else SMALL_AND_WIDE
    tiling = TILINGS.get((chip(q.device).architecture, padded(size)), small)
    return KernelLaunch(
        _prefill_forward,
        (batch * heads * triton.cdiv(q_len, tiling.rows),),
        q.device,
        strides=tuple(x.stride()[:3] for x in (q, k, v, out)),
        all_heads=batch * heads,
        heads=heads,
        sharing=heads // k.shape[1],
        q_len=q_len,
        kv_len=k.shape[2],
        group=group,
        **scoring.arguments(q_len, k.shape[2]),
        BANDED=scoring.window is not None or extras.spans is not None,
        COLUMNS=extras.columns,
        SIZE=size,
        V_SIZE=v.shape[3],
        ROWS=tiling.rows,
        KEYS=tiling.keys,
        num_warps=tiling.warps,
        num_stages=tiling.stages,
        enable_fp_fusion=True,
    )
