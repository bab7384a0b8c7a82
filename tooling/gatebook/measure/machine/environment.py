"""The machine, the software and the code that a run used, with nothing that names a person or a host."""

import os
import platform
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import util
from pathlib import Path

import psutil

from ...errors import UserError
from ...record.schema import Scalar
from . import cgroup, sensors

_LIBRARIES = ("torch", "triton", "numpy", "transformers", "accelerate")
_ABSOLUTE = re.compile(
    r"""(?<![\w./:…)\]*-])(?:~|[A-Za-z]:)?(?:[/\\][^\s/\\'"`,;()]+)+[/\\](?=[^\s/\\'"`,;()])"""
)


def scrub(text: str, book: Path) -> str:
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


def choose_device(asked: str | None, gate_takes_device: bool) -> str:
    if asked == "cpu" or (asked is None and not (gate_takes_device and shutil.which("nvidia-smi"))):
        return "cpu"
    if util.find_spec("torch") is None:
        why = "torch is not installed"
    else:
        import torch

        if torch.cuda.is_available():
            return "cuda"
        why = "torch finds no GPU on this machine"
    if asked:
        raise UserError(f"--device cuda: {why}. Use --device cpu, or run on a machine with a CUDA GPU.")
    return "cpu"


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


def _last_level_cache() -> int | None:
    sizes = [
        path.read_text().strip() for path in Path("/sys/devices/system/cpu/cpu0/cache").glob("index*/size")
    ]
    return max((int(size[:-1]) * 1024 for size in sizes if size.endswith("K")), default=None)


def _gpu() -> dict[str, Scalar | None]:
    torch = sys.modules["torch"]
    gpu = torch.cuda.get_device_properties(torch.cuda.current_device())
    found = sensors.nvml()
    return {
        "device": gpu.name,
        "cache_bytes": gpu.L2_cache_size,
        "gpu_memory_bytes": gpu.total_memory,
        "compute_capability": f"{gpu.major}.{gpu.minor}",
        "driver": found and found[0].nvmlSystemGetDriverVersion(),
        "cuda": torch.version.cuda,
        "cudnn": torch.backends.cudnn.version(),
    }


def describe(device: str) -> dict[str, Scalar]:
    """Libraries count only if the gate has loaded them."""
    facts: dict[str, Scalar | None] = {
        "device": _cpu_name(),
        "device_type": device,
        "cores": len(sensors.usable_cores()),
        "cpu_quota": quota.cores if (quota := cgroup.quota()) else None,
        "cache_bytes": _last_level_cache(),
        "memory_bytes": psutil.virtual_memory().total,
        "os": f"{platform.system()} {platform.release().partition('-')[0]} {platform.machine()}",
        "python": platform.python_version(),
    }
    if device == "cuda":
        facts |= {"cpu": facts["device"], **_gpu()}
    versions = {name: getattr(sys.modules.get(name), "__version__", None) for name in _LIBRARIES}
    facts |= {name: str(version) for name, version in versions.items() if version}
    if "torch" in facts:
        facts["torch_threads"] = sys.modules["torch"].get_num_threads()
    return {key: value for key, value in facts.items() if value is not None}
