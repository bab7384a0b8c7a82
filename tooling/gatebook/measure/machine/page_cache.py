"""Dropping files from the page cache and seeing that they are gone. Neither needs root."""

import ctypes
import mmap
import os
from collections.abc import Sequence
from pathlib import Path

from ...errors import UserError
from ..gate.api import Check

COLD_BELOW = 0.01  # a header that was just read does not make a file warm


def evict(path: Path) -> None:
    with path.open("rb") as file:
        if hasattr(os, "posix_fadvise"):
            os.fdatasync(file.fileno())  # dirty pages would stay
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def cached_pages(path: Path) -> tuple[int, int] | None:
    """(cached, all) pages of a file, or None where the system does not tell."""
    status = path.stat()
    # Linux answers "all cached" for a file that the caller neither owns nor may write.
    if not hasattr(os, "posix_fadvise") or not (status.st_uid == os.geteuid() or os.access(path, os.W_OK)):
        return None
    pages = -(-status.st_size // mmap.PAGESIZE)
    if not pages:
        return 0, 0
    flags = ctypes.create_string_buffer(pages)
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY) as mapped:
        start = ctypes.c_void_p(ctypes.addressof(ctypes.c_char.from_buffer(mapped)))
        failed = ctypes.CDLL(None).mincore(start, ctypes.c_size_t(status.st_size), flags)
    return None if failed else (pages - flags.raw.count(0), pages)


class ColdFiles:
    """Evicts a case's files before every call, and remembers the worst that was left."""

    def __init__(self, paths: Sequence[str | os.PathLike[str]]) -> None:
        self.paths = [Path(path) for path in paths]
        for path in self.paths:
            if not path.is_file():
                raise UserError(f"{path} is named in a case's `cold`, and is not a file.")
        self._worst: float | None = 0.0

    def evict(self) -> None:
        for path in self.paths:
            evict(path)
        counts = [count for count in map(cached_pages, self.paths) if count]
        if len(counts) < len(self.paths) or self._worst is None:
            self._worst = None
        else:
            self._worst = max(self._worst, sum(c for c, _ in counts) / max(1, sum(n for _, n in counts)))

    def check(self) -> Check:
        if self._worst is None:
            return Check(
                name="cold", state="unknown", detail="The system does not say which pages are cached."
            )
        if self._worst < COLD_BELOW:
            return Check(
                name="cold", state="ok", detail="Before every call, under 1% of the files was cached."
            )
        detail = (
            f"{self._worst:.0%} of the cold files was still in the page cache before a call. "
            "Put them on a disk, not tmpfs, and close every memory map of them between calls."
        )
        return Check(name="cold", state="void", detail=detail)
