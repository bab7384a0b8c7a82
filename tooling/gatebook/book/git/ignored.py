"""Files of a book that git would leave out of a commit."""

import logging
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ...errors import UserError
from . import command as git

KEEP = "Run `gatebook init` in the book, which adds records/.gitignore, or use `git add --force`"

_asked: set[tuple[Path, str]] = set()  # an import writes hundreds of records with the same file names


def rules(records: Path, names: Iterable[str]) -> dict[str, str]:
    """For each of these paths in `records` that git ignores, the line that says so."""
    given = b"".join(b"./" + os.fsencode(name) + b"\0" for name in names)
    found = git.run(records, "check-ignore", "--verbose", "-z", "--stdin", given=given, timeout=20)
    fields = iter(os.fsdecode(found.stdout).split("\0"))
    return {
        path.removeprefix("./"): f"`{pattern}` in {file}:{line}"
        for file, line, pattern, path in zip(fields, fields, fields, fields, strict=False)
        if not pattern.startswith("!")
    }


def warn_of_ignored(record_file: Path, attachments: Iterable[str]) -> None:
    """Warn if git would commit a record without its attachments."""
    folder, records = record_file.parent, record_file.parents[1]
    names = [name for name in attachments if (records, name) not in _asked]
    _asked.update((records, name) for name in names)
    with suppress(UserError):  # a book needs no git
        found = (
            rules(records, [f"{folder.name}/{name}" for name in (record_file.name, *names)]) if names else {}
        )
        if f"{folder.name}/{record_file.name}" not in found:  # otherwise the whole book is kept out of git
            for path, rule in found.items():
                logging.getLogger("gatebook").warning(
                    f"Warning: git ignores the attachment {path!r} ({rule}), "
                    f"and no clone can build without it. {KEEP}."
                )
