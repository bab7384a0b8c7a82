"""What the attention kernels accept. Needs torch only, so it also serves paths that run without Triton."""

import math
import os
import sys
from collections.abc import Collection
from typing import SupportsFloat

import torch

HALF_DTYPES = (torch.bfloat16, torch.float16)
HEAD_SIZES = (64, 128)
LOG2_E = math.log2(math.e)
# The kernels hold scale × log2(e) in fp32.
_SMALLEST_SCALE, _LARGEST_SCALE = 2.0**-126, 1e38


def interpreting() -> bool:
    """Whether Triton's interpreter is switched on, which lets its kernels run on CPU tensors."""
    return os.environ.get("TRITON_INTERPRET", "").lower() in ("1", "true", "on", "yes", "y")


def imported_for_compiling() -> bool:
    """Whether Triton was imported with its interpreter off, which its own functions then never run in."""
    language = sys.modules.get("triton.language")
    return language is not None and isinstance(language.cdiv, sys.modules["triton"].JITFunction)


def check_qkv(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    *,
    dtypes: Collection[torch.dtype] = HALF_DTYPES,
    head_sizes: Collection[int] | None = HEAD_SIZES,
) -> None:
    """Raise unless q, k and v fit together. `head_sizes=None` allows any head size."""
    for name, x in (("q", q), ("k", k), ("v", v)):
        if not isinstance(x, torch.Tensor):
            raise TypeError(f"{name} must be a torch.Tensor, not {type(x).__name__}")
        if x.dim() != 4:
            raise ValueError(f"{name} must be [batch, heads, length, head_dim], not {list(x.shape)}")
    check_shapes(q.shape, k.shape, v.shape, head_sizes=head_sizes)
    if not q.dtype == k.dtype == v.dtype:
        raise ValueError(f"q, k and v must have one dtype, not {q.dtype}, {k.dtype} and {v.dtype}")
    if q.dtype not in dtypes:
        raise ValueError(f"dtype {q.dtype} is not supported; use {_either(dtypes)}")
    if not q.device == k.device == v.device:
        raise ValueError(f"q, k and v must be on one device, not {q.device}, {k.device} and {v.device}")


def check_shapes(
    q: torch.Size, k: torch.Size, v: torch.Size, *, head_sizes: Collection[int] | None = HEAD_SIZES
) -> None:
    if k != v:
        raise ValueError(f"k and v must have one shape, not {list(k)} and {list(v)}")
    if q[0] != k[0] or q[3] != k[3]:
        raise ValueError(f"q and k must agree in batch and head size, not {list(q)} and {list(k)}")
    if k[1] == 0 or q[1] % k[1]:
        raise ValueError(
            f"q's {q[1]} heads must be a multiple of k's {k[1]}; "
            "tensors are [batch, heads, length, head_dim], so pass [B, S, H, D] as x.transpose(1, 2)"
        )
    if head_sizes is not None and q[3] not in head_sizes:
        raise ValueError(f"head size {q[3]} is not supported; use {_either(head_sizes)}")


def check_triton_device(x: torch.Tensor) -> None:
    """Raise unless a Triton kernel can run on `x` and give right answers."""
    if x.device.type != "cuda" and not (x.device.type == "cpu" and interpreting()):
        raise ValueError(
            f"device {x.device} is not supported; use a CUDA or ROCm GPU, or the CPU with "
            "TRITON_INTERPRET=1 set before Triton is imported (slow, for checking only)"
        )
    if interpreting() and x.dtype == torch.bfloat16:
        raise ValueError("Triton's interpreter multiplies torch.bfloat16 wrongly; use torch.float16 there")
    if x.is_cpu and imported_for_compiling():
        raise ValueError("TRITON_INTERPRET=1 was set after Triton was imported; set it before Python starts")


def resolve_scale(scale: float | None, head_size: int) -> float:
    if scale is None:
        return head_size**-0.5
    if not isinstance(scale, SupportsFloat) or not abs(float(scale)) <= _LARGEST_SCALE:
        raise ValueError(
            f"scale must be a finite number within ±1e38, or None for 1/sqrt(head_dim), not {scale!r}"
        )
    # One that fp32 flushes to zero would pass for positive, and make NaN of a mask's -inf.
    return float(scale) if abs(scale) >= _SMALLEST_SCALE else 0.0


def with_aligned_rows(x: torch.Tensor) -> torch.Tensor:
    """`x` itself if its rows are contiguous and 16-byte aligned, as bulk copies need; otherwise a copy."""
    per_16_bytes = 16 // x.element_size()
    aligned = all(stride > 0 and stride % per_16_bytes == 0 for stride in x.stride()[:-1])
    if aligned and x.stride(-1) == 1 and x.data_ptr() % 16 == 0:
        return x
    return x.clone(memory_format=torch.contiguous_format)


def _either(choices: Collection[object]) -> str:
    return " or ".join(map(str, choices))
