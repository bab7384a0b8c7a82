"""Addresses: the names by which notes and citations point into a record.

    record  title  question  finding/N  rule/N  section/ID  check/NAME  env/KEY  ceiling/NAME
    case/ID  case/ID/value/NAME  case/ID/arm/ID  case/ID/arm/ID/METRIC  arm/ID (in every case)
    note/ID  note/ID/stands

and, for figures that are derived:

    case/ID/arm/ID/bandwidth  case/ID/arm/ID/throughput  case/ID/arm/ID/over/ID  case/ID/arm/ID/share/CEILING
"""

from collections.abc import Iterator

from . import figures
from .schema import Arm, Case, Metric, Record
from .stats import Figure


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


def targets(record: Record) -> list[str]:
    """Every address in the record itself that a note can target."""
    found = ["record", "title", *(["question"] if record.question else [])]
    found += [f"finding/{n + 1}" for n in range(len(record.findings))]
    found += [f"rule/{n + 1}" for n in range(len(record.rules))]
    found += [f"section/{section.id}" for section in record.sections]
    found += [f"check/{check.name}" for check in record.checks]
    found += [f"env/{key}" for key in record.environment]
    for case in record.cases:
        found += [of(case), *(name for arm in case.arms for name in (of(case, arm), f"arm/{arm.id}"))]
    return list(dict.fromkeys(found + [name for name, _ in metrics(record)]))


def covers(outer: str, inner: str) -> bool:
    """Whether `inner` is `outer` or a part of it."""
    if outer in ("record", inner) or inner.startswith(outer + "/"):
        return True
    return (
        outer.startswith("arm/") and inner.startswith("case/") and inner.split("/")[2:4] == outer.split("/")
    )


def sources(case: Case, arm: Arm | None, name: str) -> list[str]:
    """Addresses of the stored numbers that an arm's or a case's figure is made from."""
    if arm and name in arm.metrics:
        return [of(case, arm, name)]
    if name in case.values:
        return [of(case, None, name)]
    works = [work for rate, (work, _) in figures.RATES.items() if rate == name]
    return [at for work in works for at in (*sources(case, arm, "time"), *sources(case, arm, work))]


def share_sources(record: Record, case: Case, arm: Arm | None, ceiling: str) -> list[str]:
    return [*sources(case, arm, figures.rate_under(record, ceiling)), f"ceiling/{ceiling}"]


def _locate(record: Record, address: str) -> tuple[Case, Arm | None, list[str]] | None:
    parts = address.split("/")
    case = next((c for c in record.cases if parts[:2] == ["case", c.id]), None)
    if case is None or len(parts) < 4:
        return None
    if parts[2] == "value":
        return case, None, parts[3:]
    arm = next((a for a in case.arms if parts[2:4] == ["arm", a.id]), None)
    return (case, arm, parts[4:]) if arm else None


def figure_at(record: Record, address: str) -> Figure | None:
    """The figure at the address of a metric, a value, a ceiling or a derived figure."""
    if address.startswith("ceiling/") and (ceiling := record.ceilings.get(address.removeprefix("ceiling/"))):
        return figures.summarise(ceiling)
    match _locate(record, address):
        case (case, arm, [name]):
            return figures.figure(case, arm, name)
        case (case, Arm() as arm, ["share", ceiling_name]):
            return figures.share(record, case, arm, ceiling_name)
        case (case, Arm() as arm, ["over", other_id]):
            other = next((a for a in case.arms if a.id == other_id), None)
            return figures.speedup(case, arm, other) if other else None
    return None


def sources_at(record: Record, address: str) -> list[str]:
    """Addresses of the stored numbers behind the figure at an address."""
    match _locate(record, address):
        case (case, arm, [name]):
            return sources(case, arm, name)
        case (case, arm, ["share", ceiling]):
            return share_sources(record, case, arm, ceiling)
        case (case, Arm() as arm, ["over", other_id]):
            return [of(case, arm, "time"), f"case/{case.id}/arm/{other_id}/time"]
    return [address]
