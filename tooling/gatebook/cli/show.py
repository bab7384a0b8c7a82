"""`list`, `show` and `compare`."""

import sys
from datetime import date
from enum import StrEnum
from typing import Annotated, Any, get_args

import typer

from ..book.store import Book, Entry
from ..errors import UserError, suggest
from ..record import address, compare, rules
from ..record.csv_table import to_csv
from ..record.dates import parse_day
from ..record.figures import summarise
from ..record.markdown import escape, with_figures
from ..record.schema import Scalar
from ..record.stats import Figure
from ..record.view import Status, View
from . import _outline, _tables
from ._outline import Block, Heading, Prose
from ._shared import (
    NO_VERDICT,
    BookOption,
    JsonOption,
    RecordArgument,
    print_json,
    record_argument,
    stderr,
    summary,
)


class Format(StrEnum):
    text = "text"
    markdown = "markdown"
    json = "json"
    csv = "csv"


def _view(entry: Entry, as_of: date | None = None) -> View:
    for path in entry.edited():
        stderr(f"Warning: {path} was edited after it was sealed. Run `gatebook verify`.")
    return entry.view(as_of)


def list_records(
    gate: Annotated[str | None, typer.Option(metavar="NAME", help="Only this gate's records.")] = None,
    status: Annotated[
        str | None,
        typer.Option("--status", metavar="STATUS", help=f"Only one of: {', '.join(get_args(Status))}."),
    ] = None,
    as_json: JsonOption = False,
    book: BookOption = None,
) -> None:
    """List the records, oldest first.

    \b
    Example:
      gatebook list --gate example --status corrected
    """
    from ._render import to_terminal

    if status is not None and status not in get_args(Status):
        raise UserError(f"Unknown status {status!r}. {suggest(status, get_args(Status))}")
    problems: list[UserError] = []
    every = [summary(entry, _view(entry)) for entry in Book.find(book).entries(problems)]
    rows = [row for row in every if gate in (None, row["gate"]) and status in (None, row["status"])]
    rows.sort(key=lambda row: row["date"])
    for problem in problems:
        stderr(f"Skipped {problem}")
    if as_json:
        print_json(rows)
    elif rows:
        cells = [
            {key: row[key] for key in ("id", "verdict", "status", "device")}
            | {"remark": "quick" if row["quick"] else ""}
            for row in rows
        ]
        to_terminal([_tables.Table(cells)])
    elif gate and every and gate not in (names := {row["gate"] for row in every}):
        stderr(f"No record of the gate {gate!r}. {suggest(gate, names)}")
    else:
        stderr("No record matches." if every else "No records yet. Make one with `gatebook run GATE`.")


def _numbers(figure: Figure | None) -> dict[str, Any] | None:
    if figure is None:
        return None
    return {
        "median": figure.value,
        "low": figure.low,
        "high": figure.high,
        "n": figure.n,
        "unit": figure.unit,
    }


def _details(entry: Entry, view: View) -> dict[str, Any]:
    record = view.corrected
    findings = [
        {
            "id": f.address,
            "text": f.text,
            "notes": [m.note.id for m in view.marks(f.address)],
            "stale": view.stale(f.address),
        }
        for f in view.findings
    ]
    notes = [
        note.model_dump(exclude={"format", "seen", "record_digest", "digest", "figures"})
        | {"address": note.address, "stands": note.stands and with_figures(note, note.stands)}
        | {"text": with_figures(note), "undone": note.id in view.undone}
        for note in view.notes
    ]
    rulings = [
        {
            "id": f"rule/{n + 1}",
            "text": r.text,
            "outcome": record.rules[n].outcome,
            "why": r.why,
            "figure": _numbers(r.figure),
        }
        for n, r in enumerate(rules.rulings(record))
    ]
    stored = record.model_dump(
        include={"question", "incomplete", "checks", "not_measured", "sections", "environment", "provenance"}
    )
    return {
        **summary(entry, view),
        "findings": findings,
        "notes": notes,
        "rules": rulings,
        "figures": {
            at: _numbers(summarise(metric, at.rpartition("/")[2])) for at, metric in address.metrics(record)
        },
        "changes": {at: {"old": change.old, "new": change.new} for at, change in view.changes.items()},
        "conflicts": [conflict.address for conflict in view.conflicts],
        **stored,
    }


def show(
    record: RecordArgument,
    as_of: Annotated[str | None, typer.Option(metavar="DATE", help="As it stood on this day.")] = None,
    form: Annotated[
        Format, typer.Option("--format", help="markdown suits a pull-request comment.")
    ] = Format.text,
    book: BookOption = None,
) -> None:
    """Print a record with its notes, and the address of each part.

    \b
    Example:
      gatebook show example@latest --format markdown
    """
    found = Book.find(book)
    entry, day = found.open(record), parse_day(as_of) if as_of else None
    if day and day < entry.record.model.day:
        raise UserError(f"--as-of {day} is before the record, which dates from {entry.record.model.day}.")
    view = _view(entry, day)
    if form is Format.json:
        print_json(_details(entry, view))
    elif form is Format.csv:
        if view.status == "retracted":
            stderr(f"Warning: {view.published.id} is retracted. Do not use these figures.")
        sys.stdout.write(to_csv(view.corrected))
    else:
        from ._render import to_markdown, to_terminal

        blocks = _outline.of_record(view, found.settings)
        print(to_markdown(blocks)) if form is Format.markdown else to_terminal(blocks)


def _options(view: View) -> dict[str, Scalar]:
    return {f"--set {name}": str(value) for name, value in view.published.provenance.options.items()}


def compare_records(
    before: Annotated[str, record_argument("The earlier record.")],
    after: Annotated[str, record_argument("The later record.")],
    book: BookOption = None,
) -> None:
    """Compare two records, as corrected. A gain above 1 means that the second is better.

    Exits with 3 if nothing can be judged, as across different hardware or timers.

    \b
    Example:
      gatebook compare 3fa9c1 example@latest
    """
    from ._render import to_terminal

    found = Book.find(book)
    old, new = (_view(found.open(reference)) for reference in (before, after))
    for view in (old, new):
        if view.status == "retracted":
            raise UserError(
                f"{view.published.id} is retracted, so it cannot be compared. Choose another record."
            )
    valid = new.corrected.model_copy(update={"cases": compare.valid_cases(new.corrected)})
    table = _tables.comparison(valid, compare.as_baseline(old.corrected))
    differences = compare.differences(old.corrected.environment, new.corrected.environment)
    differences += compare.differences(_options(old), _options(new))
    if old.published.quick != new.published.quick:
        differences.append(("quick", str(old.published.quick), str(new.published.quick)))
    blocks: list[Block] = [Heading(f"{old.published.id} → {new.published.id}"), table]
    if not table.rows:
        blocks.append(Prose("No verdict: the two records have no valid case, arm and metric in common."))
    for view in (old, new):
        if void := len(view.corrected.cases) - len(compare.valid_cases(view.corrected)):
            blocks.append(
                Prose(f"Left out of {escape(view.published.id)} for a void check: {void} of its cases.")
            )
    blocks.append(
        Heading("The environments differ" if differences else "The recorded environments are the same")
    )
    blocks.append(_tables.Table([{"fact": key, "before": a, "after": b} for key, a, b in differences]))
    to_terminal([*blocks, Prose(compare.WEAKER)])
    if all(row["remark"].startswith("no verdict") for row in table.rows):
        raise typer.Exit(NO_VERDICT)


def register(app: typer.Typer) -> None:
    app.command("list")(list_records)
    app.command()(show)
    app.command("compare")(compare_records)
