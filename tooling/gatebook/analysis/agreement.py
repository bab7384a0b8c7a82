"""Whether a rerun gives what its record gave. Verdicts and ratios count; times do not carry over."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..record import address
from ..record.note import Agreement
from ..record.schema import Record, hardware
from . import lookup, rules
from .rules import Ruling
from .stats import Figure

APART = 1.25  # two ratios differ if one is surely more than this many times the other
NEAR = 1.5  # otherwise they agree if it is surely less than this

_ORDER: tuple[Agreement, ...] = ("differs", "unclear", "replicates")


@dataclass(frozen=True)
class Parallel:
    """One thing that both runs were asked."""

    name: str
    recorded: str
    rerun: str
    outcome: Agreement
    why: str = ""


def _spread(figure: Figure) -> float:
    ends = [end for end in (figure.low, figure.high) if end is not None]
    return max((abs(math.log(end / figure.value)) if end > 0 else math.inf for end in ends), default=0.0)


def of_ratios(old: Figure | None, new: Figure | None) -> Agreement:
    if not (old and new):
        return "unclear"
    if old.value <= 0 or new.value <= 0:
        return "replicates" if old.value == new.value else "unclear"
    distance, doubt = abs(math.log(new.value / old.value)), math.hypot(_spread(old), _spread(new))
    if distance - doubt > math.log(APART):
        return "differs"
    return "replicates" if distance + doubt < math.log(NEAR) else "unclear"


def overall(outcomes: Iterable[Agreement]) -> Agreement:
    return min(outcomes, key=_ORDER.index, default="unclear")


def _told(ruling: Ruling) -> str:
    return ", ".join(map(str, filter(None, [ruling.rule.outcome.replace("-", " "), ruling.figure])))


def _ratios(old: Ruling, new: Ruling) -> Iterator[tuple[Agreement, str]]:
    """Case by case, unless the rule is of a mean. A figure that a check has put in doubt shows nothing."""
    if old.rule.across != "each":
        blocked = any(row.refused for row in (*old.judged, *new.judged))
        yield "unclear" if blocked else of_ratios(old.figure, new.figure), "the ratios"
        return
    again = {(row.case.id, row.arm): row for row in new.judged}
    for row in old.judged:
        where = ", ".join(filter(None, [row.arm, row.case.label if row.case.params else None]))
        if not (twin := again.get((row.case.id, row.arm))):
            yield "unclear", f"{where} was not measured again"
        elif row.figure or twin.figure:
            outcome = of_ratios(row.figure, twin.figure)
            if outcome == "differs" and (row.obstacle or twin.obstacle):
                outcome = "unclear"
            yield outcome, f"{where}: {row.figure or 'no figure'}, then {twin.figure or 'no figure'}"


def _of_rule(old: Ruling, new: Ruling | None, same_hardware: bool) -> Parallel:
    if new is None:
        return Parallel(old.name, _told(old), "", "unclear", "the rerun has no such rule")
    outcomes, is_ratio = {old.rule.outcome, new.rule.outcome}, old.unit in ("×", "share")
    found = list(_ratios(old, new)) if is_ratio else []
    if "no-verdict" in outcomes:
        found.insert(
            0, ("unclear", f"no verdict: {new.why if new.rule.outcome == 'no-verdict' else old.why}")
        )
    elif len(outcomes) > 1 and not same_hardware and (old.unit == "s" or old.unit.endswith("/s")):
        found.insert(0, ("unclear", "a time or a rate does not carry over to other hardware"))
    else:
        found.insert(0, ("differs", "the verdicts") if len(outcomes) > 1 else ("replicates", ""))
    outcome, why = min(found, key=lambda each: _ORDER.index(each[0]))
    return Parallel(old.name, _told(old), _told(new), outcome, "" if outcome == "replicates" else why)


def _between_arms(old: Record, new: Record) -> Iterator[Parallel]:
    """For a record with no rule of a ratio: each arm against the first of its case."""
    for case in old.cases:
        for arm in case.arms[1:]:
            at = f"{address.of(case, arm)}/over/{case.arms[0].id}"
            if before := lookup.figure_at(old, at):
                after, where = lookup.figure_at(new, at), f", {case.label}" if case.params else ""
                void = any(c.state == "void" and c.case in (None, case.id) for c in old.checks + new.checks)
                outcome = "unclear" if void else of_ratios(before, after)
                name = f"speedup of {arm.name} over {case.arms[0].name}{where}"
                yield Parallel(name, str(before), str(after or ""), outcome)


def points(old: Record, new: Record) -> list[Parallel]:
    """The outcome of the rerun is the gravest of theirs. With none, it is unclear."""
    same = hardware(old.environment) == hardware(new.environment)
    again = {ruling.text: ruling for ruling in rules.rulings(new)}
    rulings = rules.rulings(old)
    found = [_of_rule(ruling, again.get(ruling.text), same) for ruling in rulings]
    if all(ruling.unit != "×" for ruling in rulings):
        found += _between_arms(old, new)
    wrong = [sorted({a.name for case in run.cases for a in case.arms if a.wrong}) for run in (old, new)]
    if any(wrong):
        before, after = (", ".join(names) or "none" for names in wrong)
        found.append(Parallel("wrong arms", before, after, "replicates" if before == after else "differs"))
    if old.incomplete:
        found.append(Parallel("the run", "did not finish", "finished", "unclear"))
    return found
