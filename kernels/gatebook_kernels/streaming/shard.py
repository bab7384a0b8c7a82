"""One open file of a checkpoint: reading it, mapping it, and noticing that it has changed."""

import ctypes
import errno
import fcntl
import mmap
import os
import signal
import threading
import time
import weakref
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import torch
from torch import Tensor

from .checkpoint import StreamError, round_up, version_of

BLOCK = 4096  # Direct reads need offset, length and address to be multiples of the device's block.
DIRECT, CACHED, BUFFERED = "direct", "cached", "buffered"  # How a read was made.

_REFUSALS = (errno.EINVAL, errno.EOPNOTSUPP, errno.EFAULT)
_SAMPLES = 4
_LEASE_SECONDS = 0.05  # How long a writer waits, beyond the operation in progress.

# PyDLL keeps the interpreter lock: the call takes microseconds, and winning the lock back takes longer.
_mincore = ctypes.PyDLL(None).mincore
_mincore.argtypes = (ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p)
LIBC = ctypes.CDLL(None, use_errno=True)
LIBC.mmap.argtypes = (ctypes.c_void_p, ctypes.c_size_t, *[ctypes.c_int] * 3, ctypes.c_int64)
LIBC.mmap.restype = ctypes.c_ssize_t
LIBC.munmap.argtypes = (ctypes.c_void_p, ctypes.c_size_t)
LIBC.madvise.argtypes = (ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int)


@dataclass(frozen=True)
class Reads:
    mode: Literal["auto", "direct", "buffered"] = "auto"  # auto is direct, except for what is cached.
    readers: int = 8
    buffers: int = 16  # At most: how far reading may run ahead of copying.
    buffer_bytes: int = 16 * 2**20  # Reads of 4 MiB move half as much a second from the page cache.
    patience: float = 120.0  # Seconds to wait for one read before giving up.


