"""Cells that stay text in a spreadsheet, as `show` writes them and `import` reads them back."""

import re

# Apostrophes count too, so that a name which really starts with '= can be told from a guarded one.
_FORMULA = re.compile(r"['\s]*[=+\-@＝＋－＠]|'*[\t\r\n]")


def guard(text: str) -> str:
    """A cell that a spreadsheet shows as text instead of running it."""
    return "'" + text if _FORMULA.match(text) else text


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell, 1) else cell
