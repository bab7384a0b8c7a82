"""The list of records. Its page holds the newest rows, and assets/list.js loads others as they are wanted.

records/rows/index.js   for each column that filters or sorts, its values and which of them each row has
records/rows/N.js       the HTML of some rows. Rows are numbered from the oldest
"""

from collections.abc import Iterator, Sequence

from ..book.cache import digest
from ..view.summary import Summary
from .pages import LIST, ROWS, Asset, Heading, Links, Page, data_file, macros, showable

SHOWN = 100
CHUNK = 20
FACETS = ("gate", "hardware", "verdict", "status")


def list_page(summaries: Sequence[Summary], index: str, updated: str) -> Page:
    choices = {facet: sorted({getattr(summary, facet) for summary in summaries}) for facet in FACETS}
    version = digest([(s.id, s.updated, len(s.corrections), s.source_flag) for s in summaries])[:8]
    newest, links = summaries[::-1][:SHOWN], Links(LIST, index)
    table = macros("book.html").records(newest, len(summaries), SHOWN, version, choices, links)
    return Page(LIST, "Records", updated, [Heading("title", "Records", 1), table])


def _column(values: list[str]) -> dict[str, list[str] | list[int]]:
    places = {value: n for n, value in enumerate(dict.fromkeys(values))}
    return {"values": list(map(showable, places)), "of": [places[value] for value in values]}


def row_files(summaries: Sequence[Summary], index: str) -> Iterator[Asset]:
    columns = {facet: _column([getattr(summary, facet) for summary in summaries]) for facet in FACETS}
    columns["date"] = _column([summary.when[:10] for summary in summaries])
    yield data_file(f"{ROWS}index.js", {"chunk": CHUNK, "columns": columns})
    row, links = macros("book.html").row, Links(LIST, index)
    for start in range(0, len(summaries), CHUNK):
        rows = [showable(row(summary, links)) for summary in summaries[start : start + CHUNK]]
        yield data_file(f"{ROWS}{start // CHUNK}.js", rows)
