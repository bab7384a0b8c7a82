"""What is particular to the CPU kernel. `test_decode.py` holds it to `decode`'s contract."""

import ctypes
import mmap
import platform
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch

from gatebook.builtin.attention.accuracy import output_accuracy
from gatebook_kernels.attention import decode
from gatebook_kernels.attention.cpu import launch
from gatebook_kernels.attention.cpu.jit import INSTRUCTION_SETS, PLAIN, InstructionSet
from gatebook_kernels.attention.cpu.launch import NATIVE, compiled, prepare_cpu_decode
from gatebook_kernels.attention.cpu.layout import Variant

# The tiles of AVX-512 run anywhere, since LLVM splits vectors that the processor does not have.
WIDTHS = {"plain": PLAIN, "native": NATIVE, "64 bytes": InstructionSet(NATIVE.processor, 64, 32)}
DTYPES = [torch.float32, torch.bfloat16, torch.float16, torch.float64]


def inputs(keys, dtype=torch.float32, *, batch=2, heads=4, kv_heads=2, sizes=(64, 64), by_token=False):
    torch.manual_seed(0)
    k, v = (torch.randn(batch, keys, kv_heads, size).to(dtype).transpose(1, 2) for size in sizes)
    q = torch.randn(batch, heads, 1, sizes[0]).to(dtype)
    return (q, k, v) if by_token else (q, k.contiguous(), v.contiguous())


def check(out, q, k, v, **options):
    accuracy = output_accuracy(out, q, k, v, **options)
    assert out.dtype == q.dtype
    assert accuracy.ok or accuracy.error < 16 * torch.finfo(out.dtype).eps < 1e-5, accuracy


@pytest.fixture
def threads():
    before = torch.get_num_threads()
    yield torch.set_num_threads
    torch.set_num_threads(before)


@pytest.mark.parametrize("width", WIDTHS)
@pytest.mark.parametrize("dtype", DTYPES, ids=str)
def test_every_option_at_sizes_that_fill_no_vector(width, dtype):
    q, k, v = inputs(1300, dtype, batch=4, heads=10, sizes=(37, 21), by_token=True)
    lengths, sinks = torch.tensor([1300, 0, 1, 530]), torch.randn(10).to(dtype) * 3
    for request, length in enumerate(lengths):
        k[request, :, length:] = v[request, :, length:] = torch.nan
    k[0, :, :200] = v[0, :, :200] = torch.nan
    run = prepare_cpu_decode(q, k, v, 0.4, 1100, 5.0, instructions=WIDTHS[width])
    options = {"lengths": lengths, "scale": 0.4, "window": 1100, "softcap": 5.0, "sinks": sinks}
    check(run(q, k, v, lengths, sinks), q, k.nan_to_num(), v.nan_to_num(), **options)


@pytest.mark.parametrize(("group", "dtype"), [(3, torch.bfloat16), (7, torch.float32), (10, torch.bfloat16)])
def test_groups_that_take_several_bands_of_heads(group, dtype):
    q, k, v = inputs(531, dtype, heads=2 * group, sizes=(26, 19))
    check(decode(q, k, v), q, k, v)


def test_bf16_is_rounded_as_pytorch_rounds_it():
    """With equal scores the output is the mean of two neighbours, which is a tie, or of four."""
    bits = torch.arange(-(2**15), 2**15 - 1, dtype=torch.int16)
    low, high = (each.view(torch.bfloat16).view(-1, 1, 1, 15) for each in (bits, bits + 1))
    for v in (torch.cat([low, high], 2), torch.cat([low, high, high, high], 2)):
        out = decode(torch.zeros_like(low), torch.zeros_like(v), v)
        expected = v.float().mean(2, keepdim=True).bfloat16()
        torch.testing.assert_close(out[expected.isfinite()], expected[expected.isfinite()], rtol=0, atol=0)
        assert out[expected.isnan()].isnan().all()


