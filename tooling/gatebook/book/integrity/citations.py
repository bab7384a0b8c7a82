"""Citations: Markdown links to a record that remember which of its notes their author had seen.

    [1.23 ms](records/ID/#case--a--arm--b--time "seen 7be2d0aa")

A link with no title has seen no note. The title also gives the address where the anchor cannot.
"""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from textwrap import shorten
from urllib.parse import quote, unquote

from ...errors import UserError
from ...record import address
from ...record.note import newest
from ...text.markdown import escape
from ...text.reading import Link, read
from ...view import claims, targeting, uses
from ...view.view import View
from ..storage.store import Book, Entry
from ..storage.text import read_text
from .verify import Verification, Violation

_LINK = re.compile(
    r"(?P<site>.*/)?records/(?P<id>\d{4}-\d\d-\d\d-[^/#?]+?)(?:/|/index\.md|/index\.html|/record\.yaml|\.html)?"
    r"(?:\?[^#]*)?(?:#(?P<anchor>.*))?"
)
_TITLE = re.compile(r"(?:(?P<address>\S+/\S+) ?)?(?:seen (?P<seen>.+))?")
_DID = {
    "correction": "corrected",
    "retraction": "retracted",
    "supersession": "superseded",
    "reinstatement": "undone",
}


def _label(view: View, at: str) -> str:
    record, parsed = view.published, address.parse(at)
    if parsed.kind == "rule":
        ruling = view.rulings[parsed.index]
        measured = f" Measured: {ruling.figure.short}" if ruling.figure else ""
        return escape(f"{ruling.text}{measured} ({ruling.rule.outcome})")
    if figure := view.figure_text(at):
        return figure
    if figure_then := view.figure(at, published=True):
        return escape(figure_then.short) + ("" if view.is_retracted(at) else " (as published)")
    if parsed.kind == "section":
        return escape(next(each.title for each in record.sections if each.id == parsed.name) or record.title)
    if passage := view.passage(at):
        return escape(shorten(passage.reading.text, 400, placeholder=" …"))
    return escape(f"{record.title} ({record.day})" if at == "record" else f"{record.title}: {at}")


def cite(book: Book, entry: Entry, given: str = "record", citing: Path | None = None) -> str:
    """A link for the file `citing`, by default one at the top of the book."""
    view = entry.view()
    at = targeting.resolve(view, given, derived=True)
    if book.settings.site_url:
        folder = f"{book.settings.site_url.rstrip('/')}/records/{quote(entry.folder.name)}"
    else:
        start = citing.resolve().parent if citing else book.root
        folder = quote(Path(os.path.relpath(entry.folder, start)).as_posix())
    url = folder + "/" + ("" if at == "record" else f"#{quote(address.anchor(at), safe='+')}")
    seen = " ".join(note.id.rpartition("-")[2] for note in newest(view.notes))
    exact = "" if address.from_anchor(address.anchor(at)) == at else at
    title = f"{exact} {f'seen {seen}' if seen else ''}".strip()
    states = dict.fromkeys(_DID.get(note.kind, "in doubt") for note in uses.bearing(view, at))
    label = _label(view, at) + (f" ({', '.join(states)})" if states else "")
    return f'[{label}]({url} "{title}")' if title else f"[{label}]({url})"


def _as_seen(view: View, pins: list[str]) -> View:
    seen: set[str] = set()
    for pin in pins:
        if not (ids := {note.id for note in view.notes if note.id.rpartition("-")[2] == pin}):
            raise UserError(f"had seen a note {pin}, which {view.published.id} does not have.")
        seen |= ids
    return uses.as_seen(view, seen)


def _since(now: View, then: View, at: str) -> tuple[list[str], list[str]]:
    """What has happened to the thing since it was cited: what fails the citation, and the concerns."""
    new, undone = uses.since(now, then, at)
    failures = [
        f"{_DID[note.kind]}{f' by {note.by}' if note.by else ''} on {note.date} ({note.address})"
        for note in new
        if note.kind != "concern"
    ]
    failures += [f"cited as {_DID[n.kind]}, which {now.undone[n.id].address} has undone" for n in undone]
    return failures, [f"put in doubt on {n.date} ({n.address})" for n in new if n.kind == "concern"]


def _judge(view: View, link: Link, anchor: str) -> tuple[list[str], list[str]]:
    title = _TITLE.fullmatch(link.title)
    named = (title and title["address"]) or address.from_anchor(anchor) or "record"
    known = named in view.targets() or view.figure(named, published=True)
    if not known and "/" in named:
        return [f"cites {named}, which {view.published.id} does not have."], []
    at = named if known else "record"  # one of the page's own headings
    try:
        then = _as_seen(view, title["seen"].split() if title and title["seen"] else [])
    except UserError as error:
        return [f"the citation {error}"], []
    failures, concerns = _since(view, then, at)
    what, again = view.published.id, f"gatebook cite {view.published.id}"
    if at != "record":
        what, again = f"{at} of {what}", f"{again} {at}"
    remedy = f"Revise the text, and cite it anew with `{again}`."
    warnings = [f"{what} was {concern}." for concern in concerns]
    if failures:
        return [f"{what} was {'; '.join(failures)}. {remedy}"], warnings
    wrong = claims.disagreement(then, at, link.text)
    return [f"the citation of {what} {wrong}. {remedy}"] if wrong else [], warnings


def _documents(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.exists():
            raise UserError(f"--citations {path}: no such file or folder.")
        if not path.is_dir():
            yield path
        for folder, below, names in os.walk(path):
            below[:] = sorted(name for name in below if not name.startswith(".") and name != "node_modules")
            yield from (Path(folder, n) for n in sorted(names) if n.lower().endswith((".md", ".markdown")))


def check(book: Book, paths: Sequence[Path], report: Verification) -> int:
    """Add to the report each citation that no longer holds. Returns how many there are in all."""
    views = {entry.folder.name: entry.view() for entry in report.entries}
    site, count = book.settings.site_url, 0
    for path in dict.fromkeys(_documents(paths)):
        text = read_text(path)
        for link in read(text).links if "records/" in text else ():
            found = _LINK.fullmatch(unquote(link.url))
            if found is None or link.picture:
                continue
            if view := views.get(found["id"]):
                failures, concerns = _judge(view, link, found["anchor"] or "")
            elif "//" not in (found["site"] or "") or (site and link.url.startswith(f"{site.rstrip('/')}/")):
                failures, concerns = [f"cites {found['id']}, which is not a record in this book."], []
            else:
                continue  # another book's
            line, count = text.count("\n", 0, link.start) + 1, count + 1
            report.violations += [Violation(path, problem, line) for problem in failures]
            report.warnings += [Violation(path, problem, line) for problem in concerns]
    return count
