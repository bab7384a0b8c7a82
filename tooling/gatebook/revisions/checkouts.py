"""Checkouts with their builds, in a cache outside the project. A side has its own, and starts clean."""

import fcntl
import hashlib
import json
import os
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import IO

from ..book.git import command as git
from ..errors import UserError
from .home import users_cache

KEPT = 32  # checkouts of one repository; the least recently used go first
_LARGE = 2**24  # a file of the working tree above this size is known by its size and time, and is linked


def export_commit(source: Path, commit: str, target: Path) -> None:
    """A repository of its own, so that a build can ask git for its version, which borrows the objects."""
    apart: dict[str, str | None] = dict.fromkeys(git.HOOK_VARIABLES)

    def ask(*arguments: str) -> str:
        return os.fsdecode(git.output(source, *arguments, env=apart))

    hashes = "sha1" if len(commit) == 40 else "sha256"
    files = apart | {"GIT_DEFAULT_REF_FORMAT": "files"}
    git.output(source, "init", "-q", "--template=", f"--object-format={hashes}", str(target), env=files)
    theirs, ours = source / ask("rev-parse", "--git-common-dir").rstrip("\n"), target / ".git"
    (ours / "objects/info/alternates").write_bytes(os.fsencode(theirs / "objects") + b"\n")
    (ours / "packed-refs").write_bytes(
        os.fsencode(ask("for-each-ref", "--format=%(objectname) %(refname)", "refs/tags"))
    )
    (ours / "HEAD").write_text(f"{commit}\n")
    with (ours / "config").open("a") as config:  # or a look at its status would read every file
        config.write("[core]\n\ttrustctime = false\n")
    if (theirs / "shallow").exists():
        shutil.copy(theirs / "shallow", ours)
    # Read in the source, whose filters (Git LFS) and promised objects (a partial clone) then apply.
    off = [f"core.{name}=false" for name in ("sparseCheckout", "splitIndex", "fsmonitor")]
    options = [word for setting in [*off, f"core.hooksPath={os.devnull}"] for word in ("-c", setting)]
    read = ["read-tree", "--reset", "-u", "--no-recurse-submodules", commit]
    index = apart | {"GIT_INDEX_FILE": str(ours / "index")}
    git.output(source, *options, f"--work-tree={target}", *read, env=index)
    if (target / ".gitmodules").exists():
        for entry in ask("ls-tree", "-r", "-z", commit).split("\0"):
            about, _, name = entry.partition("\t")
            module, wanted = source / name, about.rpartition(" ")[2]
            if about.startswith("160000") and (module / ".git").exists():
                if git.ask(module, "cat-file", "-e", wanted, env=apart) is None:
                    raise UserError(f"The submodule {name} lacks its commit {wanted[:10]}. Fetch it there.")
                export_commit(module, wanted, target / name)


def _fingerprint(path: Path) -> bytes:
    if path.is_symlink():
        return os.fsencode(path.readlink())
    if not path.is_file():
        return b"absent"
    status = path.stat()
    content = (
        f"{status.st_size} {status.st_mtime_ns}".encode() if status.st_size > _LARGE else path.read_bytes()
    )
    return hashlib.sha256(content).digest() + str(status.st_mode).encode()


def overlay(tree: Path, parts: Sequence[Path], target: Path) -> None:
    """Make these files as they are in the working tree. A folder or a large file is linked."""

    def is_own(part: Path) -> bool:
        """What lies behind a link is the user's."""
        return (target / part).parent.resolve().is_relative_to(target.resolve())

    for part in filter(is_own, parts):
        if (target / part).is_symlink() or (target / part).is_file():
            (target / part).unlink()
    for part in filter(is_own, parts):
        source, copy = tree / part, target / part
        if source.is_symlink() or (source.exists() and not (source.is_dir() and copy.is_dir())):
            shutil.rmtree(copy, ignore_errors=True)  # a folder that became a file
            copy.parent.mkdir(parents=True, exist_ok=True)
            large = source.lstat().st_size > _LARGE and not os.access(source, os.X_OK)
            leads_out = not Path(os.path.realpath(source)).is_relative_to(tree)
            if large or leads_out or (source.is_dir() and not source.is_symlink()):
                copy.symlink_to(source)
            else:
                shutil.copy(source, copy, follow_symlinks=False)


def walk(folder: Path | str) -> Iterator[os.DirEntry[str]]:
    """Everything below a folder but git's own files, each folder after what it holds."""
    for entry in list(os.scandir(folder)):
        if entry.name != ".git":
            yield from walk(entry.path) if entry.is_dir(follow_symlinks=False) else ()
            yield entry


