"""`changes`."""

from typing import Annotated

import typer

from ..book.storage.store import Book
from ..errors import UserError, suggest
from .shared import FAILED, NO_VERDICT, BookOption, JsonOption, print_json, stderr, viewed


def changes(
    gate: Annotated[str | None, typer.Option(metavar="NAME", help="Only this gate's history.")] = None,
    check: Annotated[
        bool,
        typer.Option("--check", help="Exit with 1 while an event is open, or 3 if the newest runs are void."),
    ] = False,
    as_json: JsonOption = False,
    book: BookOption = None,
) -> None:
    """List the lasting changes in each gate's history, open regressions first.

    A figure that is worse than its last accepted level is open until it is undone or explained. So is one
    whose newest run is wrong, crashed or missing.

    \b
    Examples:
      gatebook changes --check
      gatebook note 3fa9c1 --at step --text "The new checks cost this, and we accept it."
      gatebook retract 3fa9c1 --at step --text "A backup ran on those nights."
    """
    from ..analysis.lineage import history_name
    from ..book.git import ancestry
    from ..render import changes as said
    from ..render.terminal import to_terminal
    from ..view import events
    from ..view.points import Points, points_of
    from ..view.series import History
    from ..view.summary import summarise

    found, problems = Book.find(book), list[UserError]()
    names, points, searches = set(), dict[str, list[Points]](), []
    for view in map(viewed, found.entries(problems)):
        names.add(name := history_name(view.published))
        if name.endswith("-bisect") and (summary := summarise(view, trends=False)).is_search:
            searches.append(summary)
        if gate in (None, name, view.published.gate):
            points.setdefault(name, []).append(points_of(view))
    if check and problems:
        raise UserError(f"A record cannot be read, so the history cannot be checked: {problems[0]}")
    for problem in problems:
        stderr(f"Skipped {problem}")
    if gate and not points:
        raise UserError(f"No record of the gate {gate!r}. {suggest(gate, names)}")
    revisions = (each.run.revision for own in points.values() for each in own)
    ranks = ancestry.ranks(found.root, (revision.commit for revision in revisions if revision))
    histories = [History(name, points.pop(name), ranks) for name in sorted(points)]
    every = (event for history in histories for event in events.of_history(history))
    listed = events.open_first(events.searched(every, searches))
    standing = sum(event.standing == "open" for event in listed)
    if as_json:
        print_json([said.as_json(event, found.settings) for event in listed])
    else:
        to_terminal(said.blocks(listed, found.settings))
        stderr("\n" * bool(listed) + f"Changes: {len(listed):,}. Open regressions: {standing:,}.")
    unsure = [warning for history in histories for warning in said.unwatched(history)]
    if check and {line.branch for history in histories for line in history.lines} == {"side"}:
        unsure.append("No verdict: the book holds no run of the main line or of this branch.")
    for warning in [*said.unjudged(histories), *unsure]:
        stderr(warning)
    if check and (standing or unsure):
        raise typer.Exit(FAILED if standing else NO_VERDICT)


def register(app: typer.Typer) -> None:
    app.command()(changes)
