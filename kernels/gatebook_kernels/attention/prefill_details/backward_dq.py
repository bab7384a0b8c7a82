"""The Hopper backward kernel's third warpgroup: adds each step's dS·K into the sums of dQ."""

from typing import Any

from ..hopper.gluon import (
    fence_async_shared,
    gl,
    gluon,
    thread_barrier,
    tma,
    warpgroup_mma,
    warpgroup_mma_wait,
)
from ..hopper.pipeline import Ring, await_slot, release, slot_of
from ..hopper.softmax import ROWS, accumulator_layout
from .backward_loader import Feed, await_tile, half_of, step_block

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


@gluon.jit
def _multiply(feed: Feed, ds: Ring, n: gl.tensor, PIECE: gl.constexpr) -> gl.tensor:
    """Half of step n's dQ, as the whole would not fit the registers: 64 of its columns, or of its queries."""
    dq = gl.zeros([ROWS, ROWS], gl.float32, accumulator_layout(ROWS))
    for half in gl.static_range(2):
        left, k = ds.slots.index(2 * slot_of(ds, n) + half), half_of(feed.tiles.slots, half)
        if k.shape[1] > ROWS:
            k = k.slice(PIECE * ROWS, ROWS, 1)
        else:
            left = left.slice(PIECE * ROWS, ROWS, 1)
        dq = warpgroup_mma(left.permute((1, 0)), k, dq, use_acc=half > 0, is_async=True)
    dq = warpgroup_mma_wait(0, deps=[dq])
    thread_barrier()  # so that one thread can release what all have read
    return dq


@gluon.jit
def _add(
    Sums: tma.tensor_descriptor,
    staging: gl.shared_memory_descriptor,
    block: gl.tensor,
    dq: gl.tensor,
    PIECE: gl.constexpr,
) -> None:
    tma.store_wait(1)  # the previous step's piece has left its buffer
    thread_barrier()
    # The sums stay in register order, four floats a thread, so these stores are 16 bytes wide and meet no
    # bank conflict. Rows split as (warp, half, quad) and columns as (group, lane, pair).
    in_register_order = dq.reshape(4, 2, 8, ROWS // 8, 4, 2).permute(3, 0, 2, 4, 1, 5)
    staging.index(PIECE).store(in_register_order.reshape(PIECE_LINES, LINE))
    fence_async_shared()
    thread_barrier()
    _tma_add(Sums, [(2 * block + PIECE) * PIECE_LINES, 0], staging.index(PIECE))


@gluon.jit
def accumulate_dq(
    Sums: tma.tensor_descriptor, staging: gl.shared_memory_descriptor, feed: Feed, ds: Ring
) -> None:
    n, count = gl.to_tensor(0), gl.to_tensor(0)
    steps = await_tile(feed, count).steps
    while steps > 0:
        for done in range(steps):
            await_slot(ds, n)
            block = step_block(feed, slot_of(feed.steps, n))
            dq = _multiply(feed, ds, n, 0)
            release(feed.steps, n)
            _add(Sums, staging, block, dq, 0)
            dq = _multiply(feed, ds, n, 1)
            release(ds, n)
            if done == steps - 1:
                release(feed.tiles, count)
            _add(Sums, staging, block, dq, 1)
            n += 1
        count += 1
        steps = await_tile(feed, count).steps
    tma.store_wait(0)
