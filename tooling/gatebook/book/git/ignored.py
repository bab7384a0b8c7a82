"""Files that git ignores: those that a book must not take in, and those of its own that clones would lack."""

import logging
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from ...errors import UserError
from . import command as git

KEEP = "Run `gatebook init` in the book, which adds records/.gitignore, or use `git add --force`"

_asked: set[tuple[Path, str]] = set()  # an import writes hundreds of records with the same file names


def rules(folder: Path, names: Iterable[str]) -> dict[str, str]:
    """For each of these paths in `folder` that git ignores, the line that says so."""
    if not any((each / ".git").exists() for each in (folder.resolve(), *folder.resolve().parents)):
        return {}
    given = b"".join(b"./" + os.fsencode(name) + b"\0" for name in names)
    found = git.run(folder, "check-ignore", "--verbose", "-z", "--stdin", given=given, timeout=20)
    if found.returncode > 1:
        raise UserError(
            f"git cannot say what it ignores in {folder}: {found.stderr.decode(errors='replace')}"
        )
    fields = iter(os.fsdecode(found.stdout).split("\0"))
    return {
        path.removeprefix("./"): f"`{pattern}` in {file}:{line}"
        for file, line, pattern, path in zip(fields, fields, fields, fields, strict=False)
        if not pattern.startswith("!")
    }


def walk(folder: Path, wanted: Callable[[Path], bool]) -> tuple[list[Path], list[Path]]:
    """The files below a folder that may be taken in, and the files and folders that git ignores.

    Hidden entries, links and what is not `wanted` are in neither. Git is asked once for each level.
    """
    kept: list[Path] = []
    left_out, level = [], {folder: [folder]}  # folders, by the top one that is in the same repository
    while level:
        below: dict[Path, list[Path]] = {}
        for top, parents in level.items():
            try:
                paths = [path for parent in parents for path in parent.iterdir() if path.name[0] != "."]
            except OSError as error:
                raise UserError(f"{error.filename}: cannot be read: {error.strerror}.") from None
            names = {p.relative_to(top).as_posix(): p for p in paths if not p.is_symlink() and wanted(p)}
            ignored = rules(top, names) if names else {}
            for name, path in names.items():
                if name in ignored:
                    left_out.append(path)
                elif path.is_dir():
                    below.setdefault(path if (path / ".git").exists() else top, []).append(path)
                elif path.is_file():
                    kept.append(path)
        level = below
    return sorted(kept, key=lambda path: (path.parent, path.name)), sorted(left_out)


def said(left_out: list[Path], start: Path) -> str:
    names = [path.relative_to(start).as_posix() + "/" * path.is_dir() for path in left_out[:5]]
    more = f" and {len(left_out) - 5:,} more" * (len(left_out) > 5)
    return f"left out what git ignores: {', '.join(names)}{more}."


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
