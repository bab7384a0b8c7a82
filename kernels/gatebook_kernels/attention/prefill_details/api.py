"""Attention over whole sequences, with gradients."""

from collections.abc import Sequence
from typing import Any

import torch
from torch.autograd.function import once_differentiable

from ..inputs import (
    as_indices,
    check_qkv,
    check_sinks,
    check_triton_device,
    empty_rows_like,
    needs_gradient,
    on_host,
    plain,
    resolve_scale,
    resolve_softcap,
    resolve_window,
    traced,
)
from .backward import backward
from .forward import forward

# What follows q, k and v in the operators, by the names that `forward` and `backward` give them.
_OPTIONS = ("ranges", "causal", "scale", "window", "sequences", "softcap", "sinks")


def prefill(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    *,
    causal: bool = False,
    scale: float | None = None,
    key_range: torch.Tensor | Sequence[Sequence[int]] | None = None,
    window: int | None = None,
    sequences: torch.Tensor | Sequence[int] | None = None,
    softcap: float | None = None,
    sinks: torch.Tensor | None = None,
) -> torch.Tensor:
    """softmax(scale · q kᵀ) v, in memory linear in the lengths. Differentiable once.

    Tensors are [batch, heads, length, head_dim] with any strides, bf16 or fp16. The head size is 64, 96, 128
    or 256, or 192 with 128 for V. K and V may have fewer heads than Q, and another length. `scale` defaults
    to 1/sqrt(head_dim).

    The causal mask is aligned bottom-right, as when the queries are the newest tokens: query i sees keys
    j <= i + kv_len - q_len. (PyTorch's `is_causal` aligns top-left; they agree for equal lengths.) A query
    that sees no key gives zeros.

    `key_range` is [batch, 2]: request b sees only the keys with start <= j < end. It does not move the causal
    mask, so it serves left and right padding alike. Other keys are never used and get zero gradients. Ranges
    on the GPU are not read back, and are clamped to the keys; one on the host that does not fit is an error.

    `window` is how many keys a causal query sees, its own included. `sequences` is the cumulative starts of
    sequences packed into a batch of 1, such as [0, 5, 12], with or without the total: a query sees only its
    own sequence. `softcap` turns a logit x into softcap · tanh(x / softcap). `sinks` is [heads]: one more
    logit in each softmax, neither scaled nor capped, whose value is zero.
    """
    usual_scale = scale is None or (type(scale) is float and scale > 1e-30)
    dense = key_range is window is sequences is softcap is sinks is None
    if dense and usual_scale and plain(q, k, v) and q.is_cuda:
        return forward(q, k, v, causal=bool(causal), scale=scale)[0]
    check_qkv(q, k, v)
    ranges = None if key_range is None else _checked_ranges(key_range, k)
    starts = None if sequences is None else _checked_sequences(sequences, k)
    scale, window, softcap = (
        resolve_scale(scale, q.shape[3]),
        resolve_window(window),
        resolve_softcap(softcap),
    )
    return attend(q, k, v, ranges, bool(causal), scale, window, starts, softcap, sinks)


def attend(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    ranges: torch.Tensor | None,
    causal: bool,
    scale: float,
    window: int | None = None,
    sequences: torch.Tensor | None = None,
    softcap: float | None = None,
    sinks: torch.Tensor | None = None,
) -> torch.Tensor:
    """`prefill` for q, k and v that fit together.

    `ranges` is as `tiles.request_band` reads it, and `sequences` may be in any order.
    """
    if window is sequences is sinks is None and scale > 0 and plain(q, k, v) and q.is_cuda:
        return forward(q, k, v, causal=causal, scale=scale, ranges=ranges, softcap=softcap)[0]
    _check_options(q, k, causal, window, sequences, sinks)
    if scale <= 0:
        # The kernels take a row's maximum before they scale it, which needs a positive scale.
        q, scale = (-q, -scale) if scale else (q * 0, 1.0)
    options = ranges, causal, scale, window, sequences, softcap, sinks
    if traced(q) or type(k) is not torch.Tensor or type(v) is not torch.Tensor:
        return _prefill(q, k, v, *options)[0]
    if not q.is_cuda:  # whether the interpreter is on may have changed since these shapes were checked
        check_triton_device(q)
    if needs_gradient(q, k, v, sinks):
        return _EagerPrefill.apply(q, k, v, *options)
    return forward(q, k, v, **_named(options))[0]


def _named(options: Sequence[Any]) -> dict[str, Any]:
    return dict(zip(_OPTIONS, options, strict=True))


