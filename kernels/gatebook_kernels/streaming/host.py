"""Host memory that the GPU copies from: weights kept there, and a ring of buffers for those that are not."""

import mmap
import threading
import weakref
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

import torch
from torch import Tensor

from .checkpoint import StreamError
from .shard import BLOCK, Shard

REGISTERED = "registered"  # Beside the ways of reading in shard.py: the page cache itself was pinned.
_READ_ONLY = 8  # cudaHostRegisterReadOnly


class HostMemory:
    """Pins what it hands out where CUDA allows. Pageable memory is slower and just as right."""

    def __init__(self, device: torch.device, fallbacks: dict[str, None], spare_bytes: int = 0) -> None:
        self._device, self._fallbacks = device, fallbacks
        self._registers = device.type == "cuda"
        self.copies_return_at_once = device.type == "cuda"  # Until some of it is pageable.
        self._pinned: dict[int, Tensor] = {}  # By address.
        self._spares: list[tuple[int, Future[Tensor]]] = []  # Each with its size.
        self._spare_bytes, self._lock = spare_bytes, threading.Lock()
        self._maker = ThreadPoolExecutor(2, "weight-stream allocator")
        self._unpin = weakref.finalize(self, _unpin, self._pinned, device)
        self._unpin.atexit = False

    def close(self) -> None:
        self._maker.shutdown(cancel_futures=True)
        self._spares.clear()
        self._unpin()

    @property
    def pinned_bytes(self) -> int:
        return sum(memory.nbytes for memory in self._pinned.values())

    def keep(self, shard: Shard, offset: int, length: int, *, urgent: bool = False) -> tuple[Tensor, str]:
        """An extent to keep, and how it was got. If it is cached, that takes no copy and no more memory."""
        if self._registers and shard.has_leases and shard.is_cached(offset, length):
            lead = offset % mmap.PAGESIZE
            # A mapping for each extent, because CUDA refuses ranges that share a page.
            if self._register(mapping := shard.map(offset - lead, lead + length), _READ_ONLY):
                return mapping[lead:], REGISTERED
            self._registers = False
            self._fallbacks[
                "CUDA refused to register the checkpoint's mapping, so weights are kept as copies."
            ] = None
        size, lead = length + 2 * BLOCK, offset % BLOCK
        spare = self._take_spare(size) if urgent else None
        buffer = allocate(size) if spare is None else spare
        try:
            how = shard.read_blocks(offset, length, buffer.numpy().data)
        except BaseException:
            self.release(buffer)
            raise
        if spare is None:
            self.pin(buffer)
        return buffer[lead : lead + length], how

    def _take_spare(self, size: int) -> Tensor | None:
        """Nothing reads ahead of a router, so the disk would idle while memory is faulted in and pinned.

        Each read therefore has a buffer made ready, meanwhile, for one of the next layer's.
        """
        with self._lock:
            ready = next((each for each in self._spares if each[0] == size and each[1].done()), None)
            if ready:
                self._spares.remove(ready)
            if size + sum(each for each, _ in self._spares) <= self._spare_bytes:
                self._spares.append((size, self._maker.submit(self._pinned_buffer, size)))
        return ready[1].result() if ready else None

    def _pinned_buffer(self, size: int) -> Tensor:
        buffer = allocate(size)
        buffer.numpy()[::BLOCK] = 0  # Or the faults would be taken under the driver's lock.
        self.pin(buffer)
        return buffer

    def release(self, kept: Tensor) -> None:
        """Unpin the extent that `kept` is a view of. No copy from it may be in flight."""
        if (address := kept.untyped_storage().data_ptr()) in self._pinned:
            torch.cuda.cudart().cudaHostUnregister(address)
            del self._pinned[address]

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
                self._pinned[memory.data_ptr()] = memory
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


def _unpin(pinned: dict[int, Tensor], device: torch.device) -> None:
    if pinned:
        torch.cuda.synchronize(device)  # A model dropped unclosed may still have copies in flight.
    for address in pinned:
        torch.cuda.cudart().cudaHostUnregister(address)
    pinned.clear()
