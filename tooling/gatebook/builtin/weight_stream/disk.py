"""What a file is really stored on, and how fast that is."""

import mmap
import os
import random
import re
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil

_IN_MEMORY = ("tmpfs", "ramfs")
_BLOCK, _SAMPLE = 4096, 2**29


def _mount(path: Path) -> tuple[str, str]:
    """The file system and its source. Of two mounts at one place, the later is the one seen."""
    mounts = [mount for mount in psutil.disk_partitions(all=True) if path.is_relative_to(mount.mountpoint)]
    nearest = max(reversed(mounts), key=lambda mount: len(mount.mountpoint), default=None)
    return (nearest.fstype, nearest.device) if nearest else ("unknown", "")


def default_scratch() -> Path:
    """The temporary folder, unless it is in memory, where nothing can be cold."""
    usual, lasting = Path(tempfile.gettempdir()).resolve(), Path("/var/tmp")
    return lasting if _mount(usual)[0] in _IN_MEMORY and os.access(lasting, os.W_OK) else usual


def describe_storage(file: Path) -> dict[str, str]:
    path = file.resolve()  # A hub cache's links may lead to another disk.
    file_system, source = _mount(path)
    if file_system in _IN_MEMORY:
        return {"file_system": file_system, "storage": "memory"}
    numbers = [path.stat().st_dev]
    with suppress(OSError):  # Btrfs gives its files a device number of its own.
        numbers += [Path(source).stat().st_rdev] if source.startswith("/dev/") else []
    nodes = (Path(f"/sys/dev/block/{os.major(number)}:{os.minor(number)}") for number in numbers)
    node = next((node for node in nodes if node.exists()), None)
    virtual = bool(re.search(r"\bhypervisor\b", _text(Path("/proc/cpuinfo"))))
    storage = device_kind(node, in_virtual_machine=virtual) if node else "unknown (no block device)"
    return {"file_system": file_system, "storage": storage}


def device_kind(node: Path, *, in_virtual_machine: bool) -> str:
    """`node` is a block device's folder in sysfs."""
    node = node.resolve()
    if (node / "partition").exists():
        node = node.parent
    if members := sorted(node.glob("slaves/*")):  # RAID, LVM or encryption.
        kinds = {device_kind(member, in_virtual_machine=in_virtual_machine) for member in members}
        return f"volume on {len(members)} × {' and '.join(sorted(kinds))}"
    model = _text(node / "device/model")
    if any(part.startswith("virtio") for part in node.parts):
        return "virtual disk (virtio)"
    # Clouds present network volumes through an NVMe interface, and a guest cannot tell them from a drive.
    if in_virtual_machine or re.search("virtual|qemu|elastic block|nvme_card", model, re.IGNORECASE):
        kind = "virtual disk"
    elif node.name.startswith("nvme"):
        kind = "NVMe" if _text(node / "device/transport") in ("pcie", "") else "network disk"
    elif not (node / "device").exists():
        kind = f"virtual disk ({node.name.rstrip('0123456789')})"
    else:
        kind = "hard disk" if _text(node / "queue/rotational") == "1" else "solid-state disk"
    return f"{kind} ({model})" if model else kind


def read_at_random(files: list[Path], size: int, readers: int) -> tuple[int, float]:
    """The bytes and the seconds of direct reads of `size`, with `readers` of them in flight throughout."""
    size = -(-size // _BLOCK) * _BLOCK
    with ExitStack() as stack:
        extents = []
        for file in files:
            stack.callback(os.close, descriptor := os.open(file, os.O_RDONLY | os.O_DIRECT))
            extents += [(descriptor, offset) for offset in range(0, file.stat().st_size - size + 1, size)]
        waiting = iter(random.sample(extents, min(len(extents), max(readers, _SAMPLE // size))))
        buffers = [mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE) for _ in range(readers)]
        for buffer in buffers:
            with suppress(OSError):  # Small pages can cut a read into many more requests.
                buffer.madvise(mmap.MADV_HUGEPAGE)
            buffer.write(bytes(size))
        pool, began = stack.enter_context(ThreadPoolExecutor(readers)), time.perf_counter()
        done = sum(pool.map(lambda into: sum(os.preadv(file, [into], at) for file, at in waiting), buffers))
        return done, time.perf_counter() - began


def _text(path: Path) -> str:
    try:
        return path.read_text(errors="replace").strip()
    except OSError:
        return ""
