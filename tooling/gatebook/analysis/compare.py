"""One run against another: what `compare` prints and a no-regression rule judges.

Two runs do not share the machine's state. So the interval of their ratio is widened twice: to take in the
ratio as it would be had the machine's speed not changed, by the runs' yardsticks, and then by how far the
figure has strayed from run to run before.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from ..record import address
from ..record.schema import Arm, Baseline, Case, Metric, Record, Scalar, hardware
from . import figures, lookup, paired, stats, steps, validity
from .stats import Figure

# Until a figure has a history: how far runs usually stray, and how large a change may be nothing but that.
USUAL_NOISE, RARE_NOISE = 0.025, 0.10
ENOUGH_HISTORY = 4  # changes from one run to the next
HISTORY = 20  # runs

WEAKER = (
    "A comparison between runs is weaker than one within a run, because the rounds are not paired. "
    "Its intervals are widened by how the machine varies from run to run."
)


@dataclass(frozen=True)
class Change:
    before: Figure | None
    after: Figure | None
    gain: Figure | None  # above 1 is better
    refused: str | None  # why no verdict may rest on it


@dataclass(frozen=True)
class _Stray:
    """A figure's change from one run to the next."""

    before: float
    after: float
    size: float  # of the logarithm of what the yardsticks do not explain
    new_commit: bool


def valid_cases(record: Record) -> list[Case]:
    """The cases that no void check covers."""
    return [case for case in record.cases if not validity.voiding(record, case)]


def _exact(metrics: dict[str, Metric]) -> dict[str, Metric]:
    return {name: each for name, each in metrics.items() if figures.summarise(each, name).exact}


def comparable_cases(record: Record) -> list[Case]:
    """The cases that no void check covers, and of the others their exact values, which none can."""
    found = []
    for case in record.cases:
        if not validity.voiding(record, case):
            found.append(case)
            continue
        arms = [arm.model_copy(update={"metrics": _exact(arm.metrics)}) for arm in case.arms]
        values = _exact(case.values)
        if directed(values) or any(arm.metrics.keys() - {"error"} for arm in arms):
            found.append(case.model_copy(update={"arms": arms, "values": values}))
    return found


def directed(values: dict[str, Metric]) -> list[str]:
    """The names of those that can get better or worse."""
    return [name for name, value in values.items() if value.better != "neither"]


def differences(
    before: Mapping[str, Scalar], after: Mapping[str, Scalar], absent: str = "unknown"
) -> list[tuple[str, str, str]]:
    """(key, before, after) for each fact that differs."""
    pairs = [(key, str(before.get(key, absent)), str(after.get(key, absent))) for key in {**before, **after}]
    return [pair for pair in pairs if pair[1] != pair[2]]


def unlike_hardware(before: dict[str, Scalar], after: dict[str, Scalar]) -> str | None:
    old, new = hardware(before), hardware(after)
    if old != new:
        return f"the hardware differs ({old} against {new})"
    return "the hardware is unknown" if old.startswith("unknown") else None


def _machine_gain(record: Record, baseline: Baseline, old: Case, new: Case, unit: str) -> float:
    """How many times faster the machine was in the later run, as far as a figure in this unit can care."""
    same_python = record.environment.get("python") == baseline.environment.get("python")
    if old.yardstick and new.yardstick and same_python and (unit == "s" or unit.endswith("/s")):
        return old.yardstick / new.yardstick
    return 1.0


def _strays(earlier: Record, later: Record) -> Iterator[tuple[Case, Arm, str, _Stray]]:
    new_commit = len({run.revision.commit for run in (earlier, later) if run.revision}) > 1
    baseline = Baseline(id=earlier.id, environment=earlier.environment, cases=valid_cases(earlier))
    for case in valid_cases(later):
        if not (old := baseline.counterpart(case)):
            continue
        for arm in case.arms:
            for name in arm.metrics if (old_arm := old.arm(arm.name)) else ():
                before, after = figures.figure(old, old_arm, name), figures.figure(case, arm, name)
                if before and after and not after.exact and (gain := figures.gain(after, before)):
                    machine = _machine_gain(later, baseline, old, case, after.unit)
                    if 0 < gain.value < math.inf:
                        ends = math.log(gain.value), math.log(gain.value / machine)
                        size = max(min(ends), -max(ends), 0.0)
                        yield case, arm, name, _Stray(before.value, after.value, size, new_commit)


