"""The backward kernels build for the GPUs that they claim, whether or not one is here."""

import pytest

from support.aot import compile_for


def launch(path, architecture, dtype, size, kv_heads):
    from importlib import import_module

    import torch

    from gatebook_kernels.attention.device import Chip
    from gatebook_kernels.attention.inputs import Extras, Scoring

    module = import_module(f"gatebook_kernels.attention.prefill_details.backward_{path}")
    module.chip = lambda device: Chip(architecture, "absent", processors=132, l2_bytes=50 * 2**20)
    q = torch.empty(1, 4, 256, size, dtype=getattr(torch, dtype))
    k = q[:, :kv_heads]
    module.backward(q, q, k, k, q, torch.empty(q.shape[:3]), (q, k, k), Scoring(True, 0.1), Extras())


@pytest.mark.parametrize(
    ("target", "instruction", "shared_kb"),
    [("sm_90", "wgmma", 227), ("sm_100", "tcgen05.mma", 227), ("gfx1100", "v_wmma", 64)],
)
@pytest.mark.parametrize("size", [128, pytest.param(256, marks=pytest.mark.slow)])
def test_portable_path_uses_matrix_units_and_fits(size, target, instruction, shared_kb):
    kernels = compile_for(target, launch, "portable", target, "bfloat16", size, 4)
    assert len(kernels) == 2
    for kernel in kernels:
        assert instruction in kernel.assembly
        assert kernel.shared_bytes <= shared_kb * 1024


@pytest.mark.parametrize(("dtype", "size", "kv_heads"), [("bfloat16", 128, 4), ("float16", 256, 1)])
def test_hopper_path_reduces_in_bulk_and_spills_no_accumulator(dtype, size, kv_heads):
    _, main, _ = compile_for("sm_90", launch, "hopper", "sm_90", dtype, size, kv_heads)
    assert "wgmma" in main.assembly
    assert "cp.reduce.async.bulk" in main.assembly
    assert main.shared_bytes <= 227 * 1024
    # The smallest accumulator is 128 bytes a thread.
    assert main.stack_bytes <= 64
