"""The note that a rerun leaves on its record."""

from collections.abc import Iterator, Sequence

from ...analysis import agreement
from ...analysis.setup import Conditions
from ...record.note import Note, Replication
from ...record.schema import Record, hardware
from ...text.markdown import code, escape
from ..storage.store import Book
from . import authoring

MOST_LISTED = 20


def _paragraphs(old: Record, new: Record, outcome: str, points: list[agreement.Parallel]) -> Iterator[str]:
    then, now = hardware(old.environment), hardware(new.environment)
    where = (
        f"the same hardware, {now}" if then == now else f"other hardware: {now}, where the record had {then}"
    )
    commit = f", at {code(new.revision.commit[:10])}" if new.revision else ""
    yield f"{outcome.capitalize()} on {escape(where)}{commit}."
    shown = (
        sorted(points, key=lambda point: point.outcome == "replicates") if points[MOST_LISTED:] else points
    )
    rows = [("Of", "Recorded", "Rerun", "Outcome"), ("---",) * 4]
    for each in shown[:MOST_LISTED]:
        said = f"{each.outcome} ({each.why})" if each.why else each.outcome
        rows.append((escape(each.name), escape(each.recorded), escape(each.rerun), escape(said)))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]  # a terminal shows the source
    table = "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in rows)
    yield table if points else "The record has no rule and no ratio, and times do not carry over."
    if left := len(points[MOST_LISTED:]):
        yield f"{left:,} more are left out here."
    changes = Conditions.of(new).since(Conditions.of(old))
    changes = [each for each in changes if each[0] not in ("device", "cores", "machine_label")]
    if changes:
        listed = "; ".join(
            escape(f"{what} {before} → {after}") for what, before, after in changes[:MOST_LISTED]
        )
        more = f"; and {len(changes) - MOST_LISTED} more" if changes[MOST_LISTED:] else ""
        yield f"The runs differ in: {listed}{more}."


def add(book: Book, old: Record, new: Record, author: str | None, remarks: Sequence[str] = ()) -> Note:
    """It takes nothing back, whatever its outcome."""
    points = agreement.points(old, new)
    outcome = agreement.overall(point.outcome for point in points)
    result = Replication(record=new.id, outcome=outcome)
    draft = authoring.prepare(
        book, book.load(old.id), authoring.NoteRequest(author=author, replication=result)
    )
    text = "\n\n".join([*_paragraphs(old, new, outcome, points), *map(escape, remarks)])
    return authoring.append(book, draft, text)
