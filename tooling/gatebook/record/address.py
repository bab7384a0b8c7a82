"""Addresses: the names by which notes and citations point into a record.

    record  title  question  finding/N  rule/N  section/ID  check/NAME  env/KEY  ceiling/NAME
    attachment/NAME  step (the change that the gate's history shows at this record)
    case/ID  case/ID/value/NAME  case/ID/arm/ID  case/ID/arm/ID/METRIC  arm/ID (in every case)
    case/ID/arm/ID/cause/N (its figure is the change)  case/ID/arm/ID/cause/N/before  …/after
    note/ID  note/ID/stands  section/ID/heading

and, for figures that are derived:

    case/ID/arm/ID/bandwidth  case/ID/arm/ID/throughput  case/ID/arm/ID/over/ID  case/ID/arm/ID/share/CEILING
    case/ID/arm/ID/before/METRIC (on the paired revision)  case/ID/arm/ID/gain/METRIC (over that)
    case/ID/chart (the chart that shows the case; only a report embeds it)

They are stored and passed around as text. Only `parse` takes one apart.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from .causes import Cause, Profile
from .schema import Arm, Case, Metric, Record

Kind = Literal[
    "record",
    "title",
    "question",
    "step",
    "finding",
    "rule",
    "section",
    "check",
    "env",
    "ceiling",
    "attachment",
    "case",
    "value",
    "arm",
    "metric",
    "over",
    "share",
    "before",
    "gain",
    "cause",
    "chart",
    "note",
    "stands",
    "heading",
    "unknown",
]


@dataclass(frozen=True, slots=True)
class Address:
    """`name` is the last part: a number, a key, a note's id, a metric, the other arm or the ceiling."""

    kind: Kind
    name: str = ""
    case: str | None = None
    arm: str | None = None
    cause: int = 0  # its number. `name` is then `before`, `after`, or nothing for the change

    @property
    def index(self) -> int:
        """The position of a finding or rule in its list."""
        return int(self.name) - 1


@lru_cache(maxsize=2**14)
def parse(address: str) -> Address:
    match address.split("/"):
        case ["record" | "title" | "question" | "step" as whole]:
            return Address(whole)
        case ["finding" | "rule" as numbered, number] if number.isdecimal() and len(number) < 10:
            return Address(numbered, number)
        case ["section" | "check" | "env" | "ceiling" | "attachment" | "note" as named, name]:
            return Address(named, name)
        case ["note", name, "stands"]:
            return Address("stands", name)
        case ["section", name, "heading"]:
            return Address("heading", name)
        case ["arm", arm]:
            return Address("arm", arm=arm)
        case ["case", case]:
            return Address("case", case=case)
        case ["case", case, "chart"]:
            return Address("chart", case=case)
        case ["case", case, "value", name]:
            return Address("value", name, case)
        case ["case", case, "arm", arm]:
            return Address("arm", "", case, arm)
        case ["case", case, "arm", arm, name]:
            return Address("metric", name, case, arm)
        case ["case", case, "arm", arm, "over" | "share" | "before" | "gain" as derived, name]:
            return Address(derived, name, case, arm)
        case ["case", case, "arm", arm, "cause", number, *side] if side in ([], ["before"], ["after"]):
            if number.isdecimal() and len(number) < 10:
                return Address("cause", "".join(side), case, arm, int(number))
    return Address("unknown")


def of(case: Case, arm: Arm | None = None, name: str | None = None) -> str:
    """The address of a case, an arm, an arm's metric or a case's value."""
    if arm is None:
        return f"case/{case.id}" + (f"/value/{name}" if name else "")
    return f"case/{case.id}/arm/{arm.id}" + (f"/{name}" if name else "")


def anchor(address: str) -> str:
    """The HTML id of an address on its record's page. No id made by `slug` holds two hyphens."""
    return address.replace("/", "--")


def from_anchor(html_id: str) -> str:
    return html_id.replace("--", "/")


def note_in(address: str) -> str | None:
    """The id of the note that this address is, or is a part of."""
    at = parse(address)
    return at.name if at.kind in ("note", "stands") else None


def causes(record: Record, only: Profile | None = None) -> Iterator[tuple[str, Cause]]:
    for profile in [only] if only else record.profiles:
        case = record.case(profile.case)
        if case and (arm := case.arm(profile.arm)):
            yield from ((f"{of(case, arm)}/cause/{n}", each) for n, each in enumerate(profile.causes, 1))


def metrics(record: Record) -> Iterator[tuple[str, Metric]]:
    """Every stored number, by address."""
    for name, metric in record.ceilings.items():
        yield f"ceiling/{name}", metric
    for case in record.cases:
        for name, metric in case.values.items():
            yield of(case, None, name), metric
        for arm in case.arms:
            for name, metric in arm.metrics.items():
                yield of(case, arm, name), metric
    for at, cause in causes(record):
        yield from ((f"{at}/{side}", metric) for side, metric in cause.times.items())


def targets(record: Record) -> list[str]:
    """Every address in the record itself that a note can target."""
    found = ["record", "title", *(["question"] if record.question else [])]
    found += ["step"] if record.cases else []
    found += [f"finding/{n + 1}" for n in range(len(record.findings))]
    found += [f"rule/{n + 1}" for n in range(len(record.rules))]
    found += [f"section/{section.id}" for section in record.sections]
    found += [f"check/{check.name}" for check in record.checks]
    found += [f"env/{key}" for key in record.environment]
    found += [f"attachment/{pin.name}" for pin in record.attachments]
    for case in record.cases:
        found += [of(case), *(name for arm in case.arms for name in (of(case, arm), f"arm/{arm.id}"))]
    found += [at for at, _ in causes(record)]
    return list(dict.fromkeys(found + [name for name, _ in metrics(record)]))


def enclosing(inner: str) -> list[str]:
    """The address itself and those that it is a part of, short of the whole record."""
    at = parse(inner)
    found = [inner]
    if at.kind == "stands":
        found.append(f"note/{at.name}")
    if at.kind == "heading":
        found.append(f"section/{at.name}")
    if at.kind == "cause":
        found.append(f"case/{at.case}/arm/{at.arm}/cause/{at.cause}")
    if at.case and at.arm:
        found += [f"case/{at.case}/arm/{at.arm}", f"arm/{at.arm}"]
    if at.case:
        found.append(f"case/{at.case}")
    return list(dict.fromkeys(found))


def covers(outer: str, inner: str) -> bool:
    """Whether `inner` is `outer` or a part of it."""
    return outer == "record" or outer in enclosing(inner)
