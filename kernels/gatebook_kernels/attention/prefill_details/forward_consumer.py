"""A consumer warpgroup of the Hopper forward kernel, which owns 64 query rows of each tile.

It starts one block's q·kᵀ together with the previous block's weights·v, so its softmax runs while the tensor
cores work, and it keeps that up from the end of one tile into the next. Three consumers lack the registers
for that. They wait for both products, and take turns so that one's products run during the others' softmax.
"""

from dataclasses import dataclass
from typing import NamedTuple

from ..hopper.gluon import gl, gluon, tma, warpgroup_mma, warpgroup_mma_wait
from ..hopper.pipeline import acquire, await_turn, give_turn, opaque, pieces_of, release, slot_of
from ..hopper.softmax import (
    ROWS,
    accumulator_layout,
    before,
    cap,
    exponentiate,
    overflows,
    pack,
    row_top,
    scale_rows,
    start_scores,
    unpack,
)
from .forward_loader import Feed, Problem, Tile, receive
from .forward_results import write_partial, write_tile


@dataclass(frozen=True)
class Form:
    """What a compiled kernel is specialised for."""

    consumers: int
    v_size: int
    masked: bool  # rows may end before a block does
    banded: bool  # and start after it does
    capped: bool
    split: bool
    # ptxas 13 packs weights while the last ones are still in use, and then copies them, unless a branch lies
    # between. That costs 9% at head size 64, and nothing where the products take longer than the softmax.
    packs_last: bool


class Softmax(NamedTuple):
    weights: gl.tensor  # of the newest block, packed; not yet multiplied with V
    top: gl.tensor
    sums: gl.tensor


@gluon.jit
def _mask_start(scores: gl.tensor, tile: Tile, block: gl.tensor, BANDED: gl.constexpr) -> gl.tensor:
    KEYS: gl.constexpr = scores.shape[1]
    if BANDED:  # noqa: SIM102 (one is decided while compiling)
        if block >= tile.cut:
            scores = gl.where(before(KEYS, tile.firsts + block * KEYS), float("-inf"), scores)
    return scores


@gluon.jit
def _open_tile(scores: gl.tensor, problem: Problem, tile: Tile, FORM: gl.constexpr) -> gl.tuple:
    scores = cap(scores, problem.squeeze, FORM.capped)
    if FORM.masked:
        scores = gl.where(before(scores.shape[1], tile.ends), scores, float("-inf"))
    scores = _mask_start(scores, tile, 0, FORM.banded)
    top = row_top(scores, problem.scale)
    weights, sums = exponentiate(scores, problem.scale, top)
    return weights, top, sums


@gluon.jit
def _fold_block(
    state: gl.tuple,
    q_slot: gl.tensor,
    feed: Feed,
    n: gl.tensor,
    problem: Problem,
    tile: Tile,
    block: gl.tensor,
    ME: gl.constexpr,
    FORM: gl.constexpr,
) -> gl.tuple:
    """Add the weights in hand times V block n to `acc`, and weigh K block n + 1, the tile's `block`.

    The blocks before `wary` search for their maximum, as do all that have a mask.
    """
    acc, softmax, wary = state
    dtype: gl.constexpr = feed.v.slots.dtype
    KEYS: gl.constexpr = feed.k.slots.shape[3]
    k = acquire(feed.k, n + 1)
    q = pieces_of(feed.q.slots, q_slot, len(k))
    IN_TURN: gl.constexpr = FORM.consumers == 3
    if IN_TURN:
        await_turn(ME)
    pending = start_scores(q, k)
    held = unpack(softmax.weights, dtype, acc.shape[1])
    acc = warpgroup_mma(held, acquire(feed.v, n)[0], acc, use_acc=block > 1, is_async=True)
    if IN_TURN:
        give_turn((ME + 1) % FORM.consumers)
    top, total = softmax.top, softmax.sums
    scores = cap(warpgroup_mma_wait(1, deps=[pending]), problem.squeeze, FORM.capped)
    if IN_TURN:  # after the wait for the scores: the other way round, ptxas spills
        acc, held = warpgroup_mma_wait(0, deps=[acc, held])
    searches = block < wary
    if FORM.banded:
        searches |= block >= tile.cut
    if searches:
        if block < tile.clear:
            scores = gl.where(before(KEYS, tile.ends + block * KEYS), scores, float("-inf"))
        scores = _mask_start(scores, tile, block, FORM.banded)
        top = gl.maximum(top, row_top(scores, problem.scale))
    weights, sums = exponentiate(scores, problem.scale, top)
    # The vote also keeps ptxas from moving the wait below to before the exponentials.
    overflowed = overflows(sums, dtype, ME)
    if not IN_TURN:
        acc, held = warpgroup_mma_wait(0, deps=[acc, held])
    release(feed.v, n)
    weights = weights if FORM.packs_last else pack(weights, dtype)

    if overflowed | searches:
        if not searches:
            if len(q) * q[0].shape[1] > 128:  # found again: so many descriptors, if kept, would spill
                q, k = pieces_of(feed.q.slots, opaque(q_slot), len(k)), acquire(feed.k, opaque(n + 1))
            again = cap(warpgroup_mma_wait(0, deps=[start_scores(q, k)]), problem.squeeze, FORM.capped)
            top = gl.maximum(top, row_top(again, problem.scale))
            again, sums = exponentiate(again, problem.scale, top)
            weights, wary = again if FORM.packs_last else pack(again, dtype), tile.blocks
        fade = gl.exp2(softmax.top - top)
        acc, total = scale_rows(acc, fade), scale_rows(total, fade)
    release(feed.k, n + 1)
    return acc, Softmax(pack(weights, dtype) if FORM.packs_last else weights, top, total + sums), wary


