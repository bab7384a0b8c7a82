"""The Hopper backward kernel's other two warpgroups: each holds dK and dV for 64 keys in registers.

Scores are transposed, keys × queries, so that the probabilities leave one product in the layout in which
they enter the next. Products go in pairs, and the arithmetic on the first runs under the second:

    K·Qᵀ, with dK of the step before;  exponentials;  V·dOᵀ, with dV;  dS, to shared memory

The two accumulators take 128 registers and one block of scores 32 more. A second block would not fit, so the
probabilities wait for dP rounded to 16 bits, as eager PyTorch keeps them too.
"""

from typing import NamedTuple

from ..hopper.gluon import (
    fence_async_shared,
    gl,
    gluon,
    mbarrier,
    thread_barrier,
    warpgroup_mma,
    warpgroup_mma_wait,
)
from ..hopper.ring import as_matrix
from ..hopper.softmax import ROWS, accumulator_layout, pack, start_scores, unpack
from .backward_pipeline import (
    Problem,
    Shared,
    Step,
    Tile,
    after,
    await_step,
    await_tile,
    ds_half,
    first_step,
)


class Gradient(NamedTuple):
    """[batch, parts, kv_len, head size], with contiguous rows."""

    start: gl.tensor
    batch_stride: gl.tensor
    part_stride: gl.tensor
    row_stride: gl.tensor


@gluon.jit
def _per_query(values: gl.shared_memory_descriptor, step: Step) -> gl.tensor:
    return values.index(step.stage).load(gl.SliceLayout(0, accumulator_layout(ROWS)))[None, :]


@gluon.jit
def _start_product(
    held: gl.shared_memory_descriptor, staged: gl.shared_memory_descriptor, step: Step, half: gl.tensor
) -> gl.tensor:
    return start_scores(as_matrix(held.index(half)), as_matrix(staged.index(step.stage)))


@gluon.jit
def _start_dk(dk: gl.tensor, shared: Shared, step: Step, HALF: gl.constexpr) -> gl.tensor:
    return warpgroup_mma(
        ds_half(shared, step, HALF), as_matrix(shared.q.index(step.stage)), dk, is_async=True
    )


