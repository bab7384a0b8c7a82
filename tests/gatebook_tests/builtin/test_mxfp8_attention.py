from dataclasses import replace

import pytest
import torch
from safetensors.torch import save_file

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
def test_the_cpu_form_checks_the_kernels_and_times_nothing(tmp_path):
    torch.manual_seed(0)
    layer = {f"3.{name}": torch.randn(1, 1, 140, 64) + 3 * torch.randn(64) * (name != "v") for name in "qkv"}
    save_file({name: x.bfloat16() for name, x in layer.items()}, tmp_path / "layers")
    record = run_gate(
        mxfp8_attention, settings=["heads=1", "lengths=128", f"activations={tmp_path / 'layers'}"]
    )
    assert record.verdict == "pass"
    assert {case.params["pass"] for case in record.cases} == {"forward", "backward", "quantize"}
    assert not any("time" in arm.metrics for case in record.cases for arm in case.arms)
    for name in ("prequantized", "block-scaled"):
        metrics = record.cases[0].arm(name).metrics
        assert 0 < metrics["error"].value < metrics["error_vs_original"].value
    (real,) = (case for case in record.cases if case.params.get("layer") == 3)
    smoothed, plain = (
        real.arm(name).metrics["error_vs_original"].value for name in ("gatebook", "prequantized")
    )
    assert smoothed < TOLERANCES["real"].original < plain
    (finding,) = (finding for finding in record.findings if "real model" in finding.text)
    assert finding.rests_on and all("inputs-real" in address for address in finding.rests_on)


@cpu_form
def test_a_kernel_that_ignores_the_mask_fails_the_gate(monkeypatch):
    def unmasked(*inputs, causal):
        plain = (x if isinstance(x, torch.Tensor) else x.dequantize() for x in inputs)
        return torch.nn.functional.scaled_dot_product_attention(*(x.float() for x in plain)).bfloat16()

    monkeypatch.setattr(kernels, "mxfp8", unmasked)
    assert run_gate(mxfp8_attention, settings=["heads=1", "lengths=128"]).verdict == "fail"


@pytest.mark.parametrize("swapped", range(3))
@pytest.mark.parametrize("kind", ["normal", "outliers", "spread", "offset"])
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


def test_the_speed_rules_cover_long_lengths_only():
    faster, even, *_ = rules("cuda", quick=False, lengths=(), activations=None)
    assert (faster.where["length"], even.where["length"]) == ([16384, 32768], [8192, 16384, 32768])


@pytest.mark.parametrize("setting", ["lengths=0", "batch=0"])
def test_bad_options_are_refused(setting):
    with pytest.raises(UserError, match="--set"):
        run_gate(mxfp8_attention, settings=[setting])
