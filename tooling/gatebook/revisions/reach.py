"""Which files a side's processes read, in whatever language, and whether they read the working tree's."""

import ctypes
import os
import struct
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from .checkouts import walk

_UNREAD = 10**9  # an access time, in nanoseconds, that is older than any file. Reading a file renews it.
_IN_OPEN, _IN_CLOSE = 0x20, 0x18  # equal events in a row are merged, so closing is watched too


class Reads:
    """The files in a folder that have been read since this was made. It costs the readers nothing."""

    def __init__(self, folder: Path) -> None:
        probe = folder / "probe"
        probe.write_text("x")
        files = [entry for entry in walk(folder) if entry.is_file(follow_symlinks=False)]
        for entry in files:
            os.utime(entry.path, ns=(_UNREAD, entry.stat().st_mtime_ns))
        probe.read_text()
        self.complete = probe.stat().st_atime_ns != _UNREAD  # it is not on a disk mounted with noatime
        probe.unlink()
        self._unread = {entry.path for entry in files} - {str(probe)}
        self._read: set[str] = set()

    @contextmanager
    def aside(self) -> Iterator[None]:
        """What is read meanwhile does not count."""
        unread = self._unread - self.files()
        yield
        for path in unread:
            with suppress(OSError):
                if (status := os.stat(path)).st_atime_ns != _UNREAD:  # noqa: PTH116
                    os.utime(path, ns=(_UNREAD, status.st_mtime_ns))

    def note(self, files: Iterable[str]) -> None:
        """Those that a worker is known to have loaded."""
        self._read |= self._unread.intersection(files)

    def files(self) -> set[str]:
        for path in self._unread - self._read if self.complete else ():
            with suppress(OSError):
                if os.stat(path).st_atime_ns != _UNREAD:  # noqa: PTH116
                    self._read.add(path)
        return self._read


class Openings:
    """Counts how often these files are opened, by any process. Only Linux tells."""

    def __init__(self, files: Iterable[tuple[Path, Path]]) -> None:
        """Each file comes with the name under which it is counted."""
        self._names: dict[int, Path] = {}
        self._counts: Counter[Path] = Counter()
        self._queue = -1
        if sys.platform == "linux":
            library = ctypes.CDLL(None)
            self._queue = library.inotify_init1(os.O_NONBLOCK | os.O_CLOEXEC)
            for file, name in files:
                self._names[
                    library.inotify_add_watch(self._queue, os.fsencode(file), _IN_OPEN | _IN_CLOSE)
                ] = name

    def counts(self) -> Counter[Path]:
        with suppress(OSError):
            while events := os.read(self._queue, 2**16):
                opened = (
                    watch for watch, mask, _, _ in struct.iter_unpack("iIII", events) if mask & _IN_OPEN
                )
                self._counts.update(self._names[watch] for watch in opened)
        return self._counts

    def close(self) -> None:
        with suppress(OSError):
            os.close(self._queue)
