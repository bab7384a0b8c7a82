"""What the attention kernels accept. Needs torch only, so it also serves paths that run without Triton."""

import math
import os
import sys
from collections.abc import Collection
from typing import Any, NamedTuple

import torch
from torch.autograd import forward_ad

HALF_DTYPES = (torch.bfloat16, torch.float16)
HEAD_SIZES = ((64, 64), (96, 96), (128, 128), (192, 128), (256, 256))  # of Q and K, and of V
LOG2_E = math.log2(math.e)
# The kernels hold scale × log2(e) in fp32.
_SMALLEST_SCALE, _LARGEST_SCALE = 2.0**-126, 1e38
_SMALLEST_CAP, _LARGEST_CAP = 1e-6, 1e6
NO_WINDOW = 2**30  # more keys than there are, and little enough to subtract in int32


class Scoring(NamedTuple):
    """The checked options that turn q and k into logits. A plan is made for each."""

    causal: bool
    scale: float
    window: int | None = None
    softcap: float | None = None

    def arguments(self, q_len: int, kv_len: int) -> dict[str, Any]:
        """For the kernels. A logit in base 2 is `scale` × q·k, or `scale` × tanh(`squeeze` × q·k)."""
        return {
            "lead": kv_len - q_len if self.causal else kv_len,
            "window": min(self.window or NO_WINDOW, NO_WINDOW),
            "scale": (self.softcap or self.scale) * LOG2_E,
            "squeeze": min(self.scale / (self.softcap or 1), _LARGEST_SCALE),
            "CAPPED": self.softcap is not None,
        }

    def reach(self, q_len: int, kv_len: int) -> int:
        """How many keys `q_len` queries in a row see between them, at most."""
        return min(kv_len, (self.window or kv_len) + q_len - 1)


class Extras(NamedTuple):
    """The optional tensors of a call, contiguous and on its device."""

    ranges: Any = None  # as `tiles.request_band` reads them
    spans: Any = None  # from `packing.token_spans`
    sinks: Any = None

    @property
    def columns(self) -> int:
        return 0 if self.ranges is None else self.ranges[0].numel()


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
    head_sizes: Collection[tuple[int, int]] | None = HEAD_SIZES,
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
    q: torch.Size,
    k: torch.Size,
    v: torch.Size,
    *,
    head_sizes: Collection[tuple[int, int]] | None = HEAD_SIZES,
) -> None:
    if k[:3] != v[:3]:
        raise ValueError(f"k and v must agree in all but head size, not {list(k)} and {list(v)}")
    if q[0] != k[0] or q[3] != k[3]:
        raise ValueError(f"q and k must agree in batch and head size, not {list(q)} and {list(k)}")
    if k[1] == 0 or q[1] % k[1]:
        raise ValueError(
            f"q's {q[1]} heads must be a multiple of k's {k[1]}; "
            "tensors are [batch, heads, length, head_dim], so pass [B, S, H, D] as x.transpose(1, 2)"
        )
    if head_sizes is not None and (q[3], v[3]) not in head_sizes:
        known = [_head_size(*pair) for pair in head_sizes]
        raise ValueError(f"head size {_head_size(q[3], v[3])} is not supported; use {_either(known)}")


def _head_size(of_keys: int, of_values: int) -> str:
    return str(of_keys) if of_keys == of_values else f"{of_keys} with {of_values} for v"


def check_triton_device(x: torch.Tensor) -> None:
    """Raise unless a Triton kernel can run on `x` and give right answers."""
    interpreted = interpreting()
    if not x.is_cuda and not (x.is_cpu and interpreted):
        raise ValueError(
            f"device {x.device} is not supported; use a CUDA or ROCm GPU, or the CPU with "
            "TRITON_INTERPRET=1 set before Triton is imported (slow, for checking only)"
        )
    if interpreted and x.dtype == torch.bfloat16:
        raise ValueError("Triton's interpreter multiplies torch.bfloat16 wrongly; use torch.float16 there")
    if x.is_cpu and imported_for_compiling():
        raise ValueError("TRITON_INTERPRET=1 was set after Triton was imported; set it before Python starts")


def resolve_scale(scale: float | None, head_size: int) -> float:
    if scale is None:
        return head_size**-0.5
    if not hasattr(type(scale), "__float__") or not abs(float(scale)) <= _LARGEST_SCALE:
        raise ValueError(
            f"scale must be a finite number within ±1e38, or None for 1/sqrt(head_dim), not {scale!r}"
        )
    # One that fp32 flushes to zero would pass for positive, and make NaN of a mask's -inf.
    return float(scale) if abs(scale) >= _SMALLEST_SCALE else 0.0


