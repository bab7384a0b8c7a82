"""Attention over whole sequences, with gradients."""

from collections.abc import Sequence
from typing import Any

import torch
from torch.autograd.function import once_differentiable

from ..inputs import (
    as_indices,
    check_qkv,
    check_triton_device,
    empty_rows_like,
    needs_gradient,
    on_host,
    plain,
    resolve_scale,
    traced,
)
from .backward import backward
from .forward import forward


def prefill(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    *,
    causal: bool = False,
    scale: float | None = None,
    key_range: torch.Tensor | Sequence[Sequence[int]] | None = None,
) -> torch.Tensor:
    """softmax(scale · q kᵀ) v, in memory linear in the lengths. Differentiable once.

    Tensors are [batch, heads, length, head_dim] with any strides, bf16 or fp16, head size 64 or 128. K and V
    may have fewer heads than Q, and another length. `scale` defaults to 1/sqrt(head_dim).

    The causal mask is aligned bottom-right, as when the queries are the newest tokens: query i sees keys
    j <= i + kv_len - q_len. (PyTorch's `is_causal` aligns top-left; they agree for equal lengths.) A query
    that sees no key gives zeros.

    `key_range` is [batch, 2]: request b sees only the keys with start <= j < end. It does not move the causal
    mask, so it serves left and right padding alike. Other keys are never used and get zero gradients. Ranges
    on the GPU are not read back, and are clamped to the keys; one on the host that does not fit is an error.
    """
    usual_scale = scale is None or (type(scale) is float and scale > 1e-30)
    if key_range is None and usual_scale and plain(q, k, v) and q.is_cuda:
        return forward(q, k, v, causal=bool(causal), scale=scale)[0]
    check_qkv(q, k, v)
    ranges = None if key_range is None else _checked_ranges(key_range, k)
    return attend(q, k, v, ranges, bool(causal), resolve_scale(scale, q.shape[3]))


def attend(
    q: torch.Tensor, k: torch.Tensor, v: torch.Tensor, ranges: torch.Tensor | None, causal: bool, scale: float
) -> torch.Tensor:
    """`prefill` for tensors that fit together, with `ranges` as `tiles.key_span` reads them."""
    if scale <= 0:
        # The kernels take a row's maximum before they scale it, which needs a positive scale.
        q, scale = (-q, -scale) if scale else (q * 0, 1.0)
    if traced(q) or type(k) is not torch.Tensor or type(v) is not torch.Tensor:
        return _prefill(q, k, v, ranges, causal, scale)[0]
    if not q.is_cuda:  # whether the interpreter is on may have changed since these shapes were checked
        check_triton_device(q)
    if needs_gradient(q, k, v):
        return _EagerPrefill.apply(q, k, v, ranges, causal, scale)
    return forward(q, k, v, causal=causal, scale=scale, ranges=ranges)[0]


def _checked_ranges(key_range: torch.Tensor | Sequence[Sequence[int]], k: torch.Tensor) -> torch.Tensor:
    batch, _, keys, _ = k.shape
    ranges = as_indices("key_range", key_range, (batch, 2), "a start and an end for each request")
    for request, (start, end) in enumerate(on_host(ranges)):
        if not 0 <= start <= end <= keys:
            raise ValueError(
                f"key_range[{request}] is {start} to {end}; it needs 0 <= start <= end <= {keys}"
            )
    return ranges.to(k.device)


@torch.library.custom_op("gatebook::prefill", mutates_args=())
def _prefill(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    ranges: torch.Tensor | None = None,
    causal: bool = False,
    scale: float | None = None,
) -> tuple[torch.Tensor, torch.Tensor]:
    """The output, and each row's log-sum-exp in base 2."""
    if scale is not None and resolve_scale(scale, 1) <= 0:
        raise ValueError(f"the operator needs a positive scale, not {scale}; attention.prefill takes any")
    if ranges is not None and (ranges.shape not in ((len(k), 2), (len(k), 3)) or ranges.device != k.device):
        raise ValueError(f"ranges must be [{len(k)}, 2] or [{len(k)}, 3], and on {k.device}")
    return forward(q, k, v, causal=causal, scale=scale, ranges=ranges, keep_lse=True)


@_prefill.register_fake
def _prefill_shapes(q: torch.Tensor, *_: Any) -> tuple[torch.Tensor, torch.Tensor]:
    return empty_rows_like(q), q.new_empty(q.shape[:3], dtype=torch.float32)


@torch.library.custom_op("gatebook::prefill_backward", mutates_args=())
def _prefill_backward(
    do: torch.Tensor,
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    out: torch.Tensor,
    lse: torch.Tensor,
    ranges: torch.Tensor | None,
    causal: bool,
    scale: float | None,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    scale = resolve_scale(scale, q.shape[3])
    dq, dk, dv = backward(do, q, k, v, out, lse, causal=causal, scale=scale, ranges=ranges)
    return dq, dk, dv


@_prefill_backward.register_fake
def _gradient_shapes(do: torch.Tensor, *inputs: Any) -> tuple[torch.Tensor, ...]:
    return tuple(map(empty_rows_like, inputs[:3]))


def _save(ctx: Any, inputs: tuple[Any, ...], output: tuple[torch.Tensor, torch.Tensor]) -> None:
    q, k, v, ranges, *ctx.options = inputs
    ctx.save_for_backward(q, k, v, *output, ranges)
    ctx.mark_non_differentiable(output[1])
    ctx.set_materialize_grads(False)


def _gradients(ctx: Any, do: torch.Tensor | None, _dlse: None) -> tuple[torch.Tensor | None, ...]:
    gradients = (None, None, None) if do is None else _prefill_backward(do, *ctx.saved_tensors, *ctx.options)
    return *gradients, None, None, None


_prefill.register_autograd(_gradients, setup_context=_save)


class _EagerPrefill(torch.autograd.Function):
    """The two operators without their dispatch, for when no tracer needs it: it costs much host time."""

    @staticmethod
    def forward(ctx: Any, *arguments: Any) -> torch.Tensor:
        q, k, v, ranges, ctx.causal, ctx.scale = arguments
        out, lse = forward(q, k, v, causal=ctx.causal, scale=ctx.scale, ranges=ranges, keep_lse=True)
        ctx.save_for_backward(q, k, v, out, lse, ranges)
        return out

    @staticmethod
    @once_differentiable
    def backward(ctx: Any, do: torch.Tensor) -> tuple[torch.Tensor | None, ...]:
        *saved, ranges = ctx.saved_tensors
        if traced(do):
            return *_prefill_backward(do, *saved, ranges, ctx.causal, ctx.scale), None, None, None
        return *backward(do, *saved, causal=ctx.causal, scale=ctx.scale, ranges=ranges), None, None, None
