"""The figure at an address, and the stored numbers that it is made from."""

from ..record import address
from ..record.address import Address
from ..record.schema import Arm, Case, Record
from . import figures, paired
from .stats import Figure


def sources(case: Case, arm: Arm | None, name: str) -> list[str]:
    """Addresses of the stored numbers that an arm's or a case's figure is made from."""
    name = figures.source_name(case, arm, name)
    if arm and name in arm.metrics:
        return [address.of(case, arm, name)]
    if name in case.values:
        return [address.of(case, None, name)]
    works = [work for rate, (work, _) in figures.RATES.items() if rate == name]
    return [at for work in works for at in (*sources(case, arm, "time"), *sources(case, arm, work))]


def share_sources(record: Record, case: Case, arm: Arm | None, ceiling: str) -> list[str]:
    return [*sources(case, arm, figures.rate_under(record, ceiling)), f"ceiling/{ceiling}"]


def _arm(case: Case, arm_id: str | None) -> Arm | None:
    return next((arm for arm in case.arms if arm.id == arm_id), None)


def locate(record: Record, at: Address) -> tuple[Case, Arm | None] | None:
    """The case and the arm that an address names, if the record has them."""
    case = record.case(at.case)
    arm = _arm(case, at.arm) if case else None
    return (case, arm) if case and (arm or at.arm is None) else None


def figure_at(record: Record, given: str) -> Figure | None:
    """The figure at the address of a metric, a value, a ceiling or a derived figure."""
    at = address.parse(given)
    if at.kind == "ceiling" and (ceiling := record.ceilings.get(at.name)):
        return figures.summarise(ceiling)
    match at.kind, locate(record, at):
        case "value" | "metric", (case, arm):
            return figures.figure(case, arm, at.name)
        case "share", (case, Arm() as arm):
            return figures.share(record, case, arm, at.name)
        case "over", (case, Arm() as arm) if other := _arm(case, at.name):
            return figures.speedup(case, arm, other)
        case "before", (case, Arm() as arm) if record.baseline:
            old = paired.counterpart(record.baseline, case, arm.name)
            return figures.figure(*old, at.name) if old else None
        case "gain", (case, Arm() as arm) if record.baseline:
            return paired.gain(record, case, arm, at.name)
        case "cause", _ if cause := dict(address.causes(record)).get(given.removesuffix(f"/{at.name}")):
            time = next((each.value for side, each in cause.times.items() if side == at.name), None)
            seconds = time if at.name else cause.change
            return None if seconds is None else Figure(seconds, unit="s", better="lower")
    return None


def sources_at(record: Record, given: str) -> list[str]:
    """Addresses of the stored numbers behind the figure at an address."""
    at = address.parse(given)
    match at.kind, locate(record, at):
        case "value" | "metric" | "gain", (case, arm):
            return sources(case, arm, at.name)
        case "share", (case, arm):
            return share_sources(record, case, arm, at.name)
        case "over", (case, Arm() as arm):
            return [address.of(case, arm, "time"), f"case/{case.id}/arm/{at.name}/time"]
        case "cause", _ if not at.name:
            return [f"{given}/before", f"{given}/after"]
    return [given]
