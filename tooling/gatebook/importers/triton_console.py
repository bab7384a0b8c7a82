"""What Triton's `perf_report` prints: a plot's name and a colon, then a pandas table with numbered rows."""

import re
from collections.abc import Iterator
from itertools import count, pairwise, takewhile

from ..errors import UserError
from .shared.any_table import read_grid
from .shared.draft import ImportedRun
from .shared.grid import Grid, make_grid
from .shared.headers import read_title
from .shared.source import Format, Source
from .shared.tables import Header, top_lines

_START = re.compile(r"^(.*):[ \t]*\n +\S.*\n0 +\S", re.MULTILINE)


def _grid(lines: list[str], first: int, name: str) -> Grid:
    """Cells are aligned to the right, so a column ends where a word ends in every line."""
    if re.search(r" \.\.\. |\\$", lines[0]):
        raise UserError(f"{name}:{first}: pandas shortened this table. Import the CSV that save_path writes.")
    lines = [lines[0], *(re.sub(r"^\d+", lambda index: " " * len(index[0]), line) for line in lines[1:])]
    lines = [line.rstrip() for line in lines]
    titles, *rows = (re.split(r" {2,}", line.strip()) for line in lines)
    whole = all(len(row) == len(titles) and re.search(r"\.\d{6}$", row[-1]) for row in rows)
    if whole and len(set(map(len, lines))) > 1:  # a script that prints such a table itself
        return make_grid(name, Header(first, titles, ","), list(enumerate(rows, first + 1)))
    for number, line in enumerate(lines):
        if len(line) != len(lines[0]):
            raise UserError(f"{name}:{first + number}: this line does not fit the columns. Use the CSV.")
    ends = set.intersection(*({word.end() for word in re.finditer(r"\S+", line)} for line in lines))
    spans = list(pairwise([0, *sorted(ends)]))
    titles, *rows = ([line[start:end].strip() for start, end in spans] for line in lines)
    return make_grid(name, Header(first, titles, ","), list(enumerate(rows, first + 1)))


def _tables(text: str) -> Iterator[tuple[str, int, list[str]]]:
    """Each plot's name, the line number of its titles, and its lines."""
    lines = text.split("\n")
    for start in _START.finditer(text):
        at = text.count("\n", 0, start.start()) + 1
        rows = takewhile(lambda pair: pair[1].startswith(f"{pair[0]} "), zip(count(), lines[at + 1 :]))
        table = [lines[at], *(line for _, line in rows)]
        if any(line.startswith("..") for line in lines[at + len(table) :][:1]):
            table[0] += " ... "  # rows were left out
        yield start[1].strip(), at + 1, table


def _roles(grid: Grid) -> dict[int, str]:
    """Triton puts the plot's label in brackets after each line's name. Older versions do not."""
    labels = [read_title(name).bracketed for name in grid.names]
    if labels[-1] is None or not grid.names[-1].endswith(")"):
        return {}
    return {at: "value" if label == labels[-1] else "case" for at, label in enumerate(labels)}


def plots(text: str, name: str) -> Iterator[ImportedRun]:
    """Those in a command's output, where pandas may have printed other tables too."""
    names = ImportedRun(name)
    for plot, first, lines in _tables(text):
        if lines[0].endswith(")") or (" " not in plot and re.search(r"\.\d{6}$", lines[1])):
            draft = ImportedRun(name)
            draft.gate = names.distinct(plot or "plot")
            try:
                read_grid(grid := _grid(lines, first, name), draft, _roles(grid))
            except UserError as error:
                why = str(error).partition(": ")[2].partition(". ")[0]
                draft.not_measured("all", None, f"Its table cannot be read: {why}. Is `ylabel` a unit?")
            yield draft


def _read(source: Source, draft: ImportedRun) -> None:
    source.refuse_conflicts()
    tables = list(_tables(source.text))
    for plot, first, lines in tables:
        part = draft.part("\n".join([f"{plot}:", *lines, ""])) if len(tables) > 1 else draft
        part.gate = plot or None  # the name of its CSV, too
        part.title = plot and f"{plot} ({FORMAT.tool})"
        if len(tables) > 1:
            part.options["plot"] = plot
        read_grid(grid := _grid(lines, first, source.name), part, _roles(grid))


FORMAT = Format(
    tool="Triton perf_report",
    looks_like="what print_data=True prints",
    suffix=".txt",
    recognises=lambda source: source.json_value is None and bool(_START.search("\n".join(top_lines(source)))),
    read=_read,
    takes_columns=True,
)
