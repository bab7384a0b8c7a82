import pytest
import torch

from gatebook_kernels.attention.mxfp8_details.format import MXTensor, dequantize_twin, quantize_twin
from gatebook_kernels.attention.mxfp8_details.quantize import dequantize, quantize
from support.mx import DEVICE, awkward_blocks

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")  # the interpreter's NumPy, on meeting NaN


def assert_agrees_with_twin(x, dim, rounding="ceil"):
    ours, twin = MXTensor(*quantize(x.to(DEVICE), dim, rounding), dim), quantize_twin(x, dim, rounding)
    assert torch.equal(ours.scales.cpu(), twin.scales)
    assert torch.equal(ours.data.view(torch.uint8).cpu(), twin.data.view(torch.uint8))
    values = dequantize(ours.data, ours.scales, dim, torch.float32).cpu()
    torch.testing.assert_close(values, dequantize_twin(twin, torch.float32), rtol=0, atol=0, equal_nan=True)


@pytest.mark.parametrize("rounding", ["ceil", "floor"])
@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16, torch.float32])
def test_awkward_blocks(dtype, rounding):
    assert_agrees_with_twin(awkward_blocks(dtype), -1, rounding)
    assert_agrees_with_twin(awkward_blocks(dtype).T, -2, rounding)


@pytest.mark.parametrize(
    ("shape", "dim"),
    [((1,), -1), ((70, 45), -1), ((2, 70, 130), -2), ((33, 3, 5), -3), ((2, 64, 1), -2), ((0, 32), -1)],
)
def test_awkward_shapes(shape, dim):
    torch.manual_seed(0)
    assert_agrees_with_twin(torch.randn(shape).bfloat16(), dim)
