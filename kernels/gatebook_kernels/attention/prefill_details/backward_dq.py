"""The Hopper backward kernel's first warpgroup: draws tiles, starts every load, and adds dS·K into dQ."""

from typing import Any, NamedTuple

from ..hopper.gluon import (
    fence_async_shared,
    gl,
    gluon,
    mbarrier,
    thread_barrier,
    tma,
    tma_load,
    warpgroup_mma,
    warpgroup_mma_wait,
)
from ..hopper.ring import as_matrix
from ..hopper.softmax import ROWS, accumulator_layout
from .backward_pipeline import (
    LINE,
    Problem,
    Shared,
    Step,
    Tile,
    after,
    ds_half,
    first_step,
    locate,
    write_label,
)

# dQ is formed 64 columns at a time. All 128 would need 90 registers, and this warpgroup is left with fewer.
COLUMNS = gl.constexpr(64)
PIECE_LINES = gl.constexpr(ROWS * COLUMNS // LINE)


@gl._core.builtin
def _tma_add_by_builder(target: Any, at: Any, source: Any, _semantic: Any = None) -> None:
    """Triton 3.6 can lower a bulk reduction, but has no Gluon function for it."""
    at = _semantic._convert_to_ir_values(at, require_i64=False)
    _semantic.builder.create_async_tma_reduce(
        gl._core.ir.DESCRIPTOR_REDUCE_KIND.ADD, target.handle, at, source.handle
    )


_tma_add = getattr(tma, "async_atomic_add", _tma_add_by_builder)


class Sources(NamedTuple):
    q: tma.tensor_descriptor
    k: tma.tensor_descriptor
    v: tma.tensor_descriptor
    do: tma.tensor_descriptor
    stats: tma.tensor_descriptor


class Cursor(NamedTuple):
    """A block of queries. Stepping one costs no division."""

    batch: gl.tensor
    head: gl.tensor
    block: gl.tensor


@gluon.jit
def _advance(at: Cursor, problem: Problem, tile: Tile) -> Cursor:
    wraps = at.block + 1 == problem.blocks
    return Cursor(at.batch, at.head + wraps.to(gl.int32), gl.where(wraps, tile.first, at.block + 1))


@gluon.jit
def _flat_block(at: Cursor, problem: Problem) -> gl.tensor:
    return (at.batch * problem.heads + at.head) * problem.blocks + at.block


@gluon.jit
def _load_step(sources: Sources, shared: Shared, problem: Problem, at: Cursor, step: Step) -> None:
    loaded = shared.step_loaded.index(step.stage)
    mbarrier.expect(loaded, 2 * (sources.q.block_type.nbytes + sources.stats.block_type.nbytes))
    tma_load(sources.q, [at.batch, at.head, at.block * ROWS, 0], loaded, shared.q.index(step.stage))
    tma_load(sources.do, [at.batch, at.head, at.block * ROWS, 0], loaded, shared.do.index(step.stage))
    stats = 2 * ROWS * _flat_block(at, problem)
    tma_load(sources.stats, [stats], loaded, shared.lse.index(step.stage))
    tma_load(sources.stats, [stats + ROWS], loaded, shared.delta.index(step.stage))


@gluon.jit
def _open_tile(sources: Sources, shared: Shared, problem: Problem, tile: Tile, step: Step) -> Cursor:
    """Load the tile's keys and values and its first two steps. Returns the first."""
    head = tile.part * problem.members
    at = Cursor(head // problem.heads, head % problem.heads, tile.first)
    kv_head = at.head // problem.sharing
    write_label(shared, tile)
    mbarrier.expect(shared.tile_loaded, 4 * sources.k.block_type.nbytes)
    for half in gl.static_range(2):
        corner = [at.batch, kv_head, tile.key + half * ROWS, 0]
        tma_load(sources.k, corner, shared.tile_loaded, shared.k.index(half))
        tma_load(sources.v, corner, shared.tile_loaded, shared.v.index(half))
    _load_step(sources, shared, problem, at, step)
    if tile.steps > 1:
        _load_step(sources, shared, problem, _advance(at, problem, tile), after(step))
    return at


@gluon.jit
def _multiply(shared: Shared, step: Step, PIECE: gl.constexpr) -> gl.tensor:
    dq = gl.zeros([ROWS, COLUMNS], gl.float32, accumulator_layout(COLUMNS))
    for half in gl.static_range(2):
        k = as_matrix(shared.k.index(half)).slice(PIECE * COLUMNS, COLUMNS, 1)
        dq = warpgroup_mma(
            ds_half(shared, step, half).permute((1, 0)), k, dq, use_acc=half > 0, is_async=True
        )
    return warpgroup_mma_wait(0, deps=[dq])


@gluon.jit
def _add(
    Sums: tma.tensor_descriptor,
    staging: gl.shared_memory_descriptor,
    block: gl.tensor,
    dq: gl.tensor,
    PIECE: gl.constexpr,
) -> None:
    PIECES: gl.constexpr = staging.shape[0]
    tma.store_wait(PIECES - 1)  # the previous step's piece has left its buffer
    thread_barrier()
    # The sums stay in register order, four floats a thread, so these stores are 16 bytes wide and meet no
    # bank conflict. Rows split as (warp, half, quad) and columns as (group, lane, pair).
    in_register_order = dq.reshape(4, 2, 8, COLUMNS // 8, 4, 2).permute(3, 0, 2, 4, 1, 5)
    staging.index(PIECE).store(in_register_order.reshape(PIECE_LINES, LINE))
    fence_async_shared()
    thread_barrier()
    _tma_add(Sums, [(block * PIECES + PIECE) * PIECE_LINES, 0], staging.index(PIECE))


@gluon.jit
def accumulate_dq(
    sources: Sources,
    Sums: tma.tensor_descriptor,
    staging: gl.shared_memory_descriptor,
    Queue: gl.tensor,
    shared: Shared,
    problem: Problem,
) -> None:
    LAST: gl.constexpr = staging.shape[0] - 1
    step = first_step()
    tile = locate(problem, gl.program_id(0))
    while tile.steps > 0:
        at = _open_tile(sources, shared, problem, tile, step)
        following = tile
        for done in range(tile.steps):
            if done == tile.steps - 1:
                # Drawn late, so that it goes to a processor that is about to be free.
                following = locate(problem, gl.num_programs(0) + gl.atomic_add(Queue, 1, sem="relaxed"))
            mbarrier.wait(shared.ds_written.index(step.count & 1), step.count >> 1)
            block = _flat_block(at, problem)
            at = _advance(at, problem, tile)
            for piece in gl.static_range(LAST):
                _add(Sums, staging, block, _multiply(shared, step, piece), piece)
            dq = _multiply(shared, step, LAST)
            if done + 2 < tile.steps:
                thread_barrier()  # every warp is done with dS
                _load_step(sources, shared, problem, _advance(at, problem, tile), after(after(step)))
            _add(Sums, staging, block, dq, LAST)
            step = after(step)
        tile = following
    write_label(shared, tile)
    mbarrier.arrive(shared.tile_loaded)
    tma.store_wait(0)
