"""The pages and files about the whole book. `summaries` are always oldest first."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any
from urllib.parse import quote

from ..view.summary import Correction, Summary
from .history import history_page, history_path
from .pages import (
    FEED,
    HOME,
    INDEX,
    LIST,
    LOG,
    Asset,
    Heading,
    Links,
    Page,
    macros,
    record_path,
    showable,
    url_of,
)

NEWEST_CORRECTIONS = 5
FEED_ENTRIES = 200
Logged = list[tuple[Summary, Correction]]


@dataclass(frozen=True)
class Site:
    """What the renderer needs to know of the site around the book."""

    name: str
    description: str = ""
    url: str = ""
    overview: str = HOME
    index: str = ""  # see Links


def _latest(summaries: Sequence[Summary]) -> list[Summary]:
    """On each machine, the newest record that stands; a full run before a quick one.
    A run with `--set` asks a narrower question, so it stands beside the plain run and does not hide it."""

    def rank(summary: Summary) -> tuple[bool, bool, bool]:
        return summary.status != "retracted", summary.status != "superseded", not summary.quick

    ranked = sorted(summaries, key=rank)
    best = {summary.hardware: rank(summary) for summary in ranked}
    found = {(s.hardware, bool(s.settings)): s for s in ranked if rank(s) == best[s.hardware]}
    return [found[key] for key in sorted(found)]


def _overview(site: Site, gates: dict[str, list[Summary]], log: Logged, updated: str) -> Page:
    links, html = Links(site.overview, site.index), macros("book.html")
    at_home = site.overview == HOME
    body: list[Heading | str] = [
        Heading("title", site.name if at_home else "Benchmarks", 1),
        html.lead(
            site.description if at_home else "", sum(map(len, gates.values())), len(gates), len(log), links
        ),
    ]
    if gates:
        body.append(Heading("gates", "Latest verdicts"))
        imports_last = sorted(gates.items(), key=lambda pair: pair[1][-1].published_verdict == "none")
        for gate, summaries in imports_last:
            history = links.to(history_path(gate))
            body.append(html.gate(summaries, _latest(summaries), history, links))
        body += [Heading("corrections", "Newest corrections"), html.log(log[:NEWEST_CORRECTIONS], links)]
    return Page(site.overview, "Overview", updated, body)


def _list(site: Site, summaries: Sequence[Summary], updated: str) -> Page:
    facets = ("gate", "hardware", "verdict", "status")
    choices = {facet: sorted({getattr(summary, facet) for summary in summaries}) for facet in facets}
    table = macros("book.html").records(summaries[::-1], choices, Links(LIST, site.index))
    return Page(LIST, "Records", updated, [Heading("title", "Records", 1), table])


def _log(site: Site, log: Logged, updated: str) -> Page:
    links, html = Links(LOG, site.index), macros("book.html")
    body = [Heading("title", "Corrections", 1), html.log_head(links), html.log(log, links)]
    return Page(LOG, "Corrections", updated, body)


def _feed(site: Site, log: Logged, updated: str) -> Asset:
    # A note may be dated back, so a feed reader goes by when it was written.
    newest = sorted(log, key=lambda pair: pair[1].undone or pair[1].written, reverse=True)[:FEED_ENTRIES]
    root = site.url.rstrip("/") + "/" if site.url else "../"
    entries = [
        (summary, note, root + url_of(record_path(summary.id), site.index)) for summary, note in newest
    ]
    identity = root + FEED if site.url else f"urn:gatebook:{quote(site.name)}:corrections"
    when = (newest[0][1].undone or newest[0][1].written) if newest else f"{updated}T00:00:00Z"
    text = macros("feed.xml").feed(site.name, identity, root + FEED, root + url_of(LOG), when, entries)
    return Asset(FEED, showable(str(text)).encode())


def _indexed(summary: Summary, site: Site) -> dict[str, Any]:
    same = ("id", "gate", "title", "device", "hardware", "quick", "verdict", "published_verdict", "status")
    headline = summary.headline
    return {
        **{key: getattr(summary, key) for key in same},
        "date": summary.when,
        "url": url_of(record_path(summary.id), site.index),
        "headline": headline and {"label": headline.label, **asdict(headline.figure)},
        "corrections": [
            {"id": c.id, "kind": c.kind, "date": c.date, "undone": bool(c.undone)}
            for c in summary.corrections
        ],
    }


def book_pages(site: Site, summaries: Sequence[Summary]) -> Iterator[Page | Asset]:
    updated = max((summary.updated for summary in summaries), default="1970-01-01")
    log = [(summary, note) for summary in summaries for note in summary.corrections]
    log.sort(key=lambda pair: (pair[1].date, pair[1].written), reverse=True)
    gates: dict[str, list[Summary]] = {}
    for summary in sorted(summaries, key=lambda summary: summary.gate):
        gates.setdefault(summary.gate, []).append(summary)
    yield _overview(site, gates, log, updated)
    yield _list(site, summaries, updated)
    yield _log(site, log, updated)
    for gate, of_gate in gates.items():
        yield history_page(gate, of_gate, site.index)
    yield _feed(site, log, updated)
    index = {"format": 1, "records": [_indexed(summary, site) for summary in reversed(summaries)]}
    yield Asset(INDEX, json.dumps(index, separators=(",", ":")).encode())
