"""A record's figures as flat rows, for pandas and for spreadsheets. Corrections are applied."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ..analysis import figures, paired
from ..analysis.stats import Figure
from ..record import address
from ..record.schema import Case
from .sheet import Cell, Sheet, readings
from .view import View, gravest

LEADING = ("record", "gate", "date", "commit", "hardware", "case")
TRAILING = ("arm", "metric", "unit", "value", "low", "high", "n", "over", "address", "flag", "void", "sample")


@dataclass(frozen=True)
class _Line:
    case: Case | None
    arm: str | None
    metric: str
    cell: Cell
    over: str | None = None
    void: bool = False


def _of_cases(sheet: Sheet) -> Iterator[_Line]:
    for line in sheet.cases:
        for arm in line.arms:
            found = [(c.name, arm.cells[c.key], c.over) for c in line.columns if c.key in arm.cells]
            for name, cell, over in found + [(name, cell, None) for name, cell in arm.others.items()]:
                used = [arm.arm.name, *([over] if over and name == "speedup" else [])]
                yield _Line(
                    line.case, arm.arm.name, name, cell, over, sheet.is_void(line.case, used, cell.figure)
                )
        yield from (_Line(line.case, None, name, cell) for name, cell in line.values.items())


def _of_rules(sheet: Sheet) -> Iterator[_Line]:
    """Each rule's own figure, and those of its cases that no table has."""
    shown = {(c.case.id, c.reference) for c in sheet.cases}
    for line in sheet.rules:
        rule = line.ruling.rule
        if line.outcome != "retracted":
            void = any(each.row.obstacle for each in line.rows)
            yield _Line(
                None, rule.arm, line.at, Cell(line.at, line.ruling.figure, line.flag), rule.over, void
            )
        over = {"speedup": rule.over, "no-regression": "baseline"}.get(rule.kind)
        metric = "speedup" if rule.metric == "time" else f"{rule.metric} gain"
        for each in line.rows if over else ():
            if metric != "speedup" or (each.row.case.id, over) not in shown:
                cell = Cell(line.at, each.row.figure, each.flag)
                yield _Line(each.row.case, each.row.arm, metric, cell, over, bool(each.row.obstacle))


def _numbers(figure: Figure) -> dict[str, Any]:
    return {"unit": figure.unit, "value": figure.value, "low": figure.low, "high": figure.high, "n": figure.n}


def _samples(sheet: Sheet, line: _Line) -> list[float]:
    at = address.parse(line.cell.at)
    case = sheet.record.case(at.case)
    if at.kind == "ceiling":
        metric = sheet.record.ceilings.get(at.name)
    elif at.kind == "before" and case and sheet.record.baseline:
        other = paired.counterpart(sheet.record.baseline, case, line.arm)
        metric = figures.stored(*other, at.name) if other else None
    else:
        metric = figures.stored(case, case.arm(line.arm), at.name) if case and not line.over else None
    return [] if metric is None else metric.samples or ([] if metric.value is None else [metric.value])


def rows(view: View, *, samples: bool = False) -> Iterator[dict[str, Any]]:
    """A row for each figure, or with `samples` for each stored number. A retracted record has none."""
    sheet, record = readings(view)[1], view.corrected
    commit = record.revision.commit if record.revision else None
    head = dict(zip(LEADING, (record.id, record.gate, record.when, commit, sheet.hardware), strict=False))
    ceilings = (_Line(None, None, cell.at, cell) for cell in sheet.ceilings.values())
    seen = set()
    for line in () if view.status == "retracted" else (*_of_cases(sheet), *ceilings, *_of_rules(sheet)):
        key = (line.case and line.case.id, line.arm, line.metric, line.over)
        if line.cell.figure is None or key in seen:
            continue
        seen.add(key)
        params, flag = line.case.params if line.case else {}, line.cell.word
        row = {
            **head,
            "case": line.case.label if line.case else None,
            **{f"param_{name}" if name in LEADING + TRAILING else name: v for name, v in params.items()},
            "arm": line.arm,
            "metric": line.metric,
            **_numbers(line.cell.figure),
            "over": line.over,
            "address": line.cell.at,
            "flag": flag if flag == "withdrawn" else gravest([flag, view.whole_flag]),
            "void": line.void,
        }
        if samples:
            for number, value in enumerate(_samples(sheet, line)):
                yield row | {"value": value, "low": None, "high": None, "n": 1, "sample": number}
        else:
            yield row
