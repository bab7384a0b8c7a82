import subprocess
import sys
from dataclasses import replace

import pytest
import torch

from gatebook.builtin.attention.accuracy import output_accuracy
from gatebook_kernels.attention import decode
from gatebook_kernels.attention.decode_details.launch import plan_for, split_kv_decode

GPU = torch.cuda.is_available()


class Path:
    """One way to decode: the CPU kernel, or the Triton kernel on a GPU or in the interpreter."""

    def __init__(self, name, dtype):
        self.dtype = dtype
        self.device = "cuda" if name == "triton" and GPU else "cpu"
        self.decode = split_kv_decode if name == "triton" and not GPU else decode

    def inputs(self, keys, *, batch=1, heads=4, kv_heads=2, size=64):
        torch.manual_seed(0)
        shapes = [(heads, 1), (kv_heads, keys), (kv_heads, keys)]
        return [torch.randn(batch, *shape, size, device=self.device).to(self.dtype) for shape in shapes]

    def check(self, q, k, v, **options):
        out = self.decode(q, k, v, **options)
        assert (out.shape, out.dtype) == (q.shape, q.dtype)
        accuracy = output_accuracy(out, q, k, v, **options)
        # In fp32 both errors are a few ulps, and their ratio can be just over 2.
        assert accuracy.ok or (q.dtype == torch.float32 and accuracy.error < 1e-6), accuracy
        return out


@pytest.fixture(
    params=[
        pytest.param(("cpu", torch.float32), id="cpu-fp32"),
        pytest.param(("cpu", torch.bfloat16), id="cpu-bf16"),
        pytest.param(("triton", torch.float16), id="triton-fp16"),
        pytest.param(("triton", torch.bfloat16), id="triton-bf16", marks=pytest.mark.gpu),
    ]
)
def path(request):
    return Path(*request.param)


@pytest.mark.parametrize("keys", [1, 127, 129, 1025])
@pytest.mark.parametrize("size", [64, 128])
def test_any_length(path, keys, size):
    path.check(*path.inputs(keys, size=size))


@pytest.mark.parametrize(("heads", "kv_heads"), [(3, 3), (7, 1), (6, 2), (40, 1)])
def test_any_grouping(path, heads, kv_heads):
    path.check(*path.inputs(200, heads=heads, kv_heads=kv_heads))


def test_strided_inputs(path):
    q, k, v = path.inputs(129, batch=2)
    token_major = k.transpose(1, 2).contiguous().transpose(1, 2)
    path.check(q.repeat_interleave(2, dim=3)[..., ::2], token_major, v[:1].expand_as(v))


@pytest.mark.parametrize("rubbish", [torch.nan, torch.inf, 6e4])
def test_nothing_past_a_requests_length_is_used(path, rubbish):
    q, k, v = path.inputs(300, batch=4)
    lengths = torch.tensor([129, 0, 1, 300], device=q.device)
    for request, length in enumerate(lengths):
        k[request, :, length:] = v[request, :, length:] = rubbish
    assert not path.check(q, k, v, lengths=lengths)[1].any()


@pytest.mark.parametrize("logit", [3e4, -3e4])
def test_extreme_logits(path, logit):
    q, k, v = path.inputs(200)
    # Equal logits, so every slice must count by its number of keys, however large the peak.
    out = path.decode(torch.ones_like(q), torch.full_like(k, logit), v, scale=1.0)
    expected = v.double().mean(2, keepdim=True).repeat_interleave(2, dim=1)
    torch.testing.assert_close(out.double(), expected, atol=2e-3, rtol=0)
    path.check(q * 100, k * 100, v)


@pytest.mark.parametrize("scale", [0.0, -0.3, 0.5])
def test_scale(path, scale):
    path.check(*path.inputs(130), scale=scale)


@pytest.mark.parametrize("splits", [1, 3, 40])
def test_the_kernel_clamps_lengths_and_bears_empty_slices(splits):
    q, k, v = Path("triton", torch.float16).inputs(200, batch=3, heads=2, kv_heads=1)
    lengths = torch.tensor([-5, 70, 2**32 + 1], device=q.device)
    out = split_kv_decode(q, k, v, lengths=lengths, plan=replace(plan_for(q, k), splits=splits))
    assert output_accuracy(out, q, k, v, lengths=lengths.clamp(0, 200)).ok


