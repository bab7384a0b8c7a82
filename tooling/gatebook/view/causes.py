"""A record's causes in words, with what notes say of them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ..analysis import causes, guarding
from ..record import address
from ..record.causes import Cause, Place, Profile
from ..record.schema import Scalar
from ..text.markdown import code, escape
from ..text.units import quantity
from .view import Flag, View, gravest
from .words import excerpt

_UNITS = {"shared_memory": "B", "bytes": "B", "peak_memory": "B", "occupancy": "share"}
_SENTENCES = {
    "spills": "It spills {after} registers, where it spilled {before}.",
    "grid": "Its grid is {after}, where it was {before}.",
    "block": "Its block is {after} threads, where it was {before}.",
    "registers": "It uses {after} registers, where it used {before}.",
    "shared_memory": "Its shared memory is {after}, where it was {before}.",
    "occupancy": "Its occupancy is {after}, where it was {before}.",
    "bytes": "It moves {after}, where it moved {before}.",
    "shapes": "Its inputs are {after}, where they were {before}.",
}


def _shown(key: str, value: Scalar | None) -> str:
    if value is None or isinstance(value, str):
        return value or "–"
    unit = "s" if key.endswith("_time") else _UNITS.get(key, "")
    return quantity(int(value) if value == int(value) and not unit else value, unit)


def facts(stored: Mapping[str, Sequence[Scalar | None]]) -> list[tuple[str, str, str]]:
    """Each one's name, and its value before and after."""
    return [(key.replace("_", " "), _shown(key, old), _shown(key, new)) for key, (old, new) in stored.items()]


def where(place: Place) -> str:
    line = f":{place.line}" if place.line else ""
    return f"{place.file}{line}{', a changed file' * place.changed}" if place.file else ""


def _named(place: Place) -> str:
    return code(excerpt(place.name, 90)) + (f" ({escape(where(place))})" if place.file else "")


def _how_often(count: Scalar | None) -> str:
    return {0: "never", 1: "once", 2: "twice"}.get(count) or f"{_shown('', count)} times"  # type: ignore[arg-type]


def _mark(flag: Flag, emphasis: str = "") -> str:
    return f" {emphasis}[{flag}]{emphasis}" if flag else ""


def remarks(cause: Cause) -> Iterator[str]:
    """What changed besides its time. Sentences, in Markdown."""
    old, new = cause.facts.get("calls", (None, None))
    if cause.callee:
        then, now = map(_how_often, cause.facts.get("callee_calls", (None, None)))
        yield f"Its calls of {code(excerpt(cause.callee, 90))}: {now}, against {then}."
    elif old != new and new and (old or new != 1):
        verb = "launched" if cause.kind == "kernel" else "called"
        yield f"It is {verb} {_how_often(new)}" + (f", against {_how_often(old)}." if old else ".")
    for key, sentence in _SENTENCES.items():
        before, after = cause.facts.get(key, (None, None))
        if before != after and None not in (before, after):
            before, after = (
                escape(_shown(key, each)) if each or key != "spills" else "none" for each in (before, after)
            )
            yield sentence.format(before=before, after=after).replace("none registers", "no registers")
        elif key == "shapes" and (before or after):
            yield f"Its inputs are {escape(str(before or after))}."
    if cause.caller:
        yield f"It runs under {_named(cause.caller)}."


@dataclass(frozen=True)
class CauseLine:
    at: str
    cause: Cause  # as corrected
    flag: Flag
    withdrawn: bool = False  # retracted, or corrected with no number in its place

    @property
    def sentences(self) -> str:
        """Markdown."""
        cause = self.cause
        name = f"{'' if cause.kind == 'function' else f'The {cause.kind} '}{_named(cause)}"
        if self.withdrawn:
            return f"{name}: withdrawn."
        before, after = (cause.times[side].value or 0.0 for side in ("before", "after"))
        now = (
            f"takes {quantity(after, 's')}{' with its callees' * bool(cause.callee)}"
            if after
            else "does not run"
        )
        then = f"took {quantity(before, 's')}" if before else "did not run"
        return " ".join([f"{name} {now}, where it {then}.", *remarks(cause)]) + _mark(self.flag, "**")


@dataclass(frozen=True)
class Explanation:
    profile: Profile
    label: str  # the case's
    against: str
    subject: causes.Subject | None  # unless a note takes its time back
    lines: list[CauseLine]
    flag: Flag = ""  # of the figure that is explained

    @property
    def title(self) -> str:
        """Markdown."""
        at = "" if self.label == "all" else f" at {escape(self.label)}"
        if not (self.subject and self.subject.is_clear):
            return f"{code(self.profile.arm)}{at}, against {self.against}{_mark(self.flag)}"
        change = guarding.change(self.subject.gain.value, self.profile.metric)
        return f"Why {code(self.profile.arm)}{at} is {escape(change)} than {self.against}{_mark(self.flag)}"

    def conclusion(self, shown: int | None = None) -> str:
        """How much the causes account for, of which that many were listed. Plain text."""
        named = [line.cause for line in self.lines if not line.withdrawn]
        if self.profile.missing:
            return f"It could not be profiled. {self.profile.missing}"
        if not named:
            seen = self.profile.stacks or not self.profile.facts
            why = "nothing differs by more than the profile's noise" if seen else "the command runs no Python"
            return "Its causes are withdrawn." if self.lines else f"No cause was found: {why}."
        if not (
            self.subject and self.subject.is_clear and (change := self.subject.after - self.subject.before)
        ):
            return "The timing shows no clear change." if self.subject else "Its timing is withdrawn."
        share, these = causes.accounted(named, change), "These account" if named[1:] else "This accounts"
        if more := len(self.lines) - len(self.lines[:shown]):
            these = f"These and {more} more account"
        amount = f"about {share:.0%}" if share >= 0.005 else "none"
        return f"{these} for {amount} of the measured {quantity(abs(change), 's')} a call."

    @property
    def beside(self) -> str:
        """The profile's own facts. Plain text."""
        listed = "; ".join(f"{name} {new}, against {old}" for name, old, new in facts(self.profile.facts))
        return listed and f"{listed[0].upper()}{listed[1:]}."


def explanations(view: View) -> list[Explanation]:
    """The slowdowns first, and the largest of them first."""
    record, found = view.corrected, []
    paired = record.baseline and record.baseline.paired
    for then, now in zip(view.published.profiles, record.profiles, strict=True):
        case = record.case(now.case)
        lines = [
            CauseLine(at, new, view.flag(at), new.change is None or view.is_wrong(at))
            for (at, _), new in zip(address.causes(view.published, then), now.causes, strict=False)
        ]
        against = code(now.over) if now.over else escape(paired.label if paired else "the baseline")
        subject = case and causes.subject(record, case, now.arm, now.over, now.metric)
        label = stored.label if (stored := view.published.case(now.case)) else now.case
        arms = [case.arm(name) for name in (now.arm, now.over)] if case else []
        times = [address.of(case, arm, now.metric) for arm in arms if case and arm]
        subject = None if any(map(view.is_wrong, times)) else subject
        found.append(Explanation(now, label, against, subject or None, lines, gravest(map(view.flag, times))))
    return sorted(found, key=lambda each: each.subject.gain.value if each.subject else 1)
