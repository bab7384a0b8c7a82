"""TMA descriptors that are laid out once for a shape, and then cost a call only its address."""

from typing import Any

import torch

from .gluon import TensorDescriptor, shared_layout


def piece_width(size: int) -> int:
    """Triton's shapes are powers of two, so rows of 96 or 192 move as three pieces."""
    return size & -size


class Blocks:
    """`Blocks(x, *block)(y)` describes `block`-shaped pieces of any `y` with the shape and strides of `x`.

    Past the tensor's edges, loads give zeros and stores are dropped.
    """

    def __init__(self, x: torch.Tensor, *block: int, layout: Any = None) -> None:
        described = TensorDescriptor.from_tensor(x, list(block), layout or shared_layout(block, x.dtype))
        self.rank = x.dim()
        self._fields = vars(described) | {"base": None, "shape": list(x.shape), "strides": list(x.stride())}

    def __call__(self, x: Any) -> TensorDescriptor:
        described = object.__new__(TensorDescriptor)  # its constructor would check the layout again
        described.__dict__ = {**self._fields, "base": x}
        return described
