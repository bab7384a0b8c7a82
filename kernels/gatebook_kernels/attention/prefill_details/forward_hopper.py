"""The forward pass for Hopper, in Gluon: a persistent grid, one loader warp and two consumer warpgroups.

A consumer owns 64 query rows, of several heads if each has few. It starts one block's q·kᵀ together with the
previous block's weights·v, so its softmax runs while the tensor cores work, and it keeps that up from the end
of one tile into the next. Where there are too few tiles for the chip, several programs share a tile's keys,
and decode's kernel merges their results.
"""

from collections.abc import Callable
from typing import NamedTuple

import torch
import triton

from ..decode_details.launch import with_merge
from ..device import chip
from ..hopper.descriptors import Blocks
from ..hopper.gluon import fence_async_shared, gl, gluon, tma, warpgroup_mma, warpgroup_mma_wait
from ..hopper.pipeline import acquire, make_blocks, make_labels, make_ring, release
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
from ..inputs import LOG2_E, Extras, Scoring, empty_rows_like
from ..launches import Launch
from ..planner import heads_per_tile, key_splits
from .forward_loader import CONSUMERS, KEYS, LABELS, Feed, Problem, Tile, load, receive
from .forward_results import write_partial, write_tile
from .padding import prepare_padding

# Blocks of K, and of V, in shared memory, by head size: as many as fit beside Q and the output.
STAGES = {64: 4, 128: 2}
# A program with a single tile has room for more. That pays from this many blocks on, where a few programs
# read keys of their own: a load then takes longer than a block's work.
LONE_STAGES, LONE_BLOCKS = {64: 6, 128: 3}, 16


class Softmax(NamedTuple):
    weights: gl.tensor  # of the newest block, packed; not yet multiplied with V
    top: gl.tensor
    sums: gl.tensor


@gluon.jit
def _mask_block(scores: gl.tensor, feed: Feed, tile: Tile, block: gl.tensor) -> gl.tensor:
    QUERIES: gl.constexpr = feed.q.slots.shape[3]
    return mask(scores, tile.diagonal - block * KEYS, tile.keys - 1 - block * KEYS, QUERIES)


@gluon.jit
def _open_tile(scores: gl.tensor, feed: Feed, problem: Problem, tile: Tile, MASKED: gl.constexpr) -> gl.tuple:
    if MASKED:
        scores = _mask_block(scores, feed, tile, tile.blocks - 1)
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
    if overflowed | ((block + 1) * KEYS - 1 > tile.diagonal):
        again = _mask_block(warpgroup_mma_wait(0, deps=[start_scores(q, k)]), feed, tile, block)
        top = gl.maximum(top, row_top(again, problem.scale))
        fade = gl.exp2(softmax.top - top)
        acc, total = scale_rows(acc, fade), scale_rows(total, fade)
        again, sums = exponentiate(again, problem.scale, top)
        packed = pack(again, q.dtype)
    release(feed.k, n + 1)
    return acc, Softmax(packed, top, total + sums)


@gluon.jit
def _consume(
    outputs: gl.tuple,
    feed: Feed,
    problem: Problem,
    ME: gl.constexpr,
    MASKED: gl.constexpr,
    SPLIT: gl.constexpr,
) -> None:
    Out, stagings, Lse, lse_rows = outputs
    SIZE: gl.constexpr = Out.block_shape[3]
    q_count, n = gl.to_tensor(ME), gl.to_tensor(0)
    q, tile = receive(feed, q_count)
    first = warpgroup_mma_wait(0, deps=[start_scores(q, acquire(feed.k, n))])
    release(feed.k, n)
    first, first_top, first_sums = _open_tile(first, feed, problem, tile, MASKED)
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
            weights, top, sums = _open_tile(scores, feed, problem, following, MASKED)
            acc, held = warpgroup_mma_wait(0, deps=[pending, held])
            release(feed.v, n)
            softmax = Softmax(pack(weights, Out.dtype), top, sums)
        else:
            pending = warpgroup_mma(held, acquire(feed.v, n), acc, use_acc=tile.blocks > 1, is_async=True)
            acc, held = warpgroup_mma_wait(0, deps=[pending, held])
        total = gl.convert_layout(gl.sum(closing.sums, 1), closing.top.type.layout, assert_trivial=True)
        if SPLIT:
            write_partial(Lse, (acc, closing.top, total), problem, tile, Out.block_shape[2])
        else:
            write_tile((Out, stagings.index(ME), Lse, lse_rows), (acc, closing.top, total), problem, tile)
        tile = following
        n += 1
    tma.store_wait(0)


