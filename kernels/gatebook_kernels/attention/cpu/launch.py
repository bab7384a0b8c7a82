"""Running the CPU kernel on PyTorch's own threads."""

import ctypes
import sys
from collections.abc import Callable
from functools import cache, partial

import torch
from torch import Tensor

from .jit import INSTRUCTION_SETS, PLAIN, InstructionSet, MachineCode
from .kernel import Attend, Merge
from .layout import Arguments, Variant

NATIVE = INSTRUCTION_SETS.get(torch.backends.cpu.get_cpu_capability(), PLAIN)
# About this many keys make a slice, whose scores stay in a core's cache. It is fixed, so a result depends
# neither on the threads nor on the rest of the batch.
SLICE_KEYS = 512
BYTES_FOR_A_THREAD = 2**17  # below this, waking one costs more than it saves

# From torch's stable C interface. A pool of our own would compete with torch's threads, which spin for a
# while after each operation. ctypes releases the GIL for the call.
_parallel_for = ctypes.CFUNCTYPE(ctypes.c_int32, *[ctypes.c_int64] * 3, *[ctypes.c_void_p] * 2)(
    ("torch_parallel_for", ctypes.CDLL("torch_cpu.dll" if sys.platform == "win32" else torch._C.__file__))
)


@cache
def compiled(variant: Variant) -> MachineCode:
    return MachineCode(variant.instructions, attend=partial(Attend, variant), merge=partial(Merge, variant))


def prepare_cpu_decode(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    scale: float,
    window: int | None = None,
    softcap: float | None = None,
    *,
    slice_keys: int = SLICE_KEYS,
    instructions: InstructionSet = NATIVE,
) -> Callable[..., Tensor]:
    """A function of (q, k, v, lengths, sinks) for tensors laid out as these, which are checked and not empty.

    `lengths` may be a mask, booleans [batch, keys].
    """
    (batch, heads, _, key_size), (_, kv_heads, keys, value_size) = q.shape, v.shape
    variant = Variant(instructions, q.dtype, heads // kv_heads, key_size, value_size, softcap is not None)
    code, sum_dtype, out_dtype = compiled(variant), variant.sum_dtype, variant.out_dtype
    seen = min(window or keys, keys)
    slice_keys = (-(-min(slice_keys, seen) // variant.block) | 1) * variant.block  # an odd number of blocks
    slices = -(-seen // slice_keys)
    fixed = Arguments(kv_heads=kv_heads, keys=keys, window=seen, slices=slices, slice_keys=slice_keys)
    fixed.scale, fixed.softcap = scale, softcap or 0.0
    partial_bytes = batch * slices * heads * variant.partial_bytes
    most_threads = batch * kv_heads * seen * (key_size + value_size) * q.itemsize // BYTES_FOR_A_THREAD + 1
    rows_for_a_thread = BYTES_FOR_A_THREAD // (slices * variant.partial_bytes) + 1
    scattered = any(x.stride(3) != 1 for x in (q, k, v))
    by_threads: dict[int, Arguments] = {}

    def run(
        q: Tensor, k: Tensor, v: Tensor, lengths: Tensor | None = None, sinks: Tensor | None = None
    ) -> Tensor:
        if scattered:
            q, k, v = q.contiguous(), k.contiguous(), v.contiguous()
        threads = min(torch.get_num_threads(), most_threads)
        if threads not in by_threads:
            by_threads[threads] = _with_tasks(fixed, variant, q, k, v, threads)
        given = Arguments.from_buffer_copy(by_threads[threads])
        out = q.new_empty((batch, heads, 1, value_size), dtype=out_dtype)
        memory = q.new_empty(partial_bytes + threads * given.scratch_bytes, dtype=torch.uint8)
        given.q, given.k, given.v, given.out = q.data_ptr(), k.data_ptr(), v.data_ptr(), out.data_ptr()
        given.partials = memory.data_ptr()
        given.scratch = given.partials + partial_bytes
        if lengths is not None and lengths.dtype == torch.bool:
            given.mask = (mask := lengths.contiguous()).data_ptr()
            # A window counts back from the last key shown.
            lengths = None if seen == keys else keys - mask.flip(1).byte().argmax(1)
        if lengths is not None:
            given.lengths = (lengths := lengths.long().contiguous()).data_ptr()
        if sinks is not None:
            given.sinks = (sinks := sinks.to(sum_dtype).contiguous()).data_ptr()
        for name, count, grain in (("attend", threads, 1), ("merge", batch * heads, rows_for_a_thread)):
            if _parallel_for(0, count, grain, code.addresses[name], ctypes.addressof(given)):
                raise RuntimeError("PyTorch could not start its threads")
        return out if q.dtype == out_dtype else out.to(q.dtype)

    return run


def _with_tasks(
    fixed: Arguments, variant: Variant, q: Tensor, k: Tensor, v: Tensor, threads: int
) -> Arguments:
    """The arguments with their strides, and the work cut up for that many threads."""
    given = Arguments.from_buffer_copy(fixed)
    given.q_request, given.q_head = (stride * q.itemsize for stride in q.stride()[:2])
    given.k_request, given.k_head, given.k_row = (stride * q.itemsize for stride in k.stride()[:3])
    given.v_request, given.v_head, given.v_row = (stride * q.itemsize for stride in v.stride()[:3])
    pieces = len(q) * given.slices * given.kv_heads
    # In a [B, S, H, D] cache a token's heads lie side by side. Reading only some breaks the streams, so
    # a task takes as many as leave no thread idle.
    most = min(given.kv_heads, max(pieces // threads, 1)) if given.k_head < given.k_row else 1
    given.task_heads = max(count for count in range(1, most + 1) if given.kv_heads % count == 0)
    given.tasks = pieces // given.task_heads
    given.scratch_bytes = variant.scratch_bytes(given.task_heads, given.slice_keys)
    return given
