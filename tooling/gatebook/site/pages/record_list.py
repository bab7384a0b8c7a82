"""The list of records. Its page holds the newest rows, and assets/list.js loads others as they are wanted.

records/rows/index.js     for each column that filters or sorts, its values and which of them each row has
records/rows/N.js         the HTML of some rows. Rows are numbered from the oldest
records/rows/FACET-V.js   the same for the rows that have a column's value V, from number `since[V]` on
"""

from collections.abc import Iterator, Sequence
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


def row(summary: Summary, index: str) -> str:
    return showable(macros("book.html").row(summary, Links(LIST, index)))


def list_page(summaries: Sequence[Summary], rows: Sequence[str], index: str, updated: str) -> Page:
    choices = {facet: sorted({_facet(summary, facet) for summary in summaries}) for facet in FACETS}
    version, newest, links = digest(rows)[:8], rows[::-1][:SHOWN], Links(LIST, index)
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


def row_files(summaries: Sequence[Summary], rows: Sequence[str]) -> Iterator[Asset]:
    columns = {facet: _column([_facet(summary, facet) for summary in summaries]) for facet in FACETS}
    for facet, column in columns.items():
        newest = _newest_by_value(column)
        column["since"] = [numbers[0] if numbers else len(rows) for numbers in newest]
        for value, numbers in enumerate(newest):
            if numbers:
                yield data_file(f"{ROWS}{facet}-{value}.js", {number: rows[number] for number in numbers})
    columns["date"] = _column([summary.when[:10] for summary in summaries])
    yield data_file(f"{ROWS}index.js", {"chunk": CHUNK, "columns": columns})
    for start in range(0, len(rows), CHUNK):
        yield data_file(f"{ROWS}{start // CHUNK}.js", rows[start : start + CHUNK])
