"""Heat maps: a table of two parameters, shaded by how near each figure is to the best."""

import math
from collections import Counter
from dataclasses import dataclass
from itertools import combinations

from ..analysis.stats import Figure
from .layout import ARM, CASE
from .pivot import Pivot, PivotCell
from .readout import CellValue

SHADES = 6
LEAST_SPAN = 1.25  # figures closer than this do not fill the scale, so that noise makes no pattern
MOST_TRIED = 8  # parameters


@dataclass(frozen=True)
class HeatMap:
    title: str
    side: str  # the parameter of its rows
    top: str
    columns: list[str]
    rows: dict[str, list[PivotCell]]
    best: Figure  # with no better direction, the highest
    worst: Figure

    def shade(self, cell: PivotCell) -> int | None:
        """0 to SHADES - 1, which is the best. On a log scale, where no figure is zero or below."""
        if not (cell.figure and _is_sound(cell)):
            return None
        best, worst, value = self.best.value, self.worst.value, cell.figure.value
        if min(best, worst) > 0:
            away = abs(math.log(value / best)) / max(abs(math.log(worst / best)), math.log(LEAST_SPAN))
        else:
            away = (value - best) / (worst - best or 1)
        return round((1 - away) * (SHADES - 1))


def _is_sound(cell: PivotCell) -> bool:
    return "void" not in cell.marks and "wrong" not in cell.marks


def heat_maps(table: Pivot) -> list[HeatMap]:
    """The first of the rows' names against the columns: one map for each value of the other names."""
    parts: dict[tuple[str, ...], dict[str, list[PivotCell]]] = {}
    for key, cells in table.rows.items() if table.names else ():
        parts.setdefault(key[1:], {})[key[0]] = cells
    found = []
    for rest, rows in parts.items():
        used = [n for n in range(len(table.columns)) if any(cells[n].record for cells in rows.values())]
        sound = [cell.figure for cells in rows.values() for cell in cells if cell.figure and _is_sound(cell)]
        if len(used) > 1 and len(rows) > 1 and len({figure.unit for figure in sound}) == 1:
            sound.sort(key=lambda figure: figure.value, reverse=sound[0].better != "lower")
            title = ", ".join(f"{k}={v}" for k, v in zip(table.names[1:], rest, strict=True) if v)
            shown = {label: [cells[n] for n in used] for label, cells in rows.items()}
            columns = [table.columns[n] for n in used]
            found.append(
                HeatMap(title, table.names[0], table.layout.columns, columns, shown, sound[0], sound[-1])
            )
    return found


def swept(measured: list[CellValue]) -> tuple[str, str] | None:
    """The two parameters that cross in the largest grids, if any two do."""
    places = [each.place for each in measured]
    names = dict.fromkeys(name for place in places for name in place if name not in (ARM, CASE))
    varying = [name for name in names if len({place.get(name) for place in places}) > 1]
    scores: Counter[tuple[str, str]] = Counter()
    for side, top in combinations(varying[:MOST_TRIED], 2):
        grids: dict[object, set[tuple[str, str]]] = {}
        for place in (place for place in places if side in place and top in place):
            rest = tuple(item for item in place.items() if item[0] not in (side, top))
            grids.setdefault(rest, set()).add((place[side], place[top]))
        for grid in grids.values():
            height, width = (len(set(axis)) for axis in zip(*grid, strict=True))
            if min(height, width) > 1 and len(grid) > height * width / 2:
                scores[side, top] += len(grid) ** 2
    return next((pair for pair, _ in scores.most_common(1)), None)
