"""One reading of a record, laid out: the figures, outcomes and flags that every output shows.

`Sheet(view)` is the record as corrected and `Sheet(view.original)` as published. Both have the same rules,
cases and arms in the same order: what is retracted stays in its place, flagged and with no figure.
"""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Literal

from ..analysis import figures, lookup, validity
from ..analysis.rows import Row
from ..analysis.rules import Ruling, margin
from ..analysis.stats import Figure
from ..record import address
from ..record.schema import Arm, Case, Check, Outcome, Scalar, hardware
from .view import Flag, View, gravest

Shown = Outcome | Literal["retracted"]
Word = Flag | Literal["withdrawn"]
WORST_FIRST: tuple[Shown, ...] = ("fail", "no-verdict", "pass", "retracted")


def word(view: View, *parts: str) -> Word:
    """What notes say of a figure made from these. Beside a wrong one, "corrected" would vouch for it."""
    flag = gravest(map(view.flag, parts))
    return "withdrawn" if flag not in ("", "retracted") and any(map(view.is_wrong, parts)) else flag


@dataclass(frozen=True)
class Cell:
    at: str
    figure: Figure | None
    flag: Word
    wrong: bool = False  # see `View.is_wrong`

    @property
    def word(self) -> Word:
        """What stands beside its figure."""
        if self.wrong or (self.flag not in ("", "retracted") and not self.figure):
            return "withdrawn"
        return self.flag


@dataclass(frozen=True)
class Column:
    """A figure that follows from an arm's time. `over` is the reference arm, or the ceiling."""

    key: str  # the end of its address
    name: str
    over: str | None = None

    @property
    def heading(self) -> str:
        return {"speedup": f"speedup over {self.over}", "share": f"of {self.over} ceiling"}.get(
            self.name, self.name
        )


@dataclass(frozen=True)
class ArmLine:
    at: str
    arm: Arm  # as published
    flag: Flag
    cells: dict[str, Cell]  # by the column's key
    others: dict[str, Cell]  # the metrics that have no column


@dataclass(frozen=True)
class CaseLine:
    at: str
    case: Case  # as published
    flag: Flag
    void: list[str]  # the names of the void checks that cover any of its figures
    reference: str | None  # the arm that its speedups are over
    columns: list[Column]
    arms: list[ArmLine]
    values: dict[str, Cell]

    @property
    def rate(self) -> str | None:
        """The rate that says most of this case: the one that is held against a ceiling, if any."""
        rates = [kind for kind in ("throughput", "bandwidth") if any(c.key == kind for c in self.columns)]
        return next((kind for kind in rates if kind in self.case.ceilings), rates[0] if rates else None)

    @property
    def fastest(self) -> str | None:
        key, sign = ("time", 1) if any(c.key == "time" for c in self.columns) else (self.rate or "", -1)
        cells = ((line.arm.name, line.cells.get(key)) for line in self.arms)
        ranked = {
            name: sign * cell.figure.value for name, cell in cells if cell and cell.figure and not cell.wrong
        }
        return min(ranked, key=ranked.__getitem__) if len(ranked) > 1 and not self.void else None


@dataclass(frozen=True)
class RuleRow:
    row: Row
    outcome: Shown
    flag: Word


@dataclass(frozen=True)
class RuleLine:
    at: str
    ruling: Ruling  # with the outcome that was stored, unless notes have changed it
    outcome: Shown
    flag: Word
    rows: list[RuleRow]
    judged: list[RuleRow]  # the rows, with one in the place of all the seeds of a case

    @property
    def label(self) -> str:
        return self.ruling.name

    @property
    def across(self) -> str:
        """How its figure sums up its rows, where there are several."""
        words = {"each": "worst case", "geomean": "geometric mean", "median": "median"}
        return words[self.ruling.rule.across] if len(self.judged) > 1 else ""

    @property
    def worst(self) -> list[RuleRow]:
        """The rows that are judged: failures first, and then by their distance from the threshold."""
        rule = self.ruling.rule
        return sorted(self.judged, key=lambda each: (WORST_FIRST.index(each.outcome), margin(rule, each.row)))

    @property
    def worst_case(self) -> str:
        """The name of the row that gives its figure, if that is the worst of several."""
        rows = (each.row for each in self.judged if self.across == "worst case" and self.ruling.figure)
        if (row := next((row for row in rows if row.figure == self.ruling.figure), None)) is None:
            return ""
        return row.case.label + (f", {row.arm}" if row.arm and not self.ruling.rule.arm else "")


@dataclass(frozen=True)
class Fact:
    at: str
    key: str
    value: Scalar | None  # None once it is retracted
    flag: Flag


@dataclass(frozen=True)
class CheckLine:
    at: str
    check: Check
    flag: Flag