def _check_options(
    q: torch.Tensor, k: torch.Tensor, causal: bool, window: int | None, sequences: Any, sinks: Any
) -> None:
    check_sinks(sinks, q)
    if window is not None and not causal:
        raise ValueError("window needs causal=True: it counts back from a query's own key")
    if sequences is not None and (len(q) != 1 or q.shape[2] != k.shape[2]):
        raise ValueError(
            f"sequences needs a batch of 1 and as many queries as keys, "
            f"not q of {list(q.shape)} and k of {list(k.shape)}"
        )


def _checked_sequences(sequences: Any, k: torch.Tensor) -> torch.Tensor:
    starts = sequences if isinstance(sequences, torch.Tensor) else torch.tensor(sequences)
    starts = as_indices("sequences", starts, (max(starts.numel(), 1),), "the cumulative starts of sequences")
    known, keys = on_host(starts), k.shape[2]
    if known and (known[0] != 0 or known != sorted(known) or known[-1] > keys):
        raise ValueError(
            f"sequences must be cumulative starts that rise from 0 to at most {keys}, not {starts}"
        )
    return starts.to(k.device)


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
    window: int | None = None,
    sequences: torch.Tensor | None = None,
    softcap: float | None = None,
    sinks: torch.Tensor | None = None,
) -> tuple[torch.Tensor, torch.Tensor]:
    """The output, and each row's log-sum-exp in base 2."""
    if scale is not None and resolve_scale(scale, 1) <= 0:
        raise ValueError(f"the operator needs a positive scale, not {scale}; attention.prefill takes any")
    if ranges is not None and (ranges.shape not in ((len(k), 2), (len(k), 3)) or ranges.device != k.device):
        raise ValueError(f"ranges must be [{len(k)}, 2] or [{len(k)}, 3], and on {k.device}")
    if sequences is not None and (sequences.dim() != 1 or sequences.device != k.device):
        raise ValueError(f"sequences must have one dimension, and be on {k.device}")
    _check_options(q, k, causal, window, sequences, sinks)
    options = ranges, causal, scale, resolve_window(window), sequences, resolve_softcap(softcap), sinks
    return forward(q, k, v, **_named(options), keep_lse=True)


@_prefill.register_fake
def _prefill_shapes(q: torch.Tensor, k: torch.Tensor, v: torch.Tensor, *_: Any) -> tuple[torch.Tensor, ...]:
    return empty_rows_like(q, v.shape[3]), q.new_empty(q.shape[:3], dtype=torch.float32)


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
    window: int | None,
    sequences: torch.Tensor | None,
    softcap: float | None,
    sinks: torch.Tensor | None,
) -> list[torch.Tensor]:
    """The gradients of q, k and v, and of the sinks if there are any."""
    options = ranges, causal, resolve_scale(scale, q.shape[3]), window, sequences, softcap, sinks
    return list(backward(do, q, k, v, out, lse, **_named(options)))


@_prefill_backward.register_fake
def _gradient_shapes(do: torch.Tensor, *inputs: Any) -> list[torch.Tensor]:
    sinks = inputs[-1]
    return [*map(empty_rows_like, inputs[:3]), *([] if sinks is None else [sinks.new_empty(sinks.shape)])]


def _save(ctx: Any, inputs: tuple[Any, ...], output: tuple[torch.Tensor, torch.Tensor]) -> None:
    q, k, v, ranges, causal, scale, window, sequences, softcap, sinks = inputs
    ctx.save_for_backward(q, k, v, *output, ranges, sequences, sinks)
    ctx.numbers = causal, scale, window, softcap
    ctx.mark_non_differentiable(output[1])
    ctx.set_materialize_grads(False)


def _gradients(ctx: Any, do: Any, _dlse: None = None, *, eager: bool = False) -> tuple[Any, ...]:
    if do is None:
        return (None,) * 10
    (*saved, ranges, sequences, sinks), (causal, scale, window, softcap) = ctx.saved_tensors, ctx.numbers
    options = ranges, causal, scale, window, sequences, softcap, sinks
    found = backward(do, *saved, **_named(options)) if eager else _prefill_backward(do, *saved, *options)
    return *found[:3], *(None,) * 6, None if sinks is None else found[3]


_prefill.register_autograd(_gradients, setup_context=_save)


class _EagerPrefill(torch.autograd.Function):
    """The two operators without their dispatch, for when no tracer needs it: it costs much host time."""

    @staticmethod
    def forward(ctx: Any, *inputs: Any) -> torch.Tensor:
        output = forward(*inputs[:3], **_named(inputs[3:]), keep_lse=True)
        _save(ctx, inputs, output)
        return output[0]

    @staticmethod
    @once_differentiable
    def backward(ctx: Any, do: torch.Tensor | None) -> tuple[torch.Tensor | None, ...]:
        return _gradients(ctx, do, eager=do is not None and not traced(do))
