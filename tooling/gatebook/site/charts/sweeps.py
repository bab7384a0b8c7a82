"""Rate against size: finding the sweeps among a record's cases, and a chart for each.
A case that is in no sweep gets a bar for each arm."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from dataclasses import dataclass

from ...analysis import figures
from ...analysis.stats import Figure
from ...record import address
from ...record.schema import Case, Record
from ...view.sheet import Sheet
from .axes import Axis, Tick, thinned
from .geometry import Bars, Chart, ChartSeries, Point, extent

OPEN_CHARTS = 12  # the others are folded
MAX_CHARTS = 120
MAX_BARS = 40
FAR = 2.5  # a ceiling this many times the highest figure would flatten the chart, so only its legend has it


@dataclass(frozen=True)
class Drawn:
    first: list[Chart | Bars]
    more: list[Chart | Bars]
    left_out: int


@dataclass(frozen=True)
class _Sweep:
    cases: list[Case]
    param: str  # what grows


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
        return
    if counts[varying[0]] == len(cases):
        yield _Sweep(cases, varying[-1])
    else:
        for part in _grouped(cases, lambda case: case.params[varying[0]]):
            yield from _split(part)


def _quantity(case: Case) -> str:
    """What a case is best shown by: the rate that it holds against a ceiling, any rate, or its time."""
    rates = [
        kind for kind in ("throughput", "bandwidth") if any(figures.figure(case, a, kind) for a in case.arms)
    ]
    return next((kind for kind in rates if kind in case.ceilings), rates[0] if rates else "time")


def _short(size: float) -> str:
    for factor, suffix in ((2**20, "Mi"), (2**10, "Ki")):
        if size >= factor and size % factor == 0:
            return f"{size // factor:.0f}{suffix}"
    return f"{size:,}"


def _ceilings(record: Record, cases: list[Case], name: str) -> list[tuple[float, str]]:
    held = {c for case in cases for kind, c in case.ceilings.items() if kind == name and c in record.ceilings}
    limits = {c: figures.summarise(record.ceilings[c]) for c in sorted(held)}
    return [(limit.value, f"{c} ceiling, {limit.short}") for c, limit in limits.items()]


def _axis(shown: list[Figure], levels: list[tuple[float, str]], *, zero: bool) -> Axis | None:
    if len({figure.unit for figure in shown}) != 1:
        return None
    values = [end for figure in shown for end in extent(figure)]
    values += [level for level, _ in levels if level <= FAR * max(values)]
    return Axis.over(values, shown[0].unit, zero=zero, pad=0.12)


def _chart(sheet: Sheet, sweep: _Sweep, styles: dict[str, int]) -> Chart | None:
    cases, name = sweep.cases, _quantity(sweep.cases[0])
    sized = sorted(((_sizes(case)[sweep.param], case) for case in cases), key=lambda pair: pair[0])
    x = Axis.over((size for size, _ in sized), "")
    points: dict[str, list[Point]] = {}
    for size, case in sized:
        for arm in case.arms:
            if figure := figures.figure(case, arm, name):
                href = f"#{address.anchor(address.of(case))}"
                flag = sheet.cell(address.of(case, arm, name)).flag
                points.setdefault(arm.name, []).append(Point(x.place(size), figure, case.label, href, flag))
    levels = _ceilings(sheet.record, cases, name)
    y = _axis([point.figure for each in points.values() for point in each], levels, zero=name != "time")
    if y is None:
        return None
    void = sum(bool(sheet.by_case[case.id].void) for case in cases)
    fixed = [f"{k}={v}" for k, v in cases[0].params.items() if all(case.params[k] == v for case in cases)]
    return Chart(
        ", ".join(fixed),
        sweep.param,
        thinned((Tick(x.place(size), _short(size)) for size, _ in sized), 11),
        y,
        name,
        [ChartSeries(arm, styles[arm], each) for arm, each in points.items()],
        levels,
        remark=f"{void} of {len(cases)} cases under a void check" if void else "",
    )


def _comparable(case: Case) -> bool:
    name = _quantity(case)
    return sum(bool(figures.figure(case, arm, name)) for arm in case.arms) > 1


def _bars(sheet: Sheet, case: Case, styles: dict[str, int]) -> Bars | None:
    name = _quantity(case)
    rows = [(arm.name, styles[arm.name], f) for arm in case.arms if (f := figures.figure(case, arm, name))]
    levels = _ceilings(sheet.record, [case], name)
    axis = _axis([figure for *_, figure in rows], levels, zero=True)
    if axis is None or len(rows) > MAX_BARS:
        return None
    remark = f"{name}, {'lower' if name == 'time' else 'higher'} is better"
    flags = {arm.name: sheet.cell(address.of(case, arm, name)).flag for arm in case.arms}
    remark += "".join(f"; {arm}: {flag}" for arm, flag in flags.items() if flag)
    return Bars(
        case.label,
        remark + (", under a void check" if sheet.by_case[case.id].void else ""),
        axis,
        rows,
        levels,
    )


def _sweeps(sheet: Sheet) -> tuple[list[_Sweep], list[Case]]:
    """The sweeps, and the cases that are in none."""
    cases = [
        case
        for case in sheet.record.cases
        if any(figures.figure(case, a, n) for a in case.arms for n in ("time", *figures.RATES))
    ]
    alike = _grouped(cases, lambda case: (_quantity(case), _kind(case)))
    sweeps = [sweep for group in alike for sweep in _split(group)]
    swept = {case.id for sweep in sweeps for case in sweep.cases}
    return sweeps, [case for case in cases if case.id not in swept and _comparable(case)]


def charted_with(sheet: Sheet, case_id: str) -> set[str]:
    """The ids of a case and of those that share its chart."""
    groups = ({case.id for case in sweep.cases} for sweep in _sweeps(sheet)[0])
    return next((ids for ids in groups if case_id in ids), {case_id})


def charts(sheet: Sheet, showing: Collection[str] | None = None) -> Drawn:
    """All of them, or those that show any of these cases, by id."""
    arms = dict.fromkeys(line.arm.name for case in sheet.cases for line in case.arms)
    styles = {name: n for n, name in enumerate(sorted(arms, key=lambda name: name != "gatebook"))}
    sweeps, alone = _sweeps(sheet)
    if showing is not None:
        sweeps = [sweep for sweep in sweeps if any(case.id in showing for case in sweep.cases)]
        alone = [case for case in alone if case.id in showing]
    lines = [_chart(sheet, sweep, styles) for sweep in sweeps[:MAX_CHARTS]]
    bars = [_bars(sheet, case, styles) for case in alone[: MAX_CHARTS - len(lines)]]
    drawn = [chart for chart in (*lines, *bars) if chart]
    return Drawn(drawn[:OPEN_CHARTS], drawn[OPEN_CHARTS:], len(sweeps) + len(alone) - len(drawn))
