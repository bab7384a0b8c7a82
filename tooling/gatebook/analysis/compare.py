"""One run against another: what `compare` prints and a no-regression rule judges."""

from dataclasses import dataclass

from ..record.schema import Arm, Baseline, Case, Record, Scalar, hardware
from . import figures, paired, validity
from .stats import Figure

WEAKER = (
    "A comparison between runs is weaker than one within a run: the rounds are not paired, "
    "and the intervals do not cover what changed on the machine in between."
)


@dataclass(frozen=True)
class Change:
    before: Figure | None
    after: Figure | None
    gain: Figure | None  # above 1 is better
    refused: str | None  # why no verdict may rest on it


def valid_cases(record: Record) -> list[Case]:
    """The cases that no void check covers."""
    return [case for case in record.cases if not validity.voiding(record, case)]


def as_baseline(record: Record) -> Baseline:
    cases = [case.model_copy(update={"order": []}) for case in valid_cases(record)]
    return Baseline(id=record.id, environment=record.environment, cases=cases)


def differences(before: dict[str, Scalar], after: dict[str, Scalar]) -> list[tuple[str, str, str]]:
    """(key, before, after) for each fact of the environment that differs."""
    pairs = [(key, str(before.get(key, "unknown")), str(after.get(key, "unknown"))) for key in before | after]
    return [pair for pair in pairs if pair[1] != pair[2]]


def unlike_hardware(before: dict[str, Scalar], after: dict[str, Scalar]) -> str | None:
    old, new = hardware(before), hardware(after)
    if old != new:
        return f"the hardware differs ({old} against {new})"
    return "the hardware is unknown" if old.startswith("unknown") else None


def change(record: Record, baseline: Baseline, case: Case, arm: Arm, metric: str) -> Change:
    old_case = next((c for c in baseline.cases if c.id == case.id and c.params == case.params), None)
    old_arm = old_case and old_case.arm(arm.name)
    if baseline.paired:
        old_case, old_arm = paired.counterpart(baseline, case, arm.name) or (None, None)
    before = figures.figure(old_case, old_arm, metric) if old_case and old_arm else None
    after = figures.figure(case, arm, metric)
    if not (old_case and before and after):
        side = "this run" if before else "the baseline"
        return Change(before, after, None, f"{side} has no valid {metric} for {arm.name}")
    refused = None if baseline.paired else unlike_hardware(baseline.environment, record.environment)
    if (old_case.timer, old_case.cache) != (case.timer, case.cache):
        old, new = (f"{c.timer or 'unknown'}, cache {c.cache or 'unknown'}" for c in (old_case, case))
        refused = refused or f"the timers differ ({old} against {new})"
    if (before.unit, before.better) != (after.unit, after.better):
        refused = refused or f"the unit or direction of {metric} differs"
    gain = paired.gain(baseline, case, arm, metric) if baseline.paired else figures.gain(after, before)
    return Change(before, after, gain, refused)
