"""Cases and arms that only one side of a comparison measured."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from ...book.storage.draft import RunDraft
from ...record import schema
from .borrowed import bare_case
from .tally import Key, Tally


@dataclass(frozen=True)
class Census:
    cases: Mapping[Key, tuple[str, set[str]]] = field(default_factory=dict)  # labels, and the right arms
    skips: frozenset[str] = frozenset()


def skips(draft: RunDraft) -> frozenset[str]:
    """What the gate says that it left out. These name no case."""
    return frozenset(gap.reason for gap in draft.all(schema.NotMeasured) if gap.case is None)


def _right(case: schema.Case) -> set[str]:
    return {arm.name for arm in case.arms if not arm.wrong}


def census(tallies: Mapping[Key, Tally], draft: RunDraft) -> Census:
    cases = {key: (tally.bare.label, _right(tally.whole().case)) for key, tally in tallies.items()}
    return Census(cases, skips(draft))


def is_comparable(tally: Tally) -> bool:
    """An arm that is wrong or out of time is a result too."""
    new, olds = tally.sides[0][0], [each.case for each in tally.sides[1][:1]]
    ran = {arm.name for arm in new.case.arms} | {gap.arm for gap in new.gaps if gap.timed_out}
    only_values = olds and new.case.values and not new.case.arms
    return bool(
        any(ran & _right(old) for old in olds)
        or only_values
        or _right(new.case) < {a.name for a in new.case.arms}
    )


def gaps(
    tallies: Mapping[Key, Tally],
    base_cases: Mapping[Key, dict[str, schema.Scalar]],
    own: Census,
    names: tuple[str, str],
    absent: str,
    skipped: frozenset[str],
) -> Iterator[schema.NotMeasured]:
    """`own` is what the base measures with its own version of the gate, where that differs.

    What ran before the change and cannot be compared is lost, unless the change took it out of the gate.
    `absent` is why the base has no such case, and `skipped` is what the measured side left out.
    """
    new, old = names
    for key, tally in tallies.items():
        at, ran = tally.bare.id, own.cases.get(key, ("", set()))[1]
        ours = tally.whole()
        if not tally.sides[1]:
            lost = key in own.cases and bool(ran or not ours.case.arms)
            reason = (
                f"It ran on {old}, but {absent} as the gate is now."
                if lost
                else f"New since {old}: {absent}."
            )
            yield schema.NotMeasured(case=at, reason=reason, lost=lost)
            continue
        theirs = tally.whole(1)
        why = {arm.name: arm.wrong for arm in theirs.case.arms} | {gap.arm: gap.reason for gap in theirs.gaps}
        for arm in ours.case.arms:
            if reason := why.get(arm.name, "the case has no such arm there"):  # type: ignore[assignment]
                lead = (
                    f"ran on {old}, but not as it is written now"
                    if arm.name in ran
                    else f"is not compared with {old}"
                )
                text = f"{arm.name} {lead}: {reason.removesuffix('.')}."
                yield schema.NotMeasured(case=at, reason=text, lost=arm.name in ran)
        had = {arm.name for arm in ours.case.arms} | {gap.arm for gap in ours.gaps}
        for name in sorted(_right(theirs.case) - had):
            yield schema.NotMeasured(case=at, reason=f"Only {old} has the arm {name}.", lost=True)
        for name in sorted((ran & had) - {arm.name for arm in ours.case.arms} - _right(theirs.case)):
            yield schema.NotMeasured(case=at, reason=f"{name} ran on {old}, and is now skipped.", lost=True)
        for name in sorted(ran - had - _right(theirs.case)):
            yield schema.NotMeasured(case=at, reason=f"The change deleted the arm {name}.")
    for key, params in base_cases.items():
        if key not in tallies:
            label = bare_case(params, ()).label
            yield schema.NotMeasured(
                reason=f"{label} ran on {old}, and is skipped or gone on {new}.", lost=True
            )
    skips_more = bool(skipped - own.skips)  # then what is missing may not have been deleted
    fate = f"is skipped or gone on {new}" if skips_more else "the gate no longer has it"
    for key, (label, _) in own.cases.items():
        if key not in tallies and key not in base_cases:
            yield schema.NotMeasured(reason=f"{label} ran on {old}, and {fate}.", lost=skips_more)