def _stamp(entry: os.DirEntry[str]) -> list[int]:
    status = entry.stat(follow_symlinks=False)
    return [] if entry.is_dir(follow_symlinks=False) else [status.st_size, status.st_mtime_ns]


@dataclass
class Checkout:
    """`tree` is the project, and `packages` is what was installed for it. Both lie in `kept`."""

    folder: Path
    name: str
    built: set[str] = field(default_factory=set)  # the files that the build and the installs made

    @property
    def kept(self) -> Path:
        return self.folder / "kept"

    @property
    def tree(self) -> Path:
        return self.kept / "tree" / self.name

    @property
    def packages(self) -> Path:
        return self.kept / "site-packages"

    def _stamps(self) -> dict[str, list[int]]:
        return {entry.path: _stamp(entry) for entry in walk(self.kept)}

    def make(self, export: Callable[[], None], build: Callable[["Checkout"], None]) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        self.packages.mkdir(parents=True)
        export()
        before = self._stamps()
        build(self)
        stamps = self._stamps()
        self.built = {path for path, stamp in stamps.items() if stamp and before.get(path) != stamp}
        (self.folder / "stamps").write_text(json.dumps([stamps, list(self.built)]))

    def clean(self, renewed: Callable[[Path], bool]) -> bool:
        """Delete what earlier runs left. False if they changed any file but those that every run renews."""
        try:
            stamps, built = json.loads((self.folder / "stamps").read_text())
            for entry in walk(self.kept):
                if entry.path not in stamps:
                    (shutil.rmtree if entry.is_dir(follow_symlinks=False) else os.unlink)(entry.path)
                elif stamps[entry.path] == _stamp(entry):
                    del stamps[entry.path]
        except (OSError, ValueError):
            return False
        self.built = set(built)
        return all(
            self.tree in (path := Path(each)).parents and renewed(path.relative_to(self.tree))
            for each in stamps
        )


def _try_lock(path: Path) -> IO[bytes] | None:
    file = path.open("ab")
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        file.close()
        return None
    return file


class Checkouts:
    def __init__(self, top: Path, folder: Path | None = None) -> None:
        self._top = top
        name = hashlib.sha256(os.fsencode(top)).hexdigest()[:12]
        self._folder = folder or users_cache().resolve() / "gatebook" / "checkouts" / name

    def _free(self, name: str) -> tuple[Path, IO[bytes]]:
        """The first folder of that name which no other side or run is using."""
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            locks = ((lock, _try_lock(lock)) for lock in (self._folder / f"{name}-{n}.lock" for n in count()))
            return next((lock.with_suffix(""), file) for lock, file in locks if file)
        except OSError as error:
            problem = f"The cache {self._folder} cannot be written: {error.strerror}. Set XDG_CACHE_HOME."
            raise UserError(problem) from None

    @contextmanager
    def of(
        self,
        commit: str,
        changes: Sequence[Path],
        recipe: Iterable[object],
        build: Callable[[Checkout], None],
        renewed: Callable[[Path], bool] = lambda part: False,
    ) -> Iterator[Checkout]:
        """A commit with these files of the working tree laid over it, built. `recipe` is all else that can
        change the build.
        """
        key = hashlib.sha256(repr(list(recipe)).encode(errors="backslashreplace"))
        for part in changes:
            key.update(os.fsencode(part) + b"\0" + _fingerprint(self._top / part))
        folder, lock = self._free(f"{commit[:12]}-{key.hexdigest()[:12]}")
        checkout = Checkout(folder, self._top.name or "project")

        def export() -> None:
            export_commit(self._top, commit, checkout.tree)
            overlay(self._top, changes, checkout.tree)

        with lock:
            if not checkout.clean(renewed):
                self._prune()
                try:
                    checkout.make(export, build)
                except BaseException:
                    shutil.rmtree(checkout.kept, ignore_errors=True)
                    raise
            os.utime(folder)
            yield checkout

    def _prune(self) -> None:
        with suppress(OSError):  # another run is pruning too
            folders = [path for path in self._folder.iterdir() if path.is_dir()]
            for folder in sorted(folders, key=lambda path: -path.stat().st_mtime)[KEPT - 1 :]:
                if lock := _try_lock(folder.with_suffix(".lock")):
                    with lock:
                        shutil.rmtree(folder, ignore_errors=True)
