"""`[[A / B]]`, `[[A / B as %]]` and `[[A - B]]`: a figure made from two others."""

import math

from ..analysis.stats import Figure
from ..errors import UserError
from ..record.report import Formula
from ..text.markdown import escape
from ..text.units import number, quantity

SIGNS: dict[Formula, str] = {"ratio": "÷", "share": "÷", "difference": "−"}


def parse(written: str) -> tuple[Formula | None, list[str]]:
    """The formula, if there is one, and the addresses in it."""
    match written.split():
        case [one]:
            return None, [one]
        case [first, "/" | "÷", second]:
            return "ratio", [first, second]
        case [first, "/" | "÷", second, "as", "%"]:
            return "share", [first, second]
        case [first, "-" | "−", second]:
            return "difference", [first, second]
    raise UserError(
        "It is neither an address nor one of A / B, A / B as % and A - B. "
        "To show the brackets as they are, put them in backticks."
    )


def text(formula: Formula, first: Figure, second: Figure) -> str:
    """The result, as Markdown."""
    if first.unit != second.unit:
        raise UserError(f"{first.short} and {second.short} are not in the same unit.")
    if formula == "difference":
        value, unit = first.value - second.value, first.unit
    elif second.value == 0:
        raise UserError("It divides by zero.")
    else:
        value, unit = first.value / second.value, "share" if formula == "share" else "×"
    if not math.isfinite(value):
        raise UserError("The result is too large for a number.")
    if (formula, unit) == ("difference", "share"):
        return f"{number(100 * value)} percentage points"
    return escape(Figure(value, unit=unit).short if unit == "×" else quantity(value, unit))
