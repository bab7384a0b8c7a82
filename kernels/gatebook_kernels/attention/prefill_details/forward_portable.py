"""The forward pass in plain Triton: any GPU that Triton supports, and its interpreter."""

from dataclasses import dataclass

import torch
import triton
import triton.language as tl

from ..device import chip
from ..inputs import LOG2_E
from ..launches import Launch
from ..tiles import LOWEST, key_span, locate_tile


@dataclass(frozen=True)
class Tiling:
    rows: int
    keys: int
    warps: int
    stages: int


# By architecture and head size. Chosen ahead of time, so a first call compiles one kernel.
TILINGS = {
    ("sm_90", 64): Tiling(128, 64, 8, 3),
    ("sm_90", 128): Tiling(128, 128, 8, 3),
    ("sm_80", 64): Tiling(128, 64, 4, 3),
    ("sm_80", 128): Tiling(128, 64, 8, 3),
    ("sm_100", 64): Tiling(128, 64, 8, 3),
    ("sm_100", 128): Tiling(128, 64, 8, 3),
    ("gfx1100", 64): Tiling(64, 32, 4, 1),
    ("gfx1100", 128): Tiling(128, 16, 8, 1),
    ("cpu", 64): Tiling(128, 128, 4, 1),
    ("cpu", 128): Tiling(128, 128, 4, 1),
}
SMALL = Tiling(64, 32, 4, 2)  # fits 64 KB of shared memory


@triton.jit
def _sweep(
    state: tl.tuple,
    q: tl.tensor,
    k_block: tl.tensor,
    v_block: tl.tensor,
    k_stride: tl.tensor,
    v_stride: tl.tensor,
    start: tl.tensor,
    stop: tl.tensor,
    last_seen: tl.tensor,
    kv_len: tl.tensor,
    scale: tl.tensor,
    MASKED: tl.constexpr,
) -> tl.tuple:
    """Fold keys [start, stop) into the running softmax. Row r sees keys up to `last_seen[r]`."""
    KEYS: tl.constexpr = k_block.shape[0]
    acc, top, total = state
    for first in tl.range(start, stop, KEYS):
        k_at = k_block + tl.cast(first, tl.int64) * k_stride
        v_at = v_block + tl.cast(first, tl.int64) * v_stride
        if MASKED:
            keys = first + tl.arange(0, KEYS)
            k = tl.load(k_at, mask=keys[:, None] < kv_len, other=0.0)
            v = tl.load(v_at, mask=keys[:, None] < kv_len, other=0.0)
            scores = tl.where(keys[None, :] <= last_seen[:, None], tl.dot(q, k.T), float("-inf"))
        else:
            v = tl.load(v_at)
            scores = tl.dot(q, tl.load(k_at).T)
        new_top = tl.maximum(top, tl.max(scores, 1) * scale)
        weights = tl.exp2(scores * scale - new_top[:, None])
        fade = tl.exp2(top - new_top)
        top = new_top
        total = total * fade + tl.sum(weights, 1)
        acc = tl.dot(weights.to(v.dtype), v, acc * fade[:, None])
    return acc, top, total


@triton.jit
def _block(
    base: tl.tensor,
    strides: tl.tuple,
    batch: tl.tensor,
    head: tl.tensor,
    rows: tl.tensor,
    SIZE: tl.constexpr,
) -> tl.tensor:
    # 64-bit offsets: a tensor may hold more than 2³¹ elements.
    base += batch.to(tl.int64) * strides[0] + head.to(tl.int64) * strides[1]
    return base + rows.to(tl.int64)[:, None] * strides[2] + tl.arange(0, SIZE)[None, :]


