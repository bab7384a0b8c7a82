"""Which mkdocs.yml publishes a book."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...book.storage.sites import CONFIG_NAMES, book_named, site_settings, sites_above
from ...book.storage.store import Book
from ...errors import UserError


def find_book(given: Path | None, config_file: Path | None) -> Book:
    """The one that this configuration publishes, if it is given."""
    if config_file:
        book = Book.locate(book_named(config_file) or config_file.parent)
        if given and Book.locate(given).root != book.root:
            raise UserError(f"{config_file} publishes {book.root}, not {given}. Leave out --book.")
        return book
    return Book.locate(given)


@dataclass(frozen=True)
class SiteProject:
    book: Book
    config_file: Path | None

    @classmethod
    def of(cls, book: Book, config_file: Path | None = None) -> "SiteProject":
        """A site that names the book comes before the book's own, which `init` writes unasked."""
        root = book.root.resolve()
        sites = (file for start in (Path.cwd(), root) for file, named in sites_above(start) if named == root)
        own = (book.root / name for name in CONFIG_NAMES if (book.root / name).is_file())
        return cls(book, config_file or next(sites, None) or next(own, None))

    def settings(self) -> dict[str, Any]:
        return site_settings(self.config_file) if self.config_file else {}
