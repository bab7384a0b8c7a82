"""The Markdown table that llama-bench prints by default. Its other outputs are read by `table`."""

import re

from ..book.storage.text import FileError
from .printed import plain_text
from .shared.any_table import read_grid
from .shared.draft import ImportedRun, scalars, typed
from .shared.grid import make_grid
from .shared.source import Format, Source
from .shared.tables import Header

_LONGEST = 2**20
_TITLES = re.compile(r"^\| model *+\|.*\| *+test *+\| *+t/s *+\| *+$", re.MULTILINE)
_BUILD = re.compile(r"^build: ([0-9a-f]{7,40}) \(\d+\)", re.MULTILINE)
# A row, a line of the tool's log, or nothing. With any other line, the table is part of someone's report.
_PRINTED = re.compile(r"\||[a-z_]+: | +Device \d|\s*$")


def _recognises(source: Source) -> bool:
    text = plain_text(source.text) if len(source.text) < _LONGEST else ""
    return bool(_TITLES.search(text)) and all(map(_PRINTED.match, text.split("\n")))


def _read(source: Source, draft: ImportedRun) -> None:
    printed = plain_text(source.text)
    (line, names), *below = (
        (number, [cell.strip() for cell in text.strip().strip("|").split("|")])
        for number, text in enumerate(printed.split("\n"), 1)
        if text.startswith("|")
    )
    rows = [(number, cells) for number, cells in below if cells != names and "".join(cells).strip("-:")]
    if odd := next((number for number, cells in rows if len(cells) != len(names)), None):
        raise FileError(source.name, odd, "this row does not fit the titles. Keep one whole table in a file.")
    grid = make_grid(source.name, Header(line, [*names[:-1], "avg (t/s)"], ","), rows)
    named = {"model": "arm", "size": "skip", "params": "skip", "test": "case", "t/s": "value"}
    varying = {at for at in range(len(names)) if len({cells[at] for _, cells in rows}) > 1}
    roles = {at: named.get(name, "case" if at in varying else "skip") for at, name in enumerate(names)}
    constant = [at for at, name in enumerate(names) if name not in named and at not in varying and rows]
    draft.options = scalars({names[at]: typed(rows[0][1][at]) for at in constant})
    read_grid(grid, draft, roles)
    if len(builds := set(_BUILD.findall(printed))) == 1:
        draft.at_commit(builds.pop())


FORMAT = Format(
    tool="llama-bench",
    looks_like="its Markdown table, with no other text",
    suffix=".txt",
    recognises=_recognises,
    read=_read,
)
