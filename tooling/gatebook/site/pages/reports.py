"""What a record's text takes from outside itself: pictures, linked files, and other records' figures."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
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
from ...view.corrections import of_note
from ...view.summary import Summary
from ...view.uses import Standing
from ...view.view import View, gravest
from ...view.words import describe, noted
from ..prose import markup
from ..prose.highlights import Borrowed
from ..prose.sanitise import svg_url
from .downloads import Download
from .embeds import Embeds
from .log import Elsewhere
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
        self._html, self._embeds = macros("reports.html"), Embeds(library)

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
                return self.links.record(*self._newest(url, found.record, found.address or ""))
            return self.links.to(self.links.page, found.address or "title").removeprefix("./")
        if url.startswith("#"):
            at = self._anchors.address(url[1:])
            return self.links.to(self.links.page, at).removeprefix("./") if at else url
        return None if self._report else url

    def _newest(self, url: str, record_id: str, at: str) -> tuple[str, str]:
        """A link to a report's file leads to its newest edition, unless this one has been replaced too."""
        linked = record_id not in url and self.view.status != "superseded" and self.library.find(record_id)
        if not (linked and (later := uses.successor(linked, linked.active, self.library.find))):
            return record_id, at
        return later.published.id, Anchors(later.published.sections).address(url.partition("#")[2]) or ""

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

    def _card(self, standing: Standing, note: Note) -> Markup:
        """A note that the author had before them was on the page from the first day."""
        if (source := self.library.find(note.record)) is None:
            return Markup()
        name = macros("parts.html").noted(source.published.title, source.flag("title"))
        away = Elsewhere(self.links.record, self.library.book.settings)
        later = "" if self._was_seen(standing, note) else " gb-now"
        return macros("log.html").card(note.record, "Source: " + name, of_note(source, note), away, later)

    def _was_seen(self, standing: Standing, note: Note) -> bool:
        seen = [each for origin in standing.use.origins for each in origin.seen]
        source = self.library.find(note.record)
        return source is not None and note in uses.as_seen(source, seen).notes

    def _is_news(self, standing: Standing) -> bool:
        return not all(self._was_seen(standing, note) for note in standing.notes)

    def _borrowed(self, standing: Standing, start: int, end: int) -> Borrowed:
        use, source = standing.use, standing.source
        reads, word = standing.now and plain(standing.now), uses.WORDS.get(standing.flag)
        if reads:  # the new value says that it was corrected, but not that it is in doubt as well
            word = uses.WORDS["concern"] if any(note.kind == "concern" for note in standing.notes) else None
        after = self._html.now(reads, word, self._is_news(standing))
        if use.embed and use.start is not None:
            after += self._embeds.html(standing, self.links)
        about = use.address
        if source:
            about = (
                f"{describe(source, use.address)}, in {noted(source.published.title, source.flag('title'))}"
            )
        title = uses.written(use) if use.others else f"{about} ({use.record})"
        notes = [self._card(standing, note) for note in standing.notes]
        return Borrowed(start, end, self.source_url(standing), title, bool(reads), after, use.embed, notes)

    def _in_heading(self, at: str) -> Iterator[Borrowed]:
        """A heading's figures have no stored place, so each is sought after the one before it."""
        record, end = self.view.published, 0
        named = (each for each in record.sections if each.id == address.parse(at).name)
        if section := record.title_section if at == "title" else next(named):
            marked_up = section.markup and not (at == "title" and self.view.marks(at))
            text = f"# {section.markup}" if marked_up else section.title
            for each in uses.in_heading(self._by_passage[f"section/{section.id}"], section):
                words = re.escape(each.use.text if marked_up else plain(each.use.text))
                if found := re.compile(rf"(?<![0-9.]){words}").search(text, end):
                    yield replace(self._borrowed(each, found.start(), end := found.end()), notes=())

    def borrowed(self, at: str) -> Sequence[Borrowed]:
        """The notes on a heading's figures stand at the top of its section."""
        if address.parse(at).kind in ("title", "heading"):
            return list(self._in_heading(at)) if self.standings else []
        return [
            self._borrowed(each, start or 0, 0 if start is None else start + len(each.use.text))
            for each in self._by_passage.get(at, ())
            for start in [each.use.start]
        ]

    @property
    def has_changed(self) -> bool:
        """Whether notes on its sources have come since it was published."""
        return any(map(self._is_news, self.standings))

    def banner(self) -> str:
        """For the head of a report whose figures have changed."""
        changed = uses.changed(self.standings) if self._report else []
        return self._html.banner(len(changed)) if changed else ""

    def _section_flags(self) -> dict[str, str]:
        """By title: the list of changes repeats a section's words."""
        found: dict[str, str] = {}
        for section in self.view.published.sections:
            own = [self.view.flag(at := f"section/{section.id}"), uses.heading_flag(self.view, section, ())]
            found[section.title] = gravest([*own, *(each.flag for each in self._by_passage[at])])
        return found

    def parts(self, used_by: Sequence[Summary] = ()) -> Iterator[PageHeading | str]:
        """The sections of the page that are about other records."""
        if earlier := editions.earlier(self.view, self.library.find):
            yield PageHeading("what-changed", "What changed")
            changes = editions.changes(earlier.published, self.view.published, self.library.find)
            yield self._html.changes(earlier.published, changes, self._section_flags(), self.links)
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
