"""The log of corrections, as a page and as a feed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import quote

from markupsafe import Markup

from ...book.notes.refs import ref_link
from ...book.storage.store import Settings
from ...text.passage import Passage
from ...view.corrections import Correction
from ...view.summary import Summary
from ..prose import markup
from .page import FEED, LOG, Asset, Links, Page, PageHeading, Site, macros, record_path, showable, url_of

FEED_ENTRIES = 200
Logged = list[tuple[Summary, Correction]]


def logged(summaries: Sequence[Summary]) -> Logged:
    """Newest first."""
    log = [(summary, note) for summary in summaries for note in summary.corrections]
    return sorted(log, key=lambda pair: (pair[1].date, pair[1].written), reverse=True)


@lru_cache(maxsize=4096)  # `serve` makes the log again for each new note
def _unmarked(passage: Passage, page: str) -> Markup:
    return markup.elsewhere(passage, page)


@dataclass(frozen=True)
class Elsewhere:
    """What a note needs away from its record's page. `url` gives a record's page by its id."""

    url: Callable[[str], str]
    settings: Settings

    def text(self, record_id: str, note: Correction, at: str, markdown: str) -> Markup:
        passage, page = Passage(at, markdown), self.url(record_id)
        marks = [mark for mark in note.marks if mark.target.address == at]
        return markup.elsewhere(passage, page, marks) if marks else _unmarked(passage, page)

    def link(self, ref: str) -> str | None:
        return ref_link(ref, self.settings)


def entries(log: Logged, links: Links, settings: Settings) -> Markup:
    return macros("log.html").entries(log, Elsewhere(links.record, settings))


def log_page(site: Site, log: Logged, updated: str) -> Page:
    links = Links(LOG, site.index)
    body = [
        PageHeading("title", "Corrections", 1),
        macros("log.html").head(links),
        entries(log, links, site.settings),
    ]
    return Page(LOG, "Corrections", updated, body)


def feed(site: Site, log: Logged, updated: str) -> Asset:
    # A note may be dated back, so a feed reader goes by when it was written.
    newest = sorted(log, key=lambda pair: pair[1].updated, reverse=True)[:FEED_ENTRIES]
    root = site.url.rstrip("/") + "/" if site.url else "../"

    def url(record_id: str) -> str:
        return root + url_of(record_path(record_id), site.index)

    identity = root + FEED if site.url else f"urn:gatebook:{quote(site.name)}:corrections"
    when = newest[0][1].updated if newest else f"{updated}T00:00:00Z"
    text = macros("feed.xml").feed(
        site.name, identity, root + FEED, root + url_of(LOG), when, newest, Elsewhere(url, site.settings)
    )
    return Asset(FEED, showable(str(text)).encode())
