"""From tables to records: which rows are results, and which belong to one run."""

from .draft import ImportedRun, scalars
from .grid import Grid
from .headers import read_title
from .layouts import KnownTable
from .table_reader import Log, TableReader

_SUMMARY_ROWS = {"total", "average", "mean", "geomean", "sum"}


def _runs(table: TableReader) -> list[list[int]]:
    """The rows of each record: one a machine and commit, and one a day if a case is there on several."""
    numbers = [n for n in table.grid.rows if not _is_summary(table, n)]
    days = {number: (table.date(number) or "")[:10] for number in numbers}
    keys = {number: (table.text(number, "machine"), table.text(number, "commit")) for number in numbers}
    dated = {(*keys[number], table.key(number), days[number]) for number in numbers}
    by_day = len({each[:-1] for each in dated}) < len(dated)
    runs: dict[tuple[str, ...], list[int]] = {}
    for number in numbers:
        runs.setdefault((*keys[number], days[number] if by_day else ""), []).append(number)
    return list(runs.values())


def _is_summary(table: TableReader, number: int) -> bool:
    """A deviation in a long table, or a spreadsheet's last row. Among names, `sum` may be a benchmark."""
    grid = table.grid
    if grid.literal or ((metric := table.text(number, "metric")) and read_title(metric).is_deviation()):
        return not grid.literal
    if (
        not 0 < number == len(grid.rows) - 1
        or (word := str(grid.rows[number][0]).lower()) not in _SUMMARY_ROWS
    ):
        return False
    return word == "total" or grid.kind(0) != "text" or table.columns[0].role == "date"


def read_tables(layouts: list[KnownTable], draft: ImportedRun) -> None:
    """Several tables are one record, unless they share a case or come from different runs."""
    tables = [TableReader(grid, draft, known) for grid, known in layouts if grid.rows]
    runs = [(table, numbers) for table in tables for numbers in _runs(table)]
    cases = [case for table, numbers in runs for case in {table.case(number) for number in numbers}]
    origins = {
        (table.text(numbers[0], "machine"), table.text(numbers[0], "commit")) for table, numbers in runs
    }
    together = len(runs) == len(tables) and len(origins) == 1 and len(set(cases)) == len(cases)
    for table, numbers in runs:
        part = draft if together else draft.part(table.grid.excerpt(numbers))
        part.date = max(filter(None, [part.date, *map(table.date, numbers)]), default=None)
        part.at_commit(table.text(numbers[0], "commit"))
        part.environment = scalars({"device": table.text(numbers[0], "machine")})
        part.options = draft.options
        table.fill(part, numbers)
    guess = "\n".join(dict.fromkeys(table.guess() for table in tables))
    for part in draft.parts or [draft]:
        part.guess = guess


def read_grid(grid: Grid, draft: ImportedRun, known: dict[int, str]) -> None:
    """`known` are the roles that a tool's columns are known to have."""
    draft.expect(len(grid.rows))
    read_tables([(grid, known)], draft)


def folded(top: Grid, rows: Log, draft: ImportedRun, known: dict[int, str]) -> KnownTable:
    """A table with more rows than an import has results, as a log of requests. `top` settles the roles."""
    draft.warnings.append("rows with the same case and arm were taken as samples of it.")
    return TableReader(top, draft, known).fold(rows)
