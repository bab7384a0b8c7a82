"""The two Triton kernels of split-KV attention: attend to a slice of the keys, then merge the slices.

With OVERLAP the merge is a programmatic dependent launch: its programs are placed on the device while the
slices are still computed, and touch no memory until those are done. The first kernel is launched in the
ordinary way, because programs that are placed early land unevenly on the multiprocessors.
"""

import triton
import triton.language as tl
from triton.language.extra.cuda import gdc_launch_dependents, gdc_wait

from ..rows import inside, load_rows, padded, row_starts, store_rows, with_strides
from ..tiles import LOWEST, Band, capped, keys_seen, request_band, whole_band, with_sinks

# Floats after each partial result: its peak, its total, and padding that keeps the next one aligned.
TRAILER = 8
_TRAILER = tl.constexpr(TRAILER)
_SCANNED = tl.constexpr(4096)  # keys of a mask at a time


@triton.jit
def _close(peak: tl.tensor, total: tl.tensor, sinks_ptr: tl.tensor | None, heads: tl.tensor) -> tl.tuple:
    """What divides each row, and its log-sum-exp."""
    blind = total == 0
    total = with_sinks(tl.where(blind, 1.0, total), tl.where(blind, 0.0, peak), sinks_ptr, heads)
    return total, tl.where(blind, float("inf"), peak + tl.log2(total))


@triton.jit
def _mask_span(mask_ptr: tl.tensor, keys: tl.tensor) -> tl.tuple:
    """The first key that a row of a mask shows, and the one after its last."""
    start, end = keys, keys * 0
    for first in range(0, keys, _SCANNED):
        key = first + tl.arange(0, _SCANNED)
        shown = tl.load(mask_ptr + key, mask=key < keys, other=0) != 0
        start = tl.minimum(start, tl.min(tl.where(shown, key, keys)))
        end = tl.maximum(end, tl.max(tl.where(shown, key + 1, 0)))
    return tl.minimum(start, end), end


