"""Two of the Hopper backward kernel's warpgroups: each holds dK and dV for 64 keys in registers.

Scores are transposed, keys × queries, so that P and dS leave one product in the layout in which they enter
the next. dS also goes through a ring in shared memory to the warpgroup that forms dQ.

At head size 128 the two accumulators take 128 registers and one block of scores 32 more. A second block would
not fit, so P waits for dP rounded to 16 bits, as eager PyTorch keeps it too.
"""

from typing import NamedTuple

from ..hopper.gluon import fence_async_shared, gl, gluon, thread_barrier, warpgroup_mma, warpgroup_mma_wait
from ..hopper.pipeline import Ring, as_matrix, await_slot, publish, release, reserve
from ..hopper.softmax import ROWS, accumulator_layout, pack, start_scores, unpack
from .backward_loader import Feed, Problem, Tile, await_tile, half_of, step_diagonal


class Gradient(NamedTuple):
    """[batch, parts, kv_len, head size], with contiguous rows."""

    start: gl.tensor
    batch_stride: gl.tensor
    part_stride: gl.tensor
    row_stride: gl.tensor


@gluon.jit
def _per_query(values: gl.shared_memory_descriptor, slot: gl.tensor) -> gl.tensor:
    return values.index(slot).load(gl.SliceLayout(0, accumulator_layout(values.shape[1])))[None, :]


@gluon.jit
def _masked(p: gl.tensor, diagonal: gl.tensor, keys: gl.tensor) -> gl.tensor:
    """`p` is packed. Only its first `keys` rows are keys, and row r is seen from column r + diagonal on."""
    QUERIES: gl.constexpr = 2 * p.shape[1]
    if (diagonal > 1 - ROWS) | (keys < ROWS):
        rows = gl.arange(0, ROWS, gl.SliceLayout(1, accumulator_layout(QUERIES)))[:, None]
        columns = gl.arange(0, QUERIES, gl.SliceLayout(0, accumulator_layout(QUERIES)))[None, :]
        # Bits 1 and 2 of a column come from the lane. Moved to the right, they leave a constant on the left.
        seen = (columns & -7) >= gl.where(rows < keys, rows + diagonal, QUERIES) - (columns & 6)
        low_seen, high_seen = seen.reshape(ROWS, QUERIES // 2, 2).split()
        p = gl.where(low_seen, p, gl.where(high_seen, p & -0x10000, 0))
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
def _step(
    dk: gl.tensor,
    dv: gl.tensor,
    feed: Feed,
    ds_ring: Ring,
    n: gl.tensor,
    keys: gl.tensor,
    scale_log2: gl.tensor,
    HALF: gl.constexpr,
) -> gl.tuple:
    dtype: gl.constexpr = feed.do.dtype
    slot = await_slot(feed.steps, n)
    q, do = as_matrix(feed.steps.slots.index(slot)), as_matrix(feed.do.index(slot))
    scores = start_scores(half_of(feed.tiles.slots, HALF), q)
    diagonal, lse = step_diagonal(feed, slot) + HALF * ROWS, _per_query(feed.lse, slot)
    p = _masked(pack(gl.exp2(warpgroup_mma_wait(0, deps=[scores]) * scale_log2 - lse), dtype), diagonal, keys)
    dp = start_scores(half_of(feed.v, HALF), do)
    dv = warpgroup_mma(unpack(p, dtype, q.shape[1]), do, dv, is_async=True)
    delta = _per_query(feed.delta, slot)
    ds = unpack(pack(_widen(p, dtype) * (warpgroup_mma_wait(1, deps=[dp]) - delta), dtype), dtype, q.shape[1])
    dk = warpgroup_mma(ds, q, dk, is_async=True)

    ds_slot = reserve(ds_ring, n)
    ds_ring.slots.index(2 * ds_slot + HALF).store(ds)
    fence_async_shared()
    thread_barrier()
    publish(ds_ring, ds_slot)
    dk, dv = warpgroup_mma_wait(0, deps=[dk, dv])
    thread_barrier()
    release(feed.steps, n)
    return dk, dv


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
def accumulate_dk_dv(
    targets: gl.tuple, feed: Feed, ds_ring: Ring, problem: Problem, scales: gl.tuple, HALF: gl.constexpr
) -> None:
    DK, DV = targets
    scale, scale_log2 = scales
    SIZE: gl.constexpr = feed.do.shape[4]
    n, count = gl.to_tensor(0), gl.to_tensor(0)
    tile = await_tile(feed, count)
    while tile.steps > 0:
        dk = gl.zeros([ROWS, SIZE], gl.float32, accumulator_layout(SIZE))
        dv = gl.zeros([ROWS, SIZE], gl.float32, accumulator_layout(SIZE))
        keys = tile.keys - HALF * ROWS
        for _ in range(tile.steps):
            dk, dv = _step(dk, dv, feed, ds_ring, n, keys, scale_log2, HALF)
            n += 1
        tile = await_tile(feed, count)  # read again, rather than kept in registers
        thread_barrier()
        release(feed.tiles, count)
        _write(DV, dv, problem, tile, HALF)
        _write(DK, dk * scale, problem, tile, HALF)
        count += 1
        tile = await_tile(feed, count)
