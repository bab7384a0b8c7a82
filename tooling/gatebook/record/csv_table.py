"""A record's metrics as CSV: what `show --format csv` prints and `import` reads back."""

import csv
import io
import re

from .figures import summarise
from .schema import Record

COLUMNS = ("case", "arm", "metric", "unit", "median", "low", "high", "n")

# Apostrophes count too, so that a name which really starts with '= can be told from a guarded one.
_FORMULA = re.compile(r"['\s]*[=+\-@＝＋－＠]|'*[\t\r\n]")


def guard(text: str) -> str:
    """A cell that a spreadsheet shows as text instead of running it."""
    return "'" + text if _FORMULA.match(text) else text


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell, 1) else cell


def to_csv(record: Record) -> str:
    """A row for each metric of each arm, in base units and unrounded."""
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(COLUMNS)
    for case in record.cases:
        for arm in case.arms:
            for name, metric in arm.metrics.items():
                figure = summarise(metric, name)
                names = (
                    guard(text.replace("\r", "\n")) for text in (case.label, arm.name, name, metric.unit)
                )
                writer.writerow([*names, figure.value, figure.low, figure.high, figure.n])
    return out.getvalue()
