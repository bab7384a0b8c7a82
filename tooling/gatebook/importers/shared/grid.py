"""Any table as titles and rows of cells, whether it was CSV, JSON or printed."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ...errors import UserError
from . import json_input
from .headers import known_unit, read_title
from .source import Source
from .tables import FAILED, Header, cells_of, filled_width, headers, is_number, top_lines

Cell = str | float | list[float]  # text as it was written, or what JSON has typed

_SPREAD = re.compile(r"\s*+(?:±|\+/?-)\s*+[\d.,]++(?:e[-+]?\d+)?\s*+%?")
_QUANTITY = re.compile(r"(.{0,40}?\d)\s*+([^\W\d_]++(?:/\w++)?|[%×])")


def number_and_unit(cell: str) -> tuple[str, str | None]:
    """`12.5 ± 0.3 ms` as its number and its unit."""
    cell = _SPREAD.sub("", cell)
    found = _QUANTITY.fullmatch(cell)
    unit = found and known_unit(found[2])
    return (found[1], unit) if found and unit else (cell, None)


@dataclass(frozen=True)
class Grid:
    file: str
    line: int  # of the titles
    names: list[str]
    rows: dict[int, list[Cell]]  # by number; each is as wide as `names`
    lines: dict[int, int]  # of each row
    delimiter: str = ","
    literal: bool = False  # whether its cells name cases, metrics and units as a record would

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}"

    def kind(self, position: int) -> str:
        """`empty`, `text`, `samples`, `size`, `quantity` (with another unit), `whole` or `fraction`."""
        cells = [row[position] for row in self.rows.values()]
        if any(isinstance(cell, list) for cell in cells):
            return "samples"
        texts = [text for cell in cells if (text := repr(cell) if isinstance(cell, float) else str(cell))]
        numbers = [pair for pair in map(number_and_unit, texts) if is_number(pair[0])]
        if not numbers:
            return "text" if any(" " in text or not FAILED.fullmatch(text) for text in texts) else "empty"
        if 2 * len(numbers) < sum(not FAILED.search(text) for text in texts):
            return "text"
        if any(unit for _, unit in numbers):
            return "size" if any(unit and unit.endswith("B") for _, unit in numbers) else "quantity"
        whole = r"[-+−]?(\d+|[1-9]\d{0,2}([,'’\s]\d{3})+)([.,]0+)?"
        return "whole" if all(re.fullmatch(whole, number) for number, _ in numbers) else "fraction"

    def excerpt(self, numbers: list[int]) -> str:
        """These rows as a file of their own."""
        out = io.StringIO()
        csv.writer(out, lineterminator="\n").writerows([self.names, *(self.rows[n] for n in numbers)])
        return out.getvalue()


def make_grid(file: str, header: Header, rows: list[tuple[int, list[Any]]]) -> Grid:
    names = header.cells
    for name, count in Counter(names).items():
        if name and count > 1:
            raise UserError(f"{file}:{header.line}: duplicate column {name}: it appears twice. Keep one.")
    padded = {number: [*cells, *[""] * (len(names) - len(cells))] for number, (_, cells) in enumerate(rows)}
    return Grid(file, header.line, names, padded, dict(enumerate(line for line, _ in rows)), header.delimiter)


def csv_header(source: Source) -> Header | None:
    """The first line of titles that has numbers below it, and is as wide as most or names a result."""
    lines = top_lines(source)[:60]
    for header in headers(lines):
        cells, below = header.cells, (cells_of(line, header.delimiter) for line in lines[header.line :])
        rows = [row for row in below if any(row)]
        common = Counter(width for row in [cells, *rows] if (width := filled_width(row)) > 1)
        width = max(common, key=lambda each: (common[each] * each, each), default=2)
        numeric = [any(is_number(number_and_unit(cell)[0]) for cell in row) for row in rows]
        named = sum(map(bool, cells)) > 1 and any(read_title(cell).is_measure for cell in cells)
        if named and not any(numeric) and len(cells) > 3 and " " not in "".join(cells):
            return header  # for a message about its rows
        is_wide = filled_width(cells) >= width and sum(map(bool, cells)) >= max(2, width - 1)
        if is_wide or (named and any(numeric[:1])):
            is_data = all(map(is_number, filter(None, cells))) or any(
                is_number(cell) and not cell.isdecimal() for cell in cells
            )
            if is_data:
                break
            if any(numeric) and (len(rows[0]) > 1 or len(cells) > 3):
                return header
    first, *samples = [line.strip() for line in lines if line.strip()] or [""]
    if samples and all(map(is_number, samples)) and read_title(first).is_measure:  # a single column
        return Header(next(n for n, line in enumerate(lines, 1) if line.strip()), [first.strip('"')], "\t")
    return None


def _flat(item: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Cell]]:
    for key, value in item.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{key}.")
        elif isinstance(value, list) and value and all(type(x) in (int, float) for x in value):
            yield prefix + key, value
        elif isinstance(value, list):
            yield prefix + key, json.dumps(value, ensure_ascii=False) if value else ""
        else:
            yield prefix + key, value if type(value) is float else "" if value is None else str(value).strip()


def _is_rows(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(item, dict) for item in value)


def json_grid(source: Source) -> Grid | None:
    """A list of objects, an object that holds one such list, or a lone object with a unit in a key."""
    content, inside = source.json_value, [key for key, value in source.json.items() if _is_rows(value)]
    if _is_rows(content) or len(inside) == 1:
        items = content[inside[0]] if inside else content
        lines = json_input.item_lines(source.json_text, inside)
    elif not inside and any(read_title(key).unit for key, _ in _flat(source.json)):
        items, lines = [content], [1]
    else:
        return None
    rows = [dict(_flat(item)) for item in items]
    names = list(dict.fromkeys(name for row in rows for name in row))
    lines += [1] * (len(rows) - len(lines))  # a key with escapes is not found again
    cells = [(line, [row.get(name, "") for name in names]) for line, row in zip(lines, rows, strict=False)]
    return make_grid(source.name, Header(lines[0], names, ","), cells)
