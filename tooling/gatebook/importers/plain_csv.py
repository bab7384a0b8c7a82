"""A CSV in the shape that `show --format csv` writes."""

import re

from ..errors import UserError
from ..record.schema import Better, Scalar
from ..text.csv_cells import COLUMNS, unguard
from ..text.units import direction, to_base
from .shared.draft import ImportedRun, typed
from .shared.source import Format, Source
from .shared.tables import Header, Numbers, TableRow, find_header, rows_under, usual_mark

_REQUIRED = ("case", "arm", "metric", "unit", "median")
_COUNT = re.compile(r"(\d{1,3}(?:[.,'’\s]\d{3}){1,4}|\d{1,15})(?:[.,]0{1,2})?")


def _header(source: Source) -> Header | None:
    return find_header(source, lambda cells: {cell.lower() for cell in cells} >= set(_REQUIRED))


def _columns(header: Header, draft: ImportedRun) -> list[str]:
    names = [cell.lower() for cell in header.cells]
    for name in COLUMNS:
        if names.count(name) > 1:
            raise UserError(
                f"{draft.name}:{header.line}: duplicate column {name}: it appears twice. Keep one."
            )
    if unknown := [name for name in names if name and name not in COLUMNS]:
        draft.warnings.append(f"unknown columns were left out: {', '.join(unknown[:10])}.")
    return names


def _params(label: str) -> dict[str, Scalar]:
    """`cols=1024, dtype=bf16` as parameters, so that the case compares with the one it came from."""
    pairs = [re.fullmatch(r"(\w+)=(.*)", part) for part in re.split(r", (?=\w+=)", label)]
    return {pair[1]: typed(pair[2]) for pair in pairs if pair} if all(pairs) else {}


def _meaning(metric: str, unit: str, place: str) -> tuple[str, Better]:
    """The unit as the table of units spells it, and which direction is better."""
    for spelling in (unit, unit.lower()) if metric == "time" else (unit,):
        if to_base(0, spelling)[1] == "s":
            return spelling, "lower"
    if metric == "time":
        raise UserError(f"{place}: the unit of a time is {unit[:40]!r}. Write s, ms, us or ns.")
    return unit, direction(unit)


def _count(cell: str, place: str) -> int | None:
    if whole := _COUNT.fullmatch(cell):
        return int(re.sub(r"\D", "", whole[1]))
    if any(c.isdigit() for c in cell):
        raise UserError(f"{place}: n is {cell[:40]!r}. Write a whole number, or leave it empty.")
    return None


def _cells(row: TableRow, names: list[str], place: str) -> dict[str, str]:
    cells = dict(zip(names, row.cells, strict=False))
    if missing := [
        name for name in _REQUIRED if name not in cells or (name in ("case", "metric") and not cells[name])
    ]:
        raise UserError(f"{place}: the row has no {missing[0]}. Fill it in, or delete the row.")
    return cells


def _read(source: Source, draft: ImportedRun) -> None:
    header = _header(source)
    assert header
    names = _columns(header, draft)
    rows = {
        row.line: _cells(row, names, f"{source.name}:{row.line}") for row in rows_under(source, header, draft)
    }
    figures = [cells.get(name, "") for cells in rows.values() for name in ("median", "low", "high")]
    numbers = Numbers(source.name, figures, usual=usual_mark(header.delimiter, figures))
    seen: dict[tuple[str, str, str], int] = {}
    for line, cells in rows.items():
        place = f"{source.name}:{line}"
        case, arm, metric, unit = (unguard(cells[name]) for name in _REQUIRED[:4])
        metric = "time" if metric.lower() == "time" else metric
        if (first := seen.setdefault((case, arm, metric), line)) != line:
            raise UserError(f"{place}: duplicate of line {first}: the same case, arm and metric. Keep one.")
        draft.describe(case, params=_params(case))
        value, text = numbers.read(cells["median"], line), cells["median"]
        if value is not None:
            draft.add(
                case,
                arm or None,
                metric,
                value,
                *_meaning(metric, unit, place),
                _count(cells.get("n", ""), place),
            )
        elif re.match(r"\W*\d", text):
            raise UserError(f"{place}: the median {text[:40]!r} is not a number. Write the number alone.")
        else:
            draft.not_measured(case, arm or None, f"No {metric}: {text or 'the cell is empty'}")


FORMAT = Format(
    tool="CSV",
    looks_like=f"a table with the columns {','.join(COLUMNS)}",
    suffix=".csv",
    recognises=lambda source: source.json_value is None and _header(source) is not None,
    read=_read,
)
