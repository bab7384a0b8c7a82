"""What a record's text takes from outside itself: pictures, linked files, and other records' figures."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from copy import copy
from functools import cached_property
from posixpath import normpath
from urllib.parse import quote, unquote

from markupsafe import Markup

from ...book.reports.linked import is_relative
from ...book.reports.uses import Library
from ...record import address
from ...record.note import Note
from ...record.report import Use
from ...record.schema import slug
from ...text.markdown import plain
from ...text.sections import Anchors
from ...view import editions, uses
from ...view.summary import Summary
from ...view.uses import Standing
from ...view.view import View
from ...view.words import describe, excerpt, replacement
from ..prose import markup
from ..prose.highlights import Borrowed
from ..prose.sanitise import svg_url
from . import embeds, pivots
from .downloads import Download
from .page import Links, PageHeading, macros

_RASTER = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif")
_INLINE_RASTER = re.compile("data:image/(png|jpeg|gif|webp);")


def _named(source: View, use: Use) -> str:
    return uses.written(use) if use.formula else use.table or describe(source, use.address)


class Context(markup.Surroundings):
    """The surroundings of one record's page."""

    def __init__(self, library: Library, view: View, links: Links, attachments: Sequence[Download]) -> None:
        self.library, self.view, self.links = library, view, links
        self._files = {file.name: file for file in attachments}
        self._report = view.published.report
        self._leads = self._report.links if self._report else {}
        self._html = macros("reports.html")

    def of(self, at: str) -> "Context":
        """A note has links of its own."""
        note = next((note for note in self.view.notes if note.id == address.note_in(at)), None)
        if not (note and note.links):
            return self
        own = copy(self)
        own._leads = note.links
        return own

    @cached_property
    def _anchors(self) -> Anchors:
        return Anchors(self.view.published.sections)

    def _file(self, url: str) -> Download | None:
        """A report or a note says which attachment each link means. A gate gives the attachment's name."""
        if found := self._leads.get(url):
            return self._files.get(found.attachment or "")
        name = normpath(unquote(url))
        return self._files.get(name) or (None if "/" in name else self._files.get(slug(name)))

    def link(self, url: str) -> str | None:
        if not is_relative(url):
            return url
        if file := None if url.startswith("#") else self._file(url):
            readable = not file.path.endswith(".txt") or not re.match(rb"%PDF|[^\0]{0,4096}\0", file.data)
            return quote(file.path) if readable else "#downloads"
        if (found := self._leads.get(url)) and not found.attachment:
            if found.record:
                return self.links.record(found.record, found.address or "")
            return self.links.to(self.links.page, found.address or "title").removeprefix("./")
        if url.startswith("#"):
            at = self._anchors.address(url[1:])
            return self.links.to(self.links.page, at).removeprefix("./") if at else url
        return None if self._report else url

    def picture(self, url: str) -> str | None:
        if not is_relative(url):
            allowed = self.library.book.settings.remote_pictures and re.match("(https?:)?//", url)
            return url if allowed or _INLINE_RASTER.match(url) else None
        if (file := self._file(url)) is None:
            return None
        return quote(file.path) if file.path.endswith(_RASTER) else svg_url(file.data)

    @cached_property
    def standings(self) -> list[Standing]:
        return uses.standings(self.view, self.library.find)

    @cached_property
    def _by_passage(self) -> dict[str, list[Standing]]:
        found = defaultdict(list)
        for standing in self.standings:
            found[standing.use.at].append(standing)
        return found

    def source_url(self, standing: Standing) -> str:
        at = standing.use.address
        heading = "charts" if address.parse(at).kind == "chart" else at
        return self.links.record(standing.use.record, "" if at == "record" else heading)

    def _card(self, source: View, note: Note) -> Markup:
        page, passage = self.links.record(source.published.id), source.passage(note.address)
        text = markup.elsewhere(passage, page) if passage else ""
        values = [(describe(source, value.address), *replacement(source, value)) for value in note.values]
        parts = dict.fromkeys(
            describe(source, each.address) for each in note.targets if each.address != "record"
        )
        about = excerpt(", ".join(parts), 200)
        return Markup(self._html.card(source.published, note, about, values, text, self.links))

    def _borrowed(self, standing: Standing) -> Borrowed:
        use, source = standing.use, standing.source
        notes = [self._card(on, note) for note in standing.notes if (on := self.library.find(note.record))]
        if use.start is None and standing.now:
            notes.insert(0, Markup(self._html.in_heading(plain(use.text), plain(standing.now))))
        after = Markup(self._html.now(standing.now and plain(standing.now), uses.WORDS.get(standing.flag)))
        if use.table:
            after += Markup(pivots.embed(use, self.library.find, self.links.record))
        elif use.embed:
            after += embeds.embed(self.library, use, self.links.record(use.record))
        about = f"{describe(source, use.address)}, in {source.published.title}" if source else use.address
        start, end = (0, 0) if use.start is None else (use.start, use.start + len(use.text))
        title = uses.written(use) if use.others else f"{about} ({use.record})"
        return Borrowed(
            start, end, self.source_url(standing), title, bool(standing.now), after, use.embed, notes
        )

    def borrowed(self, at: str) -> Sequence[Borrowed]:
        return [self._borrowed(standing) for standing in self._by_passage.get(at, ())]

    def banner(self) -> str:
        """For the head of a report whose figures have changed."""
        changed = uses.changed(self.standings) if self._report else []
        return self._html.banner(len(changed)) if changed else ""

    def parts(self, used_by: Sequence[Summary] = ()) -> Iterator[PageHeading | str]:
        """The sections of the page that are about other records."""
        if earlier := editions.earlier(self.view, self.library.find):
            yield PageHeading("what-changed", "What changed")
            changes = editions.changes(earlier.published, self.view.published)
            yield self._html.changes(earlier.published, changes, self.links)
        if self._report and self.standings:
            origins = (origin for each in self.standings for origin in each.use.origins)
            sources = {each.record: view for each in origins if (view := self.library.find(each.record))}
            changed = [
                (self.source_url(each), _named(each.source, each.use), each)
                for each in uses.changed(self.standings)
                if each.source
            ]
            yield PageHeading("sources", "Records used")
            yield self._html.sources(sources.values(), changed, self.links, plain, uses.WORDS)
        if used_by:
            yield PageHeading("used-in", "Used in reports")
            yield self._html.used_in(used_by, self.links)
