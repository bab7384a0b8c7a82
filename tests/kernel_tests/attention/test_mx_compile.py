import pytest

from support.aot import compile_for


def attend(kernel, quantized=True):
    import torch

    from gatebook_kernels.attention import quantize_mx
    from gatebook_kernels.attention.mxfp8_details.forward import forward

    x = torch.ones(1, 2, 256, 128)
    inputs = (quantize_mx(x), quantize_mx(x), quantize_mx(x, dim=-2)) if quantized else [x.bfloat16()] * 3
    forward(*inputs, causal=True, scale=0.1, kernel=kernel)


def test_blackwell_multiplies_with_native_block_scales():
    [kernel] = compile_for("sm_100", attend, "block-scaled")
    products = [line for line in kernel.assembly.splitlines() if "mma." in line]
    assert len(products) >= 8  # two products, each 128 deep in steps of 32
    assert all("tcgen05.mma" in line and "mxf8f6f4.block_scale" in line for line in products)


def test_hopper_spills_no_part_of_its_sums_for_mxfp8_inputs():
    *_, kernel = compile_for("sm_90", attend, "hopper")
    assert kernel.stack_bytes <= 64  # the sums are 256 bytes a thread


@pytest.mark.parametrize(("name", "quantized"), [("hopper", False), ("rebased", True)])
def test_hopper_multiplies_in_fp8(name, quantized):
    *_, kernel = compile_for("sm_90", attend, name, quantized)
    products = [line for line in kernel.assembly.splitlines() if "wgmma.mma_async" in line]
    in_fp8 = sum("f32.e4m3.e4m3" in line for line in products)
    assert in_fp8 >= 8
    assert len(products) - in_fp8 == (0 if quantized else in_fp8 / 12)  # the bias is one step in bf16
    assert (kernel.assembly.count("ex2.approx") < 64) != quantized  # plain inputs need none for their weights
    assert kernel.shared_bytes <= 227 * 1024
