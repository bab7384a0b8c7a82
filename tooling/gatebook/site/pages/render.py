"""A verified book as pages and files. A record is read only if it has changed since it was last rendered."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from importlib.resources import files
from posixpath import dirname
from typing import Any

from ...book.integrity.verify import Violation, verify_record
from ...book.reports.uses import Library
from ...book.storage.cache import Cache, digest
from ...book.storage.store import Entry
from ...errors import UserError
from ...view.answers import what_stands
from ...view.points import points_of
from ...view.summary import Summary, summarise
from ...view.uses import standings, used
from ...view.view import View
from ..search import entries
from ..search import index as search_index
from . import downloads, drafts, record_list
from .book_pages import book_pages
from .history_cache import Histories
from .page import (
    ASSETS,
    SCRIPT,
    SEARCH,
    STYLES,
    THEME_SEARCH,
    Asset,
    Links,
    Maker,
    Page,
    PageHeading,
    Site,
    record_path,
    url_of,
)
from .record_page import record_page
from .reports import Context

SHOWN_VIOLATIONS = 10
SCRIPTS = ("gatebook.js", "list.js", "search.js", "results.js", "history.js", "answer.js", "causes.js")


class BrokenBook(UserError):
    """The book fails `verify`."""

    def __init__(self, violations: list[Violation]) -> None:
        lines = [f"\n  {violation}" for violation in violations[:SHOWN_VIOLATIONS]]
        if len(violations) > len(lines):
            lines.append(f"\n  and {len(violations) - len(lines)} more: run `gatebook verify`.")
        super().__init__("The book fails verification, so nothing was built." + "".join(lines))
        self.violations = violations


@dataclass(frozen=True)
class _Known:
    """What the pages about the whole book need of a record."""

    summary: Summary
    uses: list[str]  # the records that it shows figures of, if it is a report
    traced: bool  # it has a timeline
    searched: str  # the version of its share of the search index
    plotted: str  # the version of its points
    row: str  # in the list of records


def _static_files() -> Iterator[Asset]:
    folder = files("gatebook.site") / "assets"
    sheets = sorted(file.name for file in folder.iterdir() if file.name.endswith(".css"))
    sheets.sort(key=lambda name: name != "gatebook.css")
    yield Asset(STYLES, b"\n".join((folder / name).read_bytes() for name in sheets))
    yield Asset(SCRIPT, b";\n".join((folder / name).read_bytes() for name in SCRIPTS))
    yield Asset(THEME_SEARCH, (folder / "theme-search.js").read_bytes())


class Renderer:
    """Making one verifies the book. `summaries` are oldest first. `index`: see `Links`."""

    def __init__(self, cache: Cache, index: str = "") -> None:
        cache.look_again()
        self.cache, self.book, self._index = cache, cache.book, index
        self._key = digest(index, self.book.settings)
        ids = self.book.ids()
        self.ids = set(ids)
        held = cache.hold_all(ids, "known", self._make, self._key)
        known: list[_Known] = []
        violations: list[Violation] = []
        for record_id in ids:
            try:
                known.append(held.get(record_id) or self._product(record_id, "known", hold=True))
            except BrokenBook as error:
                violations += error.violations
        if violations:
            raise BrokenBook(violations)
        known.sort(key=lambda each: (each.summary.when, each.summary.created))
        self.summaries = [each.summary for each in known]
        self._known = {each.summary.id: each for each in known}
        self._texts = {f"{SEARCH}text/{number}.js": name for number, name in enumerate(self._known)}
        self.gates = {summary.gate for summary in self.summaries}
        self._used_by: dict[str, list[Summary]] = {}
        for each in known:
            for source in each.uses:
                self._used_by.setdefault(source, []).append(each.summary)
        traced = {
            each.summary.history: each.summary
            for each in known
            if each.traced and each.summary.status != "retracted"
        }
        untraced = {each.summary.id for each in known if not each.traced}
        answers = what_stands(summary for summary in self.summaries if summary.history in traced)
        self._traced = {run.id: traced[run.history] for a in answers for run in a.runs if run.id in untraced}

    def _product(self, record_id: str, product: str, hold: bool = False) -> Any:
        return self.cache.get(record_id, product, lambda: self._make(record_id), self._key, hold)

    def _verified(self, record_id: str) -> Entry:
        entry, violations = verify_record(self.book, record_id, self.ids)
        if violations or not entry:
            raise BrokenBook(violations)
        return entry

    def _make(self, record_id: str) -> dict[str, Any]:
        """All that comes from one record, since most of the cost is in reading it."""
        entry = self._verified(record_id)
        view = entry.view()
        self.book.read.update(other for note in view.notes for other in (note.by, note.replaces) if other)
        borrowed = standings(view, Library(self.book).find)
        document = entries.document(view, url_of(record_path(record_id), self._index), borrowed)
        indexed = search_index.indexed(document)
        page, beside = self._page(entry, view)
        traced = any(isinstance(part, PageHeading) and part.id == "timeline" for part in page.body)
        summary, points = summarise(view, borrowed), points_of(view)
        uses, row = sorted(used(view.published, view.notes)), record_list.row(summary, self._index)
        plotted = digest(
            entry.record.digest, points.run, [*points.about.values()], points.numbers, points.states
        )
        known = _Known(summary, uses, traced, indexed.version, plotted, row)
        return {"known": known, "page": [page, *beside], "points": points, "search": indexed}

    def _page(
        self, entry: Entry, view: View, used_by: Sequence[Summary] = (), traced: Summary | None = None
    ) -> tuple[Page, list[Asset]]:
        links = Links(record_path(view.published.id), self._index)
        own, attached = downloads.of_record(entry, view), downloads.attachments(entry, view)
        context = Context(Library(self.book), view, links, attached)
        page = record_page(view, links, self.book.settings, own, attached, context, used_by, traced)
        return page, [Asset(f"{dirname(links.page)}/{file.path}", file.data) for file in own + attached]

    def _others(self, record_id: str) -> tuple[Sequence[Summary], Summary | None]:
        """The reports that use the record; and, if it is a gate's latest, the last run with a timeline."""
        return self._used_by.get(record_id, ()), self._traced.get(record_id)

    def _read_from(self, record_id: str) -> object:
        return self.cache.sources(record_id, "known")

    def stamp(self, name: str) -> str | None:
        """Changes whenever this record's files do, or those of this part of `shared`. None: they may have."""
        if name in self.ids:
            return digest(self._key, self._read_from(name), self._others(name))
        if name in self._texts:
            return self._known[self._texts[name]].searched
        if name == SEARCH:
            return digest(self._searched)
        return self._histories.stamp(name, self._read_from)

    def record(self, record_id: str) -> list[Page | Asset]:
        """Its page, and the files beside it."""
        if not any(others := self._others(record_id)):
            return self._product(record_id, "page")

        def make() -> dict[str, Any]:
            entry = self._verified(record_id)
            page, beside = self._page(entry, entry.view(), *others)
            return {"used": [page, *beside]}

        return self.cache.get(record_id, "used", make, digest(self._key, others))

    @property
    def _searched(self) -> dict[str, str]:
        return {name: each.searched for name, each in self._known.items()}

    def _text(self, path: str) -> list[Asset]:
        return [Asset(path, self._product(self._texts[path], "search").text)]

    @cached_property
    def _histories(self) -> Histories:
        versions = {name: each.plotted for name, each in self._known.items()}
        points = partial(self._product, product="points")
        return Histories(self.cache, self.summaries, points, versions, self._index)

    def shared(self, site: Site) -> dict[str, Maker]:
        """All that is not one record's own, as `book_pages` gives it."""
        site = replace(site, settings=self.book.settings)
        previews = {f"{drafts.DRAFTS}/": lambda: drafts.drafts(self.book, site.index)} if site.drafts else {}
        load = partial(self._product, product="search")
        return {
            **book_pages(site, self.summaries, [each.row for each in self._known.values()], self._histories),
            SEARCH: lambda: search_index.key_files(self.cache, self._searched, load),
            **{path: partial(self._text, path) for path in self._texts},
            ASSETS: _static_files,
            **previews,
        }

    def outputs(self, site: Site) -> Iterator[Page | Asset]:
        for summary in self.summaries:
            yield from self.record(summary.id)
        for make in self.shared(site).values():
            yield from make()
