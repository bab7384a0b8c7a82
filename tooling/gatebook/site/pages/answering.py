"""What assets/answer.js must know of a record in order to offer commands that will run."""

import re

from ...book.storage.store import Settings
from ...record import address
from ...view.view import View


def can_rerun(view: View) -> bool:
    record = view.published
    paired = record.baseline and record.baseline.paired
    searched = paired and paired.purpose == "bisect"
    return bool(record.cases) and not (record.provenance.imported or searched)


def answering(view: View, settings: Settings) -> dict[str, str | None]:
    """The attributes of its button. A metric with samples cannot be given a new value."""
    sampled, stored = set[str](), dict[str, None]()
    for at, metric in address.metrics(view.published):
        stored[name := address.parse(at).name] = None
        sampled |= {name} if metric.value is None else set()
    tracker = re.fullmatch(r"(.*/issues)/\{number\}/?", settings.issue_url or "")
    return {
        "data-record": view.published.id,
        "data-stored": " ".join(stored),
        "data-values": " ".join(name for name in stored if name not in sampled),
        "data-issue": tracker and f"{tracker[1]}/new",
        "data-rerun": "yes" if can_rerun(view) else None,
    }
