import math

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from gatebook.builtin.attention.accuracy import gradient_accuracy, output_accuracy
from gatebook_kernels.attention import prefill
from gatebook_kernels.attention.device import chip, runs_hopper
from gatebook_kernels.attention.launches import planned
from gatebook_kernels.attention.planner import last_level_cache_bytes
from gatebook_kernels.attention.prefill_details import forward

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
DTYPES = [torch.float16, pytest.param(torch.bfloat16, marks=pytest.mark.gpu)]
both_masks = pytest.mark.parametrize("causal", [False, True])


@pytest.fixture(
    autouse=True,
    scope="module",
    params=["portable", *(pytest.param(name, marks=pytest.mark.gpu) for name in ("split", "hopper"))],
)
def kernel(request):
    if request.param == "hopper" and not runs_hopper(DEVICE):
        pytest.skip("needs a Hopper GPU")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(forward, "variant", lambda q, k: request.param)
        patch.setattr(forward, "_plan", planned(forward._plan.__wrapped__))  # forget other kernels' plans
        yield


def inputs(q_len, kv_len=None, *, batch=1, heads=2, kv_heads=None, size=64, dtype=torch.float16):
    torch.manual_seed(0)
    kv = batch, kv_heads or heads, q_len if kv_len is None else kv_len, size
    return [torch.randn(shape, device=DEVICE, dtype=dtype) for shape in ((batch, heads, q_len, size), kv, kv)]


def check(q, k, v, *, rows=None, **options):
    out = prefill(q, k, v, **options)
    found = output_accuracy(out, q, k, v, rows=rows, **options)
    assert found.ok, found
    return out


@both_masks
@pytest.mark.parametrize("length", [1, 127, 128, 129, 1025])
def test_lengths_around_a_tile(length, causal):
    check(*inputs(length, heads=1), causal=causal)


@both_masks
@pytest.mark.parametrize("size", [64, 128])
@pytest.mark.parametrize("dtype", DTYPES)
def test_every_dtype_and_head_size(dtype, size, causal):
    check(*inputs(200, 256, size=size, dtype=dtype), causal=causal)


@pytest.mark.parametrize("kv_heads", [1, 2])
def test_shared_heads(kv_heads):
    check(*inputs(40, batch=2, heads=6, kv_heads=kv_heads), causal=True)


@both_masks
@pytest.mark.parametrize(("sharing", "q_len"), [(2, 50), (4, 70), (8, 9)])
def test_few_queries_of_heads_that_share_a_tile(sharing, q_len, causal):
    q, k, v = inputs(q_len, 300, heads=2 * sharing, kv_heads=2, size=128 if DEVICE.type == "cuda" else 64)
    out, lse = forward.forward(q, k, v, causal=causal, scale=0.1, keep_lse=True)
    assert output_accuracy(out, q, k, v, causal=causal, scale=0.1).ok
    last_row = q[:, :, -1:].float() @ k.float().repeat_interleave(sharing, 1).mT * 0.1
    torch.testing.assert_close(lse[:, :, -1:], last_row.logsumexp(-1) / math.log(2), atol=1e-3, rtol=0)


@settings(max_examples=12)
@given(q_len=st.integers(1, 400), kv_len=st.integers(1, 400), causal=st.booleans())
def test_any_two_lengths(q_len, kv_len, causal):
    check(*inputs(q_len, kv_len, heads=1), causal=causal)


def test_the_causal_mask_is_aligned_bottom_right():
    q, k, v = inputs(2, 5)
    v[:] = torch.arange(5)[:, None]
    assert prefill(q * 0, k, v, causal=True)[0, 0, :, 0].tolist() == [1.5, 2.0]  # means of 0..3 and 0..4


def test_queries_that_see_no_key_give_zeros():
    out = check(*inputs(300, 20), causal=True)
    assert not out[:, :, :280].any()


def test_the_log_sum_exp_is_in_base_two_and_infinite_with_no_keys():
    q, k, v = inputs(200, 150, batch=2)
    _, lse = forward.forward(q, k, v, causal=True, scale=0.2, keep_lse=True)
    hidden = torch.ones(200, 150, dtype=torch.bool, device=DEVICE).triu(-49)
    exact = (q.double() @ k.double().mT * 0.2).masked_fill(hidden, -math.inf).logsumexp(-1) / math.log(2)
    torch.testing.assert_close(lse, exact.float().nan_to_num(neginf=math.inf), atol=1e-4, rtol=1e-5)


@pytest.mark.parametrize(("batch", "q_len", "kv_len"), [(0, 4, 4), (1, 0, 4), (1, 4, 0)])
def test_empty_inputs_give_zeros_and_zero_gradients(batch, q_len, kv_len):
    leaves = [x.requires_grad_() for x in inputs(q_len, kv_len, batch=batch)]
    out = prefill(*leaves)
    assert (out.shape, out.dtype) == (leaves[0].shape, torch.float16)
    assert not any(x.any() for x in (out, *torch.autograd.grad(out.sum(), leaves)))