@gluon.jit(do_not_specialize=["lse_rows", *Problem._fields], do_not_specialize_on_alignment=["Ranges"])
def _prefill_forward_hopper(
    Q: tma.tensor_descriptor,
    K: tma.tensor_descriptor,
    V: tma.tensor_descriptor,
    Out: tma.tensor_descriptor,
    Lse: gl.tensor,
    Queue: gl.tensor,
    Ranges: gl.tensor,
    lse_rows: gl.int32,
    bundles: gl.int32,
    heads: gl.int32,
    sharing: gl.int32,
    group: gl.int32,
    q_len: gl.int32,
    kv_len: gl.int32,
    lead: gl.int32,
    scale: gl.float32,
    splits: gl.int32,
    COLUMNS: gl.constexpr,
    DEPTH: gl.constexpr,
    LONE: gl.constexpr,
    MASKED: gl.constexpr,
    SPLIT: gl.constexpr,
) -> None:
    """With SPLIT, `Lse` takes the partial results, and `Out` only says what blocks look like.

    With LONE no program has a second tile, so Q needs one slot a consumer, which then stages the output.
    """
    declare_vote()
    problem = Problem(bundles, heads, sharing, group, q_len, kv_len, lead, scale, splits)
    Q_SLOTS: gl.constexpr = CONSUMERS if LONE else 2 * CONSUMERS
    feed = Feed(
        make_ring(make_blocks(Q, Q_SLOTS), Q_SLOTS, 1),
        make_ring(make_blocks(K, DEPTH), DEPTH, CONSUMERS),
        make_ring(make_blocks(V, DEPTH), DEPTH, CONSUMERS),
        make_labels(LABELS * Q_SLOTS),
    )
    stagings = feed.q.slots if LONE else make_blocks(Out, CONSUMERS)
    outputs = Out, stagings, Lse, lse_rows
    fence_async_shared()
    gl.warp_specialize(
        [
            (_consume, (outputs, feed, problem, gl.constexpr(0), MASKED, SPLIT)),
            (_consume, (outputs, feed, problem, gl.constexpr(1), MASKED, SPLIT)),
            (load, ((Q, K, V), feed, Queue, Ranges, problem, COLUMNS, SPLIT)),
        ],
        worker_num_warps=[4, 1],
        worker_num_regs=[232, 40],
    )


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
) -> Callable[..., None]:
    """A function of (q, k, v, out, lse, ranges) that launches the kernel on tensors laid out like these."""
    batch, heads, q_len, size = q.shape
    causal, scale, columns = scoring.causal, scoring.scale, extras.columns
    kv_len, keys, processors = k.shape[2], KEYS.value, chip(q.device).processors
    fold = heads_per_tile(sharing=heads // k.shape[1], q_len=q_len)
    rows, bundles = ROWS.value // fold, batch * heads // fold
    tiles = bundles * triton.cdiv(q_len, rows * CONSUMERS.value)
    splits = key_splits(tiles=tiles, kv_shape=k.shape, processors=processors)
    lone = splits > 1 or (2 * tiles <= processors and kv_len >= LONE_BLOCKS * keys)
    queued = tiles > 2 * processors
    kernel = Launch(
        _prefill_forward_hopper,
        (min(tiles * splits, processors),),
        q.device,
        lse_rows=q_len if keep_lse else 0,
        bundles=bundles,
        heads=heads,
        sharing=heads // k.shape[1],
        group=triton.cdiv(group, fold) if queued else bundles,
        q_len=q_len,
        kv_len=kv_len,
        lead=kv_len - q_len if causal else kv_len,
        scale=scale * LOG2_E,
        splits=splits,
        COLUMNS=columns,
        DEPTH=(LONE_STAGES if lone else STAGES)[size],
        LONE=lone,
        MASKED=causal or columns > 0 or kv_len % keys != 0,
        SPLIT=splits > 1,
        num_warps=4,
        maxnreg=168,  # a third of the register file: the loader counts as a whole warpgroup
        enable_fp_fusion=True,
        launch_pdl=splits > 1 or not lone,  # a half-empty grid measured a little quicker without it
    )
    q_blocks, out_blocks = (Blocks(x, 1, fold, rows, size) for x in (q, out))
    k_blocks, v_blocks = (Blocks(x, 1, 1, keys, size) for x in (k, empty_rows_like(v) if columns else v))
    padded = prepare_padding(v, columns)
    # Empty tensors rather than None, so that calls with and without them share one compiled kernel.
    no_floats, no_ints = q.new_empty(0, dtype=torch.float32), q.new_empty(0, dtype=torch.int32)

    def launch(
        q: torch.Tensor,
        k: torch.Tensor,
        v: torch.Tensor,
        out: torch.Tensor,
        lse: torch.Tensor | None,
        ranges: torch.Tensor | None,
        *_: None,
    ) -> None:
        queue = no_ints.new_zeros(1) if queued else no_ints  # its own, so streams and graphs share nothing
        blocks = q_blocks(q), k_blocks(k), v_blocks(padded(v, ranges)), out_blocks(out)
        kernel(*blocks, no_floats if lse is None else lse, queue, no_ints if ranges is None else ranges)

    return launch if splits == 1 else with_merge(launch, out, splits, overlap=True)
