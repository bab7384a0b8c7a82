"""One figure of a record in every case and arm, as corrected: what a table is made from."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ..analysis import figures, lookup, rules, validity
from ..analysis.stats import Figure
from ..record import address
from ..record.schema import Case, Record
from .layout import ARM, CASE, MACHINE
from .view import View, gravest


class CellValue(NamedTuple):
    place: dict[str, str]  # its parameters and its arm
    label: str  # of its case
    at: str
    figure: Figure | None
    marks: tuple[str, ...]  # wrong, missing, fail, void, and what notes say of it


@dataclass(frozen=True)
class Readout:
    metric: str
    offered: list[str]  # what else `--metric` can be
    measured: list[CellValue]


def _offered(record: Record) -> list[str]:
    names: dict[str, None] = {}
    for case in record.cases:
        stored = [*(name for arm in case.arms for name in arm.metrics), *case.values]
        if "time" in stored:
            stored += [rate for rate, (work, _) in figures.RATES.items() if work in stored]
            stored += [f"over/{arm.id}" for arm in case.arms if len(case.arms) > 1]
            stored += [f"share/{ceiling}" for ceiling in case.ceilings.values()]
            stored += ["gain/time"] * bool(record.baseline)
        names.update(dict.fromkeys(stored))
    return sorted(names, key=lambda name: name != "time")


def _failing(view: View) -> set[tuple[str, str | None]]:
    """The cases and arms that miss a rule. A rule on the mean of the cases blames none of them."""
    record = view.corrected
    failed = (
        rule
        for number, rule in enumerate(record.rules, 1)
        if rule.outcome == "fail" and rule.across == "each" and not view.is_retracted(f"rule/{number}")
    )
    rows = (row for rule in failed for row in rules.apply(record, rule).rows)
    return {(row.case.id, row.arm) for row in rows if row.outcome == "fail"}


def _places(cases: list[Case]) -> list[dict[str, str]]:
    """Each case's parameters as text, with its name where those do not tell the cases apart."""
    places = [
        {
            f"param.{key}" if key in (MACHINE, ARM, CASE) else key: str(value)
            for key, value in c.params.items()
        }
        for c in cases
    ]
    for names in ([None] * len(cases), [case.label for case in cases], [case.id for case in cases]):
        named = [
            {CASE: name or case.label, **place} if name or (case.name and not place) else place
            for case, name, place in zip(cases, names, places, strict=True)
        ]
        if len({frozenset(place.items()) for place in named}) == len(cases):
            break
    return named


def _measured(view: View, metric: str) -> Iterator[CellValue]:
    record, failing, cases = view.corrected, _failing(view), view.published.cases
    gaps = validity.by_case(record.not_measured)
    doubtful = any(check.state == "void" for check in record.checks)
    noted, gone = view.whole_flag, view.whole_flag == "retracted"
    kind, _, other = metric.partition("/")
    for case, place in zip(cases, _places(cases), strict=True):
        whole = metric in case.values and not any(metric in arm.metrics for arm in case.arms)
        over = [arm.name for arm in case.arms if (kind, other) == ("over", arm.id)]
        for arm in [None] if whole else [arm for arm in case.arms if arm.name not in over]:
            at, name = address.of(case, arm, metric), arm and arm.name
            flag: str
            figure, flag = None if gone else lookup.figure_at(record, at), gravest([view.flag(at), noted])
            figure, flag = (None, "withdrawn") if figure and view.is_wrong(at) else (figure, flag)
            wrong = arm is not None and arm.wrong
            used = [arm.name, *over] if arm else None
            marks = {
                "wrong": wrong,
                "fail": figure and ((case.id, name) in failing or (case.id, None) in failing),
                "void": figure and doubtful and validity.voiding(record, case, used, figure),
                flag: flag and (figure or view.figure(at, published=True)),
            }
            if figure or any(marks.values()):
                shown = tuple(mark for mark, holds in marks.items() if holds)
                at = address.of(case, arm) if wrong and not figure else at
                yield CellValue(place | {ARM: name} if name else place, case.label, at, figure, shown)
        for absent in dict.fromkeys(gap.arm for gap in gaps.get(case.id, ())):
            if absent and not whole and not case.arm(absent):
                yield CellValue(place | {ARM: absent}, case.label, address.of(case), None, ("missing",))


def readout(view: View, metric: str | None) -> Readout:
    """`metric` is the end of an arm's address, or a case's value. By default: time, or else the first."""
    offered = _offered(view.published)
    metric = metric or next(iter(offered), "time")
    return Readout(metric, offered, list(_measured(view, metric)))
