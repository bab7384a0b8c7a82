"""The Hopper backward kernel's two consumer warpgroups: each holds dK and dV for 64 keys in registers.

Scores are transposed, keys × queries, so that P and dS leave one product in the layout in which they enter
the next. In a step, each piece of arithmetic runs under a product:

    K·Qᵀ;   V·dOᵀ, over the exponentials;   dV, over dS;   dQ;   dK, over sending dQ away

dQ needs both warpgroups' dS, and each forms half of it. That is done a step late, so that neither waits for
the other. A warpgroup publishes its dS of step n after its dQ of step n - 1; so once both have, the buffer of
step n - 1 is free, and the dS ring needs no `release`.
"""

from typing import Any, NamedTuple

from ..hopper.gluon import (
    fence_async_shared,
    gl,
    gluon,
    thread_barrier,
    tma,
    warpgroup_mma,
    warpgroup_mma_wait,
)
from ..hopper.pipeline import Ring, as_matrix, await_slot, opaque, publish, release, slot_of
from ..hopper.softmax import ROWS, accumulator_layout, pack, start_scores, unpack
from .backward_loader import Feed, Problem, Tile, await_tile, step_block, step_diagonal

LINE = gl.constexpr(32)  # floats in a row of the dQ sums, which is the width that bulk copies swizzle
PIECE_LINES = gl.constexpr(ROWS * ROWS // LINE)


@gl._core.builtin
def _tma_add_by_builder(target: Any, at: Any, source: Any, _semantic: Any = None) -> None:
    """Triton 3.6 can lower a bulk reduction, but has no Gluon function for it."""
    at = _semantic._convert_to_ir_values(at, require_i64=False)
    _semantic.builder.create_async_tma_reduce(
        gl._core.ir.DESCRIPTOR_REDUCE_KIND.ADD, target.handle, at, source.handle
    )


_tma_add = getattr(tma, "async_atomic_add", _tma_add_by_builder)


class Gradient(NamedTuple):
    """[batch, parts, kv_len, head size], with contiguous rows."""

    start: gl.tensor
    batch_stride: gl.tensor
    part_stride: gl.tensor
    row_stride: gl.tensor


class Work(NamedTuple):
    feed: Feed
    ds: Ring  # each slot is two halves, keys × queries
    sums: tma.tensor_descriptor
    staging: gl.shared_memory_descriptor  # for each warpgroup's piece of dQ
    scale_log2: gl.tensor


@gluon.jit
def _half(halves: gl.shared_memory_descriptor, HALF: gl.constexpr) -> gl.shared_memory_descriptor:
    return as_matrix(halves.index(opaque(0) + HALF))


@gluon.jit
def _per_query(values: gl.shared_memory_descriptor, slot: gl.tensor) -> gl.tensor:
    return values.index(slot).load(gl.SliceLayout(0, accumulator_layout(values.shape[1])))[None, :]


@gluon.jit
def _masked(p: gl.tensor, diagonal: gl.tensor, keys: gl.tensor) -> gl.tensor:
    """Only the first `keys` rows are keys, and row r is seen from column r + diagonal on."""
    QUERIES: gl.constexpr = p.shape[1]
    if (diagonal > 1 - ROWS) | (keys < ROWS):
        rows = gl.arange(0, ROWS, gl.SliceLayout(1, p.type.layout))[:, None]
        columns = gl.arange(0, QUERIES, gl.SliceLayout(0, p.type.layout))[None, :]
        # Bits 1 and 2 of a column come from the lane. Moved to the right, they leave a constant on the left.
        seen = (columns & -7) >= gl.where(rows < keys, rows + diagonal, QUERIES) - (columns & 6)
        p = gl.where(seen, p, 0.0)
    return p


@gluon.jit
def _widen(packed: gl.tensor, dtype: gl.constexpr) -> gl.tensor:
    QUERIES: gl.constexpr = 2 * packed.shape[1]
    if dtype == gl.bfloat16:
        pairs = gl.join(packed << 16, packed & -0x10000).to(gl.float32, bitcast=True)
    else:
        pairs = gl.join(packed, packed >> 16).to(gl.int16).to(dtype, bitcast=True).to(gl.float32)
    return gl.convert_layout(pairs.reshape(ROWS, QUERIES), accumulator_layout(QUERIES), assert_trivial=True)


@gluon.jit
def _start_dq(work: Work, n: gl.tensor, HALF: gl.constexpr) -> gl.tensor:
    """A 64 × 64 piece of step n's dQ: half of its columns, or at head size 64 half of its queries."""
    dq = gl.zeros([ROWS, ROWS], gl.float32, accumulator_layout(ROWS))
    for keys in gl.static_range(2):
        ds, k = work.ds.slots.index(2 * slot_of(work.ds, n) + keys), _half(work.feed.tiles.slots, keys)
        if k.shape[1] > ROWS:
            k = k.slice(HALF * ROWS, ROWS, 1)
        else:
            ds = ds.slice(HALF * ROWS, ROWS, 1)
        dq = warpgroup_mma(ds.permute((1, 0)), k, dq, use_acc=keys > 0, is_async=True)
    return dq


@gluon.jit
def _stage_dq(work: Work, dq: gl.tensor, HALF: gl.constexpr) -> None:
    tma.store_wait(0)  # the previous piece has left
    thread_barrier()
    # The sums stay in register order, four floats a thread, so these stores are 16 bytes wide and meet no
    # bank conflict. Rows split as (warp, half, quad) and columns as (group, lane, pair).
    in_register_order = dq.reshape(4, 2, 8, ROWS // 8, 4, 2).permute(3, 0, 2, 4, 1, 5)
    work.staging.index(HALF).store(in_register_order.reshape(PIECE_LINES, LINE))


@gluon.jit
def _send_dq(work: Work, block: gl.tensor, HALF: gl.constexpr) -> None:
    _tma_add(work.sums, [(2 * block + HALF) * PIECE_LINES, 0], work.staging.index(HALF))


@gluon.jit
def _step(
    state: gl.tuple, work: Work, n: gl.tensor, keys: gl.tensor, HALF: gl.constexpr, FIRST: gl.constexpr
) -> gl.tuple:
    """`state` is dK, dV, and the block of queries whose dQ is still to be formed."""
    dk, dv, previous_block = state
    feed = work.feed
    dtype: gl.constexpr = feed.do.dtype
    slot = await_slot(feed.steps, n)
    q, do = as_matrix(feed.steps.slots.index(slot)), as_matrix(feed.do.index(slot))
    scores = start_scores(_half(feed.tiles.slots, HALF), q)
    dp = start_scores(_half(feed.v, HALF), do)
    diagonal, lse = step_diagonal(feed, slot) + HALF * ROWS, _per_query(feed.lse, slot)
    p = _masked(gl.exp2(warpgroup_mma_wait(1, deps=[scores]) * work.scale_log2 - lse), diagonal, keys)
    packed = pack(p, dtype)
    if q.shape[0] > ROWS:  # too many to keep in fp32 as well; eager PyTorch also keeps them rounded
        p = _widen(packed, dtype)
    dv = warpgroup_mma(unpack(packed, dtype, q.shape[1]), do, dv, is_async=True)
    delta = _per_query(feed.delta, slot)
    ds = unpack(pack(p * (warpgroup_mma_wait(1, deps=[dp]) - delta), dtype), dtype, q.shape[1])
    block = step_block(feed, slot)

    if not FIRST:
        await_slot(work.ds, n - 1)
    work.ds.slots.index(2 * slot_of(work.ds, n) + HALF).store(ds)
    if not FIRST:
        dq = _start_dq(work, n - 1, HALF)
    dk = warpgroup_mma(ds, q, dk, is_async=True)
    if not FIRST:
        _stage_dq(work, warpgroup_mma_wait(1, deps=[dq]), HALF)
    fence_async_shared()
    thread_barrier()
    publish(work.ds, slot_of(work.ds, n))
    if not FIRST:
        _send_dq(work, previous_block, HALF)
    dk, dv = warpgroup_mma_wait(0, deps=[dk, dv])
    thread_barrier()
    release(feed.steps, n)
    return dk, dv, block


@gluon.constexpr_function
def _lanes_hold(columns: int, size: int) -> gl.DistributedLinearLayout:
    """The accumulator's layout, but with runs of `columns` columns in a thread rather than two."""
    powers = [1 << bit for bit in range(size.bit_length() - 1)]
    in_lanes = {2: [2, 4], 4: [8, 4], 8: [8, 16]}[columns]
    registers = [[0, power] for power in powers if power not in in_lanes] + [[8, 0]]
    lanes = [[0, in_lanes[0]], [0, in_lanes[1]], [1, 0], [2, 0], [4, 0]]
    return gl.DistributedLinearLayout(registers, lanes, [[16, 0], [32, 0]], [], [64, size])


@gluon.jit
def _write(target: Gradient, values: gl.tensor, problem: Problem, tile: Tile, HALF: gl.constexpr) -> None:
    SIZE: gl.constexpr = values.shape[1]
    values = values.to(target.start.dtype.element_ty)
    if values.dtype != gl.float32:
        # Two rounds of shuffles gather 16 bytes a thread, with no shared memory and no barrier.
        values = gl.convert_layout(gl.convert_layout(values, _lanes_hold(4, SIZE)), _lanes_hold(8, SIZE))
    parts = problem.heads // problem.members
    start = target.start + (tile.part // parts).to(gl.int64) * target.batch_stride
    start += (tile.part % parts).to(gl.int64) * target.part_stride
    rows = HALF * ROWS + gl.arange(0, ROWS, gl.SliceLayout(1, values.type.layout))[:, None]
    columns = gl.arange(0, SIZE, gl.SliceLayout(0, values.type.layout))[None, :]
    gl.store(
        start + (tile.key + rows).to(gl.int64) * target.row_stride + columns, values, mask=rows < tile.keys
    )


@gluon.jit
def consume(
    DK: Gradient, DV: Gradient, work: Work, problem: Problem, scale: gl.tensor, HALF: gl.constexpr
) -> None:
    SIZE: gl.constexpr = work.feed.do.shape[4]
    n, count = gl.to_tensor(0), gl.to_tensor(0)
    tile = await_tile(work.feed, count)
    while tile.steps > 0:
        zeros, keys = gl.zeros([ROWS, SIZE], gl.float32, accumulator_layout(SIZE)), tile.keys - HALF * ROWS
        state = _step((zeros, zeros, n), work, n, keys, HALF, FIRST=True)
        for _ in range(1, tile.steps):
            n += 1
            state = _step(state, work, n, keys, HALF, FIRST=False)
        dk, dv, block = state
        await_slot(work.ds, n)
        dq = warpgroup_mma_wait(0, deps=[_start_dq(work, n, HALF)])
        tile = await_tile(work.feed, count)  # read again, rather than kept in registers
        thread_barrier()
        release(work.feed.tiles, count)
        _stage_dq(work, dq, HALF)
        fence_async_shared()
        thread_barrier()
        _send_dq(work, block, HALF)
        _write(DV, dv, problem, tile, HALF)
        _write(DK, dk * scale, problem, tile, HALF)
        n, count = n + 1, count + 1
        tile = await_tile(work.feed, count)
    tma.store_wait(0)
