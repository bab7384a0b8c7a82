"""What `changes` says."""

from collections.abc import Iterator, Sequence
from typing import Any

from ..analysis.steps import SHORTEST
from ..book.notes.refs import range_link
from ..book.storage.store import Settings
from ..text.markdown import code, escape
from ..view import lapses
from ..view.events import Event
from ..view.points import HistoryRun
from ..view.series import History
from ..view.shifts import Shift
from ..view.words import noted
from .outline import Block, Heading, Prose

SHOWN = 3  # of an event's figures
NAMED = 10  # of the series that are not judged
_LAPSES = {
    "wrong": "no right answer",
    "crashed": "the run stopped early",
    "missing": "no longer measured",
    "behind": "worse than the fixed commit",
}


def _numbers(shift: Shift) -> dict[str, Any]:
    levels = {"from": shift.before.value, "to": shift.after.value, "unit": shift.after.unit}
    return {"figure": shift.label, **levels, "ratio": shift.ratio, "direction": shift.direction}


def as_json(event: Event, settings: Settings) -> dict[str, Any]:
    old, new = event.before and event.before.revision, event.after.revision
    return {
        "gate": event.gate,
        "kind": event.kind,
        "before": event.before.id if event.before else None,
        "after": event.after.id,
        "commit": new.commit if new else None,
        "ratio": event.shifts[0].ratio if event.shifts else None,
        "direction": event.direction,
        "status": event.standing,
        "hardware": event.hardware,
        "before_commit": old.commit if old else None,
        "commits_url": range_link(*event.commits, settings) if event.commits else None,
        "bisect": event.bisect,
        "bisected": event.search and {"record": event.search.id, "conclusion": event.bisected},
        "also_changed": {fact: [then, now] for fact, then, now in event.also_changed},
        "undone_by": event.undone_by.id if event.undone_by else None,
        "figures": [_numbers(shift) for shift in event.shifts],
        "problems": event.lapses,
    }


def trouble(event: Event) -> str:
    """Of an event that is no change of level."""
    return f"{_LAPSES[event.kind]}: {event.lapses[0]}"


def headline(event: Event) -> str:
    if not event.shifts:
        return f"{event.gate}: {trouble(event)}"
    lead = event.shifts[0]
    creep = ", by a creep" * (event.kind == "creep")
    return f"{event.gate}: {lead.label} {noted(lead.size, lead.flag)}, {event.direction}{creep}"


def levels(shift: Shift) -> str:
    now = f"; now {shift.now.short}" if shift.now and shift.stands else ""
    return noted(f"{shift.label}: {shift.before.short} → {shift.after.short} ({shift.size}){now}", shift.flag)


def _run(run: HistoryRun) -> str:
    revision = run.revision
    commit = f", commit {code(revision.commit[:10])} {escape(revision.subject or '')}" if revision else ""
    return code(run.id) + commit.rstrip()


def lines(event: Event, settings: Settings, with_notes: bool = True) -> Iterator[str]:
    """An event in Markdown, a line at a time."""
    figures = [*map(levels, event.shifts), *event.lapses[1:]]
    yield from map(escape, figures[:SHOWN])
    if len(figures) > SHOWN:
        yield f"and {len(figures) - SHOWN:,} more"
    if event.before:
        yield f"{'From' if event.kind == 'creep' else 'Last before'}: {_run(event.before)}"
    yield f"{'To' if event.kind == 'creep' else 'First after'}: {_run(event.after)}"
    if event.commits and (link := range_link(*event.commits, settings)):
        yield f"Commits: {escape(link)}"
    if event.before and event.before.revision and event.after.revision and not event.commits:
        yield "Both runs were of the same commit."
    if changed := event.also_changed:
        yield escape("Also changed here: " + "; ".join(f"{what} {old} → {new}" for what, old, new in changed))
    if event.undone_by:
        yield f"Undone at {_run(event.undone_by)}"
    if event.search and with_notes:
        yield f"Bisected in {code(event.search.id)}: {escape(event.bisected or '')}"
    for _, note in event.notes if with_notes else ():
        yield f"{'Dismissed' if note.dismisses else 'Explained'} on {note.date}: {escape(note.text)}"
    if event.bisect and not event.search and event.standing in ("open", "improvement"):
        yield f"Find the commit: {code(event.bisect)}"
    if event.standing == "open":
        yield f"Explain it: {code(f'gatebook note {event.after.id} --at step')}"


def unwatched(history: History) -> Iterator[str]:
    """A line for each machine whose newest runs cannot show a regression."""
    for line in history.lines:
        if found := lapses.unwatched(line):
            run, void = found
            yield (
                f"No verdict: the newest runs of {history.name} on {line.setup.hardware} are void in "
                f"{len(void):,} series, such as {void[0].about.label}, so a regression would go unseen. "
                f"`gatebook show {run.id}` says why. Run it again, or retract the void records."
            )


def unjudged(histories: Sequence[History]) -> Iterator[str]:
    """What the check says nothing about."""
    lines = [(history.name, line) for history in histories for line in history.lines]
    if side := sum(len(line.runs) for _, line in lines if line.branch == "side"):
        yield f"Runs of side branches, which are in no trend: {side:,}."
    every = [(name, series) for name, line in lines if line.branch != "side" for series in line.series]
    if short := sum(len(s.trend) < 2 * SHORTEST for _, s in every if s.about.better != "neither"):
        yield f"Series with under {2 * SHORTEST} valid runs, too few to tell: {short:,}."
    blind = [(name, s) for name, s in every if s.about.result and s.about.better == "neither"]
    if names := list(
        dict.fromkeys(f"{name}: {s.about.label} ({s.key.unit or 'no unit'})" for name, s in blind)
    ):
        yield f"Not judged, for want of a direction: {len(names):,} series."
        yield from (f"  {name}" for name in names[:NAMED])
        if len(names) > NAMED:
            yield f"  and {len(names) - NAMED:,} more"


def blocks(events: Sequence[Event], settings: Settings) -> Iterator[Block]:
    for event in events:
        where = filter(None, [event.hardware, event.settings, "quick runs" * event.quick, event.after.day])
        yield Heading(f"[{event.standing}] {headline(event)}")
        yield Prose(escape(" · ".join(where)))
        yield from map(Prose, lines(event, settings))
