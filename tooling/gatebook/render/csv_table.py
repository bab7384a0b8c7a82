"""A record as CSV."""

import csv
import io
from collections.abc import Iterable

from ..text.csv_cells import guard
from ..view.rows import LEADING, TRAILING, rows
from ..view.view import View


def written(lines: Iterable[Iterable[object]]) -> str:
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(
        [guard(cell.replace("\r", "\n")) if isinstance(cell, str) else cell for cell in line]
        for line in lines
    )
    return out.getvalue()


def to_csv(view: View) -> str:
    """The rows that `rows()` gives, unrounded."""
    found = list(rows(view))
    params = dict.fromkeys(name for row in found for name in row if name not in LEADING + TRAILING)
    columns = [*LEADING, *params, *(name for name in TRAILING if name != "sample")]
    return written([columns, *(map(row.get, columns) for row in found)])
