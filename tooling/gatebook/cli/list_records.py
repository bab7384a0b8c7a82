"""`list`."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, get_args

import typer

from ..book.reports.uses import Library
from ..book.storage.cache import Cache
from ..book.storage.store import RECORD_FILE, Book
from ..errors import UserError, suggest
from ..record.note import Agreement
from ..render import json_form
from ..render.listing import print_list
from ..view.answers import roles
from ..view.summary import Summary, summarise
from ..view.uses import standings
from ..view.view import Status
from .shared import BookOption, JsonOption, print_json, stderr, warn_of_edits


def _summaries(book: Book) -> Iterator[tuple[Path, Summary]]:
    cache = Cache(book)

    def make(record_id: str) -> dict[str, tuple[Summary, list[Path]]]:
        entry = cache.book.load(record_id)
        borrowed = standings(view := entry.view(), Library(cache.book).find)
        return {"summary": (summarise(view, borrowed), entry.edited())}

    cache.hold_all(ids := book.ids(), "summary", make)
    for record_id in ids:
        try:
            summary, edited = cache.get(record_id, "summary", partial(make, record_id))
        except UserError as problem:
            stderr(f"Skipped {problem}")
        else:
            warn_of_edits(edited)
            yield book.records / record_id / RECORD_FILE, summary


_STATES = (*get_args(Status), *get_args(Agreement))


def list_records(
    gate: Annotated[str | None, typer.Option(metavar="NAME", help="Only this gate's records.")] = None,
    status: Annotated[
        str | None,
        typer.Option("--status", metavar="STATUS", help=f"Only one of: {', '.join(_STATES)}."),
    ] = None,
    as_json: JsonOption = False,
    book: BookOption = None,
) -> None:
    """List the records, oldest first.

    \b
    Example:
      gatebook list --gate example --status corrected
    """
    if status is not None and status not in _STATES:
        raise UserError(f"Unknown status {status!r}. {suggest(status, _STATES)}")
    every = sorted(_summaries(Book.find(book)), key=lambda pair: pair[1].when)
    role = roles(each for _, each in every)
    shown = {
        path: s
        for path, s in every
        if gate in (None, s.gate, s.history) and status in (None, s.status, s.replication)
    }
    if as_json:
        print_json(
            [
                json_form.brief(s, path) | {"source_flag": s.source_flag or None, "stands_as": role.get(s.id)}
                for path, s in shown.items()
            ]
        )
    elif shown:
        print_list(list(shown.values()), role)
    elif gate and every and gate not in (names := {each.gate for _, each in every}):
        stderr(f"No record of the gate {gate!r}. {suggest(gate, names)}")
    else:
        stderr("No record matches." if every else "No records yet. Make one with `gatebook run GATE`.")


def register(app: typer.Typer) -> None:
    app.command("list")(list_records)