@gluon.jit
def consume(
    outputs: gl.tuple,
    feed: Feed,
    problem: Problem,
    Spans: gl.tensor | None,
    Sinks: gl.tensor | None,
    ME: gl.constexpr,
    FORM: gl.constexpr,
) -> None:
    Out, stagings, Lse, lse_rows = outputs
    SIZE: gl.constexpr = feed.v.slots.shape[4]
    q_count, n = gl.to_tensor(ME), gl.to_tensor(0)
    q, tile = receive(feed, q_count, problem, Spans)
    first = warpgroup_mma_wait(0, deps=[start_scores(q, acquire(feed.k, n))])
    release(feed.k, n)
    first, first_top, first_sums = _open_tile(first, problem, tile, FORM)
    softmax = Softmax(pack(first, Out.dtype), first_top, first_sums)
    acc = gl.full([ROWS, SIZE], 0, gl.float32, accumulator_layout(SIZE))

    if ME == 2:
        give_turn(0)
    while tile.blocks > 0:
        wary = tile.clear
        # One loop for masked and plain blocks. Given two in a row, CUDA 12.8's ptxas sets up q's matrix
        # descriptor before the first and reads it in the second even when the first is skipped.
        for block in range(1, tile.blocks):
            acc, softmax, wary = _fold_block(
                (acc, softmax, wary), slot_of(feed.q, q_count), feed, n, problem, tile, block, ME, FORM
            )
            n += 1
        release(feed.q, q_count)
        q_count += FORM.consumers
        next_q, following = receive(feed, q_count, problem, Spans)

        closing = softmax
        held = unpack(closing.weights, Out.dtype, SIZE)
        if following.blocks > 0:
            scores = start_scores(next_q, acquire(feed.k, n + 1))
            pending = warpgroup_mma(held, acquire(feed.v, n)[0], acc, use_acc=tile.blocks > 1, is_async=True)
            scores = warpgroup_mma_wait(1, deps=[scores])
            release(feed.k, n + 1)
            weights, top, sums = _open_tile(scores, problem, following, FORM)
            acc, held = warpgroup_mma_wait(0, deps=[pending, held])
            release(feed.v, n)
            softmax = Softmax(pack(weights, Out.dtype), top, sums)
        else:
            pending = warpgroup_mma(held, acquire(feed.v, n)[0], acc, use_acc=tile.blocks > 1, is_async=True)
            acc, held = warpgroup_mma_wait(0, deps=[pending, held])
        total = gl.convert_layout(gl.sum(closing.sums, 1), closing.top.type.layout, assert_trivial=True)
        result = acc, closing.top, total
        if FORM.split:
            write_partial(Lse, result, problem, tile, Out.block_shape[2], FORM.v_size)
        else:
            write_tile((Out, stagings.index(ME), Lse, lse_rows), Sinks, result, problem, tile)
        tile = following
        n += 1
    if FORM.consumers == 3 and ME == 0:
        await_turn(0)
    tma.store_wait(0)
