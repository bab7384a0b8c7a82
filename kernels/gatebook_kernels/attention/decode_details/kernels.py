"""The two Triton kernels of split-KV attention: attend to a slice of the keys, then merge the slices.

With OVERLAP the merge is a programmatic dependent launch: its programs are placed on the device while the
slices are still computed, and touch no memory until those are done. The first kernel is launched in the
ordinary way, because programs that are placed early land unevenly on the multiprocessors.
"""

import triton
import triton.language as tl
from triton.language.extra.cuda import gdc_launch_dependents, gdc_wait

from ..tiles import LOWEST, key_span

# Floats after each partial result: its peak, its total, and padding that keeps the next one aligned.
TRAILER = 8
_TRAILER = tl.constexpr(TRAILER)
_SCANNED = tl.constexpr(4096)  # keys of a mask at a time


@triton.jit
def _row_start(
    base: tl.tensor, strides: tl.tuple, request: tl.tensor, head: tl.tensor, row: tl.tensor
) -> tl.tensor:
    # In 64 bits: a cache may hold more than 2³¹ elements.
    return (
        base
        + request.to(tl.int64) * strides[0]
        + head.to(tl.int64) * strides[1]
        + row.to(tl.int64) * strides[2]
    )


@triton.jit
def _log_sum(peak: tl.tensor, total: tl.tensor) -> tl.tensor:
    return tl.where(total == 0, float("inf"), peak + tl.log2(tl.where(total == 0, 1.0, total)))


@triton.jit
def _mask_span(mask_ptr: tl.tensor, keys: tl.tensor) -> tl.tuple:
    """The first key that a row of a mask shows, and how many there are from it to the last."""
    start, end = keys, keys * 0
    for first in range(0, keys, _SCANNED):
        key = first + tl.arange(0, _SCANNED)
        shown = tl.load(mask_ptr + key, mask=key < keys, other=0) != 0
        start = tl.minimum(start, tl.min(tl.where(shown, key, keys)))
        end = tl.maximum(end, tl.max(tl.where(shown, key + 1, 0)))
    return start, tl.maximum(end - start, 0)


