"""The list of records. Its page holds the newest rows, and assets/list.js loads others as they are wanted.

records/rows/index.js     for each column that filters or sorts, its values and which of them each row has
records/rows/N.js         the HTML of some rows. Rows are numbered from the oldest
records/rows/FACET-V.js   the same for the rows that have a column's value V, from number `since[V]` on
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from ...book.storage.cache import digest
from ...view.summary import Summary
from .page import LIST, ROWS, Asset, Links, Page, PageHeading, data_file, macros, showable

SHOWN = 100
CHUNK = 20
FEW = 5
FACETS = ("gate", "hardware", "verdict", "status", "replication")


def _facet(summary: Summary, facet: str) -> str:
    """Dated files of one history are one gate, and so are all reports."""
    if facet == "gate":
        return "Reports" if summary.is_report else summary.history
    if facet == "replication":
        return summary.replication or "not rerun"
    return "none" if facet == "verdict" and summary.is_search else getattr(summary, facet)


def list_page(summaries: Sequence[Summary], index: str, updated: str) -> Page:
    choices = {facet: sorted({_facet(summary, facet) for summary in summaries}) for facet in FACETS}
    version = digest([(s.id, s.updated, len(s.corrections), s.source_flag) for s in summaries])[:8]
    newest, links = summaries[::-1][:SHOWN], Links(LIST, index)
    table = macros("book.html").records(newest, len(summaries), SHOWN, version, choices, links)
    return Page(LIST, "Records", updated, [PageHeading("title", "Records", 1), table])


def _column(values: list[str]) -> dict[str, Any]:
    places = {value: n for n, value in enumerate(dict.fromkeys(values))}
    return {"values": list(map(showable, places)), "of": [places[value] for value in values]}


def _newest_by_value(column: dict[str, Any]) -> list[list[int]]:
    """A filter or a sort shows these rows first, and they may lie in as many chunks. A few need no file."""
    rows: list[list[int]] = [[] for _ in column["values"]]
    for number, value in enumerate(column["of"]):
        rows[value].append(number)
    return [each[-SHOWN:] if len(each) > FEW else [] for each in rows]


def row_files(summaries: Sequence[Summary], index: str) -> Iterator[Asset]:
    row, links = macros("book.html").row, Links(LIST, index)

    @cache
    def html(number: int) -> str:
        return showable(row(summaries[number], links))

    columns = {facet: _column([_facet(summary, facet) for summary in summaries]) for facet in FACETS}
    for facet, column in columns.items():
        newest = _newest_by_value(column)
        column["since"] = [rows[0] if rows else len(summaries) for rows in newest]
        for value, rows in enumerate(newest):
            if rows:
                yield data_file(f"{ROWS}{facet}-{value}.js", {number: html(number) for number in rows})
    columns["date"] = _column([summary.when[:10] for summary in summaries])
    yield data_file(f"{ROWS}index.js", {"chunk": CHUNK, "columns": columns})
    for start in range(0, len(summaries), CHUNK):
        numbers = range(start, min(start + CHUNK, len(summaries)))
        yield data_file(f"{ROWS}{start // CHUNK}.js", list(map(html, numbers)))
