"""What the machine can do at best, measured in the run that needs it."""

import mmap
import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import count, cycle, islice
from pathlib import Path
from typing import Any

from ..gate.api import Metric, Unsupported
from .clock import now

SAMPLES = 12
_MIB = 2**20
_DISK_SAMPLE = 512 * _MIB
_DISK_SHAPES = [(4, 16 * _MIB), (8, 8 * _MIB), (16, 2 * _MIB)]  # readers, and bytes a read

Work = tuple[Callable[[], Any], int]  # a call, and the bytes or operations in it


def _host_seconds(function: Callable[[], Any], samples: int) -> list[float]:
    times = []
    for _ in range(samples + 1):
        start = now()
        function()
        times.append(now() - start)
    return times[1:]


def _copy(device: str) -> Work:
    """Bytes read and bytes written both count. On the CPU it uses torch's threads if the gate does."""
    size = (1024 if device == "cuda" else 256) * _MIB
    if torch := sys.modules.get("torch"):
        source = torch.empty(size // 4, device=device)
        source.uniform_() if device == "cuda" else source.fill_(1.5)  # a GPU moves constants faster
        return partial(torch.empty_like(source).copy_, source), 2 * size
    return partial(memoryview(bytearray(size)).__setitem__, slice(None), b"\x5a" * size), 2 * size


def _gemm(device: str) -> Work:
    n = 8192 if device == "cuda" else 1024
    if torch := sys.modules.get("torch"):
        a, b = torch.randn(
            2, n, n, device=device, dtype=torch.bfloat16 if device == "cuda" else torch.float32
        )
    elif numpy := sys.modules.get("numpy"):
        a, b = numpy.random.default_rng(0).standard_normal((2, n, n), dtype="float32")
    else:
        raise Unsupported("the gate uses neither torch nor numpy")
    return lambda: a @ b, 2 * n**3


def _gemm_fp8(device: str) -> Work:
    torch, n = sys.modules["torch"], 8192
    a, b = torch.randn(2, n, n, device=device).to(torch.float8_e4m3fn)
    one = torch.ones((), device=device)
    return partial(
        torch._scaled_mm, a, b.T, one, one, out_dtype=torch.bfloat16, use_fast_accum=True
    ), 2 * n**3


def _host_to_device(device: str) -> Work:
    torch = sys.modules["torch"]
    source = torch.ones(256 * _MIB, dtype=torch.uint8).pin_memory()
    return partial(torch.empty_like(source, device=device).copy_, source, non_blocking=True), source.nbytes


def _read_directly(paths: Sequence[Path], readers: int, size: int, skip: int) -> float:
    """Bytes a second over one stretch of the files, past the page cache."""
    pieces = [(path, offset) for path in paths for offset in range(0, path.stat().st_size, size)]
    wanted = min(_DISK_SAMPLE // size, max(len(pieces), 64 * _MIB // size))
    start = skip * wanted % max(1, len(pieces))
    waiting = iter(list(islice(cycle(pieces), start, start + wanted)))

    def read(buffer: mmap.mmap) -> int:
        done = 0
        for path, offset in waiting:
            descriptor = os.open(path, os.O_RDONLY | os.O_DIRECT)
            try:
                done += os.preadv(descriptor, [buffer], offset)
            finally:
                os.close(descriptor)
        return done

    buffers = [mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE) for _ in range(readers)]
    for buffer in buffers:
        with suppress(AttributeError, OSError):  # small pages can cut a read into many more requests
            buffer.madvise(mmap.MADV_HUGEPAGE)
        buffer.write(bytes(size))  # fault the pages in before the clock starts
    with ThreadPoolExecutor(readers) as pool:
        began = now()
        return sum(pool.map(read, buffers)) / (now() - began)


def _disk(paths: Sequence[Path]) -> list[float]:
    if not hasattr(os, "O_DIRECT") or not any(path.stat().st_size for path in paths):
        raise Unsupported("it needs direct reads, and a case with `cold` files")
    turn = count()
    readers, size = max(_DISK_SHAPES, key=lambda shape: _read_directly(paths, shape[0], shape[1], next(turn)))
    return [_read_directly(paths, readers, size, next(turn)) for _ in range(SAMPLES)]


def measure(name: str, device: str, files: Sequence[Path]) -> Metric:
    """Raises Unsupported where this ceiling cannot be measured."""
    makers = {"memory": _copy, "gemm": _gemm, "gemm-fp8": _gemm_fp8, "host-to-device": _host_to_device}
    if device != "cuda" and name in ("gemm-fp8", "host-to-device"):
        raise Unsupported("it needs a GPU")
    try:
        if name == "disk":
            rates = _disk(files)
        else:
            function, work = makers[name](device)
            if device == "cuda":
                from ..timing.gpu_timers import device_seconds
            rates = [
                work / s for s in (device_seconds if device == "cuda" else _host_seconds)(function, SAMPLES)
            ]
    except (OSError, RuntimeError, MemoryError) as error:
        raise Unsupported(str(error).partition("\n")[0][:200] or "out of memory") from None
    unit = "FLOP/s" if name.startswith("gemm") else "B/s"
    return Metric([float(f"{rate:.6g}") for rate in rates], unit, "higher")
