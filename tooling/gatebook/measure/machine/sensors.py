"""Watching the machine while a case is timed: other processes' load, and the state of the GPU."""

import os
import statistics
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import psutil

from ...record.schema import Check
from ...text.units import quantity
from . import cgroup
from .clock import CoreUse, now
from .process import usable_cores

SHORTEST_WATCH = 0.1  # the kernel counts CPU time in hundredths of a second
LOW_CLOCK = 0.5  # a GPU at its power limit runs at about 0.7 of its top clock
# Under load, how far a figure must clear its threshold. Busy cores cost an arm with threads more than one
# without, and a core whose caches and sibling are shared can run at half speed.
PAIRED_MARGIN, THREADED_MARGIN, UNPAIRED_MARGIN = 0.02, 0.10, 1.0


def _descendants(process: psutil.Process) -> list[psutil.Process]:
    """Linux can list a thread's children. psutil reads every process's parent, which takes milliseconds."""
    lists = list(Path(f"/proc/{process.pid}/task").glob("*/children"))
    found = []
    with suppress(OSError, psutil.Error):
        for pid in (pid for each in lists for pid in each.read_bytes().split()):
            found += [child := psutil.Process(int(pid)), *_descendants(child)]
    return found if lists or process.pid != os.getpid() else process.children(recursive=True)


def _our_processes() -> list[psutil.Process]:
    """This process and all it started; for a torchrun rank, its siblings too."""
    root = psutil.Process()
    with suppress(psutil.Error, ValueError):
        if "TORCHELASTIC_RUN_ID" in os.environ:
            # The id does not tell jobs apart: under a static rendezvous it is "none" for all of them.
            # The agent is the nearest ancestor that does not have a rank's environment.
            root = next((p for p in root.parents() if "TORCHELASTIC_RUN_ID" not in p.environ()), root)
    return [root, *(_descendants(root) if root.pid == os.getpid() else root.children(recursive=True))]


def disk_bytes(counters: dict[str, Any], block: Path = Path("/sys/block")) -> int | None:
    """Traffic at the top of each stack of devices, which is what processes asked for.

    Linux counts a request again at every layer: LVM, LUKS, RAID, a loop device, a partition, the disk.
    """
    if not counters:
        return None
    total = 0
    for name, counter in counters.items():
        folder = block / name.replace("/", "!")
        if not block.is_dir():
            total += counter.read_bytes + counter.write_bytes
        elif folder.is_dir() and not name.startswith(("loop", "zram", "ram")) and not _is_hidden(folder):
            held = [part.parent.parent.name for part in folder.glob("*/holders/*")]
            under = (
                [counter]
                if any(folder.glob("holders/*"))
                else [counters[p] for p in set(held) if p in counters]
            )
            total += (
                counter.read_bytes + counter.write_bytes - sum(c.read_bytes + c.write_bytes for c in under)
            )
    return total


def _is_hidden(folder: Path) -> bool:
    """One path to a multipath NVMe drive, whose traffic the drive's own entry counts too."""
    return (folder / "hidden").is_file() and (folder / "hidden").read_text().strip() == "1"


def busy_seconds(cores: list[Any]) -> float:
    """Windows has no `nice`, and only Linux has `steal`."""
    return sum(getattr(core, name, 0.0) for core in cores for name in ("user", "nice", "system", "steal"))


@dataclass(frozen=True)
class _Counters:
    wall: float
    busy: float
    own: float
    disk: int | None
    own_disk: int
    throttled: int

    @classmethod
    def read(cls, disk: bool, quota: cgroup.Quota | None) -> "_Counters":
        own, own_disk = 0.0, 0
        for process in _our_processes():
            with suppress(psutil.Error, AttributeError):
                own += sum(process.cpu_times()[:4])
                own_disk += (io := process.io_counters()).read_bytes + io.write_bytes
        usable = set(usable_cores())
        busy = busy_seconds([core for n, core in enumerate(psutil.cpu_times(percpu=True)) if n in usable])
        total = disk_bytes(psutil.disk_io_counters(perdisk=True)) if disk else None
        return cls(now(), busy, own, total, own_disk, quota.throttled() if quota else 0)


