"""Choosing the record that a run is compared with, and the history that says how much runs vary."""

from collections.abc import Callable
from contextlib import suppress

from ...analysis import compare
from ...analysis.setup import Setup
from ...errors import UserError
from ...record.schema import Baseline, Record
from .store import Book

MOST_READ = 5 * compare.HISTORY


def history(book: Book, record: Record) -> list[Record]:
    """The runs of its kind up to this record, as corrected and oldest first. A regression is no noise."""
    setup, found = Setup.of(record), []
    with suppress(UserError):  # an unreadable record only shortens it
        earlier = (e for e in book.newest_first(record.gate) if e.record.model.when <= record.when)
        for _, entry in zip(range(MOST_READ), earlier, strict=False):
            view = entry.view()
            regressed = any(r.kind == "no-regression" and r.outcome == "fail" for r in view.corrected.rules)
            if view.status != "retracted" and not regressed and setup.same(Setup.of(view.corrected)):
                found.append(view.corrected)
            if len(found) == compare.HISTORY:
                break
    return found[::-1]


def choose(book: Book, reference: str, like: Setup | None, warn: Callable[[str], None]) -> Baseline:
    """`like` is the hardware and options of the run that is about to start."""
    entry = book.open(reference, like)
    view = entry.view()
    record, better = view.corrected, f"Use {view.published.gate}@good."
    if edited := entry.edited():
        raise UserError(
            f"{edited[0]} was edited after it was sealed, so it is no baseline. Restore it from git."
        )
    if view.status == "retracted":
        raise UserError(f"{record.id} is retracted, so it is no baseline. {better}")
    if view.verdict == "fail":
        warn(f"Warning: the baseline {record.id} itself failed, so the same fault can pass. {better}")
    elif record.only:
        warn(f"Warning: the baseline {record.id} is only a part of its gate. {better}")
    elif like and not like.same(Setup.of(record)):
        warn(f"Warning: the baseline {record.id} had other hardware or options than this run. {better}")
    return compare.as_baseline(record, history(book, record))
