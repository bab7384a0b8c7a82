"""The log of corrections, as a page and as a feed."""

from collections.abc import Sequence
from functools import lru_cache
from urllib.parse import quote

from markupsafe import Markup

from ...text.passage import Passage
from ...view.summary import Correction, Summary
from ..prose import markup
from .page import FEED, LOG, Asset, Links, Page, PageHeading, Site, macros, record_path, showable, url_of

FEED_ENTRIES = 200
Logged = list[tuple[Summary, Correction]]


def logged(summaries: Sequence[Summary]) -> Logged:
    """Newest first."""
    log = [(summary, note) for summary in summaries for note in summary.corrections]
    return sorted(log, key=lambda pair: (pair[1].date, pair[1].written), reverse=True)


@lru_cache(maxsize=4096)  # `serve` makes the log again for each new note
def _html(markdown: str, at: str, page: str) -> Markup:
    """A note away from its record's page, whose URL is `page`."""
    return markup.elsewhere(Passage(at, markdown), page)


def entries(log: Logged, links: Links) -> Markup:
    return macros("log.html").entries(log, links, _html)


def log_page(site: Site, log: Logged, updated: str) -> Page:
    links = Links(LOG, site.index)
    body = [PageHeading("title", "Corrections", 1), macros("log.html").head(links), entries(log, links)]
    return Page(LOG, "Corrections", updated, body)


def feed(site: Site, log: Logged, updated: str) -> Asset:
    # A note may be dated back, so a feed reader goes by when it was written.
    newest = sorted(log, key=lambda pair: pair[1].undone or pair[1].written, reverse=True)[:FEED_ENTRIES]
    root = site.url.rstrip("/") + "/" if site.url else "../"

    def url(record_id: str) -> str:
        return root + url_of(record_path(record_id), site.index)

    identity = root + FEED if site.url else f"urn:gatebook:{quote(site.name)}:corrections"
    when = (newest[0][1].undone or newest[0][1].written) if newest else f"{updated}T00:00:00Z"
    text = macros("feed.xml").feed(
        site.name, identity, root + FEED, root + url_of(LOG), when, newest, url, _html
    )
    return Asset(FEED, showable(str(text)).encode())
