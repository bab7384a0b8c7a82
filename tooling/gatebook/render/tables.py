"""A record's numbers as tables of plain text, for the terminal and for Markdown alike."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from ..analysis.figures import RATES
from ..record import address
from ..view.sheet import ArmLine, CaseLine, Cell, Sheet
from ..view.view import View

Cells = dict[str, str]
WORST_ROWS = 5


@dataclass(frozen=True)
class Table:
    """Rows by column name. A column that is empty in every row is left out."""

    rows: list[Cells]

    @property
    def columns(self) -> list[str]:
        names = dict.fromkeys(name for row in self.rows for name in row)
        used = [name for name in names if any(row.get(name) for row in self.rows)]
        return sorted(used, key=lambda name: name in ("remark", "address"))


def _shown(cell: Cell | None, *, short: bool = False) -> str:
    if cell is None:
        return ""
    return flagged(
        (cell.figure.short if short else str(cell.figure)) if cell.figure else "withdrawn", cell.flag
    )


def flagged(text: str, flag: str) -> str:
    return f"{text} [{flag}]" if flag and text != "withdrawn" else text


def _arm_cells(case: CaseLine, line: ArmLine, metrics: set[str | None] | None) -> Cells:
    """`metrics` are those wanted beside the time; None is all of them."""
    time = line.cells.get("time")
    cells = {
        "time": flagged(time.figure.with_interval[0], time.flag) if time and time.figure else _shown(time),
        "95% interval": time.figure.interval if time and time.figure else "",
    }
    rate = ""
    for column in case.columns:
        cell = line.cells.get(column.key)
        if column.name == "baseline":
            cells[column.heading] = _shown(cell, short=True)
        elif column.name == "speedup":
            is_reference = column.key == f"over/{line.arm.id}"
            cells[column.heading] = "reference" if is_reference else _shown(cell)
        elif column.name == "share" and cell and cell.figure:
            cells[rate] += f" ({cell.figure.short} of {column.over})"
        elif column.name in RATES:
            cells[rate := column.name] = _shown(cell, short=True)
    for name, cell in line.others.items():
        if metrics is None or name in metrics or not time:
            cells[f"{name} " if name in ("case", "arm", "remark", "address") else name] = _shown(cell)
    arm = line.arm
    return cells | {
        "remark": f"WRONG: {arm.wrong}" if arm.wrong else (arm.variant or "") if metrics is None else ""
    }


def results(sheet: Sheet, lines: Sequence[CaseLine], *, full: bool = False) -> list[Table]:
    """A row for each arm, and a new table wherever a case has other metrics than the one before.

    `full` adds every metric, the variants and the addresses.
    """
    record, gaps = sheet.record, defaultdict(list)
    for gap in record.not_measured:
        gaps[gap.case].append(gap.arm)
    ruled = None if full else {name for rule in record.rules for name in (rule.metric, rule.over)}
    cases = []
    for line in lines:
        cells = [
            {
                "arm": flagged(arm.arm.name, arm.flag),
                **_arm_cells(line, arm, ruled),
                "address": arm.at if full else "",
            }
            for arm in line.arms
        ]
        cells += [{"arm": name, "remark": "not measured"} for name in gaps[line.case.id] if name]
        label = "" if len(sheet.cases) == 1 and line.case.label == "all" else line.case.label
        cases.append([{"case": "" if index else label, **row} for index, row in enumerate(cells)])
    alike = groupby(filter(None, cases), lambda rows: set(Table(rows).columns) - {"remark"})
    return [Table([row for rows in group for row in rows]) for _, group in alike]


def exactly(value: object, unit: str = "") -> str:
    """A stored value in full, as `--value` would take it."""
    return f"{value} {unit}".strip() if unit != "share" else str(value)


def _value_cell(cell: Cell) -> str:
    """A scaled count is given in full, too."""
    figure = cell.figure
    if (
        figure
        and figure.unit
        and isinstance(figure.value, int)
        and figure.short != exactly(figure.value, figure.unit)
    ):
        return flagged(f"{figure.short} ({figure.value})", cell.flag)
    return _shown(cell)


def values(sheet: Sheet, lines: Sequence[CaseLine]) -> Table:
    """The ceilings, and each case's own values and method."""
    rows = [{"address": cell.at, "value": _value_cell(cell)} for cell in sheet.ceilings.values()]
    for line in lines:
        case = line.case
        method = (
            f"{len(case.order)} rounds, timer {case.timer}, cache {case.cache}"
            if case.order
            else "no rounds recorded"
        )
        rows.append({"address": line.at, "value": flagged(method, line.flag)})
        rows += [{"address": cell.at, "value": _value_cell(cell)} for cell in line.values.values()]
    return Table(rows)


def rulings(then: Sheet, now: Sheet, *, full: bool = False) -> Table:
    """Each rule's figure against its threshold, failures first. `full` gives its sentence and its address."""
    rows, published = [], {line.at: line for line in then.rules}
    for line in now.deciding:
        ruling, old = line.ruling, published[line.at]
        differs = (old.outcome, old.ruling.figure) != (line.outcome, ruling.figure)
        remarks = [ruling.why or "", f"as published: {old.outcome}, {old.ruling.figure}" if differs else ""]
        words = [ruling.rule.label, ruling.text] if full else [line.label, line.across]
        rows.append(
            {
                "outcome": line.outcome,
                "rule": (": " if full else ", ").join(filter(None, words)),
                "measured": flagged(str(ruling.figure), line.flag) if ruling.figure else "",
                "must be": "" if full else ruling.threshold,
                "remark": "; ".join(filter(None, remarks)),
                "address": line.at if full else "",
            }
        )
    return Table(rows)


def shortfalls(sheet: Sheet) -> Table:
    """Where each rule that did not pass falls short, worst first."""
    rows = []
    for line in sheet.deciding:
        missing = [each for each in line.worst if each.outcome in ("fail", "no-verdict")]
        if line.outcome in ("pass", "retracted") or len(line.judged) < 2:
            continue
        rows += [
            {
                "outcome": each.outcome if line.ruling.rule.across == "each" else "",
                "under": "" if number else line.at,
                "where": " · ".join(filter(None, [each.row.case.label, each.row.arm])),
                "measured": flagged(str(each.row.figure), each.flag) if each.row.figure else "",
                "remark": each.row.fault or each.row.obstacle or each.row.remark or "",
            }
            for number, each in enumerate(missing[:WORST_ROWS])
        ]
        if len(missing) > WORST_ROWS:
            rows.append({"where": f"and {len(missing) - WORST_ROWS:,} more"})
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
