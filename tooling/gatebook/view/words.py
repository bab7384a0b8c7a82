"""Addresses and replaced values in words."""

from ..record import address
from ..record.address import Address
from ..record.note import Replacement
from ..record.schema import Record, Scalar
from ..text.markdown import plain
from ..text.units import quantity
from .view import View

GONE = ("retracted", "withdrawn")


def noted(text: str, word: str) -> str:
    """A stored text or figure with what notes say of it, where there can be no markup."""
    return f"{text} ({'in doubt' if word == 'concern' else word})" if word else text


RERUN = {"replicates": "replicated", "differs": "a rerun differs", "unclear": "a rerun was unclear"}


def excerpt(text: str, length: int) -> str:
    line = " ".join(text.split())
    return line if len(line) <= length else line[:length].rsplit(" ", 1)[0] + " …"


def _in_cases(record: Record, at: Address) -> str:
    case = record.case(at.case)
    names = {arm.id: arm.name for each in ([case] if case else record.cases) for arm in each.arms}
    arm, label = names.get(at.arm or "", at.arm), case.label if case else at.case
    return {
        "case": f"the case {label}",
        "chart": f"the chart with {label}",
        "value": f"{at.name} at {label}",
        "arm": f"the arm {arm}" + (f" at {label}" if label else ""),
        "over": f"speedup of {arm} over {names.get(at.name, at.name)} at {label}",
        "before": f"{at.name} of {arm} at {label}, on the baseline",
        "gain": f"gain in {at.name} of {arm} over the baseline at {label}",
        "cause": f"{f'the time {at.name} of ' if at.name else ''}cause {at.cause} of {arm} at {label}",
        "share": f"{arm} against the {at.name} ceiling at {label}",
    }.get(at.kind, f"{at.name} of {arm} at {label}")


def describe(view: View, given: str) -> str:
    """An address in words."""
    at = address.parse(given)
    if at.case or at.arm:
        return _in_cases(view.published, at)
    match at.kind:
        case "section" | "heading":
            title = next((s.title for s in view.published.sections if s.id == at.name), "")
            for use in view.published.report.uses if view.published.report else ():
                if use.start is None and use.at == f"section/{at.name}":  # it may have changed since
                    title = title.replace(plain(use.text), "…")
            main = view.published.title_section
            flag = view.flag("title" if main and main.id == at.name else f"section/{at.name}/heading")
            named = noted(f"“{excerpt(title, 60)}”", flag) if title else "the opening text"
            return f"the heading {named}" if at.kind == "heading" else named
        case "note" | "stands":
            note = next((n for n in view.notes if n.id == at.name), None)
            return f"the {note.kind} of {note.date}" if note else given
        case "finding" | "rule":
            return f"{at.kind} {at.name}"
        case "env":
            return f"the environment's {at.name}"
        case "unknown":
            return given
    return f"the {at.name} {at.kind}" if at.name else f"the {at.kind}"


def fate(view: View, addresses: list[str]) -> str:
    """What notes have done to these values."""
    disputed = {conflict.address for conflict in view.conflicts}
    words = {
        "retracted" if view.is_retracted(at) else "disputed" if at in disputed else "changed"
        for at in addresses
    }
    return " or ".join(sorted(words))


def overruled(view: View, value: Replacement) -> str:
    """What later notes say of the value that a correction gave."""
    at, change = value.address, view.changes.get(value.address)
    if view.is_retracted(at) or view.is_wrong(at):
        return "withdrawn"
    if change and change.new != value.new:
        return "corrected"
    return "concern" if any(mark.note.kind == "concern" for mark in view.marks(at)) else ""


def replacement(view: View, value: Replacement) -> tuple[str, str]:
    """The old and the new value, with their unit."""
    unit = next((m.unit for at, m in address.metrics(view.published) if at == value.address), None)

    def shown(scalar: Scalar, digits: int) -> str:
        return str(scalar) if unit is None or isinstance(scalar, str) else quantity(scalar, unit, digits)

    digits = 3 if shown(value.old, 3) != shown(value.new, 3) else 12
    return shown(value.old, digits), shown(value.new, digits)