@pytest.mark.parametrize("keys", [200, pytest.param(9001, marks=pytest.mark.gpu)])
def test_the_kernel_takes_a_mask_of_keys(keys):
    q, k, v = Path("triton", torch.float16).inputs(keys, batch=3, heads=2, kv_heads=1)
    shown = torch.rand(3, keys, device=q.device) < 0.6
    shown[0, :70] = shown[1, -90:] = shown[2] = False
    out = split_kv_decode(q, k, v, lengths=shown)
    for request, own in enumerate(shown):
        one = slice(request, request + 1)
        assert output_accuracy(out[one], q[one], k[one, :, own], v[one, :, own]).ok


@pytest.mark.parametrize("axis", [0, 1, 2])
def test_offsets_past_two_to_the_31(axis):
    path = Path("triton", torch.float16)
    q, k, v = path.inputs(3, batch=3, heads=3, kv_heads=3)
    strides = list(k.stride())
    strides[axis] = 2**30 + 1024
    try:  # on the CPU only the few pages that are written ever take memory
        far = k.new_empty(2**31 + 8192).as_strided(k.shape, strides).copy_(k)
    except RuntimeError:
        pytest.skip("cannot reserve 4 GiB")
    assert output_accuracy(path.decode(q, far, far), q, k, k).ok
    assert output_accuracy(path.decode(q, far, v), q, k, v).ok


@pytest.mark.gpu
def test_a_cache_of_more_than_two_to_the_31_elements():
    q = torch.randn(17, 32, 1, 128, device="cuda", dtype=torch.bfloat16)
    k = torch.randn(17, 8, 2**17, 128, device="cuda", dtype=torch.bfloat16)
    last = q[-1:, -4:], k[-1:, -1:], k[-1:, -1:]
    assert output_accuracy(decode(q, k, k)[-1:, -4:], *last).ok


@pytest.mark.gpu
def test_a_captured_chain_of_calls_follows_new_lengths():
    q, k, v = Path("triton", torch.bfloat16).inputs(4096, batch=2, heads=32, kv_heads=8, size=128)
    lengths = torch.tensor([1, 1], device="cuda", dtype=torch.int32)

    def chain(after_each=lambda: None):
        # Each call reads what the one before wrote, which a launch that overlapped too far would miss.
        out = q
        for _ in range(8):
            out = decode(out, k, v, lengths=lengths, scale=4.0)
            after_each()
        return out

    chain()
    with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
        out = chain()
    for new in ([4096, 0], [129, 3000], [1025, 7]):
        lengths.copy_(torch.tensor(new))
        graph.replay()
        assert torch.equal(out, chain(torch.cuda.synchronize))


@pytest.mark.parametrize(("batch", "keys"), [(0, 5), (2, 0)])
def test_empty_inputs_give_zeros(batch, keys):
    q, k, v = Path("cpu", torch.float32).inputs(keys, batch=batch)
    assert torch.equal(decode(q, k, v, lengths=[0] * batch), torch.zeros_like(q))


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda q, k, v: decode(q.int(), k.int(), v.int()), "use torch.bfloat16 or"),
        (lambda q, k, v: decode(q.to("meta"), k.to("meta"), v.to("meta")), "use the CPU, or a CUDA"),
        (lambda q, k, v: decode(k, k, v), "one query token"),
        (lambda q, k, v: decode(q[:, :3], k, v), "multiple of"),
        (lambda q, k, v: decode(q.requires_grad_(), k, v), "no gradient"),
        (lambda q, k, v: decode(q, k, v, lengths=[9]), "from 0 to 8 keys"),
        (lambda q, k, v: decode(q, k, v, lengths=[-1]), "from 0 to 8 keys"),
        (lambda q, k, v: decode(q, k, v, lengths=[1, 2]), "one for each request"),
        (lambda q, k, v: decode(q, k, v, lengths=[1.5]), "int32 or int64"),
    ],
)
def test_bad_input_says_what_is_supported(spoil, message):
    with pytest.raises(ValueError, match=message):
        spoil(*Path("cpu", torch.float32).inputs(8))


@pytest.mark.gpu
@pytest.mark.parametrize(
    ("dtype", "size", "message"), [(torch.float32, 64, "bfloat16 or"), (torch.float16, 48, "64 or 96")]
)
def test_a_gpu_says_what_it_supports(dtype, size, message):
    with pytest.raises(ValueError, match=message):
        decode(*Path("triton", dtype).inputs(8, size=size))


def test_the_cpu_path_runs_without_triton():
    code = (
        f"import sys; sys.path[:0] = {sys.path!r}; sys.modules['triton'] = None\n"
        "import torch; from gatebook_kernels.attention import decode\n"
        "x = torch.ones(1, 1, 1, 8); assert decode(x, x, x).equal(x)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
