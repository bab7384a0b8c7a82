"""The findings that every record gets: sentences made from its stored numbers."""

import statistics
from collections.abc import Iterator

from ..record import address
from ..record.schema import Arm, Case, Finding, Record
from ..text.markdown import code, escape
from ..text.units import quantity
from . import compare, figures, guarding, rows, rules, stats, validity
from .rows import Row
from .rules import Ruling

MOST_RANKINGS = 6
STALL = 5  # times the median
HEAVY = 0.25  # of all the time, spent in stalls
LONG_STALL = 0.1  # seconds; no scheduler's turn is this long


def _at(case: Case) -> str:
    return f" at {escape(case.label)}" if case.params else ""


def _more(count: int) -> str:
    return f", and in {count} more" if count else ""


def _place(row: Row, among: list[Row]) -> str:
    """Only what sets this row apart from the others."""
    apart = [k for k, v in row.case.params.items() if any(each.case.params.get(k) != v for each in among)]
    at = row.case.name or ", ".join(f"{key}={row.case.params[key]}" for key in apart)
    arm = f" for {code(row.arm)}" if row.arm and len({each.arm for each in among}) > 1 else ""
    return arm + (f" at {escape(at)}" if apart else "")


def _measured(ruling: Ruling) -> str:
    known = [row for row in ruling.judged if row.figure]
    if ruling.rule.across != "each":
        mean = "geometric mean" if ruling.rule.across == "geomean" else "median"
        return f"{ruling.figure}, the {mean} of {len(known)} cases" if len(known) > 1 else str(ruling.figure)
    worst = rules.worst(ruling.rule, known)
    if worst is None or len(known) == 1:
        seeds = len(ruling.rows) > len(ruling.judged) == 1
        return f"{ruling.figure}, the median of {len(ruling.rows)} seeds" if seeds else str(ruling.figure)
    if len({str(row.figure) for row in known}) == 1:
        return f"{ruling.figure} throughout"
    return f"{ruling.figure} at worst,{_place(worst, known)}".removesuffix(",")


def _of_rule(record: Record, ruling: Ruling) -> str:
    if guarding.is_guard(record, ruling):
        lines = guarding.summary(record, ruling)
        return "\n".join(f"- {line}" for line in lines) if len(lines) > 1 else lines[0]
    name, threshold, why = escape(ruling.name), escape(ruling.threshold), escape(ruling.why or "")
    failed = [row for row in ruling.judged if row.outcome == "fail"]
    lead = f"{name}:" if ruling.rule.label else f"The {name}"
    if ruling.outcome == "fail" and why:
        row = next(row for row in failed if ruling.why in (row.fault, row.remark))
        place = _place(row, ruling.judged)
        return f"{lead} fails{place}: {why}."
    if ruling.figure is not None:
        measured = _measured(ruling)
    elif ruling.outcome == "pass":
        measured = escape(next(row.remark for row in ruling.judged if row.remark))
    else:
        return f"{lead} could not be judged: {why}."
    several = ruling.rule.across == "each" and len(ruling.judged) > 1
    count = f" in {len(failed)} of {len(ruling.judged)}" if several else ""
    twice = ", measured twice" if failed and all(_twice(row.case) for row in failed) else ""
    ending = {
        "pass": f"That meets the rule of {threshold}.",
        "fail": f"That misses the rule of {threshold}{count}{twice}.",
        "no-verdict": f"The rule of {threshold} has no verdict: {why}.",
    }[ruling.outcome]
    return f"{lead}{'' if ruling.rule.label else ' is'} {measured}. {ending}"


def _twice(case: Case) -> bool:
    return any(arm.first_try for arm in case.arms)


def _wrong_arms(record: Record) -> Iterator[Finding]:
    wrong = [(case, arm) for case in record.cases for arm in case.arms if arm.wrong]
    for name in dict.fromkeys(arm.name for _, arm in wrong):
        (case, arm), *others = [(case, arm) for case, arm in wrong if arm.name == name]
        more = f" and in {len(others)} more" if others else ""
        why = escape(arm.wrong or "")
        text = f"{code(name)} gave a wrong result{_at(case)}{more}, and is not ranked: {why}."
        yield Finding(text=text, origin="run", rests_on=[address.of(case, arm)])


