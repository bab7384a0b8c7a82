"""Both backward paths against float64. Without a GPU the portable one runs in the interpreter."""

import subprocess
import sys
from functools import partial

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from gatebook.builtin.attention.accuracy import gradient_accuracy
from gatebook_kernels.attention import prefill
from gatebook_kernels.attention.prefill_details import backward as backward_pass
from gatebook_kernels.attention.prefill_details import forward
from support.backward import DEVICE, checked_gradients, draw, saved

both_masks = pytest.mark.parametrize("causal", [False, True], ids=["full", "causal"])


@pytest.fixture(scope="module", params=["portable", pytest.param("hopper", marks=pytest.mark.gpu)])
def backward(request):
    if request.param == "hopper" and backward_pass.variant(draw(1, 1)[1]) != "hopper":
        pytest.skip("needs a Hopper GPU")
    return partial(backward_pass.backward, kernel=request.param)


@both_masks
@pytest.mark.parametrize("length", [1, 127, 129])
def test_lengths_around_a_tile(backward, length, causal):
    checked_gradients(backward, *draw(length, length), causal=causal)


@pytest.mark.parametrize("causal", [pytest.param(False, marks=pytest.mark.gpu), True])
def test_one_row_past_many_tiles(backward, causal):
    checked_gradients(backward, *draw(1025, 1025), causal=causal)


@both_masks
@pytest.mark.parametrize(("q_len", "kv_len"), [(1, 129), (70, 200), (200, 70), (70, 1), (70, 33)])
def test_unequal_lengths(backward, q_len, kv_len, causal):
    checked_gradients(backward, *draw(q_len, kv_len), causal=causal)


@pytest.mark.parametrize("size", [64, 128])
@pytest.mark.parametrize("dtype", [torch.float16, pytest.param(torch.bfloat16, marks=pytest.mark.gpu)])
@pytest.mark.parametrize(("heads", "kv_heads"), [(4, 2), (3, 1)], ids=["grouped", "multi-query"])
def test_shared_heads(backward, heads, kv_heads, dtype, size):
    inputs = draw(40, 70, batch=2, heads=heads, kv_heads=kv_heads, size=size, dtype=dtype)
    checked_gradients(backward, *inputs, causal=True)


@settings(max_examples=8 if DEVICE == "cpu" else 60)
@given(q_len=st.integers(8, 200), kv_len=st.integers(8, 300), sharing=st.integers(1, 2), causal=st.booleans())
def test_any_lengths(backward, q_len, kv_len, sharing, causal):
    checked_gradients(backward, *draw(q_len, kv_len, heads=sharing), causal=causal)


@pytest.mark.parametrize("length", [2, 4, 8])
def test_few_keys_whose_terms_nearly_cancel(backward, length):
    for seed in range(20):
        checked_gradients(backward, *draw(length, length, seed=seed), causal=True)


def test_queries_that_see_no_key_get_zeros(backward):
    dq, _, _ = checked_gradients(backward, *draw(200, 50), causal=True)
    assert not dq[:, :, :150].any()
    assert dq[:, :, 151:].any(-1).all()


@pytest.mark.parametrize(("batch", "q_len", "kv_len"), [(0, 5, 5), (1, 0, 5), (1, 5, 0)])
def test_empty_inputs_get_zeros(backward, batch, q_len, kv_len):
    grads = checked_gradients(backward, *draw(q_len, kv_len, batch=batch), causal=False)
    assert not any(grad.any() for grad in grads)


@both_masks
@pytest.mark.parametrize("sign", [1, -1], ids=["large", "very negative"])
def test_extreme_logits(backward, sign, causal):
    do, q, k, v = draw(70, 70)
    q[..., 0], k[..., 0] = 100, 100 * sign  # moves every logit by 1,250
    checked_gradients(backward, do, q, k, v, causal=causal)


@both_masks
def test_logits_so_far_apart_that_one_key_takes_all(backward, causal):
    do, q, k, v = draw(70, 129)
    checked_gradients(backward, do, q * 8, k * 8, v, causal=causal)


