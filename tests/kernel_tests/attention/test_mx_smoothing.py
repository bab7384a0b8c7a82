"""`mxfp8` on plain tensors, which it smooths and quantises itself."""

import pytest
import torch

from gatebook.builtin.attention import reference
from gatebook_kernels.attention import mxfp8
from gatebook_kernels.attention.mxfp8_details.forward import forward
from support.mx import DEVICE, HOPPER, error, normal, quantized

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")  # the interpreter's NumPy, on meeting NaN

ERROR = 0.06  # Q, K, V and the softmax weights are each rounded to e4m3, which costs about 0.027


@pytest.fixture(params=["rebased", pytest.param("hopper", marks=pytest.mark.gpu)])
def kernel(request):
    if request.param == "hopper" and not HOPPER:
        pytest.skip("needs a Hopper GPU")
    return request.param


def attend(kernel, tensors, causal=False):
    return forward(*tensors, causal=causal, scale=128**-0.5, kernel=kernel)[0]


def exact(tensors, **options):
    return reference.attention(*tensors, dtype=torch.float64, **options)


def with_means(q, k, v):
    """Each head of Q and K gets a mean of its own, three times as large as the rest."""
    return *(x + 3 * torch.randn_like(x[:, :, :1]) for x in (q, k)), v


@pytest.mark.parametrize(
    ("shape", "causal"),
    [((1, 1), False), ((1, 130), True), ((200, 257), True), ((300, 70), True), ((40, 45, 4, 2, 2), False)],
)
def test_matches_exact_attention_whatever_the_means(kernel, shape, causal):
    tensors = with_means(*normal(*shape))
    assert error(attend(kernel, tensors, causal), exact(tensors, causal=causal)) < ERROR


@pytest.mark.gpu
@pytest.mark.parametrize("causal", [False, True])
def test_many_tiles_for_each_processor(kernel, causal):
    tensors = [x.bfloat16() for x in with_means(*normal(1000, 1100, 48, 12, 3))]
    assert error(attend(kernel, tensors, causal), exact(tensors, causal=causal)) < ERROR


def test_more_heads_than_a_kv_head_has_means(kernel):
    q, k, v = normal(16, 40, 9)
    tensors = q + 3 * torch.randn_like(k[:, :, :1]), k, v
    assert error(attend(kernel, tensors), exact(tensors)) < ERROR


@pytest.mark.parametrize("kind", ["means", "outliers"])
def test_smoothing_halves_the_error(kind):
    tensors = normal(64, 128, 4, 4)  # one head's error rests on the few keys that its mean favours
    if kind == "means":
        tensors = with_means(*tensors)
    else:
        for x in tensors:
            x[..., [5, 70]] *= 8
    expected = exact(tensors)
    assert error(mxfp8(*tensors), expected) < error(mxfp8(*quantized(*tensors)), expected) / 2


@pytest.mark.parametrize("sizes", [(1, 0, 1), (0, 0, 1), (1e20, 0, 0), (1e-20, 1e-18, 1e-22), (1e-3, 1, 1e3)])
def test_tiles_of_values_of_any_size(kernel, sizes):
    q, k, v = normal(16, 384)
    tensors = q, k, v * torch.tensor(sizes, device=DEVICE).repeat_interleave(128)[:, None]
    assert error(attend(kernel, tensors), exact(tensors)) < ERROR


@pytest.mark.parametrize("value", [0, 2])
def test_constant_queries_and_keys(kernel, value):
    q, k, v = normal(8, 40)
    for tensors in ((torch.full_like(q, value), k, v), (q, torch.full_like(k, value), v)):
        assert error(attend(kernel, tensors), exact(tensors)) < ERROR


@pytest.mark.parametrize(("which", "bad"), [(0, torch.nan), (1, torch.inf), (2, -torch.inf)])
def test_a_value_that_is_not_finite_spoils_only_what_depends_on_it(kernel, which, bad):
    tensors = normal(40, 40)
    tensors[which][0, 0, 5, 7] = bad
    spoilt = torch.zeros(40, 128, dtype=torch.bool, device=DEVICE)
    spoilt[(5, slice(5, None), (slice(None), 7))[which]] = True  # as in any kernel, 0 × a masked value is NaN
    assert torch.equal(~attend(kernel, tensors, causal=True)[0, 0].isfinite(), spoilt)


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16])
def test_any_strides_give_the_same_result(dtype):
    tensors = [x.to(dtype) for x in normal(40, 40, 2, 2)]
    q, k, v = tensors
    out = mxfp8(q.transpose(1, 2).contiguous().transpose(1, 2), k.mT.contiguous().mT, v)
    assert torch.equal(out, mxfp8(*tensors))
    assert error(out, exact(tensors)) < ERROR


@pytest.mark.parametrize("scale", [-0.05, 0])
def test_gradients_are_those_of_unquantised_attention(scale):
    leaves = [x.requires_grad_() for x in normal(40, 70)]
    out, expected = mxfp8(*leaves, causal=True, scale=scale), exact(leaves, causal=True, scale=scale)
    assert out.dtype == torch.bfloat16
    assert error(out, expected) < ERROR
    do = torch.randn_like(out)
    for ours, theirs in zip(*(torch.autograd.grad(y, leaves, do) for y in (out, expected)), strict=True):
        assert (ours - theirs).norm() <= 0.01 * theirs.norm()


def test_bad_input_is_named():
    q, k, v = normal(8, 8)
    with pytest.raises(ValueError, match="one dtype"):
        mxfp8(q, k.half(), v)
    with pytest.raises(ValueError, match="head size 64"):
        mxfp8(q[..., :64], k[..., :64], v[..., :64])
