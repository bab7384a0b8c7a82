"""Attention for one new token per request against a KV cache. Imports without Triton."""

from collections.abc import Sequence

import torch
from torch.nn.functional import scaled_dot_product_attention

from ..inputs import HALF_DTYPES, check_qkv, check_triton_device, resolve_scale

CPU_DTYPES = (*HALF_DTYPES, torch.float32, torch.float64)
LENGTH_DTYPES = (torch.int32, torch.int64)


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
    _check_tensors(q, k, v)
    valid = None if lengths is None else _checked_lengths(lengths, k)
    if q.numel() == 0 or k.numel() == 0:
        return q.new_zeros(q.shape)
    scale = resolve_scale(scale, q.shape[3])
    if q.is_cuda:
        from .launch import split_kv_decode

        return split_kv_decode(q, k, v, lengths=valid, scale=scale)
    if valid is None:
        return _folded_attention(q, k, v, scale)
    # Slicing, unlike a mask, neither reads the rest of the cache nor lets its NaNs through.
    out = q.new_zeros(q.shape)
    for request, length in enumerate(valid.tolist()):
        if length:
            one = slice(request, request + 1)
            out[one] = _folded_attention(q[one], k[one, :, :length], v[one, :, :length], scale)
    return out


def _folded_attention(q: torch.Tensor, k: torch.Tensor, v: torch.Tensor, scale: float) -> torch.Tensor:
    """The query heads of a group become the queries of one head, so K and V are read once, not once each."""
    batch, _, _, head_dim = q.shape
    folded = q.reshape(batch, k.shape[1], -1, head_dim)
    return scaled_dot_product_attention(folded, k, v, scale=scale).reshape(q.shape)


def _check_tensors(q: torch.Tensor, k: torch.Tensor, v: torch.Tensor) -> None:
    if isinstance(q, torch.Tensor) and q.is_cpu:
        check_qkv(q, k, v, dtypes=CPU_DTYPES, head_sizes=None)
    elif isinstance(q, torch.Tensor) and not q.is_cuda:
        raise ValueError(f"device {q.device} is not supported; use the CPU, or a CUDA or ROCm GPU")
    else:
        check_qkv(q, k, v)
        check_triton_device(q)
    if q.shape[2] != 1:
        raise ValueError(f"decode takes one query token per request, not {q.shape[2]}; use prefill for more")
    if torch.is_grad_enabled() and (q.requires_grad or k.requires_grad or v.requires_grad):
        raise ValueError("decode has no gradient; call it under torch.no_grad(), or use prefill")


def _checked_lengths(lengths: torch.Tensor | Sequence[int], k: torch.Tensor) -> torch.Tensor:
    batch, _, keys, _ = k.shape
    lengths = torch.as_tensor(lengths)
    if lengths.shape != (batch,) or (batch and lengths.dtype not in LENGTH_DTYPES):
        raise ValueError(
            f"lengths must be {batch} int32 or int64 values, one for each request, "
            f"not {lengths.dtype} of shape {list(lengths.shape)}"
        )
    if lengths.is_cpu:
        for request, length in enumerate(lengths.tolist()):
            if not 0 <= length <= keys:
                raise ValueError(f"lengths[{request}] is {length}; the cache holds from 0 to {keys} keys")
    return lengths.to(k.device)
