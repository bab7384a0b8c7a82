"""The files that git holds, in a commit or in its index, with those of any submodule that holds the book."""

import hashlib
import io
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ...errors import UserError
from . import command as git
from .repository import DEEPEN, Repository

_SUBMODULE = b"160000"


@dataclass(frozen=True)
class Blob:
    repository: Repository
    id: str

    def holds(self, data: bytes) -> bool:
        digest = hashlib.new("sha1" if len(self.id) == 40 else "sha256", b"blob %d\0" % len(data))
        digest.update(data)
        return digest.hexdigest() == self.id


def read(blobs: Iterable[Blob]) -> dict[Blob, bytes]:
    wanted: dict[Repository, list[Blob]] = {}
    for blob in set(blobs):
        wanted.setdefault(blob.repository, []).append(blob)
    found = {}
    for repository, own in wanted.items():
        ids = "".join(f"{blob.id}\n" for blob in own).encode()
        stream = io.BytesIO(repository.output("cat-file", "--batch", given=ids))
        for blob in own:
            size = stream.readline().split()[-1]
            if not size.isdigit():
                raise UserError(f"This clone lacks the object {blob.id}. {DEEPEN}")
            found[blob] = stream.read(int(size) + 1)[:-1]
    return found


def _place(folder: Path, option: str) -> Path | None:
    found = git.run(folder, "rev-parse", option)
    if found.returncode:
        raise UserError(
            f"--against needs git history, and git finds no repository it can use at {folder}. "
            f"It says: {found.stderr.decode(errors='replace').strip()}"
        )
    name = os.fsdecode(found.stdout).removesuffix("\n")
    return Path(name).resolve() if name else None


def _repository_at(folder: Path) -> Repository:
    top, git_dir = _place(folder, "--show-toplevel"), _place(folder, "--absolute-git-dir")
    assert top and git_dir
    return Repository(top, git_dir)


def repository_of(records: Path) -> Repository:
    """The one whose revisions the user means. That is a submodule's parent, unless they stand inside it."""
    here = Path.cwd().resolve()
    if "GIT_WORK_TREE" in os.environ:
        found = _repository_at(here)
        if not records.is_relative_to(found.top):
            raise UserError(f"{records} is outside git's work tree, {found.top}. Check --book.")
        return found
    found = _repository_at(records)
    while not here.is_relative_to(found.top):
        if "GIT_INDEX_FILE" in os.environ and records.is_relative_to(here) and (here / ".git").exists():
            return _repository_at(here)  # the parent's hook
        parent = _place(found.top, "--show-superproject-working-tree")
        if parent is None or not (found.top == records or here.is_relative_to(parent)):
            break
        found = _repository_at(parent)
    return found


def _submodule(parent: Repository, path: Path, commit: str, records: Path) -> Repository | None:
    """Where the commit of a submodule is, if it may hold the book. It may have been moved or dissolved."""
    on_the_way = records.is_relative_to(path)
    if not on_the_way and path.exists():
        return None
    places = [
        Repository(folder, folder / ".git")
        for folder in (records, *records.parents)
        if parent.top in folder.parents and (folder / ".git").exists()
    ]
    if on_the_way:
        places.append(
            Repository(parent.top, Path(parent.git_dir or "") / "modules" / path.relative_to(parent.top))
        )
    found = next((each for each in places if each.ask("cat-file", "-e", commit) is not None), None)
    if found is None and on_the_way:
        raise UserError(
            f"The submodule {path} lacks the commit {commit[:12]}. "
            "Run `git submodule update --init`, and fetch its history."
        )
    return found


def listing(
    repository: Repository, commit: str | None, records: Path, at: Path | None = None
) -> dict[str, Blob]:
    """The files of a commit, or with None of the index, by absolute path. Paths are text, for speed."""
    command = ("ls-tree", "-r", "-z", commit) if commit else ("ls-files", "--stage", "-z")
    top, found = (at or repository.top).as_posix().rstrip("/"), {}
    for line in repository.output(*command).split(b"\0")[:-1]:
        facts, _, name = line.partition(b"\t")
        mode, *rest = facts.split()
        path, object_id = f"{top}/{os.fsdecode(name)}", rest[1 if commit else 0].decode()
        if mode != _SUBMODULE:
            found[path] = Blob(repository, object_id)
        elif inner := _submodule(repository, Path(path), object_id, records):
            found |= listing(inner, object_id, records, Path(path))
    return found
