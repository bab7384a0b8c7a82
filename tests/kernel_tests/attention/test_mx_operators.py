"""`quantize_mx` and `mxfp8` as PyTorch operators. Without a GPU they run in the interpreter."""

import pytest
import torch

from gatebook_kernels.attention import mxfp8, quantize_mx
from support.mx import DEVICE, normal, quantized

BACKEND = "inductor" if DEVICE == "cuda" else "aot_eager"  # on the CPU, Inductor would spend a minute in C++


@pytest.mark.parametrize("dim", [-1, -2])
def test_the_quantiser_passes_opcheck(dim):
    x = normal(40, 40)[0].mT
    torch.library.opcheck(torch.ops.gatebook.quantize_mx.default, (x, dim, "ceil"))
    parts = torch.ops.gatebook.quantize_mx(x, dim, "ceil")
    torch.library.opcheck(torch.ops.gatebook.dequantize_mx.default, (*parts, dim, torch.bfloat16))


def test_attention_on_plain_tensors_passes_opcheck():
    leaves = [x.half().requires_grad_() for x in normal(9, 40)]
    torch.library.opcheck(torch.ops.gatebook.mxfp8.default, (*leaves, True, 0.1))


def test_attention_on_quantised_tensors_passes_opcheck():
    q, k, v = normal(9, 40)
    inputs = quantized(q, k, v)
    parts = [x.data.view(torch.uint8) for x in inputs], [x.scales for x in inputs]
    links = q.requires_grad_(), None, v.requires_grad_()
    torch.library.opcheck(torch.ops.gatebook.mxfp8_quantized.default, (*parts, *links, True, 0.1))


@pytest.mark.parametrize("dynamic", [pytest.param(False, marks=pytest.mark.gpu), True])
def test_both_forms_compile_into_one_graph_with_their_gradients(dynamic):
    def attend(q, k, v):
        inputs = quantize_mx(q * 2), quantize_mx(k), quantize_mx(v, dim=-2)
        return mxfp8(*inputs, causal=True, scale=-0.05), mxfp8(q, k, v), inputs[2].dequantize()

    torch.compiler.reset()
    leaves = [x.requires_grad_() for x in normal(9, 40)]
    ours, eager = (
        torch.compile(attend, fullgraph=True, dynamic=dynamic, backend=BACKEND)(*leaves),
        attend(*leaves),
    )
    torch.testing.assert_close(ours, eager)
    do = [torch.randn_like(out) for out in eager]
    gradients = (torch.autograd.grad(outs, leaves, do) for outs in (ours, eager))
    torch.testing.assert_close(*gradients, atol=0.02, rtol=0.01)
