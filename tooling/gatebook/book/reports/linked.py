"""Where a report's relative links lead: to files, which are attached, or to other records."""

import io
import logging
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from ...errors import UserError
from ...record import address
from ...record.report import Destination
from ...record.schema import Record, Section, slug
from ...text.control import printable
from ...text.markdown import Definitions
from ...text.reading import Link, read
from ...text.sections import Anchors
from ..git import command as git
from ..git import ignored
from ..storage.store import RECORD_FILE, Book
from ..storage.text import MAX_ATTACHMENT_BYTES, read_bytes

MAX_FOLDER_FILES = 500

_ABSOLUTE = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:|//")


def is_relative(url: str) -> bool:
    return not _ABSOLUTE.match(url)


def _links(sections: Sequence[Section]) -> Iterator[tuple[int, Link]]:
    shared = Definitions(section.text for section in sections)
    for number, section in enumerate(sections):
        for text in (section.markup or "", section.text):
            if re.search(r"\]|<", text):
                yield from (
                    (number, link) for link in read(text, shared=shared).links if is_relative(link.url)
                )


def _is_hidden(path: Path, root: Path) -> bool:
    return any(part.startswith(".") and part != ".github" for part in path.relative_to(root).parts)


def _zipped(folder: Path) -> bytes:
    """The same files give the same bytes."""
    paths, left_out = ignored.walk(folder, lambda path: path.name != "__pycache__")
    if left_out:
        message = f"Warning: {folder.name}.zip: {ignored.said(left_out, folder)}"
        logging.getLogger("gatebook").warning(printable(message))
    if len(paths) > MAX_FOLDER_FILES or sum(path.stat().st_size for path in paths) > MAX_ATTACHMENT_BYTES:
        raise UserError("is a folder that is too large to attach")
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for path in sorted(paths):
            name = path.relative_to(folder.parent).as_posix().encode(errors="replace").decode()
            archive.writestr(
                zipfile.ZipInfo(name), read_bytes(path, MAX_ATTACHMENT_BYTES), zipfile.ZIP_DEFLATED
            )
    return data.getvalue()


@dataclass
class Linker:
    """Follows the links of the report at `path`. Nothing outside `root` is read.
    `record_of` gives the record that another report is or will be. `attachments` grows."""

    book: Book
    path: Path
    root: Path
    record_of: Callable[[Path], Record | None]
    attachments: dict[str, bytes]
    _attached: dict[Path, str] = field(default_factory=dict)

    def follow(
        self, sections: Sequence[Section], named: dict[str, str]
    ) -> tuple[dict[str, Destination], list[tuple[int, Link, str]]]:
        """The destinations by URL, and each link that has none, with its section's index and the reason."""
        found = {f"#{name}": Destination(address=at) for name, at in named.items()}
        dead = []
        for number, link in _links(sections):
            if link.url not in found and not link.url.startswith("#"):
                try:
                    found[link.url] = self._destination(link.url)
                except UserError as error:
                    dead.append((number, link, f"{unquote(link.url)} {error}"))
        return found, dead

    def _resolve(self, given: str) -> Path:
        start = self.path.parent
        try:
            if given.startswith("/"):  # from the top of the repository, as on GitHub
                start = Path(git.ask(start, "rev-parse", "--show-toplevel") or self.root)
            target = (start / given.lstrip("/")).resolve() if given else self.path.resolve()
            target.exists()
        except (OSError, ValueError, RuntimeError):
            raise UserError("is not a usable path") from None
        return target

    def _destination(self, url: str) -> Destination:
        given, _, fragment = url.partition("#")
        target, root = self._resolve(unquote(given.partition("?")[0])), self.root.resolve()
        folder = target.parent if target.name in (RECORD_FILE, "index.md", "index.html") else target
        if folder.parent == self.book.records.resolve() and (folder / RECORD_FILE).exists():
            return Destination(record=folder.name, address=address.from_anchor(unquote(fragment)) or None)
        # A site's generator lets a link leave out `.md`, and GitHub shows a folder's README.
        for each in (
            target,
            Path(f"{target}.md"),
            target / "README.md",
            target / "readme.md",
            target / "index.md",
        ):
            itself = each == self.path.resolve()
            if record := self.record_of(each):
                at = Anchors(record.sections).address(fragment)
                return Destination(record=None if itself else record.id, address=at)
        if not target.is_relative_to(root):
            raise UserError(f"is outside {root.name}/")
        if not target.exists():
            raise UserError("does not exist")
        if _is_hidden(target, root):
            raise UserError("is a hidden file")
        if self.path.resolve().is_relative_to(target) or self.book.records.resolve().is_relative_to(target):
            raise UserError("is a folder that holds the report or the book")
        return Destination(attachment=self._attach(target))

    def _attach(self, target: Path) -> str:
        if target not in self._attached:
            if not (target.is_dir() or target.is_file()) or target.stat().st_size > MAX_ATTACHMENT_BYTES:
                raise UserError(f"is not a file of at most {MAX_ATTACHMENT_BYTES // 2**20} MiB")
            if rule := ignored.rules(target.parent, [target.name]).get(target.name):
                for name, given in self.attachments.items() if target.is_file() else ():
                    if given == read_bytes(target, MAX_ATTACHMENT_BYTES):  # the user named it with --attach
                        return name
                raise UserError(f"is ignored by git ({rule}); `git add --force` makes it public")
            data = _zipped(target) if target.is_dir() else read_bytes(target, MAX_ATTACHMENT_BYTES)
            name = free_name(Path(f"{target.name}.zip") if target.is_dir() else target, self.attachments)
            self._attached[target], self.attachments[name] = name, data
        return self._attached[target]


def free_name(path: Path, used: Iterable[str]) -> str:
    taken = {RECORD_FILE, "notes", *(name.lower() for name in used)}
    stem, ending = slug(path.stem), f".{slug(path.suffix)[:20]}" if path.suffix else ""
    names = (f"{stem}{f'-{number}' if number > 1 else ''}{ending}" for number in range(1, len(taken) + 2))
    return next(name for name in names if name.lower() not in taken)
