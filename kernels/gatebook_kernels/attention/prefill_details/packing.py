"""Packed sequences, as the kernels read them: for each token, where its sequence starts and ends.

Tiles stay where they are, and one may hold several sequences. So the grid never depends on the boundaries,
nothing is read back, and short sequences leave no tile half empty.
"""

from collections.abc import Callable
from typing import Any

import torch
import triton
import triton.language as tl

from ..inputs import Scoring
from ..launches import KernelLaunch, planned
from ..tiles import Band, keys_seen, queries_seeing, whole_band

TOKENS, STARTS = tl.constexpr(128), tl.constexpr(32)  # at a time


def token_spans(sequences: torch.Tensor | None, length: int) -> torch.Tensor | None:
    """int32 [length, 2]. Every value of `sequences` starts a sequence, in whatever order they come."""
    if sequences is None:
        return None
    sequences = sequences.contiguous()
    spans = sequences.new_empty((length, 2), dtype=torch.int32)
    if length:
        _plan((sequences,), length)(sequences, spans)
    return spans


@planned
def _plan(tensors: tuple[Any, ...], length: int) -> Callable[..., None]:
    [sequences] = tensors
    grid = (triton.cdiv(length, TOKENS.value),)
    return KernelLaunch(_find_spans, grid, sequences.device, count=len(sequences), length=length)


@triton.jit(do_not_specialize=["count", "length"], do_not_specialize_on_alignment=["Starts"])
def _find_spans(Starts: tl.tensor, Spans: tl.tensor, count: tl.int32, length: tl.int32) -> None:
    tokens = tl.program_id(0) * TOKENS + tl.arange(0, TOKENS)
    first, end = tl.zeros_like(tokens), tl.zeros_like(tokens) + length
    for done in range(0, count, STARTS):
        index = done + tl.arange(0, STARTS)
        starts = tl.load(Starts + index, mask=index < count, other=0)
        starts = tl.minimum(tl.maximum(starts, 0), length).to(tl.int32)[None, :]
        first = tl.maximum(first, tl.max(tl.where(starts <= tokens[:, None], starts, 0), 1))
        end = tl.minimum(end, tl.min(tl.where(starts > tokens[:, None], starts, length), 1))
    tl.store(Spans + 2 * tokens, first, mask=tokens < length)
    tl.store(Spans + 2 * tokens + 1, end, mask=tokens < length)


def prepare_order(
    spans: torch.Tensor | None, rows: int, scoring: Scoring, *, of_keys: bool
) -> Callable[..., Any]:
    """A function of `spans` that lists the tiles of `rows` queries, or keys, from the least work to the most.

    Only the device knows which sequences are long, and a long tile that started last would end alone.
    """
    if spans is None:
        return lambda spans: None
    length = len(spans)
    tiles, given = triton.cdiv(length, rows), scoring.arguments(length, length)
    band = {"length": length, "lead": given["lead"], "window": given["window"]}
    rank = KernelLaunch(_rank_tiles, (tiles,), spans.device, **band, rows=rows, OF_KEYS=of_keys)

    def order(spans: torch.Tensor) -> torch.Tensor:
        listed = spans.new_empty(tiles)
        rank(spans, listed)
        return listed

    return order


@triton.jit
def _work(
    first: tl.tensor, rows: tl.tensor, band: Band, Spans: tl.tensor, OF_KEYS: tl.constexpr
) -> tl.tensor:
    if OF_KEYS:
        work = queries_seeing(first + rows - 1, band, Spans)[1] - queries_seeing(first, band, Spans)[0]
    else:
        work = keys_seen(first + rows - 1, band, Spans)[1] - keys_seen(first, band, Spans)[0]
    return work


@triton.jit(do_not_specialize=["length", "lead", "window", "rows"])
def _rank_tiles(
    Spans: tl.tensor,
    Order: tl.tensor,
    length: tl.int32,
    lead: tl.int32,
    window: tl.int32,
    rows: tl.int32,
    OF_KEYS: tl.constexpr,
) -> None:
    """One program: a tile's place, which is the number of tiles that come before it."""
    tile, tiles, band = tl.program_id(0), tl.num_programs(0), whole_band(length, lead, window)
    own, place = _work(tile * rows, rows, band, Spans, OF_KEYS), 0
    for done in range(0, tiles, TOKENS):
        others = done + tl.arange(0, TOKENS)
        work = _work(others * rows, rows, band, Spans, OF_KEYS)
        earlier = (work < own) | ((work == own) & (others < tile))
        place += tl.sum((earlier & (others < tiles)).to(tl.int32))
    tl.store(Order + place, tile)
