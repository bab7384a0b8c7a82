"""A record as CSV."""

import csv
import io
from collections.abc import Iterable, Sequence
from typing import Any

from ..analysis.figures import summarise
from ..record.schema import Record
from ..text.csv_cells import COLUMNS, guard
from ..view.rows import LEADING, TRAILING, rows
from ..view.view import View


def _written(lines: Iterable[Sequence[Any]]) -> str:
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(
        [guard(cell.replace("\r", "\n")) if isinstance(cell, str) else cell for cell in line]
        for line in lines
    )
    return out.getvalue()


def to_csv(record: Record) -> str:
    """What `show` prints and `import` reads back: a row for each stored metric of each arm, unrounded."""
    found = (
        (case.label, arm.name, name, summarise(metric, name))
        for case in record.cases
        for arm in case.arms
        for name, metric in arm.metrics.items()
    )
    return _written([COLUMNS, *((*names, f.unit, f.value, f.low, f.high, f.n) for *names, f in found)])


def figures_csv(view: View) -> str:
    """Every figure, derived ones too: the rows that `rows()` gives."""
    found = list(rows(view))
    params = dict.fromkeys(name for row in found for name in row if name not in LEADING + TRAILING)
    columns = [*LEADING, *params, *(name for name in TRAILING if name != "sample")]
    return _written([columns, *([row.get(name) for name in columns] for row in found)])
