"""Attention for one new token per request against a KV cache. Imports without Triton."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import torch
from torch.nn.functional import scaled_dot_product_attention

from ..inputs import (
    HALF_DTYPES,
    Scoring,
    as_indices,
    check_qkv,
    check_sinks,
    check_triton_device,
    needs_gradient,
    on_host,
    plain,
    resolve_scale,
    resolve_softcap,
    resolve_window,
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
    window: int | None = None,
    softcap: float | None = None,
    sinks: torch.Tensor | None = None,
) -> torch.Tensor:
    """Attend q [batch, heads, 1, head_dim] to the cache k, v [batch, kv_heads, keys, head_dim].

    Request b sees its first `lengths[b]` keys (default: all); whatever lies past them is never used, and
    a length of 0 gives zeros. Lengths on the GPU are not read back, so the call can be captured in a CUDA
    graph; there a length outside 0..keys is clamped, where one on the host is an error.

    A request sees only the last `window` of its keys. `softcap` and `sinks` are as in `prefill`.

    A GPU takes the types and head sizes of `prefill`; the CPU also takes fp32, fp64 and any head size.
    """
    if type(scale) is not float and scale is not None:
        scale = resolve_scale(scale, 1)
    if lengths is window is softcap is sinks is None and plain(q, k, v):
        return _plan((q, k, v, None, None), scale, None, None)(q, k, v, None, None)
    _check_tensors(q, k, v, sinks)
    lengths = None if lengths is None else _checked_lengths(lengths, k)
    return attend(q, k, v, lengths, scale, resolve_window(window), resolve_softcap(softcap), sinks)


def attend(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    lengths: torch.Tensor | None,
    scale: float | None,
    window: int | None = None,
    softcap: float | None = None,
    sinks: torch.Tensor | None = None,
) -> torch.Tensor:
    """`decode`, with `lengths` on the device.

    They may instead be a mask, booleans [batch, keys]. A window then counts back from the last key shown.
    """
    if plain(q, k, v):
        return _plan((q, k, v, lengths, sinks), scale, window, softcap)(q, k, v, lengths, sinks)
    return _operator(q, k, v, lengths, scale, window, softcap, sinks)


@torch.library.custom_op("gatebook::decode", mutates_args=())
def _operator(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    lengths: torch.Tensor | None = None,
    scale: float | None = None,
    window: int | None = None,
    softcap: float | None = None,
    sinks: torch.Tensor | None = None,
) -> torch.Tensor:
    if lengths is not None and (lengths.dtype, lengths.shape) != (torch.bool, (len(k), k.shape[2])):
        lengths = _checked_lengths(lengths, k)
    lengths = None if lengths is None else lengths.to(k.device)
    return _plan((q, k, v, lengths, sinks), scale, window, softcap)(q, k, v, lengths, sinks).contiguous()


@_operator.register_fake
def _output_shape(q: torch.Tensor, k: torch.Tensor, v: torch.Tensor, *_: Any) -> torch.Tensor:
    return q.new_empty((*q.shape[:3], v.shape[3]))


@planned
def _plan(
    tensors: tuple[Any, ...], scale: float | None, window: int | None, softcap: float | None
) -> Callable[..., torch.Tensor]:
    """A function of (q, k, v, lengths, sinks). They are checked the first time that their layout is seen."""
    q, k, v, lengths, sinks = tensors
    _check_tensors(q, k, v, sinks)
    if q.numel() == 0 or k.numel() == 0:
        return lambda q, k, v, *_: q.new_zeros((*q.shape[:3], v.shape[3]))
    scale, window, softcap = (
        resolve_scale(scale, q.shape[3]),
        resolve_window(window),
        resolve_softcap(softcap),
    )
    if q.is_cpu:
        return partial(_decode_on_cpu, scale=scale, window=window, softcap=softcap)
    check_triton_device(q)
    from .launch import prepare_decode

    return prepare_decode(q, k, v, lengths, Scoring(True, scale, window, softcap))


def _decode_on_cpu(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    lengths: torch.Tensor | None,
    sinks: torch.Tensor | None,
    *,
    scale: float,
    window: int | None,
    softcap: float | None,
) -> torch.Tensor:
    attend = partial(_folded_attention, scale=scale, softcap=softcap, sinks=sinks)
    window = window or k.shape[2]
    if lengths is None:
        return attend(q, k[:, :, -window:], v[:, :, -window:])
    # Slicing, unlike a mask, neither reads the rest of the cache nor lets its NaNs through.
    out = q.new_zeros((*q.shape[:3], v.shape[3]))
    for request, length in enumerate(lengths):
        shown = length.nonzero()[:, 0] if lengths.dtype == torch.bool else None
        if shown is not None and len(shown):
            seen: Any = shown[shown > shown[-1] - window]
        elif shown is None and length:
            seen = slice(max(int(length) - window, 0), int(length))
        else:
            continue
        one = slice(request, request + 1)
        out[one] = attend(q[one], k[one, :, seen], v[one, :, seen])
    return out


def _folded_attention(
    q: torch.Tensor, k: torch.Tensor, v: torch.Tensor, *, scale: float, softcap: float | None, sinks: Any
) -> torch.Tensor:
    """The query heads of a group become the queries of one head, so K and V are read once, not once each."""
    folded = q.reshape(len(q), k.shape[1], -1, q.shape[3])
    if softcap is None and sinks is None:
        return scaled_dot_product_attention(folded, k, v, scale=scale).reshape(*q.shape[:3], -1)
    wide = torch.promote_types(q.dtype, torch.float32)
    logits = folded.to(wide) @ k.to(wide).mT * scale
    if softcap:
        logits = (logits / softcap).tanh() * softcap
    if sinks is not None:
        logits = torch.cat([logits, sinks.to(wide).reshape(k.shape[1], -1, 1).expand_as(logits[..., :1])], -1)
    return (logits.softmax(-1)[..., : k.shape[2]] @ v.to(wide)).to(q.dtype).reshape(*q.shape[:3], -1)


def _check_tensors(q: torch.Tensor, k: torch.Tensor, v: torch.Tensor, sinks: Any) -> None:
    if isinstance(q, torch.Tensor) and q.is_cpu:
        check_qkv(q, k, v, dtypes=CPU_DTYPES, head_sizes=None)
    elif isinstance(q, torch.Tensor) and not q.is_cuda:
        raise ValueError(f"device {q.device} is not supported; use the CPU, or a CUDA or ROCm GPU")
    else:
        check_qkv(q, k, v)
    if q.shape[2] != 1:
        raise ValueError(f"decode takes one query token per request, not {q.shape[2]}; use prefill for more")
    check_sinks(sinks, q)
    if needs_gradient(q, k, v, sinks):
        raise ValueError("decode has no gradient; call it under torch.no_grad(), or use prefill")


def _checked_lengths(lengths: torch.Tensor | Sequence[int], k: torch.Tensor) -> torch.Tensor:
    batch, _, keys, _ = k.shape
    lengths = as_indices("lengths", lengths, (batch,), "one for each request")
    for request, length in enumerate(on_host(lengths)):
        if not 0 <= length <= keys:
            raise ValueError(f"lengths[{request}] is {length}; the cache holds from 0 to {keys} keys")
    return lengths.to(k.device)
