"""What the commands that measure share: their options, the request that those make, and the report."""

import re
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..book.storage.store import Book
from ..errors import UserError
from ..measure.gate.request import CommandLine, Request
from ..text.control import printable
from .shared import FAILED, GATE_RAISED, NO_VERDICT, print_json, stderr, summary

if TYPE_CHECKING:
    from ..measure.run.recording import Recorded

INTERRUPTED = 130


class Device(StrEnum):
    cpu = "cpu"
    cuda = "cuda"


Quick = Annotated[bool, typer.Option("--quick", help="A smaller run, marked so in its record.")]
DeviceOption = Annotated[
    Device | None, typer.Option("--device", help="Default: cuda if the gate can use one.")
]
Settings = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Set one of the gate's options.")
]
Only = Annotated[
    str | None,
    typer.Option(
        "--only", metavar="KEY=VALUE,...", help="Measure just these cases. The record is then a part."
    ),
]
ProfileOption = Annotated[
    bool | None,
    typer.Option(
        "--profile/--no-profile",
        help="Look for causes in every case, or in none. Default: those that fail or clearly improve.",
    ),
]
Machine = Annotated[
    str | None,
    typer.Option("--machine", metavar="LABEL", help="Name this machine. Only runs of one name are compared."),
]
NoRecord = Annotated[
    bool, typer.Option("--no-record", help="Print the result and keep nothing. Needs no book.")
]
Commands = Annotated[
    list[str] | None,
    typer.Option("--cmd", metavar="NAME=COMMAND", help="A command to time, in place of a gate. Repeat it."),
]
Prepare = Annotated[
    str | None,
    typer.Option("--prepare", metavar="COMMAND", help="With --cmd: run this, untimed, before every call."),
]
ExitStatus = Annotated[
    int, typer.Option("--exit-status", metavar="N", help="With --cmd: the status that is right.")
]
Speedup = Annotated[
    float | None,
    typer.Option(
        "--speedup",
        metavar="RATIO",
        help="With --cmd, a rule: each later command is at least this many times as fast as the first.",
    ),
]


def book_from(given: Path | None, no_record: bool) -> Book | None:
    """A run that keeps nothing still uses a book's gates and baselines, if there is one."""
    from ..measure.run.recording import find_book

    if not (book := find_book(given)) and not no_record:
        raise UserError(
            "No book here or above: no records/ folder. Run `gatebook init`, or pass --book or --no-record."
        )
    return book


def _chosen(only: str) -> dict[str, list[str]]:
    """A key that is given twice may have either value."""
    found: dict[str, list[str]] = {}
    for term in re.split(r",(?=[^,=]+=)", only):
        key, equals, value = term.partition("=")
        if not (key.strip() and equals):
            raise UserError(f"--only {only}: expected KEY=VALUE, such as n=128,bm=64.")
        found.setdefault(key.strip(), []).append(value.strip())
    return found


def request_from(
    gate: str | None,
    book: Book | None,
    *,
    quick: bool = False,
    device: Device | None = None,
    settings: list[str] | None = None,
    baseline: str | None = None,
    machine: str | None = None,
    commands: list[str] | None = None,
    prepare: str | None = None,
    exit_status: int = 0,
    speedup: float | None = None,
    only: str | None = None,
    profile: bool | None = None,
) -> Request:
    if not commands and (prepare or exit_status or speedup is not None):
        raise UserError("--prepare, --exit-status and --speedup go with --cmd. A gate sets its own.")
    if not commands and not gate:
        raise UserError("Name a gate, a file or a suite, or give --cmd. `gatebook gates` lists gates.")
    if commands:
        from ..measure.gate.command_gate import spelt_out

        commands = [spelt_out(each, stderr) for each in commands]
    return Request(
        gate or "",
        book.root if book else Path.cwd(),
        quick,
        device and device.value,
        tuple(settings or ()),
        baseline,
        commands=CommandLine(tuple(commands), prepare, exit_status, speedup) if commands else None,
        machine=machine,
        profile=profile,
        only=_chosen(only) if only is not None else {},
    )


def _relative(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def report(outcome: "Recorded", as_json: bool, *, quiet: bool = False) -> int:
    """Print a run's result, and return its exit code."""
    entry, ending = outcome.entry, outcome.ending
    stopped = INTERRUPTED if ending.how == "interrupted" else GATE_RAISED
    if entry is None:
        if ending.how == "withdrew":  # a torchrun rank other than 0
            return 0
        if ending.how == "refused":
            raise UserError(ending.message)
        stderr(f"{ending.message}\nNo case had finished, so nothing was written.")
        return stopped
    view = entry.view()
    if as_json and not quiet:
        print_json(summary(entry, view, stored=outcome.stored))
    elif not as_json:
        from ..render import outline, terminal

        terminal.to_terminal(outline.of_run(view))
        print(printable(f"Record: {_relative(entry.path)}") if outcome.stored else "No record was kept.")
    if ending.how == "finished":
        return {"fail": FAILED, "no-verdict": NO_VERDICT}.get(view.verdict, 0)
    kept = outcome.stored and entry.record.model.incomplete
    stderr(ending.message)
    if kept:
        resume = f"gatebook run --resume {entry.record.model.id}"
        stderr(f"The finished cases are kept in a record marked incomplete. To go on: {resume}")
    return stopped
