"""Which arms call for an explanation, and how much of a measured change some causes account for."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..record.causes import Cause
from ..record.schema import Case, Record
from . import figures, paired, rules
from .stats import Figure

EAGER_TIME = "eager_time"


@dataclass(frozen=True)
class Subject:
    """An arm against the paired revision, or against the arm `over`."""

    case: Case
    arm: str
    over: str | None
    metric: str
    after: float  # seconds
    gain: Figure

    @property
    def before(self) -> float:
        return self.after * self.gain.value

    @property
    def is_clear(self) -> bool:
        """Whether the timing showed any change."""
        bounds = self.gain.bounds
        return bounds is not None and not bounds[0] <= 1 <= bounds[1]


def subject(record: Record, case: Case, name: str | None, over: str | None, metric: str) -> Subject | None:
    arm, other = case.arm(name), case.arm(over)
    if not (arm and (after := figures.figure(case, arm, metric))) or arm is other:
        return None
    gain = (
        other and figures.speedup(case, arm, other, metric)
        if over
        else paired.gain(record, case, arm, metric)
    )
    return Subject(case, arm.name, over, metric, after.value, gain) if gain else None


def _ruled(record: Record) -> Iterator[Subject | None]:
    """An arm that passes a speedup rule is as fast as it should be, and calls for no explanation."""
    for rule in (rule for rule in record.rules if rule.kind in ("speedup", "no-regression")):
        for row in rules.apply(record, rule).rows:
            better = rule.kind == "no-regression" and row.span and row.span[0] * (rule.at_least or 0) > 1
            metric = EAGER_TIME if rule.metric == EAGER_TIME else "time"
            timed = metric == EAGER_TIME or figures.is_speed(row.case, row.case.arm(row.arm), rule.metric)
            if timed and (better or (row.outcome == "fail" and rules.margin(rule, row) < 0)):
                yield subject(
                    record, row.case, row.arm, rule.over if rule.kind == "speedup" else None, metric
                )


def _every(record: Record) -> Iterator[Subject | None]:
    for case in record.cases:
        other = figures.reference_arm(record, case)
        for arm in case.arms:
            if record.baseline and record.baseline.paired:
                both = (subject(record, case, arm.name, None, metric) for metric in ("time", EAGER_TIME))
                yield max(filter(None, both), key=_size, default=None)
            elif other:
                named = (r.over for r in record.rules if r.kind == "speedup" and r.arm == arm.name)
                yield subject(record, case, arm.name, next(filter(case.arm, named), other.name), "time")


def _size(each: Subject) -> float:
    return abs(each.after - each.before) / (max(each.after, each.before) or 1)


def subjects(record: Record, *, every: bool) -> list[Subject]:
    """Those that fail or clearly improve, or `every` one: one for an arm, in the order of the cases.

    Of the cases that Gatebook did not time, only a test is known to do its work in its arm.
    """
    found: dict[tuple[str, str], Subject] = {}
    ruled = sorted(filter(None, _ruled(record)), key=lambda each: (each.over is not None, -_size(each)))
    for each in (*ruled, *filter(None, _every(record) if every else ())):
        if each.case.timer or "test" in each.case.params:
            found.setdefault((each.case.id, each.arm), each)
    order = {case.id: number for number, case in enumerate(record.cases)}
    return sorted(found.values(), key=lambda each: order[each.case.id])


def accounted(causes: Sequence[Cause], change: float) -> float:
    """The causes' share of a change in seconds. The host and the GPU work at once, so kinds do not add up."""
    shares: Counter[str] = Counter()
    for cause in causes:
        shares[cause.kind] += 0 if cause.inside else (cause.change or 0) / change  # type: ignore[assignment]
    return max(shares.values(), default=0)
