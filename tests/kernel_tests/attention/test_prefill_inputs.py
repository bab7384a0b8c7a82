import subprocess
import sys

import pytest
import torch

from gatebook_kernels.attention import prefill
from gatebook_kernels.attention.inputs import with_aligned_rows

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


def x(*shape, dtype=torch.float16, device=DEVICE):
    return torch.zeros(shape or (1, 2, 8, 64), dtype=dtype, device=device)


@pytest.mark.parametrize(
    ("tensors", "message"),
    [
        (
            lambda: [x(dtype=torch.float32)] * 3,
            "float32 is not supported; use torch.bfloat16 or torch.float16",
        ),
        (lambda: [x(1, 2, 8, 80)] * 3, "head size 80 is not supported; use 64 or 96 or 128 or 192 with 128"),
        (lambda: [x(), x(), x(1, 2, 8, 128)], "head size 64 with 128 for v is not supported"),
        (lambda: [x(device="meta")] * 3, "device meta is not supported; use a CUDA or ROCm GPU"),
        (lambda: [x(), x(device="meta"), x()], "on one device"),
        (lambda: [x(), x(dtype=torch.bfloat16), x()], "one dtype"),
        (lambda: [x(2, 8, 64), x(), x()], r"q must be \[batch, heads, length, head_dim\]"),
        (lambda: [x(), x(), x(1, 2, 9, 64)], "k and v must agree in all but head size"),
        (lambda: [x(2, 2, 8, 64), x(), x()], "agree in batch and head size"),
        (lambda: [x(1, 3, 8, 64), x(), x()], "3 heads must be a multiple of k's 2"),
    ],
)
def test_an_error_names_what_is_supported(tensors, message):
    with pytest.raises(ValueError, match=message):
        prefill(*tensors())


@pytest.mark.parametrize(
    ("key_range", "message"),
    [
        ([0, 8], "a start and an end for each request"),
        ([[0, 8, 0]], r"of shape \[1, 2\]"),
        ([[0.0, 8.0]], "int32 or int64"),
        ([[0, 9]], r"key_range\[0\] is 0 to 9"),
        ([[5, 4]], "start <= end"),
        ([[-1, 4]], "0 <= start"),
    ],
)
def test_a_key_range_must_fit_the_keys(key_range, message):
    with pytest.raises(ValueError, match=message):
        prefill(x(), x(), x(), key_range=key_range)


def test_a_list_is_not_a_tensor():
    with pytest.raises(TypeError, match=r"k must be a torch\.Tensor, not list"):
        prefill(x(), [1.0], x())


@pytest.mark.parametrize("scale", [float("nan"), float("inf"), -1e39, "0.1"])
def test_a_scale_must_be_finite_in_fp32(scale):
    with pytest.raises(ValueError, match="scale must be a finite number"):
        prefill(x(), x(), x(), scale=scale)


def test_a_scale_too_small_for_fp32_is_zero():
    ones = x() + 1
    assert torch.equal(prefill(ones, ones, ones, causal=True, scale=1e-60), ones)


def test_an_interpreter_switched_on_too_late_is_named(monkeypatch):
    monkeypatch.delenv("TRITON_INTERPRET", raising=False)
    script = (
        "import os, torch, triton; os.environ['TRITON_INTERPRET'] = '1';"
        "from gatebook_kernels.attention import prefill; prefill(*torch.ones(3, 1, 1, 8, 64).half())"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "ValueError: TRITON_INTERPRET=1 was set after Triton was imported" in done.stderr


def test_the_cpu_needs_the_interpreter(monkeypatch):
    monkeypatch.delenv("TRITON_INTERPRET", raising=False)
    with pytest.raises(ValueError, match="TRITON_INTERPRET=1"):
        prefill(*[x(device="cpu")] * 3)


def test_the_interpreter_refuses_bfloat16(monkeypatch):
    monkeypatch.setenv("TRITON_INTERPRET", "1")
    with pytest.raises(ValueError, match=r"use torch\.float16"):
        prefill(*[x(dtype=torch.bfloat16)] * 3)


def test_transposed_and_sliced_inputs_are_not_copied():
    view = x(2, 9, 6, 64)[:, 1:, 2:4].transpose(1, 2)
    assert with_aligned_rows(view) is view
