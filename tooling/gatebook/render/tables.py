"""A record's numbers as tables of plain text, for the terminal and for Markdown alike."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby

from ..analysis import figures, rules
from ..record import address
from ..record.schema import Arm, Case, Metric, Record
from ..text.units import quantity
from ..view.view import View

Cells = dict[str, str]


@dataclass(frozen=True)
class Table:
    """Rows by column name. A column that is empty in every row is left out."""

    rows: list[Cells]

    @property
    def columns(self) -> list[str]:
        names = dict.fromkeys(name for row in self.rows for name in row)
        used = [name for name in names if any(row.get(name) for row in self.rows)]
        return sorted(used, key=lambda name: name in ("remark", "address"))


def _arm_cells(record: Record, case: Case, arm: Arm, other: Arm | None, every_metric: bool) -> Cells:
    time = figures.figure(case, arm, "time")
    cells = {"time": time.short if time else "", "95% interval": time.interval if time else ""}
    if other:
        ratio = figures.speedup(case, arm, other)
        cells["speedup"] = "reference" if arm is other else str(ratio or "")
    for kind in figures.RATES:
        rate = figures.figure(case, arm, kind)
        part = figures.share(record, case, arm, case.ceilings[kind]) if kind in case.ceilings else None
        cells[kind] = (rate.short if rate else "") + (
            f" ({part.short} of {case.ceilings[kind]})" if part else ""
        )
    ruled = {name for rule in record.rules for name in (rule.metric, rule.over)}
    for name, metric in arm.metrics.items():
        if name != "time" and (every_metric or name in ruled or not time):
            cells[name if name not in ("case", "arm", "remark", "address") else f"{name} "] = str(
                figures.summarise(metric, name)
            )
    return cells | {
        "remark": f"WRONG: {arm.wrong}" if arm.wrong else (arm.variant or "") if every_metric else ""
    }


def results(record: Record, *, full: bool = False) -> list[Table]:
    """A row for each arm, and a new table wherever a case has other metrics than the one before.

    `full` adds every metric, the variants and the addresses.
    """
    gaps = defaultdict(list)
    for gap in record.not_measured:
        gaps[gap.case].append(gap.arm)
    cases = []
    for case in record.cases:
        reference = figures.reference_arm(record, case)
        cells = [
            {
                "arm": arm.name,
                **_arm_cells(record, case, arm, reference, full),
                "address": address.of(case, arm) if full else "",
            }
            for arm in case.arms
        ]
        cells += [{"arm": name, "remark": "not measured"} for name in gaps[case.id] if name]
        label = "" if len(record.cases) == 1 and case.label == "all" else case.label
        cases.append([{"case": "" if index else label, **row} for index, row in enumerate(cells)])
    alike = groupby(filter(None, cases), lambda rows: set(Table(rows).columns) - {"remark"})
    return [Table([row for rows in group for row in rows]) for _, group in alike]


def exactly(value: object, unit: str = "") -> str:
    """A stored value in full, as `--value` would take it."""
    return f"{value} {unit}".strip() if unit != "share" else str(value)


def _value_cell(metric: Metric) -> str:
    if metric.value is None or (scaled := quantity(metric.value, metric.unit)) == exactly(
        metric.value, metric.unit
    ):
        return str(figures.summarise(metric))
    return f"{scaled} ({metric.value})" if isinstance(metric.value, int) and metric.unit else scaled


def values(record: Record) -> Table:
    """The ceilings, and each case's own values and method."""
    rows = [{"address": f"ceiling/{name}", "value": _value_cell(m)} for name, m in record.ceilings.items()]
    for case in record.cases:
        method = (
            f"{len(case.order)} rounds, timer {case.timer}, cache {case.cache}"
            if case.order
            else "no rounds recorded"
        )
        rows.append({"address": address.of(case), "value": method})
        rows += [
            {"address": address.of(case, None, n), "value": _value_cell(m)} for n, m in case.values.items()
        ]
    return Table(rows)


def rulings(view: View, *, addresses: bool = False) -> Table:
    rows = []
    for index, ruling in enumerate(rules.rulings(view.corrected)):
        at = f"rule/{index + 1}"
        outcome = "retracted" if view.is_retracted(at) else view.corrected.rules[index].outcome
        before, was = view.published.rules[index].outcome, view.figure(at, published=True)
        worst = "worst " if ruling.rule.across == "each" and len(ruling.rows) > 1 else ""
        remarks = [
            ruling.why or "",
            f"as published: {before}, {was}" if (before, was) != (outcome, ruling.figure) else "",
        ]
        rows.append(
            {
                "outcome": outcome,
                "rule": ruling.text,
                "measured": f"{worst}{ruling.figure}" if ruling.figure else "",
                "remark": "; ".join(filter(None, remarks)),
                "address": at if addresses else "",
            }
        )
    return Table(rows)


def changes(view: View) -> Table:
    units = {at: metric.unit for at, metric in address.metrics(view.published)} if view.changes else {}
    return Table(
        [
            {
                "value": at,
                "as published": exactly(change.old, units.get(at, "")),
                "as corrected": exactly(change.new, units.get(at, "")),
            }
            for at, change in view.changes.items()
        ]
    )
