"""Host memory that the GPU copies from: weights kept there, and a ring of buffers for those that are not."""

import mmap
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import torch
from torch import Tensor

from .checkpoint import StreamError
from .shard import BLOCK, Shard

REGISTERED = "registered"  # Beside the ways of reading in shard.py: the page cache itself was pinned.
_READ_ONLY = 8  # cudaHostRegisterReadOnly


class HostMemory:
    """Pins what it hands out where CUDA allows. Pageable memory is slower and just as right."""

    def __init__(self, device: torch.device, fallbacks: dict[str, None]) -> None:
        self._device, self._fallbacks = device, fallbacks
        self._registers = device.type == "cuda"
        self.copies_return_at_once = device.type == "cuda"  # Until some of it is pageable.
        self._pinned: list[Tensor] = []
        self.close = weakref.finalize(self, _unpin, self._pinned, device)
        self.close.atexit = False

    @property
    def pinned_bytes(self) -> int:
        return sum(memory.nbytes for memory in self._pinned)

    def keep(self, shard: Shard, offset: int, length: int) -> tuple[Tensor, str]:
        """An extent for good, and how it was got. If it is cached, that takes no copy and no more memory."""
        if self._registers and shard.is_cached(offset, length):
            lead = offset % mmap.PAGESIZE
            # A mapping for each extent, because CUDA refuses ranges that share a page.
            if self._register(mapping := shard.map(offset - lead, lead + length), _READ_ONLY):
                return mapping[lead:], REGISTERED
            self._registers = False
            self._fallbacks[
                "CUDA refused to register the checkpoint's mapping, so weights are kept as copies."
            ] = None
        buffer, lead = allocate(length + 2 * BLOCK), offset % BLOCK
        how = shard.read_blocks(offset, length, buffer.numpy().data)
        self.pin(buffer)
        return buffer[lead : lead + length], how

    def pin(self, memory: Tensor) -> None:
        if self._device.type == "cuda" and not self._register(memory, 0):
            self.copies_return_at_once = False
            self._fallbacks[
                "CUDA refused to pin host memory, so copies are from pageable memory and slower."
            ] = None

    def _register(self, memory: Tensor, flags: int) -> bool:
        def register() -> bool:
            torch.cuda.set_device(self._device)
            return int(torch.cuda.cudart().cudaHostRegister(memory.data_ptr(), memory.nbytes, flags)) == 0

        # A refusal stays behind as its thread's last CUDA error, which the next kernel launch would raise.
        with ThreadPoolExecutor(1) as aside:
            if granted := aside.submit(register).result():
                self._pinned.append(memory)
        return granted


def allocate(nbytes: int) -> Tensor:
    """In huge pages where Linux grants them, which PyTorch's own pinned memory is not.

    A direct read into small pages must pin each one, and is cut into many more requests to the disk.
    """
    try:
        mapping = mmap.mmap(-1, nbytes, flags=mmap.MAP_PRIVATE)
    except (OSError, OverflowError) as error:
        raise StreamError(
            f"The host has no room for {nbytes:,} bytes. Give a smaller host_memory."
        ) from error
    with suppress(AttributeError, OSError):
        mapping.madvise(mmap.MADV_HUGEPAGE)
    return torch.frombuffer(mapping, dtype=torch.uint8)


def _unpin(pinned: list[Tensor], device: torch.device) -> None:
    if pinned:
        torch.cuda.synchronize(device)  # A model dropped unclosed may still have copies in flight.
    while pinned:
        torch.cuda.cudart().cudaHostUnregister(pinned[-1].data_ptr())
        pinned.pop()