@pytest.mark.parametrize("keys", [1, 7, 8, 9, 248, 249, 256, 520, 521, 528, 529, 1041])
def test_lengths_at_the_edges_of_blocks_and_slices(keys):
    q, k, v = inputs(keys)
    check(decode(q, k, v), q, k, v)
    for window in (1, keys, keys + 1, keys // 2 + 1):
        check(decode(q, k, v, window=window), q, k, v, window=window)


@pytest.mark.parametrize("window", [None, 600])
def test_keys_that_a_mask_hides_are_never_used(window):
    q, k, v = inputs(1700, batch=3)
    shown = torch.rand(3, 1700) < 0.6
    shown[0, :1100] = shown[1, -90:] = shown[2] = False
    hidden = ~shown[:, None, :, None]
    spoiled = q, k.masked_fill(hidden, torch.nan), v.masked_fill(hidden, torch.nan)
    out = prepare_cpu_decode(*spoiled, 0.125, window)(*spoiled, shown)
    assert not out[2].any()
    for request in range(2):
        own, one = shown[request].nonzero()[:, 0], slice(request, request + 1)
        own = own[own > own[-1] - (window or 1700)]
        check(out[one], q[one], k[one, :, own], v[one, :, own])


def test_a_nan_in_a_visible_key_reaches_its_heads_and_no_others():
    q, k, v = inputs(600)
    k[0, 1, 77, 3] = torch.nan
    assert decode(q, k, v).isnan().all(3).flatten().tolist() == [False, False, True, True] + [False] * 4


def test_plain_code_reads_every_fp16():
    v = torch.arange(-(2**15), 2**15, dtype=torch.int16).view(torch.float16).view(-1, 1, 1, 16)
    q = torch.zeros_like(v)
    out = prepare_cpu_decode(q, q, v, 1.0, instructions=PLAIN)(q, q, v)
    assert torch.equal(out.isfinite(), v.isfinite())
    assert torch.equal(out[v.isfinite()], v[v.isfinite()])


@pytest.mark.skipif(platform.system() != "Linux", reason="uses mprotect")
def test_nothing_past_the_end_of_a_tensor_is_read():
    pages = mmap.mmap(-1, 2 * mmap.PAGESIZE)
    memory = torch.frombuffer(pages, dtype=torch.bfloat16)
    assert (
        ctypes.CDLL(None).mprotect(ctypes.c_void_p(memory.data_ptr() + mmap.PAGESIZE), mmap.PAGESIZE, 0) == 0
    )
    k = memory[: mmap.PAGESIZE // 2][-15:].normal_().view(1, 1, 3, 5)
    check(decode(k[:, :, 2:], k, k), k[:, :, 2:], k, k)


def test_the_result_depends_on_neither_threads_layout_nor_batch(threads):
    q, k, v = inputs(1500, heads=12, kv_heads=6)
    threads(1)
    alone = decode(q[1:], k[1:], v[1:])
    for count in (1, 2, 5, 30):
        threads(count)
        assert torch.equal(decode(q, k, v)[1:], alone)
        assert torch.equal(decode(*inputs(1500, heads=12, kv_heads=6, by_token=True))[1:], alone)


def test_it_follows_torchs_threads_and_releases_the_gil(threads, monkeypatch):
    # ctypes keeps the GIL only for a function with this flag.
    assert not launch._parallel_for._flags_ & ctypes._FUNCFLAG_PYTHONAPI
    started, run = [], launch._parallel_for
    monkeypatch.setattr(launch, "_parallel_for", lambda *given: started.append(given[1]) or run(*given))
    for count in (3, 1, 2):
        threads(count)
        decode(*inputs(1500))
    assert started[::2] == [3, 1, 2]


def test_calls_from_several_threads_share_no_memory():
    q, k, v = inputs(1500)
    queries = [q * scale for scale in range(24)]
    with ThreadPoolExecutor(4) as pool:
        outs = list(pool.map(lambda each: decode(each, k, v), queries))
    assert all(torch.equal(out, decode(each, k, v)) for out, each in zip(outs, queries, strict=True))


@pytest.mark.skipif(platform.machine() != "x86_64", reason="names x86 registers")
def test_each_instruction_set_uses_its_own_registers_and_no_wider():
    for instructions, widest in (
        (PLAIN, "x"),
        (INSTRUCTION_SETS["AVX2"], "y"),
        (INSTRUCTION_SETS["AVX512"], "z"),
    ):
        assembly = compiled(Variant(instructions, torch.bfloat16, 2, 64, 64, False)).assembly()
        assert max(letter for letter in "xyz" if f"%{letter}mm" in assembly) == widest


@pytest.mark.gpu
def test_it_runs_in_a_process_with_cuda_and_triton():
    q, k, v = inputs(1100, torch.bfloat16, heads=8, sizes=(128, 128))
    print("CPU kernel:", NATIVE)
    for device in ("cuda", "cpu"):
        check(decode(q.to(device), k.to(device), v.to(device)).cpu(), q, k, v)