@triton.jit(
    do_not_specialize=["all_heads", "heads", "sharing", "q_len", "kv_len", "group"],
    do_not_specialize_on_alignment=["Ranges"],
)
def _prefill_forward(
    Q: tl.tensor,
    K: tl.tensor,
    V: tl.tensor,
    Out: tl.tensor,
    Lse: tl.tensor,
    Ranges: tl.tensor,
    q_strides: tl.tuple,
    k_strides: tl.tuple,
    v_strides: tl.tuple,
    out_strides: tl.tuple,
    all_heads: tl.int32,
    heads: tl.int32,
    sharing: tl.int32,
    q_len: tl.int32,
    kv_len: tl.int32,
    group: tl.int32,
    scale: tl.float32,
    CAUSAL: tl.constexpr,
    COLUMNS: tl.constexpr,
    SIZE: tl.constexpr,
    ROWS: tl.constexpr,
    KEYS: tl.constexpr,
) -> None:
    flat_head, tile = locate_tile(tl.program_id(0), all_heads, tl.cdiv(q_len, ROWS), group)
    batch, head = flat_head // heads, flat_head % heads
    rows = tile * ROWS + tl.arange(0, ROWS)
    q = tl.load(_block(Q, q_strides, batch, head, rows, SIZE), mask=rows[:, None] < q_len, other=0.0)
    start, kv_len, lead = key_span(Ranges, batch, kv_len, kv_len - q_len, COLUMNS)
    k = _block(K, k_strides, batch, head // sharing, start + tl.arange(0, KEYS), SIZE)
    v = _block(V, v_strides, batch, head // sharing, start + tl.arange(0, KEYS), SIZE)

    # Keys before `clear` are seen by every row of the tile and need no mask; none from `stop` on is seen.
    if CAUSAL:
        last_seen = tl.minimum(rows + lead, kv_len - 1)
        seen_by_first = tile * ROWS + lead + 1
        clear = tl.minimum(tl.maximum(seen_by_first, 0), kv_len) // KEYS * KEYS
        stop = tl.minimum(seen_by_first + ROWS - 1, kv_len)
    else:
        last_seen = tl.zeros_like(rows) + kv_len - 1
        clear = kv_len // KEYS * KEYS
        stop = kv_len

    state = (
        tl.zeros([ROWS, SIZE], tl.float32),
        tl.full([ROWS], LOWEST, tl.float32),
        tl.zeros([ROWS], tl.float32),
    )
    state = _sweep(state, q, k, v, k_strides[2], v_strides[2], 0, clear, last_seen, kv_len, scale, False)
    state = _sweep(state, q, k, v, k_strides[2], v_strides[2], clear, stop, last_seen, kv_len, scale, True)
    acc, top, total = state

    blind = total == 0
    total = tl.where(blind, 1.0, total)
    out = (acc * (1 / total)[:, None]).to(q.dtype)
    tl.store(_block(Out, out_strides, batch, head, rows, SIZE), out, mask=rows[:, None] < q_len)
    if Lse is not None:
        lse = tl.where(blind, float("inf"), top + tl.log2(total))
        tl.store(Lse + flat_head.to(tl.int64) * q_len + rows, lse, mask=rows < q_len)


def prepare(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    out: torch.Tensor,
    *,
    causal: bool,
    scale: float,
    columns: int,
    keep_lse: bool,
    group: int,
) -> Launch:
    """A function of (q, k, v, out, lse, ranges) that launches the kernel on tensors laid out like these."""
    batch, heads, q_len, size = q.shape
    tiling = TILINGS.get((chip(q.device).architecture, size), SMALL)
    return Launch(
        _prefill_forward,
        (batch * heads * triton.cdiv(q_len, tiling.rows),),
        q.device,
        q_strides=q.stride()[:3],
        k_strides=k.stride()[:3],
        v_strides=v.stride()[:3],
        out_strides=out.stride()[:3],
        all_heads=batch * heads,
        heads=heads,
        sharing=heads // k.shape[1],
        q_len=q_len,
        kv_len=k.shape[2],
        group=group,
        scale=scale * LOG2_E,
        CAUSAL=causal,
        COLUMNS=columns,
        SIZE=size,
        ROWS=tiling.rows,
        KEYS=tiling.keys,
        num_warps=tiling.warps,
        num_stages=tiling.stages,
        enable_fp_fusion=True,
    )
