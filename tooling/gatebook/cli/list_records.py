"""`list`."""

from typing import Annotated, get_args

import typer

from ..book.store import Book
from ..errors import UserError, suggest
from ..render import tables
from ..view.view import Status
from .shared import (
    BookOption,
    JsonOption,
    print_json,
    stderr,
    summary,
    viewed,
)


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
    from ..render.terminal import to_terminal

    if status is not None and status not in get_args(Status):
        raise UserError(f"Unknown status {status!r}. {suggest(status, get_args(Status))}")
    problems: list[UserError] = []
    every = [summary(entry, viewed(entry)) for entry in Book.find(book).entries(problems)]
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
        to_terminal([tables.Table(cells)])
    elif gate and every and gate not in (names := {row["gate"] for row in every}):
        stderr(f"No record of the gate {gate!r}. {suggest(gate, names)}")
    else:
        stderr("No record matches." if every else "No records yet. Make one with `gatebook run GATE`.")


def register(app: typer.Typer) -> None:
    app.command("list")(list_records)
