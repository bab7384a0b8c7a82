from dataclasses import replace

import pytest
import torch

from gatebook.builtin.attention import reference
from gatebook_kernels.attention import mxfp8, quantize_mx
from gatebook_kernels.attention.mxfp8_details.forward import forward
from support.mx import DEVICE, HOPPER, error, normal, quantized

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")  # the interpreter's NumPy, on meeting NaN

# Rounding the softmax weights to e4m3 costs about 0.027.
OWN_ERROR = 0.035


@pytest.fixture(params=["rebased", "block-scaled", pytest.param("hopper", marks=pytest.mark.gpu)])
def kernel(request):
    if request.param == "hopper" and not HOPPER:
        pytest.skip("needs a Hopper GPU")
    return request.param


def exact(inputs, **options):
    return reference.attention(*(x.dequantize() for x in inputs), dtype=torch.float64, **options)


def own_error(kernel, tensors, causal=False):
    inputs = quantized(*tensors)
    out, _ = forward(*inputs, causal=causal, scale=128**-0.5, kernel=kernel)
    return error(out, exact(inputs, causal=causal))


@pytest.mark.parametrize(
    ("shape", "causal"),
    [
        ((1, 1), False),
        ((128, 256), False),
        ((70, 257), False),
        ((257, 257), True),
        ((33, 300), True),
        ((300, 70), True),
        ((130, 45, 4, 2, 2), False),
    ],
)
def test_matches_exact_attention(kernel, shape, causal):
    assert own_error(kernel, normal(*shape), causal) < OWN_ERROR


@pytest.mark.gpu
@pytest.mark.parametrize("causal", [False, True])
def test_many_tiles_for_each_processor(kernel, causal):
    assert own_error(kernel, normal(1000, 1100, 48, 12, 3), causal) < OWN_ERROR


@pytest.mark.gpu
def test_long_sums_do_not_drift(kernel):
    q, k, v = normal(64, 32768)
    assert own_error(kernel, (q, k, v + 1)) < 0.01


def test_log_sum_exp_and_rows_that_see_nothing(kernel):
    q, k, v = quantized(*normal(140, 130))
    out, lse = forward(q, k, v, causal=True, scale=0.1, kernel=kernel)
    seen = torch.ones(140, 130, dtype=torch.bool, device=DEVICE).tril(-10)
    logits = (q.dequantize() @ k.dequantize().mT * 0.1).masked_fill(~seen, -torch.inf)
    torch.testing.assert_close(lse[..., 10:], logits.logsumexp(-1)[..., 10:] * 1.442695, atol=0.01, rtol=0)
    assert lse[..., :10].isposinf().all()
    assert not out[..., :10, :].any()


def test_one_strong_key_does_not_flush_other_tiles(kernel):
    q, k, v = normal(1, 384)
    q[:], k[:], v[..., :128, :] = 1, 0, 0
    k[..., 0, :] = 1.5  # its weight is 2²⁴ times any other's
    assert own_error(kernel, (q, k, v + v.sign())) < OWN_ERROR


@pytest.mark.parametrize(("spread", "rebasing_keeps_it"), [(10, True), (20, False)])
def test_rebasing_loses_only_blocks_far_under_their_neighbours(kernel, spread, rebasing_keeps_it):
    q, k, v = normal(64, 128)
    q[..., :32] *= 2.0**spread
    k[..., :32] /= 2.0**spread
    assert (own_error(kernel, (q, k, v)) < OWN_ERROR) == (rebasing_keeps_it or kernel == "block-scaled")


def test_all_zero_blocks(kernel):
    q, k, v = normal(200, 200)
    q[..., :50, :], k[..., :128, :], v[..., :32, :], v[..., 3] = 0, 0, 0, 0
    assert own_error(kernel, (q, k, v), causal=True) < OWN_ERROR


@pytest.mark.parametrize("which", range(3))
def test_nan_reaches_the_output_of_its_own_head_only(kernel, which):
    tensors = normal(40, 40, 2, 2)
    tensors[which][0, 0, 5, 7] = torch.nan
    out, _ = forward(*quantized(*tensors), causal=False, scale=0.1, kernel=kernel)
    assert out[0, 0, 5, 7].isnan()
    assert out[0, 1].isfinite().all()


@pytest.mark.parametrize(("causal", "scale"), [(False, None), (True, 0.05), (True, -0.1)])
def test_gradients_reach_the_tensors_that_were_quantised(causal, scale):
    leaves = [x.requires_grad_() for x in normal(70, 100, 2)]
    out = mxfp8(*quantized(*leaves), causal=causal, scale=scale)
    expected = exact(quantized(*leaves), causal=causal, scale=scale)
    assert out.dtype == torch.bfloat16
    assert error(out, expected) < OWN_ERROR
    do = torch.randn_like(out)
    ours, theirs = (torch.autograd.grad(y, leaves, do) for y in (out, expected))
    assert max(map(error, ours, theirs)) < 0.02


def test_only_some_inputs_need_gradients():
    q, k, v = normal(8, 8)
    mxfp8(*quantized(q, k, v.requires_grad_())).sum().backward()
    assert v.grad.sum().item() == pytest.approx(8 * 128, rel=0.01)


def test_zero_scale_averages_the_values():
    inputs = quantized(*normal(40, 40))
    assert error(mxfp8(*inputs, causal=True, scale=0), exact(inputs, causal=True, scale=0)) < 0.01


def test_strided_inputs():
    q, k, v = quantized(*normal(40, 40, 2, 2))
    tail = replace(q, data=q.data[:, :, 1:], scales=q.scales[:, :, 1:])
    assert torch.equal(mxfp8(tail, k, v), mxfp8(q, k, v)[:, :, 1:])


@pytest.mark.parametrize("lengths", [(0, 5), (5, 0)])
def test_empty_inputs_give_zeros(lengths):
    q, k, v = normal(*lengths)
    assert torch.equal(mxfp8(*quantized(q, k, v)), torch.zeros_like(q).bfloat16())


def test_bad_input_is_named():
    plain = normal(32, 32)
    q, k, v = quantized(*plain)
    with pytest.raises(TypeError, match=r"q must be quantised.*quantize_mx\(q, dim=-1\)"):
        mxfp8(plain[0], k, v)
    with pytest.raises(ValueError, match=r"along the sequence.*quantize_mx\(v, dim=-2\)"):
        mxfp8(q, k, quantize_mx(plain[2]))
    with pytest.raises(ValueError, match="head size 64"):
        mxfp8(*quantized(*(x[..., :64] for x in plain)))
    with pytest.raises(ValueError, match=r"\[batch, heads, length, head_dim\]"):
        mxfp8(*quantized(*(x[0] for x in plain)))
    with pytest.raises(ValueError, match="needs scales"):
        replace(v, scales=q.scales)