def resolve_window(window: Any) -> int | None:
    if window is not None and (isinstance(window, bool) or not hasattr(window, "__index__") or window < 1):
        raise ValueError(f"window must be a number of keys, at least 1, or None for all, not {window!r}")
    return None if window is None else int(window)


def resolve_softcap(softcap: Any) -> float | None:
    if softcap is None:
        return None
    if not hasattr(type(softcap), "__float__") or not _SMALLEST_CAP <= float(softcap) <= _LARGEST_CAP:
        raise ValueError(f"softcap must be a number from 1e-6 to 1e6, or None for no cap, not {softcap!r}")
    return float(softcap)


def check_sinks(sinks: Any, q: torch.Tensor) -> None:
    if sinks is None:
        return
    if not isinstance(sinks, torch.Tensor):
        raise TypeError(f"sinks must be a torch.Tensor, not {type(sinks).__name__}")
    if sinks.shape != q.shape[1:2] or not sinks.is_floating_point() or sinks.device != q.device:
        raise ValueError(
            f"sinks must be floats of shape [{q.shape[1]}] on {q.device}, a logit for each of q's heads, "
            f"not {sinks.dtype} of shape {list(sinks.shape)} on {sinks.device}"
        )


def as_indices(name: str, values: Any, shape: tuple[int, ...], meaning: str) -> torch.Tensor:
    """`values` as a tensor, if they are integers of that shape."""
    indices = values if isinstance(values, torch.Tensor) else torch.tensor(values)
    if indices.numel() == 0 == shape[0]:
        return indices.long().reshape(shape)
    if indices.shape != shape or indices.dtype not in (torch.int32, torch.int64):
        raise ValueError(
            f"{name} must be int32 or int64 of shape {list(shape)}, {meaning}, "
            f"not {indices.dtype} of shape {list(indices.shape)}"
        )
    return indices


def on_host(indices: torch.Tensor) -> list[Any]:
    """The values, where reading them waits for nothing; otherwise none."""
    return indices.tolist() if indices.is_cpu and not traced(indices) else []


def traced(x: torch.Tensor) -> bool:
    """Whether a compiler, a dispatch mode or a tensor subclass needs to see an operation on `x`."""
    return (
        torch.compiler.is_compiling()
        or type(x) is not torch.Tensor
        or torch._C._len_torch_dispatch_stack() > 0
        or torch._C._is_tracing()
    )


def needs_gradient(*tensors: torch.Tensor | None) -> bool:
    """Forward mode counts too. The kernels lack it, and a tangent that was dropped would read as zero."""
    if forward_ad._current_level >= 0 and any(
        x is not None and forward_ad.unpack_dual(x).tangent is not None for x in tensors
    ):
        return True
    return torch.is_grad_enabled() and any(x is not None and x.requires_grad for x in tensors)


def plain(q: Any, k: Any, v: Any) -> bool:
    """Whether PyTorch's dispatch, which is slower than a small kernel, has nothing to do for these."""
    return type(k) is type(v) is torch.Tensor and not traced(q) and not needs_gradient(q, k, v)


def with_aligned_rows(x: torch.Tensor) -> torch.Tensor:
    """`x` itself if its rows are contiguous and 16-byte aligned, as bulk copies need; otherwise a copy."""
    batch, head, row, column = x.stride()
    if (
        column == 1
        and batch
        and head
        and row
        and ((batch | head | row) * x.itemsize | x.data_ptr()) % 16 == 0
    ):
        return x
    return x.clone(memory_format=torch.contiguous_format)


def contiguous(x: torch.Tensor | None) -> torch.Tensor | None:
    return None if x is None else x.contiguous()


def empty_rows_like(x: torch.Tensor, size: int | None = None) -> torch.Tensor:
    """A dense tensor of `x`'s shape, or with that head size, stored as [B, S, H, D] if `x` is."""
    batch, heads, length, size = *x.shape[:3], size or x.shape[3]
    head, row = (size, heads * size) if x.stride(1) < x.stride(2) else (length * size, size)
    return x.new_empty_strided((batch, heads, length, size), (heads * length * size, head, row, 1))


def _either(choices: Collection[object]) -> str:
    return " or ".join(map(str, choices))
