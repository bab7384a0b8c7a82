"""`rerun`."""

import shlex
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated

import typer

from ..book.storage.store import Book
from ..errors import UserError
from ..record.schema import Record
from ..text.control import printable
from . import running
from .shared import (
    BAD_INPUT,
    FAILED,
    GATE_RAISED,
    NO_VERDICT,
    BookOption,
    JsonOption,
    RecordArgument,
    print_json,
    stderr,
    summary,
)


@contextmanager
def _refusing(record: Record) -> Iterator[None]:
    try:
        yield
    except UserError as error:
        raise UserError(f"{record.id} cannot be rerun: {error}") from None


def _say_differences(record: Record, requirements: Sequence[str]) -> None:
    from ..revisions.installed import Python
    from ..revisions.rerun import here

    found = here.differences(record, Python(sys.executable), requirements)
    stderr("What differs here (recorded → here):" if found else "Nothing that it records differs here.")
    for what, recorded, ours in found:
        stderr(f"  {what}: {recorded} → {ours}")
    if names := [what for what, *_ in found if what in here.recorded_versions(record)]:
        stderr(f"For the recorded versions, add: {shlex.join(w for name in names for w in ('--with', name))}")


def _confirm() -> None:
    stderr("This runs what the record says, which the repository may not hold. Run it? [y/N]")
    if sys.stdin is None or sys.stdin.readline().strip().lower() not in ("y", "yes"):
        raise UserError("Nothing was run. If you trust that command, answer y or pass --yes.")


def rerun(
    record: RecordArgument,
    requirements: Annotated[
        list[str] | None,
        typer.Option(
            "--with",
            metavar="REQUIREMENT",
            help="Install this for the rerun. A bare name takes the recorded version.",
        ),
    ] = None,
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="KEY=VALUE", help="Supply an option that was masked, or was a path."),
    ] = None,
    author: Annotated[str | None, typer.Option(metavar="NAME", help="Default: git's user.name.")] = None,
    machine: running.Machine = None,
    yes: Annotated[bool, typer.Option("--yes", help="Run a recorded command without asking.")] = False,
    as_json: JsonOption = False,
    book: BookOption = None,
) -> None:
    """Run a record's own code again, and note on it whether it replicates.

    It is found in git's history. Exits with 0 if it replicates, 1 if it differs and 3 if that is unclear.

    \b
    Example:
      gatebook rerun 3fa9c1 --with numpy
    """
    from ..book.notes import authoring, replication
    from ..render import terminal
    from ..render.outline import Prose
    from ..revisions.rerun import command, here, plan

    shelf = Book.find(book)
    old = authoring.intact(entry := shelf.open(record)).record.model
    authoring.prepare(shelf, entry, authoring.NoteRequest(author=author))  # to refuse now what it would later
    wanted = here.requirements(old, requirements or ())
    with _refusing(old):
        planned = plan.Rerun(shelf, old, command.of(old, settings or (), machine))
    _say_differences(old, wanted)
    remarks = (
        [f"The options {', '.join(each.partition('=')[0] for each in settings)} were supplied anew."]
        if settings
        else []
    )
    if lost := planned.found.lost:
        remarks.append(f"The record had uncommitted changes that git lacks, to {', '.join(lost)}.")
        stderr(f"Warning: {remarks[-1]}")
    patched = "".join(f", with the recorded {path}" for path in list(planned.found.patches)[:5])
    stderr(f"At {planned.found.commit[:10]}{patched}:\n  {shlex.join(['gatebook', *planned.command.words])}")
    if planned.command.is_foreign and not yes:
        _confirm()
    try:
        with _refusing(old):
            new = planned.run(wanted, stderr)
    except plan.RunFailed as failure:
        stderr("The rerun did not finish, so nothing of it is added to this book.")
        raise typer.Exit(
            failure.status if failure.status in (BAD_INPUT, running.INTERRUPTED) else GATE_RAISED
        ) from None
    note = replication.add(shelf, old, new.record.model, author, remarks)
    assert note.replication
    outcome = note.replication.outcome
    if as_json:
        print_json(summary(new, new.view()) | {"outcome": outcome, "rerun_of": old.id, "note": note.id})
    else:
        terminal.to_terminal([Prose(note.text)])
        print(printable(f"Record: {new.record.model.id}\nNote: {note.address} on {old.id}"))
    raise typer.Exit({"replicates": 0, "differs": FAILED, "unclear": NO_VERDICT}[outcome])


def register(app: typer.Typer) -> None:
    app.command()(rerun)
