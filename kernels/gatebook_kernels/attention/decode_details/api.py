"""Attention for one new token per request against a KV cache. Imports without Triton."""

from collections.abc import Callable, Sequence
from typing import Any

import torch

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
        from ..cpu.launch import prepare_cpu_decode

        return prepare_cpu_decode(q, k, v, scale, window, softcap)
    check_triton_device(q)
    from .launch import prepare_decode

    return prepare_decode(q, k, v, lengths, Scoring(True, scale, window, softcap))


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
