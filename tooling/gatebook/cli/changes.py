"""`changes`."""

from typing import Annotated

import typer

from ..book.storage.store import Book
from ..errors import UserError, suggest
from .shared import FAILED, BookOption, JsonOption, print_json, stderr, viewed


def changes(
    gate: Annotated[str | None, typer.Option(metavar="NAME", help="Only this gate's history.")] = None,
    check: Annotated[
        bool, typer.Option("--check", help="Exit with 1 on a standing regression that no note explains.")
    ] = False,
    as_json: JsonOption = False,
    book: BookOption = None,
) -> None:
    """List the lasting changes in each gate's history, open regressions first.

    \b
    Examples:
      gatebook changes --check
      gatebook note 3fa9c1 --at step --text "The new checks cost this, and we accept it."
      gatebook retract 3fa9c1 --at step --text "A backup ran on those nights."
    """
    from ..analysis.lineage import history_name
    from ..analysis.steps import SHORTEST
    from ..render import changes as said
    from ..render.terminal import to_terminal
    from ..view import events
    from ..view.points import Points, points_of
    from ..view.series import History

    found, problems = Book.find(book), list[UserError]()
    names, points = set(), dict[str, list[Points]]()
    for view in map(viewed, found.entries(problems)):
        names.add(name := history_name(view.published))
        if gate in (None, name, view.published.gate):
            points.setdefault(name, []).append(points_of(view))
    if check and problems:
        raise UserError(f"A record cannot be read, so the history cannot be checked: {problems[0]}")
    for problem in problems:
        stderr(f"Skipped {problem}")
    if gate and not points:
        raise UserError(f"No record of the gate {gate!r}. {suggest(gate, names)}")
    histories = [History(name, points.pop(name)) for name in sorted(points)]
    listed = events.open_first([event for history in histories for event in events.of_history(history)])
    standing = sum(event.standing == "open" for event in listed)
    every = [series for history in histories for line in history.lines for series in line.series]
    if as_json:
        print_json([said.as_json(event, found.settings) for event in listed])
    else:
        to_terminal(said.blocks(listed, found.settings))
        short = sum(len(series.trend) < 2 * SHORTEST for series in every)
        told = f"Changes in {len(every) - short:,} series: {len(listed):,}. Open regressions: {standing:,}."
        more = f" Series with under {2 * SHORTEST} valid runs, too few to tell: {short:,}." if short else ""
        stderr("\n" * bool(listed) + told + more)
    for history in histories:
        for warning in said.unwatched(history):
            stderr(warning)
    if check and standing:
        raise typer.Exit(FAILED)


def register(app: typer.Typer) -> None:
    app.command()(changes)
