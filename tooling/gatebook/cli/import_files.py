"""`gatebook import`."""

import gc
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..book.storage.store import Book, Entry
from ..book.storage.text import MAX_ATTACHMENT_BYTES, read_bytes
from ..errors import UserError
from ..record.schema import Record, instant, slug
from ..text.control import printable
from ..text.dates import past_day
from .shared import BookOption, JsonOption, print_json, stderr, summary

if TYPE_CHECKING:
    from ..importers.shared.other_book import Meeting
    from ..importers.shared.plan import Batch
    from ..importers.shared.prepare import PreparedImport

MAX_WARNINGS = 20


def register(app: typer.Typer) -> None:
    app.command("import")(import_files)


def _date(text: str | None) -> str | None:
    if text is None:
        return None
    day = past_day(text)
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


def _attachments(paths: list[Path]) -> dict[str, bytes]:
    found: dict[str, bytes] = {}
    for path in paths:
        name = slug(path.name)
        if name.lower() in ("record.yaml", "notes", *map(str.lower, found)) or name.lower().startswith(
            "source."
        ):
            raise UserError(f"--attach {path}: the name {name} is taken in a record. Rename the file.")
        found[name] = read_bytes(path, MAX_ATTACHMENT_BYTES)
    return found


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _describe(records: list[Record]) -> str:
    counts = {
        "record": len(records) if len(records) > 1 else 0,
        "case": len({case.id for record in records for case in record.cases}),
        "section": sum(len(record.sections) for record in records),
    }
    facts = [_counted(count, noun) for noun, count in counts.items() if count]
    if gaps := sum(len(record.not_measured) for record in records):
        facts.append(f"{gaps} not measured")
    if wrong := sum(bool(arm.wrong) for record in records for case in record.cases for arm in case.arms):
        facts.append(f"{wrong} wrong")
    origins = [imported for record in records if (imported := record.provenance.imported)]
    facts += [] if all(origin.date for origin in origins) else ["date unknown (--date)"]
    facts += ["machine unknown (--machine)"] if any(record.device == "unknown" for record in records) else []
    return f"imported as {', '.join(sorted({origin.tool for origin in origins}))}: {', '.join(facts)}."


def _report(batch: "Batch", added: "list[PreparedImport]", has_options: bool) -> None:
    """What became of one file or folder."""
    if added:
        stderr(f"{batch.path}: {_describe([step.record for step in added])}")
    if known := len(batch.steps) - len(added):
        what = (
            f"{_counted(known, 'record')} already imported."
            if added
            else "already imported; nothing was added."
        )
        stderr(f"{batch.path}: {what}{' Its options were not applied.' * has_options}")
    for guess in dict.fromkeys(step.guess for step in added if step.guess):
        stderr(guess)
    first_in: dict[str, str] = {}
    for step in added:
        imported = step.record.provenance.imported
        for warning in step.warnings:
            first_in.setdefault(warning, f"{imported.file}: " if imported and batch.path.is_dir() else "")
    warnings = batch.warnings + [file + warning for warning, file in first_in.items()]
    for warning in warnings[:MAX_WARNINGS]:
        stderr(f"Warning: {batch.path}: {warning}")
    if len(warnings) > MAX_WARNINGS:
        stderr(f"Warning: {batch.path}: and {len(warnings) - MAX_WARNINGS:,} more.")


def _report_meeting(path: Path, meeting: "Meeting", count: int) -> None:
    notes = sum(len(file.parts) > 1 for paths in meeting.joined.values() for file in paths)
    known = count - len(meeting.new)
    joined = f", and {_counted(notes, 'note')} joined to the {known:,} that this book had" * bool(known)
    stderr(f"{path}: {_counted(len(meeting.new), 'record')} added{joined}.")
    for warning in meeting.warnings:
        stderr(f"Warning: {warning}")


def import_files(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE|DIR...", help="Results, reports or another book.")
    ],
    gate: Annotated[
        str | None, typer.Option(metavar="NAME", help="The history they belong to. Default: the file's name.")
    ] = None,
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="The record's title.")] = None,
    date: Annotated[
        str | None, typer.Option("--date", metavar="DATE", help="When it was measured, as 2026-03-31.")
    ] = None,
    machine: Annotated[
        str | None,
        typer.Option("--machine", metavar="NAME", help="The hardware it was measured on."),
    ] = None,
    columns: Annotated[
        str | None,
        typer.Option(metavar="ROLE=COLUMN,...", help="A table's columns, as case=N,arm=impl,value=latency."),
    ] = None,
    unit: Annotated[
        str | None, typer.Option("--unit", metavar="UNIT", help="Of a table's values that state none, as ms.")
    ] = None,
    attach: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Keep this file with each record. Repeatable.")
    ] = None,
    small: Annotated[
        bool, typer.Option("--small", help="Keep 101 samples of each series, and do not attach the source.")
    ] = False,
    encoding: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="If neither UTF-8 nor UTF-16, such as cp1252."),
    ] = None,
    as_json: JsonOption = False,
    book: BookOption = None,
) -> None:
    """Turn existing results into records.

    Reads another book's records/, Markdown reports, any CSV, JSON or JSON Lines table, and the results of
    pytest-benchmark, Google Benchmark, go test, cargo bench, JMH, BenchmarkDotNet, hyperfine, pyperf, asv,
    github-action-benchmark, TritonBench and Triton's perf_report. The format is recognised from the content.

    \b
    Example:
      gatebook import results.json --gate parser --date 2026-03-31 --machine "EPYC 9654"
    """
    from ..importers.shared import other_book
    from ..importers.shared.editions import supersede
    from ..importers.shared.plan import plan
    from ..importers.shared.prepare import Given

    gc.set_threshold(50_000)  # a parser's objects are all kept; searching them costs a third of the time
    _check_encoding(encoding or "utf-8")
    opened = Book.find(book)
    given = Given(gate, title, _date(date), machine, columns, unit, small, _attachments(attach or []))
    written: set[str] = set()
    summaries: list[dict[str, object]] = []
    books = {path: folders for path in files if (folders := other_book.records_in(path, opened))}
    if books and given != Given():
        raise UserError(
            f"{next(iter(books))} holds records, which are added unchanged. Leave out the options."
        )
    batches = plan(opened, [path for path in files if path not in books], given, encoding)

    def show(entry: Entry, is_new: bool) -> None:
        if as_json:
            summaries.append(summary(entry, entry.view()) | {"added": is_new})
        else:
            print(printable(entry.record.model.id))

    for path, folders in books.items():
        meeting = other_book.meet(opened, folders)
        for folder in folders:
            show(opened.load(folder.name), folder.name in meeting.new)
        _report_meeting(path, meeting, len(folders))
    for batch in batches:
        added, editions = [], 0
        for step in batch.steps:
            if isinstance(step, Entry):
                entry, is_new = step, False
            elif is_new := step.record.id not in written:
                entry = opened.add_record(step.record, step.attachments)
                written.add(step.record.id)
                added.append(step)
            else:
                entry = opened.load(step.record.id)
            if supersede(opened, entry, stderr):
                entry, editions = opened.load(entry.folder.name), editions + 1
            show(entry, is_new)
        if editions:
            stderr(f"{batch.path}: {_counted(editions, 'changed report')} superseded by a new edition.")
        _report(batch, added, given != Given())
    if as_json:
        print_json(summaries)
