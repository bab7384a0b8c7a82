import pytest

from support.aot import compile_for

KIB = 1024


def launch(kernel, architecture, variants):
    from importlib import import_module

    import torch

    from gatebook_kernels.attention.device import Chip
    from gatebook_kernels.attention.inputs import Extras, Scoring

    module = import_module(f"gatebook_kernels.attention.prefill_details.forward_{kernel}")
    module.chip = lambda device: Chip(architecture, "absent", 100, 2**25)
    for size, dtype, causal in variants:
        x = torch.empty(1, 2, 256, size, dtype=getattr(torch, dtype))
        kv = torch.empty(1, 2, 256 if causal else 4096, size, dtype=x.dtype)  # so many keys are split
        extras = Extras(None if causal else torch.tensor([[0, 9]]))
        launch = module.prepare(x, kv, kv, x, Scoring(causal, 1.0), extras, keep_lse=True, group=1)
        launch(x, kv, kv, x, torch.empty(1, 2, 256), *extras)


@pytest.mark.parametrize(
    ("target", "instruction", "shared_limit"),
    [("sm_90", "wgmma", 227 * KIB), ("sm_100", "tcgen05.mma", 227 * KIB), ("gfx1100", "v_wmma", 64 * KIB)],
)
@pytest.mark.parametrize("size", [128, pytest.param(256, marks=pytest.mark.slow)])
def test_the_portable_kernel_uses_matrix_units_and_fits(size, target, instruction, shared_limit):
    [kernel] = compile_for(target, launch, "portable", target, [(size, "bfloat16", True)])
    assert instruction in kernel.assembly
    assert kernel.shared_bytes <= shared_limit
    assert kernel.stack_bytes == 0 or size > 128


def test_the_hopper_kernel_fits_without_spilling():
    variants = [(128, "bfloat16", True), (64, "float16", False)]
    kernels = compile_for("sm_90", launch, "hopper", "sm_90", variants)
    kernels = [kernel for kernel in kernels if kernel.name == "_prefill_forward_hopper"]
    assert len(kernels) == 2
    for kernel in kernels:
        assert all(word in kernel.assembly for word in ("wgmma", "cp.async.bulk.tensor", "setmaxnreg"))
        assert kernel.shared_bytes <= 227 * KIB
        assert kernel.stack_bytes == 0
