"""Holding figures against rules, and the verdict that follows."""

from dataclasses import dataclass, replace

from ..record.schema import Outcome, Record, Rule, Verdict
from ..text.units import quantity
from . import replicates, rows, stats, validity
from .rows import Row
from .stats import Figure

MOST_LISTED = 3  # values of one parameter in a rule's name


@dataclass(frozen=True)
class Ruling:
    rule: Rule
    rows: list[Row]
    figure: Figure | None  # the mean or median where the rule asks for one, otherwise the worst row's
    outcome: Outcome
    why: str | None  # the reason for no verdict, or for a failure that no figure shows
    judged: list[Row]  # the rows, with one in the place of all the seeds of a case

    @property
    def unit(self) -> str:
        known = {"speedup": "×", "no-regression": "×", "share": "share"}.get(self.rule.kind)
        return known or ("×" if self.rule.over else self.figure.unit if self.figure else "")

    @property
    def subject(self) -> str:
        rule = self.rule
        metric = "" if rule.metric == "time" else f" in {rule.metric}"
        if rule.kind == "speedup":
            return f"{'advantage' if metric else 'speedup'}{metric} of {rule.arm} over {rule.over}"
        if rule.kind == "share":
            return f"rate of {rule.arm} against the {rule.over} ceiling"
        if rule.kind == "no-regression":
            what = f"advantage{metric}" if metric else "speed"
            return f"{what} of {rule.arm or 'each arm'} against the baseline"
        return (
            rule.metric + (f" ÷ {rule.over}" if rule.over else "") + (f" of {rule.arm}" if rule.arm else "")
        )

    @property
    def threshold(self) -> str:
        low, high = (
            None if x is None else _plain(x, self.unit) for x in (self.rule.at_least, self.rule.at_most)
        )
        if low and high:
            return (
                f"exactly {low}" if self.rule.at_least == self.rule.at_most else f"between {low} and {high}"
            )
        return f"at least {low}" if low else f"at most {high}"

    def _where(self, most: float) -> str:
        terms = []
        for key, wanted in self.rule.where.items():
            values = wanted if isinstance(wanted, list) else [wanted]
            listed = " or ".join(map(str, values)) if len(values) <= most else f"{values[0]} … {values[-1]}"
            terms.append(f"{key}={listed}")
        return f" where {', '.join(terms)}" if terms else ""

    @property
    def scope(self) -> str:
        """` where dtype=bf16 or fp16`, or nothing."""
        return self._where(float("inf"))

    @property
    def name(self) -> str:
        """Its label, or else its subject and a short form of its scope."""
        return self.rule.label or self.subject + self._where(MOST_LISTED)

    @property
    def text(self) -> str:
        """The rule as a sentence, in plain text."""
        across = {"each": "in each case", "geomean": "as a geometric mean", "median": "as a median"}
        over = " over cases" if self.scope and self.rule.across != "each" else ""
        return f"The {self.subject} is {self.threshold}, {across[self.rule.across]}{over}{self.scope}."

    def rests_on(self) -> list[str]:
        """Addresses of the stored numbers behind the outcome."""
        return list(dict.fromkeys(at for row in self.rows for at in row.sources))


def _plain(threshold: float, unit: str) -> str:
    """A threshold as its author wrote it, without the zeros that a measurement would keep."""
    text = quantity(threshold, unit, digits=4)
    digits = text[: len(text) - len(text.lstrip("-0123456789,."))]
    if "." in digits and not text[len(digits) :].startswith("e"):
        return digits.rstrip("0").rstrip(".") + text[len(digits) :]
    return text


def margin(rule: Rule, row: Row) -> float:
    """How far inside its thresholds the row's figure lies. With no figure, infinitely far outside."""
    if not row.figure:
        return float("-inf")
    above = [row.figure.value - rule.at_least] if rule.at_least is not None else []
    below = [rule.at_most - row.figure.value] if rule.at_most is not None else []
    return min(above + below, default=float("-inf"))


def worst(rule: Rule, among: list[Row]) -> Row | None:
    """The row whose figure is nearest the threshold, or furthest past it."""
    return min((row for row in among if row.figure), key=lambda row: margin(rule, row), default=None)


