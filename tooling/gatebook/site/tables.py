"""A record's two sheets side by side, for tables that show a figure as published and as corrected."""

from dataclasses import dataclass

from ..record.schema import Case
from ..view.sheet import ArmLine, CaseLine, Column, RuleLine, RuleRow, Sheet
from . import charts
from .charts import Forest, Spark

MATRIX_ARMS = 12
OPEN_ROWS = 16  # with more, or more than three rules, those that pass start folded, except the first


@dataclass(frozen=True)
class CaseTable:
    old: CaseLine
    new: CaseLine

    @property
    def rows(self) -> list[tuple[ArmLine, ArmLine]]:
        return list(zip(self.old.arms, self.new.arms, strict=True))

    @property
    def columns(self) -> list[tuple[Column, str]]:
        """Each with the class that hides it in a reading that lacks it: the reference arm can change."""
        old, new = self.old.columns, self.new.columns
        merged = [(column, "" if column in new else "gb-then") for column in old]
        return merged[:2] + [(column, "gb-now") for column in new if column not in old] + merged[2:]

    @property
    def others(self) -> list[str]:
        return list(dict.fromkeys(name for line in self.old.arms for name in line.others))

    @property
    def sparks(self) -> dict[str, Spark]:
        times = ((line, line.arm.metrics.get("time"), line.cells.get("time")) for line in self.old.arms)
        return {
            line.at: spark
            for line, time, cell in times
            if time
            and time.samples
            and cell
            and cell.figure
            and (spark := charts.spark(time.samples, cell.figure))
        }

    def row(self, name: str) -> tuple[ArmLine, ArmLine] | None:
        return next((pair for pair in self.rows if pair[0].arm.name == name), None)


@dataclass(frozen=True)
class Matrix:
    """Cases down, arms across."""

    cases: list[CaseTable]
    arms: list[str]


@dataclass(frozen=True)
class RuleTable:
    old: RuleLine
    new: RuleLine
    rows: list[tuple[RuleRow, RuleRow | None]]
    forests: tuple[Forest | None, Forest | None]  # as published and as corrected
    open: bool

    def label(self, case: Case) -> str:
        """A case's label, less what the rule's own words say of every row."""
        where = self.old.ruling.rule.where
        told = [f"{key}={value}" for key, value in case.params.items() if where.get(key) != value]
        return case.name or ", ".join(told) or case.label


def case_tables(then: Sheet, now: Sheet) -> list[CaseTable]:
    return [CaseTable(old, new) for old, new in zip(then.cases, now.cases, strict=True)]


def matrix(cases: list[CaseTable]) -> Matrix | None:
    """None where the cases' own tables say it as briefly, or the arms would not fit."""
    shown = [table for table in cases if table.old.columns]
    arms = list(dict.fromkeys(line.arm.name for table in shown for line in table.old.arms if line.cells))
    return Matrix(shown, arms) if len(shown) > 2 and len(arms) <= MATRIX_ARMS else None


def rule_tables(then: Sheet, now: Sheet) -> list[RuleTable]:
    brief = len(then.rules) <= 3 and sum(len(line.rows) for line in then.rules) <= OPEN_ROWS
    found: list[RuleTable] = []
    for old, new in zip(then.rules, now.rules, strict=True):
        later = {(each.row.case.id, each.row.arm): each for each in new.rows}
        rows = [(each, later.get((each.row.case.id, each.row.arm))) for each in old.rows]
        forests = charts.forest(old.ruling), charts.forest(new.ruling)
        unfolded = {old.outcome, new.outcome} != {"pass"} or (forests[0] is not None and (not found or brief))
        found.append(RuleTable(old, new, rows, forests, unfolded))
    return found
