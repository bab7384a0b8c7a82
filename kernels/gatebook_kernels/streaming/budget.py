"""How much memory a streamed model may take."""

import re
from contextlib import suppress
from numbers import Real
from pathlib import Path

import psutil
import torch

from .checkpoint import StreamError

Size = int | float | str
_SAFE_SHARE = 0.5  # Of what is free. The rest is for activations, the KV cache and other programs.

_UNITS = {"": 1, "b": 1} | {
    prefix + suffix: base**power
    for power, prefix in enumerate("kmgt", 1)
    for suffix, base in (("b", 1000), ("ib", 1024))
}
_CGROUP = Path("/sys/fs/cgroup")


def to_bytes(name: str, size: Size) -> int:
    if isinstance(size, str):
        match = re.fullmatch(r"\s*(\d+(?:\.\d+)?)\s*([a-z]*)\s*", size.lower())
        if match and match[2] in _UNITS:
            return round(float(match[1]) * _UNITS[match[2]])
    elif isinstance(size, Real) and not isinstance(size, bool) and 0 <= size < float("inf"):
        return int(size)
    raise StreamError(f'{name} must be a number of bytes or a size such as "4GB" or "512MiB", not {size!r}.')


def default_budget(device: torch.device) -> int:
    return int(_SAFE_SHARE * _free_memory(device))


def _free_memory(device: torch.device) -> int:
    if device.type == "cuda":
        free, total = torch.cuda.mem_get_info(device)
        used = torch.cuda.memory_allocated(device)
        allowed = int(torch.cuda.get_per_process_memory_fraction(device) * total)
        return min(free + torch.cuda.memory_reserved(device), allowed) - used
    free = psutil.virtual_memory().available
    # A container's limit, under either version of cgroups. Cached files do not count against it for long.
    for limit, stat, field in (
        ("memory.max", "memory.stat", "anon"),
        ("memory/memory.limit_in_bytes", "memory/memory.stat", "total_rss"),
    ):
        with suppress(OSError, ValueError, KeyError):
            taken = dict(line.split() for line in (_CGROUP / stat).read_text().splitlines())[field]
            free = min(free, int((_CGROUP / limit).read_text()) - int(taken))
    return free
