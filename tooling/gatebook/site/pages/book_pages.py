"""The pages and files about the whole book. `summaries` are always oldest first."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from typing import Any

from ...view.summary import Summary, latest
from . import log, record_list
from .history_cache import Histories
from .page import (
    FEED,
    HOME,
    INDEX,
    LIST,
    LOG,
    ROWS,
    Asset,
    Links,
    Page,
    PageHeading,
    Site,
    history_path,
    macros,
    record_path,
    url_of,
)

NEWEST_CORRECTIONS = 5
MOST_RUNS = 8  # of a gate on the overview; further ones are shown only if they fail
Maker = Callable[[], Iterable[Page | Asset]]


def _overview(site: Site, histories: Histories, logged: log.Logged, updated: str) -> Page:
    gates = {name: own for name, own in histories.members.items() if not own[-1].is_report}
    reports = [own[-1] for own in histories.members.values() if own[-1].is_report]
    links, html = Links(site.overview, site.index), macros("book.html")
    at_home = site.overview == HOME
    body: list[PageHeading | str] = [
        PageHeading("title", site.name if at_home else "Benchmarks", 1),
        html.lead(site.description if at_home else ""),
        html.counts(sum(map(len, histories.members.values())), len(gates), len(logged), links),
    ]
    body += [html.drafts(site.drafts, links)] if site.drafts else []
    body += histories.overview(links)
    if reports:
        newest_first = sorted(reports, key=lambda summary: summary.when, reverse=True)
        body += [PageHeading("reports", "Reports"), html.reports(newest_first, links)]
    if gates:
        body.append(PageHeading("gates", "Latest verdicts"))
        imports_last = sorted(gates.items(), key=lambda pair: pair[1][-1].published_verdict == "none")
        for gate, summaries in imports_last:
            runs = latest(summaries)
            shown = runs[:MOST_RUNS] + [run for run in runs[MOST_RUNS:] if run.verdict == "fail"]
            about = site.gate_pages.get(gate)
            urls = about and links.to_url(about), links.to(history_path(gate))
            body.append(html.gate(summaries, shown, len(runs) - len(shown), *urls, links))
    if histories.members:
        body += [
            PageHeading("corrections", "Newest corrections"),
            log.entries(logged[:NEWEST_CORRECTIONS], links),
        ]
    return Page(site.overview, "Overview", updated, body)


def _indexed(summary: Summary, site: Site) -> dict[str, Any]:
    same = ("id", "gate", "title", "device", "hardware", "quick", "verdict", "published_verdict", "status")
    headline = summary.headline
    return {
        **{key: getattr(summary, key) for key in same},
        "date": summary.when,
        "commit": summary.revision and summary.revision.commit,
        "incomplete": summary.incomplete,
        "source_flag": summary.source_flag or None,
        "url": url_of(record_path(summary.id), site.index),
        "headline": headline and {"label": headline.label, **asdict(headline.figure)},
        "corrections": [
            {"id": c.id, "kind": c.kind, "date": c.date, "undone": bool(c.undone)}
            for c in summary.corrections
        ],
    }


def _index(site: Site, summaries: Sequence[Summary]) -> Asset:
    index = {"format": 1, "records": [_indexed(summary, site) for summary in reversed(summaries)]}
    return Asset(INDEX, json.dumps(index, separators=(",", ":")).encode())


def book_pages(site: Site, summaries: Sequence[Summary], histories: Histories) -> dict[str, Maker]:
    """What makes each page or file, by its path; or all in a folder, by the folder's path and a slash.
    `serve` makes only those that are asked for."""
    updated = max((summary.updated for summary in summaries), default="1970-01-01")
    logged = log.logged(summaries)
    return {
        site.overview: lambda: [_overview(site, histories, logged, updated)],
        LIST: lambda: [record_list.list_page(summaries, site.index, updated)],
        ROWS: lambda: record_list.row_files(summaries, site.index),
        LOG: lambda: [log.log_page(site, logged, updated)],
        FEED: lambda: [log.feed(site, logged, updated)],
        INDEX: lambda: [_index(site, summaries)],
        **histories.makers(site, updated),
    }
