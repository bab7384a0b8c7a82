"""`run` and `gates`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ..analysis import compare
from ..book.store import Book
from ..errors import UserError
from ..record import schema
from ..text.control import printable
from .shared import FAILED, GATE_RAISED, NO_VERDICT, BookOption, JsonOption, print_json, stderr, summary

INTERRUPTED = 130


class Device(StrEnum):
    cpu = "cpu"
    cuda = "cuda"


def _baseline(book: Book, reference: str) -> schema.Baseline:
    entry = book.open(reference)
    view = entry.view()
    if edited := entry.edited():
        raise UserError(
            f"{edited[0]} was edited after it was sealed, so it is no baseline. Restore it from git."
        )
    if view.status == "retracted":
        raise UserError(f"{view.published.id} is retracted, so it is no baseline. Use GATE@latest.")
    return compare.as_baseline(view.corrected)


def run(
    gate: Annotated[str, typer.Argument(metavar="GATE|FILE.py[:NAME]", help="`gatebook gates` lists them.")],
    quick: Annotated[bool, typer.Option("--quick", help="A smaller run, marked so in its record.")] = False,
    device: Annotated[Device | None, typer.Option(help="Default: cuda if the gate can use one.")] = None,
    settings: Annotated[
        list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Set one of the gate's options.")
    ] = None,
    baseline: Annotated[
        str | None,
        typer.Option(metavar="RECORD", help="An earlier record that this run must not fall behind."),
    ] = None,
    as_json: JsonOption = False,
    book: BookOption = None,
) -> None:
    """Measure a gate and write its record.

    Exits with 0 on a pass, 1 on a fail, 3 with no verdict and 4 if the gate's code raised.

    \b
    Example:
      gatebook run example --quick --set size=5000
    """
    from ..measure.environment import scrub
    from ..measure.runner import Request
    from ..measure.supervisor import supervise
    from ..render import outline, terminal

    found = Book.find(book)
    earlier = _baseline(found, baseline) if baseline else None
    draft, ending = supervise(
        Request(gate, found.root, quick, device and device.value, settings or (), earlier), stderr
    )
    stopped = INTERRUPTED if ending.how == "interrupted" else GATE_RAISED
    if not draft.all(schema.Case):
        if ending.how == "refused":
            raise UserError(ending.message)
        if ending.how == "withdrew":  # a torchrun rank other than 0
            return
        stderr(f"{ending.message}\nNo case had finished, so nothing was written.")
        raise typer.Exit(stopped)

    incomplete = scrub(ending.message, found.root) or None
    entry = found.add_record(draft.record(incomplete), draft.attachments)
    view = entry.view()
    if as_json:
        print_json(summary(entry, view))
    else:
        terminal.to_terminal(outline.of_run(view))
        print(printable(f"Record: {_relative(entry.path)}"))
    if incomplete:
        stderr(f"{ending.message}\nThe finished cases are kept in a record marked incomplete.")
        raise typer.Exit(stopped)
    raise typer.Exit({"fail": FAILED, "no-verdict": NO_VERDICT}.get(view.verdict, 0))


def _relative(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def gates(book: BookOption = None) -> None:
    """List the built-in gates and the book's own, with their options.

    \b
    Example:
      gatebook gates
    """
    from ..measure import discovery, options

    try:
        root = Book.find(book).root
    except UserError:
        if book:
            raise
        root = None
    for path in discovery.gate_files(root):
        try:
            found = discovery.gates_in(path)
        except Exception as error:  # one broken file must not hide the other gates
            stderr(f"Skipped {path.name}: {error}")
            continue
        for gate in found.values():
            where = "built in" if discovery.is_built_in(path) else f"gates/{path.name}"
            settings = [
                f"{name}={'' if p.default in (None, p.empty) else options.as_text(p.default)}"
                for name, p in options.parameters(gate).items()
            ]
            listed = f"  --set {'  '.join(settings)}\n" if settings else ""
            print(printable(f"{gate.name} ({where})\n  {gate.question}\n{listed}"))


def register(app: typer.Typer) -> None:
    app.command()(gates)
    app.command()(run)
