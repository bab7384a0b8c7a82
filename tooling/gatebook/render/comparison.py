"""Two runs side by side."""

from ..analysis import compare
from ..record.schema import Baseline, Record
from .tables import Table


def _reading(change: compare.Change) -> str:
    if change.refused or change.gain is None or change.gain.bounds is None:
        return f"no verdict: {change.refused or 'there is no interval'}"
    low, high = change.gain.bounds
    if change.after and change.after.better == "neither" and (low > 1 or high < 1):
        return "changed"
    return "better" if low > 1 else "worse" if high < 1 else "no clear change"


def comparison(record: Record, baseline: Baseline) -> Table:
    """A row for each metric that both runs have."""
    rows = []
    alone = {case.id: baseline.model_copy(update={"cases": [case]}) for case in baseline.cases}  # no search
    for case in record.cases:
        for arm in case.arms if case.id in alone else ():
            for name in arm.metrics:
                change = compare.change(record, alone[case.id], case, arm, name)
                if change.before and change.after and name != "error":
                    figures_ = {
                        "before": str(change.before),
                        "after": str(change.after),
                        "gain": str(change.gain or ""),
                    }
                    rows.append(
                        {
                            "case": case.label,
                            "arm": arm.name,
                            "metric": name,
                            **figures_,
                            "remark": _reading(change),
                        }
                    )
    return Table(rows)
