"""Windows, packed sequences, head sizes, soft caps and sinks, in every kernel, against float64."""

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from torch.autograd import forward_ad

from gatebook.builtin.attention.accuracy import gradient_accuracy, output_accuracy
from gatebook_kernels.attention import decode, prefill
from gatebook_kernels.attention.decode_details.launch import split_kv_decode
from gatebook_kernels.attention.device import runs_hopper
from gatebook_kernels.attention.inputs import Scoring
from gatebook_kernels.attention.prefill_details.backward import backward
from gatebook_kernels.attention.prefill_details.forward import forward
from gatebook_kernels.attention.prefill_details.packing import prepare_order, token_spans
from support.backward import DEVICE, draw

GPU = DEVICE == "cuda"
gpu = pytest.mark.gpu
NEW_SIZES = [(96, 96), (192, 128), (256, 256)]
EDGES = [0, 0, 1, 2, 70, 70, 128, 129, 200]  # empty and one-token sequences, on a tile's edge and inside one


@pytest.fixture(
    scope="module", params=["portable", *(pytest.param(k, marks=gpu) for k in ("split", "hopper"))]
)
def kernel(request):
    if request.param == "hopper" and not runs_hopper(torch.device(DEVICE)):
        pytest.skip("needs a Hopper GPU")
    return request.param


def sinks_for(q):
    return torch.linspace(-2, 6, q.shape[1], device=DEVICE).to(q.dtype)


def assert_accurate(found):
    # A sink's gradient is one number a head, so eager's error in it is too noisy a yardstick by itself.
    assert all(a.ok or (name == "dsinks" and a.error < 8 * a.rounding) for name, a in found.items()), found


def check(kernel, do, q, k, v, *, causal=True, key_range=None, **options):
    """The output and the gradients. Decode's kernel has no backward pass, so the portable one follows it."""
    options |= {"causal": causal, "scale": q.shape[3] ** -0.5}
    if "sequences" in options:
        options["sequences"] = torch.tensor(options["sequences"], device=DEVICE)
    out, lse = forward(q, k, v, **options, ranges=key_range, keep_lse=True, kernel=kernel)
    grads = backward(
        do, q, k, v, out, lse, **options, ranges=key_range, kernel=kernel.replace("split", "portable")
    )
    found = gradient_accuracy(grads, do, q, k, v, **options, key_range=key_range)
    found["out"] = output_accuracy(out, q, k, v, **options, key_range=key_range)
    assert_accurate(found)
    return out, *grads


@pytest.mark.parametrize("window", [1, 2, 129, 261, *(pytest.param(n, marks=gpu) for n in (64, 128, 2**40))])
def test_windows(kernel, window):
    do, q, k, v = draw(260, 260)
    out, *_ = check(kernel, do, q, k, v, window=window)
    assert window > 1 or torch.equal(out, v)


@pytest.mark.parametrize(("q_len", "kv_len"), [(40, 400), (150, 60), (9, 20)])
def test_a_window_counts_back_from_the_bottom_right_diagonal(kernel, q_len, kv_len):
    check(kernel, *draw(q_len, kv_len, heads=2), window=7)


@pytest.mark.parametrize("causal", [False, True])
def test_packed_sequences(kernel, causal):
    check(kernel, *draw(200, 200), causal=causal, sequences=EDGES)


def test_packed_tiles_are_listed_from_the_least_work_to_the_most():
    spans = token_spans(torch.tensor([30, 0, 10, 999, -1], device=DEVICE), 35)
    assert spans[[0, 9, 10, 29, 34]].tolist() == [[0, 10], [0, 10], [10, 30], [10, 30], [30, 35]]
    for of_keys, expected in ((False, [3, 0, 1, 2]), (True, [3, 0, 2, 1])):
        assert prepare_order(spans, 10, Scoring(True, 1.0), of_keys=of_keys)(spans).tolist() == expected


@pytest.mark.parametrize("options", [{"window": 50}, {"sequences": [0, 128, 300]}], ids=["window", "packed"])
def test_blocks_that_are_masked_out_are_never_read(kernel, options):
    do, q, k, v = draw(640, 640)
    options = {"causal": True, "scale": 0.125, **options, "kernel": kernel.replace("split", "portable")}
    if "sequences" in options:
        options["sequences"] = torch.tensor(options["sequences"], device=DEVICE)
    k[:, :, :64] = v[:, :, :64] = torch.nan
    out, lse = forward(q, k, v, **options, keep_lse=True)
    assert all(x[:, :, 384:].isfinite().all() for x in (out, *backward(do, q, k, v, out, lse, **options)))


