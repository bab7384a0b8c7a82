"""Attention over whole sequences, with gradients."""

from typing import Any

import torch
from torch.autograd.function import once_differentiable

from ..inputs import check_qkv, check_triton_device, resolve_scale, with_aligned_rows
from .forward import forward


def prefill(
    q: torch.Tensor, k: torch.Tensor, v: torch.Tensor, *, causal: bool = False, scale: float | None = None
) -> torch.Tensor:
    """softmax(scale · q kᵀ) v, in memory linear in the lengths. Differentiable once.

    Tensors are [batch, heads, length, head_dim] with any strides, bf16 or fp16, head size 64 or 128. K and V
    may have fewer heads than Q, and another length. `scale` defaults to 1/sqrt(head_dim).

    The causal mask is aligned bottom-right, as when the queries are the newest tokens: query i sees keys
    j <= i + kv_len - q_len. (PyTorch's `is_causal` aligns top-left; they agree for equal lengths.) A query
    that sees no key gives zeros.
    """
    check_qkv(q, k, v)
    check_triton_device(q)
    scale = resolve_scale(scale, q.shape[3])
    if q.numel() == 0 or k.numel() == 0:
        # Sums over nothing: zeros that are still tied to all three inputs for autograd.
        return torch.zeros_like(q) + sum(x[:0].sum() for x in (q, k, v))
    if scale <= 0:
        # The kernels take a row's maximum before they scale it, which needs a positive scale.
        q, scale = (-q, -scale) if scale else (q * 0, 1.0)
    q, k, v = map(with_aligned_rows, (q, k, v))
    if torch.is_grad_enabled() and (q.requires_grad or k.requires_grad or v.requires_grad):
        return _Prefill.apply(q, k, v, bool(causal), scale)
    return forward(q, k, v, causal=bool(causal), scale=scale)[0]


class _Prefill(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any, q: torch.Tensor, k: torch.Tensor, v: torch.Tensor, causal: bool, scale: float
    ) -> torch.Tensor:
        out, lse = forward(q, k, v, causal=causal, scale=scale, keep_lse=True)
        ctx.save_for_backward(q, k, v, out, lse)
        ctx.options = {"causal": causal, "scale": scale}
        return out

    @staticmethod
    @once_differentiable
    def backward(ctx: Any, do: torch.Tensor) -> tuple[torch.Tensor | None, ...]:
        from .backward import backward

        return *backward(with_aligned_rows(do), *ctx.saved_tensors, **ctx.options), None, None
