"""Citations: Markdown links to a record that remember which of its notes their author had seen.

    [1.23 ms](records/ID/#case--a--arm--b--time "seen 7be2d0aa")

It names in the same way a later fail of a pass that is cited.
A link with no title has seen neither. The title also gives the address where the anchor cannot.
"""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import takewhile
from pathlib import Path
from textwrap import shorten
from urllib.parse import quote, unquote

from ...errors import UserError
from ...record import address
from ...record.note import Note, newest
from ...text.blocks import BlockError, MarkedBlock, marked_blocks
from ...text.markdown import escape
from ...text.reading import Link, read
from ...view import claims, targeting, uses
from ...view.failures import is_later, since_failed
from ...view.pivot import Pivot
from ...view.view import View
from ...view.words import RERUN
from ..storage import files
from ..storage.sites import is_page
from ..storage.store import Book, Entry, note_paths
from ..storage.text import read_text
from .verify import Verification, Violation

Fill = Callable[[Path, MarkedBlock], str]  # what a block in this file should hold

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
    if view.is_wrong(at) and (wrong := view.figure_text(at)):
        return f"{wrong} (withdrawn)"
    if figure := view.figure_text(at):
        return figure
    if figure_then := view.figure(at, published=True):
        return escape(figure_then.short) + ("" if view.is_retracted(at) else " (as published)")
    if parsed.kind == "section":
        return escape(next(each.title for each in record.sections if each.id == parsed.name) or record.title)
    if passage := view.passage(at):
        return escape(shorten(passage.reading.text, 400, placeholder=" …"))
    return escape(f"{record.title} ({record.day})" if at == "record" else f"{record.title}: {at}")


def url_of(book: Book, citing: Path | None) -> Callable[[str, str], str]:
    """What gives the URL of a record's id and an address in the file `citing`, or at the top of the book."""
    if book.settings.site_url:
        records = f"{book.settings.site_url.rstrip('/')}/records"
    else:
        start = citing.resolve().parent if citing else book.root
        records = quote(Path(os.path.relpath(book.records, start)).as_posix())
    return lambda record_id, at: (
        f"{records}/{quote(record_id)}/"
        + ("" if at == "record" else f"#{quote(address.anchor(at), safe='+')}")
    )


def _pin(note_or_record: str) -> str:
    return note_or_record.rpartition("-")[2]


def _link(label: str, url: str, at: str, seen: Sequence[str]) -> str:
    exact = "" if address.from_anchor(address.anchor(at)) == at else at
    title = " ".join([exact, *["seen"] * bool(seen), *map(_pin, seen)]).strip()
    return f'[{label}]({url} "{title}")' if title else f"[{label}]({url})"


def linker(book: Book, table: Pivot) -> Callable[[str, str, str], str]:
    """What cites the cells of a table that is pasted into a file at the top of the book."""
    url, seen = url_of(book, None), {}
    for answer in table.sources.values():
        for run in answer.runs:
            paths = note_paths(book.records / run.id)
            notes = [files.load(Note, read_text(path), str(path)).model for path in paths]
            seen[run.id] = [note.id for note in newest(notes)]
        if answer.failure and answer.failure.id != answer.current.id:  # the table says so
            seen[answer.current.id].append(answer.failure.id)
    return lambda record_id, at, label: _link(label, url(record_id, at), at, seen[record_id])


def cite(book: Book, entry: Entry, given: str = "record", citing: Path | None = None) -> str:
    """A link for the file `citing`, by default one at the top of the book."""
    view = entry.view()
    at = targeting.resolve(view, given, derived=True)
    views = (each.view() for each in book.newest_first(view.published.gate))
    failed = since_failed(view, at, takewhile(lambda other: is_later(other, view), views))[:1]
    states = [*dict.fromkeys(_DID.get(note.kind, "in doubt") for note in uses.bearing(view, at))]
    states += ["has failed since"] * len(failed) + ([RERUN[view.replication]] if view.replication else [])
    label = _label(view, at) + (f" ({', '.join(states)})" if states else "")
    seen = [*(note.id for note in newest(view.notes)), *failed]
    return _link(label, url_of(book, citing)(entry.folder.name, at), at, seen)


def _as_seen(view: View, pins: list[str]) -> View:
    seen: set[str] = set()
    for pin in (pin for pin in pins if len(pin) != 6):  # those are records
        if not (ids := {note.id for note in view.notes if _pin(note.id) == pin}):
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
    concerns = [f"put in doubt on {n.date} ({n.address})" for n in new if n.kind == "concern"]
    reruns = (n for n in now.active if n.replication and n.replication.outcome == "differs")
    return failures, concerns + [
        f"rerun with another result on {n.date} ({n.address})" for n in reruns if n not in then.notes
    ]