def _combined(record: Record, rule: Rule, judged: list[Row], obstacle: str | None) -> Row:
    """One row for the geometric mean or the median of all of them."""
    whole = Row(judged[0].case, None, None)
    # A change from or to zero has no place in a mean. For the worse it fails the rule; else it is left out.
    apart = [record.method > 1 and _at_zero(rule, row) for row in judged]
    if any(row.fault or (off and row.outcome == "fail") for row, off in zip(judged, apart, strict=True)):
        return replace(whole, outcome="fail")
    kept = [row for row, off in zip(judged, apart, strict=True) if not (off and row.outcome == "pass")]
    if not kept:
        return replace(whole, outcome="no-verdict" if obstacle else "pass")
    known = [row.figure for row in kept if row.figure]
    combine = stats.geomean if rule.across == "geomean" else stats.median_of
    figure = combine(known) if len(known) == len(kept) else None
    doubt = validity.gravest(row.doubt for row in kept)
    span = figure.bounds if figure else None
    return rows.judged(rule, replace(whole, figure=figure, span=span, obstacle=obstacle, doubt=doubt))


def _at_zero(rule: Rule, row: Row) -> bool:
    is_zero = rule.across == "geomean" and rule.kind != "bound" and row.figure and row.figure.value == 0
    return bool((row.remark and not row.figure) or is_zero)


def _obstacle(record: Record, rule: Rule, judged: list[Row]) -> str | None:
    """A mean is not held up by a row that only lacked the margin to be judged alone."""
    counted = (row for row in judged if rule.across == "each" or row.refused or row.span is None)
    found = next((row.obstacle for row in counted if row.obstacle), None if judged else "no case matches it")
    if not found and rule.kind == "no-regression" and (lost := sum(gap.lost for gap in record.not_measured)):
        return f"{lost} that ran before the change could not be compared"
    return found or ("the run did not finish" if record.incomplete else None)


def apply(record: Record, rule: Rule) -> Ruling:
    each = [
        row for case in record.cases if case.matches(rule.where) for row in rows.of_case(record, rule, case)
    ]
    groups = replicates.groups(rule, each) if record.method > 1 else [(row, [row]) for row in each]
    judged = [row for row, _ in groups]
    obstacle, outcomes = _obstacle(record, rule, judged), {row.outcome for row in judged}
    outcome: Outcome
    if rule.across == "each" or not judged:
        figure = nearest.figure if (nearest := worst(rule, judged)) else None
        outcome = (
            "fail"
            if "fail" in outcomes
            else "pass"
            if outcomes == {"pass"} and not obstacle
            else "no-verdict"
        )
        seeds = {id(row): pool for pool, group in groups if len(group) > 1 for row in group}
        each = [
            replace(row, outcome=pool.outcome, obstacle=pool.obstacle)
            if (pool := seeds.get(id(row)))
            else row
            for row in each
        ]
    else:
        whole = _combined(record, rule, judged, obstacle)
        figure, outcome, obstacle = whole.figure, whole.outcome, whole.obstacle or obstacle
        each = [replace(row, outcome=outcome) for row in each]
    why = (obstacle or "the interval includes the threshold") if outcome == "no-verdict" else None
    if outcome == "fail":
        reasons = (
            row.fault or (None if row.figure else row.remark) for row in judged if row.outcome == "fail"
        )
        why = next(filter(None, reasons), None)
    return Ruling(rule, each, figure, outcome, why, judged)


def rulings(record: Record) -> list[Ruling]:
    return [apply(record, rule) for rule in record.rules]


def verdict(record: Record, outcomes: list[Outcome]) -> Verdict:
    if "fail" in outcomes or any(arm.wrong for case in record.cases for arm in case.arms):
        return "fail"
    if not outcomes:
        nothing = (
            record.method > 2 and record.not_measured and not any(c.arms or c.values for c in record.cases)
        )
        return "no-verdict" if record.rules or nothing else "none"
    return "pass" if set(outcomes) == {"pass"} else "no-verdict"


def judge(record: Record) -> Record:
    """The record with each rule's outcome and the verdict worked out."""
    rules = [ruling.rule.model_copy(update={"outcome": ruling.outcome}) for ruling in rulings(record)]
    outcomes = [rule.outcome for rule in rules]
    return record.model_copy(update={"rules": rules, "verdict": verdict(record, outcomes)})
