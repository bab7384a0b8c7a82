"""The forward pass for Hopper, in Gluon: a persistent grid, one loader warp and two consumer warpgroups.

A consumer owns 64 query rows. It starts one block's q·kᵀ together with the previous block's weights·v, so its
softmax runs while the tensor cores work, and it keeps that up from the end of one tile into the next.
"""

from typing import NamedTuple

import torch
import triton

from ..device import chip
from ..hopper.gluon import (
    descriptor,
    fence_async_shared,
    gl,
    gluon,
    mbarrier,
    thread_barrier,
    tma,
    tma_store,
    warpgroup_mma,
    warpgroup_mma_wait,
)
from ..hopper.ring import acquire, as_matrix, make_ring, release
from ..hopper.softmax import (
    ROWS,
    accumulator_layout,
    declare_vote,
    exponentiate,
    mask,
    overflows,
    pack,
    row_top,
    scale_rows,
    start_scores,
    unpack,
)
from ..inputs import LOG2_E
from .forward_loader import CONSUMERS, KEYS, Feed, Problem, Tile, load, receive

# Blocks of K, and of V, in shared memory, by head size: as many as fit beside Q and the output.
STAGES = {64: 4, 128: 2}


class Softmax(NamedTuple):
    weights: gl.tensor  # of the newest block, packed; not yet multiplied with V
    top: gl.tensor
    sums: gl.tensor


@gluon.jit
def _mask_block(scores: gl.tensor, problem: Problem, tile: Tile, block: gl.tensor) -> gl.tensor:
    return mask(scores, tile.row + problem.lead - block * KEYS, problem.kv_len - 1 - block * KEYS)


@gluon.jit
def _open_tile(scores: gl.tensor, problem: Problem, tile: Tile, MASKED: gl.constexpr) -> gl.tuple:
    if MASKED:
        scores = _mask_block(scores, problem, tile, tile.blocks - 1)
    top = row_top(scores, problem.scale)
    weights, sums = exponentiate(scores, problem.scale, top)
    return weights, top, sums


@gluon.jit
def _fold_block(
    acc: gl.tensor,
    softmax: Softmax,
    q: gl.shared_memory_descriptor,
    feed: Feed,
    n: gl.tensor,
    problem: Problem,
    tile: Tile,
    block: gl.tensor,
    ME: gl.constexpr,
) -> gl.tuple:
    """Add the weights in hand times V block n to `acc`, and weigh K block n + 1, the tile's `block`."""
    k = acquire(feed.k, n + 1)
    scores = start_scores(q, k)
    held = unpack(softmax.weights, q.dtype, acc.shape[1])
    acc = warpgroup_mma(held, acquire(feed.v, n), acc, use_acc=block < tile.blocks - 2, is_async=True)
    top, total = softmax.top, softmax.sums
    weights, sums = exponentiate(warpgroup_mma_wait(1, deps=[scores]), problem.scale, top)
    # The vote also keeps ptxas from moving the wait below to before the exponentials.
    overflowed = overflows(sums, q.dtype, ME)
    acc, held = warpgroup_mma_wait(0, deps=[acc, held])
    release(feed.v, n)
    packed = pack(weights, q.dtype)

    # Unless the diagonal meets block corners, it also cuts a tile's second block, which then goes this way.
    if overflowed | ((block + 1) * KEYS - 1 > tile.row + problem.lead):
        again = _mask_block(warpgroup_mma_wait(0, deps=[start_scores(q, k)]), problem, tile, block)
        top = gl.maximum(top, row_top(again, problem.scale))
        fade = gl.exp2(softmax.top - top)
        acc, total = scale_rows(acc, fade), scale_rows(total, fade)
        again, sums = exponentiate(again, problem.scale, top)
        packed = pack(again, q.dtype)
    release(feed.k, n + 1)
    return acc, Softmax(packed, top, total + sums)


@gluon.jit
def _write_tile(results: gl.tuple, acc: gl.tensor, softmax: Softmax, problem: Problem, tile: Tile) -> None:
    Out, staging, Lse, lse_rows = results
    total = gl.convert_layout(gl.sum(softmax.sums, 1), softmax.top.type.layout, assert_trivial=True)
    blind = total == 0
    out = scale_rows(acc, gl.where(blind, 0.0, 1 / total)).to(Out.dtype)
    tma.store_wait(0)  # the previous tile has left `staging`
    thread_barrier()
    as_matrix(staging).store(out)
    fence_async_shared()
    thread_barrier()
    tma_store(Out, [tile.batch, tile.head, tile.row, 0], staging)

    rows = tile.row + gl.arange(0, ROWS, total.type.layout)
    lse = gl.where(blind, float("inf"), softmax.top + gl.log2(total))
    gl.store(
        Lse + (tile.batch * problem.heads + tile.head).to(gl.int64) * lse_rows + rows, lse, rows < lse_rows
    )


