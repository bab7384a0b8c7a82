"""Records as lines on the terminal. A table of `rich` would take seconds for thousands of them."""

import os
from collections.abc import Mapping, Sequence

import typer

from ..text.control import printable
from ..view.summary import Summary

_COLOURS = {"pass": "green", "fail": "red", "no-verdict": "yellow", "retracted": "red", "failing": "red"}


def _cells(summary: Summary, role: str) -> dict[str, str]:
    remarks = ["quick" * summary.quick, "incomplete" * bool(summary.incomplete), summary.settings]
    remarks.append(f"rerun of {summary.rerun_of[-6:]}" if summary.rerun_of else "")
    remarks.append(summary.only and f"only {summary.only}")
    cells = {
        "id": summary.id,
        "verdict": "report" if summary.is_report else "search" if summary.is_search else summary.verdict,
        "stands as": role,
        "status": ", ".join(filter(None, [summary.status, summary.source_remark, summary.replication])),
        "machine": summary.hardware,
        "commit": summary.commit,
        "remark": ", ".join(filter(None, remarks)),
    }
    return {name: " ".join(printable(text).splitlines()) for name, text in cells.items()}


def print_list(summaries: Sequence[Summary], roles: Mapping[str, str]) -> None:
    rows = [_cells(summary, roles.get(summary.id, "")) for summary in summaries]
    longest = {name: max(len(row[name]) for row in rows) for name in rows[0]}
    widths = {name: max(width, len(name)) for name, width in longest.items() if width}

    def line(row: dict[str, str]) -> str:
        cells = [(row[name].ljust(width), _COLOURS.get(row[name])) for name, width in widths.items()]
        return "  ".join(typer.style(text, fg=colour) if colour else text for text, colour in cells).rstrip()

    head = line({name: name for name in widths})
    rule = "─" * (sum(widths.values()) + 2 * len(widths) - 2)
    typer.echo("\n".join([head, rule, *map(line, rows)]), color=False if os.environ.get("NO_COLOR") else None)
