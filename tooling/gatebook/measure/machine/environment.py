"""The machine, the software and the code that a run used, with nothing that names a person or a host."""

import os
import platform
import re
import subprocess
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

import psutil

from ...record.schema import Scalar
from . import cgroup, sensors

_ABSOLUTE = re.compile(
    r"""(?<![\w./:…)\]*-])(?:~|[A-Za-z]:)?(?:[/\\][^\s/\\'"`,;()]+)+[/\\](?=[^\s/\\'"`,;()])"""
)


def without_paths(text: str, book: Path) -> str:
    """Text that can be stored, in which paths are relative to the book, or cut to their last part."""
    text = text.encode(errors="backslashreplace").decode()  # a file's name need not be UTF-8
    if "/" not in text and "\\" not in text:
        return text
    if len(book.parts) > 1:
        text = text.replace(f"{book}{os.sep}", "")
    if os.path.isabs(text) and os.path.exists(text) and Path(text) != Path.home():  # noqa: PTH110, PTH117
        return f"…/{Path(text).name}"
    if len(Path.home().parts) > 1:
        text = re.sub(rf"(?<![\w/]){re.escape(str(Path.home()))}(?![\w-])", "~", text)
    return _ABSOLUTE.sub("…/", text)


def _output(*argv: str) -> str | None:
    with suppress(OSError, subprocess.SubprocessError):
        return subprocess.run(argv, capture_output=True, text=True, check=True, timeout=20).stdout.strip()
    return None


def cpu_name_in(cpuinfo: str, lscpu: Callable[[], str | None]) -> str | None:
    """Linux names no Arm CPU. It gives each core's maker and part as numbers, which lscpu may know."""

    def values(key: str, text: str) -> list[str]:
        found = re.findall(rf"^[ \t]*{key}[ \t]*:[ \t]*(\S.*)$", text, re.MULTILINE)
        return [" ".join(value.split()) for value in found]

    cores = zip(values("CPU implementer", cpuinfo), values("CPU part", cpuinfo), strict=False)
    if parts := list(dict.fromkeys(f"{maker}:{part}" for maker, part in cores)):
        names = [name for name in dict.fromkeys(values("Model name", lscpu() or "")) if name != "-"]
        return " + ".join(names) if len(names) == len(parts) else f"Arm {' + '.join(parts)}"
    return next(iter(values("model name", cpuinfo) or values("(?:cpu|uarch)", cpuinfo)), None)


@cache
def _cpu_name() -> str:
    with suppress(OSError):
        if name := cpu_name_in(
            Path("/proc/cpuinfo").read_text(), lambda: _output("env", "LC_ALL=C", "lscpu")
        ):
            return name
    return _output("sysctl", "-n", "machdep.cpu.brand_string") or platform.processor() or platform.machine()


@cache
def _last_level_cache() -> int | None:
    sizes = [
        path.read_text().strip() for path in Path("/sys/devices/system/cpu/cpu0/cache").glob("index*/size")
    ]
    return max((int(size[:-1]) * 1024 for size in sizes if size.endswith("K")), default=None)


def describe(of_process: Mapping[str, Scalar | None], gpu: str | None) -> dict[str, Scalar]:
    """The machine, with what a worker has said of itself. `gpu` is the UUID of the one that it uses."""
    facts: dict[str, Scalar | None] = {
        "device": _cpu_name(),
        "device_type": "cuda" if gpu else "cpu",
        "cores": None,
        "cpu_quota": quota.cores if (quota := cgroup.quota()) else None,
        "cache_bytes": _last_level_cache(),
        "memory_bytes": psutil.virtual_memory().total,
        "os": f"{platform.system()} {platform.release().partition('-')[0]} {platform.machine()}",
    }
    if gpu:
        found = sensors.nvml(gpu)
        facts |= {"cpu": facts["device"], "driver": found and found[0].nvmlSystemGetDriverVersion()}
    return {key: value for key, value in {**facts, **of_process}.items() if value is not None}
