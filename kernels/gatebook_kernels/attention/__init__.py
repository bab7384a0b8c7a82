"""Attention kernels. Tensors are [batch, heads, length, head_dim]; K and V may have fewer heads than Q."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ._decode import decode
    from ._mx import mxfp8, quantize_mx
    from ._prefill import prefill

__all__ = ["decode", "mxfp8", "prefill", "quantize_mx"]

_HOMES = {"decode": "_decode", "mxfp8": "_mx", "prefill": "_prefill", "quantize_mx": "_mx"}


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that CPU decode works where Triton is not installed.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = getattr(import_module(f".{_HOMES[name]}", __name__), name)
    return globals()[name]