@both_masks
@pytest.mark.parametrize("size", [64, pytest.param(128, marks=pytest.mark.gpu)])
@pytest.mark.parametrize("length", [30, 150, pytest.param(700, marks=pytest.mark.gpu)])
def test_keys_outside_a_requests_range_get_zeros(backward, length, size, causal):
    ranges = torch.tensor([[length // 7, length], [0, length // 2 + 1], [9, 9]], device=DEVICE)
    do, q, k, v = draw(length, length, batch=3, heads=2, size=size)
    outside = (torch.arange(length, device=DEVICE) < ranges[:, :1]) | (
        torch.arange(length, device=DEVICE) >= ranges[:, 1:]
    )
    k[:, 0][outside] = v[:, 0][outside] = float("nan")
    options = {"causal": causal, "scale": 0.125}
    kept = forward.forward(q, k, v, ranges=ranges, keep_lse=True, **options)
    grads = backward(do, q, k, v, *kept, ranges=ranges, **options)
    accuracies = gradient_accuracy(grads, do, q, k, v, key_range=ranges, **options)
    assert all(accuracy.ok for accuracy in accuracies.values()), accuracies
    assert not grads[1][:, 0][outside].any() and not grads[2][:, 0][outside].any()


@pytest.mark.parametrize("scale", [0.3, 0.0, -0.1])
def test_scales(backward, scale):
    checked_gradients(backward, *draw(40, 70), causal=True, scale=scale)


def test_length_major_inputs_get_length_major_gradients(backward):
    inputs = [
        x.transpose(1, 2).contiguous().transpose(1, 2) for x in draw(40, 70, batch=2, heads=4, kv_heads=2)
    ]
    grads = checked_gradients(backward, *inputs, causal=True)
    assert all(grad.transpose(1, 2).is_contiguous() for grad in grads)


@both_masks
def test_nan_around_the_inputs_stays_out(backward, causal):
    def among_nans(x):
        padded = torch.nn.functional.pad(x, (8, 8, 3, 130), value=float("nan"))
        return padded[:, :, 3:-130, 8:-8]

    checked_gradients(backward, *map(among_nans, draw(40, 70, heads=2, kv_heads=2)), causal=causal)


def test_broadcast_and_misaligned_inputs(backward):
    do, q, k, v = draw(40, 70)
    do = do[:, :, :1, :1].expand_as(q)  # what the gradient of a sum looks like
    q = torch.nn.functional.pad(q, (1, 0))[..., 1:]
    checked_gradients(backward, do, q, k.mT.contiguous().mT, v, causal=False)


def test_nan_in_one_head_stays_there(backward):
    do, q, k, v = draw(40, 70, heads=2, kv_heads=2)
    options = {"causal": True, "scale": 0.125}
    q[:, 1] = k[:, 1] = v[:, 1] = do[:, 1] = float("nan")
    grads = backward(do, q, k, v, *saved(q, k, v, **options), **options)
    assert all(grad[:, 0].isfinite().all() and grad[:, 1].isnan().all() for grad in grads)


def test_gradients_through_prefill():
    do, *leaves = draw(70, 129, heads=2)
    grads = torch.autograd.grad(prefill(*(x.requires_grad_() for x in leaves), causal=True), leaves, do)
    accuracies = gradient_accuracy(grads, do, *leaves, causal=True)
    assert all(accuracy.ok for accuracy in accuracies.values()), accuracies


@pytest.mark.gpu
@both_masks
@pytest.mark.parametrize("size", [64, 128])
def test_many_more_tiles_than_processors_repeatably(backward, size, causal):
    do, q, k, v = draw(1100, 1100, batch=3, heads=26, kv_heads=13, size=size, dtype=torch.bfloat16)
    options = {"causal": causal, "scale": size**-0.5}
    first = checked_gradients(backward, do, q, k, v, **options)
    o, lse = saved(q, k, v, **options)
    for _ in range(10):
        dq, dk, dv = backward(do, q, k, v, o, lse, **options)
        assert torch.equal(dk, first[1]) and torch.equal(dv, first[2])
        # The Hopper path sums dQ in an order that varies, which can flip the last bit.
        torch.testing.assert_close(dq, first[0], rtol=2**-7, atol=1e-6)


@pytest.mark.gpu
def test_long_calls_survive_another_process_taking_turns_on_the_gpu():
    busy = "import torch; x = torch.eye(4096).cuda(); print(flush=True)\nwhile True: (x @ x)[0, 0].item()"
    do, *leaves = draw(4096, 4096, batch=4, heads=16, kv_heads=16, size=128, dtype=torch.bfloat16)
    out = prefill(*(x.requires_grad_() for x in leaves))
    first = torch.autograd.grad(out, leaves, do, retain_graph=True)
    with subprocess.Popen([sys.executable, "-c", busy], stdout=subprocess.PIPE) as other:
        try:
            assert other.stdout.readline()
            for _ in range(100):
                dq, dk, dv = torch.autograd.grad(out, leaves, do, retain_graph=True)
                assert torch.equal(dk, first[1]) and torch.equal(dv, first[2])
                torch.testing.assert_close(dq, first[0], rtol=2**-7, atol=1e-6)
                assert torch.equal(prefill(*leaves), out)
        finally:
            other.kill()


@pytest.mark.gpu
def test_asking_torch_for_determinism_repeats_every_bit():
    do, q, k, v = draw(2000, 2000, heads=4, kv_heads=4, dtype=torch.bfloat16)
    options = {"causal": False, "scale": 0.125}
    o, lse = saved(q, k, v, **options)
    torch.use_deterministic_algorithms(True)
    try:
        assert backward_pass.variant(q) == "portable"
        runs = [backward_pass.backward(do, q, k, v, o, lse, **options) for _ in range(2)]
    finally:
        torch.use_deterministic_algorithms(False)
    assert all(map(torch.equal, *runs))


@pytest.mark.gpu
def test_extra_memory_is_linear_in_length(backward):
    do, q, k, v = draw(2**15, 2**15)
    lse = q.new_full(q.shape[:3], 20, dtype=torch.float32)
    torch.cuda.reset_peak_memory_stats()
    before = torch.cuda.memory_allocated()
    backward(do, q, k, v, q, lse, causal=True, scale=0.125)
    # Three gradients, dQ again in fp32 and two floats a query. The scores would be 512 times q.
    assert torch.cuda.max_memory_allocated() - before < 6 * q.nbytes


@pytest.mark.gpu
@pytest.mark.parametrize("outermost", [0, 2], ids=["batch-major", "length-major"])
@pytest.mark.parametrize("huge", ["queries", "keys"])
def test_more_than_2_to_the_31_elements(backward, huge, outermost):
    torch.cuda.empty_cache()
    if torch.cuda.mem_get_info()[0] < 28 * 2**30:
        pytest.skip("needs 28 GB of free GPU memory")

    def random(heads, length):
        shape = [1040, heads, length, 128]
        shape[0], shape[outermost] = shape[outermost], shape[0]
        return torch.randn(shape, dtype=torch.bfloat16, device="cuda").transpose(0, outermost)

    # One tensor stands for two, to save memory.
    q, k = (random(128, 128), random(1, 70)) if huge == "queries" else (random(128, 8), random(128, 128))
    assert max(q.numel(), k.numel()) > 2**31
    options = {"causal": False, "scale": 0.05}
    grads = backward(q, q, k, k, *forward.forward(q, k, k, keep_lse=True, **options), **options)
    ends = [x[[0, -1]] for x in (*grads, q, q, k, k)]
    accuracies = gradient_accuracy(ends[:3], *ends[3:], **options)
    assert all(accuracy.ok for accuracy in accuracies.values()), accuracies


def test_a_callers_autocast_changes_no_gradient_over_few_keys():
    do, *leaves = draw(8, 8)
    out = prefill(*(x.requires_grad_() for x in leaves))
    plain = torch.autograd.grad(out, leaves, do, retain_graph=True)
    with torch.autocast(do.device.type, torch.bfloat16):
        cast = torch.autograd.grad(out, leaves, do)
    assert all(map(torch.equal, plain, cast))
