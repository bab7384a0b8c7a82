"""A record's figures laid out for tables, each as published and as corrected."""

from dataclasses import dataclass
from functools import cached_property

from ..analysis import figures, lookup, rules
from ..analysis.rules import Row, Ruling
from ..analysis.stats import Figure
from ..record import address
from ..record.schema import Arm, Case, Metric, Record
from ..view.view import View
from . import charts
from .charts import Forest, Spark

MATRIX_ARMS = 12
OPEN_ROWS = 16  # with more, or more than three rules, those that pass start folded, except the first


@dataclass(frozen=True)
class Cell:
    at: str
    old: Figure | None
    new: Figure | None
    spark: Spark | None = None


@dataclass(frozen=True)
class ArmRow:
    at: str
    arm: Arm
    retracted: bool
    cells: dict[str, Cell]  # by column
    others: dict[str, Cell]  # by metric


@dataclass(frozen=True)
class CaseTable:
    at: str
    case: Case
    retracted: bool
    void: list[str]
    values: dict[str, Cell]
    columns: list[str]
    others: list[str]
    rows: list[ArmRow]

    @cached_property
    def by_name(self) -> dict[str, ArmRow]:
        return {row.arm.name: row for row in self.rows}

    @property
    def rate(self) -> str | None:
        """The rate that says most of this case: the one that is held against a ceiling, if any."""
        rates = [kind for kind in ("throughput", "bandwidth") if kind in self.columns]
        return next((kind for kind in rates if kind in self.case.ceilings), rates[0] if rates else None)

    @property
    def fastest(self) -> ArmRow | None:
        column, sign = ("time", 1) if "time" in self.columns else (self.rate or "", -1)
        ranked = [
            (sign * c.new.value, n)
            for n, row in enumerate(self.rows)
            if (c := row.cells.get(column)) and c.new
        ]
        return self.rows[min(ranked)[1]] if len(ranked) > 1 and not self.void else None


@dataclass(frozen=True)
class Matrix:
    """Cases down, arms across."""

    cases: list[CaseTable]
    arms: list[str]


@dataclass(frozen=True)
class RuleTable:
    at: str
    old: Ruling
    new: Ruling
    retracted: bool
    rows: list[tuple[Row, Row | None]]
    forest: Forest | None
    open: bool

    def label(self, case: Case) -> str:
        """A case's label, less what the rule's own words say of every row."""
        where = self.old.rule.where
        told = [f"{key}={value}" for key, value in case.params.items() if where.get(key) != value]
        return case.name or ", ".join(told) or case.label


def cell(view: View, at: str, metric: Metric | None = None) -> Cell:
    old = lookup.figure_at(view.published, at)
    new = old if view.corrected is view.published else lookup.figure_at(view.corrected, at)
    return Cell(
        at, old, new, charts.spark(metric.samples, old) if metric and metric.samples and old else None
    )


def _columns(record: Record, case: Case) -> dict[str, str]:
    """The figures that follow from an arm's time: a heading, and the end of its address."""
    columns = {"time": "time"}
    if reference := figures.reference_arm(record, case):
        columns[f"speedup over {reference.name}"] = f"over/{reference.id}"
    for kind in figures.RATES:
        columns[kind] = kind
        if ceiling := case.ceilings.get(kind):
            columns[f"of {ceiling} ceiling"] = f"share/{ceiling}"
    return columns


def _arm_row(view: View, case: Case, arm: Arm, columns: dict[str, str]) -> ArmRow:
    at = address.of(case, arm)
    wanted = {heading: end for heading, end in columns.items() if end != f"over/{arm.id}"}
    cells = {heading: cell(view, f"{at}/{end}", arm.metrics.get(end)) for heading, end in wanted.items()}
    others = {n: cell(view, f"{at}/{n}", metric) for n, metric in arm.metrics.items() if n not in columns}
    retracted = view.status != "retracted" and view.is_retracted(at)
    return ArmRow(at, arm, retracted, {heading: c for heading, c in cells.items() if c.old}, others)


def void_checks(record: Record, case: Case) -> list[str]:
    return sorted({c.name for c in record.checks if c.state == "void" and c.case in (None, case.id)})


def case_table(view: View, case: Case) -> CaseTable:
    at, columns = address.of(case), _columns(view.published, case)
    rows = [_arm_row(view, case, arm, columns) for arm in case.arms]
    return CaseTable(
        at,
        case,
        view.status != "retracted" and view.is_retracted(at),
        void_checks(view.corrected, case),
        {name: cell(view, address.of(case, None, name), metric) for name, metric in case.values.items()},
        [heading for heading in columns if any(heading in row.cells for row in rows)],
        list(dict.fromkeys(name for row in rows for name in row.others)),
        rows,
    )


def matrix(cases: list[CaseTable]) -> Matrix | None:
    """None where the cases' own tables say it as briefly, or the arms would not fit."""
    shown = [table for table in cases if table.columns]
    arms = list(dict.fromkeys(row.arm.name for table in shown for row in table.rows if row.cells))
    return Matrix(shown, arms) if len(shown) > 2 and len(arms) <= MATRIX_ARMS else None


def rule_tables(view: View) -> list[RuleTable]:
    published = rules.rulings(view.published)
    corrected = published if view.corrected is view.published else rules.rulings(view.corrected)
    brief = len(published) <= 3 and sum(len(ruling.rows) for ruling in published) <= OPEN_ROWS
    found = []
    for number, (old, new) in enumerate(zip(published, corrected, strict=True), 1):
        at, now = f"rule/{number}", {(row.case.id, row.arm): row for row in new.rows}
        rows = [(row, now.get((row.case.id, row.arm))) for row in old.rows]
        forest = charts.forest(old, new)
        unfolded = new.outcome != "pass" or (forest is not None and (number == 1 or brief))
        found.append(RuleTable(at, old, new, view.is_retracted(at), rows, forest, unfolded))
    return found
