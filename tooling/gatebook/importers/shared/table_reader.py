"""From a table whose columns have roles to cases, arms and metrics."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from statistics import median
from unicodedata import normalize

from ...errors import UserError
from ...record.schema import MAX_SAMPLES, Better, Scalar
from ...text.dates import parse_day
from ...text.units import direction, to_base
from .draft import MAX_ENTRIES, ImportedRun, scalars, stored_time, typed
from .grid import Cell, Grid, number_and_unit
from .headers import UNITLESS, Title, known_unit, read_title
from .layouts import KnownTable
from .roles import TableColumn, assign, parse_columns, refusal, spelled
from .tables import Numbers, usual_mark

ONLY_ARM, ONLY_CASE = "measured", "all"
_DAY = re.compile(r"\d{4}-\d\d-\d\d|(\d{10})")  # of an ISO 8601 time, or of one since 1970

Measure = tuple[str | None, str, str, Better]  # arm, metric, unit and direction
Log = Iterable[tuple[int, Sequence[Cell]]]  # rows, each with its line


def _unitless(title: Title) -> tuple[str, Better] | None:
    return next((meaning for word, meaning in UNITLESS.items() if word in title.words), None)


def _day(cell: str) -> object:
    found = _DAY.match(cell)
    return cell if not found else int(found[1]) // 86400 if found[1] else found[0]


class TableReader:
    def __init__(self, grid: Grid, draft: ImportedRun, known: dict[int, str]) -> None:
        self.grid, self._unit = grid, draft.unit
        given = known | (parse_columns(draft.columns, grid) if draft.columns else {})
        self.columns = assign(grid, given, draft.unit)
        self._roles = {role: self._having(role) for role in {column.role for column in self.columns}}
        figures = [
            number_and_unit(cell)[0]
            for row in grid.rows.values()
            for column in self.columns
            if (column.role in ("value", "unsure") or column.title.is_extreme or column.title.is_deviation())
            and isinstance(cell := row[column.position], str)
        ]
        self._numbers = Numbers(grid.file, figures, usual_mark(grid.delimiter, figures))
        self._arms = self._column_arms()
        self._titled = self._rivals()
        self._spellings: dict[str, set[str]] = {}  # of each metric of a long table
        self._measures: dict[Measure, None] = {}  # all that were read, in order

    def _having(self, *roles: str) -> list[TableColumn]:
        return [column for column in self.columns if column.role in roles]

    def _refuse(self, problem: str) -> UserError:
        return refusal(self.grid, self.columns, problem, self._unit or "UNIT")

    def _column_arms(self) -> set[str]:
        """The arms of a wide table: what sets apart the titles of one metric."""
        if self._having("arm", "metric"):
            return set()
        subjects: dict[str, set[str]] = {}
        for column in self._having("value"):
            unit = column.title.unit or self._unit or ""
            if (subject := column.title.subject) and not _unitless(column.title):
                subjects.setdefault(column.title.metric(unit, with_subject=False), set()).add(subject)
        values = self._having("value")
        lone = len(values) == 1 and values[0].title.bracketed is not None  # as Triton writes a single line
        return {subject for group in subjects.values() if len(group) > 1 or lone for subject in group}

    def text(self, number: int, role: str) -> str:
        cells = (str(self.grid.rows[number][column.position]) for column in self._roles.get(role, ()))
        return normalize("NFC", " ".join(cells).strip())

    def date(self, number: int) -> str | None:
        if not (text := self.text(number, "date")):
            return None
        if re.fullmatch(r"\d{10}(\d{3})?(\.\d+)?", text):  # seconds or milliseconds since 1970
            return stored_time(float(text) * (1000 if float(text) < 1e11 else 1))
        try:
            return stored_time(text) or parse_day(text).isoformat()
        except UserError as error:
            raise UserError(f"{self.grid.file}:{self.grid.lines[number]}: {error}") from None

    def _label(self, number: int) -> str:
        return "".join(str(self.grid.rows[number][c.position]) for c in self._roles.get("case", [])[:1])

    def _params(self, number: int) -> dict[str, Scalar]:
        found: dict[str, Scalar] = {}
        columns = self._roles.get("case", [])
        if self.grid.literal:  # the label comes first. It may be the parameters, as `cols=1024, dtype=bf16`
            pairs = [re.fullmatch(r"(\w+)=(.*)", p) for p in re.split(r", (?=\w+=)", self._label(number))]
            if all(pairs):
                return {pair[1]: typed(pair[2]) for pair in pairs if pair}
        for column in columns[self.grid.literal :]:
            cell = self.grid.rows[number][column.position]
            text = json.dumps(cell) if isinstance(cell, list) else str(cell)
            found[column.name or "row"] = typed(
                self._numbers.parameter(text) if isinstance(cell, str) else text
            )
        return scalars(found)

    def case(self, number: int, params: dict[str, Scalar] | None = None) -> str:
        label = ", ".join(f"{key}={value}" for key, value in (params or self._params(number)).items())
        return (self._label(number) if self.grid.literal else label) or ONLY_CASE

    def _measure(self, number: int, column: TableColumn, cell_unit: str | None) -> Measure:
        title = column.title
        named = read_title(self.text(number, "metric")) if "metric" in self._roles else title
        in_row = self.text(number, "unit")
        unitless = _unitless(named)
        unit = cell_unit or title.unit or known_unit(in_row) or in_row or named.unit
        literal = self.grid.literal and named.label.lower() != "time"
        unit = in_row if literal else unit
        if unit is None and (unitless or column.role == "unsure"):
            unit = unitless[0] if unitless else ""
        if unit is None and self._unit is not None:
            unit = known_unit(self._unit) or self._unit
        if unit is None and named is not title and not named.is_measure:
            unit = ""
        if unit is None:
            raise self._refuse(f"the unit of {named.label or column.name} is not stated.")
        better = direction(unit)
        if better == "neither" and (unitless or unit == "×"):
            better = unitless[1] if unitless else "higher"
        wide = title.subject in self._arms
        name = named.metric(unit, with_subject=not wide)
        if named is not title and self._spellings.setdefault(name, named.words) != named.words:
            name = self.text(number, "metric")  # as `latency` after `time`, which is another metric
        if literal:
            name = self.text(number, "metric")
        elif column.name in self._titled:
            name = column.name if named is title else f"{name}_{column.name}"
        elif named is not title and len(self._having("value", "unsure")) > 1:
            name = f"{name}_{title.metric('')}".removesuffix("_value")
        return self._arm(number, column), name, unit, better

    def _arm(self, number: int, column: TableColumn) -> str | None:
        """In a wide table, a column that belongs to no arm is a value of the case."""
        if self._arms:
            return column.title.subject if column.title.subject in self._arms else None
        return self.text(number, "arm") or (None if self.grid.literal else ONLY_ARM)

    def _values(self, cell: Cell, line: int) -> tuple[list[float], str | None]:
        if not isinstance(cell, str):
            return (cell if isinstance(cell, list) else [cell]), None
        if self._numbers.is_plain(cell):
            return [float(cell)], None
        text, unit = number_and_unit(cell)
        if (value := self._numbers.read(text, line)) is None and re.match(r"\W*\d", cell):
            raise UserError(
                f"{self.grid.file}:{line}: {cell[:40]!r} is not a number. Write the number alone."
            )
        return ([] if value is None else [value]), unit

    def _cells(self, number: int) -> Iterator[tuple[dict[str, Scalar], TableColumn, Cell]]:
        """Titles that are numbers are the values of one more parameter."""
        params, values = self._params(number), self._having("value", "unsure")
        across = all(column.name.isdecimal() for column in values)
        for column in values:
            cell = self.grid.rows[number][column.position]
            if across:
                yield (
                    params | {"column": typed(column.name)},
                    replace(column, name="value", title=Title("", None)),
                    cell,
                )
            else:
                yield params, column, cell

    def fill(self, draft: ImportedRun, numbers: list[int]) -> None:
        series: dict[tuple[str, Measure], list[float]] = {}
        counts: dict[tuple[str, Measure], int | None] = {}  # for one summary; raw samples are not in it
        gaps: dict[tuple[str, str | None], str] = {}
        for number in numbers:
            for params, column, cell in self._cells(number):
                case = self.case(number, params)
                draft.describe(case, params=params)
                values, cell_unit = self._values(cell, self.grid.lines[number])
                if not values:
                    if arm := self._arm(number, column):
                        what = self.text(number, "metric") or column.name
                        gaps.setdefault((case, arm), f"No {what}: {cell or 'the cell is empty'}")
                    continue
                owner, name, unit, better = self._measure(number, column, cell_unit)
                self._measures[owner, name, unit, better] = None
                key = case, (owner, name, to_base(0, unit)[1], better)
                if key in series:
                    counts.pop(key, None)
                elif not isinstance(cell, list):
                    count = self._numbers.parameter(self.text(number, "n"))
                    counts[key] = int(count) if count.isdecimal() and len(count) < 16 else None
                series.setdefault(key, []).extend(to_base(value, unit)[0] for value in values)
        for key, values in series.items():
            case, (owner, name, unit, better) = key
            single = key in counts or owner is None
            draft.add(case, owner, name, median(values) if single else values, unit, better, counts.get(key))
        for (case, owner), reason in gaps.items():
            draft.not_measured(case, owner, reason)
        if len({self.key(number) for number in numbers}) < len(numbers) and "repeat" not in self._roles:
            draft.warnings.append("rows with the same case and arm were taken as samples of it.")

    def fold(self, rows: Log) -> KnownTable:
        """One row for each case and arm, with lists of samples, and the roles of its columns."""
        grid, values = self.grid, [column.position for column in self._having("value", "unsure")]
        keys = [c.position for c in self._having("case", "arm", "metric", "unit", "machine", "commit")]
        dates = [column.position for column in self._having("date")]
        groups: dict[tuple[object, ...], tuple[int, list[Cell], dict[int, list[float]]]] = {}
        for count, (line, given) in enumerate(rows, 1):
            cells = [*given, *[""] * (len(grid.names) - len(given))]
            key = (*[str(cells[at]) for at in keys], *[_day(str(cells[at])) for at in dates])
            if key not in groups:
                groups[key] = line, cells, {at: [] for at in values}
            if len(groups) > MAX_ENTRIES:
                raise self._refuse(
                    f"more than the limit of {MAX_ENTRIES:,} results. Split the file or, if a column only "
                    "numbers the samples, give it the role `repeat`."
                )
            if count * len(values) > MAX_SAMPLES:
                raise UserError(f"{grid.file}: more than the limit of {MAX_SAMPLES:,} samples. Split it.")
            for at, samples in groups[key][2].items():
                found, unit = self._values(cells[at], line)
                if unit:
                    raise UserError(
                        f"{grid.file}:{line}: past {MAX_ENTRIES:,} rows, a unit goes in the title or in "
                        "--unit. Take it out of the cells."
                    )
                samples += found
        folded: dict[int, list[Cell]] = {
            number: [samples[at] or "" if at in samples else cell for at, cell in enumerate(first)]
            for number, (_, first, samples) in enumerate(groups.values())
        }
        lines = dict(enumerate(line for line, *_ in groups.values()))
        return replace(grid, rows=folded, lines=lines), {c.position: c.role for c in self.columns}

    def _rivals(self) -> set[str]:
        """Columns that would give one metric, as `wall_s` and `latency_ms` do. They keep their titles."""
        names: dict[tuple[str, str], list[TableColumn]] = {}
        for column in self._having("value", "unsure"):
            title = column.title
            wide = title.subject in self._arms
            name = title.metric(title.unit or self._unit or "", with_subject=not wide)
            names.setdefault((title.subject if wide else "", name), []).append(column)
        medians_first = (
            sorted(group, key=lambda c: not c.title.words & {"median", "p50"}) for group in names.values()
        )
        return {column.name for group in medians_first for column in group[1:]}

    def key(self, number: int) -> tuple[str, ...]:
        return tuple(self.text(number, role) for role in ("case", "arm", "metric", "unit"))

    def guess(self) -> str:
        arms = list(dict.fromkeys(arm for arm, *_ in self._measures if arm))
        metrics = dict.fromkeys(
            f"{name} ({unit or 'no unit'}{f', {better} is better' * (better != 'neither')})"
            for _, name, unit, better in self._measures
        )
        lines = {"read as": spelled(self.columns), "arms": ", ".join(arms[:12]) + ", …" * (len(arms) > 12)}
        lines["metrics"] = ", ".join(list(metrics)[:12])
        return "\n".join(f"  {label:8} {text}" for label, text in lines.items())
