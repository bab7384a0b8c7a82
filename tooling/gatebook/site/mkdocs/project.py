"""Which mkdocs.yml publishes a book."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mkdocs.exceptions import MkDocsException
from mkdocs.utils.yaml import yaml_load

from ...book.storage.store import Book
from ...errors import UserError

_NAMES = ("mkdocs.yml", "mkdocs.yaml")


def _settings(config_file: Path) -> dict[str, Any]:
    try:
        with config_file.open("rb") as file:
            found = yaml_load(file)
    except (MkDocsException, OSError) as error:
        raise UserError(f"{config_file}: {error}") from None
    return found if isinstance(found, dict) else {}


def _book_named(config_file: Path) -> Path | None:
    """The folder that the plugin's `book` option names."""
    text = config_file.read_bytes()
    if b"gatebook" not in text and b"INHERIT" not in text:
        return None
    plugins = _settings(config_file).get("plugins")
    for entry in plugins if isinstance(plugins, list) else [plugins]:
        options = entry.get("gatebook") if isinstance(entry, dict) else None
        if isinstance(options, dict) and isinstance(options.get("book"), str):
            return (config_file.parent / options["book"]).resolve()
    return None


def _sites_above(start: Path) -> Iterator[tuple[Path, Path]]:
    """Each mkdocs.yml that names a book, with that book, from here up to the top of the repository."""
    for folder in (start, *start.parents):
        for file in (place / name for place in (folder, folder / "docs") for name in _NAMES):
            if file.is_file() and (root := _book_named(file)):
                yield file, root
        if (folder / ".git").exists():
            return


def find_book(given: Path | None, config_file: Path | None) -> Book:
    """As for other commands; but from outside a book, the one that the site here names."""
    if config_file:
        book = Book.find(_book_named(config_file) or config_file.parent)
        if given and Book.find(given).root != book.root:
            raise UserError(f"{config_file} publishes {book.root}, not {given}. Leave out --book.")
        return book
    try:
        return Book.find(given)
    except UserError:
        for _, root in _sites_above((given or Path.cwd()).resolve()):
            return Book.find(root)
        raise


@dataclass(frozen=True)
class SiteProject:
    book: Book
    config_file: Path | None

    @classmethod
    def of(cls, book: Book, config_file: Path | None = None) -> "SiteProject":
        """A site that names the book comes before the book's own, which `init` writes unasked."""
        root = book.root.resolve()
        sites = (file for start in (Path.cwd(), root) for file, named in _sites_above(start) if named == root)
        own = (book.root / name for name in _NAMES if (book.root / name).is_file())
        return cls(book, config_file or next(sites, None) or next(own, None))

    def settings(self) -> dict[str, Any]:
        return _settings(self.config_file) if self.config_file else {}