# A cache grows by a key a step, which must not compile the kernel again.
@triton.jit(
    do_not_specialize=["keys"], do_not_specialize_on_alignment=["ranges_ptr", "queries", "row_blocks"]
)
def attend_split(
    q_ptr: tl.tensor,
    k_ptr: tl.tensor,
    v_ptr: tl.tensor,
    out_ptr: tl.tensor,
    lse_ptr: tl.tensor | None,
    ranges_ptr: tl.tensor | None,
    q_strides: tl.tuple,
    k_strides: tl.tuple,
    v_strides: tl.tuple,
    out_strides: tl.tuple,
    queries: int,
    row_blocks: int,
    keys: int,
    scale_log2: float,
    CAUSAL: tl.constexpr,
    COLUMNS: tl.constexpr,
    KEY_MASK: tl.constexpr,
    KV_HEADS: tl.constexpr,
    GROUP: tl.constexpr,
    HEAD_DIM: tl.constexpr,
    BLOCK_ROWS: tl.constexpr,
    BLOCK_KEYS: tl.constexpr,
    SPLIT: tl.constexpr,
    OVERLAP: tl.constexpr,
) -> None:
    """One program: the queries of all heads that share a KV head, as rows of a tile, against a slice of keys.

    With SPLIT, `out_ptr` takes a partial result for each row and slice, for `merge_splits`. With KEY_MASK,
    `ranges_ptr` is booleans [batch, keys], which say which keys each request sees.
    """
    split, splits = tl.program_id(1), tl.num_programs(1)
    kv_head = tl.program_id(0) // row_blocks % KV_HEADS
    request = tl.program_id(0) // row_blocks // KV_HEADS
    folded = tl.program_id(0) % row_blocks * BLOCK_ROWS + tl.arange(0, BLOCK_ROWS)
    query, heads = folded // GROUP, kv_head * GROUP + folded % GROUP
    live = query < queries
    dims = tl.arange(0, HEAD_DIM)
    in_tile = tl.arange(0, BLOCK_KEYS)

    if OVERLAP:
        gdc_launch_dependents()

    if KEY_MASK:
        ranges_ptr += request.to(tl.int64) * keys
        skipped, length = _mask_span(ranges_ptr, keys)
    else:
        skipped, length, lead = key_span(ranges_ptr, request, keys, keys - queries, COLUMNS)
    if CAUSAL:
        length = tl.maximum(tl.minimum(length, queries + lead), 0)
    # Slices divide this request's own keys, not the cache's capacity, and differ by at most one tile.
    tiles = tl.cdiv(length, BLOCK_KEYS)
    first = tiles * split // splits * BLOCK_KEYS
    last = tl.minimum(tiles * (split + 1) // splits * BLOCK_KEYS, length)

    q_rows = _row_start(q_ptr, q_strides, request, heads, query)
    q = tl.load(q_rows[:, None] + dims[None, :], mask=live[:, None], other=0.0)
    k_ptr = _row_start(k_ptr, k_strides, request, kv_head, skipped + first)
    v_ptr = _row_start(v_ptr, v_strides, request, kv_head, skipped + first)
    k_tile = in_tile[:, None].to(tl.int64) * k_strides[2] + dims[None, :]
    v_tile = in_tile[:, None].to(tl.int64) * v_strides[2] + dims[None, :]

    peak = tl.full([BLOCK_ROWS], LOWEST, tl.float32)
    total = tl.zeros([BLOCK_ROWS], tl.float32)
    acc = tl.zeros([BLOCK_ROWS, HEAD_DIM], tl.float32)
    for start in range(first, last, BLOCK_KEYS):
        # V is masked as well as the scores: past the length it may hold NaN, and 0 * NaN is NaN.
        valid = start + in_tile < last
        k = tl.load(k_ptr + k_tile, mask=valid[:, None], other=0.0)
        v = tl.load(v_ptr + v_tile, mask=valid[:, None], other=0.0)
        seen = valid[None, :]
        if KEY_MASK:
            seen = tl.load(ranges_ptr + skipped + start + in_tile[None, :], mask=seen, other=0) != 0
        if CAUSAL:
            seen = in_tile[None, :] <= tl.minimum(query + lead, last - 1)[:, None] - start
        scores = tl.where(seen, tl.dot(q, tl.trans(k)) * scale_log2, float("-inf"))
        new_peak = tl.maximum(peak, tl.max(scores, 1))
        weights = tl.exp2(scores - new_peak[:, None])
        shrink = tl.exp2(peak - new_peak)
        total = total * shrink + tl.sum(weights, 1)
        acc = tl.dot(weights.to(v.dtype), v, acc * shrink[:, None])
        peak = new_peak
        k_ptr += tl.full([], BLOCK_KEYS, tl.int64) * k_strides[2]
        v_ptr += tl.full([], BLOCK_KEYS, tl.int64) * v_strides[2]

    rows = (request.to(tl.int64) * (KV_HEADS * GROUP) + heads) * queries + query
    if SPLIT:
        # Peak and total stay apart: at large logits their log-sum-exp would round the total away.
        slot = out_ptr + (rows * splits + split) * (HEAD_DIM + _TRAILER)
        tl.store(slot[:, None] + dims[None, :], acc, mask=live[:, None])
        tl.store(slot + HEAD_DIM, peak, mask=live)
        tl.store(slot + HEAD_DIM + 1, total, mask=live)
    else:
        out_rows = _row_start(out_ptr, out_strides, request, heads, query)
        out = acc / tl.where(total == 0, 1.0, total)[:, None]
        tl.store(out_rows[:, None] + dims[None, :], out, mask=live[:, None])
        if lse_ptr is not None:
            tl.store(lse_ptr + rows, _log_sum(peak, total), mask=live)


@triton.jit(do_not_specialize=["splits", "rows"], do_not_specialize_on_alignment=["queries"])
def merge_splits(
    partials_ptr: tl.tensor,
    out_ptr: tl.tensor,
    lse_ptr: tl.tensor | None,
    out_strides: tl.tuple,
    rows: int,
    queries: int,
    splits: int,
    HEADS: tl.constexpr,
    BLOCK_ROWS: tl.constexpr,
    BLOCK_SPLITS: tl.constexpr,
    HEAD_DIM: tl.constexpr,
    BLOCK_DIM: tl.constexpr,
    OVERLAP: tl.constexpr,
) -> None:
    """One program: BLOCK_DIM columns of some rows, each summed over its slices at a common peak.

    A row is one query of one head.
    """
    row = tl.program_id(0) * BLOCK_ROWS + tl.arange(0, BLOCK_ROWS)
    dims = tl.program_id(1) * BLOCK_DIM + tl.arange(0, BLOCK_DIM)
    split = tl.arange(0, BLOCK_SPLITS)[None, :]
    live = (row < rows)[:, None] & (split < splits)
    slot = partials_ptr + (row.to(tl.int64)[:, None] * splits + split) * (HEAD_DIM + _TRAILER)
    out_ptr = _row_start(out_ptr, out_strides, row // queries // HEADS, row // queries % HEADS, row % queries)

    if OVERLAP:
        gdc_wait()

    peaks = tl.load(slot + HEAD_DIM, mask=live, other=LOWEST)
    totals = tl.load(slot + HEAD_DIM + 1, mask=live, other=0.0)
    accs = tl.load(slot[:, :, None] + dims[None, None, :], mask=live[:, :, None], other=0.0)
    peak = tl.max(peaks, 1)
    shrink = tl.exp2(peaks - peak[:, None])
    total = tl.sum(totals * shrink, 1)
    out = tl.sum(accs * shrink[:, :, None], 1) / tl.where(total == 0, 1.0, total)[:, None]
    tl.store(out_ptr[:, None] + dims[None, :], out, mask=(row < rows)[:, None])
    if lse_ptr is not None:
        column = tl.full([BLOCK_ROWS], tl.program_id(1), tl.int32)  # the interpreter mistypes a scalar mask
        tl.store(lse_ptr + row, _log_sum(peak, total), mask=(row < rows) & (column == 0))