@pytest.mark.parametrize(("size", "v_size"), NEW_SIZES)
@pytest.mark.parametrize("causal", [pytest.param(False, marks=gpu), True])
def test_head_sizes(kernel, size, v_size, causal):
    out, *_ = check(kernel, *draw(70, 135, heads=2, size=size, v_size=v_size), causal=causal)
    assert out.shape == (1, 2, 70, v_size)


@pytest.mark.parametrize("softcap", [0.5, 30.0])
def test_soft_caps(kernel, softcap):
    do, q, k, v = draw(70, 135)
    check(kernel, do, q * 8, k, v, softcap=softcap)


def test_a_huge_soft_cap_changes_nothing(kernel):
    _, q, k, v = draw(70, 135)
    out, _ = forward(q, k, v, causal=True, scale=None, softcap=1e6, kernel=kernel)
    assert output_accuracy(out, q, k, v, causal=True).ok


@pytest.mark.parametrize(("q_len", "kv_len"), [(70, 135), (60, 40), (9, 9)])
def test_sinks(kernel, q_len, kv_len):
    do, q, k, v = draw(q_len, kv_len, heads=4, kv_heads=2)
    check(kernel, do, q, k, v, sinks=sinks_for(q))


@pytest.mark.filterwarnings("ignore:overflow encountered")
def test_a_sink_may_take_nothing_or_everything(kernel):
    do, q, k, v = draw(40, 70, heads=2)
    sinks = torch.tensor([-torch.inf, 1e4], device=DEVICE).half()
    out, dq, _, _, dsinks = check(kernel, do, q, k, v, sinks=sinks)
    assert not any(x.any() for x in (out[:, 1], dq[:, 1], dsinks))


