"""Two records side by side, as corrected."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from ..analysis import compare, stats, validity
from ..analysis.compare import Change
from ..analysis.setup import Conditions
from ..record import address
from ..record.schema import METHOD, Arm, Case, Outcome, Record, Scalar
from .view import Flag, View, gravest

Reading = Literal["better", "worse", "changed", "no clear change", "no verdict"]


@dataclass(frozen=True)
class ComparedFigure:
    case: Case
    arm: str
    metric: str
    change: Change
    flag: Flag

    @property
    def bounds(self) -> tuple[float, float] | None:
        """Of the gain. A change from or to zero has these, though its gain is no number."""
        before, after, gain = self.change.before, self.change.after, self.change.gain
        if self.change.refused or not (before and after):
            return None
        if gain and gain.bounds:
            return gain.bounds
        return (
            stats.ratio_span(after, before) if after.better == "higher" else stats.ratio_span(before, after)
        )

    @property
    def has_direction(self) -> bool:
        return self.change.after is not None and self.change.after.better != "neither"

    @property
    def reading(self) -> Reading:
        if self.bounds is None:
            return "no verdict"
        low, high = self.bounds
        if low <= 1 <= high:
            return "no clear change"
        return "changed" if not self.has_direction else "better" if low > 1 else "worse"


@dataclass(frozen=True)
class Unmatched:
    case: Case
    arm: str | None
    metric: str | None
    why: str


def _options(record: Record) -> dict[str, Scalar]:
    return {f"--set {name}": str(value) for name, value in record.provenance.options.items()}


def _unmatched(record: Record, other: Record, side: str) -> list[Unmatched]:
    index, found = compare.as_baseline(other.model_copy(update={"checks": []})), []
    for case in record.cases:
        if other.only and index.counterpart(case) is None:  # a part of a gate lacks nothing
            continue
        if validity.voiding(record, case):
            found.append(Unmatched(case, None, None, f"under a void check in the {side} record"))
        elif (twin := index.counterpart(case)) is None:
            found.append(Unmatched(case, None, None, f"only in the {side} record"))
        else:
            values = (name for name in compare.directed(case.values) if name not in twin.values)
            found += [Unmatched(case, None, name, f"only in the {side} record") for name in values]
            for arm in case.arms:
                twin_arm = twin.arm(arm.name)
                lone = [name for name in arm.metrics if name not in twin_arm.metrics] if twin_arm else [None]
                found += [Unmatched(case, arm.name, name, f"only in the {side} record") for name in lone]
                found += [
                    Unmatched(case, arm.name, name, f"not a number in the {side} record")
                    for name in arm.invalid
                ]
                if arm.wrong:
                    found.append(Unmatched(case, arm.name, None, f"wrong in the {side} record"))
    return found


def _figures(case: Case) -> Iterator[tuple[Arm | None, str]]:
    for arm in case.arms:
        yield from ((arm, name) for name in arm.metrics if name not in ("error", *arm.invalid))
    yield from ((None, name) for name in compare.directed(case.values))


class Comparison:
    """`history` is the runs up to the earlier one; it says how much they vary."""

    def __init__(self, old: View, new: View, history: Sequence[Record] = ()) -> None:
        self.old, self.new = old, new
        self._baseline = compare.as_baseline(old.corrected, history)

    @cached_property
    def lines(self) -> list[ComparedFigure]:
        """One for each figure that both have. Today's method judges them, whichever wrote the records."""
        record, found = self.new.corrected.model_copy(update={"method": METHOD}), []
        for case in compare.comparable_cases(record):
            twin = self._baseline.counterpart(case)
            for arm, name in _figures(case) if twin else ():
                change = compare.change(record, self._baseline, case, arm, name)
                if twin and change.before and change.after:
                    then, now = (
                        address.of(twin, arm and twin.arm(arm.name), name),
                        address.of(case, arm, name),
                    )
                    sides = (self.old, then), (self.new, now)
                    flag = gravest(each for view, at in sides for each in (view.flag(at), view.whole_flag))
                    if any(view.is_wrong(at) for view, at in sides):
                        change = replace(change, refused="a note withdraws a figure")
                    found.append(ComparedFigure(case, arm.name if arm else "", name, change, flag))
        return found

    @cached_property
    def unmatched(self) -> list[Unmatched]:
        old, new = self.old.corrected, self.new.corrected
        return _unmatched(old, new, "earlier") + _unmatched(new, old, "later")

    @property
    def differences(self) -> list[tuple[str, str, str]]:
        old, new = self.old.corrected, self.new.corrected
        found = Conditions.of(new).since(Conditions.of(old))
        found += compare.differences(_options(old), _options(new))
        return found + ([("quick", str(old.quick), str(new.quick))] if old.quick != new.quick else [])

    def under(self, ratio: float) -> list[ComparedFigure]:
        """The figures whose gain is surely below this."""
        return [line for line in self.lines if line.has_direction and line.bounds and line.bounds[1] < ratio]

    def outcome(self, at_least: float | None = None) -> Outcome:
        """With a ratio, as for a rule: it passes only if every gain is surely that or more."""
        if all(line.bounds is None for line in self.lines):
            return "no-verdict"
        if at_least is None:
            return "pass"
        if self.under(at_least) or any(
            arm.wrong or arm.invalid for case in self.new.corrected.cases for arm in case.arms
        ):
            return "fail"
        sure = all(line.bounds and line.bounds[0] >= at_least for line in self.lines if line.has_direction)
        lost = _unmatched(self.old.corrected, self.new.corrected, "earlier")
        void = len(compare.valid_cases(self.new.corrected)) < len(self.new.corrected.cases)
        return "pass" if sure and not (lost or void) else "no-verdict"
