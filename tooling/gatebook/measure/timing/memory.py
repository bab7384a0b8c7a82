"""Peak memory. A callable's is measured in calls of their own: tracing would slow the timed ones."""

import ctypes
import gc
import re
import sys
from contextlib import suppress
from pathlib import Path

from ...analysis.stats import MIN_ROUNDS
from ..arm import waiting
from ..arm.contender import Contender
from ..gate.api import PEAK_MEMORY, Metric

PEAK_GPU_MEMORY = "peak_gpu_memory"
PAGE_NOISE = 2**20  # how far the resident set moves for reasons of the allocator's own


def _traced(contender: Contender) -> int:
    """The most that Python objects and NumPy arrays took beyond what they took before the call."""
    import tracemalloc

    function, tracing = contender.ready(), tracemalloc.is_tracing()
    gc.collect()
    if not tracing:
        tracemalloc.start()
    try:
        tracemalloc.reset_peak()
        before = tracemalloc.get_traced_memory()[0]
        contender.complete(function())
        return tracemalloc.get_traced_memory()[1] - before
    finally:
        if not tracing:
            tracemalloc.stop()


def high_water() -> int:
    found = re.search(rb"VmHWM:\s*(\d+)", Path("/proc/self/status").read_bytes())
    return int(found[1]) * 1024 if found else 0


def _resident(contender: Contender) -> int:
    """How far the resident set grew, which shows native allocations too. Zero where Linux's files are not."""
    function = contender.ready()
    with suppress(AttributeError, OSError, TypeError):
        ctypes.CDLL(None).malloc_trim(0)  # or the call would reuse pages that are resident already
    try:
        Path("/proc/self/clear_refs").write_text("5")  # resets the high-water mark
    except OSError:
        return 0
    before = high_water()
    output = contender.complete(function())
    grown = high_water() - before
    del output  # kept until here, because the kernel's mark lags
    return grown


def _on_host(contender: Contender) -> float | list[float]:
    traced, resident = _traced(contender), _resident(contender)
    if resident <= 1.1 * traced + PAGE_NOISE:
        return traced
    return [max(traced, each) for each in (resident, *(_resident(contender) for _ in range(MIN_ROUNDS - 1)))]


def _on_gpu(contender: Contender) -> int:
    cuda = sys.modules["torch"].cuda
    function = contender.ready()
    cuda.synchronize()
    cuda.reset_peak_memory_stats()
    before = cuda.memory_allocated()
    contender.complete(function())
    cuda.synchronize()
    return int(cuda.max_memory_allocated() - before)


def peaks(contender: Contender) -> dict[str, Metric]:
    """A callable's is what one call adds, its output included; a command's is its resident set."""
    if contender.is_command:  # with no rounds of its own, from which to take them
        reports = [contender.ready()(memory=True) for _ in range(MIN_ROUNDS)]  # type: ignore[call-arg]
        return {PEAK_MEMORY: Metric([each.metrics[PEAK_MEMORY].value for each in reports], "B")}
    found = {PEAK_MEMORY: Metric(_on_host(contender), "B")}
    return found | ({PEAK_GPU_MEMORY: Metric(_on_gpu(contender), "B")} if waiting.cuda_in_use() else {})
