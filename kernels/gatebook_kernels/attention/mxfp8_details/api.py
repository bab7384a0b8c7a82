"""Attention in FP8, on plain or MXFP8 inputs, and the quantiser that makes the latter."""

from typing import Any

import torch

from ..inputs import check_qkv, check_shapes, resolve_scale
from .blocks import CARRIES, E4M3, FLOAT_DTYPES
from .format import MXTensor, quantize_operator
from .operators import plain_operator, quantized_operator

HEAD_SIZE = 128
_AXES = {-1: "the head dimension", -2: "the sequence"}


def quantize_mx(x: torch.Tensor, *, dim: int = -1, rounding: str = "ceil") -> MXTensor:
    """`x` as e4m3 `.data`, with one power of two in `.scales` for every 32 elements along `dim`.

    "ceil" takes the smallest scale under which nothing saturates. "floor" is the OCP specification's rule,
    under which up to an eighth of a block's largest value is clipped. A block that holds a NaN or an
    infinity becomes NaN throughout. Gradients pass straight through to `x`.
    """
    if not isinstance(x, torch.Tensor):
        raise TypeError(f"x must be a torch.Tensor, not {type(x).__name__}")
    if x.dtype not in FLOAT_DTYPES:
        raise ValueError(f"dtype {x.dtype} is not supported; use bfloat16, float16 or float32")
    if not isinstance(dim, int) or not -x.dim() <= dim < x.dim():
        raise ValueError(f"dim must name one of the {x.dim()} axes of x {list(x.shape)}, not {dim!r}")
    if rounding not in CARRIES:
        raise ValueError(f"rounding must be 'ceil' or 'floor', not {rounding!r}")
    dim = dim % x.dim() - x.dim()
    data, scales = quantize_operator(x.detach(), dim, rounding)
    link = _Link.apply(x) if torch.is_grad_enabled() and x.requires_grad else None
    return MXTensor(data.view(E4M3), scales, dim, link)


def mxfp8(
    q: torch.Tensor | MXTensor,
    k: torch.Tensor | MXTensor,
    v: torch.Tensor | MXTensor,
    *,
    causal: bool = False,
    scale: float | None = None,
) -> torch.Tensor:
    """softmax(scale · q kᵀ) v in bf16, with both products in FP8.

    Plain tensors are smoothed and quantised in one pass, which is the faster and the more accurate way.
    Otherwise pass `quantize_mx(q)`, `quantize_mx(k)` and `quantize_mx(v, dim=-2)`.

    Tensors are [batch, heads, length, 128]. K and V may have fewer heads than Q, and another length. The
    causal mask is aligned bottom-right, and a query that sees no key gives zeros. The backward pass runs in
    16 bits, and its gradients reach the tensors that were quantised.
    """
    scale = resolve_scale(scale, HEAD_SIZE)
    # The kernels take a row's maximum before they scale it, which needs a positive scale.
    sign, scale = (scale > 0) - (scale < 0), abs(scale) or 1.0
    if isinstance(q, torch.Tensor) and isinstance(k, torch.Tensor) and isinstance(v, torch.Tensor):
        check_qkv(q, k, v, dtypes=FLOAT_DTYPES, head_sizes=[(HEAD_SIZE, HEAD_SIZE)])
        return plain_operator(q if sign > 0 else q * sign, k, v, bool(causal), scale)
    q, k, v = _checked(q, k, v)
    inputs = q if sign > 0 else _times(q, sign), k, v
    data, scales = [x.data.view(torch.uint8) for x in inputs], [x.scales for x in inputs]
    return quantized_operator(data, scales, *[x._link for x in inputs], bool(causal), scale)[0]


def _checked(q: Any, k: Any, v: Any) -> tuple[MXTensor, MXTensor, MXTensor]:
    for name, x, dim in (("q", q, -1), ("k", k, -1), ("v", v, -2)):
        remedy = f"pass quantize_mx({name}, dim={dim})"
        if not isinstance(x, MXTensor):
            raise TypeError(
                f"{name} must be quantised, not a {type(x).__name__}; {remedy}, or three plain tensors"
            )
        if len(x.shape) != 4:
            raise ValueError(f"{name} must be [batch, heads, length, head_dim], not {list(x.shape)}")
        if x.dim != dim:
            raise ValueError(f"{name} must be in blocks along {_AXES[dim]}, not along dim {x.dim}; {remedy}")
    check_shapes(q.shape, k.shape, v.shape, head_sizes=[(HEAD_SIZE, HEAD_SIZE)])
    device = q.data.device
    if not device == k.data.device == v.data.device:
        raise ValueError(
            f"q, k and v must be on one device, not {device}, {k.data.device} and {v.data.device}"
        )
    return q, k, v


def _times(x: MXTensor, sign: int) -> MXTensor:
    data = (x.data.to(torch.float16) * sign).to(E4M3)
    return MXTensor(data, x.scales, x.dim, None if x._link is None else x._link * sign)


class _Link(torch.autograd.Function):
    """Stands in for `x` in the graph without keeping it alive."""

    @staticmethod
    def forward(ctx: Any, x: torch.Tensor) -> torch.Tensor:
        return x.new_zeros(()).expand(x.shape)

    @staticmethod
    def backward(ctx: Any, gradient: torch.Tensor) -> torch.Tensor:
        return gradient