@gluon.jit
def _consume(
    outputs: gl.tuple,
    feed: Feed,
    problem: Problem,
    ME: gl.constexpr,
    MASKED: gl.constexpr,
) -> None:
    Out, stagings, Lse, lse_rows = outputs
    SIZE: gl.constexpr = Out.block_shape[3]
    q_count, n = gl.to_tensor(ME), gl.to_tensor(0)
    q, tile = receive(feed, q_count)
    first = warpgroup_mma_wait(0, deps=[start_scores(q, acquire(feed.k, n))])
    release(feed.k, n)
    first, first_top, first_sums = _open_tile(first, problem, tile, MASKED)
    softmax = Softmax(pack(first, Out.dtype), first_top, first_sums)
    acc = gl.full([ROWS, SIZE], 0, gl.float32, accumulator_layout(SIZE))

    while tile.blocks > 0:
        # One loop for masked and plain blocks. Given two in a row, CUDA 12.8's ptxas sets up q's matrix
        # descriptor before the first and reads it in the second even when the first is skipped.
        for done in range(1, tile.blocks):
            acc, softmax = _fold_block(acc, softmax, q, feed, n, problem, tile, tile.blocks - 1 - done, ME)
            n += 1
        release(feed.q, q_count)
        q_count += CONSUMERS
        q, following = receive(feed, q_count)

        closing = softmax
        held = unpack(closing.weights, Out.dtype, SIZE)
        if following.blocks > 0:
            scores = start_scores(q, acquire(feed.k, n + 1))
            pending = warpgroup_mma(held, acquire(feed.v, n), acc, use_acc=tile.blocks > 1, is_async=True)
            scores = warpgroup_mma_wait(1, deps=[scores])
            release(feed.k, n + 1)
            weights, top, sums = _open_tile(scores, problem, following, MASKED)
            acc, held = warpgroup_mma_wait(0, deps=[pending, held])
            release(feed.v, n)
            softmax = Softmax(pack(weights, Out.dtype), top, sums)
        else:
            pending = warpgroup_mma(held, acquire(feed.v, n), acc, use_acc=tile.blocks > 1, is_async=True)
            acc, held = warpgroup_mma_wait(0, deps=[pending, held])
        _write_tile((Out, stagings.index(ME), Lse, lse_rows), acc, closing, problem, tile)
        tile = following
        n += 1
    tma.store_wait(0)


@gluon.jit(
    do_not_specialize=["lse_rows", "all_heads", "heads", "sharing", "group", "q_len", "kv_len", "lead"]
)
def _prefill_forward_hopper(
    Q: tma.tensor_descriptor,
    K: tma.tensor_descriptor,
    V: tma.tensor_descriptor,
    Out: tma.tensor_descriptor,
    Lse: gl.tensor,
    Queue: gl.tensor,
    lse_rows: gl.int32,
    all_heads: gl.int32,
    heads: gl.int32,
    sharing: gl.int32,
    group: gl.int32,
    q_len: gl.int32,
    kv_len: gl.int32,
    lead: gl.int32,
    scale: gl.float32,
    DEPTH: gl.constexpr,
    MASKED: gl.constexpr,
) -> None:
    declare_vote()
    problem = Problem(all_heads, heads, sharing, group, q_len, kv_len, lead, scale)
    feed = Feed(
        make_ring(Q, 2 * CONSUMERS, 1),
        make_ring(K, DEPTH, CONSUMERS),
        make_ring(V, DEPTH, CONSUMERS),
        gl.allocate_shared_memory(gl.int32, [4 * 2 * CONSUMERS, 1], mbarrier.MBarrierLayout()),
    )
    stagings = gl.allocate_shared_memory(Out.dtype, [CONSUMERS, 1, 1, ROWS, Out.block_shape[3]], Out.layout)
    outputs = Out, stagings, Lse, lse_rows
    fence_async_shared()
    gl.warp_specialize(
        [
            (_consume, (outputs, feed, problem, gl.constexpr(0), MASKED)),
            (_consume, (outputs, feed, problem, gl.constexpr(1), MASKED)),
            (load, ((Q, K, V), feed, Queue, problem)),
        ],
        worker_num_warps=[4, 1],
        worker_num_regs=[232, 40],
    )


def launch(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    out: torch.Tensor,
    lse: torch.Tensor | None,
    *,
    causal: bool,
    scale: float,
    group: int,
) -> None:
    batch, heads, q_len, size = q.shape
    kv_len, rows, keys = k.shape[2], ROWS.value, KEYS.value
    tiles = batch * heads * triton.cdiv(q_len, rows * CONSUMERS.value)
    _prefill_forward_hopper[(min(tiles, chip(q.device).processors),)](
        Q=descriptor(q, 1, 1, rows, size),
        K=descriptor(k, 1, 1, keys, size),
        V=descriptor(v, 1, 1, keys, size),
        Out=descriptor(out, 1, 1, rows, size),
        # No rows rather than no tensor, so that inference and training share one compiled kernel.
        Lse=q.new_empty(0, dtype=torch.float32) if lse is None else lse,
        lse_rows=0 if lse is None else q_len,
        Queue=q.new_zeros(1, dtype=torch.int32),  # one for each launch, so streams and graphs share nothing
        all_heads=batch * heads,
        heads=heads,
        sharing=heads // k.shape[1],
        group=group,
        q_len=q_len,
        kv_len=kv_len,
        lead=kv_len - q_len if causal else kv_len,
        scale=scale * LOG2_E,
        DEPTH=STAGES[size],
        MASKED=causal or kv_len % keys != 0,
        num_warps=4,
        maxnreg=168,  # a third of the register file: the loader counts as a whole warpgroup
        enable_fp_fusion=True,
    )
