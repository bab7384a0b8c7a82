"""Other people's attention, each as a function of q, k and v in [batch, heads, length, head_dim].

`causal` is aligned bottom-right, as in the project's kernels.
"""

import warnings
from functools import cache, lru_cache
from importlib.metadata import PackageNotFoundError, version
from typing import TYPE_CHECKING, Any

from gatebook import Environment, NotMeasured, Unsupported

from .shared import sdpa

if TYPE_CHECKING:
    from torch import Tensor


def cudnn(
    q: "Tensor",
    k: "Tensor",
    v: "Tensor",
    *,
    causal: bool = False,
    window: int | None = None,
    sequences: Any = None,
) -> "Tensor":
    if window or sequences is not None or (causal and q.shape[2] != k.shape[2]):
        mask = _causal_mask(q.shape[2], k.shape[2], window, sequences, q.dtype, q.device)
        return sdpa("cudnn", q, k, v, attn_mask=mask)
    return sdpa("cudnn", q, k, v, is_causal=causal)


@lru_cache(maxsize=1)
def _causal_mask(
    queries: int, keys: int, window: int | None, sequences: Any, dtype: Any, device: Any
) -> "Tensor":
    """SDPA gives cuDNN no other way to these masks. Each is made once, so that making it is not timed."""
    import torch

    seen = torch.ones(queries, keys, dtype=torch.bool, device=device).tril(keys - queries)
    if window:
        seen = seen.triu(keys - queries + 1 - window)
    for start in () if sequences is None else sequences.tolist():
        seen[start:, :start] = False
    return torch.zeros_like(seen, dtype=dtype).masked_fill(~seen, -torch.inf)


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
def flash_attention_4() -> Any:
    """FlashAttention 4's own module, whose functions take [batch, length, heads, head_dim]."""
    try:
        from flash_attn import cute
    except ImportError as error:
        raise Unsupported(f"FlashAttention 4 is not installed ({error}); pip install flash-attn-4") from None
    warnings.filterwarnings("ignore", "Argument aux_data")  # its compiler's, on every new kernel
    return cute


def fa4(
    q: "Tensor",
    k: "Tensor",
    v: "Tensor",
    *,
    causal: bool = False,
    window: int | None = None,
    sequences: Any = None,
    softcap: float | None = None,
    sinks: Any = None,
) -> "Tensor":
    options = {
        "causal": causal,
        "window_size": (window - 1, 0) if window else (None, None),
        "softcap": softcap or 0.0,
        "learnable_sink": sinks,
    }
    inputs = [x.transpose(1, 2) for x in (q, k, v)]
    if sequences is None:
        return flash_attention_4().flash_attn_func(*inputs, **options)[0].transpose(1, 2)
    longest = _longest(sequences)
    options |= {
        "cu_seqlens_q": sequences,
        "cu_seqlens_k": sequences,
        "max_seqlen_q": longest,
        "max_seqlen_k": longest,
    }
    out, _lse = flash_attention_4().flash_attn_varlen_func(*(x.squeeze(0) for x in inputs), **options)
    return out[None].transpose(1, 2)


@lru_cache(maxsize=1)
def _longest(sequences: "Tensor") -> int:
    """Read once, and not timed: FlashAttention's callers know it on the host."""
    return int(sequences.diff().max())