@gluon.jit
def _probabilities(
    scores: gl.tensor, shared: Shared, step: Step, scale: gl.tensor, diagonal: gl.tensor, keys: gl.tensor
) -> gl.tensor:
    """Packed. Only the first `keys` rows are keys, and row r is seen from column r + diagonal on."""
    p = pack(gl.exp2(scores * scale - _per_query(shared.lse, step)), shared.q.dtype)
    # Masking last also keeps ptxas from moving the caller's next wait to before the exponentials.
    if (diagonal > 1 - ROWS) | (keys < ROWS):
        rows = gl.arange(0, ROWS, gl.SliceLayout(1, scores.type.layout))[:, None]
        columns = gl.arange(0, ROWS, gl.SliceLayout(0, scores.type.layout))[None, :]
        # Bits 1 and 2 of a column come from the lane. Moved to the right, they leave a constant on the left.
        seen = (columns & -7) >= gl.where(rows < keys, rows + diagonal, ROWS) - (columns & 6)
        low_seen, high_seen = seen.reshape(ROWS, ROWS // 2, 2).split()
        p = gl.where(low_seen, p, gl.where(high_seen, p & -0x10000, 0))
    return p


@gluon.jit
def _widen(packed: gl.tensor, dtype: gl.constexpr) -> gl.tensor:
    low = packed.to(gl.int16).to(dtype, bitcast=True)
    high = (packed >> 16).to(gl.int16).to(dtype, bitcast=True)
    if dtype == gl.bfloat16:
        pairs = gl.join(packed << 16, packed & -0x10000).to(gl.float32, bitcast=True)
    else:
        pairs = gl.join(low, high).to(gl.float32)
    return gl.convert_layout(pairs.reshape(ROWS, ROWS), accumulator_layout(ROWS), assert_trivial=True)


@gluon.jit
def _finish_step(
    dv: gl.tensor, p: gl.tensor, shared: Shared, step: Step, half: gl.tensor, HALF: gl.constexpr
) -> gl.tensor:
    """Add P·dO to dV, and hand over dS = P × (dP - delta)."""
    dtype: gl.constexpr = shared.q.dtype
    dp = _start_product(shared.v, shared.do, step, half)
    dv = warpgroup_mma(
        unpack(p, dtype, dv.shape[1]), as_matrix(shared.do.index(step.stage)), dv, is_async=True
    )
    centred = warpgroup_mma_wait(1, deps=[dp]) - _per_query(shared.delta, step)
    ds = pack(_widen(p, dtype) * centred, dtype)
    ds_half(shared, step, HALF).store(unpack(ds, dtype, ROWS))
    fence_async_shared()
    thread_barrier()
    mbarrier.arrive(shared.ds_written.index(step.count & 1))
    return warpgroup_mma_wait(0, deps=[dv])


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
        # Shared memory is full, so two rounds of shuffles gather 16 bytes a thread.
        values = gl.convert_layout(gl.convert_layout(values, _lanes_hold(4, SIZE)), _lanes_hold(8, SIZE))
    parts = problem.heads // problem.members
    start = target.start + (tile.part // parts).to(gl.int64) * target.batch_stride
    start += (tile.part % parts).to(gl.int64) * target.part_stride
    keys = tile.key + HALF * ROWS + gl.arange(0, ROWS, gl.SliceLayout(1, values.type.layout))[:, None]
    columns = gl.arange(0, SIZE, gl.SliceLayout(0, values.type.layout))[None, :]
    gl.store(start + keys.to(gl.int64) * target.row_stride + columns, values, mask=keys < problem.kv_len)


@gluon.jit
def accumulate_dk_dv(
    DK: Gradient,
    DV: Gradient,
    shared: Shared,
    problem: Problem,
    scale: gl.tensor,
    scale_log2: gl.tensor,
    HALF: gl.constexpr,
) -> None:
    SIZE: gl.constexpr = shared.q.shape[4]
    step, count = first_step(), gl.to_tensor(0)
    tile = await_tile(shared, count)
    while tile.steps > 0:
        dk = gl.zeros([ROWS, SIZE], gl.float32, accumulator_layout(SIZE))
        dv = gl.zeros([ROWS, SIZE], gl.float32, accumulator_layout(SIZE))
        key, block = tile.key + HALF * ROWS, tile.first
        keys, diagonal = problem.kv_len - key, key - problem.lead
        # Equal to HALF. If the compiler knew, it would keep 16 matrix descriptors in registers and spill.
        half = HALF + (block >> 31)
        await_step(shared, step)
        scores = warpgroup_mma_wait(0, deps=[_start_product(shared.k, shared.q, step, half)])
        p = _probabilities(scores, shared, step, scale_log2, diagonal - block * ROWS, keys)
        dv = _finish_step(dv, p, shared, step, half, HALF)
        for _ in range(1, tile.steps):
            previous, step = step, after(step)
            block = gl.where(block + 1 == problem.blocks, tile.first, block + 1)
            half = HALF + (block >> 31)
            await_step(shared, step)
            pending_scores = _start_product(shared.k, shared.q, step, half)
            pending_dk = _start_dk(dk, shared, previous, HALF)
            scores = warpgroup_mma_wait(1, deps=[pending_scores])
            p = _probabilities(scores, shared, step, scale_log2, diagonal - block * ROWS, keys)
            dk = warpgroup_mma_wait(0, deps=[pending_dk])
            dv = _finish_step(dv, p, shared, step, half, HALF)
        last_dk = _start_dk(dk, shared, step, HALF)
        _write(DV, dv, problem, tile, HALF)
        _write(DK, warpgroup_mma_wait(0, deps=[last_dk]) * scale, problem, tile, HALF)
        step = after(step)
        count += 1
        tile = await_tile(shared, count)
