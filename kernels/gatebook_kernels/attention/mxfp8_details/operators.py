"""The torch.library operators under `mxfp8`, with their backward passes, which are `prefill`'s."""

from importlib import import_module
from typing import Any

import torch

from ..inputs import interpreting
from .blocks import E4M3
from .format import MXTensor

_BLOCK_AXES = (-1, -1, -2)  # of q, k and v


@torch.library.custom_op("gatebook::mxfp8", mutates_args=())
def plain_operator(
    q: torch.Tensor, k: torch.Tensor, v: torch.Tensor, causal: bool, scale: float
) -> torch.Tensor:
    """Attention on plain tensors, which it smooths and quantises."""
    return _forward((q, k, v), causal, scale)[0]


@plain_operator.register_fake
def _output_shape(q: torch.Tensor, *rest: Any) -> torch.Tensor:
    return q.new_empty(q.shape, dtype=torch.bfloat16)


@torch.library.custom_op("gatebook::mxfp8_quantized", mutates_args=())
def quantized_operator(
    data: list[torch.Tensor],
    scales: list[torch.Tensor],
    q_link: torch.Tensor | None,
    k_link: torch.Tensor | None,
    v_link: torch.Tensor | None,
    causal: bool,
    scale: float,
) -> tuple[torch.Tensor, torch.Tensor]:
    """The output, and each row's log-sum-exp in base 2. The links are not read, and take the gradients."""
    return _forward(_as_mx(data, scales), causal, scale)


@quantized_operator.register_fake
def _output_shapes(data: list[torch.Tensor], *rest: Any) -> tuple[torch.Tensor, torch.Tensor]:
    return _output_shape(data[0]), data[0].new_empty(data[0].shape[:3], dtype=torch.float32)


def _as_mx(data: list[torch.Tensor], scales: list[torch.Tensor]) -> tuple[MXTensor, ...]:
    return tuple(map(MXTensor, (x.view(E4M3) for x in data), scales, _BLOCK_AXES))


def _forward(inputs: tuple[Any, ...], causal: bool, scale: float) -> tuple[torch.Tensor, torch.Tensor]:
    from .forward import check_device, forward  # it needs Triton, as `quantize_mx` does not

    check_device(inputs[0].data.device)
    return forward(*inputs, causal=causal, scale=scale)


_NO_EXTRAS = (None,) * 4  # window, sequences, softcap and sinks


def _operators() -> Any:
    import_module("..prefill_details.api", __package__)  # which registers prefill's
    return torch.ops.gatebook


def _half() -> torch.dtype:
    """What the backward pass runs in. The interpreter's bf16 products are wrong."""
    return torch.float16 if interpreting() else torch.bfloat16


def _save_plain(ctx: Any, inputs: tuple[Any, ...], output: torch.Tensor) -> None:
    ctx.save_for_backward(*inputs[:3])
    ctx.options = inputs[3:]


def _plain_gradients(ctx: Any, do: torch.Tensor) -> tuple[torch.Tensor | None, ...]:
    """Those of `prefill`. Its forward pass runs too, since the smoothed logits' sums do not fit its own."""
    q, k, v = (x if x.dtype == torch.float16 else x.to(_half()) for x in ctx.saved_tensors)
    out, lse = _operators().prefill(q, k, v, None, *ctx.options)
    return (
        *_operators().prefill_backward(do.to(q.dtype), q, k, v, out, lse, None, *ctx.options, *_NO_EXTRAS),
        None,
        None,
    )


def _save_quantized(ctx: Any, inputs: tuple[Any, ...], output: tuple[torch.Tensor, torch.Tensor]) -> None:
    data, scales, *links = inputs[:5]
    ctx.save_for_backward(*output, *data, *scales)
    ctx.linked, ctx.options = [link is not None for link in links], inputs[5:]
    ctx.mark_non_differentiable(output[1])


def _quantized_gradients(ctx: Any, do: torch.Tensor, _dlse: torch.Tensor) -> tuple[Any, ...]:
    out, lse, *parts = ctx.saved_tensors
    dtype = _half()
    q, k, v = (x.dequantize(dtype) for x in _as_mx(parts[:3], parts[3:]))
    gradients = _operators().prefill_backward(
        do.to(dtype), q, k, v, out.to(dtype), lse, None, *ctx.options, *_NO_EXTRAS
    )
    wanted = (gradient if linked else None for gradient, linked in zip(gradients, ctx.linked, strict=True))
    return [None] * 3, [None] * 3, *wanted, None, None


plain_operator.register_autograd(_plain_gradients, setup_context=_save_plain)
quantized_operator.register_autograd(_quantized_gradients, setup_context=_save_quantized)
