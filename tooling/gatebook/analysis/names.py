"""Rules that name something which the run never produced: a slip of the user's, not of the machine."""

from collections.abc import Iterator

from ..errors import UserError, suggest
from ..record.schema import Arm, Case, Record, Rule
from . import figures, validity

_NARROW = "Say which cases or arm the rule is for, with where= or arm=."


def _unknown_parameters(record: Record, rule: Rule) -> Iterator[str]:
    keys = {key for case in record.cases for key in case.params}
    # A quick run, or one with options set, may leave out cases on purpose.
    if (
        record.quick
        or record.only
        or record.provenance.changed
        or any(case.matches(rule.where) for case in record.cases)
    ):
        return
    for key, wanted in rule.where.items():
        values = {str(case.params[key]) for case in record.cases if key in case.params}
        if key not in keys:
            yield f"the parameter {key}, which no case has. {suggest(key, keys)}"
        elif not any(case.matches({key: wanted}) for case in record.cases):
            yield f"{key}={wanted}, which no case has. {suggest(str(wanted), values)}"


def _unknown_arms(record: Record, rule: Rule, cases: list[Case]) -> Iterator[str]:
    gaps = validity.by_case(record.not_measured)
    had = [
        {arm.name for arm in case.arms} | {g.arm for g in gaps.get(case.id, []) if g.arm} for case in cases
    ]
    for name in filter(None, (rule.arm, rule.over if rule.kind == "speedup" else None)):
        lacking = [case for case, arms in zip(cases, had, strict=True) if name not in arms]
        if len(lacking) == len(cases):
            yield f"the arm {name}, which no case has. {suggest(name, set().union(*had))}"
        elif lacking:
            yield f"the arm {name}, which the case {lacking[0].label} lacks. {_NARROW}"


def _unknown_metrics(record: Record, rule: Rule, cases: list[Case]) -> Iterator[str]:
    gaps = validity.by_case(record.not_measured)
    # An arm that dropped out might have given it.
    whole = [c for c in cases if c.id not in gaps and not any(arm.wrong for arm in c.arms)]
    for name in filter(None, (rule.metric, rule.over if rule.kind == "bound" else None)):
        lacking = [place for case in whole if (place := _lacking(rule, case, name))]
        if not lacking:
            continue
        case, arm = lacking[0]
        places = [(each, arm) for each in cases for arm in (None, *each.arms)]
        if not any(figures.produced(*place, name) for place in places):
            known = {n for each, arm in places for n in (arm.metrics if arm else each.values)}
            if len(whole) == len(cases):
                yield f"the metric {name}, which nothing gave. {suggest(name, known)}"
        elif rule.kind != "no-regression":  # --baseline adds one to gates with untimed cases too
            at = f" at {case.label}" if case.params else ""
            yield f"the metric {name}, which {arm.name if arm else 'the case'} did not give{at}. {_NARROW}"


def _lacking(rule: Rule, case: Case, name: str) -> tuple[Case, Arm | None] | None:
    named = (rule.arm, rule.over if rule.kind == "speedup" else None)
    arms: list[Arm | None] = [arm for arm in case.arms if rule.arm is None or arm.name in named]
    return next(((case, arm) for arm in arms or [None] if not figures.produced(case, arm, name)), None)


def require_known(record: Record) -> None:
    """Raise a UserError for the first such rule of a run whose last case has ended."""
    for number, rule in enumerate(record.rules, 1):
        problems = list(_unknown_parameters(record, rule))
        if cases := [case for case in record.cases if case.matches(rule.where)]:
            problems += [*_unknown_arms(record, rule, cases), *_unknown_metrics(record, rule, cases)]
        if problems:
            raise UserError(f"Rule {number} names {problems[0]}")