@settings(max_examples=30 if GPU else 4)
@given(data=st.data(), length=st.integers(8, 900 if GPU else 200))
def test_everything_at_once(kernel, data, length):
    starts = sorted(data.draw(st.lists(st.integers(0, length), max_size=5)))
    start, end = data.draw(st.integers(0, length // 3)), data.draw(st.integers(length - length // 3, length))
    do, q, k, v = draw(length, length, heads=2)
    for x in (k, v):
        x[:, :, :start] = x[:, :, end:] = torch.nan
    options = {"window": data.draw(st.integers(3, length + 1)), "softcap": 3.0, "sinks": sinks_for(q)}
    check(
        kernel,
        do,
        q,
        k,
        v,
        sequences=[0, *starts],
        key_range=torch.tensor([[start, end]], device=DEVICE),
        **options,
    )


@gpu
@pytest.mark.parametrize(("size", "v_size"), [(64, 64), (128, 128), *NEW_SIZES])
@pytest.mark.parametrize("family", ["dense", "window", "packed"])
def test_many_more_tiles_than_processors_repeatably(size, v_size, family):
    do, q, k, v = draw(3100, 3100, heads=24, kv_heads=12, size=size, v_size=v_size, dtype=torch.bfloat16)
    q[:, ::5] *= 12  # so that some tiles raise their maximum beside others that do not
    options = {
        "dense": {},
        "window": {"window": 700, "softcap": 50.0, "sinks": sinks_for(q)},
        "packed": {"sequences": [*EDGES, 1024, 2999], "causal": False},
    }[family]
    kernel = "hopper" if runs_hopper(q.device) else "portable"
    first, again = (check(kernel, do, q, k, v, **options) for _ in range(2))
    q[:, ::5] /= 12  # or eager's error on those heads would excuse the others
    check(kernel, do, q, k, v, **options)
    assert all(torch.equal(first[n], again[n]) for n in (0, 2, 3))  # dQ is summed in no fixed order


@gpu
@pytest.mark.parametrize("causal", [False, True])
def test_rows_long_enough_for_tiles_of_192(causal):
    _, q, k, v = draw(4500, 4601, heads=24, kv_heads=3, dtype=torch.bfloat16)
    q[:, ::5] *= 12
    options = {"causal": causal, "sinks": sinks_for(q)}
    out, rows = prefill(q, k, v, **options), torch.arange(0, 4500, 13)
    assert output_accuracy(out, q, k, v, **options, rows=rows).ok
    options["sinks"] = options["sinks"][1:5]  # the calm heads, which eager's error on the others would excuse
    assert output_accuracy(out[:, 1:5], q[:, 1:5], k[:, :1], v[:, :1], **options, rows=rows).ok


@gpu
def test_tiles_of_192_take_turns_through_tiles_of_one_block_or_none():
    do, q, k, v = draw(2200, 2200, batch=4, heads=12, kv_heads=3, dtype=torch.bfloat16)
    key_range = torch.tensor([[0, 2200], [7, 7], [2100, 2200], [130, 1000]], device=DEVICE)
    check("hopper" if runs_hopper(q.device) else "portable", do, q, k, v, causal=False, key_range=key_range)


@gpu
@pytest.mark.parametrize(("size", "v_size"), [(64, 64), *NEW_SIZES])
@pytest.mark.parametrize("q_len", [3, 70])
def test_few_queries_in_a_window_of_a_long_padded_cache(size, v_size, q_len):
    _, q, k, v = draw(
        q_len, 9000, batch=2, heads=8, kv_heads=2, size=size, v_size=v_size, dtype=torch.bfloat16
    )
    key_range = torch.tensor([[0, 9000], [8000, 8990]], device=DEVICE)
    options = {"causal": True, "window": 5000, "sinks": sinks_for(q), "softcap": 5.0, "key_range": key_range}
    assert output_accuracy(prefill(q, k, v, **options), q, k, v, **options).ok


@pytest.mark.parametrize("call", [decode, split_kv_decode], ids=["decode", "triton"])
@pytest.mark.parametrize(("size", "v_size"), [(64, 64), *NEW_SIZES])
def test_decode(call, size, v_size):
    _, q, k, v = draw(1, 150, batch=3, heads=4, kv_heads=2, size=size, v_size=v_size)
    lengths = torch.tensor([150, 0, 70], device=DEVICE)
    mixes = [{"window": 100, "softcap": 2.0, "sinks": sinks_for(q), "lengths": lengths}]
    if size == 64:
        mixes += [{"window": 1, "lengths": lengths}, {"window": 151}, {"window": 20, "sinks": sinks_for(q)}]
    for options in mixes:
        assert output_accuracy(call(q, k, v, **options), q, k, v, **options).ok


@pytest.mark.parametrize("compiled", [False, True])
def test_prefill_gives_every_gradient(compiled):
    do, q, k, v = draw(50, 50, heads=4, kv_heads=2, size=192, v_size=128)
    leaves = [x.requires_grad_() for x in (q, k, v, sinks_for(q).float())]
    options = {"causal": True, "window": 20, "sequences": [0, 31], "softcap": 4.0, "sinks": leaves[3]}
    call = torch.compile(prefill, fullgraph=True, backend="aot_eager") if compiled else prefill
    found = gradient_accuracy(
        torch.autograd.grad(call(q, k, v, **options), leaves, do), do, q, k, v, **options
    )
    assert_accurate(found)


def test_sinks_get_a_gradient_when_nothing_else_needs_one():
    _, q, k, v = draw(9, 40, heads=2)
    assert prefill(q, k, v, sinks=sinks_for(q).requires_grad_()).requires_grad


@pytest.mark.parametrize("call", [prefill, decode])
def test_a_forward_mode_tangent_is_refused_and_not_dropped(call):
    do, q, k, v = draw(1, 8)
    with forward_ad.dual_level(), pytest.raises((NotImplementedError, ValueError), match=r"jvp|no gradient"):
        call(forward_ad.make_dual(q, do), k, v)


def test_decode_compiles_with_every_option():
    _, q, k, v = draw(1, 40, heads=2, size=192, v_size=128)
    options = {"window": 9, "softcap": 2.0, "sinks": sinks_for(q)}
    compiled = torch.compile(decode, fullgraph=True, backend="aot_eager")
    assert torch.equal(compiled(q, k, v, **options), decode(q, k, v, **options))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("window", value) for value in (0, -1, 2.5, True, (3, 0))),
        *(("softcap", value) for value in (0, -1.0, float("inf"), float("nan"), "50")),
        *(("sinks", value) for value in ([0.0], torch.zeros(3), torch.zeros(1).long())),
        *(("sequences", value) for value in ([], [1, 8], [0, 5, 3], [0, 9], [0.0, 8.0], [[0, 8]])),
    ],
)
def test_a_bad_option_is_named(name, value):
    _, q, k, v = draw(8, 8)
    with pytest.raises((ValueError, TypeError), match=name):
        prefill(q, k, v, causal=True, **{name: value})
    with pytest.raises((ValueError, TypeError), match=name):
        decode(q[:, :, :1], k, v, **{name: value})


def test_options_that_do_not_fit_the_call_are_named():
    with pytest.raises(ValueError, match="window needs causal=True"):
        prefill(*draw(8, 8)[1:], window=4)
    for inputs in (draw(8, 8, batch=2), draw(4, 8)):
        with pytest.raises(ValueError, match="sequences needs a batch of 1 and as many queries as keys"):
            prefill(*inputs[1:], sequences=[0, 4])
