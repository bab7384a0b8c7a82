"""Watching the machine while a case is timed: other processes' load, and the state of the GPU."""

import os
import statistics
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

import psutil

from ..record.schema import Check
from ..text.units import quantity

SHORTEST_WATCH = 0.1  # the kernel counts CPU time in hundredths of a second
LOW_CLOCK = 0.5  # a GPU at its power limit runs at about 0.7 of its top clock


def usable_cores() -> list[int]:
    return (
        sorted(os.sched_getaffinity(0))
        if hasattr(os, "sched_getaffinity")
        else list(range(os.cpu_count() or 1))
    )


def _our_processes() -> list[psutil.Process]:
    """This process and all it started; under torchrun, the other ranks on this machine too."""
    me = psutil.Process()
    if "TORCHELASTIC_RUN_ID" not in os.environ:
        return [me, *me.children(recursive=True)]
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if process.environ().get("TORCHELASTIC_RUN_ID") == os.environ["TORCHELASTIC_RUN_ID"]:
                found.append(process)
    return found


@dataclass(frozen=True)
class _Counters:
    wall: float
    busy: float
    own: float
    disk: int | None
    own_disk: int

    @classmethod
    def now(cls) -> "_Counters":
        own, own_disk = 0.0, 0
        for process in _our_processes():
            with suppress(psutil.Error, AttributeError):
                own += sum(process.cpu_times()[:4])
                own_disk += (io := process.io_counters()).read_bytes + io.write_bytes
        usable, disk = set(usable_cores()), psutil.disk_io_counters()
        cores = [core for index, core in enumerate(psutil.cpu_times(percpu=True)) if index in usable]
        busy = sum(core.user + core.nice + core.system + getattr(core, "steal", 0) for core in cores)
        return cls(time.perf_counter(), busy, own, disk and disk.read_bytes + disk.write_bytes, own_disk)


def cpu_check(seconds: float, own: float, foreign: float, cores: int) -> Check:
    """`own` and `foreign` are in cores kept busy."""
    if seconds < SHORTEST_WATCH:
        return Check(name="cpu-load", state="unknown", detail="The rounds were over too soon to tell.")
    if foreign >= 0.5 and (own + foreign > 0.9 * cores or foreign > 0.6 * cores):
        detail = f"Other work kept {foreign:.1f} of {cores} cores busy. Stop it, or run on a quieter machine."
        return Check(name="cpu-load", state="void", detail=detail)
    return Check(name="cpu-load", state="ok", detail="Other work left the run the cores that it used.")


def disk_check(own: int, total: int | None) -> Check:
    if total is None or total < own / 2:
        return Check(
            name="disk-load", state="unknown", detail="The system does not count this disk's traffic."
        )
    if total - own > max(0.1 * own, 16e6):
        detail = (
            f"Other work moved {quantity(total - own, 'B')} on disk beside the run's {quantity(own, 'B')}. "
            "Stop it, or wait for earlier writes to finish."
        )
        return Check(name="disk-load", state="void", detail=detail)
    return Check(
        name="disk-load", state="ok", detail="Other disk traffic was under a tenth of the run's, or 16 MB."
    )


def gpu_checks(clocks: list[float], processes: int | None) -> list[Check]:
    """`clocks` are shares of the top clock, one a round; `processes` is the most that were seen."""
    unread = "NVML did not answer. Install nvidia-ml-py."
    clock = Check(name="gpu-clock", state="unknown", detail=unread)
    if clocks and (typical := statistics.median(clocks)) < LOW_CLOCK:
        detail = f"The GPU ran at {typical:.0%} of its top clock. Check its cooling, power limit and clocks."
        clock = Check(name="gpu-clock", state="void", detail=detail)
    elif clocks:
        clock = Check(name="gpu-clock", state="ok", detail="The GPU ran above half of its top clock.")
    shared = Check(
        name="gpu-shared", state="unknown", detail="The driver does not list the GPU's processes here."
    )
    if processes and processes > 1:
        detail = f"{processes} processes were using the GPU. Stop the others, or choose another GPU."
        shared = Check(name="gpu-shared", state="void", detail=detail)
    elif processes:
        shared = Check(name="gpu-shared", state="ok", detail="No other process used the GPU.")
    return [clock, shared]


@cache
def nvml() -> tuple[Any, Any] | None:
    """The library and its handle of the GPU that torch is using."""
    try:
        import pynvml
    except ImportError:
        return None
    cuda = sys.modules["torch"].cuda
    try:
        pynvml.nvmlInit()
        return pynvml, pynvml.nvmlDeviceGetHandleByUUID(
            f"GPU-{cuda.get_device_properties(cuda.current_device()).uuid}"
        )
    except pynvml.NVMLError:
        return None


class Watch:
    def __init__(self, *, gpu: bool, disk: bool) -> None:
        self._gpu, self._disk = gpu, disk
        self._clocks: list[float] = []
        self._processes: int | None = None
        self._polled = -1.0
        self._start = _Counters.now()

    def after_round(self) -> None:
        if self._gpu and time.perf_counter() - self._polled > 0.1 and (found := nvml()):
            library, handle = found
            with suppress(library.NVMLError):
                top = library.nvmlDeviceGetMaxClockInfo(handle, library.NVML_CLOCK_SM)
                self._clocks.append(library.nvmlDeviceGetClockInfo(handle, library.NVML_CLOCK_SM) / top)
                pids = [process.pid for process in library.nvmlDeviceGetComputeRunningProcesses(handle)]
                ours = {process.pid for process in _our_processes()} if len(pids) > 1 else set()
                count = sum(pid not in ours for pid in pids) + bool(ours.intersection(pids))
                self._processes = max(self._processes or 0, count)
            self._polled = time.perf_counter()

    def checks(self) -> list[Check]:
        start, end = self._start, _Counters.now()
        seconds = end.wall - start.wall
        own = (end.own - start.own) / seconds
        found = [cpu_check(seconds, own, (end.busy - start.busy) / seconds - own, len(usable_cores()))]
        if self._disk:
            total = None if start.disk is None or end.disk is None else end.disk - start.disk
            found.append(disk_check(end.own_disk - start.own_disk, total))
        return found + (gpu_checks(self._clocks, self._processes) if self._gpu else [])
