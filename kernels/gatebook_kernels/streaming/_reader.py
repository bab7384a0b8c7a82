"""Reading extents of a shard into a staging buffer: direct where that helps and is allowed."""

import ctypes
import errno
import mmap
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

import numpy as np

from ._checkpoint import StreamError, round_up

BLOCK = 4096  # Direct reads need offset, length and address to be multiples of the device's block.
READ_MARGIN = 3 * BLOCK  # What widening to whole blocks can add to a chunk.

ReadMode = Literal["auto", "direct", "buffered"]
READ_MODES: tuple[ReadMode, ...] = ("auto", "direct", "buffered")
DIRECT, BUFFERED = "direct", "buffered"
CACHED, REFUSED = "buffered (already cached)", "buffered (direct refused)"

_REFUSALS = (errno.EINVAL, errno.EOPNOTSUPP, errno.EFAULT)
_SAMPLES = 4

# PyDLL keeps the interpreter lock: the call takes microseconds, and winning the lock back takes longer.
_mincore = ctypes.PyDLL(None).mincore
_mincore.argtypes = (ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p)


class ShardReader:
    """One open shard. Any number of threads may read at once."""

    def __init__(self, path: Path, mode: ReadMode) -> None:
        self._path, self._mode = path, mode
        try:
            self._file = path.open("rb", buffering=0)
        except OSError as error:
            raise StreamError(f"Shard {path} cannot be opened ({error.strerror}). Restore it.") from error
        self._direct: int | None = None
        self._pages: np.ndarray | None = None
        if mode != "buffered" and hasattr(os, "O_DIRECT"):
            with suppress(OSError):
                self._direct = os.open(path, os.O_RDONLY | os.O_DIRECT)
        self._refused = self._direct is None
        # Linux calls every page cached to a user who neither owns the file nor may write to it.
        if mode == "auto" and (path.stat().st_uid == os.geteuid() or os.access(path, os.W_OK)):
            with suppress(OSError, ValueError):  # Never touched, so it keeps no page in the cache.
                mapping = mmap.mmap(self._file.fileno(), 0, access=mmap.ACCESS_READ)
                self._pages = np.frombuffer(mapping, np.uint8)

    def close(self) -> None:
        self._file.close()
        if self._direct is not None:
            os.close(self._direct)
        self._direct = self._pages = None

    def choose(self, offsets: Sequence[int], length: int) -> str:
        """How these extents would be read now."""
        if self._mode == "buffered":
            return BUFFERED
        # A few pages stand for the rest. A wrong guess costs time only, as would asking about them all.
        samples = (
            offsets[index * len(offsets) // _SAMPLES] + index * length // _SAMPLES
            for index in range(_SAMPLES)
        )
        if all(map(self._is_cached, samples)):
            return CACHED
        return REFUSED if self._refused else DIRECT

    def read(self, offsets: Sequence[int], length: int, buffer: memoryview) -> tuple[int, str]:
        """Put the extents end to end in the block-aligned `buffer`; say where they start, and how."""
        how = self.choose(offsets, length)
        if how == DIRECT:
            try:
                return self._read_direct(offsets, length, buffer), how
            except OSError as error:  # Some file systems take the flag and refuse the read.
                if error.errno not in _REFUSALS:
                    raise
                self._refused, how = True, REFUSED
        for index, offset in enumerate(offsets):
            self._fill(self._file.fileno(), buffer[index * length : (index + 1) * length], offset, length, 1)
        return 0, how

    def _read_direct(self, offsets: Sequence[int], length: int, buffer: memoryview) -> int:
        assert self._direct is not None
        for index, offset in enumerate(offsets):
            cursor, lead = index * length, offset % BLOCK
            landing = round_up(cursor, BLOCK)
            window = buffer[landing : landing + round_up(lead + length, BLOCK)]
            self._fill(self._direct, window, offset - lead, lead + length, BLOCK)
            if len(offsets) == 1:  # The usual case: the copy to the slot skips the lead for free.
                return lead
            buffer[cursor : cursor + length] = window[lead : lead + length]
        return 0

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
                raise StreamError(
                    f"Shard {self._path} ends before byte {offset + needed:,}: it was cut short after "
                    "it was opened. Restore it."
                )

    def _is_cached(self, position: int) -> bool:
        if self._pages is None or position >= len(self._pages):
            return False
        flag = ctypes.c_ubyte()
        page = self._pages.ctypes.data + position - position % mmap.PAGESIZE
        return _mincore(page, 1, ctypes.byref(flag)) == 0 and bool(flag.value & 1)
