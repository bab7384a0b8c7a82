"""Rate against size: a chart for each sweep among a record's cases, and bars for a case that is in none."""

from dataclasses import dataclass

from ...analysis import figures
from ...record import address
from ...record.schema import Arm, Case
from ...view.sheet import Sheet
from ...view.sweeps import Sweep, sizes, sweeps
from ...view.words import noted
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


def _short(size: float) -> str:
    for factor, suffix in ((2**20, "Mi"), (2**10, "Ki")):
        if size >= factor and size % factor == 0:
            return f"{size // factor:.0f}{suffix}"
    return f"{size:,}"


def _ceilings(sheet: Sheet, sweep: Sweep) -> list[tuple[float, str]]:
    held = {name: sheet.ceilings.get(name) for name in sweep.ceilings}
    return [
        (cell.figure.value, noted(f"{c} ceiling, {cell.figure.short}", cell.word))
        for c, cell in held.items()
        if cell and cell.figure
    ]


def _axis(points: list[Point], levels: list[tuple[float, str]], *, zero: bool) -> Axis | None:
    """A point that is gone must not flatten the others."""
    shown = [point.figure for point in [point for point in points if not point.gone] or points]
    if len({figure.unit for figure in shown}) != 1:
        return None
    values = [end for figure in shown for end in extent(figure)]
    values += [level for level, _ in levels if level <= FAR * max(values)]
    return Axis.over(values, shown[0].unit, zero=zero, pad=0.12)


def _point(sheet: Sheet, case: Case, arm: Arm, name: str, x: float = 0) -> Point | None:
    """A figure that notes have taken away keeps its place, as it was published."""
    cell = sheet.cell(address.of(case, arm, name))
    if not (figure := cell.figure or figures.figure(case, arm, name)):
        return None
    return Point(x, figure, case.label, f"#{address.anchor(address.of(case))}", cell.word)


def _chart(sheet: Sheet, sweep: Sweep, styles: dict[str, int]) -> Chart | None:
    cases, name = sweep.cases, sweep.quantity
    sized = sorted(((sizes(case)[sweep.param], case) for case in cases), key=lambda pair: pair[0])
    x = Axis.over((size for size, _ in sized), "")
    points: dict[str, list[Point]] = {}
    for size, case in sized:
        for arm in case.arms:
            if point := _point(sheet, case, arm, name, x.place(size)):
                points.setdefault(arm.name, []).append(point)
    levels = _ceilings(sheet, sweep)
    y = _axis([point for each in points.values() for point in each], levels, zero=name != "time")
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


def _bars(sheet: Sheet, sweep: Sweep, styles: dict[str, int]) -> Bars | None:
    (case,), name = sweep.cases, sweep.quantity
    rows = [(arm.name, styles[arm.name], p) for arm in case.arms if (p := _point(sheet, case, arm, name))]
    levels = _ceilings(sheet, sweep)
    axis = _axis([point for *_, point in rows], levels, zero=True)
    if axis is None or len(rows) > MAX_BARS:
        return None
    remark = f"{name}, {'lower' if name == 'time' else 'higher'} is better"
    void = ", under a void check" if sheet.by_case[case.id].void else ""
    return Bars(case.label, remark + void, axis, rows, levels)


def charts(sheet: Sheet, at: str = "charts") -> Drawn:
    """All of them, or the one at `case/ID/chart`."""
    styles = {name: n for n, name in enumerate(sorted(sheet.arms, key=lambda name: name != "gatebook"))}
    found = sweeps(sheet.view, at)
    made = ((_chart if sweep.param else _bars)(sheet, sweep, styles) for sweep in found[:MAX_CHARTS])
    drawn = [chart for chart in made if chart]
    return Drawn(drawn[:OPEN_CHARTS], drawn[OPEN_CHARTS:], len(found) - len(drawn))
