"""Attention kernels. Tensors are [batch, heads, length, head_dim]; K and V may have fewer heads than Q."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .decode_details.api import decode
    from .huggingface.api import register_transformers
    from .mxfp8_details.api import mxfp8, quantize_mx
    from .prefill_details.api import prefill

__all__ = ["decode", "mxfp8", "prefill", "quantize_mx", "register_transformers"]

_HOMES = {
    "decode": "decode_details.api",
    "mxfp8": "mxfp8_details.api",
    "prefill": "prefill_details.api",
    "quantize_mx": "mxfp8_details.api",
    "register_transformers": "huggingface.api",
}


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that CPU decode works where Triton is not installed.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = getattr(import_module(f".{_HOMES[name]}", __name__), name)
    return globals()[name]
