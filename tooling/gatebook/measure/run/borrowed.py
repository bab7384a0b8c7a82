"""The leader's part in running other tools' benchmarks. It names them as their imports do."""

from collections import defaultdict
from collections.abc import Container, Sequence
from statistics import median
from typing import Any

from ...record import schema
from ...text.units import to_base
from ..gate.api import NAME
from ..gate.printed_results import Printed
from .tally import case_id, refuse_unread_harness

QUESTIONS = ("printed", "asv")


def answer(kind: str, words: Sequence[Any]) -> Any:
    """The importers load pydantic, so a worker asks for what they know."""
    if kind == "asv":
        from ...importers import asv

        name, unit, names, values = words
        return *asv.case_of(name, names, values), *asv.metric_of(name, unit)
    from ...importers.printed import benchmarks_in

    refuse_unread_harness("A command", words[0])  # even beside results that are read
    return [
        Printed(
            each.name,
            each.arm,
            each.params,
            {name: (median(m.samples or []), m.unit, m.better) for name, m in each.metrics.items()},
            each.problem,
        )
        for each in benchmarks_in(words[0])
    ]


def bare_case(params: dict[str, schema.Scalar], taken: Container[str]) -> schema.Case:
    """A case with its id, its parameters and any name."""
    if NAME not in params:
        return schema.Case(id=case_id(params, taken), params=params)  # type: ignore[arg-type]
    from ...importers.shared.draft import stable_id

    name, rest = str(params[NAME]), {key: value for key, value in params.items() if key != NAME}
    case = schema.Case(id=stable_id(name, taken), params=rest)
    return case if case.label == name else case.model_copy(update={"name": name})


def echoed(record: schema.Record) -> list[schema.Check]:
    """A command that only shows a harness's text, as one that renders a README may, has measured nothing."""
    if any(case.timer for case in record.cases):  # the commands were timed as wholes
        return []
    base = record.baseline.cases if record.baseline and record.baseline.paired else []
    seen = defaultdict[tuple[str, str, str], list[float]](list)
    for case in (*record.cases, *base):
        for arm in case.arms:
            for name, metric in arm.metrics.items():
                seen[case.id, arm.name, name] += metric.samples or ()
    if max(map(len, seen.values()), default=0) < 2 or any(len({*each}) > 1 for each in seen.values()):
        return []
    detail = (
        "Every launch printed the very same results, so they are text and no measurement. "
        "To time the command itself, add `> /dev/null 2>&1`."
    )
    return [schema.Check(name="launches", state="void", detail=detail)]


def _is_held(name: str, arm: schema.Arm, case: schema.Case) -> bool:
    metric = arm.metrics[name]
    if name == "time" or metric.better == "neither":
        return name == "time"
    is_speed = metric.better == "higher" or to_base(1, metric.unit.partition("/")[0])[1] == "s"
    return "time" not in arm.metrics or (is_speed and case.timer in ("process", "reported"))


def held(rules: Sequence[schema.Rule], cases: Sequence[schema.Case]) -> list[schema.Rule]:
    """A benchmark that gives no time is held to what it does give, by the limit that time has.

    So is a command to the speeds that it prints: it may run for a fixed span. `cases` are the base's,
    so that a metric which has gone is missed, and a new one holds nothing back.
    """
    names = {n: None for case in cases for arm in case.arms for n in arm.metrics if _is_held(n, arm, case)}
    found = []
    for rule in rules:
        on_time = (rule.kind, rule.metric) == ("no-regression", "time")
        found += [rule.model_copy(update={"metric": name}) for name in names] if on_time and names else [rule]
    return found
