import math

import gfloat
import numpy as np
import pytest
import torch
from gfloat.formats import format_info_mxfp8_e4m3, format_info_ocp_e4m3
from hypothesis import given
from hypothesis import strategies as st

from gatebook_kernels.attention import quantize_mx
from support.mx import awkward_blocks


def gfloat_block(values, rounding):
    def scale(emax, values):
        floor = gfloat.compute_scale_amax(emax, values)
        saturates = np.abs(values).max() / floor > format_info_ocp_e4m3.max
        return 2 * floor if rounding == "ceil" and saturates else floor

    return gfloat.quantize_block(format_info_mxfp8_e4m3, values, scale)


@pytest.mark.parametrize("rounding", ["ceil", "floor"])
def test_awkward_blocks_match_gfloat(rounding):
    x = awkward_blocks(torch.float32, finite=True)
    expected = np.stack([gfloat_block(block, rounding) for block in x.double().numpy()])
    np.testing.assert_array_equal(quantize_mx(x, rounding=rounding).dequantize(torch.float64), expected)


@given(
    st.lists(st.floats(width=32, allow_nan=False, allow_infinity=False), min_size=1, max_size=32),
    st.sampled_from(["ceil", "floor"]),
)
def test_any_block_matches_gfloat(values, rounding):
    ours = quantize_mx(torch.tensor(values), rounding=rounding).dequantize(torch.float64)
    np.testing.assert_array_equal(ours, gfloat_block(np.array(values), rounding))


@pytest.mark.parametrize(("rounding", "mode"), [("ceil", "RCEIL"), ("floor", "FLOOR")])
def test_bits_match_torchao(rounding, mode):
    ao = pytest.importorskip("torchao.prototype.mx_formats.mx_tensor")
    torch.manual_seed(0)
    x = (torch.randn(2000, 32) * 2.0 ** torch.randint(-60, 60, (2000, 1))).bfloat16()
    x[0], x[1, 0], x[2, 0] = 0, 448 * 2.0**70, 450 * 2.0**70
    scales, data = ao.to_mx(x, torch.float8_e4m3fn, 32, ao.ScaleCalculationMode[mode])
    ours = quantize_mx(x, rounding=rounding)
    assert torch.equal(ours.scales, scales.view(torch.uint8))
    assert torch.equal(ours.data.view(torch.uint8), data.view(torch.uint8))


@pytest.mark.parametrize(
    ("largest", "rounding", "scale", "stored"),
    [
        (0, "ceil", 0, 0),
        (2.0**-130, "ceil", 0, 2.0**-130),
        (448, "ceil", 127, 448),
        (449, "ceil", 128, 448),
        (500, "ceil", 128, 512),
        (500, "floor", 127, 448),
        (-511, "floor", 127, -448),
        (512, "floor", 128, 512),
    ],
)
def test_scale_of_a_block(largest, rounding, scale, stored):
    result = quantize_mx(torch.tensor([largest, 0.0]), rounding=rounding)
    assert result.scales.tolist() == [scale]
    assert result.dequantize().tolist() == [stored, 0]


@pytest.mark.parametrize("bad", [math.nan, math.inf, -math.inf])
def test_a_value_that_is_not_finite_spoils_only_its_block(bad):
    x = torch.ones(70)
    x[40] = bad
    result = quantize_mx(x)
    assert result.scales.tolist() == [119, 255, 119]
    assert result.dequantize().isnan().tolist() == [32 <= i < 64 for i in range(70)]


def test_blocks_follow_dim():
    x = torch.randn(2, 70, 5)
    across, along = quantize_mx(x, dim=1), quantize_mx(x.mT)
    assert (across.dim, across.data.shape, across.scales.shape) == (-2, x.shape, (2, 3, 5))
    assert torch.equal(across.dequantize(), along.dequantize().mT)


@pytest.mark.parametrize("shape", [(0, 32), (3, 0)])
def test_empty_tensors(shape):
    assert quantize_mx(torch.empty(shape)).dequantize().shape == shape


def test_gradients_pass_straight_through():
    x, weights = torch.randn(3, 40, requires_grad=True), torch.randn(3, 40)
    (quantize_mx(x).dequantize() * weights).sum().backward()
    assert torch.equal(x.grad, weights)


@pytest.mark.parametrize(
    ("x", "options", "message"),
    [
        ([1.0], {}, "must be a torch.Tensor"),
        (torch.ones(4, dtype=torch.int32), {}, "use bfloat16"),
        (torch.ones(4), {"dim": 1}, "one of the 1 axes"),
        (torch.tensor(1.0), {}, "one of the 0 axes"),
        (torch.ones(4), {"rounding": "up"}, "'ceil' or 'floor'"),
    ],
)
def test_bad_input_is_named(x, options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        quantize_mx(x, **options)
