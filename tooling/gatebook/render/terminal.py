"""An outline on the terminal, or as Markdown."""

import os
import sys
import textwrap
from collections.abc import Iterable
from itertools import zip_longest

from rich import box
from rich.console import Console
from rich.table import Table as RichTable
from rich.text import Text

from ..text.control import printable
from ..text.portable import for_terminal
from .outline import Block, Heading, Prose
from .tables import Table

_COLOURS = {"pass": "green", "fail": "red", "no-verdict": "yellow", "void": "yellow", "retracted": "red"}
_UNBROKEN = ("address", "id")  # these get copied into commands
_LABEL = 24  # cases with longer labels get a line of their own, so that the numbers fit a terminal


def _print_table(console: Console, table: Table) -> None:
    shown = RichTable(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    labels = [printable(row.get("case", "")) for row in table.rows]
    labels_apart = "arm" in table.columns and "metric" not in table.columns and max(map(len, labels)) > _LABEL
    columns = [name for name in table.columns if name != "case" or not labels_apart]
    for name in columns:
        shown.add_column(Text(printable(name)), overflow="fold", no_wrap=name in _UNBROKEN)
    for row in table.rows:
        cells = [" ".join(printable(row.get(name, "")).splitlines()) for name in columns]
        shown.add_row(*(Text(cell, style=_COLOURS.get(cell, "")) for cell in cells))
    # A table of numbers that is too wide is easier to read with long lines than with folded cells.
    width = console.width if "rule" in table.columns or "detail" in table.columns else 10_000
    lines = console.render_lines(shown, console.options.update(width=width), pad=False)
    for line, label in zip_longest(lines, ["", "", *labels] if labels_apart else []):  # two lines of header
        if label:
            console.print(Text(label, style="bold"), soft_wrap=True)
        text = Text.assemble("  " * labels_apart, *((segment.text, segment.style or "") for segment in line))
        text.rstrip()
        console.print(text, soft_wrap=True)


def to_terminal(blocks: Iterable[Block]) -> None:
    console = Console(
        highlight=False,
        width=None if sys.stdout.isatty() else 10_000,
        color_system=None if os.environ.get("NO_COLOR") else "auto",  # rich alone would keep bold and dim
    )
    previous: Block | None = None
    for block in blocks:
        if isinstance(block, Table) and not block.rows:
            continue
        runs_on = isinstance(previous, Heading) or (isinstance(previous, Prose) and isinstance(block, Prose))
        if previous and (isinstance(block, Heading) or not runs_on):
            console.print()
        if isinstance(block, Table):
            _print_table(console, block)
        elif isinstance(block, Heading):
            console.print(
                Text.assemble(
                    (printable(block.text), "bold"), (f"  [{block.address}]" if block.address else "", "dim")
                ),
                soft_wrap=True,
            )
        else:
            words = printable(for_terminal(block.markdown))
            text = Text(
                textwrap.indent(words, "    ") if block.aside else words,
                style="yellow" if block.aside else "",
            )
            for word, colour in _COLOURS.items() if words.startswith("Verdict:") else ():
                text.highlight_words([word], f"bold {colour}")
            console.print(
                Text.assemble((f"[{block.address}] " if block.address else "", "dim"), text), soft_wrap=True
            )
        previous = block
