"""The part of `run` that finishes a stopped run, or sends a run to Slurm."""

import os
import re
import shlex
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..book.storage.store import Book
from ..errors import UserError
from ..measure.gate.request import Request
from ..record.schema import Record
from . import running
from .revisions import Wanted, check, project_of
from .shared import BAD_INPUT, FAILED, GATE_RAISED, NO_VERDICT, complete_record, print_json, stderr, summary

if TYPE_CHECKING:
    from ..measure.run.earlier import Earlier
    from ..measure.run.recording import Recorded

Resume = Annotated[
    str | None,
    typer.Option(
        "--resume",
        metavar="RECORD",
        help="Measure what this incomplete record lacks, and write a whole one.",
        autocompletion=complete_record,
    ),
]
On = Annotated[
    str | None,
    typer.Option("--on", metavar="MACHINE,...", help="Run on Slurm, on these machines of gatebook.yaml."),
]
Jobs = Annotated[int | None, typer.Option("--jobs", metavar="N", help="With --on: split the cases N ways.")]

_GRAVEST_FIRST = (running.INTERRUPTED, BAD_INPUT, GATE_RAISED, FAILED, NO_VERDICT, 0)


def _words(record: Record) -> list[str]:
    """The arguments of the record's command, with its secrets taken from the environment."""

    def secret(found: re.Match[str]) -> str:
        if found[1] not in record.provenance.masked:
            return found[0]
        if found[1] not in os.environ:
            raise UserError(f"{record.id} was run with a secret. Set the variable {found[1]} to it.")
        return os.environ[found[1]]

    words = shlex.split(record.provenance.command or "")[2:]
    return [re.sub(r"\$\{(\w+)\}", secret, word) for word in words]


def resume(context: typer.Context, book: Book | None, reference: str) -> None:
    """Call `run` again with the record's own arguments, under those that were given now."""
    from ..measure.run import earlier

    if not book:
        raise UserError("--resume needs the book that holds the record. Pass --book DIR.")
    entry = book.open(reference)
    context.obj, record = earlier.of_record(entry), entry.record.model
    stored = context.command.make_context("run", _words(record)).params
    given: dict[str, Any] = {
        name: value
        for name, value in context.params.items()
        if (source := context.get_parameter_source(name)) and source.name == "COMMANDLINE"
    }
    given["settings"] = [*(stored["settings"] or ()), *given.get("settings", ())]
    if any(case.ran_on for case in record.cases) and stored["machine"] in book.settings.machines:
        stored["on"], stored["machine"] = stored["machine"], None
    if str(given.get("gate", stored["gate"])).startswith("…/"):
        raise UserError(
            f"{record.id} ran {stored['gate']}, outside the book. Name that file before --resume."
        )
    assert context.command.callback
    context.invoke(context.command.callback, **stored | given | {"resume": None})


def _here(request: Request, book: Book, wanted: Wanted, before: "Earlier", kept: bool) -> "Recorded":
    from ..measure.run import earlier, leader, recording
    from ..measure.run.portion import Portion
    from ..revisions import runs

    portion = Portion(before)
    task: recording.Task = partial(leader.run, request, portion=portion)
    if wanted != Wanted():
        project = project_of(request, book, wanted.within)
        task = runs.comparison(project, wanted.against, wanted.requirements, wanted.python, portion)
    outcome = recording.record(book if kept else None, task, recording.progress())
    if not (outcome.entry and kept):
        return outcome
    earlier.supersede(book, outcome.entry, stderr)
    return replace(outcome, entry=book.load(outcome.entry.folder.name))


def _report(found: dict[str, list["Recorded"]], as_json: bool) -> int:
    """Of several records, `--json` prints a list."""
    outcomes = [(machine, each) for machine, own in found.items() for each in own]
    if len(outcomes) == 1:
        return running.report(outcomes[0][1], as_json)
    codes = []
    for machine, outcome in outcomes:
        stderr(f"\nOn {machine}:")
        try:
            codes.append(running.report(outcome, as_json, quiet=as_json))
        except UserError as error:
            stderr(f"Error: {error}")
            codes.append(BAD_INPUT)
    if as_json:
        print_json([summary(each.entry, each.entry.view()) for _, each in outcomes if each.entry])
    return min(codes, key=_GRAVEST_FIRST.index)


def run(
    request: Request,
    book: Book | None,
    wanted: Wanted,
    before: "Earlier | None",
    on: str | None,
    jobs: int | None,
    *,
    no_record: bool,
    as_json: bool,
) -> int:
    """Returns the exit code."""
    from ..cluster import submitting
    from ..cluster.job import OtherSide
    from ..measure.run import recording

    if wanted.commits is not None:
        raise UserError("--commits goes with neither --on nor --resume. It resumes by itself.")
    if wanted != Wanted():
        check(request, wanted)
    if on is None:
        if jobs is not None or not (before and book):
            raise UserError("--jobs goes with --on MACHINE. Cases that share a machine disturb each other.")
        return running.report(_here(request, book, wanted, before, not no_record), as_json)
    machines = list(dict.fromkeys(name.strip() for name in on.split(",")))
    if jobs is not None and jobs < 1:
        raise UserError(f"--jobs {jobs}: give 1 or more.")
    if no_record or not book:
        raise UserError("Jobs leave their results in a book, so --on does not go with --no-record.")
    if len(machines) > 1 and (before or request.machine):
        raise UserError(f"{'--resume' if before else '--machine'} is for one machine. Give one to --on.")
    other = OtherSide(wanted.against, wanted.within, wanted.requirements, wanted.python)
    asked = jobs or 1, other if wanted != Wanted() else None, before
    return _report(submitting.run(book, request, machines, *asked, recording.progress()), as_json)
