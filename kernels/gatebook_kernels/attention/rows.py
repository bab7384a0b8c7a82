"""Blocks of rows of a [batch, heads, length, head_dim] tensor, for the kernels in plain Triton."""

import torch
import triton
import triton.language as tl


def strided(x: torch.Tensor) -> tuple[torch.Tensor, int, int, int]:
    """A tensor with contiguous rows, as one kernel argument."""
    return x, x.stride(0), x.stride(1), x.stride(2)


@triton.jit
def with_strides(start: tl.tensor, strides: tl.tuple) -> tl.tuple:
    """`strided`, inside a kernel whose launch has the strides fixed."""
    return start, strides[0], strides[1], strides[2]


@triton.constexpr_function
def padded(size: int) -> int:
    """A block's width for a head size: Triton's shapes are powers of two."""
    return 1 << (size - 1).bit_length()


@triton.jit
def row_starts(x: tl.tuple, batch: tl.tensor, head: tl.tensor, rows: tl.tensor) -> tl.tensor:
    """Pointers to `rows` of the `strided` tensor x."""
    # In 64 bits: in [B, S, H, D] even the row offset alone can pass 2³¹.
    return x[0] + batch.to(tl.int64) * x[1] + head.to(tl.int64) * x[2] + rows.to(tl.int64) * x[3]


@triton.jit
def row_pointers(
    x: tl.tuple, batch: tl.tensor, head: tl.tensor, rows: tl.tensor, SIZE: tl.constexpr
) -> tl.tensor:
    return row_starts(x, batch, head, rows)[:, None] + tl.arange(0, padded(SIZE))[None, :]


@triton.jit
def inside(live: tl.tensor, SIZE: tl.constexpr) -> tl.tensor:
    """The mask of a `padded` block, some of whose rows are `live`."""
    mask = live[:, None]
    if padded(SIZE) != SIZE:
        mask = mask & (tl.arange(0, padded(SIZE)) < SIZE)[None, :]
    return mask


@triton.jit
def load_rows(
    x: tl.tuple, batch: tl.tensor, head: tl.tensor, rows: tl.tensor, length: tl.tensor, SIZE: tl.constexpr
) -> tl.tensor:
    """A `padded` block, with zeros past the head size and from row `length` on."""
    return tl.load(row_pointers(x, batch, head, rows, SIZE), mask=inside(rows < length, SIZE), other=0.0)


@triton.jit
def store_rows(
    x: tl.tuple,
    batch: tl.tensor,
    head: tl.tensor,
    rows: tl.tensor,
    length: tl.tensor,
    values: tl.tensor,
    SIZE: tl.constexpr,
) -> None:
    pointers = row_pointers(x, batch, head, rows, SIZE)
    tl.store(pointers, values.to(pointers.dtype.element_ty), mask=inside(rows < length, SIZE))
