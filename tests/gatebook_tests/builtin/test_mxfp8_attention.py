from dataclasses import replace

import pytest
import torch

import gatebook_kernels.attention as kernels
from gatebook import UserError
from gatebook.builtin.mxfp8_attention.gate import mxfp8_attention, rules
from gatebook.builtin.mxfp8_attention.work import TOLERANCES, ExactOutput, draw, quantized, restored
from support.gates import run_gate
from support.mx import DEVICE

cpu_form = pytest.mark.skipif(DEVICE == "cuda", reason="the interpreter is off where there is a GPU")


def with_swapped_scale_axes(x):
    """The same scale bytes, read as if their last two axes were the other way round."""
    return replace(x, scales=x.scales.mT.reshape(x.scales.shape))


@cpu_form
def test_the_cpu_form_checks_both_kernels_and_times_nothing():
    record = run_gate(mxfp8_attention, settings=["heads=1"])
    assert record.verdict == "pass"
    assert {case.params["pass"] for case in record.cases} == {"forward", "backward", "quantize"}
    assert not any("time" in arm.metrics for case in record.cases for arm in case.arms)
    for name in ("gatebook", "block-scaled"):
        metrics = record.cases[0].arm(name).metrics
        assert 0 < metrics["error"].value < metrics["error_vs_original"].value
    (backward,) = (finding for finding in record.findings if "dequantises" in finding.text)
    assert backward.rests_on and all("pass-backward" in address for address in backward.rests_on)


@cpu_form
def test_a_kernel_that_swaps_scale_axes_fails_the_gate(monkeypatch):
    right = kernels.mxfp8
    monkeypatch.setattr(
        kernels, "mxfp8", lambda q, k, v, causal: right(q, k, with_swapped_scale_axes(v), causal=causal)
    )
    assert run_gate(mxfp8_attention, settings=["heads=1", "lengths=128"]).verdict == "fail"


@pytest.mark.parametrize("swapped", range(3))
@pytest.mark.parametrize("kind", TOLERANCES)
def test_a_swapped_scale_axis_is_outside_every_tolerance(kind, swapped):
    plain = draw(kind, (1, 1, 128, 128), DEVICE)
    inputs = quantized(plain)
    own, original = ExactOutput(restored(inputs), causal=False), ExactOutput(plain, causal=False)
    inputs[swapped] = with_swapped_scale_axes(inputs[swapped])
    out = kernels.mxfp8(*inputs)
    assert not own.error(out) <= TOLERANCES[kind].own
    assert not original.error(out) <= TOLERANCES[kind].original


def test_spread_inputs_have_scales_a_thousandfold_apart():
    for x in quantized(draw("spread", (1, 1, 128, 128), "cpu")):
        assert x.scales.float().diff(dim=x.dim).abs().median() == 10


def test_a_nan_outside_the_checked_rows_is_found():
    plain = draw("normal", (1, 1, 1024, 128), "cpu")
    out = torch.nn.functional.scaled_dot_product_attention(*(x.float() for x in plain))
    exact = ExactOutput(plain, causal=False)
    assert exact.error(out) < 1e-5
    out[0, 0, 0, 0] = torch.nan
    assert not exact.error(out) <= 1


def test_the_speed_rule_covers_long_lengths_only():
    assert rules("cuda", quick=False, lengths=())[0].where["length"] == [4096, 8192, 16384, 32768]


@pytest.mark.parametrize("setting", ["lengths=0", "batch=0"])
def test_bad_options_are_refused(setting):
    with pytest.raises(UserError, match="--set"):
        run_gate(mxfp8_attention, settings=[setting])
