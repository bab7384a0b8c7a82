"""Other people's attention, each as a function of q, k and v in [batch, heads, length, head_dim].

`causal` is aligned bottom-right, as in the project's kernels.
"""

import warnings
from collections.abc import Callable
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from typing import TYPE_CHECKING, Any

from gatebook import Environment, NotMeasured, Unsupported

from .shared import sdpa

if TYPE_CHECKING:
    from torch import Tensor


def cudnn(q: "Tensor", k: "Tensor", v: "Tensor", *, causal: bool = False) -> "Tensor":
    if causal and q.shape[2] != k.shape[2]:
        return sdpa("cudnn", q, k, v, attn_mask=_bottom_right(q.shape[2], k.shape[2], q.dtype, q.device))
    return sdpa("cudnn", q, k, v, is_causal=causal)


@cache
def _bottom_right(queries: int, keys: int, dtype: Any, device: Any) -> "Tensor":
    """PyTorch gives cuDNN no other way to this mask. It is made once, so that making it is not timed."""
    import torch

    return torch.full((queries, keys), -torch.inf, dtype=dtype, device=device).triu(keys - queries + 1)


def fa4_version() -> str | None:
    try:
        return version("flash-attn-4")
    except PackageNotFoundError:
        return None


def about_fa4() -> Environment | NotMeasured:
    if found := fa4_version():
        return Environment({"flash_attn_4": found})
    return NotMeasured("FlashAttention 4, usually the fastest peer: pip install flash-attn-4.")


@cache
def flash_attention_4() -> Callable[..., Any]:
    """FlashAttention 4's own function, which takes [batch, length, heads, head_dim]."""
    try:
        from flash_attn.cute import flash_attn_func
    except ImportError as error:
        raise Unsupported(f"FlashAttention 4 is not installed ({error}); pip install flash-attn-4") from None
    warnings.filterwarnings("ignore", "Argument aux_data")  # its compiler's, on every new kernel
    return flash_attn_func


def fa4(q: "Tensor", k: "Tensor", v: "Tensor", *, causal: bool = False) -> "Tensor":
    out, _lse = flash_attention_4()(q.transpose(1, 2), k.transpose(1, 2), v.transpose(1, 2), causal=causal)
    return out.transpose(1, 2)
