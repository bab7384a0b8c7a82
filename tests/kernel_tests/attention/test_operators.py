"""The kernels as PyTorch operators. Without a GPU they run in the interpreter."""

import pytest
import torch
from torch.fx.experimental.proxy_tensor import make_fx

from gatebook_kernels.attention import decode, prefill
from support.backward import DEVICE, draw

BACKEND = "inductor" if DEVICE == "cuda" else "aot_eager"  # on the CPU, Inductor would spend a minute in C++


def length_major(x):
    return x.transpose(1, 2).contiguous().transpose(1, 2)


@pytest.mark.parametrize(("keys", "ranges"), [(8, None), (40, [[3, 40], [0, 33]])])
def test_prefill_passes_opcheck(keys, ranges):
    _, *leaves = (length_major(x).requires_grad_() for x in draw(9, keys, batch=2, heads=2))
    ranges = ranges and torch.tensor(ranges, device=DEVICE)
    torch.library.opcheck(torch.ops.gatebook.prefill.default, (*leaves, ranges, True, 0.2))


def test_the_backward_pass_passes_opcheck():
    do, q, k, v = draw(9, 40)
    arguments = do, q.mT.contiguous().mT, k, v, *torch.ops.gatebook.prefill(q, k, v), None, False, *[None] * 5
    torch.library.opcheck(torch.ops.gatebook.prefill_backward.default, arguments)


def test_decode_passes_opcheck():
    _, *inputs = draw(1, 40, batch=2, heads=2)
    torch.library.opcheck(torch.ops.gatebook.decode.default, (*inputs, torch.tensor([7, 40], device=DEVICE)))


@pytest.mark.parametrize("dynamic", [False, True])
def test_prefill_compiles_into_one_graph_with_its_gradients(dynamic):
    def attend(q, k, v, key_range):
        return prefill(q * 2, k, v, causal=True, scale=-0.1, key_range=key_range) + prefill(q, k, v)

    torch.compiler.reset()
    compiled = torch.compile(attend, fullgraph=True, dynamic=dynamic, backend=BACKEND)
    do, *leaves = map(length_major, draw(36, 40, batch=2, heads=2))
    key_range = torch.tensor([[5, 40], [0, 37]], device=DEVICE)
    leaves = [x.requires_grad_() for x in leaves]
    ours, eager = (call(*leaves, key_range) for call in (compiled, attend))
    torch.testing.assert_close(ours, eager)
    gradients = (torch.autograd.grad(out, leaves, do) for out in (ours, eager))
    torch.testing.assert_close(*gradients, atol=4e-3, rtol=2e-3)


def test_decode_compiles_into_one_graph():
    _, *inputs = draw(1, 40, batch=2, heads=2)
    compiled = torch.compile(decode, fullgraph=True, backend=BACKEND)
    for lengths in (None, [3, 40], torch.tensor([0, 9], device=DEVICE)):
        assert torch.equal(compiled(*inputs, lengths=lengths), decode(*inputs, lengths=lengths))


def test_a_tracer_sees_the_operator_even_without_gradients():
    graph = make_fx(lambda q, k, v: prefill(q, k, v))(*draw(9, 40)[1:]).graph
    assert torch.ops.gatebook.prefill.default in [node.target for node in graph.nodes]


def test_a_second_derivative_is_refused():
    _, q, k, v = draw(9, 40)
    [dq] = torch.autograd.grad(prefill(q.requires_grad_(), k, v).square().sum(), q, create_graph=True)
    with pytest.raises(RuntimeError, match="differentiate twice"):
        dq.sum().backward()
