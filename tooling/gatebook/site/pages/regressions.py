"""The steps of every history: their page, their feed, and the open ones for the home page."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import get_args
from urllib.parse import quote

from markupsafe import Markup

from ...book.notes.refs import range_link
from ...book.storage.store import Settings
from ...render.changes import headline, levels, lines, trouble
from ...text.markdown import plain
from ...view.answers import what_stands
from ...view.corrections import Correction
from ...view.events import Event
from ...view.lapses import LapseKind
from ...view.summary import Summary
from .log import Elsewhere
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
    record_path,
    showable,
    url_of,
)

FEED_ENTRIES = 200
ON_HOME_PAGE = 5


@dataclass(frozen=True)
class Beside:
    """What is shown beside events, of the book's `summaries`: the notes on them, and searches by `bisect`."""

    settings: Settings
    summaries: Sequence[Summary]

    @cached_property
    def notes(self) -> dict[str, Correction]:
        return {note.id: note for summary in self.summaries for note in summary.step_notes}

    @cached_property
    def searches(self) -> list[Summary]:
        return [each for each in self.summaries if each.is_search]

    @cached_property
    def _revised(self) -> dict[tuple[str, str], str]:
        """For each gate and machine, when a note that can move or reopen its events was last written."""
        found: dict[tuple[str, str], str] = {}
        for each in self.summaries:
            if times := [note.updated for note in (*each.corrections, *each.step_notes)]:
                key = each.history, each.hardware
                found[key] = max(found.get(key, ""), *times)
        return found

    def updated_for(self, gate: str, hardware: str, *times: str) -> str:
        """Undoing a note takes it out of an event, whose own time would then go back."""
        return max(self._revised.get((gate, hardware), ""), *times)

    def updated(self, event: Event) -> str:
        searched = event.search.created if event.search else ""
        return self.updated_for(event.gate, event.hardware, event.updated, searched)


def cards(events: Sequence[Event], beside: Beside, links: Links, brief: bool = False) -> list[Markup]:
    card, away = macros("history.html").event, Elsewhere(links.record, beside.settings)
    return [
        card(
            event,
            event.commits and range_link(*event.commits, beside.settings),
            links.to(history_path(event.gate)),
            links,
            brief,
            [*map(levels, event.shifts)] or [trouble(event), *event.lapses[1:]],
            beside,
            away,
        )
        for event in events
    ]


def overview(events: Sequence[Event], beside: Beside, links: Links) -> list[PageHeading | str]:
    """The open ones, for the top of the home page."""
    html, standing = macros("history.html"), [event for event in events if event.standing == "open"]
    more = html.more_regressions(len(standing), ON_HOME_PAGE, links)
    if not standing:
        return [more] if events else []
    return [
        PageHeading("regressions", "Open regressions"),
        html.events(cards(standing[:ON_HOME_PAGE], beside, links, brief=True)),
        more,
    ]


def page(site: Site, events: Sequence[Event], beside: Beside, updated: str) -> Page:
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
        body += [PageHeading(name, title), html.events(cards(found, beside, links))] if found else []
    kinds, shown = ("step", "creep", *get_args(LapseKind)), {f"{e.kind}--{e.after.id}" for e in events}
    gone = [
        each
        for each in beside.summaries
        if not each.is_report and any(note.kind == "retraction" or note.values for note in each.corrections)
    ]
    body.append(html.moved(gone, kinds, shown, links))
    return Page(REGRESSIONS, "Regressions", updated, body)


def feed(site: Site, events: Sequence[Event], beside: Beside, updated: str) -> Asset:
    """An entry for each change for the worse, and for each gate and machine with a failure that stands."""
    root = site.url.rstrip("/") + "/" if site.url else "../"
    away = Elsewhere(lambda name: root + url_of(record_path(name), site.index), beside.settings)
    worse = sorted((e for e in events if e.direction == "worse"), key=beside.updated, reverse=True)
    entries = [
        (event, headline(event), [*map(plain, lines(event, beside.settings, with_notes=False))])
        for event in worse[:FEED_ENTRIES]
    ]
    failures = [answer.failure for answer in what_stands(beside.summaries) if answer.failure]
    identity = root + REGRESSIONS_FEED if site.url else f"urn:gatebook:{quote(site.name)}:regressions"
    times = [f"{updated}T00:00:00Z", *(each.created for each in beside.summaries)]
    times += [note.updated for each in beside.summaries for note in (*each.corrections, *each.step_notes)]
    urls = root + REGRESSIONS_FEED, root + url_of(REGRESSIONS, site.index)
    text = macros("regressions.xml").feed(
        site.name, identity, *urls, max(times), entries, failures, beside, away
    )
    return Asset(REGRESSIONS_FEED, showable(str(text)).encode())
