"""A verified book as pages and files, one record at a time."""

from collections.abc import Iterator
from importlib.resources import files
from posixpath import basename, dirname

from ..book.store import Book, Entry
from ..book.verify import verify
from ..errors import UserError
from ..view.summary import Summary, summarise
from . import downloads, search
from .book_pages import Site, book_pages
from .pages import SCRIPT, STYLES, Asset, Links, Page, record_path, url_of
from .record_page import record_page

SHOWN_VIOLATIONS = 10


class BrokenBook(UserError):
    """The book fails `verify`."""


def static(name: str) -> bytes:
    return (files(__package__) / "assets" / name).read_bytes()


class Renderer:
    """Making one verifies the book. `documents`, for search, fills as `outputs` runs."""

    def __init__(self, book: Book) -> None:
        report = verify(book)
        if violations := report.violations:
            lines = [f"\n  {violation}" for violation in violations[:SHOWN_VIOLATIONS]]
            if len(violations) > len(lines):
                lines.append(f"\n  and {len(violations) - len(lines)} more: run `gatebook verify`.")
            raise BrokenBook("The book fails verification, so nothing was built." + "".join(lines))
        self._settings = book.settings
        self._waiting = sorted(report.entries, key=lambda e: (e.record.model.when, e.record.model.created))
        self.documents: list[search.Document] = []

    def _record(self, entry: Entry, site: Site, summaries: list[Summary]) -> Iterator[Page | Asset]:
        view = entry.view()
        path = record_path(view.published.id)
        own, attached = downloads.of_record(entry, view), downloads.attachments(entry)
        yield record_page(view, Links(path, site.index), self._settings, own, attached)
        for file in own + attached:
            yield Asset(f"{dirname(path)}/{file.path}", file.data)
        summaries.append(summarise(view))
        self.documents += search.documents(view, url_of(path, site.index))

    def outputs(self, site: Site) -> Iterator[Page | Asset]:
        """To be run once: each record is let go when its page is made."""
        summaries: list[Summary] = []
        while self._waiting:
            yield from self._record(self._waiting.pop(), site, summaries)
        yield from book_pages(site, summaries[::-1])
        for path in (STYLES, SCRIPT):
            yield Asset(path, static(basename(path)))
