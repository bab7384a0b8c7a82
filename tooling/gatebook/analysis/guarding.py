"""A comparison with another revision, in plain words."""

from collections.abc import Iterator

from ..record.schema import Record
from ..text.markdown import code, escape
from ..text.units import number, quantity
from .rows import Row
from .rules import Ruling, margin

MOST_NAMED = 10
_WORDS = {"time": ("slower", "faster"), "eager_time": ("slower as an eager call", "faster as an eager call")}


def is_guard(record: Record, ruling: Ruling) -> bool:
    """Whether the rule holds each arm against another revision."""
    paired = record.baseline and record.baseline.paired
    return bool(paired) and ruling.rule.kind == "no-regression" and ruling.rule.across == "each"


def _size(factor: float) -> str:
    return (
        f"{number(factor, 2)}×"
        if factor >= 1.95
        else f"{factor - 1:.1%}"
        if factor < 1.1
        else f"{factor - 1:.0%}"
    )


def change(gain: float, metric: str = "time") -> str:
    """`3.8× slower`, `12% faster`, `4.0% worse in cost`."""
    worse, better = _WORDS.get(metric, (f"worse in {metric}", f"better in {metric}"))
    if gain <= 0 or gain == float("inf"):
        return f"infinitely {better if gain > 0 else worse}"
    return f"{_size(1 / gain)} {worse}" if gain < 1 else f"{_size(gain)} {better}"


def _name(row: Row) -> str:
    params = {key: value for key, value in row.case.params.items() if key != "test"}
    arm = row.case.params.get("test", row.arm)
    at = escape(row.case.name or ", ".join(f"{key}={value}" for key, value in params.items()))
    return " at ".join(filter(None, [code(str(arm)) if arm else "", at])) or "The case"


def _listed(lines: list[str]) -> Iterator[str]:
    yield from lines[:MOST_NAMED]
    if len(lines) > MOST_NAMED:
        yield f"So are {len(lines) - MOST_NAMED:,} more."


def _about_it(row: Row) -> str:
    said = row.fault or row.remark or ""
    return f"it {said.removeprefix(f'{row.arm} ')}" if said.startswith(f"{row.arm} ") else said


def _unsure(row: Row, metric: str) -> str:
    if row.span is None or row.refused:
        return f"{_name(row)} is unsure: {escape(row.obstacle or 'it has no interval')}."
    low, high = change(row.span[0], "time" if metric in _WORDS else metric), change(row.span[1], metric)
    span = f"between {escape(low)} and {escape(high)}"
    return f"{_name(row)} is unsure: {span}{f'; {escape(row.obstacle)}' if row.obstacle else ''}."


def summary(record: Record, ruling: Ruling) -> list[str]:
    """What got slower, what got faster, what is unsure and how much is unchanged. Sentences, in Markdown."""
    assert record.baseline and record.baseline.paired
    rule, base, limit = ruling.rule, escape(record.baseline.paired.label), ruling.rule.at_least or 1
    allowed = f"{round(100 / limit - 100, 2):g}%"
    slower, faster, unsure = list[str](), list[str](), list[str]()
    for row in sorted(ruling.judged, key=lambda row: margin(rule, row)):
        size = f"{escape(change(row.figure.value, rule.metric))} than {base}" if row.figure else ""
        if row.outcome == "fail" and (row.fault or not size):
            slower.append(f"{_name(row)} fails: {escape(_about_it(row))}.")
        elif row.outcome == "fail":
            slower.append(f"{_name(row)} is {size}; the limit is {allowed}.")
        elif row.outcome == "no-verdict":
            unsure.append(_unsure(row, rule.metric))
        elif size and row.span and row.span[0] > 1 / limit:
            faster.insert(0, f"{_name(row)} is {size}.")
    lines = [*_listed(slower), *_listed(faster), *_listed(unsure)]
    if same := len(ruling.judged) - len(slower) - len(faster) - len(unsure):
        what = "" if rule.metric == "time" else f" in {code(rule.metric)}"
        count = f"{same:,} of {len(ruling.judged):,} are" if same > 1 else f"1 of {len(ruling.judged):,} is"
        lines.append(
            f"{count} unchanged{what}: no more than {allowed} worse than {base}, and not clearly better."
        )
    if ruling.outcome == "no-verdict" and not unsure:
        lines.append(f"There is no verdict: {escape(ruling.why or '')}.")
    return lines


def beside(record: Record) -> Iterator[str]:
    """What the measurement reached, and what the sides cost outside the timed calls."""
    assert record.baseline and record.baseline.paired
    paired = record.baseline.paired
    base = escape(paired.label)
    if paired.reached is not None and paired.changed:
        listed = ", ".join(map(code, paired.reached[:5])) + (" and more" if len(paired.reached) > 5 else "")
        count = f"{len(paired.reached):,} of {paired.changed:,} changed file{'s' * (paired.changed > 1)}"
        others = paired.built and len(paired.reached) < paired.changed
        through = " Others may have acted through the build or the installed requirements." if others else ""
        yield f"The measurement read {count}{f': {listed}' if listed else ''}.{through}"
    costs = [("Loading", paired.load_seconds, "s"), ("Peak memory", [*map(float, paired.peak_bytes)], "B")]
    known = [(name, both, unit) for name, both, unit in costs if len(both) == 2 and all(both)]
    if known:
        yield " ".join(
            f"{name}: {quantity(both[0], unit)}, against {quantity(both[1], unit)} on {base}."
            for name, both, unit in known
        )


def unreached(record: Record) -> str:
    """For the verdict's own line."""
    paired = record.baseline.paired if record.baseline else None
    if not (paired and paired.reached_nothing):
        return ""
    if not paired.changed:
        return "The sides differ in no file but the gate's own, and in no package that it loads."
    files = "the changed file" if paired.changed == 1 else f"any of the {paired.changed:,} changed files"
    return f"The measurement did not reach {files}."
