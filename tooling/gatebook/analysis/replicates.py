"""Cases that differ only by their seed are samples of one thing, and are judged together."""

import math
import re
from dataclasses import replace

from ..record.schema import Rule
from . import figures, rows, stats, validity
from .rows import Row

_SEED = re.compile(r"(^|[_.-])seed$", re.IGNORECASE)


def _one_by_one(rule: Rule, group: list[Row]) -> bool:
    """Whether each seed must hold alone: an error, an identity, a count, or a few timed cases."""
    if len({row.case.key for row in group}) < 2 or rule.metric == "error" or rule.at_least == rule.at_most:
        return True
    if all(row.figure and row.figure.exact and row.span == group[0].span for row in group):
        return True
    case = group[0].case
    timed = figures.is_speed(case, case.arm(group[0].arm), rule.metric) and case.order
    return bool(timed) and len(group) < stats.MIN_ROUNDS


def _value(row: Row) -> float | None:
    return row.figure.value if row.figure else row.span[0] if row.span else None


def _pooled(rule: Rule, group: list[Row]) -> Row:
    first = group[0]
    params = {key: value for key, value in first.case.params.items() if not _SEED.search(key)}
    case = first.case.model_copy(update={"params": params | {"seeds": len(group)}, "name": None})
    row = Row(case, first.arm, None, sources=[at for each in group for at in each.sources])
    if fault := next((each.fault for each in group if each.fault), None):
        return replace(row, fault=fault, outcome="fail")
    values = [value for value in map(_value, group) if value is not None]
    # What only one seed's own interval lacked does not stand in the way of the interval over all of them.
    refused = next((each.obstacle for each in group if each.refused), None)
    if len(values) < len(group):
        return replace(row, obstacle=refused)
    middle = stats.median(values)
    like = next((each.figure for each in group if each.figure), None)
    finite = all(map(math.isfinite, (middle.value, *(middle.bounds or ()))))
    figure = replace(middle, unit=like.unit, better=like.better) if like and finite else None
    few = f"{len(group)} seeds give no interval: {stats.MIN_ROUNDS} or more are needed"
    row = replace(
        row, figure=figure, span=middle.bounds, obstacle=refused or (None if middle.bounds else few)
    )
    remark = None if figure else next((each.remark for each in group if each.remark), None)
    return rows.judged(
        rule, replace(row, remark=remark, doubt=validity.gravest(each.doubt for each in group))
    )


def groups(rule: Rule, each: list[Row]) -> list[tuple[Row, list[Row]]]:
    """Each row that is judged, with the rows that it stands for: itself, or one a seed."""
    found: dict[object, list[Row]] = {}
    for number, row in enumerate(each):
        rest = sorted((key, repr(value)) for key, value in row.case.params.items() if not _SEED.search(key))
        found.setdefault((row.arm, *rest) if len(rest) < len(row.case.params) else number, []).append(row)
    judged: list[tuple[Row, list[Row]]] = []
    for group in found.values():
        alone = len(group) == 1 or _one_by_one(rule, group)
        judged += [(row, [row]) for row in group] if alone else [(_pooled(rule, group), group)]
    return judged
