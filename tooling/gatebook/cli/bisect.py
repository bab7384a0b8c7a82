"""`bisect`."""

from typing import Annotated

import typer

from ..errors import UserError
from ..text.control import printable
from . import revisions, running
from .shared import FAILED, NO_VERDICT, BookOption, JsonOption, print_json

LISTED = 20
_STATUS = {"found": 0, "not-slower": FAILED, "skipped": FAILED, "unclear": NO_VERDICT}


def bisect(
    words: Annotated[
        list[str], typer.Argument(metavar="GATE GOOD..BAD", help="With --cmd, the gate may be left out.")
    ],
    within: revisions.Within = None,
    quick: running.Quick = False,
    device: running.DeviceOption = None,
    settings: running.Settings = None,
    profile: running.ProfileOption = None,
    commands: running.Commands = None,
    prepare: running.Prepare = None,
    exit_status: running.ExitStatus = 0,
    machine: running.Machine = None,
    no_record: running.NoRecord = False,
    as_json: JsonOption = False,
    book: BookOption = None,
) -> None:
    """Find the first commit at which a gate is slower, or faster if the ends differ that way.

    Exits with 0 if it names one, 3 if noise prevented that, and 1 if the ends agree or commits that
    cannot be measured hide it.

    \b
    Examples:
      gatebook bisect example v1.0..main
      gatebook bisect --cmd tool='build/tool input.txt' HEAD~50..HEAD
    """
    from ..analysis import guarding
    from ..render import causes, outline, terminal
    from ..revisions.bisect import Bisection
    from ..text.markdown import plain

    if len(words) > 2 or (len(words) == 1 and not commands):
        raise UserError("Give a gate and one range of commits: gatebook bisect GATE GOOD..BAD.")
    found = running.book_from(book, no_record)
    request = running.request_from(
        words[0] if len(words) == 2 else None,
        found,
        quick=quick,
        device=device,
        settings=settings,
        machine=machine,
        profile=profile,
        commands=commands,
        prepare=prepare,
        exit_status=exit_status,
    )
    project = revisions.project_of(request, found, within)
    outcome, answer = Bisection(project, words[-1]).record(None if no_record else found)
    if outcome.entry is None or answer is None:
        raise typer.Exit(running.report(outcome, as_json))
    record, view = outcome.entry.record.model, outcome.entry.view()
    if as_json:
        paired = record.baseline and record.baseline.paired
        more: dict[str, object] = {"reached": paired.reached if paired and answer["commit"] else None}
        more |= {"record": record.id if outcome.stored else None, "causes": causes.as_json(view)}
        print_json(answer | more)
    else:
        print(printable(plain(record.findings[0].text)))
        candidates = [] if answer["commit"] else answer["candidates"]
        for commit in candidates[:LISTED]:
            print(printable(f"  {commit[:10]} {project.repository.revision(commit).subject or ''}"))
        if len(candidates) > LISTED:
            print(f"  and {len(candidates) - LISTED} more, which --json lists")
        if answer["commit"]:
            terminal.to_terminal([*map(outline.Prose, guarding.beside(record))])
        terminal.to_terminal(outline.first_causes(view))
        print(printable(f"Record: {record.id}") if outcome.stored else "No record was kept.")
    raise typer.Exit(_STATUS[answer["outcome"]])


def register(app: typer.Typer) -> None:
    app.command()(bisect)
