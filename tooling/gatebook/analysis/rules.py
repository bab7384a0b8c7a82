"""Holding figures against rules, and the verdict that follows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ..record.schema import Arm, Case, Outcome, Record, Rule, Verdict
from ..text.units import quantity
from . import compare, figures, lookup, stats, validity
from .stats import Figure


@dataclass(frozen=True)
class Row:
    """What one rule makes of one arm in one case."""

    case: Case
    arm: str | None
    figure: Figure | None
    obstacle: str | None = None  # why the figure cannot be judged
    outcome: Outcome = "no-verdict"
    sources: Sequence[str] = ()


@dataclass(frozen=True)
class Ruling:
    rule: Rule
    rows: list[Row]
    figure: Figure | None  # the mean or median where the rule asks for one, otherwise the worst row's
    outcome: Outcome
    why: str | None  # the reason for no verdict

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

    @property
    def scope(self) -> str:
        """` where dtype=bf16 or fp16`, or nothing."""
        terms = [
            f"{key}={' or '.join(map(str, wanted)) if isinstance(wanted, list) else wanted}"
            for key, wanted in self.rule.where.items()
        ]
        return f" where {', '.join(terms)}" if terms else ""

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


def _decide(rule: Rule, figure: Figure | None) -> Outcome:
    if figure is None or figure.bounds is None:
        return "no-verdict"
    low, high = figure.bounds
    floor = -float("inf") if rule.at_least is None else rule.at_least
    cap = float("inf") if rule.at_most is None else rule.at_most
    if floor <= low and high <= cap:
        return "pass"
    return "fail" if high < floor or low > cap else "no-verdict"


def _subjects(rule: Rule, case: Case, record: Record) -> Iterator[str | None]:
    """The arms that the rule judges in this case; None is the case itself."""
    if rule.arm is not None:
        yield rule.arm
    elif rule.kind == "bound" and rule.metric in case.values:
        yield None
    else:
        missing = [gap.arm for gap in record.not_measured if gap.case == case.id and gap.arm]
        names: list[str | None] = [*(arm.name for arm in case.arms), *missing]
        yield from names or [None]


def _derive(record: Record, rule: Rule, case: Case, arm: Arm | None) -> tuple[Figure | None, str | None]:
    if rule.kind == "bound":
        value = figures.figure(case, arm, rule.metric)
        if value is None or rule.over is None:
            return value, None
        divisor = figures.figure(case, arm, rule.over)
        if divisor and value.exact and divisor.exact and value.value == divisor.value:
            return Figure(1.0, unit="×", exact=True), None  # 0 ÷ 0 agrees, too
        return divisor and stats.ratio(value, divisor), None
    if arm is None:
        return None, None
    if rule.kind == "share":
        return figures.share(record, case, arm, rule.over or ""), None
    if rule.kind == "speedup":
        other = case.arm(rule.over)
        return figures.speedup(case, arm, other, rule.metric) if other else None, None
    if record.baseline is None:
        return None, "no baseline was given: run with --baseline RECORD"
    change = compare.change(record, record.baseline, case, arm, rule.metric)
    return change.gain, change.refused


def _sources(record: Record, rule: Rule, case: Case, arm: Arm | None) -> list[str]:
    if rule.kind == "share":
        return lookup.share_sources(record, case, arm, rule.over or "")
    own = lookup.sources(case, arm, rule.metric)
    if rule.kind == "speedup":
        return own + lookup.sources(case, case.arm(rule.over), rule.metric)
    return own + (lookup.sources(case, arm, rule.over) if rule.over else [])


def _row(record: Record, rule: Rule, case: Case, name: str | None) -> Row:
    used = [n for n in (name, rule.over if rule.kind == "speedup" else None) if n is not None]
    for needed in used:
        if (arm := case.arm(needed)) is None:
            tried = any((gap.case, gap.arm) == (case.id, needed) for gap in record.not_measured)
            why = f"{needed} was not measured" if tried else f"a case has no valid arm named {needed}"
            return Row(case, name, None, why)
        if arm.wrong and (rule.kind != "bound" or rule.metric not in arm.metrics):
            return Row(case, name, None, f"{needed} gave a wrong result")
    figure, obstacle = _derive(record, rule, case, case.arm(name))
    if figure is None:
        return Row(case, name, None, obstacle or "a figure that it needs was not measured, or is zero")
    if void := validity.voiding(record, case, used, figure):
        obstacle = obstacle or f"the {void[0].name} check is void"
    if figure.bounds is None:
        obstacle = obstacle or f"an interval needs {stats.MIN_ROUNDS} samples or more"
    outcome = "no-verdict" if obstacle else _decide(rule, figure)
    return Row(case, name, figure, obstacle, outcome, _sources(record, rule, case, case.arm(name)))


def _worst(rule: Rule, rows: list[Row]) -> Figure | None:
    def margin(figure: Figure) -> float:
        above = [figure.value - rule.at_least] if rule.at_least is not None else []
        below = [rule.at_most - figure.value] if rule.at_most is not None else []
        return min(above + below)

    return min((row.figure for row in rows if row.figure), key=margin, default=None)


def apply(record: Record, rule: Rule) -> Ruling:
    cases = [case for case in record.cases if case.matches(rule.where)]
    rows = [_row(record, rule, case, arm) for case in cases for arm in _subjects(rule, case, record)]
    obstacle = next((row.obstacle for row in rows if row.obstacle), None if rows else "no case matches it")
    obstacle = obstacle or ("the run did not finish" if record.incomplete else None)
    outcome: Outcome
    if rule.across == "each":
        figure, outcomes = _worst(rule, rows), {row.outcome for row in rows}
        outcome = (
            "fail"
            if "fail" in outcomes
            else "pass"
            if outcomes == {"pass"} and not obstacle
            else "no-verdict"
        )
    else:
        known = [row.figure for row in rows if row.figure]
        combine = stats.geomean if rule.across == "geomean" else stats.median_of
        figure = combine(known) if len(known) == len(rows) else None
        outcome = "no-verdict" if obstacle else _decide(rule, figure)
        rows = [replace(row, outcome=outcome) for row in rows]
    why = (obstacle or "the interval includes the threshold") if outcome == "no-verdict" else None
    return Ruling(rule, rows, figure, outcome, why)


def rulings(record: Record) -> list[Ruling]:
    return [apply(record, rule) for rule in record.rules]


def verdict(record: Record, outcomes: list[Outcome]) -> Verdict:
    if "fail" in outcomes or any(arm.wrong for case in record.cases for arm in case.arms):
        return "fail"
    if not outcomes:
        return "no-verdict" if record.rules else "none"
    return "pass" if set(outcomes) == {"pass"} else "no-verdict"


def judge(record: Record, ignoring: frozenset[int] = frozenset()) -> Record:
    """The record with each rule's outcome and the verdict worked out. `ignoring`: retracted rules."""
    rules = [ruling.rule.model_copy(update={"outcome": ruling.outcome}) for ruling in rulings(record)]
    outcomes = [rule.outcome for index, rule in enumerate(rules) if index not in ignoring]
    return record.model_copy(update={"rules": rules, "verdict": verdict(record, outcomes)})