class Shard:
    """Any number of threads may read at once."""

    def __init__(self, path: Path, version: tuple[int, ...], mode: str = "auto") -> None:
        self.path, self._version, self._mode = path, version, mode
        try:
            self._file = path.open("rb", buffering=0)
            self.bytes = self.map(0, path.stat().st_size)  # Takes no memory until it is touched.
        except OSError as error:
            raise StreamError(f"Shard {path} cannot be opened ({error}). Restore it.") from error
        self._direct = None
        with suppress(AttributeError, OSError):
            self._direct = os.fdopen(os.open(path, os.O_RDONLY | os.O_DIRECT), "rb", buffering=0)
        self._refused = self._direct is None or mode == "buffered"
        # Linux calls every page cached to a user who neither owns the file nor may write to it.
        self._sees_cache = path.stat().st_uid == os.geteuid() or os.access(path, os.W_OK)
        self._lock, self._leased = threading.RLock(), False
        self._timer, self._closing = ThreadPoolExecutor(1, "weight-stream lease"), threading.Event()
        self.has_leases = self._lease()  # Without them, nothing may touch the mapping.
        self._release()

    def close(self) -> None:
        self._closing.set()
        self._timer.shutdown()
        self._file.close()
        if self._direct is not None:
            self._direct.close()
        self.bytes = torch.empty(0, dtype=torch.uint8)

    def check(self) -> None:
        """A write changes the version before the data, so whatever was read before this call is sound."""
        try:
            if version_of(self.path) != self._version:
                raise self._changed("has changed")
        except OSError as error:
            raise self._changed(f"has vanished ({error.strerror})") from None

    def __enter__(self) -> Tensor:
        """The whole file, mapped. Writers wait meanwhile: touching a mapping cut short kills the process."""
        self._lock.acquire()
        try:
            if not self._leased:
                if not self._lease():
                    raise self._changed("has been opened for writing")
                self._timer.submit(self._expire)
                self.check()
        except BaseException:
            self._release()
            self._lock.release()
            raise
        return self.bytes

    def __exit__(self, *_: object) -> None:
        self._lock.release()
        # Linux takes a lease back in the end, from a long operation or a suspended process.
        if time.monotonic() - self._leased_at > _LEASE_SECONDS:
            self.check()

    def map(self, offset: int, length: int) -> Tensor:
        """A read-only mapping of its own, from a page's start. It ends when the last view of it does.

        Python's would each keep a descriptor, and a process usually may have 1,024.
        """
        address = LIBC.mmap(None, length, mmap.PROT_READ, mmap.MAP_SHARED, self._file.fileno(), offset)
        if address == -1:
            raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
        mapping = (ctypes.c_ubyte * length).from_address(address)
        weakref.finalize(mapping, LIBC.munmap, address, length).atexit = False
        return torch.frombuffer(mapping, dtype=torch.uint8)

    def is_cached(self, offset: int, length: int, *, likely: bool = False) -> bool:
        """A few pages stand for the rest. A wrong guess costs time only, as would asking about them all."""
        if not self._sees_cache or self._mode == "direct":
            return False
        flag, start, count = ctypes.c_ubyte(), self.bytes.data_ptr() + offset, 1 if likely else _SAMPLES
        for index in range(count):
            address = start + (2 * index + 1) * length // (2 * count)
            if _mincore(address - address % mmap.PAGESIZE, 1, ctypes.byref(flag)) or not flag.value & 1:
                return False
        return True

    def request(self, offsets: Iterable[int], length: int) -> None:
        """Have the system start reading these extents into the page cache, all at once."""
        for offset in offsets if hasattr(os, "posix_fadvise") else ():
            os.posix_fadvise(self._file.fileno(), offset, length, os.POSIX_FADV_WILLNEED)

    def read(self, offset: int, target: memoryview) -> None:
        """Through the page cache."""
        self._fill(self._file.fileno(), target, offset, len(target), 1)

    def read_blocks(self, offset: int, length: int, buffer: memoryview) -> str:
        """Directly, unless it is cached. The extent starts at `offset % BLOCK` in the aligned `buffer`."""
        lead, how = offset % BLOCK, CACHED if self.is_cached(offset, length) else BUFFERED
        if how != CACHED and self._direct is not None and not self._refused:
            window = buffer[: round_up(lead + length, BLOCK)]
            try:
                self._fill(self._direct.fileno(), window, offset - lead, lead + length, BLOCK)
                return DIRECT
            except OSError as error:  # Some file systems take the flag and refuse the read.
                if error.errno not in _REFUSALS:
                    raise
                self._refused = True
        self.read(offset, buffer[lead : lead + length])
        return how

    def _fill(self, descriptor: int, window: memoryview, offset: int, needed: int, block: int) -> None:
        done = 0
        while done < needed:
            resume = done - done % block
            reached = resume + os.preadv(descriptor, [window[resume:]], offset + resume)
            if reached > done:
                done = reached
            elif block > 1 and os.fstat(descriptor).st_size >= offset + needed:
                raise OSError(errno.EINVAL, "direct reads return less than a block")
            else:
                raise self._changed("has changed")

    def _lease(self) -> bool:
        """Linux grants one to the file's owner, on a local file system, while nobody has it open to write."""
        try:
            # A waiting writer is announced by a signal, and the default one would end the process.
            fcntl.fcntl(self._file, fcntl.F_SETSIG, signal.SIGURG)
            fcntl.fcntl(self._file, fcntl.F_SETLEASE, fcntl.F_RDLCK)
        except (AttributeError, OSError):
            return False
        self._leased, self._leased_at = True, time.monotonic()
        return True

    def _expire(self) -> None:
        self._closing.wait(_LEASE_SECONDS)
        self._release()

    def _release(self) -> None:
        with self._lock, suppress(OSError):  # The system takes a lease back from a holder that is too slow.
            if self._leased:
                self._leased = False
                fcntl.fcntl(self._file, fcntl.F_SETLEASE, fcntl.F_UNLCK)

    def _changed(self, how: str) -> StreamError:
        return StreamError(f"Shard {self.path} {how} since the model was opened. Open the model again.")
