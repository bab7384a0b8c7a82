"""The steps of every history: their page, their feed, and the open ones for the home page."""

from collections.abc import Sequence
from urllib.parse import quote

from markupsafe import Markup

from ...book.notes.refs import range_link
from ...book.storage.store import Settings
from ...render.changes import headline, levels, lines, trouble
from ...text.markdown import plain
from ...view.events import Event
from .page import (
    REGRESSIONS,
    REGRESSIONS_FEED,
    Asset,
    Links,
    Page,
    PageHeading,
    Site,
    history_path,
    macros,
    showable,
    url_of,
)

FEED_ENTRIES = 200
ON_HOME_PAGE = 5


def cards(events: Sequence[Event], settings: Settings, links: Links, brief: bool = False) -> list[Markup]:
    card = macros("history.html").event
    return [
        card(
            event,
            event.commits and range_link(*event.commits, settings),
            links.to(history_path(event.gate)),
            links,
            brief,
            [*map(levels, event.shifts)] or [trouble(event), *event.lapses[1:]],
        )
        for event in events
    ]


def overview(events: Sequence[Event], settings: Settings, links: Links) -> list[PageHeading | str]:
    """The open ones, for the top of the home page."""
    html, standing = macros("history.html"), [event for event in events if event.standing == "open"]
    more = html.more_regressions(len(standing), ON_HOME_PAGE, links)
    if not standing:
        return [more] if events else []
    return [
        PageHeading("regressions", "Open regressions"),
        html.events(cards(standing[:ON_HOME_PAGE], settings, links, brief=True)),
        more,
    ]


def page(site: Site, events: Sequence[Event], settings: Settings, updated: str) -> Page:
    """`events` are in the order of `open_first`."""
    links, html = Links(REGRESSIONS, site.index), macros("history.html")
    body: list[PageHeading | str] = [
        PageHeading("title", "Regressions", 1),
        html.regressions_head(bool(events), links),
    ]
    parts = {
        ("open", "Open"): [e for e in events if e.standing == "open"],
        ("settled", "Explained, dismissed or undone"): [
            e for e in events if e.direction == "worse" and e.standing != "open"
        ],
        ("improvements", "Improvements"): [e for e in events if e.direction == "better"],
    }
    for (name, title), found in parts.items():
        body += [PageHeading(name, title), html.events(cards(found, settings, links))] if found else []
    return Page(REGRESSIONS, "Regressions", updated, body)


def feed(site: Site, events: Sequence[Event], settings: Settings, updated: str) -> Asset:
    """An entry for each change for the worse. It is updated when a note or a later step settles it."""
    root = site.url.rstrip("/") + "/" if site.url else "../"
    page_url = root + url_of(REGRESSIONS, site.index)
    worse = sorted((e for e in events if e.direction == "worse"), key=lambda e: e.updated, reverse=True)
    entries = [
        (event, headline(event), "\n".join(map(plain, lines(event, settings))))
        for event in worse[:FEED_ENTRIES]
    ]
    identity = root + REGRESSIONS_FEED if site.url else f"urn:gatebook:{quote(site.name)}:regressions"
    when = worse[0].updated if worse else f"{updated}T00:00:00Z"
    text = macros("regressions.xml").feed(
        site.name, identity, root + REGRESSIONS_FEED, page_url, when, entries
    )
    return Asset(REGRESSIONS_FEED, showable(str(text)).encode())
