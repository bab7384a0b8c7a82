"""A record's lists of files, by which `rerun` finds its code in git. Each line is `HASH PATH`.

A path starts at the top of the repository or, in a record with no revision, at the book. Three kinds of path
are no single file there: `NATIVE`, `GATEBOOK_FOLDER`, and `ELSEWHERE` before a module's place in its package.
"""

import hashlib
import os
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from ...book.git.repository import Repository
from ...errors import UserError

NATIVE = "**"  # the committed sources of compiled code: no run shows which of them a build has read
ELSEWHERE = "…/"
GATEBOOK_FOLDER = "tooling/gatebook/"  # in its own repository; it counts whole, since gates there launch it
MOST_EDITED = 200

Hash = Callable[[Path], bytes | None]

_C_FAMILY = (".c", ".cc", ".cpp", ".cxx", ".h", ".hpp", ".cu", ".cuh", ".hip")
_NATIVE = (*_C_FAMILY, ".pyx", ".pxd", ".rs", ".go", ".zig", ".f90", ".java")
_GATEBOOK_FILES = (".py", ".html", ".css", ".js", ".xml")


def content_hash(data: bytes) -> bytes:
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).digest()


def short(digest: bytes) -> str:
    return digest.hex()[:12]


def parsed(lines: Iterable[str]) -> dict[str, str]:
    """The hashes by path."""
    return {path: digest for digest, _, path in (line.partition(" ") for line in lines)}


def in_folder(folder: str, paths: Iterable[str]) -> list[str]:
    """The files that the hash of Gatebook's folder covers."""
    return sorted(path for path in paths if path.startswith(folder) and path.endswith(_GATEBOOK_FILES))


def folder_hash(hashes: Iterable[bytes]) -> bytes:
    return hashlib.sha256(b"".join(sorted(hashes))).digest()


@cache
def hash_on_disk(folder: Path) -> bytes:
    files = in_folder("", map(str, folder.rglob("*")))
    return folder_hash(content_hash(Path(file).read_bytes()) for file in files)


def native_hash(blobs: Mapping[str, str], listed: Collection[str]) -> bytes | None:
    """Of git's own ids, so that nothing is read. It leaves out the files that have a line of their own."""
    found = [blob.encode() for path, blob in blobs.items() if path.endswith(_NATIVE) and path not in listed]
    return folder_hash(found) if found else None


def blobs(repository: Repository, commit: str) -> dict[str, str]:
    """The id of each file in a commit, and of each submodule."""
    rows = os.fsdecode(repository.output("ls-tree", "-r", "-z", "--full-tree", commit)).split("\0")[:-1]
    return {path: about.split()[2] for about, _, path in (row.partition("\t") for row in rows)}


def is_binary(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return b"\0" in file.read(4096) and (os.access(path, os.X_OK) or ".so" in path.suffixes)
    return False


def _in_package(path: Path) -> str:
    root = next(folder for folder in path.parents if not (folder / "__init__.py").exists())
    return path.relative_to(root).as_posix()


class Inventory:
    """The files under `top` as git sees them when this is made."""

    def __init__(self, top: Path, in_git: bool) -> None:
        self.top = top
        self._committed: dict[str, str] = {}
        self._edited: list[str] = []
        self._new: set[str] = set()
        with suppress(UserError):
            if in_git:
                repository = Repository(top)
                self._committed = blobs(repository, "HEAD")
                for row in repository.names("status", "--porcelain", "--untracked-files=all", "--no-renames"):
                    path = str(row)[3:]
                    self._edited.append(path) if path in self._committed else self._new.add(path)

    def _place(self, path: Path, installed: bool) -> str | None:
        """None for what a build or a compiler's cache made."""
        if is_binary(path):
            return None
        if path.is_relative_to(self.top) and not installed:
            part = path.relative_to(self.top)
            known = not self._committed or str(part) in self._committed or str(part) in self._new
            if not known and any(str(folder) in self._committed for folder in part.parents):
                return ELSEWHERE + _in_package(path)  # in a submodule
            return part.as_posix() if known or path.suffix != ".py" else None
        place = _in_package(path)
        if installed:  # a copy of the project's own file?
            twins = [each for each in (*self._committed, *self._new) if f"/{each}".endswith(f"/{place}")]
            if twins:
                return min(twins, key=len)
        return ELSEWHERE + place if installed or any((f / ".git").exists() for f in path.parents) else None

    def fields(
        self, gate: Mapping[Path, bool], code: Mapping[Path, bool], gatebook: bytes | None, hash_of: Hash
    ) -> dict[str, list[str]]:
        """`gate` and `code` say of each file whether it lies in site-packages."""
        of_gate = {
            self._place(path, installed) or self._ignored_gate(path): hash_of(path)
            for path, installed in gate.items()
        }
        of_code = {
            place: hash_of(path) for path, there in code.items() if (place := self._place(path, there))
        }
        others = [*self._edited, *sorted(path for path in self._new if path.endswith(_NATIVE))]
        others = [path for path in others if path not in of_gate and path not in of_code]
        of_code |= {path: hash_of(self.top / path) for path in others if self._is_built_from(path)}
        rest = [p for p in others if p not in of_code and "records" not in Path(p).parts][:MOST_EDITED]
        edited = {path: hash_of(self.top / path) for path in rest}
        listed = {path for each in (of_gate, of_code, edited) for path in each if each[path]}
        kept = {p: blob for p, blob in self._committed.items() if p not in self._edited}
        of_code |= {GATEBOOK_FOLDER: gatebook, NATIVE: native_hash(kept, listed)}
        groups = {"gate_files": of_gate, "code_files": of_code, "edited_files": edited}
        return {
            name: [f"{short(digest)} {path}" for path, digest in sorted(group.items()) if digest]
            for name, group in groups.items()
        }

    def _is_built_from(self, path: str) -> bool:
        return path in self._committed and path.endswith(_NATIVE)

    def _ignored_gate(self, path: Path) -> str:
        inside = path.is_relative_to(self.top)
        return path.relative_to(self.top).as_posix() if inside else ELSEWHERE + _in_package(path)
