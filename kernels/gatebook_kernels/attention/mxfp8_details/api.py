"""Attention on MXFP8 inputs, and the quantiser that makes them."""

from dataclasses import replace
from typing import Any

import torch
from torch.autograd.function import once_differentiable

from ..device import runs_fp8
from ..inputs import check_shapes, check_triton_device, interpreting, resolve_scale
from .blocks import CARRIES, E4M3, FLOAT_DTYPES
from .format import MXTensor, quantize_twin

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
    if runs_fp8(x.device):
        from .quantize import quantize

        result = MXTensor(*quantize(x.detach(), dim, rounding), dim)
    else:
        result = quantize_twin(x.detach(), dim, rounding)
    return replace(result, _link=_Link.apply(x)) if torch.is_grad_enabled() and x.requires_grad else result


def mxfp8(
    q: MXTensor, k: MXTensor, v: MXTensor, *, causal: bool = False, scale: float | None = None
) -> torch.Tensor:
    """softmax(scale · q kᵀ) v in bf16, from `quantize_mx(q)`, `quantize_mx(k)` and `quantize_mx(v, dim=-2)`.

    Tensors are [batch, heads, length, 128]. K and V may have fewer heads than Q, and another length. The
    causal mask is aligned bottom-right, and a query that sees no key gives zeros. The backward pass
    dequantises to bf16, and its gradients reach the tensors that were quantised.
    """
    _check(q, k, v)
    scale = resolve_scale(scale, HEAD_SIZE)
    if scale <= 0:
        # The kernels take a row's maximum before they scale it, which needs a positive scale.
        q, scale = (_times(q, -1), -scale) if scale else (_times(q, 0), 1.0)
    return _Attention.apply(q._link, k._link, v._link, (q, k, v), bool(causal), scale)


def _check(q: MXTensor, k: MXTensor, v: MXTensor) -> None:
    for name, x, dim in (("q", q, -1), ("k", k, -1), ("v", v, -2)):
        remedy = f"pass quantize_mx({name}, dim={dim})"
        if not isinstance(x, MXTensor):
            raise TypeError(f"{name} must be quantised, not a {type(x).__name__}; {remedy}")
        if len(x.shape) != 4:
            raise ValueError(f"{name} must be [batch, heads, length, head_dim], not {list(x.shape)}")
        if x.dim != dim:
            raise ValueError(f"{name} must be in blocks along {_AXES[dim]}, not along dim {x.dim}; {remedy}")
    check_shapes(q.shape, k.shape, v.shape, head_sizes=(HEAD_SIZE,))
    device = q.data.device
    if not device == k.data.device == v.data.device:
        raise ValueError(
            f"q, k and v must be on one device, not {device}, {k.data.device} and {v.data.device}"
        )
    check_triton_device(q.data)
    if not interpreting() and not runs_fp8(device):
        name = torch.cuda.get_device_name(device)
        raise ValueError(f"{name} has no FP8 units; call prefill on each input's .dequantize(torch.bfloat16)")


def _times(x: MXTensor, sign: int) -> MXTensor:
    data = (x.data.to(torch.float16) * sign).to(E4M3)
    return replace(x, data=data, _link=None if x._link is None else x._link * sign)


class _Link(torch.autograd.Function):
    """Stands in for `x` in the graph without keeping it alive."""

    @staticmethod
    def forward(ctx: Any, x: torch.Tensor) -> torch.Tensor:
        return x.new_zeros(()).expand(x.shape)

    @staticmethod
    def backward(ctx: Any, gradient: torch.Tensor) -> torch.Tensor:
        return gradient


class _Attention(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, *arguments: Any) -> torch.Tensor:
        from .forward import forward

        *_links, inputs, causal, scale = arguments
        ctx.options = {"causal": causal, "scale": scale}
        out, lse = forward(*inputs, **ctx.options)
        ctx.save_for_backward(out, lse, *(part for x in inputs for part in (x.data, x.scales)))
        return out

    @staticmethod
    @once_differentiable
    def backward(ctx: Any, do: torch.Tensor) -> tuple[torch.Tensor | None, ...]:
        from ..prefill_details.backward import backward

        out, lse, *parts = ctx.saved_tensors
        dtype = (
            torch.float16 if interpreting() else torch.bfloat16
        )  # the interpreter's bf16 products are wrong
        q, k, v = (x.dequantize(dtype) for x in map(MXTensor, parts[::2], parts[1::2], (-1, -1, -2)))
        gradients = backward(do.to(dtype), q, k, v, out.to(dtype), lse, **ctx.options)
        wanted = (g if needed else None for g, needed in zip(gradients, ctx.needs_input_grad, strict=False))
        return *wanted, None, None, None
