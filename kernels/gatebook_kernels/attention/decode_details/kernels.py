"""The two Triton kernels of split-KV decode: attend to a slice of the keys, then merge the slices.

With OVERLAP the merge is a programmatic dependent launch: its programs are placed on the device while the
slices are still computed, and touch no memory until those are done. The first kernel is launched in the
ordinary way, because programs that are placed early land unevenly on the multiprocessors.
"""

import triton
import triton.language as tl
from triton.language.extra.cuda import gdc_launch_dependents, gdc_wait

# Floats after each partial result: its peak, its total, and padding that keeps the next one aligned.
TRAILER = 8
_TRAILER = tl.constexpr(TRAILER)


# A cache grows by a key a step, which must not compile the kernel again.
@triton.jit(do_not_specialize=["keys"])
def attend_split(
    q_ptr: tl.tensor,
    k_ptr: tl.tensor,
    v_ptr: tl.tensor,
    lengths_ptr: tl.tensor | None,
    out_ptr: tl.tensor,
    partials_ptr: tl.tensor | None,
    q_batch_stride: int,
    q_head_stride: int,
    k_batch_stride: int,
    k_head_stride: int,
    k_key_stride: int,
    v_batch_stride: int,
    v_head_stride: int,
    v_key_stride: int,
    keys: int,
    scale_log2: float,
    KV_HEADS: tl.constexpr,
    GROUP: tl.constexpr,
    HEAD_DIM: tl.constexpr,
    BLOCK_ROWS: tl.constexpr,
    BLOCK_KEYS: tl.constexpr,
    OVERLAP: tl.constexpr,
) -> None:
    """One program: the query heads that share a KV head, as rows of one tile, against one slice of keys.

    Without `partials_ptr` there is one slice and the result goes straight to `out_ptr`.
    """
    ROW_BLOCKS: tl.constexpr = (GROUP + BLOCK_ROWS - 1) // BLOCK_ROWS
    split, splits = tl.program_id(1), tl.num_programs(1)
    row_block = tl.program_id(0) % ROW_BLOCKS
    # 64-bit from here on: a cache may hold more than 2**31 elements.
    kv_head = (tl.program_id(0) // ROW_BLOCKS % KV_HEADS).to(tl.int64)
    request = (tl.program_id(0) // ROW_BLOCKS // KV_HEADS).to(tl.int64)
    in_group = row_block * BLOCK_ROWS + tl.arange(0, BLOCK_ROWS)
    live = in_group < GROUP
    heads = kv_head * GROUP + in_group
    dims = tl.arange(0, HEAD_DIM)
    in_tile = tl.arange(0, BLOCK_KEYS)

    if OVERLAP:
        gdc_launch_dependents()

    length = keys
    if lengths_ptr is not None:
        length = tl.minimum(tl.maximum(tl.load(lengths_ptr + request).to(tl.int64), 0), keys).to(tl.int32)
    # Slices divide this request's own keys, not the cache's capacity, and differ by at most one tile.
    tiles = tl.cdiv(length, BLOCK_KEYS)
    first = tiles * split // splits * BLOCK_KEYS
    last = tl.minimum(tiles * (split + 1) // splits * BLOCK_KEYS, length)

    q_ptr += request * q_batch_stride
    q = tl.load(q_ptr + heads[:, None] * q_head_stride + dims[None, :], mask=live[:, None], other=0.0)
    k_ptr += request * k_batch_stride + kv_head * k_head_stride
    v_ptr += request * v_batch_stride + kv_head * v_head_stride
    k_tile = in_tile[:, None].to(tl.int64) * k_key_stride + dims[None, :]
    v_tile = in_tile[:, None].to(tl.int64) * v_key_stride + dims[None, :]
    k_ptr += first.to(tl.int64) * k_key_stride
    v_ptr += first.to(tl.int64) * v_key_stride

    peak = tl.full([BLOCK_ROWS], float("-inf"), tl.float32)
    total = tl.zeros([BLOCK_ROWS], tl.float32)
    acc = tl.zeros([BLOCK_ROWS, HEAD_DIM], tl.float32)
    for start in range(first, last, BLOCK_KEYS):
        # V is masked as well as the scores: past the length it may hold NaN, and 0 * NaN is NaN.
        valid = start + in_tile < last
        k = tl.load(k_ptr + k_tile, mask=valid[:, None], other=0.0)
        v = tl.load(v_ptr + v_tile, mask=valid[:, None], other=0.0)
        scores = tl.where(valid[None, :], tl.dot(q, tl.trans(k)) * scale_log2, float("-inf"))
        new_peak = tl.maximum(peak, tl.max(scores, 1))
        weights = tl.exp2(scores - new_peak[:, None])
        shrink = tl.exp2(peak - new_peak)
        total = total * shrink + tl.sum(weights, 1)
        acc = tl.dot(weights.to(v.dtype), v, acc * shrink[:, None])
        peak = new_peak
        k_ptr += tl.full([], BLOCK_KEYS, tl.int64) * k_key_stride
        v_ptr += tl.full([], BLOCK_KEYS, tl.int64) * v_key_stride

    rows = request * (KV_HEADS * GROUP) + heads
    if partials_ptr is None:
        out = acc / tl.where(total == 0, 1.0, total)[:, None]
        tl.store(out_ptr + rows[:, None] * HEAD_DIM + dims[None, :], out, mask=live[:, None])
    else:
        # Peak and total stay apart: at large logits their log-sum-exp would round the total away.
        slot = partials_ptr + (rows * splits + split) * (HEAD_DIM + _TRAILER)
        tl.store(slot[:, None] + dims[None, :], acc, mask=live[:, None])
        tl.store(slot + HEAD_DIM, peak, mask=live)
        tl.store(slot + HEAD_DIM + 1, total, mask=live)


@triton.jit(do_not_specialize=["splits"])
def merge_splits(
    partials_ptr: tl.tensor,
    out_ptr: tl.tensor,
    splits: int,
    HEAD_DIM: tl.constexpr,
    BLOCK_SPLITS: tl.constexpr,
    BLOCK_DIM: tl.constexpr,
    OVERLAP: tl.constexpr,
) -> None:
    """One program: BLOCK_DIM columns of one query head, summed over its slices at a common peak."""
    row = tl.program_id(0).to(tl.int64)
    dims = tl.program_id(1) * BLOCK_DIM + tl.arange(0, BLOCK_DIM)
    split = tl.arange(0, BLOCK_SPLITS)
    live = split < splits
    slot = partials_ptr + (row * splits + split) * (HEAD_DIM + _TRAILER)

    if OVERLAP:
        gdc_wait()

    peaks = tl.load(slot + HEAD_DIM, mask=live, other=float("-inf"))
    totals = tl.load(slot + HEAD_DIM + 1, mask=live, other=0.0)
    accs = tl.load(slot[:, None] + dims[None, :], mask=live[:, None], other=0.0)
    peak = tl.max(peaks, 0)
    # A request of length 0 has only empty slices; it gets zeros, not exp2(-inf + inf).
    shrink = tl.exp2(peaks - tl.where(peak == float("-inf"), 0.0, peak))
    total = tl.sum(totals * shrink, 0)
    out = tl.sum(accs * shrink[:, None], 0) / tl.where(total == 0, 1.0, total)
    tl.store(out_ptr + row * HEAD_DIM + dims, out)
