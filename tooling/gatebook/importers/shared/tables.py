"""Tables as spreadsheets and terminals leave them: where the header is, and what a number means."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from ...errors import UserError
from .draft import MAX_ENTRIES, ImportedRun
from .source import Source

MAX_LINES_ABOVE = 1000
_HEAD = 2**18  # characters in which a header is looked for
_DELIMITERS = "\t;,"
_MARKDOWN_SUFFIXES = (".md", ".markdown")

_GAPS = re.compile(r"(?<=\d)[ '’\u00a0\u202f\u2009](?=\d{3}(?!\d))")
_POINT = re.compile(r"[-+]?(?:(?:[1-9]\d{0,2}(?:,\d{3})++|\d++)(?:\.\d*+)?|\.\d++)(?:[eE][-+]?\d++)?")
_PLAIN = re.compile(r"[0-9]++(\.[0-9]++)?")
_NAME_LIKE = re.compile(r"\d+\.[1-9]0|0\d+|\d+e\d+")
_SWAP = str.maketrans(".,", ",.")


@dataclass(frozen=True)
class TableRow:
    line: int
    cells: list[str]


@dataclass(frozen=True)
class Header(TableRow):
    delimiter: str


def top_lines(source: Source) -> list[str]:
    """The lines among which a table's header may stand. A table inside a Markdown report is none."""
    lines = source.text[:_HEAD].split("\n")[:MAX_LINES_ABOVE]
    openers = (
        "```",
        "~~~",
        "## ",
        *(["#", "<!--"] if source.path.suffix.lower() in _MARKDOWN_SUFFIXES else []),
    )
    end = next((n for n, line in enumerate(lines) if line.lstrip().startswith(openers)), len(lines))
    return lines[:end]


def cells_of(line: str, delimiter: str) -> list[str]:
    row = next(csv.reader([line[: csv.field_size_limit()]], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip() for cell in row]


def filled_width(cells: list[str]) -> int:
    return max((at for at, cell in enumerate(cells, 1) if cell), default=0)


def headers(lines: list[str], holding: str = "") -> Iterator[Header]:
    """Each of the lines that has a delimiter and the pattern `holding`, as it would read as a header."""
    sniffer = csv.Sniffer()
    sniffer.preferred = list(_DELIMITERS)
    for number, line in enumerate(lines, 1):
        with suppress(csv.Error):
            if re.search(holding, line):
                delimiter = sniffer.sniff(line[:1000], _DELIMITERS).delimiter
                yield Header(number, cells_of(line, delimiter), delimiter)


def lines_after(source: Source, line: int) -> Iterator[str]:
    source.refuse_conflicts()
    return (found[0] for found in islice(re.finditer(r".*\n|.+", source.text), line, None))


def each_row(source: Source, header: Header) -> Iterator[TableRow]:
    """The rows, without blank ones and repeats of the header. None is wider than the header."""
    reader = csv.reader(
        lines_after(source, header.line), delimiter=header.delimiter, skipinitialspace=True, strict=True
    )
    last: TableRow | None = None
    width, line = len(header.cells), header.line + 1
    try:
        for raw in reader:
            cells = [cell.strip() for cell in raw]
            if any(cells[width:]):
                raise UserError(
                    f"{source.name}:{line}: {len(cells)} cells under a header of {width}. "
                    f"Put quotes around a cell that holds {header.delimiter!r}."
                )
            if any(cells) and cells != header.cells:
                yield (last := TableRow(line, cells[:width]))
            line = header.line + reader.line_num + 1
    except csv.Error as error:
        raise UserError(
            f"{source.name}:{line}: not valid CSV, perhaps cut short: {error}. Check its quotes."
        ) from None
    if last and len(last.cells) < width and not source.text.endswith("\n"):
        raise UserError(f"{source.name}:{last.line}: the last row is cut short. Export the file again.")


def rows_under(source: Source, header: Header, draft: ImportedRun) -> list[TableRow]:
    rows = list(islice(each_row(source, header), MAX_ENTRIES + 1))
    draft.expect(len(rows))
    return rows


def _readings(cell: str) -> dict[str, float]:
    """What the cell means under each decimal mark that makes it a number."""
    text = _GAPS.sub("", cell.replace("−", "-"))
    spellings = {".": text, ",": text.translate(_SWAP)}
    return {mark: float(s.replace(",", "")) for mark, s in spellings.items() if _POINT.fullmatch(s)}


def usual_mark(delimiter: str, figures: list[str]) -> str:
    """Semicolons go with decimal commas and other delimiters with points; another pairing proves nothing."""
    usual, other = (",", ".") if delimiter == ";" else (".", ",")
    return "" if any(other in cell for cell in figures) else usual


def is_number(cell: str) -> bool:
    return bool(_readings(cell))


class Numbers:
    """`1,234` is read by the decimal mark that the file's other numbers show, or else by `usual`."""

    def __init__(self, name: str, cells: Iterable[str], usual: str = "") -> None:
        self._name = name
        shown = {mark for found in map(_readings, cells) if len(found) == 1 for mark in found}
        self._marks = shown or set(usual)

    def parameter(self, cell: str) -> str:
        """`1,024` or Triton's `256.000000` written plainly. `3.10` and `007` may be names, so they stay."""
        value = _readings(cell).get("," if self._marks == {","} else ".")
        if value is None or abs(value) >= 1e15 or _NAME_LIKE.fullmatch(cell):
            return cell
        return str(int(value) if value.is_integer() else value)

    def is_plain(self, cell: str) -> bool:
        """Whether `float` reads it as `read` would. That is several times as fast."""
        found = _PLAIN.fullmatch(cell)
        return found is not None and (not found[1] or self._marks == {"."})

    def read(self, cell: str, line: int) -> float | None:
        """The number in the cell, or None if it holds something else."""
        readings = _readings(cell)
        values = set(readings.values())
        if len(values) > 1 and len(self._marks) != 1:
            low, high = sorted(values, key=abs)
            raise UserError(
                f"{self._name}:{line}: {cell} is ambiguous: it may be {low:g} or {high:.0f}, "
                f"and no other number settles the decimal mark. Write it as {cell}0 or {high:.0f}."
            )
        return readings[min(self._marks)] if len(values) > 1 else next(iter(values), None)
