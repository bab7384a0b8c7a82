"""The small passes around the Hopper backward kernel, which adds dQ to fp32 sums in its registers' order."""

import triton
import triton.language as tl

from ..hopper.softmax import ROWS
from ..rows import load_rows, row_starts

_PIECE = tl.constexpr(ROWS.value**2)


@triton.jit
def _locate_block(block: tl.tensor, heads: tl.tensor, q_len: tl.tensor, QUERIES: tl.constexpr) -> tl.tuple:
    blocks = tl.cdiv(q_len, QUERIES)
    return block // blocks // heads, block // blocks % heads, block % blocks * QUERIES + tl.arange(0, QUERIES)


@triton.jit(do_not_specialize=["heads", "q_len"], do_not_specialize_on_alignment=["Lse"])
def open_sums(
    DO: tl.tuple,
    OUT: tl.tuple,
    Lse: tl.tensor,
    Stats: tl.tensor,
    Sums: tl.tensor,
    Queue: tl.tensor,
    heads: tl.tensor,
    q_len: tl.tensor,
    QUERIES: tl.constexpr,
    WIDTH: tl.constexpr,
    V_SIZE: tl.constexpr,
) -> None:
    """For one block of queries: zero its dQ sums, and lay lse and delta = rowsum(dO × O) side by side."""
    block = tl.num_programs(0) - 1 - tl.program_id(0)  # so that the first ones are still in the cache
    batch, head, rows = _locate_block(block, heads, q_len, QUERIES)
    block = block.to(tl.int64)
    do = load_rows(DO, batch, head, rows, q_len, V_SIZE).to(tl.float32)
    out = load_rows(OUT, batch, head, rows, q_len, V_SIZE).to(tl.float32)
    # +inf gives the rows past the end probabilities of 0, so queries need no mask.
    lse = tl.load(Lse + (batch * heads + head).to(tl.int64) * q_len + rows, rows < q_len, float("inf"))
    for piece in tl.static_range(0, QUERIES * WIDTH, _PIECE):
        tl.store(Sums + block * QUERIES * WIDTH + piece + tl.arange(0, _PIECE), 0.0)
    stats = Stats + block * 2 * QUERIES + tl.arange(0, QUERIES)
    tl.store(stats, lse)
    tl.store(stats + QUERIES, tl.sum(do * out, 1))
    tl.store(Queue, 0, mask=block == 0)


@triton.jit(do_not_specialize=["heads", "q_len"])
def close_sums(
    Sums: tl.tensor,
    DQ: tl.tuple,
    heads: tl.tensor,
    q_len: tl.tensor,
    QUERIES: tl.constexpr,
    WIDTH: tl.constexpr,
    SIZE: tl.constexpr,
    scale: tl.tensor,
) -> None:
    """Scale and round one block of dQ sums, and put them from register order back into rows."""
    AT_ONCE: tl.constexpr = 128 if WIDTH % 128 == 0 else 64  # columns
    block = tl.num_programs(0) - 1 - tl.program_id(0)  # the last ones are still in the cache
    batch, head, rows = _locate_block(block, heads, q_len, QUERIES)
    starts = row_starts(DQ, batch, head, rows)[:, None]
    for first in tl.static_range(0, WIDTH, AT_ONCE):
        sums = tl.load(
            Sums + (block.to(tl.int64) * WIDTH + first) * QUERIES + tl.arange(0, QUERIES * AT_ONCE)
        )
        dq = (sums * scale).to(DQ[0].dtype.element_ty).reshape(QUERIES // ROWS, AT_ONCE // 8, 4, 8, 4, 2, 2)
        columns = first + tl.arange(0, AT_ONCE)[None, :]
        dq = dq.permute(0, 2, 5, 3, 1, 4, 6).reshape(QUERIES, AT_ONCE)
        tl.store(starts + columns, dq, mask=(rows < q_len)[:, None] & (columns < SIZE))
