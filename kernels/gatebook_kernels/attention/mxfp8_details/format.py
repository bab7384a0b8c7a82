"""The MXFP8 format in plain PyTorch: e4m3 elements, and one power-of-two scale (E8M0) for every 32."""

from dataclasses import dataclass, field

import torch
import torch.nn.functional as F

from ..device import runs_fp8
from .blocks import BLOCK, CARRIES, E4M3, E4M3_MAX, FLOAT_DTYPES, NAN_SCALE, scales_shape


@dataclass(frozen=True, eq=False)
class MXTensor:
    """Element i along `dim` stands for `data[i] * 2 ** (scales[i // 32] - 127)`. Scale 255 is NaN."""

    data: torch.Tensor
    scales: torch.Tensor
    dim: int  # counted from the end, so negative
    # Zeros without storage, whose gradient goes to the tensor that was quantised.
    _link: torch.Tensor | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        data, scales = self.data, self.scales
        if data.dtype != E4M3 or scales.dtype != torch.uint8:
            raise ValueError(
                f"data must be {E4M3} and scales torch.uint8, not {data.dtype} and {scales.dtype}"
            )
        if not -data.dim() <= self.dim < 0:
            raise ValueError(f"dim counts from the end: use -1 to {-data.dim()}, not {self.dim}")
        expected = scales_shape(data.shape, self.dim)
        if list(scales.shape) != expected:
            raise ValueError(
                f"data {list(data.shape)} in blocks along dim {self.dim} needs scales {expected}, "
                f"not {list(scales.shape)}"
            )
        if data.device != scales.device:
            raise ValueError(f"data and scales must be on one device, not {data.device} and {scales.device}")

    @property
    def shape(self) -> torch.Size:
        return self.data.shape

    def dequantize(self, dtype: torch.dtype = torch.float32) -> torch.Tensor:
        """The values that the blocks stand for. Gradients pass straight through to the quantised tensor."""
        if dtype not in (*FLOAT_DTYPES, torch.float64):
            raise ValueError(f"dtype {dtype} is not supported; use bfloat16, float16, float32 or float64")
        values = _dequantize(self.data.view(torch.uint8), self.scales, self.dim, dtype)
        return values if self._link is None else values + self._link.to(dtype)


# e4m3 data passes through operators as uint8, since PyTorch's checks of one cannot compare 8-bit floats.
@torch.library.custom_op("gatebook::quantize_mx", mutates_args=())
def quantize_operator(x: torch.Tensor, dim: int, rounding: str) -> tuple[torch.Tensor, torch.Tensor]:
    """The data and the scales."""
    if runs_fp8(x.device):
        from .quantize import quantize

        data, scales = quantize(x, dim, rounding)
    else:
        twin = quantize_twin(x, dim, rounding)
        data, scales = twin.data, twin.scales
    return data.view(torch.uint8), scales


@quantize_operator.register_fake
def _quantized_shapes(x: torch.Tensor, dim: int, rounding: str) -> tuple[torch.Tensor, torch.Tensor]:
    return x.new_empty(x.shape, dtype=torch.uint8), x.new_empty(scales_shape(x.shape, dim), dtype=torch.uint8)


@torch.library.custom_op("gatebook::dequantize_mx", mutates_args=())
def _dequantize(data: torch.Tensor, scales: torch.Tensor, dim: int, dtype: torch.dtype) -> torch.Tensor:
    if runs_fp8(data.device) and dtype in FLOAT_DTYPES:
        from .quantize import dequantize

        return dequantize(data.view(E4M3), scales, dim, dtype)
    return dequantize_twin(MXTensor(data.view(E4M3), scales, dim), dtype).contiguous()


@_dequantize.register_fake
def _dequantized_shape(
    data: torch.Tensor, scales: torch.Tensor, dim: int, dtype: torch.dtype
) -> torch.Tensor:
    return data.new_empty(data.shape, dtype=dtype)


def quantize_twin(x: torch.Tensor, dim: int, rounding: str) -> MXTensor:
    """What `quantize.quantize` computes, bit for bit."""
    rows = x.float().movedim(dim, -1)
    length = rows.shape[-1]
    blocks = F.pad(rows, (0, -length % BLOCK)).unflatten(-1, (-(-length // BLOCK), BLOCK))
    largest = blocks.abs().amax(-1, keepdim=True)
    finite = largest.isfinite()
    exponents = (largest.where(finite, 0).view(torch.int32) + CARRIES[rounding]) >> 23
    scales = (exponents - 8).clamp(min=0).where(finite, NAN_SCALE)
    # PyTorch's cast does not saturate in every version.
    scaled = (blocks * _power_of_two(127 - scales).float()).clamp(-E4M3_MAX, E4M3_MAX)
    data = scaled.where(finite, torch.nan).flatten(-2)[..., :length].movedim(-1, dim)
    scales = scales.squeeze(-1).movedim(-1, dim)
    return MXTensor(data.contiguous().to(E4M3), scales.contiguous().to(torch.uint8), dim)


def dequantize_twin(x: MXTensor, dtype: torch.dtype) -> torch.Tensor:
    wide = torch.promote_types(dtype, torch.float32)
    factors = _power_of_two(x.scales.int() - 127).where(x.scales != NAN_SCALE, torch.nan).to(wide)
    factors = factors.repeat_interleave(BLOCK, x.dim).narrow(x.dim, 0, x.shape[x.dim])
    return (x.data.to(wide) * factors).to(dtype)


def _power_of_two(exponents: torch.Tensor) -> torch.Tensor:
    """In float64 and from bits, since exp2 need not be exact."""
    return ((exponents.long() + 1023) << 52).view(torch.float64)
