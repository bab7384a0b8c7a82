"""What `changes` says."""

from collections.abc import Iterator, Sequence
from typing import Any

from ..analysis.steps import SHORTEST
from ..book.notes.refs import range_link
from ..book.storage.store import Settings
from ..text.markdown import code, escape
from ..view.events import Event, Shift
from ..view.points import HistoryRun
from ..view.series import History
from .outline import Block, Heading, Prose

SHOWN_SHIFTS = 3


def _numbers(shift: Shift) -> dict[str, Any]:
    levels = {"from": shift.before.value, "to": shift.after.value, "unit": shift.after.unit}
    return {"figure": shift.label, **levels, "ratio": shift.ratio, "direction": shift.direction}


def as_json(event: Event, settings: Settings) -> dict[str, Any]:
    old, new = event.before.revision, event.after.revision
    return {
        "gate": event.gate,
        "before": event.before.id,
        "after": event.after.id,
        "commit": new.commit if new else None,
        "ratio": event.shifts[0].ratio,
        "direction": event.direction,
        "status": event.standing,
        "hardware": event.hardware,
        "before_commit": old.commit if old else None,
        "commits_url": range_link(*event.commits, settings) if event.commits else None,
        "bisect": event.bisect,
        "also_changed": {fact: [then, now] for fact, then, now in event.also_changed},
        "undone_by": event.undone_by.id if event.undone_by else None,
        "figures": [_numbers(shift) for shift in event.shifts],
    }


def headline(event: Event) -> str:
    lead = event.shifts[0]
    return f"{event.gate}: {lead.label} {lead.size}, {event.direction}"


def _run(run: HistoryRun) -> str:
    revision = run.revision
    commit = f", commit {code(revision.commit[:10])} {escape(revision.subject or '')}" if revision else ""
    return code(run.id) + commit.rstrip()


def lines(event: Event, settings: Settings) -> Iterator[str]:
    """An event in Markdown, a line at a time."""
    for shift in event.shifts[:SHOWN_SHIFTS]:
        yield escape(f"{shift.label}: {shift.before.short} → {shift.after.short} ({shift.size})")
    if len(event.shifts) > SHOWN_SHIFTS:
        yield f"and {len(event.shifts) - SHOWN_SHIFTS:,} more figures"
    yield f"Last before: {_run(event.before)}"
    yield f"First after: {_run(event.after)}"
    if event.commits and (link := range_link(*event.commits, settings)):
        yield f"Commits: {escape(link)}"
    if event.before.revision and event.after.revision and not event.commits:
        yield "Both runs were of the same commit."
    if changed := event.also_changed:
        yield escape("Also changed here: " + "; ".join(f"{what} {old} → {new}" for what, old, new in changed))
    if event.undone_by:
        yield f"Undone at {_run(event.undone_by)}"
    for _, note in event.notes:
        yield f"{'Dismissed' if note.dismisses else 'Explained'} on {note.date}: {escape(note.text)}"
    if event.standing == "open":
        if event.bisect:
            yield f"Find the commit: {code(event.bisect)}"
        yield f"Explain it: {code(f'gatebook note {event.after.id} --at step')}"


def unwatched(history: History) -> Iterator[str]:
    """A warning for each machine whose newest runs cannot show a step."""
    for line in history.lines:
        if void := sum(series.unwatched for series in line.series):
            yield (
                f"Warning: the last {SHORTEST} runs of {history.name} on {line.setup.hardware} are void in "
                f"{void:,} of {len(line.series):,} series, so a regression there would go unseen. "
                f"`gatebook show {line.runs[-1].id}` says why."
            )


def blocks(events: Sequence[Event], settings: Settings) -> Iterator[Block]:
    for event in events:
        where = filter(None, [event.hardware, event.settings, "quick runs" * event.quick, event.after.day])
        yield Heading(f"[{event.standing}] {headline(event)}")
        yield Prose(escape(" · ".join(where)))
        yield from map(Prose, lines(event, settings))
