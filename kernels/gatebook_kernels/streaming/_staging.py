"""The ring of host buffers that reads land in."""

import mmap
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass

import torch

from ._checkpoint import StreamError
from ._reader import BLOCK, READ_MARGIN, READ_MODES, ReadMode

_SMALLEST_BUFFER = 64 * 1024


@dataclass(frozen=True)
class ReadPlan:
    mode: ReadMode = "auto"
    readers: int = 8
    read_ahead: int = 16  # Buffers in the ring: how far reading may run ahead of copying.
    buffer_bytes: int = 16 * 2**20
    patience: float = 120.0  # Seconds to wait for one read before giving up.

    def __post_init__(self) -> None:
        if self.mode not in READ_MODES:
            raise StreamError(f"There is no read mode {self.mode!r}. Choose from {', '.join(READ_MODES)}.")
        if min(self.readers, self.read_ahead) < 1 or self.buffer_bytes < _SMALLEST_BUFFER:
            raise StreamError("Reading needs at least 1 reader and a read-ahead of 1 buffer of 64 KiB.")


class Staging:
    """One allocation whose size depends on the read plan alone, never on the model."""

    def __init__(self, reads: ReadPlan, device: torch.device) -> None:
        stride = reads.buffer_bytes // BLOCK * BLOCK
        ring = _allocate(reads.read_ahead * stride)
        self.nbytes, self.capacity = ring.nbytes, stride - READ_MARGIN
        self.buffers = list(ring.split(stride))
        self.views = [buffer.numpy().data for buffer in self.buffers]
        self._unpin = None
        if device.type == "cuda" and _pin(ring, device):  # Pageable memory is slower and just as right.
            self._unpin = weakref.finalize(self, _unpin, ring)
            self._unpin.atexit = False

    @property
    def pinned(self) -> bool:
        return self._unpin is not None and self._unpin.alive

    def close(self) -> None:
        if self._unpin is not None:
            self._unpin()
        self.buffers.clear()
        self.views.clear()


def _allocate(nbytes: int) -> torch.Tensor:
    """In huge pages where Linux grants them, which PyTorch's own pinned memory is not.

    A direct read into small pages must pin each one, and is cut into many more requests to the disk.
    """
    try:
        mapping = mmap.mmap(-1, nbytes, flags=mmap.MAP_PRIVATE)
    except (OSError, OverflowError) as error:
        raise StreamError(
            f"There is no room for {nbytes:,} bytes of staging. Use a smaller read-ahead."
        ) from error
    with suppress(AttributeError, OSError):
        mapping.madvise(mmap.MADV_HUGEPAGE)
    return torch.frombuffer(mapping, dtype=torch.uint8)


def _pin(ring: torch.Tensor, device: torch.device) -> bool:
    index = torch.cuda.current_device() if device.index is None else device.index

    def register() -> bool:
        torch.cuda.set_device(index)
        return int(torch.cuda.cudart().cudaHostRegister(ring.data_ptr(), ring.nbytes, 0)) == 0

    # A refusal stays behind as its thread's last CUDA error, which the next kernel launch would raise.
    with ThreadPoolExecutor(1) as aside:
        return aside.submit(register).result()


def _unpin(ring: torch.Tensor) -> None:
    torch.cuda.cudart().cudaHostUnregister(ring.data_ptr())
