"""Checkouts and their builds, in a cache outside the project."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from ..book.git import command as git
from ..errors import UserError
from ..record.schema import Revision
from .repository import Repository

KEPT = 32  # checkouts of one repository; the least recently used go first
LOG_LINES = 20
_LARGE = 2**24  # a changed file above this size is known by its size and time, and is linked
# A git hook sets these, and they would lead a checkout or a build back to the user's index.
_HOOK_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR")


def _lock(file: IO[bytes], *, alone: bool, wait: bool = True) -> None:
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(file, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | (0 if wait else fcntl.LOCK_NB))


def _export(source: Path, commit: str, target: Path) -> None:
    """A repository of its own, so that a build can ask git for its version, which borrows the objects."""
    apart: dict[str, str | None] = dict.fromkeys(_HOOK_VARIABLES)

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
                _export(module, wanted, target / name)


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


def _overlay(tree: Path, changes: Sequence[Path], target: Path) -> None:
    for part in changes:
        if (target / part).is_symlink() or (target / part).is_file():
            (target / part).unlink()
    for part in changes:
        source, copy = tree / part, target / part
        if source.is_symlink() or source.is_file():
            shutil.rmtree(copy, ignore_errors=True)  # a folder that became a file
            copy.parent.mkdir(parents=True, exist_ok=True)
            if source.lstat().st_size > _LARGE and not os.access(source, os.X_OK):
                copy.symlink_to(source)
            else:
                shutil.copy(source, copy, follow_symlinks=False)


class Checkouts:
    """`build` is a shell command, run once at the top of each checkout."""

    def __init__(self, repository: Repository, build: str | None, say: Callable[[str], None]) -> None:
        self._top, self._build, self._say = repository.top, build, say
        home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").resolve()
        name = f"{self._top.name}-{hashlib.sha256(os.fsencode(self._top)).hexdigest()[:8]}"
        self._folder = home / "gatebook" / "checkouts" / name

    @contextmanager
    def of(self, revision: Revision, changes: Sequence[Path] = ()) -> Iterator[Path]:
        """The built checkout of a commit, with these files of the working tree laid over it."""
        key = hashlib.sha256((self._build or "").encode())
        for part in changes:
            key.update(os.fsencode(part) + b"\0" + _fingerprint(self._top / part))
        checkout = self._folder / f"{revision.commit[:12]}-{key.hexdigest()[:8]}"
        done = checkout.with_suffix(".done")
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            lock = checkout.with_suffix(".lock").open("ab")
        except OSError as error:
            raise UserError(
                f"The cache {self._folder} cannot be written: {error.strerror}. Set XDG_CACHE_HOME."
            ) from None
        with lock:
            _lock(lock, alone=False)
            if not (done.exists() and checkout.is_dir()):
                _lock(lock, alone=True)
                if not (done.exists() and checkout.is_dir()):  # another run may have made it meanwhile
                    self._make(revision, changes, checkout)
                _lock(lock, alone=False)
            done.touch()
            yield checkout

    def _make(self, revision: Revision, changes: Sequence[Path], checkout: Path) -> None:
        self._prune()
        checkout.with_suffix(".done").unlink(missing_ok=True)
        shutil.rmtree(checkout, ignore_errors=True)
        try:
            _export(self._top, revision.commit, checkout)
            _overlay(self._top, changes, checkout)
            if self._build:
                self._run_build(self._build, revision, checkout)
        except BaseException:
            shutil.rmtree(checkout, ignore_errors=True)
            raise
        checkout.with_suffix(".done").touch()

    def _run_build(self, build: str, revision: Revision, checkout: Path) -> None:
        self._say(f"Building {revision.label}")
        log = checkout.with_suffix(".log")
        # With one target folder for all checkouts, Cargo would leave both sides the same program.
        dropped = (*_HOOK_VARIABLES, "CARGO_TARGET_DIR")
        env = {name: value for name, value in os.environ.items() if name not in dropped}
        with log.open("wb") as output:
            status = subprocess.call(
                build if sys.platform == "win32" else f"set -e\n{build}",
                shell=True,
                cwd=checkout,
                env=env | {"PWD": str(checkout), "GATEBOOK_CHECKOUT": str(checkout)},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        if status:
            lines = log.read_text(errors="replace").splitlines()[-LOG_LINES:]
            end = "".join(f"\n  {line[:300]}" for line in lines) or " it is empty."
            raise UserError(
                f"The build of {revision.label} exited with status {status}. The end of its log, {log}:{end}"
            )

    def _prune(self) -> None:
        with suppress(OSError):  # another run is pruning too
            by_age = sorted(self._folder.glob("*.done"), key=lambda done: -done.stat().st_mtime)
            for done in by_age[KEPT - 1 :]:
                with suppress(BlockingIOError), done.with_suffix(".lock").open("ab") as lock:
                    _lock(lock, alone=True, wait=False)
                    done.unlink()
                    done.with_suffix(".log").unlink(missing_ok=True)
                    shutil.rmtree(done.with_suffix(""), ignore_errors=True)
