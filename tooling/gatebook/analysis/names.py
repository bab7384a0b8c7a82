"""Rules that name something which the run never produced: a slip of the user's, not of the machine."""

from collections.abc import Iterator

from ..errors import UserError, suggest
from ..record.schema import Case, Record, Rule
from . import figures


def _unknown_parameters(record: Record, rule: Rule) -> Iterator[str]:
    keys = {key for case in record.cases for key in case.params}
    # A quick run, or one with options set, may leave out cases on purpose.
    if record.quick or record.provenance.changed or any(case.matches(rule.where) for case in record.cases):
        return
    for key, wanted in rule.where.items():
        values = {str(case.params[key]) for case in record.cases if key in case.params}
        if key not in keys:
            yield f"the parameter {key}, which no case has. {suggest(key, keys)}"
        elif not any(case.matches({key: wanted}) for case in record.cases):
            yield f"{key}={wanted}, which no case has. {suggest(str(wanted), values)}"


def _unknown_arms(record: Record, rule: Rule) -> Iterator[str]:
    arms = {arm.name for case in record.cases for arm in case.arms}
    arms |= {gap.arm for gap in record.not_measured if gap.arm}
    for name in (rule.arm, rule.over if rule.kind == "speedup" else None):
        if name is not None and name not in arms:
            yield f"the arm {name}, which no case has. {suggest(name, arms)}"


def _unknown_metrics(record: Record, rule: Rule, cases: list[Case]) -> Iterator[str]:
    arms = [(case, arm) for case in cases for arm in case.arms if rule.arm in (None, arm.name)]
    ids = {case.id for case in cases}
    gaps = [gap for gap in record.not_measured if gap.case in ids and rule.arm in (None, gap.arm)]
    if gaps or any(arm.wrong for _, arm in arms) or (rule.arm and not arms):
        return  # an arm that dropped out might have given it
    known = {name for case in cases for name in case.values} | {n for _, arm in arms for n in arm.metrics}
    places = [*arms, *((case, None) for case in cases)]
    for name in (rule.metric, rule.over if rule.kind == "bound" else None):
        if name is not None and not any(figures.produced(case, arm, name) for case, arm in places):
            whose = f"{rule.arm} never gave" if rule.arm else "nothing gave"
            yield f"the metric {name}, which {whose}. {suggest(name, known)}"


def require_known(record: Record) -> None:
    """Raise a UserError for the first such rule of a run whose last case has ended."""
    for number, rule in enumerate(record.rules, 1):
        problems = list(_unknown_parameters(record, rule))
        if cases := [case for case in record.cases if case.matches(rule.where)]:
            problems += [*_unknown_arms(record, rule), *_unknown_metrics(record, rule, cases)]
        if problems:
            raise UserError(f"Rule {number} names {problems[0]}")
