"""`gatebook import`."""

import gc
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..book.files import serialise
from ..book.store import Book, Entry
from ..errors import UserError
from ..record.schema import instant
from ..text.control import printable
from ..text.dates import parse_day, today
from .shared import BookOption, JsonOption, print_json, stderr, summary

if TYPE_CHECKING:
    from ..importers.shared.prepare import Given, Prepared


def register(app: typer.Typer) -> None:
    app.command("import")(import_files)


def _date(text: str | None) -> str | None:
    if text is None:
        return None
    day = parse_day(text)
    if day.year < 1970 or day > today() + timedelta(days=1):  # east of UTC it may be tomorrow
        raise UserError(f"--date {text} is before 1970 or in the future. Give the day of the measurement.")
    with suppress(ValueError):
        if (moment := datetime.fromisoformat(text)).tzinfo:
            return instant(moment)
    return day.isoformat()


def _check_encoding(name: str) -> None:
    try:
        b"a".decode(name, "ignore")
    except (LookupError, ValueError):
        raise UserError(
            f"--encoding {name} is not a text encoding. Try cp1252, latin-1 or shift-jis."
        ) from None


def _plan(book: Book, files: list[Path], given: "Given", encoding: str) -> "list[Entry | Prepared]":
    """What each file is or will be. One bad file stops them all before anything is written."""
    from ..importers.shared.prepare import imported_before, prepare
    from ..importers.shared.source import Source

    by_text: dict[str, Entry | Prepared] = {}
    plan = []
    for path in files:
        source = Source(path, encoding)
        if source.text not in by_text:
            by_text[source.text] = step = imported_before(book, source) or prepare(source, given)
            if not isinstance(step, Entry):
                try:
                    serialise(step.record)
                except UserError as error:
                    raise UserError(f"{path}: {error}") from None
        plan.append(by_text[source.text])
    return plan


def _report(path: Path, entry: Entry, warnings: list[str]) -> None:
    record = entry.record.model
    imported = record.provenance.imported
    assert imported
    counts = {"case": len(record.cases), "section": len(record.sections)}
    facts = [f"{count} {noun}{'s' * (count != 1)}" for noun, count in counts.items() if count]
    facts += [f"{len(record.not_measured)} not measured"] if record.not_measured else []
    facts += [] if imported.date else ["date unknown (--date)"]
    facts += ["machine unknown (--machine)"] if record.device == "unknown" else []
    stderr(f"{path}: imported as {imported.tool}: {', '.join(facts)}.")
    for warning in warnings:
        stderr(f"Warning: {path}: {warning}")


def import_files(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Result files or reports.")],
    gate: Annotated[
        str | None, typer.Option(metavar="NAME", help="The history they belong to. Default: the file's name.")
    ] = None,
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="The record's title.")] = None,
    date: Annotated[
        str | None, typer.Option("--date", metavar="DATE", help="When it was measured, as 2026-03-31.")
    ] = None,
    machine: Annotated[
        str | None,
        typer.Option("--machine", "--device", metavar="NAME", help="The hardware it was measured on."),
    ] = None,
    encoding: Annotated[
        str, typer.Option(metavar="NAME", help="Of files that are neither UTF-8 nor UTF-16, such as cp1252.")
    ] = "utf-8",
    as_json: JsonOption = False,
    book: BookOption = None,
) -> None:
    """Turn existing results into records.

    Reads Markdown reports, pytest-benchmark, Google Benchmark and hyperfine JSON, TritonBench tables, and
    the CSV that `show` writes. The format is recognised from the content.

    \b
    Example:
      gatebook import results.json --gate parser --date 2026-03-31 --machine "EPYC 9654"
    """
    from ..importers.shared.prepare import Given

    gc.set_threshold(50_000)  # a parser's objects are all kept; searching them costs a third of the time
    _check_encoding(encoding)
    opened, given = Book.find(book), Given(gate, title, _date(date), machine)
    written: dict[int, Entry] = {}
    summaries = []
    for path, step in zip(files, _plan(opened, files, given, encoding), strict=True):
        known = step if isinstance(step, Entry) else written.get(id(step))
        if known:
            entry = known
            unused = " Its options were not applied." if given != Given() else ""
            stderr(f"{path}: already imported; nothing was added.{unused}")
        else:
            assert not isinstance(step, Entry)
            entry = written[id(step)] = opened.add_record(step.record, step.attachments)
            _report(path, entry, step.warnings)
        summaries.append(summary(entry, entry.view()) | {"added": known is None})
        if not as_json:
            print(printable(entry.record.model.id))
    if as_json:
        print_json(summaries)
