"""How a consumer of the Hopper forward kernel writes its rows, given as (weighted sum, top, total)."""

from ..decode_details.kernels import TRAILER
from ..hopper.gluon import gl, gluon
from ..hopper.pipeline import store_block
from ..hopper.softmax import ROWS, accumulator_layout, scale_rows
from ..tiles import with_sinks
from .forward_loader import Problem, Tile

_TRAILER = gl.constexpr(TRAILER)


@gluon.jit
def _locate_rows(
    request: gl.tensor, folded: gl.tensor, problem: Problem, tile: Tile, QUERIES: gl.constexpr
) -> gl.tuple:
    """Each row's head, counted over the whole batch, and its query."""
    return (request * problem.heads + tile.head + folded // QUERIES).to(gl.int64), tile.row + folded % QUERIES


@gluon.jit
def write_tile(
    results: gl.tuple, Sinks: gl.tensor | None, sums: gl.tuple, problem: Problem, tile: Tile
) -> None:
    Out, staging, Lse, lse_rows = results
    acc, top, total = sums
    QUERIES: gl.constexpr = Out.block_shape[2]
    WIDTH: gl.constexpr = Out.block_shape[3]
    blind = total == 0
    total = with_sinks(total, top, Sinks, tile.head + gl.arange(0, ROWS, total.type.layout) // QUERIES)
    out = scale_rows(acc, gl.where(blind, 0.0, 1 / total)).to(Out.dtype)
    if out.shape[1] == WIDTH:
        store_block(Out, (tile.batch, tile.head, tile.row, 0), staging, out)
    else:  # there is room for half of it at a time
        halves = out.reshape(ROWS, 2, WIDTH).permute(0, 2, 1).split()
        for half in gl.static_range(2):
            values = gl.convert_layout(halves[half], accumulator_layout(WIDTH), assert_trivial=True)
            store_block(Out, (tile.batch, tile.head, tile.row, half * WIDTH), staging, values)

    heads, rows = _locate_rows(tile.batch, gl.arange(0, ROWS, total.type.layout), problem, tile, QUERIES)
    gl.store(
        Lse + heads * lse_rows + rows, gl.where(blind, float("inf"), top + gl.log2(total)), rows < lse_rows
    )


@gluon.jit
def write_partial(
    Partials: gl.tensor,
    sums: gl.tuple,
    problem: Problem,
    tile: Tile,
    QUERIES: gl.constexpr,
    SIZE: gl.constexpr,
) -> None:
    """One split's result, as `merge_splits` reads it."""
    acc, top, total = sums
    BY_ROW: gl.constexpr = gl.SliceLayout(1, acc.type.layout)
    heads, rows = _locate_rows(
        tile.batch // problem.splits, gl.arange(0, ROWS, BY_ROW), problem, tile, QUERIES
    )
    slots = (heads * problem.q_len + rows) * problem.splits + tile.batch % problem.splits
    at, live = Partials + slots * (SIZE + _TRAILER), rows < problem.q_len
    columns = gl.arange(0, acc.shape[1], gl.SliceLayout(0, acc.type.layout))[None, :]
    gl.store(at[:, None] + columns, acc, live[:, None] & (columns < SIZE))
    gl.store(at + SIZE, gl.convert_layout(top, BY_ROW, assert_trivial=True), live)
    gl.store(at + SIZE + 1, gl.convert_layout(total, BY_ROW, assert_trivial=True), live)
