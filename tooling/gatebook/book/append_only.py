"""Holding a book against a git revision. This catches what digests cannot: a deletion, or an edit by
someone who has recomputed them."""

import io
import os
import re
from collections.abc import Iterator
from pathlib import Path

from ..errors import UserError
from ..record.digest import digest_content
from . import git, yaml_read
from .store import Book
from .text import decode, read_bytes
from .verify import Violation

# Attachments need no comparing: the record pins them.
_SEALED = re.compile(r"[^./][^/]*/(record|notes/[^./][^/]*)\.yaml")
_DEEPEN = "Run `git fetch --unshallow`, or check out with `fetch-depth: 0`."


def _merge_base(folder: Path, revision: str) -> str | None:
    """Where this checkout and the revision parted. None before the first commit."""
    shallow = git.ask(folder, "rev-parse", "--is-shallow-repository")
    if shallow is None:
        raise UserError(f"--against needs git history, and git finds no repository it can use at {folder}.")
    commit = git.ask(folder, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}")
    if commit is None and revision == "HEAD":
        return None
    if base := commit and git.ask(folder, "merge-base", commit, "HEAD"):
        return base
    if shallow == "true":
        lacking = f"the history that HEAD shares with {revision}" if commit else f"the revision {revision}"
        raise UserError(f"This is a shallow clone, and it lacks {lacking}. {_DEEPEN}")
    if commit:
        raise UserError(f"{revision} and HEAD share no history. Give a revision that this branch comes from.")
    raise UserError(f"git knows no revision {revision!r}. Check its spelling, or fetch it.")


def _changed(folder: Path, base: str, *options: str) -> Iterator[tuple[str, bytes, bytes | None]]:
    """For each sealed file of `base` whose bytes differ: its name, its blob, and its staged blob."""
    listing = ("diff", "--raw", "-z", "--no-abbrev", "--no-renames", "--relative", "--diff-filter=DMT")
    fields = git.output(folder, *listing, *options, base, "--", ".").split(b"\0")
    for change, name in zip(fields[::2], fields[1::2], strict=False):
        if _SEALED.fullmatch(os.fsdecode(name)):
            _, _, before, after, status = change.split()
            yield os.fsdecode(name), before, None if status == b"D" else after


def _blobs(folder: Path, ids: list[bytes]) -> dict[bytes, bytes]:
    stream = io.BytesIO(git.output(folder, "cat-file", "--batch", given=b"".join(i + b"\n" for i in ids)))
    found = {}
    for blob in ids:
        size = stream.readline().split()[-1]
        if not size.isdigit():
            raise UserError(f"This clone lacks the object {blob.decode()}. {_DEEPEN}")
        found[blob] = stream.read(int(size) + 1)[:-1]
    return found


def _digests(data: bytes) -> tuple[str, object] | None:
    """The digest of a file's content, and the digest that it claims."""
    try:
        content = yaml_read.parse(decode(data, ""), "")
    except UserError:
        return None
    return digest_content(content), content.get("digest")


def _rewritten(before: bytes, after: bytes) -> bool:
    """Restoring a file that was committed broken or edited is no rewriting."""
    then, now = _digests(before), _digests(after)
    return then is not None and (now is None or now[0] not in then)


def against(book: Book, revision: str, *, staged: bool = False) -> list[Violation]:
    """What the merge base had and the working tree, or git's index, has lost or changed."""
    base = _merge_base(book.records, revision)
    if base is None:
        return []
    changes = list(_changed(book.records, base, *(["--cached"] if staged else [])))
    wanted = [blob for _, old, new in changes for blob in (old, new if staged else None) if blob]
    blobs, found = _blobs(book.records, wanted), []
    for name, old, new in changes:
        path = book.records / name
        remedy = f"Restore it with `git checkout {base[:12]} -- FILE`, and use a note instead."
        if new is None or not (staged or path.is_file()):
            found.append(Violation(path, f"is in {revision} and was deleted. {remedy}"))
        elif _rewritten(blobs[old], blobs[new] if staged else read_bytes(path)):
            found.append(Violation(path, f"was edited since {revision}. {remedy}"))
    return found