def _rankings(record: Record) -> Iterator[Finding]:
    for case in compare.valid_cases(record)[:MOST_RANKINGS]:
        times = [(figures.summarise(arm.metrics["time"]), arm) for arm in case.arms if "time" in arm.metrics]
        times.sort(key=lambda pair: pair[0].value)
        if not times:
            continue
        place = f"At {escape(case.label)}, " if case.params else ""
        text = f"{place}{code(times[0][1].name)} takes {times[0][0]}"
        if len(times) > 1 and (lead := figures.speedup(case, times[0][1], times[1][1])):
            clear, second = lead.low is not None and lead.low > 1, code(times[1][1].name)
            text += (
                f", and is {lead} as fast as {second}"
                if clear
                else f", and cannot be told apart from {second}"
            )
        yield Finding(
            text=text + ".", origin="run", rests_on=[address.of(case, arm, "time") for _, arm in times[:2]]
        )


def _invalid(record: Record, rulings: list[Ruling]) -> Iterator[Finding]:
    """Metrics with rounds missing, unless a rule's finding has said so."""
    found: dict[str, list[tuple[Case, Arm]]] = {}
    for case, arm, name in (
        (c, a, n) for c in record.cases for a in c.arms for n in a.invalid if not a.wrong
    ):
        found.setdefault(name, []).append((case, arm))
    for name, ((case, arm), *others) in found.items():
        if (what := rows.invalid(case, arm, name)) not in (ruling.why for ruling in rulings):
            text = f"The metric {escape(what)}{_at(case)}{_more(len(others))}."
            yield Finding(text=text, origin="run", rests_on=[address.of(case, arm)])


def _stalls(record: Record, case: Case, arm: Arm) -> tuple[float, list[float]] | None:
    """The share of an arm's time that went into a few slow samples, and those samples."""
    samples = (time := arm.metrics.get("time")) and time.samples
    if not samples or len(samples) < stats.MIN_ROUNDS or (middle := statistics.median(samples)) <= 0:
        return None
    slow = [seconds for seconds in samples if seconds > STALL * middle]
    if sum(slow) < HEAVY * sum(samples):
        return None
    is_long = (max(slow) - middle) * (arm.calls or 1) >= LONG_STALL
    busy = any(check.name in validity.SLOWING for check in validity.voiding(record, case))
    return (sum(slow) / sum(samples), slow) if is_long or (len(slow) >= 3 and not busy) else None


def _heavy_tail(record: Record) -> Iterator[Finding]:
    found = [(stalls, c, a) for c in record.cases for a in c.arms if (stalls := _stalls(record, c, a))]
    if found:
        (share, slow), case, arm = max(found, key=lambda each: each[0][0])
        time = figures.summarise(arm.metrics["time"])
        others = f" So it is with {len(found) - 1} more." if len(found) > 1 else ""
        text = (
            f"{code(arm.name)} has a heavy tail{_at(case)}: its median is {time.short}, but {len(slow)} of "
            f"{time.n} samples took up to {quantity(max(slow), 's')}, {share:.0%} of all its time.{others} "
            "A rule on `p95` or `p99` can judge that."
        )
        yield Finding(text=text, origin="run", rests_on=[address.of(case, arm, "time")])


def _second_tries(record: Record, rulings: list[Ruling]) -> Iterator[Finding]:
    """Failures that the second measurement did not bear out."""
    failed = {row.case.id for ruling in rulings for row in ruling.rows if row.outcome == "fail"}
    if cases := [case for case in record.cases if _twice(case) and case.id not in failed]:
        text = (
            f"A rule failed at first{_at(cases[0])}{_more(len(cases) - 1)}, and measuring once more did not "
            "confirm it. Both sets of samples are kept."
        )
        yield Finding(text=text, origin="run", rests_on=[address.of(cases[0])])


def _inputs(record: Record) -> Iterator[Finding]:
    for check in record.checks:
        if (check.name, check.state) == ("inputs", "unknown"):
            yield Finding(text=escape(check.detail), origin="run", rests_on=["check/inputs"])


def generate(record: Record) -> list[Finding]:
    found, rulings = list(_wrong_arms(record)), rules.rulings(record)
    found += [
        Finding(text=_of_rule(record, r), origin="rule", rests_on=[f"rule/{n + 1}"])
        for n, r in enumerate(rulings)
    ]
    if record.baseline and record.baseline.paired:
        found += [Finding(text=text, origin="run") for text in guarding.beside(record)]
    elif record.baseline:
        changed = compare.differences(record.baseline.environment, record.environment)
        listed = "; ".join(escape(f"{key} from {old} to {new}") for key, old, new in changed)
        environment = (
            f"The environment differs: {listed}." if changed else "The recorded environment is the same."
        )
        found.append(
            Finding(
                text=f"The baseline is {code(record.baseline.id or '')}. {environment} {compare.WEAKER}",
                origin="run",
            )
        )
    found += [] if record.rules else _rankings(record)
    return [
        *found,
        *_invalid(record, rulings),
        *_heavy_tail(record),
        *_second_tries(record, rulings),
        *_inputs(record),
    ]
