"""What has been worked out from each record, kept until the record's files change.

The cache lies outside the book, so nothing that is committed can pose as a part of it. It may be deleted
at any time, and a part that cannot be read or written is worked out again. `verify` does not use it.
"""

import gzip
import hashlib
import multiprocessing
import os
import pickle
import secrets
import shutil
import signal
import sys
import sysconfig
import threading
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

from .store import Book, Entry

HASHED_BYTES = 2**20  # a larger file is known by its size and times
MOST_WORKERS = 3  # each takes about 100 MB
RECORDS_A_WORKER = 50
Made = Mapping[str, Any]
_OWNER = "book.txt"


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]


def spare_cores() -> int:
    """How many a fork could use. Off Linux, and beside other threads, a fork is not safe."""
    return (
        len(os.sched_getaffinity(0)) - 1 if sys.platform == "linux" and threading.active_count() == 1 else 0
    )


@cache
def _code() -> str:
    """Changes with Gatebook's source and with any installed package."""
    package = Path(__file__).parents[2]
    sources = hashlib.sha256()
    for path in sorted(package.rglob("*")):
        if path.suffix in (".py", ".html", ".xml"):
            sources.update(path.read_bytes())
    installed = sorted(path.name for path in Path(sysconfig.get_path("purelib")).glob("*.dist-info"))
    return digest(sources.hexdigest(), installed, sys.version)


def _place(book: Book) -> Path:
    """Raises RuntimeError if the user has no home."""
    caches = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "gatebook")
    return Path(os.environ.get("GATEBOOK_CACHE") or caches, f"book-{digest(str(book.root.resolve()))}")


def clear(book: Book) -> Path | None:
    """Delete the book's cache. Returns its folder if some of it is left."""
    try:
        folder = _place(book)
    except RuntimeError:
        return None
    shutil.rmtree(folder, ignore_errors=True)
    return folder if os.path.lexists(folder) else None


def _folder_for(book: Book) -> Path | None:
    """The book's own folder in the user's cache. Making one clears those of books that are gone."""
    try:
        if not (folder := _place(book)).exists():
            for owner in folder.parent.glob(f"book-*/{_OWNER}"):
                with suppress(OSError):
                    if not Path(os.fsdecode(owner.read_bytes())).exists():
                        shutil.rmtree(owner.parent)
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            (folder / _OWNER).write_bytes(os.fsencode(book.root.resolve()))
        # Reading a pickle can run code, so another user's folder is not read.
        return folder if not hasattr(os, "getuid") or folder.stat().st_uid == os.getuid() else None
    except (OSError, RuntimeError):
        return None


def _files(folder: str) -> Iterator[tuple[str, bool, int, int, int]]:
    """Each file's path, whether it is a link, its size and its times."""
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if (entry.name == "notes" and entry.is_dir()) or entry.is_dir(follow_symlinks=False):
                yield from _files(entry.path)
            elif entry.is_file():
                stat = entry.stat()
                yield entry.path, entry.is_symlink(), stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns


def _bytes(path: str) -> bytes:
    with open(path, "rb", buffering=0) as file:  # noqa: PTH123 (a `Path` would double the time)
        return file.read()


def _content(path: str, link: bool, size: int, *times: int) -> object:
    if size <= HASHED_BYTES:
        with suppress(OSError):
            return path, link, hashlib.sha256(_bytes(path)).digest()
    return path, link, size, times


class _Watched(Book):
    """A book that notes which records are read, and takes each one's fingerprint first: one taken
    afterwards would vouch for a note that was added in between."""

    def __init__(self, root: Path, fingerprint: Callable[[str], str]) -> None:
        super().__init__(root)
        self.read: set[str] = set()
        self._fingerprint = fingerprint

    def load(self, record_id: str) -> Entry:
        self._fingerprint(record_id)
        self.read.add(record_id)
        return super().load(record_id)


@dataclass(frozen=True)
class _Kept:
    key: str
    sources: dict[str, str]  # the fingerprint of each record that it was made from
    value: Any