def _noise(strays: list[_Stray]) -> float | None:
    """Allows more than the typical change, but not the largest tenth, nor a lasting step at a new commit."""
    if len(strays) < ENOUGH_HISTORY:
        return None
    lasting = {step.at for step in steps.find([strays[0].before, *(each.after for each in strays)])}
    ordered = sorted(
        each.size for at, each in enumerate(strays, 1) if not (each.new_commit and at in lasting)
    )
    typical, high = ordered[len(ordered) // 2], ordered[-2 - len(ordered) // 15]
    return round(math.expm1(min(max(3 * typical, high) * (1 + 2 / len(ordered)), 10)), 4)


def as_baseline(record: Record, history: Sequence[Record] = ()) -> Baseline:
    """`history` is runs of the same kind on the same hardware, oldest first."""
    strays: dict[tuple[object, str, str], list[_Stray]] = {}
    for earlier, later in pairwise(history):
        for case, arm, name, stray in _strays(earlier, later):
            strays.setdefault((case.key, arm.name, name), []).append(stray)
    cases = [case.model_copy(update={"order": []}) for case in comparable_cases(record)]
    noise = {
        address.of(case, arm, name): share
        for case in cases
        for arm in case.arms
        for name in arm.metrics
        if (share := _noise(strays.get((case.key, arm.name, name), []))) is not None
    }
    return Baseline(id=record.id, environment=record.environment, cases=cases, noise=noise)


def _widened(gain: Figure | None, machine: float, noise: float | None) -> Figure | None:
    if gain is None or gain.low is None or gain.high is None:
        return gain
    low, high = min(gain.low, gain.low / machine), max(gain.high, gain.high / machine)
    if noise is not None:
        return replace(gain, low=low / (1 + noise), high=high * (1 + noise))
    return replace(
        gain,
        low=min(low / (1 + USUAL_NOISE), max(low / (1 + RARE_NOISE), 1.0)),
        high=max(high * (1 + USUAL_NOISE), min(high * (1 + RARE_NOISE), 1.0)),
    )


def _counterpart(
    record: Record, baseline: Baseline, case: Case, arm: Arm | None
) -> tuple[Case, Arm | None] | None:
    if baseline.paired:
        return paired.counterpart(baseline, case, arm.name if arm else None)
    old = baseline.counterpart(case)
    if old is None or (record.method == 1 and (old.id, old.params) != (case.id, case.params)):
        return None
    if arm is None:
        return old, None
    return (old, old_arm) if (old_arm := old.arm(arm.name)) else None


def _refusal(record: Record, baseline: Baseline, old: Case, new: Case) -> str | None:
    if not baseline.paired and (unlike := unlike_hardware(baseline.environment, record.environment)):
        return unlike
    if (old.timer, old.cache) != (new.timer, new.cache):
        then, now = (f"{c.timer or 'unknown'}, cache {c.cache or 'unknown'}" for c in (old, new))
        return f"the timers differ ({then} against {now})"
    return None


def change(record: Record, baseline: Baseline, case: Case, arm: Arm | None, metric: str) -> Change:
    """With no arm, `metric` is a value of the case."""
    old = _counterpart(record, baseline, case, arm)
    before, after = figures.figure(*old, metric) if old else None, figures.figure(case, arm, metric)
    if not (old and before and after):
        side = "this run" if before else "the baseline"
        return Change(
            before, after, None, f"{side} has no valid {metric} for {arm.name if arm else case.label}"
        )
    refused = _refusal(record, baseline, old[0], case)
    if (before.unit, before.better) != (after.unit, after.better):
        refused = refused or f"the unit or direction of {metric} differs"
    if baseline.paired:
        if baseline.paired.pairs[case.id] < stats.LOOKS[0] and not (before.exact and after.exact):
            refused = refused or f"an interval needs {stats.LOOKS[0]} pairs of processes"
        return Change(before, after, paired.gain(record, case, arm, metric), refused)
    gain = figures.gain(after, before)
    if record.method > 1:
        known = (baseline.noise.get(at) for at in lookup.sources(*old, metric))
        noise = max((share for share in known if share is not None), default=None)
        gain = _widened(gain, _machine_gain(record, baseline, old[0], case, after.unit), noise)
    return Change(before, after, gain, refused)
