"""Holding a book against a git revision. This catches what digests cannot: a deletion, or an edit by
someone who has recomputed them.

Files are listed and read, never taken from `git diff`, which skips what git is told to assume unchanged.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from ...errors import UserError
from ...record.digest import digest_content
from ..git import ignored, tracked
from ..git.tracked import Blob
from ..storage import yaml_read
from ..storage.store import RECORD_FILE, Book
from ..storage.text import decode
from .masking import is_masked, only_masked
from .verify import Verification, Violation

# Attachments need no comparing: the record pins them.
_SEALED = re.compile(r"(?P<folder>.*)/(?P<name>[^./][^/]*/(?:record|notes/[^./][^/]*)\.yaml)", re.DOTALL)


def _content(data: bytes) -> dict[str, Any] | None:
    with suppress(UserError):
        return yaml_read.parse(decode(data, ""), "")
    return None


def _record_id(name: str) -> str:
    return name.partition("/")[0]


def ignored_attachments(book: Book, report: Verification) -> list[Violation]:
    """Those that git would leave out of the commit of their record."""
    needed = [path for path, withdrawals in report.attachments.items() if not withdrawals]
    names = {f"{path.parent.name}/{name}" for path in needed for name in (path.name, RECORD_FILE)}
    with suppress(UserError):  # a book needs no git
        rules = ignored.rules(book.records, sorted(names)) if names else {}
        return [
            Violation(book.records / name, f"git ignores it ({rule}), so clones lack it. {ignored.KEEP}.")
            for name, rule in rules.items()
            if f"{_record_id(name)}/{RECORD_FILE}" not in rules
        ]
    return []


class MergeBase:
    """The book at the merge base, to hold the files or git's index against. Names are from records/."""

    def __init__(self, book: Book, revision: str, *, staged: bool = False) -> None:
        self._book, self._revision, self._staged = book, revision, staged
        records = book.records.resolve()
        repository = tracked.repository_of(records)
        self._base = repository.merge_base(revision)
        self._folder, self._tracked = records.as_posix(), tracked.listing(repository, None, records)
        self._index = {
            path.removeprefix(f"{self._folder}/"): blob
            for path, blob in self._tracked.items()
            if path.startswith(f"{self._folder}/")
        }
        self.files = self._own(tracked.listing(repository, self._base, records)) if self._base else {}

    def _own(self, listing: dict[str, Blob]) -> dict[str, Blob]:
        """This book's sealed files, and those of a book that has left its place and is this one now."""
        books: dict[str, dict[str, Blob]] = {}
        for path, blob in listing.items():
            if path.endswith(".yaml") and (sealed := _SEALED.fullmatch(path)):
                books.setdefault(sealed["folder"], {})[sealed["name"]] = blob
        own, ids = books.pop(self._folder, {}), set(self._book.ids())
        is_new = not own
        for folder, files in books.items():
            stays = [n for n in files if f"{folder}/{n}" in self._tracked and Path(folder, n).exists()]
            came = ids & {_record_id(name) for name in files.keys() - stays}
            if not stays and (came or (is_new and folder.endswith("/records") and not self._moved(files))):
                own |= files
            else:
                own |= {name: blob for name, blob in files.items() if _record_id(name) in came}
        return own

    def _moved(self, files: dict[str, Blob]) -> bool:
        """Whether another book has these files now."""
        return any((sealed := _SEALED.fullmatch(path)) and sealed["name"] in files for path in self._tracked)

    def _now(self, name: str) -> bytes | None:
        if name not in self._index and name in self.files:
            return None
        if self._staged:
            return next(iter(tracked.read([self._index[name]]).values())) if name in self._index else None
        with suppress(OSError):
            return (self._book.records / name).read_bytes()
        return None

    @cached_property
    def _masked(self) -> set[str]:
        """The files that a note, new since the merge base, declares masked."""
        root = self._book.records
        on_disk = (path.relative_to(root).as_posix() for path in root.glob("*/notes/*.yaml"))
        found = set()
        for name in self._index if self._staged else on_disk:
            if "/notes/" in name and name not in self.files and _SEALED.fullmatch(f"/{name}"):
                listed = (_content(self._now(name) or b"") or {}).get("masked")
                found |= (
                    {f"{_record_id(name)}/{file}" for file in listed} if isinstance(listed, list) else set()
                )
        return found

    def _is_kept(self, name: str, before: bytes, after: bytes) -> bool:
        then, now = _content(before), _content(after)
        if then is None or now is None:
            return then is None  # restoring a file that was committed broken or edited is no rewriting
        if digest_content(now) in (digest_content(then), then.get("digest")):
            return True
        return name in self._masked and only_masked(then, now)

    def _differs(self, name: str, blob: Blob) -> bool:
        if self._staged:
            return name not in self._index or self._index[name].id != blob.id
        return (data := self._now(name)) is None or not blob.holds(data)

    def _rewritten(self) -> Iterator[Violation]:
        changed = {name: blob for name, blob in self.files.items() if self._differs(name, blob)}
        before = tracked.read(changed.values())
        remedy = f"Restore it with `git checkout {str(self._base)[:12]} -- FILE`, and use a note instead."
        for name, blob in changed.items():
            path, after = self._book.records / name, self._now(name)
            if after is None:  # a masked word may have been in the record's id
                name = next((new for new in self._masked if new != name and is_masked(name, new)), name)
                after = self._now(name)
            if after is None:
                how = "deleted" if name in self._index or not path.exists() else "taken out of git"
                yield Violation(path, f"is in {self._revision} and was {how}. {remedy}")
            elif not self._is_kept(name, before[blob], after):
                yield Violation(path, f"was edited since {self._revision}. {remedy}")

    def _left_out(self, report: Verification) -> Iterator[Violation]:
        """Attachments that the commit of their record would lack."""
        for path, withdrawals in report.attachments.items():
            names = [each.relative_to(self._book.records).as_posix() for each in (path, *withdrawals)]
            if f"{path.parent.name}/{RECORD_FILE}" in self._index and not self._index.keys() & names:
                remedy = "Add the note that withdraws it" if withdrawals else "Use `git add --force`"
                yield Violation(path, f"this attachment is not staged, so clones would lack it. {remedy}.")

    def _unguarded(self) -> Iterator[Violation]:
        """Records that no commit will ever hold."""
        if not self._index:
            problem = "git tracks no file here, so nothing could be compared. Add the book to git."
            yield Violation(self._book.records, problem)
            return
        new = [name for each in self._book.ids() if (name := f"{each}/{RECORD_FILE}") not in self._index]
        for name, rule in ignored.rules(self._book.records, new).items() if new and not self.files else ():
            yield Violation(self._book.records / name, f"git ignores it ({rule}), so it cannot be compared.")

    def check(self, report: Verification) -> None:
        """Add what has been lost or changed. A file is blamed once."""
        found = [*self._rewritten(), *self._unguarded(), *ignored_attachments(self._book, report)]
        found += self._left_out(report) if self._staged else ()
        blamed = {violation.path for violation in report.violations}
        for violation in found:
            if violation.path not in blamed:
                blamed.add(violation.path)
                report.violations.append(violation)
        if not self.files and self._index:
            problem = f"{self._revision} has no record of this book, so nothing was compared."
            report.warnings.append(Violation(self._book.records, problem))
