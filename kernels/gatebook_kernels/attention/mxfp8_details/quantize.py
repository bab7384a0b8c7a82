"""MXFP8 quantising and dequantising in one pass each: 3 + 1/32 bytes move for a 16-bit element.

A tensor is seen as [outer, length, inner] with blocks along `length`. A program takes WIDTH blocks: ones
that follow each other when inner is 1, and ones that lie side by side otherwise.
"""

import math
from typing import Any

import torch
import triton
import triton.language as tl

from ..device import selected
from .blocks import BLOCK, CARRIES, E4M3, scales_shape
from .casts import from_e4m3, from_e8m0, to_e4m3

ALONG_ROWS = {"WIDTH": 128, "num_warps": 4}
ACROSS_ROWS = {"WIDTH": 128, "num_warps": 1}  # more would have to exchange their maxima


def quantize(x: torch.Tensor, dim: int, rounding: str) -> tuple[torch.Tensor, torch.Tensor]:
    """The data and the scales."""
    x = x.contiguous()
    data = torch.empty(x.shape, dtype=E4M3, device=x.device)
    scales = torch.empty(scales_shape(x.shape, dim), dtype=torch.uint8, device=x.device)
    _launch(_quantize, x, data, scales, dim, CARRY=CARRIES[rounding])
    return data, scales


def dequantize(data: torch.Tensor, scales: torch.Tensor, dim: int, dtype: torch.dtype) -> torch.Tensor:
    values = torch.empty(data.shape, dtype=dtype, device=data.device)
    _launch(_dequantize, values, data.contiguous(), scales.contiguous(), dim)
    return values


def _launch(
    kernel: Any, values: torch.Tensor, data: torch.Tensor, scales: torch.Tensor, dim: int, **constants: int
) -> None:
    if values.numel() == 0:
        return
    length, inner, blocks = values.shape[dim], math.prod(values.shape[dim:][1:]), scales.numel()
    tiling = ALONG_ROWS if inner == 1 else ACROSS_ROWS
    width = tiling["WIDTH"]
    programs = -(-blocks // width) if inner == 1 else blocks // inner * -(-inner // width)
    with selected(values.device):
        kernel[(programs,)](
            values, data, scales, blocks, length, inner,
            ALONG=inner == 1, RAGGED=length % BLOCK != 0, **tiling, **constants,
        )  # fmt: skip


@triton.jit
def _locate(
    blocks: int, length: int, inner: int, ALONG: tl.constexpr, RAGGED: tl.constexpr, WIDTH: tl.constexpr
) -> tuple[tl.tensor, ...]:
    """Offsets of this program's [WIDTH] scales and [WIDTH, 32] elements, each with its mask."""
    if ALONG:
        block = tl.program_id(0).to(tl.int64) * WIDTH + tl.arange(0, WIDTH)
        exists = block < blocks
        strip, column, stride = block[:, None], 0, 1
    else:
        across = tl.cdiv(inner, WIDTH)
        strip = (tl.program_id(0) // across).to(tl.int64)
        columns = tl.program_id(0) % across * WIDTH + tl.arange(0, WIDTH)
        block = strip * inner + columns
        exists = columns < inner
        column, stride = columns[:, None], inner
    lane = tl.arange(0, 32)[None, :]
    if RAGGED:
        strips = tl.cdiv(length, 32)
        position = strip % strips * 32 + lane
        element = (strip // strips * length + position) * stride + column
        inside = exists[:, None] & (position < length)
    else:
        element = (strip * 32 + lane) * stride + column
        inside = exists[:, None]
    return block, exists, element, inside


@triton.jit
def _quantize(
    values: tl.tensor,
    data: tl.tensor,
    scales: tl.tensor,
    blocks: int,
    length: int,
    inner: int,
    ALONG: tl.constexpr,
    RAGGED: tl.constexpr,
    WIDTH: tl.constexpr,
    CARRY: tl.constexpr,
) -> None:
    block, exists, element, inside = _locate(blocks, length, inner, ALONG, RAGGED, WIDTH)
    x = tl.load(values + element, mask=inside, other=0.0)
    if x.dtype == tl.bfloat16:  # what the cast does, except that the interpreter's loses subnormals
        x = (x.to(tl.uint16, bitcast=True).to(tl.uint32) << 16).to(tl.float32, bitcast=True)
    x = x.to(tl.float32)
    # Magnitudes order as their bits do, with infinity and NaN on top, where a float maximum drops NaN.
    largest = tl.max(x.to(tl.int32, bitcast=True) & 0x7FFFFFFF, 1)
    finite = largest < 0x7F800000
    scale = tl.where(finite, tl.maximum(((largest + CARRY) >> 23) - 8, 0), 255)
    inverse = tl.where(finite, (254 - scale) << 23, 0x7FC00000).to(tl.float32, bitcast=True)
    tl.store(data + element, to_e4m3(x * inverse[:, None]), mask=inside)
    tl.store(scales + block, scale.to(tl.uint8), mask=exists)


@triton.jit
def _dequantize(
    values: tl.tensor,
    data: tl.tensor,
    scales: tl.tensor,
    blocks: int,
    length: int,
    inner: int,
    ALONG: tl.constexpr,
    RAGGED: tl.constexpr,
    WIDTH: tl.constexpr,
) -> None:
    block, exists, element, inside = _locate(blocks, length, inner, ALONG, RAGGED, WIDTH)
    factor = from_e8m0(tl.load(scales + block, mask=exists))
    x = from_e4m3(tl.load(data + element, mask=inside)).to(tl.float32) * factor[:, None]
    tl.store(values + element, x.to(values.dtype.element_ty), mask=inside)
