"""A table of a gate's figures as terminal text, Markdown, CSV or JSON."""

from collections.abc import Callable, Iterator
from typing import Any

from rich.cells import cell_len

from ..text.control import printable
from ..text.markdown import escape
from ..view.answers import GateAnswer
from ..view.pivot import Pivot, PivotCell, setting_of
from ..view.words import RERUN
from .csv_table import written

Cite = Callable[[str, str, str], str]  # Markdown for a record's id, an address and the link's text
_FIELDS = ("metric", "value", "low", "high", "n", "unit", "marks", "record", "address")
_BEST = ("best", "runner_up", "lead", "unranked")


def _words(cell: PivotCell) -> tuple[str, str]:
    """The figure, and what follows it."""
    marks = ", ".join(cell.marks)
    after = [f"[{marks}]" * bool(marks and cell.figure), f"({cell.remark})" * bool(cell.remark)]
    return cell.figure.short if cell.figure else marks, "".join(f" {part}" for part in after if part)


def _source(machine: str, answer: GateAnswer, link: Cite, plain: Callable[[str], str]) -> str:
    run, failure = answer.current, answer.failure
    facts = [
        {"none": "no rules", "no-verdict": "no verdict"}.get(run.verdict, run.verdict),
        run.status * (run.status != "current"),
        RERUN["differs"] * (run.replication == "differs"),
        setting_of(run) * (setting_of(run) not in machine),
    ]
    line = f"{plain(machine)}: {link(run.id, 'record', run.id)}, {plain(', '.join(filter(None, facts)))}"
    if failure and failure.id != run.id:
        line += f"; the failure {link(failure.id, 'record', failure.id)} is not cleared"
    return line


def _texts(table: Pivot) -> list[list[str]]:
    rows = ([*key, *("".join(_words(cell)) for cell in cells)] for key, cells in table.rows.items())
    return [[*table.names, *table.headings], *rows]


def cell_texts(table: Pivot) -> list[dict[str, str]]:
    """Each row by its columns' headings."""
    headings, *rows = _texts(table)
    return [dict(zip(headings, row, strict=True)) for row in rows]


def to_text(table: Pivot) -> str:
    rows = [[" ".join(printable(text).split()) for text in row] for row in _texts(table)]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["─" * width for width in widths])
    lines = (
        "  ".join(
            text + " " * (width - cell_len(text)) for text, width in zip(row, widths, strict=True)
        ).rstrip()
        for row in rows
    )
    sources = (_source(*each, lambda record, at, text: text, str) for each in table.sources.items())
    return printable("\n".join([table.title, "", *lines, "", *sources]))


def to_markdown(table: Pivot, link: Cite) -> str:
    def shown(cell: PivotCell) -> str:
        figure, after = _words(cell)
        linked = link(cell.record, cell.at, escape(figure)) if cell.record else figure
        return f"{linked} {escape(after)}".rstrip()

    rows = [
        [escape(name) for name in (*table.names, *table.headings)],
        ["---"] * len(table.names) + ["---:"] * len(table.columns),
        *([*map(escape, key), *map(shown, cells)] for key, cells in table.rows.items()),
    ]
    sources = ". ".join(_source(*each, link, escape) for each in table.sources.items())
    lines = (f"| {' | '.join(row)} |" for row in rows)
    return printable("\n".join([*lines, "", f"*{escape(table.title)}.* {sources}."]))


def _cells(table: Pivot) -> Iterator[tuple[dict[str, str], dict[str, Any]]]:
    """Each cell's place and its fields."""
    for key, cells in table.rows.items():
        for column, cell in zip(table.columns, cells, strict=True):
            numbers = (cell.figure and getattr(cell.figure, name) for name in _FIELDS[1:6])
            fields = (table.metric, *numbers, list(cell.marks), cell.record, cell.at or None)
            ranking = (cell.best or None, cell.runner_up or None, cell.lead or None, cell.left_out)
            yield (
                table.fixed | dict(zip(table.names, key, strict=True)) | {table.layout.columns: column},
                dict(zip(_FIELDS + _BEST * bool(table.layout.best), fields + ranking, strict=False)),
            )


def to_csv(table: Pivot) -> str:
    """A line for each cell, unrounded and in base units."""
    found = [(place, fields | {"marks": " ".join(fields["marks"])}) for place, fields in _cells(table)]
    names, fields = found[0]
    header = [*(f"param.{name}" if name in fields else name for name in names), *fields]
    return written([header, *([*place.values(), *fields.values()] for place, fields in found)])


def to_json(table: Pivot) -> dict[str, Any]:
    return {
        "gate": table.layout.gate,
        "metric": table.metric,
        "rows": table.names,
        "columns": table.layout.columns,
        "records": {machine: answer.current.id for machine, answer in table.sources.items()},
        "cells": [{"place": place, **fields} for place, fields in _cells(table)],
    }
