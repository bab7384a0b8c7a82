"""A record's metrics as CSV: what `show --format csv` prints and `import` reads back."""

import csv
import io

from ..analysis.figures import summarise
from ..record.schema import Record
from ..text.csv_cells import COLUMNS, guard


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
