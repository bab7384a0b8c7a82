"""A record as `--json` and `show --format json` give it."""

import math
from pathlib import Path
from typing import Any

from ..analysis.rows import Row
from ..analysis.stats import Figure
from ..record import address
from ..text.markdown import with_figures
from ..view.sheet import Sheet, readings
from ..view.summary import Summary, summarise
from ..view.view import View
from . import causes

_STORED = {
    "question",
    "incomplete",
    "checks",
    "not_measured",
    "sections",
    "environment",
    "provenance",
    "method",
    "revision",
}


def brief(summary: Summary, path: Path) -> dict[str, Any]:
    same = ("gate", "title", "device", "verdict", "published_verdict", "status", "replication")
    return {
        "id": summary.id,
        "path": str(path),
        **{key: getattr(summary, key) for key in same},
        "date": summary.when,
        "quick": summary.quick,
        "only": summary.only or None,
        "machine": summary.machine,
        "commit": summary.revision.commit if summary.revision else None,
    }


def _numbers(figure: Figure | None) -> dict[str, Any] | None:
    return {key: getattr(figure, key) for key in ("value", "low", "high", "n", "unit")} if figure else None


def _judged(row: Row) -> dict[str, Any]:
    """`at_least` is the low end of the interval, as far as the validity checks let it count."""
    span = row.span and not row.refused and row.doubt.may_pass and row.doubt.widen(row.span)
    return {
        "case": row.case.label,
        "arm": row.arm,
        "outcome": row.outcome,
        "why": row.fault or row.obstacle,
        "at_least": span[0] if span and math.isfinite(span[0]) else None,
    }


def _rules(then: Sheet, now: Sheet) -> list[dict[str, Any]]:
    return [
        {
            "id": new.at,
            "text": new.ruling.text,
            "label": new.label,
            "outcome": new.outcome,
            "published_outcome": old.outcome,
            "why": new.ruling.why,
            "figure": _numbers(new.ruling.figure),
            "kind": new.ruling.rule.kind,
            "cases": [_judged(row) for row in new.ruling.judged],
        }
        for old, new in zip(then.rules, now.rules, strict=True)
    ]


def details(view: View, path: Path) -> dict[str, Any]:
    record, (then, now) = view.corrected, readings(view)
    findings = [
        {
            "id": f.address,
            "text": f.text,
            "notes": [mark.note.id for mark in view.marks(f.address)],
            "stale": view.stale(f.address),
        }
        for f in view.findings
    ]
    notes = [
        note.model_dump(exclude={"format", "seen", "record_digest", "digest", "figures"})
        | {"address": note.address, "stands": note.stands and with_figures(note, note.stands)}
        | {"text": with_figures(note), "undone": note.id in view.undone}
        for note in view.notes
    ]
    return {
        **brief(summarise(view), path),
        "findings": findings,
        "notes": notes,
        "rules": _rules(then, now),
        "causes": causes.as_json(view),
        "figures": {at: _numbers(view.figure(at)) for at, _ in address.metrics(record)},
        "flags": {at: flag for at in (view.targets() if view.notes else ()) if (flag := view.flag(at))},
        "changes": {at: {"old": change.old, "new": change.new} for at, change in view.changes.items()},
        "conflicts": [conflict.address for conflict in view.conflicts],
        **record.model_dump(include=_STORED),
    }
