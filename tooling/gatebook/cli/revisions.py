"""The part of `run` that measures other revisions."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

import typer

from ..book.storage.store import Book, Settings
from ..errors import UserError
from ..measure.gate.request import Request
from ..record.schema import Revision
from ..text.control import printable
from ..view.view import View
from . import running
from .shared import GATE_RAISED, print_json, stderr, summary

if TYPE_CHECKING:
    from ..measure.run.recording import Recorded
    from ..revisions.project import Project

Against = Annotated[
    str | None,
    typer.Option(
        "--against", metavar="REV", help="Measure this git revision in turn, and fail on a slowdown."
    ),
]
Commits = Annotated[
    str | None,
    typer.Option(
        "--commits", metavar="A..B", help="Write a record for each commit, paired with A. It resumes."
    ),
]
Steps = Annotated[
    int | None, typer.Option("--steps", metavar="N", help="With --commits: only N, evenly spaced.")
]
Within = Annotated[
    float | None,
    typer.Option("--within", metavar="SHARE", help="The slowdown allowed between revisions. Default: 0.05."),
]
With = Annotated[
    list[str] | None,
    typer.Option("--with", metavar="REQUIREMENT", help="Install this for the measured side only. Repeat it."),
]
PythonOption = Annotated[
    str | None,
    typer.Option("--python", metavar="EXECUTABLE", help="Run the measured side under this Python."),
]


@dataclass(frozen=True)
class Wanted:
    against: str | None = None
    commits: str | None = None
    steps: int | None = None
    within: float | None = None
    requirements: tuple[str, ...] = ()
    python: str | None = None


def project_of(request: Request, book: Book | None, within: float | None) -> "Project":
    from ..measure.run import recording
    from ..revisions.project import Project

    return Project(request, book.settings if book else Settings(), within, recording.progress())


def _result(view: View) -> str:
    """The verdict, with the figure of a comparison that agrees with it."""
    held = [(n, rule) for n, rule in enumerate(view.published.rules, 1) if rule.kind == "no-regression"]
    number, rule = min(held, key=lambda each: each[1].outcome != view.verdict)
    metric = "" if rule.metric == "time" else f" in {rule.metric}"
    return f"{view.verdict}  {view.figure(f'rule/{number}') or ''}{metric}"


def _list(outcomes: Iterable[tuple[Revision, "Recorded"]], newest: str, as_json: bool) -> int:
    """Print each commit's result as it comes, and return the exit code."""
    written, skipped, status = [], [], 0
    for revision, outcome in outcomes:
        if outcome.entry:
            view = outcome.entry.view()
            written.append(summary(outcome.entry, view, stored=outcome.stored))
            if not as_json:
                print(printable(f"{revision.label}  {_result(view)}  {view.published.id}"), flush=True)
        if outcome.ending.how == "interrupted":
            stderr("The run was interrupted. The same command goes on from here.")
            status = running.INTERRUPTED
            break
        if outcome.ending.how != "finished":
            stderr(f"Skipped: {outcome.ending.message}")
            skipped.append(revision.label)
        # A nightly job must not stay green when its newest commit cannot be measured.
        status = GATE_RAISED if outcome.ending.how != "finished" and revision.commit == newest else 0
    if skipped:
        stderr(f"Could not be measured: {', '.join(skipped)}.")
    if as_json:
        print_json(written)
    return status


def check(request: Request, wanted: Wanted) -> None:
    if wanted.steps is not None and wanted.commits is None:
        raise UserError("--steps goes with --commits A..B.")
    if wanted.commits is not None and (wanted.requirements or wanted.python):
        raise UserError("--with and --python do not go with --commits. Run Gatebook in that environment.")
    if wanted == Wanted(within=wanted.within):
        raise UserError("--within goes with --against or --commits. A gate sets its own with no_regression.")
    if request.baseline:
        raise UserError("--baseline compares with an earlier record. Leave it out when you name revisions.")
    if wanted.against == "":
        raise UserError("--against needs a revision, such as main.")


def run(request: Request, book: Book | None, wanted: Wanted, *, no_record: bool, as_json: bool) -> int:
    """Returns the exit code."""
    from ..revisions import runs

    check(request, wanted)
    project, kept_in = project_of(request, book, wanted.within), None if no_record else book
    if wanted.commits is not None:
        return _list(
            runs.commits(project, wanted.commits, wanted.steps, wanted.against, kept_in),
            project.repository.ends(wanted.commits)[1].commit,
            as_json,
        )
    return running.report(
        runs.against(project, wanted.against, kept_in, wanted.requirements, wanted.python), as_json
    )
