"""Any CSV, JSON list or JSON Lines table, wide or long. Triton's `perf_report` saves such a CSV."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, groupby, islice
from operator import itemgetter

from .shared.any_table import folded, read_tables
from .shared.draft import MAX_ENTRIES, ImportedRun
from .shared.grid import Grid, csv_header, json_grid, make_grid
from .shared.layouts import KnownTable, known_layout
from .shared.source import Format, Source
from .shared.table_reader import Log
from .shared.tables import each_row


def _tables(source: Source, draft: ImportedRun) -> Iterator[tuple[Grid, Log]]:
    """The top of each table, and all its rows."""
    if grid := json_grid(source):
        draft.suffix = ".json"
        log = zip(grid.lines.values(), grid.rows.values(), strict=True)
        yield replace(grid, rows=dict(islice(grid.rows.items(), MAX_ENTRIES + 1))), log
    elif first := csv_header(source):
        for header, group in groupby(each_row(source, first), key=itemgetter(0)):
            rows = ((row.line, row.cells) for _, row in group)
            top = list(islice(rows, MAX_ENTRIES + 1))
            yield make_grid(source.name, header, top), chain(top, rows)


def _read(source: Source, draft: ImportedRun) -> None:
    layouts: list[KnownTable] = []
    count = 0
    for top, log in _tables(source, draft):
        grid, known = known_layout(top, draft)
        layouts.append(folded(grid, log, draft, known) if len(grid.rows) > MAX_ENTRIES else (grid, known))
        draft.expect(count := count + len(layouts[-1][0].rows))
    read_tables(layouts, draft)


FORMAT = Format(
    tool="table",
    looks_like="a CSV, JSON list or JSON Lines file, with titles above its numbers",
    suffix=".csv",
    recognises=lambda source: bool(csv_header(source) if source.json_value is None else json_grid(source)),
    read=_read,
    last_resort=True,
    takes_columns=True,
)
