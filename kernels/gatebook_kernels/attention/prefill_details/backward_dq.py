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
def _multiply(feed: Feed, ds: Ring, n: gl.tensor, PIECE: gl.constexpr, FORM: gl.constexpr) -> gl.tensor:
    """A piece of step n's dQ, as the whole would not fit the registers: 64 of its columns, or queries."""
    dq = gl.zeros([ROWS, ROWS], gl.float32, accumulator_layout(ROWS))
    for half in gl.static_range(FORM.halves):
        left = ds.slots.index(FORM.halves * slot_of(ds, n) + half)
        pieces = half_of(feed.tiles.slots, half, FORM.pieces)
        k = pieces[PIECE * ROWS // pieces[0].shape[1] % FORM.pieces]
        if k.shape[1] > ROWS:
            k = k.slice(PIECE * ROWS % k.shape[1], ROWS, 1)
        if left.shape[1] > ROWS:
            left = left.slice(PIECE * ROWS, ROWS, 1)
        dq = warpgroup_mma(left.permute((1, 0)), k, dq, use_acc=half > 0, is_async=True)
    return warpgroup_mma_wait(0, deps=[dq])


@gluon.jit
def _add(
    Sums: tma.tensor_descriptor,
    staging: gl.shared_memory_descriptor,
    piece: gl.tensor,
    dq: gl.tensor,
    count: gl.tensor,
) -> None:
    """Add `dq` to that piece of the sums. `count` says which buffer's turn it is."""
    tma.store_wait(staging.shape[0] - 1)  # the earlier piece has left that buffer
    thread_barrier()
    # The sums stay in register order, four floats a thread, so these stores are 16 bytes wide and meet no
    # bank conflict. Rows split as (warp, half, quad) and columns as (group, lane, pair).
    in_register_order = dq.reshape(4, 2, 8, ROWS // 8, 4, 2).permute(3, 0, 2, 4, 1, 5)
    buffer = staging.index(count % staging.shape[0])
    buffer.store(in_register_order.reshape(PIECE_LINES, LINE))
    fence_async_shared()
    thread_barrier()
    _tma_add(Sums, [piece * PIECE_LINES, 0], buffer)


@gluon.jit
def accumulate_dq(
    Sums: tma.tensor_descriptor,
    staging: gl.shared_memory_descriptor,
    feed: Feed,
    ds: Ring,
    FORM: gl.constexpr,
) -> None:
    PIECES: gl.constexpr = max(FORM.size // ROWS, 2)
    n, count = gl.to_tensor(0), gl.to_tensor(0)
    steps = await_tile(feed, count).steps
    while steps > 0:
        for done in range(steps):
            await_slot(ds, n)
            block = step_block(feed, slot_of(feed.steps, n))
            for piece in gl.static_range(PIECES):
                dq = _multiply(feed, ds, n, piece, FORM)
                if piece == 0:
                    thread_barrier()  # so that one thread can release what all have read
                    release(feed.steps, n)
                if piece == PIECES - 1:
                    thread_barrier()
                    release(ds, n)
                    if done == steps - 1:
                        release(feed.tiles, count)
                _add(Sums, staging, block * PIECES + piece, dq, n + piece if PIECES % 2 else piece)
            n += 1
        count += 1
        steps = await_tile(feed, count).steps
    tma.store_wait(0)
