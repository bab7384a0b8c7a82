"""Rate against size: finding the sweeps among a record's cases, and a chart for each."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass

from ..record import address, figures
from ..record.schema import Case, Record
from .axes import Axis, Tick, thinned
from .charts import Chart, Point, Series, extent
from .tables import void_checks

MAX_CHARTS = 12


@dataclass(frozen=True)
class _Sweep:
    cases: list[Case]
    param: str | None  # what grows; None for unlike cases, which are set out by their work


def _grouped(cases: Iterable[Case], key: Callable[[Case], Hashable]) -> list[list[Case]]:
    groups: dict[Hashable, list[Case]] = {}
    for case in cases:
        groups.setdefault(key(case), []).append(case)
    return list(groups.values())


def _sizes(case: Case) -> dict[str, float]:
    return {k: v for k, v in case.params.items() if isinstance(v, int | float) and not isinstance(v, bool)}


def _kind(case: Case) -> Hashable:
    sizes = _sizes(case)
    return tuple((key, None if key in sizes else value) for key, value in case.params.items())


def _split(cases: list[Case]) -> Iterator[_Sweep]:
    """Cases that differ only in numbers, split until all that varies in a part moves together."""
    counts = {key: len({_sizes(case)[key] for case in cases}) for key in _sizes(cases[0])}
    # Of two that move together, such as batch and length, the one that reaches higher is the size.
    varying = sorted(
        (key for key in counts if counts[key] > 1),
        key=lambda key: (counts[key], max(_sizes(case)[key] for case in cases)),
    )
    if not varying:
        yield _Sweep(cases, None)
    elif counts[varying[0]] == len(cases):
        yield _Sweep(cases, varying[-1])
    else:
        for part in _grouped(cases, lambda case: case.params[varying[0]]):
            yield from _split(part)


def _sweeps(cases: list[Case]) -> list[_Sweep]:
    found = [sweep for group in _grouped(cases, _kind) for sweep in _split(group)]
    rest = [case for sweep in found if sweep.param is None for case in sweep.cases]
    return [sweep for sweep in found if sweep.param] + ([_Sweep(rest, None)] if len(rest) > 2 else [])


def _quantity(case: Case) -> str:
    """What a case is best shown by: the rate that it holds against a ceiling, any rate, or its time."""
    rates = [
        kind for kind in ("throughput", "bandwidth") if any(figures.figure(case, a, kind) for a in case.arms)
    ]
    return next((kind for kind in rates if kind in case.ceilings), rates[0] if rates else "time")


def _size(sweep: _Sweep, case: Case, name: str) -> float | None:
    if sweep.param:
        return _sizes(case)[sweep.param]
    work = next((work for kind, (work, _) in figures.RATES.items() if kind == name), None)
    found = figures.figure(case, None, work) if work else None
    return found.value if found else None


def _short(size: float) -> str:
    for factor, suffix in ((2**20, "Mi"), (2**10, "Ki")):
        if size >= factor and size % factor == 0:
            return f"{size // factor:.0f}{suffix}"
    return f"{size:,}"


def _chart(record: Record, sweep: _Sweep, name: str, styles: dict[str, int]) -> Chart | None:
    sized = [(size, case) for case in sweep.cases if (size := _size(sweep, case, name)) is not None]
    if len({size for size, _ in sized}) < 2:
        return None
    x = Axis.over((s for s, _ in sized), "" if sweep.param else "B" if name == "bandwidth" else "FLOP")
    points: dict[str, list[Point]] = {}
    for size, case in sorted(sized, key=lambda pair: pair[0]):
        for arm in case.arms:
            if figure := figures.figure(case, arm, name):
                href = f"#{address.anchor(address.of(case))}"
                points.setdefault(arm.name, []).append(Point(x.place(size), figure, case.label, href))
    shown = [point.figure for each in points.values() for point in each]
    if len({figure.unit for figure in shown}) != 1:
        return None
    held = {
        c for _, case in sized for kind, c in case.ceilings.items() if kind == name and c in record.ceilings
    }
    ceilings = [(c, figures.summarise(record.ceilings[c])) for c in sorted(held)]
    values = [end for figure in shown for end in extent(figure)] + [limit.value for _, limit in ceilings]
    y = Axis.over(values, shown[0].unit, zero=name != "time", pad=0.12)
    void = sum(bool(void_checks(record, case)) for _, case in sized)
    first = sized[0][1].params
    fixed = [f"{k}={v}" for k, v in first.items() if all(case.params.get(k) == v for _, case in sized)]
    return Chart(
        ", ".join(fixed) if sweep.param else "Cases outside a sweep",
        sweep.param or "work in one call",
        thinned((Tick(x.place(s), _short(s)) for s, _ in sized), 11) if sweep.param else x.ticks(4),
        y,
        name,
        [Series(arm, styles[arm], each) for arm, each in points.items()],
        [(limit.value, f"{c} ceiling, {limit.short}") for c, limit in ceilings],
        joined=sweep.param is not None,
        remark=f"{void} of {len(sized)} cases under a void check" if void else "",
    )


def charts(record: Record, styles: dict[str, int]) -> list[Chart]:
    timed = [case for case in record.cases if any("time" in arm.metrics for arm in case.arms)]
    found = [
        _chart(record, sweep, _quantity(cases[0]), styles)
        for cases in _grouped(timed, _quantity)
        for sweep in _sweeps(cases)[:MAX_CHARTS]
    ]
    return [chart for chart in found if chart]
