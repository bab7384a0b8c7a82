"""A record's two sheets side by side, for tables that show a figure as published and as corrected."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from ...record.schema import Arm, Case
from ...view.sheet import ArmLine, CaseLine, Cell, Column, RuleLine, RuleRow, Sheet
from ..charts import geometry
from ..charts.geometry import Forest, Spark

MATRIX_ARMS = 12
PAIRED_ARMS = 32  # the most columns in the table of every pair
LEADING_RULES = 4  # at the top of a page; twice as many if they do not pass
OPEN_ROWS = 16  # with more, or more than three rules, those that pass start folded, except the first


@dataclass(frozen=True)
class CaseTable:
    old: CaseLine
    new: CaseLine
    sheets: tuple[Sheet, Sheet]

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
            and (spark := geometry.spark(time.samples, cell.figure))
        }

    def cells_named(self, name: str) -> list[str]:
        return [line.others[name].at for line in self.old.arms if name in line.others]

    @cached_property
    def anchored(self) -> set[str]:
        """The figures that its first table shows in both readings. A link to another leads to `ratios`."""
        keys = [column.key for column, side in self.columns if not side]
        return {line.cells[key].at for line in self.old.arms for key in keys if key in line.cells}

    @cached_property
    def ratios(self) -> tuple[list[Column], list[tuple[str, list[tuple[Cell, Cell]]]]]:
        """Each arm over each other, and against each ceiling. Empty if the first table has them all."""
        (then, now), arms = self.sheets, [line for line in self.old.arms if line.cells]
        timed = [line.arm for line in arms if "time" in line.cells]
        columns = [Column(f"over/{arm.id}", "speedup", arm.name) for arm in timed[:PAIRED_ARMS]]
        columns += [Column(f"share/{name}", "share", name) for name in then.ceilings]
        cells = {c: [then.cell(f"{line.at}/{c.key}") for line in arms] for c in columns}
        cells = {column: each for column, each in cells.items() if any(cell.figure for cell in each)}
        rows = [
            (
                line.arm.name,
                [(each[n], each[n] if now is then else now.cell(each[n].at)) for each in cells.values()],
            )
            for n, line in enumerate(arms)
        ]
        unseen = [c for each in cells.values() for c in each if c.figure and c.at not in self.anchored]
        return (list(cells), rows) if len(unseen) > (len(timed) == 1) else ([], [])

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


@dataclass(frozen=True)
class Lead:
    """What the top of a page says in one reading."""

    wrong: list[tuple[Case, Arm]]
    rules: list[tuple[RuleLine, RuleLine, Forest | None]]  # each with its line as published
    rest: dict[str, int]  # how many other rules have each outcome


def lead(then: Sheet, sheet: Sheet) -> Lead:
    """Among rules that pass, measured figures come before exact ones, which are mostly checks."""
    lines = sorted(sheet.deciding, key=lambda line: (_passes(line), _passes(line) and _exact(line)))
    shown = min(max(LEADING_RULES, sum(not _passes(line) for line in lines)), 2 * LEADING_RULES)
    shown += len(lines) == shown + 1
    published = {line.at: line for line in then.rules}
    return Lead(
        [(case, arm) for case in sheet.record.cases for arm in case.arms if arm.wrong],
        [(line, published[line.at], geometry.forest(line.ruling, rows=False)) for line in lines[:shown]],
        Counter(line.outcome for line in lines[shown:]),
    )


def _passes(line: RuleLine) -> bool:
    return line.outcome in ("pass", "retracted")


def _exact(line: RuleLine) -> bool:
    return not line.ruling.figure or line.ruling.figure.exact


def case_tables(then: Sheet, now: Sheet) -> list[CaseTable]:
    return [CaseTable(old, new, (then, now)) for old, new in zip(then.cases, now.cases, strict=True)]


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
        forests = geometry.forest(old.ruling), geometry.forest(new.ruling)
        unfolded = {old.outcome, new.outcome} != {"pass"} or (forests[0] is not None and (not found or brief))
        found.append(RuleTable(old, new, rows, forests, unfolded))
    return found
