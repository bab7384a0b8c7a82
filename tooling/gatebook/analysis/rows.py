"""What one rule makes of one arm in one case."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ..record.schema import Arm, Baseline, Case, NotMeasured, Outcome, Record, Rule
from . import compare, figures, lookup, paired, stats, validity
from .stats import Figure, Span
from .validity import NO_DOUBT, Doubt

UNCONFIRMED = "further pairs of processes have not confirmed its failure"


@dataclass(frozen=True)
class Row:
    case: Case
    arm: str | None
    figure: Figure | None
    obstacle: str | None = None  # why the figure cannot be judged
    outcome: Outcome = "no-verdict"
    sources: Sequence[str] = ()
    fault: str | None = None  # why it fails whatever its figure is
    span: Span | None = None  # what was judged: the figure's bounds, or those of a ratio to zero
    remark: str | None = None  # stands in for such a ratio, which is no figure
    doubt: Doubt = NO_DOUBT
    refused: bool = False  # the obstacle is more than a want of samples or of margin


def decide(rule: Rule, span: Span | None) -> Outcome:
    if span is None:
        return "no-verdict"
    floor = -math.inf if rule.at_least is None else rule.at_least
    cap = math.inf if rule.at_most is None else rule.at_most
    if floor <= span[0] and span[1] <= cap:
        return "pass"
    return "fail" if span[1] < floor or span[0] > cap else "no-verdict"


def judged(rule: Rule, row: Row) -> Row:
    """The row with its outcome, from its span and from what the validity checks allow."""
    if row.fault or row.obstacle or row.span is None:
        return replace(row, outcome="fail" if row.fault else "no-verdict")
    outcome = decide(rule, row.doubt.widen(row.span))
    if row.doubt.why and (outcome == "no-verdict" or (outcome == "pass" and not row.doubt.may_pass)):
        return replace(row, outcome="no-verdict", obstacle=row.doubt.why)
    return replace(row, outcome=outcome)


def _gaps(record: Record, case: Case) -> list[NotMeasured]:
    return validity.by_case(record.not_measured).get(case.id, [])


def _subjects(rule: Rule, case: Case, record: Record) -> Iterator[str | None]:
    """The arms that the rule judges in this case; None is the case itself."""
    stored = figures.source_name(case, None, rule.metric) in case.values
    names: list[str | None]
    if rule.arm is not None:
        names = [rule.arm]
    elif rule.kind == "bound" and stored:
        names = [None]
    else:
        names = [*(arm.name for arm in case.arms), *(gap.arm for gap in _gaps(record, case) if gap.arm)]
    other = record.baseline if rule.kind == "no-regression" else None
    for name in names or [None]:
        if not (other and other.paired and _nothing_to_compare(other, rule, case, name)):
            yield name


def _nothing_to_compare(other: Baseline, rule: Rule, case: Case, name: str | None) -> bool:
    """An arm that the other revision lacks is listed as new, and a metric that both lack has not changed."""
    arm, old = case.arm(name), paired.counterpart(other, case, name)
    if arm.wrong if arm else name is not None and old:
        return False
    return old is None or not any(figures.produced(*side, rule.metric) for side in (old, (case, arm)))


def _across_zero(record: Record, row: Row, ours: Figure | None, theirs: Figure | None) -> Row:
    """A ratio of figures that reach zero or below may be no number, and can still be judged."""
    if record.method == 1 or row.span or row.obstacle or not (ours and theirs):
        return row
    if (ours.unit, ours.better) != (theirs.unit, theirs.better):
        return row
    span = stats.ratio_span(ours, theirs) if ours.better == "higher" else stats.ratio_span(theirs, ours)
    return replace(row, span=span, remark=f"{ours} against {theirs}") if span else row


def _bound(record: Record, rule: Rule, row: Row, arm: Arm | None) -> Row:
    value = figures.figure(row.case, arm, rule.metric)
    if value is None or rule.over is None:
        return _holding(row, value)
    divisor = figures.figure(row.case, arm, rule.over)
    if divisor and value.exact and divisor.exact and value.value == divisor.value:
        return _holding(row, Figure(1.0, unit="×", exact=True))  # 0 ÷ 0 agrees, too
    if record.method > 1 and divisor and divisor.value == 0 and value.value >= 0:
        return replace(row, span=stats.ratio_span(value, divisor), remark=f"{value} against {divisor}")
    return _holding(row, divisor and stats.ratio(value, divisor))


def _holding(row: Row, figure: Figure | None) -> Row:
    return replace(row, figure=figure, span=figure.bounds if figure else None)


def _derive(record: Record, rule: Rule, case: Case, name: str | None) -> Row:
    """A row with its figure, not yet judged."""
    row, arm = Row(case, name, None), case.arm(name)
    if rule.kind == "bound":
        return _bound(record, rule, row, arm)
    if arm is None and (rule.kind != "no-regression" or record.method == 1):
        return row
    if arm and rule.kind == "share":
        return _holding(row, figures.share(record, case, arm, rule.over or ""))
    if arm and rule.kind == "speedup":
        other = case.arm(rule.over)
        row = _holding(row, figures.speedup(case, arm, other, rule.metric) if other else None)
        if row.span:
            return row
        return _across_zero(record, row, *(figures.figure(case, each, rule.metric) for each in (arm, other)))
    if record.baseline is None:
        return replace(row, obstacle="no baseline was given: run with --baseline RECORD")
    change = compare.change(record, record.baseline, case, arm, rule.metric)
    row = replace(_holding(row, change.gain), obstacle=change.refused)
    return _across_zero(record, row, change.after, change.before)


def _sources(record: Record, rule: Rule, case: Case, arm: Arm | None) -> list[str]:
    if rule.kind == "share":
        return lookup.share_sources(record, case, arm, rule.over or "")
    own = lookup.sources(case, arm, rule.metric)
    if rule.kind == "speedup":
        return own + lookup.sources(case, case.arm(rule.over), rule.metric)
    return own + (lookup.sources(case, arm, rule.over) if rule.over else [])


def _refused(case: Case, name: str | None, why: str) -> Row:
    return Row(case, name, None, why, refused=True)


def _ran_before_the_change(other: Baseline | None, case: Case, arm: str) -> bool:
    """Then the machine can run it. In a search or a history, a commit that cannot is only passed over."""
    if not (other and other.paired and other.paired.purpose == "against"):
        return False
    return paired.counterpart(other, case, arm) is not None


def _absent(record: Record, rule: Rule, case: Case, name: str | None, needed: str) -> Row:
    gap = next((gap for gap in _gaps(record, case) if gap.arm == needed), None)
    if gap is None:
        return _refused(case, name, f"a case has no valid arm named {needed}")
    has_peer = {"speedup": case.arm(rule.over), "no-regression": record.baseline}.get(rule.kind, True)
    if gap.timed_out and needed == name and has_peer:
        return Row(case, name, None, fault=f"{needed} ran past its time limit", outcome="fail")
    if rule.kind == "no-regression" and _ran_before_the_change(record.baseline, case, needed):
        return Row(case, name, None, fault=f"{needed} ran only before the change", outcome="fail")
    return _refused(case, name, f"{needed} was not measured")


def invalid(case: Case, arm: Arm, name: str) -> str:
    rounds = f" in {arm.invalid[name]} of {len(case.order)} rounds" if case.order else ""
    return f"{name} of {arm.name} was NaN, infinite or absent{rounds}"


def _fault(record: Record, rule: Rule, case: Case, used: list[str]) -> str | None:
    """What the measured code did that no figure makes up for."""
    names = [rule.metric, *([rule.over] if rule.kind == "bound" and rule.over else [])]
    for arm in filter(None, map(case.arm, used)):
        for name in (figures.source_name(case, arm, each) for each in names):
            if name in arm.invalid:
                return invalid(case, arm, name)
        void = {check.name for check in validity.voiding(record, case, [arm.name])}
        if validity.RESULT_CACHE in void and figures.is_speed(case, arm, rule.metric):
            return f"{arm.name} looks like a result cache"
    return None


def _too_few(rule: Rule, case: Case, arm: Arm | None) -> str:
    tail = figures.source_name(case, arm, rule.metric) != rule.metric and figures.percentile(rule.metric)
    if not tail:
        return f"an interval needs {stats.MIN_ROUNDS} samples or more"
    needed = stats.samples_needed(tail[1])
    remedy = "" if tail[0] in case.values else f": set rounds={needed}"
    return f"an interval for {rule.metric} needs {needed} samples or more{remedy}"


def _confirmed(record: Record, rule: Rule, row: Row) -> Row:
    """A case that was measured twice fails only if it failed both times, and passes only if it never did."""
    in_turn = (
        record.method > 2 and rule.kind == "no-regression" and record.baseline and record.baseline.paired
    )
    if in_turn and rule.across == "each" and row.outcome == "fail" and row.figure and row.figure.paired:
        sure = paired.is_confirmed(record, row.case, row.case.arm(row.arm), rule.metric, rule.at_least or 0)
        return row if sure else replace(row, outcome="no-verdict", obstacle=UNCONFIRMED)
    first = figures.first_try(row.case)
    if first is None or row.fault or row.outcome == "no-verdict" or (row.figure and row.figure.exact):
        return row
    if (decide(rule, _derive(record, rule, first, row.arm).span) == "fail") == (row.outcome == "fail"):
        return row
    return replace(row, outcome="no-verdict", obstacle="it failed in only one of two measurements")


def _row(record: Record, rule: Rule, case: Case, name: str | None) -> Row:
    used = [n for n in (name, rule.over if rule.kind == "speedup" else None) if n is not None]
    for needed in used:
        if (arm := case.arm(needed)) is None:
            return _absent(record, rule, case, name, needed)
        if arm.wrong and (rule.kind != "bound" or rule.metric not in arm.metrics):
            return _refused(case, name, f"{needed} gave a wrong result")
    row, arm = _derive(record, rule, case, name), case.arm(name)
    sources = _sources(record, rule, case, arm)
    if fault := _fault(record, rule, case, used):
        return Row(case, name, row.figure, outcome="fail", sources=sources, fault=fault)
    if row.figure is None and row.span is None:
        return _refused(case, name, row.obstacle or "a figure that it needs was not measured, or is zero")
    doubt = validity.doubt(record, rule, case, used, row.figure)
    refusal = row.obstacle or (doubt.why if doubt.margin is None else None)
    obstacle = refusal or (None if row.span else _too_few(rule, case, arm))
    row = replace(row, obstacle=obstacle, refused=bool(refusal), sources=sources, doubt=doubt)
    return _confirmed(record, rule, judged(rule, row))


def of_case(record: Record, rule: Rule, case: Case) -> list[Row]:
    return [_row(record, rule, case, arm) for arm in _subjects(rule, case, record)]
