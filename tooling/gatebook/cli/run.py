"""`run` and `gates`."""

from functools import partial
from typing import Annotated

import typer

from ..text.control import printable
from . import revisions, running, sweeps
from .shared import BookOption, JsonOption, stderr


def run(
    context: typer.Context,
    gate: Annotated[
        str | None,
        typer.Argument(
            metavar="GATE|FILE.py[:NAME]|SUITE",
            help="`gatebook gates` lists gates. A suite is pytest's, asv's or a Triton perf_report script.",
        ),
    ] = None,
    quick: running.Quick = False,
    device: running.DeviceOption = None,
    settings: running.Settings = None,
    baseline: Annotated[
        str | None,
        typer.Option(
            metavar="RECORD", help="An earlier record that this run must not fall behind: GATE@good."
        ),
    ] = None,
    against: revisions.Against = None,
    commits: revisions.Commits = None,
    steps: revisions.Steps = None,
    within: revisions.Within = None,
    requirements: revisions.With = None,
    python: revisions.PythonOption = None,
    only: running.Only = None,
    profile: running.ProfileOption = None,
    resume: sweeps.Resume = None,
    on: sweeps.On = None,
    jobs: sweeps.Jobs = None,
    commands: running.Commands = None,
    prepare: running.Prepare = None,
    exit_status: running.ExitStatus = 0,
    speedup: running.Speedup = None,
    machine: running.Machine = None,
    no_record: running.NoRecord = False,
    as_json: JsonOption = False,
    book: BookOption = None,
) -> None:
    """Measure a gate, a suite of benchmarks or commands, and write the record.

    Exits with 0 on a pass, 1 on a fail, 3 with no verdict and 4 if the gate's code raised.

    \b
    Examples:
      gatebook run example --quick --set size=5000
      gatebook run example --against main
      gatebook run tests/test_speed.py
      gatebook run --cmd old=./a --cmd new=./b --speedup 1.1 --no-record
    """
    from ..measure.run import leader, recording

    found = running.book_from(book, no_record)
    if resume is not None:
        return sweeps.resume(context, found, resume)
    request = running.request_from(
        gate,
        found,
        quick=quick,
        device=device,
        settings=settings,
        baseline=baseline,
        machine=machine,
        commands=commands,
        prepare=prepare,
        exit_status=exit_status,
        speedup=speedup,
        only=only,
        profile=profile,
    )
    wanted = revisions.Wanted(against, commits, steps, within, tuple(requirements or ()), python)
    if (context.obj, on, jobs) != (None, None, None):
        raise typer.Exit(
            sweeps.run(request, found, wanted, context.obj, on, jobs, no_record=no_record, as_json=as_json)
        )
    if wanted != revisions.Wanted():
        raise typer.Exit(revisions.run(request, found, wanted, no_record=no_record, as_json=as_json))
    outcome = recording.record(
        None if no_record else found, partial(leader.run, request), recording.progress()
    )
    raise typer.Exit(running.report(outcome, as_json))


def gates(book: BookOption = None) -> None:
    """List the built-in gates and the book's own, with their options.

    \b
    Example:
      gatebook gates
    """
    from ..measure.gate import discovery, options

    shelf = running.book_from(book, no_record=True)
    for path in discovery.gate_files(shelf.root if shelf else None):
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
