"""The findings that every record gets: sentences made from its stored numbers."""

from collections.abc import Iterator

from ..record import address
from ..record.schema import Finding, Record
from ..text.markdown import code, escape
from . import compare, figures, rules
from .rules import Ruling

MOST_RANKINGS = 6


def _measured(ruling: Ruling) -> str:
    rows = [row for row in ruling.rows if row.figure]
    if ruling.rule.across != "each":
        mean = "geometric mean" if ruling.rule.across == "geomean" else "median"
        return f"{ruling.figure}, the {mean} of {len(rows)} cases" if len(rows) > 1 else str(ruling.figure)
    ordered = sorted(rows, key=lambda row: row.figure.value if row.figure else 0)
    several_arms = len({row.arm for row in rows}) > 1
    said = {key for key, value in ruling.rule.where.items() if not isinstance(value, list)}  # by the scope
    places = [
        f"{row.figure}"
        + (f" for {code(row.arm)}" if several_arms and row.arm else "")
        + (f" at {escape(row.case.label)}" if set(row.case.params) - said else "")
        for row in (ordered[0], ordered[-1])
    ]
    if len(rows) == 1:
        return places[0]
    if len({str(row.figure) for row in rows}) == 1:
        return f"{rows[0].figure} throughout"
    return f"between {places[0]} and {places[1]}"


def _of_rule(ruling: Ruling) -> str:
    subject, threshold = escape(ruling.subject + ruling.scope), escape(ruling.threshold)
    why = escape(ruling.why or "")
    if ruling.figure is None:
        return f"The {subject} could not be judged: {why}."
    failed = sum(row.outcome == "fail" for row in ruling.rows)
    count = (
        f" in {failed} of {len(ruling.rows)}" if ruling.rule.across == "each" and len(ruling.rows) > 1 else ""
    )
    ending = {
        "pass": f"That meets the rule of {threshold}.",
        "fail": f"That misses the rule of {threshold}{count}.",
        "no-verdict": f"The rule of {threshold} has no verdict: {why}.",
    }[ruling.outcome]
    return f"The {subject} is {_measured(ruling)}. {ending}"


def _wrong_arms(record: Record) -> Iterator[Finding]:
    wrong = [(case, arm) for case in record.cases for arm in case.arms if arm.wrong]
    for name in dict.fromkeys(arm.name for _, arm in wrong):
        (case, arm), *others = [(case, arm) for case, arm in wrong if arm.name == name]
        more = f" and in {len(others)} more" if others else ""
        place = f" at {escape(case.label)}" if case.params else ""
        text = f"{code(name)} gave a wrong result{place}{more}, and is not ranked: {escape(arm.wrong or '')}."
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


def generate(record: Record) -> list[Finding]:
    found = list(_wrong_arms(record))
    found += [
        Finding(text=_of_rule(r), origin="rule", rests_on=[f"rule/{n + 1}"])
        for n, r in enumerate(rules.rulings(record))
    ]
    if record.baseline:
        changed = compare.differences(record.baseline.environment, record.environment)
        listed = "; ".join(escape(f"{key} from {old} to {new}") for key, old, new in changed)
        environment = (
            f"The environment differs: {listed}." if changed else "The recorded environment is the same."
        )
        found.append(
            Finding(
                text=f"The baseline is {code(record.baseline.id)}. {environment} {compare.WEAKER}",
                origin="run",
            )
        )
    return found + ([] if record.rules else list(_rankings(record)))