def _with_margins(check: Check, core_use: CoreUse | None) -> Check:
    """A shortage of CPU time does not void everything: a figure that is clear enough is still judged."""
    if check.state != "void":
        return check
    margin = THREADED_MARGIN if core_use and core_use.threaded else PAIRED_MARGIN
    unpaired = UNPAIRED_MARGIN if core_use and core_use.removed else None
    detail = f"{check.detail} A ratio within the run must clear its threshold by {margin:.0%}."
    return check.model_copy(update={"margin": margin, "unpaired_margin": unpaired, "detail": detail})


def quota_check(cores: float, throttled: int) -> Check:
    if not throttled:
        return Check(
            name="cpu-quota", state="ok", detail=f"The container kept to its quota of {cores:g} cores."
        )
    detail = (
        f"The container was paused {throttled} times for passing its quota of {cores:g} cores. "
        "Raise the quota, or use fewer threads."
    )
    return Check(name="cpu-quota", state="void", detail=detail)


def cpu_check(seconds: float, own: float, foreign: float, cores: int) -> Check:
    """`own` and `foreign` are in cores kept busy."""
    if seconds < SHORTEST_WATCH:
        return Check(name="cpu-load", state="unknown", detail="The rounds were over too soon to tell.")
    if foreign >= 0.5 and (own + foreign > 0.9 * cores or foreign > 0.6 * cores):
        detail = f"Other work kept {foreign:.1f} of {cores} cores busy, so times need a quieter machine."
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
    unread = "NVML does not give this GPU's clock, as on a MIG device."
    if not _has_nvml():
        unread = "NVML is missing. Install nvidia-ml-py."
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


def _has_nvml() -> bool:
    try:
        import pynvml  # noqa: F401
    except ImportError:
        return False
    return True


@cache
def nvml(uuid: str) -> tuple[Any, Any] | None:
    """The library and its handle of a GPU or a MIG device."""
    if not _has_nvml():
        return None
    library = sys.modules["pynvml"]
    for prefix in ("GPU", "MIG"):
        with suppress(library.NVMLError):
            library.nvmlInit()
            return library, library.nvmlDeviceGetHandleByUUID(f"{prefix}-{uuid}")
    return None


class Watch:
    """Covers one case, through all the spells in which it is timed. `gpu` is a UUID."""

    def __init__(self, *, gpu: str | None, disk: bool) -> None:
        self._gpu, self._disk, self._quota = gpu, disk, cgroup.quota()
        self._clocks: list[float] = []
        self._processes: int | None = None
        self._polled = -1.0
        self._spells: list[tuple[_Counters, _Counters]] = []

    @contextmanager
    def spell(self) -> Iterator[None]:
        start = _Counters.read(self._disk, self._quota)
        yield
        self._spells.append((start, _Counters.read(self._disk, self._quota)))

    def poll(self, workers: int) -> None:
        """That many `workers` hold the GPU. In a container, NVML does not know them by our ids."""
        if self._gpu and now() - self._polled > 0.1 and (found := nvml(self._gpu)):
            library, handle = found
            with suppress(library.NVMLError):
                top = library.nvmlDeviceGetMaxClockInfo(handle, library.NVML_CLOCK_SM)
                self._clocks.append(library.nvmlDeviceGetClockInfo(handle, library.NVML_CLOCK_SM) / top)
            with suppress(library.NVMLError):
                pids = [process.pid for process in library.nvmlDeviceGetComputeRunningProcesses(handle)]
                ours = {process.pid for process in _our_processes()} if len(pids) > 1 else set()
                own = sum(pid in ours for pid in pids) or min(workers, len(pids))
                self._processes = max(self._processes or 0, len(pids) - own + bool(own))
            self._polled = now()

    def _total(self, name: str) -> Any:
        return sum(getattr(end, name) - getattr(start, name) for start, end in self._spells)

    def checks(self, core_use: CoreUse | None = None) -> list[Check]:
        """`core_use` is the wall timer's account of the samples, if it keeps one."""
        seconds = self._total("wall")
        own = self._total("own") / seconds
        cpu = [cpu_check(seconds, own, self._total("busy") / seconds - own, len(usable_cores()))]
        if self._quota:
            cpu.append(quota_check(self._quota.cores, self._total("throttled")))
        found = [_with_margins(check, core_use) for check in cpu]
        if self._disk:
            counted = all(each.disk is not None for spell in self._spells for each in spell)
            found.append(disk_check(self._total("own_disk"), self._total("disk") if counted else None))
        return found + (gpu_checks(self._clocks, self._processes) if self._gpu else [])