# A cache grows by a key a step, which must not compile the kernel again.
@triton.jit(
    do_not_specialize=["keys", "lead", "window"],
    do_not_specialize_on_alignment=["ranges_ptr", "sinks_ptr", "queries", "row_blocks"],
)
def attend_split(
    q_ptr: tl.tensor,
    k_ptr: tl.tensor,
    v_ptr: tl.tensor,
    out_ptr: tl.tensor,
    lse_ptr: tl.tensor | None,
    ranges_ptr: tl.tensor,
    spans_ptr: tl.tensor | None,
    sinks_ptr: tl.tensor | None,
    strides: tl.tuple,
    queries: int,
    row_blocks: int,
    keys: int,
    lead: int,
    window: int,
    scale: float,
    squeeze: float,
    CAPPED: tl.constexpr,
    ROWS_DIFFER: tl.constexpr,
    COLUMNS: tl.constexpr,
    KEY_MASK: tl.constexpr,
    KV_HEADS: tl.constexpr,
    GROUP: tl.constexpr,
    HEAD_DIM: tl.constexpr,
    V_DIM: tl.constexpr,
    BLOCK_ROWS: tl.constexpr,
    BLOCK_KEYS: tl.constexpr,
    SPLIT: tl.constexpr,
    OVERLAP: tl.constexpr,
) -> None:
    """One program: the queries of all heads that share a KV head, as rows of a tile, against a slice of keys.

    With SPLIT, `out_ptr` takes a partial result for each row and slice, for `merge_splits`. With KEY_MASK,
    `ranges_ptr` is booleans [batch, keys], which say which keys each request sees. ROWS_DIFFER says that the
    queries do not all see the same keys.
    """
    split, splits = tl.program_id(1), tl.num_programs(1)
    kv_head = tl.program_id(0) // row_blocks % KV_HEADS
    request = tl.program_id(0) // row_blocks // KV_HEADS
    folded = tl.program_id(0) % row_blocks * BLOCK_ROWS + tl.arange(0, BLOCK_ROWS)
    query, heads = folded // GROUP, kv_head * GROUP + folded % GROUP
    live = query < queries
    in_tile = tl.arange(0, BLOCK_KEYS)

    if OVERLAP:
        gdc_launch_dependents()

    if KEY_MASK:
        ranges_ptr += request.to(tl.int64) * keys
        shown, shown_end = _mask_span(ranges_ptr, keys)
        band = Band(shown, shown_end, shown_end - 1, window, keys)
    else:
        band = request_band(ranges_ptr, request, whole_band(keys, lead, window), COLUMNS)
    firsts, ends = keys_seen(query[:, None], band, spans_ptr)
    begin, end = keys_seen(0, band, spans_ptr)[0], keys_seen(queries - 1, band, spans_ptr)[1]
    # Slices divide this request's own keys, not the cache's capacity, and differ by at most one tile.
    tiles = tl.cdiv(tl.maximum(end - begin, 0), BLOCK_KEYS)
    first = begin + tiles * split // splits * BLOCK_KEYS
    last = tl.minimum(begin + tiles * (split + 1) // splits * BLOCK_KEYS, end)

    q = load_rows(with_strides(q_ptr, strides[0]), request, heads, query, queries, HEAD_DIM)
    k_ptr = row_starts(with_strides(k_ptr, strides[1]), request, kv_head, first)
    v_ptr = row_starts(with_strides(v_ptr, strides[2]), request, kv_head, first)
    dims = tl.arange(0, padded(V_DIM))
    k_tile = in_tile[:, None].to(tl.int64) * strides[1][2] + tl.arange(0, padded(HEAD_DIM))[None, :]
    v_tile = in_tile[:, None].to(tl.int64) * strides[2][2] + dims[None, :]

    peak = tl.full([BLOCK_ROWS], LOWEST, tl.float32)
    total = tl.zeros([BLOCK_ROWS], tl.float32)
    acc = tl.zeros([BLOCK_ROWS, padded(V_DIM)], tl.float32)
    for start in range(first, last, BLOCK_KEYS):
        # V is masked as well as the scores: past the length it may hold NaN, and 0 * NaN is NaN.
        valid = start + in_tile < last
        k = tl.load(k_ptr + k_tile, mask=inside(valid, HEAD_DIM), other=0.0)
        v = tl.load(v_ptr + v_tile, mask=inside(valid, V_DIM), other=0.0)
        seen = valid[None, :]
        if KEY_MASK:
            seen = tl.load(ranges_ptr + start + in_tile[None, :], mask=seen, other=0) != 0
        if ROWS_DIFFER:
            seen = (in_tile[None, :] >= firsts - start) & (in_tile[None, :] < ends - start)
        scores = tl.where(seen, capped(tl.dot(q, tl.trans(k)), squeeze, CAPPED) * scale, float("-inf"))
        new_peak = tl.maximum(peak, tl.max(scores, 1))
        weights = tl.exp2(scores - new_peak[:, None])
        shrink = tl.exp2(peak - new_peak)
        total = total * shrink + tl.sum(weights, 1)
        acc = tl.dot(weights.to(v.dtype), v, acc * shrink[:, None])
        peak = new_peak
        k_ptr += tl.full([], BLOCK_KEYS, tl.int64) * strides[1][2]
        v_ptr += tl.full([], BLOCK_KEYS, tl.int64) * strides[2][2]

    rows = (request.to(tl.int64) * (KV_HEADS * GROUP) + heads) * queries + query
    if SPLIT:
        # Peak and total stay apart: at large logits their log-sum-exp would round the total away.
        slot = out_ptr + (rows * splits + split) * (V_DIM + _TRAILER)
        tl.store(slot[:, None] + dims[None, :], acc, mask=inside(live, V_DIM))
        tl.store(slot + V_DIM, peak, mask=live)
        tl.store(slot + V_DIM + 1, total, mask=live)
    else:
        total, lse = _close(peak, total, sinks_ptr, heads)
        out = with_strides(out_ptr, strides[3])
        store_rows(out, request, heads, query, queries, acc / total[:, None], V_DIM)
        if lse_ptr is not None:
            tl.store(lse_ptr + rows, lse, mask=live)


@triton.jit(do_not_specialize=["splits", "rows"], do_not_specialize_on_alignment=["queries", "sinks_ptr"])
def merge_splits(
    partials_ptr: tl.tensor,
    out_ptr: tl.tensor,
    lse_ptr: tl.tensor | None,
    sinks_ptr: tl.tensor | None,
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
    heads = row // queries % HEADS
    out_ptr = row_starts(with_strides(out_ptr, out_strides), row // queries // HEADS, heads, row % queries)

    if OVERLAP:
        gdc_wait()

    peaks = tl.load(slot + HEAD_DIM, mask=live, other=LOWEST)
    totals = tl.load(slot + HEAD_DIM + 1, mask=live, other=0.0)
    accs = tl.load(slot[:, :, None] + dims[None, None, :], mask=live[:, :, None], other=0.0)
    peak = tl.max(peaks, 1)
    shrink = tl.exp2(peaks - peak[:, None])
    total, lse = _close(peak, tl.sum(totals * shrink, 1), sinks_ptr, heads)
    out = tl.sum(accs * shrink[:, :, None], 1) / total[:, None]
    tl.store(out_ptr[:, None] + dims[None, :], out, mask=(row < rows)[:, None])
    if lse_ptr is not None:
        column = tl.full([BLOCK_ROWS], tl.program_id(1), tl.int32)  # the interpreter mistypes a scalar mask
        tl.store(lse_ptr + row, lse, mask=(row < rows) & (column == 0))
