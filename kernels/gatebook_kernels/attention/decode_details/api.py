"""Attention for one new token per request against a KV cache. Imports without Triton."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import torch
from torch.nn.functional import scaled_dot_product_attention

from ..inputs import (
    HALF_DTYPES,
    as_indices,
    check_qkv,
    check_triton_device,
    needs_gradient,
    on_host,
    plain,
    resolve_scale,
)
from ..launches import planned

CPU_DTYPES = (*HALF_DTYPES, torch.float32, torch.float64)


def decode(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    *,
    lengths: torch.Tensor | Sequence[int] | None = None,
    scale: float | None = None,
) -> torch.Tensor:
    """Attend q [batch, heads, 1, head_dim] to the cache k, v [batch, kv_heads, keys, head_dim].

    Request b sees its first `lengths[b]` keys (default: all); whatever lies past them is never used, and
    a length of 0 gives zeros. Lengths on the GPU are not read back, so the call can be captured in a CUDA
    graph; there a length outside 0..keys is clamped, where one on the host is an error.

    A GPU takes bf16 or fp16 and head sizes 64 or 128; the CPU also takes fp32, fp64 and any head size.
    """
    if type(scale) is not float and scale is not None:
        scale = resolve_scale(scale, 1)
    if lengths is None and plain(q, k, v):
        return _plan((q, k, v, None), scale)(q, k, v, None)
    _check_tensors(q, k, v)
    return attend(q, k, v, None if lengths is None else _checked_lengths(lengths, k), scale)


def attend(
    q: torch.Tensor, k: torch.Tensor, v: torch.Tensor, lengths: torch.Tensor | None, scale: float | None
) -> torch.Tensor:
    """`decode`, with `lengths` on the device. They may instead be a mask: booleans [batch, keys]."""
    if plain(q, k, v):
        return _plan((q, k, v, lengths), scale)(q, k, v, lengths)
    return _operator(q, k, v, lengths, scale)


@torch.library.custom_op("gatebook::decode", mutates_args=())
def _operator(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    lengths: torch.Tensor | None = None,
    scale: float | None = None,
) -> torch.Tensor:
    if lengths is not None and (lengths.dtype, lengths.shape) != (torch.bool, (len(k), k.shape[2])):
        lengths = _checked_lengths(lengths, k)
    lengths = None if lengths is None else lengths.to(k.device)
    return _plan((q, k, v, lengths), scale)(q, k, v, lengths).contiguous()


@_operator.register_fake
def _output_shape(q: torch.Tensor, *_: Any) -> torch.Tensor:
    return q.new_empty(q.shape)


@planned
def _plan(tensors: tuple[Any, ...], scale: float | None) -> Callable[..., torch.Tensor]:
    """A function of (q, k, v, lengths). Tensors are checked the first time that their layout is seen."""
    q, k, v, lengths = tensors
    _check_tensors(q, k, v)
    if q.numel() == 0 or k.numel() == 0:
        return lambda q, *_: q.new_zeros(q.shape)
    scale = resolve_scale(scale, q.shape[3])
    if q.is_cpu:
        return partial(_decode_on_cpu, scale=scale)
    check_triton_device(q)
    from .launch import prepare_decode

    return prepare_decode(q, k, v, lengths, scale)


def _decode_on_cpu(
    q: torch.Tensor, k: torch.Tensor, v: torch.Tensor, lengths: torch.Tensor | None, *, scale: float
) -> torch.Tensor:
    if lengths is None:
        return _folded_attention(q, k, v, scale)
    if lengths.dtype == torch.bool:
        return _folded_attention(q, k, v, scale, lengths[:, None, None])
    # Slicing, unlike a mask, neither reads the rest of the cache nor lets its NaNs through.
    out = q.new_zeros(q.shape)
    for request, length in enumerate(lengths.tolist()):
        if length:
            one = slice(request, request + 1)
            out[one] = _folded_attention(q[one], k[one, :, :length], v[one, :, :length], scale)
    return out


def _folded_attention(
    q: torch.Tensor, k: torch.Tensor, v: torch.Tensor, scale: float, mask: torch.Tensor | None = None
) -> torch.Tensor:
    """The query heads of a group become the queries of one head, so K and V are read once, not once each."""
    batch, _, _, head_dim = q.shape
    folded = q.reshape(batch, k.shape[1], -1, head_dim)
    return scaled_dot_product_attention(folded, k, v, mask, scale=scale).reshape(q.shape)


def _check_tensors(q: torch.Tensor, k: torch.Tensor, v: torch.Tensor) -> None:
    if isinstance(q, torch.Tensor) and q.is_cpu:
        check_qkv(q, k, v, dtypes=CPU_DTYPES, head_sizes=None)
    elif isinstance(q, torch.Tensor) and not q.is_cuda:
        raise ValueError(f"device {q.device} is not supported; use the CPU, or a CUDA or ROCm GPU")
    else:
        check_qkv(q, k, v)
    if q.shape[2] != 1:
        raise ValueError(f"decode takes one query token per request, not {q.shape[2]}; use prefill for more")
    if needs_gradient(q, k, v):
        raise ValueError("decode has no gradient; call it under torch.no_grad(), or use prefill")


def _checked_lengths(lengths: torch.Tensor | Sequence[int], k: torch.Tensor) -> torch.Tensor:
    batch, _, keys, _ = k.shape
    lengths = as_indices("lengths", lengths, (batch,), "one for each request")
    for request, length in enumerate(on_host(lengths)):
        if not 0 <= length <= keys:
            raise ValueError(f"lengths[{request}] is {length}; the cache holds from 0 to {keys} keys")
    return lengths.to(k.device)
