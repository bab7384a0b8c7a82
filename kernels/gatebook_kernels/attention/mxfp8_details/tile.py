"""Reading 128 tokens of one head from a tensor of any strides, plain or in MXFP8."""

from typing import Any

import torch
import triton
import triton.language as tl

from ..inputs import with_aligned_rows
from .casts import from_e4m3

TILE = 128  # tokens in a tile, and the head size


def strided(x: torch.Tensor) -> tuple[Any, ...]:
    """[batch, heads, length, 128] as `load_rows` takes it: itself, heads, length and three strides."""
    x = with_aligned_rows(x)
    return x, *x.shape[1:3], *x.stride()[:3]


@triton.jit
def load_rows(source: tl.tuple, head: tl.tensor, rows: tl.tensor) -> tl.tensor:
    """[rows, 128], with zeros past the end. `head` counts over the whole batch."""
    x, heads, length, batch_stride, head_stride, row_stride = source
    x += (head // heads).to(tl.int64) * batch_stride + (head % heads).to(tl.int64) * head_stride
    at = x + rows[:, None].to(tl.int64) * row_stride + tl.arange(0, 128)[None, :]
    values = tl.load(at, mask=rows[:, None] < length, other=0.0)
    if values.dtype == tl.float8e4nv:
        values = from_e4m3(values)
    return values


@triton.jit
def square() -> tl.tensor:
    """The offsets of a dense tile."""
    return tl.arange(0, 128)[:, None] * 128 + tl.arange(0, 128)[None, :]
