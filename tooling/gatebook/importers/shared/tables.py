"""Tables as spreadsheets and terminals leave them: where the header is, and what a number means."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from ...errors import UserError
from .draft import MAX_ENTRIES, ImportedRun
from .headers import known_unit, read_title
from .source import Source

MAX_LINES_ABOVE = 1000
_HEAD = 2**18  # characters in which a header is looked for
_DELIMITERS = "\t;,"
_MARKDOWN_SUFFIXES = (".md", ".markdown")

FAILED = re.compile(  # what stands in the place of a result
    r"(?i)^(?:[-+]?(?:nan|inf(?:inity)?)|n/?a|none|null|[-–—?]+)$"
    r"|\b(?:oom|out of memory|\w*error|fail\w*|crash\w*|skip\w*|timeout|timed out|unsupported|not)\b"
)
_DIGIT = re.compile(r"\W*+\d")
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


def _is_new_header(cells: list[str], header: Header, place: str) -> bool:
    """Whether a row is the header of another table. One that may be is refused."""
    titles, filled = header.cells, [cell for cell in cells if cell]
    if any(map(_DIGIT.match, cells)):  # titles may be sizes
        same_start = cells[0] == titles[0] != ""
        return same_start and (any(map(_DIGIT.match, titles)) or not any(map(is_number, cells)))
    if len(filled) < 2:
        return False
    shared = set(filled) & set(titles)
    if len(shared) > 1 or any(a == b != "" for a, b in zip(cells, titles, strict=False)):
        return True
    if any(FAILED.search(cell) for cell in filled if cell.lower() != "error" or cell is filled[-1]):
        return False
    if cells[0] and (shared or read_title(filled[-1]).is_measure) and any(read_title(c).unit for c in filled):
        return True
    if all(cells[1 : filled_width(titles)]):
        raise UserError(
            f"{place}: this row has no number. If it is a header, give its table a file of its own, with "
            "units in the titles. If it is a result that is missing, write `failed` or leave the cell empty."
        )
    return False


def each_row(
    source: Source, header: Header, is_header: Callable[[list[str]], bool] | None = None
) -> Iterator[tuple[Header, TableRow]]:
    """Each row with the header that it stands under, and no wider than that. Blank rows, repeats of the
    header and the title of a later table are left out. `is_header` is a tool's own test for one."""
    start, line = header.line, header.line + 1
    reader = csv.reader(
        lines_after(source, start), delimiter=header.delimiter, skipinitialspace=True, strict=True
    )
    held: list[TableRow] = []  # lone cells, which may be a title
    row = None
    try:
        for raw in reader:
            cells, width, place = [cell.strip() for cell in raw], len(header.cells), f"{source.name}:{line}"
            if not any(cells):
                pass
            elif cells == header.cells:
                held = []
            elif not cells[0] and all(map(known_unit, filter(None, cells))):
                raise UserError(f"{place}: a row of units. Put them in the titles, as in `time (ms)`.")
            elif is_header(cells) if is_header else _is_new_header(cells, header, place):
                header, held = Header(line, cells, header.delimiter), []
            elif any(cells[width:]):
                raise UserError(
                    f"{place}: {len(cells)} cells under a header of {width}. "
                    f"Put quotes around a cell that holds {header.delimiter!r}."
                )
            else:
                held.append(row := TableRow(line, cells[:width]))
                if width == 1 or any(cells[1:]) or len(held) > MAX_LINES_ABOVE:
                    yield from ((header, each) for each in held)
                    held = []
            line = start + reader.line_num + 1
    except csv.Error as error:
        raise UserError(
            f"{source.name}:{line}: not valid CSV, perhaps cut short: {error}. Check its quotes."
        ) from None
    if row and len(row.cells) < len(header.cells) and not source.text.endswith("\n"):
        raise UserError(f"{source.name}:{row.line}: the last row is cut short. Export the file again.")
    yield from ((header, each) for each in held)


def rows_under(
    source: Source, header: Header, draft: ImportedRun, is_header: Callable[[list[str]], bool]
) -> list[TableRow]:
    """Of a tool that writes one table in a file."""
    rows = list(islice(each_row(source, header, is_header), MAX_ENTRIES + 1))
    draft.expect(len(rows))
    if second := next((own for own, _ in rows if own is not header), None):
        raise UserError(f"{source.name}:{second.line}: a second table starts. Keep one table in a file.")
    return [row for _, row in rows]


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
