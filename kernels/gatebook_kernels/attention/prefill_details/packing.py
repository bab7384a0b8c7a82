"""Packed sequences, as the kernels read them: for each token, where its sequence starts and ends.

Tiles stay where they are, and one may hold several sequences. So the grid never depends on the boundaries,
nothing is read back, and short sequences leave no tile half empty.
"""

from collections.abc import Callable
from typing import Any

import torch
import triton
import triton.language as tl

from ..launches import Launch, planned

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
    return Launch(_find_spans, grid, sequences.device, count=len(sequences), length=length)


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
