"""A record as CSV."""

import csv
import io

from ..text.csv_cells import guard
from ..view.rows import LEADING, TRAILING, rows
from ..view.view import View


def to_csv(view: View) -> str:
    """The rows that `rows()` gives, unrounded."""
    found, out = list(rows(view)), io.StringIO()
    params = dict.fromkeys(name for row in found for name in row if name not in LEADING + TRAILING)
    columns = [*LEADING, *params, *(name for name in TRAILING if name != "sample")]
    csv.writer(out, lineterminator="\n").writerows(
        [guard(cell.replace("\r", "\n")) if isinstance(cell, str) else cell for cell in line]
        for line in (columns, *(map(row.get, columns) for row in found))
    )
    return out.getvalue()