class Cache:
    """Products by name. One is good while its key is the same and the records that it was made from are
    unchanged: its own, and any that were loaded from `book` meanwhile."""

    def __init__(self, book: Book) -> None:
        self.book = _Watched(book.root, self.fingerprint)
        self._folder = _folder_for(book)
        self._held: dict[tuple[str, str], _Kept] = {}
        self._hashed: dict[str, tuple[int, str]] = {}
        self._looked_at: set[str] = set()

    def look_again(self) -> None:
        """Each record's files are looked at once, until this is called."""
        self.book = _Watched(self.book.root, self.fingerprint)
        self._looked_at.clear()

    def fingerprint(self, record_id: str) -> str:
        if record_id not in self._looked_at:
            self._looked_at.add(record_id)
            files = tuple(sorted(_files(f"{self.book.records}{os.sep}{record_id}")))
            if self._hashed.get(record_id, (None,))[0] != hash(files):
                self._hashed[record_id] = hash(files), digest(*(_content(*file) for file in files))
        return self._hashed[record_id][1]

    def get(
        self,
        name: str,
        product: str,
        make: Callable[[], Made],
        key: str = "",
        hold: bool = False,
    ) -> Any:
        """A product of the record `name`. `make` returns it by its name, with any others that are cheap to
        make at the same time. With `hold`, it also stays in memory."""
        if not (kept := self._good(name, product, key)):
            self.fingerprint(name)  # before it is read, so that a note added meanwhile is not missed
            outer, self.book.read = self.book.read, {name}
            try:
                made = make()
                sources = {other: self.fingerprint(other) for other in self.book.read}
            finally:
                self.book.read = outer
            for each, value in made.items():
                self._write(name, each, _Kept(key, sources, value))
            kept = _Kept(key, sources, made[product])
        if hold:
            self._held[name, product] = kept
        self.book.read.update(kept.sources)
        return kept.value

    def hold_all(
        self,
        names: Sequence[str],
        product: str,
        make: Callable[[str], Made],
        key: str = "",
        a_worker: int = RECORDS_A_WORKER,
    ) -> dict[str, Any]:
        """This product of each record that has it. If many lack it, several processes make it, for `get`.
        What they fail to make is left to `get`, which reports why."""
        found = {name: self._good(name, product, key) for name in names}
        self._held.update(((name, product), kept) for name, kept in found.items() if kept)
        missing = [name for name, kept in found.items() if not kept]

        def work(share: list[str]) -> None:
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            for name in share:
                with suppress(Exception):
                    self.get(name, product, partial(make, name), key)

        if self._folder and (spare := spare_cores()):
            count = min(MOST_WORKERS, spare + 1, len(missing) // a_worker)
            fork = multiprocessing.get_context("fork").Process
            workers = [
                fork(target=work, args=(missing[n::count],), daemon=True) for n in range(count * (count > 1))
            ]
            for worker in workers:
                worker.start()
            for worker in workers:
                worker.join()
        return {name: kept.value for name, kept in found.items() if kept}

    def keyed(self, name: str, product: str, make: Callable[[], Made], key: str) -> Any:
        """As `get`, for a product that changes only with `key`, whatever records it was made from."""
        if (kept := self._read(name, product)) and kept.key == key:
            return kept.value
        for each, value in (made := make()).items():
            self._write(name, each, _Kept(key, {}, value))
        return made[product]

    def sources(self, name: str, product: str) -> list[tuple[str, str]]:
        """What a product that is held was made from."""
        return sorted(self._held[name, product].sources.items())

    def recall(self, name: str) -> Any:
        """What `remember` was last given, or None."""
        return kept.value if (kept := self._read(name, "remembered")) else None

    def remember(self, name: str, value: object) -> None:
        self._write(name, "remembered", _Kept("", {}, value), compression=0)  # every build writes it

    def _good(self, name: str, product: str, key: str) -> _Kept | None:
        kept = self._held.get((name, product)) or self._read(name, product)
        same = kept and kept.key == key and all(self.fingerprint(i) == f for i, f in kept.sources.items())
        return kept if same else None

    def _read(self, name: str, product: str) -> _Kept | None:
        if self._folder:
            with suppress(OSError, zlib.error):
                data = _bytes(f"{self._folder}{os.sep}{name}.{product}")
                if data.startswith(_code().encode()):
                    return pickle.loads(
                        zlib.decompress(memoryview(data)[len(_code()) :], 16 + zlib.MAX_WBITS)
                    )
        return None

    def _write(self, name: str, product: str, kept: _Kept, compression: int = 1) -> None:
        if self._folder:
            scratch = self._folder / f"{secrets.token_hex(8)}.tmp"
            with suppress(OSError):
                try:
                    with scratch.open("wb") as file:
                        file.write(_code().encode())
                        with gzip.GzipFile("", "wb", compression, file) as packed:
                            pickle.dump(kept, packed)
                    scratch.replace(self._folder / f"{name}.{product}")
                finally:
                    scratch.unlink(missing_ok=True)
