"""Made-up nightly records."""

import random
from datetime import UTC, datetime, timedelta

from gatebook.record.schema import Provenance, Revision, instant
from gatebook.view import events
from gatebook.view.points import points_of
from gatebook.view.series import History
from gatebook.view.view import View
from support.books import make_case, make_record, timed


def commit_of(night):
    return f"{night + 1:04x}" * 10


def nightly(night, slow=1.0, fused=1.0, options=None, changed=(), **fields):
    """`slow` slows both arms, and `fused` that arm alone."""
    arms = [timed("eager", 2e-3 * slow, 8, seed=night), timed("fused", 1e-3 * slow * fused, 8, seed=night)]
    when = instant(datetime(2026, 1, 1, tzinfo=UTC) + timedelta(days=night))
    defaults = {
        "created": when,
        "cases": [make_case(arms=arms, rounds=8)],
        "revision": Revision(commit=commit_of(night), date=when, subject=f"Change {night}"),
        "provenance": Provenance(
            gatebook="0", target="softmax", options=options or {}, changed=list(changed)
        ),
    }
    return make_record(**defaults | fields)


def add_nights(book, *levels, **fields):
    """`levels` are (slow, nights). Returns the ids."""
    slows = [slow for slow, nights in levels for _ in range(nights)]
    return [book.add_record(nightly(night, slow, **fields)).folder.name for night, slow in enumerate(slows)]


def history(records, notes=(), ancestry=None):
    views = [View(record, [note for note in notes if note.record == record.id]) for record in records]
    random.Random(0).shuffle(views)
    return History("softmax", map(points_of, views), ancestry or {})


def found(records, notes=(), ancestry=None):
    return events.of_history(history(records, notes, ancestry))
