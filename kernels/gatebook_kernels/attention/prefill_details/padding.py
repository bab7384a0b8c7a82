"""Zeros after each request's last key, for the Hopper kernels, whose TMA loads cannot stop part way.

What lies outside a range may be NaN, which a weight of zero would not hide. The kernels' blocks start at the
range's first key, so only the block at its end reaches outside.
"""

from collections.abc import Callable

import torch
import triton
import triton.language as tl

from ..inputs import empty_rows_like
from ..launches import KernelLaunch
from ..rows import load_rows, store_rows, strided
from ..tiles import request_band, whole_band

ROWS = tl.constexpr(64)
OVERHANG = tl.constexpr(128)  # the longest block of keys


def prepare_padding(x: torch.Tensor, columns: int) -> Callable[..., torch.Tensor]:
    """A function of (x, ranges) that copies the keys in the ranges, and a block of zeros after each."""
    if not columns:
        return lambda x, ranges: x
    batch, heads, keys, size = x.shape
    grid = (batch * heads * triton.cdiv(keys, ROWS.value),)
    kernel = KernelLaunch(_copy_range, grid, x.device, heads=heads, kv_len=keys, COLUMNS=columns, SIZE=size)

    def padded(x: torch.Tensor, ranges: torch.Tensor) -> torch.Tensor:
        copy = empty_rows_like(x)
        kernel(strided(x), strided(copy), ranges)
        return copy

    return padded


@triton.jit(do_not_specialize=["heads", "kv_len"], do_not_specialize_on_alignment=["Ranges"])
def _copy_range(
    X: tl.tuple,
    Copy: tl.tuple,
    Ranges: tl.tensor,
    heads: tl.int32,
    kv_len: tl.int32,
    COLUMNS: tl.constexpr,
    SIZE: tl.constexpr,
) -> None:
    blocks = tl.cdiv(kv_len, ROWS)
    batch, head = tl.program_id(0) // blocks // heads, tl.program_id(0) // blocks % heads
    band = request_band(Ranges, batch, whole_band(kv_len, kv_len, kv_len), COLUMNS)
    rows = band.start + tl.program_id(0) % blocks * ROWS + tl.arange(0, ROWS)
    values = load_rows(X, batch, head, rows, band.end, SIZE)
    store_rows(Copy, batch, head, rows, tl.minimum(band.end + OVERHANG, kv_len), values, SIZE)
