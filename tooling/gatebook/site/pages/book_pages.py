"""The pages and files about the whole book. `summaries` are always oldest first."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import groupby
from typing import Any

from ...view.answers import GateAnswer, roles, what_stands
from ...view.summary import Summary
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
    Maker,
    Page,
    PageHeading,
    Site,
    history_path,
    macros,
    record_path,
    url_of,
)

NEWEST_CORRECTIONS = 5
MOST_ANSWERS = 8  # of a gate on the overview; further ones are shown only if they fail


def _gates(site: Site, histories: Histories, answers: Sequence[GateAnswer], links: Links) -> Iterator[str]:
    """Gates with rules come before imports."""
    by_gate = [list(own) for _, own in groupby(answers, key=lambda answer: answer.current.history)]
    for own in sorted(by_gate, key=lambda own: own[0].verdict == "none"):
        gate = own[0].current.history
        shown = own[:MOST_ANSWERS] + [answer for answer in own[MOST_ANSWERS:] if answer.failure]
        about = site.gate_pages.get(gate)
        urls = about and links.to_url(about), links.to(history_path(gate))
        yield macros("book.html").gate(
            len(histories.members[gate]), shown, len(own) - len(shown), *urls, links
        )


def _overview(site: Site, summaries: Sequence[Summary], histories: Histories, updated: str) -> Page:
    answers, logged = what_stands(summaries), log.logged(summaries)
    reports = [summary for summary in reversed(summaries) if summary.is_report]
    standing = [report for report in reports if report.stands]
    gates = {summary.history for summary in summaries if not (summary.is_report or summary.is_search)}
    links, html = Links(site.overview, site.index), macros("book.html")
    at_home = site.overview == HOME
    corrections = sum(not note.replication for _, note in logged)
    body: list[PageHeading | str] = [
        PageHeading("title", site.name if at_home else "Benchmarks", 1),
        html.lead(site.description if at_home else ""),
        html.counts(len(summaries) - len(reports), len(gates), len(standing), corrections, links),
    ]
    body += [html.drafts(site.drafts, links)] if site.drafts else []
    if any(answer.failure for answer in answers):
        body += [PageHeading("failing", "What fails"), html.failing(answers, links)]
    body += histories.overview(links)
    if answers:
        body += [PageHeading("gates", "Latest verdicts"), *_gates(site, histories, answers, links)]
    if standing:
        body += [
            PageHeading("reports", "Reports"),
            html.reports(standing, Counter(s.title for s in standing), links),
        ]
    if summaries:
        body += [
            PageHeading("corrections", "Newest corrections"),
            log.entries(logged[:NEWEST_CORRECTIONS], links, site.settings),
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
        "replication": summary.replication,
        "only": summary.only or None,
        "source_flag": summary.source_flag or None,
        "url": url_of(record_path(summary.id), site.index),
        "headline": headline
        and {"label": headline.label, "flag": headline.flag or None, **asdict(headline.figure)},
        "corrections": [
            {"id": c.id, "kind": c.kind, "date": c.date, "undone": bool(c.undone)}
            for c in summary.corrections
        ],
    }


def _index(site: Site, summaries: Sequence[Summary]) -> Asset:
    role = roles(summaries)
    records = [_indexed(each, site) | {"stands_as": role.get(each.id)} for each in reversed(summaries)]
    index = {"format": 1, "records": records}
    return Asset(INDEX, json.dumps(index, separators=(",", ":")).encode())


def book_pages(
    site: Site, summaries: Sequence[Summary], rows: Sequence[str], histories: Histories
) -> dict[str, Maker]:
    """What makes each page or file, by its path; or all in a folder, by the folder's path and a slash.
    `serve` makes only those that are asked for."""
    updated = max((summary.updated for summary in summaries), default="1970-01-01")
    return {
        site.overview: lambda: [_overview(site, summaries, histories, updated)],
        LIST: lambda: [record_list.list_page(summaries, rows, site.index, updated)],
        ROWS: lambda: record_list.row_files(summaries, rows),
        LOG: lambda: [log.log_page(site, log.logged(summaries), updated)],
        FEED: lambda: [log.feed(site, log.logged(summaries), updated)],
        INDEX: lambda: [_index(site, summaries)],
        **histories.makers(site, updated),
    }