class Sheet:
    def __init__(self, view: View) -> None:
        self.view, self.record = view, view.corrected
        self.verdict = view.verdict
        self._cells: dict[str, Cell] = {}
        self.hardware = hardware(self.record.environment)
        self.hardware_flag = gravest(view.flag(f"env/{key}") for key in ("device", "cores", "machine_label"))

    def cell(self, at: str) -> Cell:
        if at not in self._cells:
            self._cells[at] = Cell(
                at, lookup.figure_at(self.record, at), self.view.flag(at), self.view.is_wrong(at)
            )
        return self._cells[at]

    def is_void(self, case: Case, arms: list[str], figure: Figure | None) -> bool:
        """Whether a void check covers this figure, which is made from these arms."""
        return bool(validity.voiding(self.record, case, arms, figure))

    def _rule(self, at: str, ruling: Ruling) -> RuleLine:
        view, outcome = self.view, ruling.rule.outcome
        retracted = view.is_retracted(at)
        if outcome != ruling.outcome:
            ruling = replace(ruling, outcome=outcome, why=None)

        def shown(row: Row) -> RuleRow:
            own = row.outcome if ruling.rule.across == "each" else ruling.outcome
            return RuleRow(row, "retracted" if retracted else own, word(view, *row.sources))

        rows = list(map(shown, ruling.rows))
        judged = rows if len(ruling.judged) == len(rows) else list(map(shown, ruling.judged))
        return RuleLine(at, ruling, "retracted" if retracted else outcome, word(view, at), rows, judged)

    @cached_property
    def rules(self) -> list[RuleLine]:
        return [self._rule(f"rule/{n}", ruling) for n, ruling in enumerate(self.view.rulings, 1)]

    @cached_property
    def deciding(self) -> list[RuleLine]:
        """The rules in the order in which they decide the verdict: failures first."""
        return sorted(self.rules, key=lambda line: WORST_FIRST.index(line.outcome))

    def _arm(self, case: Case, arm: Arm, columns: list[Column]) -> ArmLine:
        view, at = self.view, address.of(case, arm)
        cells = {c.key: self.cell(f"{at}/{c.key}") for c in columns if c.key != f"over/{arm.id}"}
        return ArmLine(
            at,
            arm,
            view.flag(at),
            {k: c for k, c in cells.items() if c.figure or (c.flag and view.figure(c.at, published=True))},
            {name: self.cell(f"{at}/{name}") for name in arm.metrics if name not in cells},
        )

    def case(self, case: Case) -> CaseLine:
        reference = figures.reference_arm(self.record, self.record.case(case.id) or case)
        columns = [Column("time", "time"), Column("before/time", "baseline")]
        columns.append(Column("gain/time", "speedup", "baseline"))
        columns += [Column(f"over/{reference.id}", "speedup", reference.name)] if reference else []
        for kind in figures.RATES:
            columns.append(Column(kind, kind))
            if ceiling := case.ceilings.get(kind):
                columns.append(Column(f"share/{ceiling}", "share", ceiling))
        arms = [self._arm(case, arm, columns) for arm in case.arms]
        return CaseLine(
            address.of(case),
            case,
            self.view.flag(address.of(case)),
            sorted({check.name for check in validity.voiding(self.record, case)}),
            reference.name if reference else None,
            [column for column in columns if any(column.key in line.cells for line in arms)],
            arms,
            {name: self.cell(address.of(case, None, name)) for name in case.values},
        )

    @cached_property
    def cases(self) -> list[CaseLine]:
        return [self.case(case) for case in self.view.published.cases]

    def worst_cases(self, most: int) -> list[CaseLine]:
        """All cases in their order if there are few enough, or else those that do worst under the rules."""
        if len(self.cases) <= most:
            return self.cases
        wrong = [line.case.id for line in self.cases if any(arm.wrong for arm in line.case.arms)]
        rows = [each for line in self.deciding for each in line.worst]
        ruled = [each.row.case.id for each in sorted(rows, key=lambda each: WORST_FIRST.index(each.outcome))]
        return [self.by_case[key] for key in dict.fromkeys([*wrong, *ruled, *self.by_case])][:most]

    @cached_property
    def arms(self) -> list[str]:
        return list(dict.fromkeys(arm.name for case in self.view.published.cases for arm in case.arms))

    @cached_property
    def by_case(self) -> dict[str, CaseLine]:
        return {line.case.id: line for line in self.cases}

    @cached_property
    def ceilings(self) -> dict[str, Cell]:
        return {name: self.cell(f"ceiling/{name}") for name in self.view.published.ceilings}

    @cached_property
    def checks(self) -> list[CheckLine]:
        return [CheckLine(at := f"check/{c.name}", c, self.view.flag(at)) for c in self.record.checks]

    @cached_property
    def environment(self) -> list[Fact]:
        facts = self.record.environment
        return [
            Fact(at := f"env/{key}", key, facts.get(key), self.view.flag(at))
            for key in self.view.published.environment
        ]


@lru_cache(maxsize=1)  # a page, its downloads and its history read one view in turn
def readings(view: View) -> tuple[Sheet, Sheet]:
    """As published and as corrected. They are one object where there is no note."""
    then = Sheet(view.original)
    return then, then if view.original is view else Sheet(view)
