"""How a consumer of the Hopper forward kernel writes its rows, given as (weighted sum, top, total)."""

from ..decode_details.kernels import TRAILER
from ..hopper.gluon import gl, gluon
from ..hopper.pipeline import store_block
from ..hopper.softmax import ROWS, scale_rows
from .forward_loader import Problem, Tile

_TRAILER = gl.constexpr(TRAILER)


@gluon.jit
def _locate_rows(
    request: gl.tensor, folded: gl.tensor, problem: Problem, tile: Tile, QUERIES: gl.constexpr
) -> gl.tuple:
    """Each row's head, counted over the whole batch, and its query."""
    return (request * problem.heads + tile.head + folded // QUERIES).to(gl.int64), tile.row + folded % QUERIES


@gluon.jit
def write_tile(results: gl.tuple, sums: gl.tuple, problem: Problem, tile: Tile) -> None:
    Out, staging, Lse, lse_rows = results
    acc, top, total = sums
    QUERIES: gl.constexpr = Out.block_shape[2]
    blind = total == 0
    out = scale_rows(acc, gl.where(blind, 0.0, 1 / total)).to(Out.dtype)
    store_block(Out, (tile.batch, tile.head, tile.row, 0), staging, out)

    heads, rows = _locate_rows(tile.batch, gl.arange(0, ROWS, total.type.layout), problem, tile, QUERIES)
    gl.store(
        Lse + heads * lse_rows + rows, gl.where(blind, float("inf"), top + gl.log2(total)), rows < lse_rows
    )


@gluon.jit
def write_partial(
    Partials: gl.tensor, sums: gl.tuple, problem: Problem, tile: Tile, QUERIES: gl.constexpr
) -> None:
    """One split's result, as `merge_splits` reads it."""
    acc, top, total = sums
    SIZE: gl.constexpr = acc.shape[1]
    BY_ROW: gl.constexpr = gl.SliceLayout(1, acc.type.layout)
    heads, rows = _locate_rows(
        tile.batch // problem.splits, gl.arange(0, ROWS, BY_ROW), problem, tile, QUERIES
    )
    slots = (heads * problem.q_len + rows) * problem.splits + tile.batch % problem.splits
    at, live = Partials + slots * (SIZE + _TRAILER), rows < problem.q_len
    gl.store(
        at[:, None] + gl.arange(0, SIZE, gl.SliceLayout(0, acc.type.layout))[None, :], acc, live[:, None]
    )
    gl.store(at + SIZE, gl.convert_layout(top, BY_ROW, assert_trivial=True), live)
    gl.store(at + SIZE + 1, gl.convert_layout(total, BY_ROW, assert_trivial=True), live)
