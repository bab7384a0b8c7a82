"""The ring of host buffers that reads land in."""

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
        self.nbytes = reads.read_ahead * reads.buffer_bytes
        ring = None
        if device.type == "cuda":
            ring = _try_pinned(self.nbytes)
        self.pinned = ring is not None
        if ring is None:
            ring = torch.empty(self.nbytes, dtype=torch.uint8)
        # The margins come out of the buffers, because PyTorch rounds pinned memory up to a power of two.
        start = -ring.data_ptr() % BLOCK
        stride = reads.buffer_bytes // BLOCK * BLOCK - BLOCK
        self.buffers = list(ring[start : start + reads.read_ahead * stride].split(stride))
        self.views = [buffer.numpy().data for buffer in self.buffers]
        self.capacity = stride - READ_MARGIN


def _try_pinned(nbytes: int) -> torch.Tensor | None:
    try:
        return torch.empty(nbytes, dtype=torch.uint8, pin_memory=True)
    except RuntimeError:  # Copies from pageable memory are slower and just as right.
        return None