def _judge(
    view: View, link: Link, anchor: str, failed: Callable[[View, str], list[str]]
) -> tuple[list[str], list[str]]:
    title = _TITLE.fullmatch(link.title)
    named = (title and title["address"]) or address.from_anchor(anchor) or "record"
    known = named in view.targets() or view.figure(named, published=True)
    if not known and "/" in named:
        return [f"cites {named}, which {view.published.id} does not have."], []
    at = named if known else "record"  # one of the page's own headings
    pins = title["seen"].split() if title and title["seen"] else []
    try:
        then = _as_seen(view, pins)
    except UserError as error:
        return [f"the citation {error}"], []
    failures, concerns = _since(view, then, at)
    later = failed(view, at if address.parse(at).kind == "rule" else "record")
    if later and not set(pins) & set(map(_pin, later)):
        failures.append(f"followed by a fail on the same machine with the same options, {later[0]}")
    what, again = view.published.id, f"gatebook cite {view.published.id}"
    if at != "record":
        what, again = f"{at} of {what}", f"{again} {at}"
    remedy = f"Revise the text, and cite it anew with `{again}`."
    warnings = [f"{what} was {concern}." for concern in concerns]
    if failures:
        return [f"{what} was {'; '.join(failures)}. {remedy}"], warnings
    wrong = claims.disagreement(then, at, link.text)
    return [f"the citation of {what} {wrong}. {remedy}"] if wrong else [], warnings


def _leads_there(book: Book, citing: Path, start: str) -> bool:
    """Whether a link with this before its `records/` is alive. A site mends those of its own pages."""
    records = book.records.resolve()
    if start.startswith("/") or "://" in start:  # from the top of a host or of the repository
        return "//" in start or records.as_posix().endswith(f"{start}records") or is_page(citing, book.root)
    return (citing.resolve().parent / start / "records").resolve() == records or is_page(citing, book.root)


def documents(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.exists():
            raise UserError(f"--citations {path}: no such file or folder.")
        if not path.is_dir():
            yield path
        for folder, below, names in os.walk(path):
            below[:] = sorted(name for name in below if not name.startswith(".") and name != "node_modules")
            yield from (Path(folder, n) for n in sorted(names) if n.lower().endswith((".md", ".markdown")))


def _stale(path: Path, block: MarkedBlock, fill: Fill) -> Iterator[Violation]:
    try:
        if not block.holds(fill(path, block)):
            yield Violation(path, f"this block is stale. Run `gatebook refresh {path}`.", block.first)
    except UserError as error:
        yield Violation(path, f"this block cannot be checked: {error}", block.first)


def check(book: Book, paths: Sequence[Path], report: Verification, fill: Fill) -> int:
    """Add to the report each citation and block that no longer holds. Returns how many there are in all."""
    views = {entry.folder.name: entry.view() for entry in report.entries}
    site, count = book.settings.site_url, 0
    failed = cache(lambda view, at: since_failed(view, at, views.values()))
    for path in dict.fromkeys(documents(paths)):
        text = read_text(path)
        try:
            blocks = marked_blocks(text)
        except BlockError as error:
            blocks = []
            report.violations.append(Violation(path, str(error), error.line))
        lines, count = text.split("\n"), count + len(blocks)
        for block in blocks:  # it is checked as a whole, and its links are not
            report.violations += _stale(path, block, fill)
            lines[block.first : block.last] = [""] * (block.last - block.first)
        text = "\n".join(lines)
        for link in read(text).links if "records/" in text else ():
            found = _LINK.fullmatch(unquote(link.url))
            if found is None or link.picture:
                continue
            if view := views.get(found["id"]):
                failures, concerns = _judge(view, link, found["anchor"] or "", failed)
                if not _leads_there(book, path, found["site"] or ""):
                    right = url_of(book, path)(found["id"], "record")
                    failures.append(f"the link is dead: from this file, the record is at {right}")
            elif "//" not in (found["site"] or "") or (site and link.url.startswith(f"{site.rstrip('/')}/")):
                failures, concerns = [f"cites {found['id']}, which is not a record in this book."], []
            else:
                continue  # another book's
            line, count = text.count("\n", 0, link.start) + 1, count + 1
            report.violations += [Violation(path, problem, line) for problem in failures]
            report.warnings += [Violation(path, problem, line) for problem in concerns]
    return count