@both_masks
def test_nan_in_the_cache_past_the_length_stays_out(causal):
    q, k, v = inputs(256)
    for x in (q, k, v):
        x[:, :, 130:] = math.nan
    check(q[:, :, :130], k[:, :, :130], v[:, :, :130], causal=causal)


def test_nan_in_one_head_stays_there():
    q, k, v = inputs(130, heads=150 if DEVICE.type == "cuda" else 2)
    clean = prefill(q, k, v)
    v[:, 0] = math.nan
    out = prefill(q, k, v)
    assert out[:, 0].isnan().all()
    assert torch.equal(out[:, 1:], clean[:, 1:])


@both_masks
@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("logit", [6e3, -6e3, 1e7, -1e7])
def test_very_large_and_very_negative_logits(logit, dtype, causal):
    # Every key has the same logit, so the answer is a plain mean even where eager attention overflows.
    q, k, v = inputs(200, dtype=dtype)
    q[:], k[:] = 0, 0
    flat = prefill(q, k, v, causal=causal)
    q[..., 0], k[..., 0] = 1024, logit / 512
    step = 2 * torch.finfo(dtype).eps
    torch.testing.assert_close(prefill(q, k, v, causal=causal, scale=0.5), flat, atol=step, rtol=step)


@both_masks
@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("rise", [-200, 3, 9, 26, 200])
def test_logits_that_rise_or_fall_from_block_to_block(rise, dtype, causal):
    q, k, v = inputs(130, 512, heads=1, dtype=dtype)
    q[..., 0] = 0
    q[:, :, 37::64, 0] = 8  # one row of each warpgroup must be enough to have the block redone
    k[..., 0] = -rise * (torch.arange(512, device=DEVICE) // 128)
    out = check(q, k, v, causal=causal)
    calm = torch.arange(37)  # judged apart, or eager's large error on the steep rows would excuse them
    assert output_accuracy(out, q, k, v, causal=causal, rows=calm).ok


@both_masks
@pytest.mark.parametrize("size", [64, pytest.param(128, marks=pytest.mark.gpu)])
@pytest.mark.parametrize(("q_len", "kv_len"), [(5, 300), (300, 300)])
def test_keys_outside_a_requests_range_are_never_used(q_len, kv_len, size, causal):
    key_range = torch.tensor([[0, 300], [131, 300], [0, 129], [7, 20], [50, 50]], device=DEVICE)
    q, k, v = inputs(q_len, kv_len, batch=5, heads=2 if q_len == 5 else 1, kv_heads=1, size=size)
    for request, (start, end) in enumerate(key_range):
        for x in (k, v):
            x[request, :, :start] = x[request, :, end:] = math.nan
    assert not check(q, k, v, causal=causal, key_range=key_range)[4].any()


@pytest.mark.parametrize("keys", [60, 300], ids=["whole", "split"])
def test_decodes_kernel_takes_several_queries_and_a_diagonal_for_each_request(keys):
    q, k, v = inputs(5, keys, batch=2, heads=4, kv_heads=1)
    ranges = torch.tensor([[3, keys, keys - 5], [0, 40, 35]], device=DEVICE)
    out, lse = forward.forward(q, k, v, causal=True, scale=None, ranges=ranges, keep_lse=True, kernel="split")
    assert output_accuracy(out[:1], q[:1], k[:1, :, 3:], v[:1, :, 3:], causal=True).ok
    assert output_accuracy(out[1:], q[1:], k[1:, :, :40], v[1:, :, :40], causal=True).ok
    _, expected = forward.forward(q, k, v, causal=True, scale=None, ranges=ranges, keep_lse=True)
    torch.testing.assert_close(lse, expected, atol=1e-3, rtol=0)


def test_ranges_on_the_device_are_clamped():
    q, k, v = inputs(20, 70, batch=3, heads=1)
    ranges = torch.tensor([[-5, 2**32 + 1], [60, 10], [90, 95]], device=DEVICE)
    out, _ = forward.forward(q, k, v, causal=False, scale=0.125, ranges=ranges)
    assert output_accuracy(out, q, k, v, key_range=ranges).ok


def test_a_repeated_shape_takes_each_calls_own_tensors():
    for shift in range(3):
        q, k, v = (x + shift for x in inputs(9, 70, batch=2))
        check(q, k, v, causal=True, key_range=torch.tensor([[shift, 70], [3, 60 + shift]], device=DEVICE))


@pytest.mark.parametrize("scale", [1.0, 0.0, -0.3])
def test_scales(scale):
    check(*inputs(130), causal=True, scale=scale)


def test_length_major_inputs_give_a_length_major_output():
    packed = inputs(130, batch=2, heads=3 * 2)[0].transpose(1, 2).contiguous()
    q, k, v = (x.transpose(1, 2) for x in packed.chunk(3, dim=2))
    assert check(q, k, v, causal=True).transpose(1, 2).is_contiguous()


def test_misaligned_broadcast_and_column_major_inputs():
    q, k, v = inputs(70)
    shifted = torch.cat([q.new_zeros(1), q.flatten()])[1:].view_as(q)
    check(shifted, k[:, :1].expand_as(k), v.mT.contiguous().mT)


@pytest.mark.parametrize("group", [2, 3, 7])
def test_a_group_size_that_does_not_divide_the_heads_changes_no_bit(group):
    q, k, v = inputs(130, heads=5)
    expected = check(q, k, v, causal=True)
    assert torch.equal(forward.forward(q, k, v, causal=True, scale=0.125, group=group)[0], expected)


def test_one_head_larger_than_the_cache():
    keys = last_level_cache_bytes(chip(DEVICE)) // (2 * 64 * 2) + 77
    q, k, v = inputs(16, keys)
    assert forward.planned_group(q, k) == 1
    check(q, k, v, causal=True)


def test_offsets_past_two_to_the_31():
    # Only the three small heads are touched, so on the CPU the rest is never backed by memory.
    try:
        storage = torch.empty(2**31 + 2**13, dtype=torch.float16, device=DEVICE)
    except RuntimeError:
        pytest.skip("needs 4 GiB of address space")
    x = storage.as_strided((1, 3, 40, 64), (64, 2**30, 64, 1)).copy_(inputs(40, heads=3)[0])
    check(x, x, x, causal=True)


@pytest.mark.gpu
def test_a_tensor_of_more_than_two_to_the_31_elements():
    if torch.cuda.mem_get_info()[0] < 10 * 2**30:
        pytest.skip("needs 10 GiB of GPU memory")
    x = torch.randn(33, 512, 1024, 128, device=DEVICE, dtype=torch.bfloat16)
    assert x.numel() > 2**31
    last = x[-1:, -2:].clone()
    out = prefill(x, x, x, causal=True, scale=0.01)[-1:, -2:].clone()
    del x
    torch.cuda.empty_cache()
    assert output_accuracy(out, last, last, last, causal=True, scale=0.01).ok


@pytest.mark.gpu
@both_masks
@pytest.mark.parametrize("size", [64, 128])
@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize(("q_len", "kv_len"), [(1024, 1024), (700, 1111), (1111, 100)])
def test_many_more_tiles_than_processors_repeatably(q_len, kv_len, dtype, size, causal):
    q, k, v = inputs(q_len, kv_len, batch=3, heads=48, kv_heads=12, size=size, dtype=dtype)
    q[:, ::5] *= 12  # so that some tiles redo blocks beside others that do not
    out = check(q, k, v, causal=causal, rows=torch.arange(0, q_len, 13))
    assert output_accuracy(out[:, 1:4], q[:, 1:4], k[:, :1], v[:, :1], causal=causal).ok
    assert all(torch.equal(prefill(q, k, v, causal=causal), out) for _ in range(5))


@pytest.mark.gpu
@pytest.mark.parametrize(("q_len", "size"), [(5, 128), (32, 128), (100, 64)])
def test_few_queries_against_a_long_cache(q_len, size):
    check(*inputs(q_len, 8191, batch=2, heads=8, kv_heads=2, size=size, dtype=torch.bfloat16), causal=True)


@pytest.mark.gpu
@both_masks
@pytest.mark.parametrize("size", [64, 128])
def test_one_long_tile_for_each_program(size, causal):
    q, k, v = inputs(30, 2100, batch=8, heads=32, kv_heads=8, size=size, dtype=torch.bfloat16)
    out = check(q, k, v, causal=causal)
    assert all(torch.equal(prefill(q, k, v, causal=causal), out) for _ in range(5))


@pytest.mark.gpu
@both_masks
@pytest.mark.parametrize("size", [64, 128])
def test_split_keys_with_ranges_that_leave_some_splits_nothing(size, causal):
    key_range = torch.tensor([[0, 4096], [1001, 4096], [0, 129], [4000, 4090], [50, 50]], device=DEVICE)
    q, k, v = inputs(70, 4096, batch=5, heads=4, kv_heads=1, size=size)
    k[:, :, 2000] *= 30  # one split's largest logit is far from the others'
    for request, (start, end) in enumerate(key_range):
        for x in (k, v):
            x[request, :, :start] = x[request, :, end:] = math.nan
    assert not check(q, k, v, causal=causal, key_range=key_range)[4].any()
    options = {"causal": causal, "scale": None, "ranges": key_range, "keep_lse": True}
    _, expected = forward.forward(q, k, v, **options, kernel="portable")
    torch.testing.assert_close(forward.forward(q, k, v, **options)[1], expected, atol=1e-3, rtol=1e-5)


@pytest.mark.gpu
def test_replay_from_a_cuda_graph():
    q, k, v = inputs(1024, heads=40)
    prefill(q, k, v, causal=True)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        out = prefill(q, k, v, causal=True)
    for _ in range(2):
        q.normal_()
        graph.replay()
        assert torch.equal(out, prefill(q, k, v, causal=True))


def test_gradients_with_a_negative_scale_and_shared_heads():
    leaves = [x.requires_grad_() for x in inputs(70, 130, kv_heads=1)]
    do = torch.randn_like(leaves[0])
    grads = torch.autograd.grad(prefill(*leaves, causal=True, scale=-0.125), leaves, do)
    found = gradient_accuracy(grads, do, *leaves, causal=True, scale=-0.125)
    assert all(each.ok for each in found.values()), found
