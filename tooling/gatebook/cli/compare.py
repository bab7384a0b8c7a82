"""`compare`."""

from typing import Annotated

import typer

from ..analysis import compare
from ..book.store import Book
from ..errors import UserError
from ..record.schema import Scalar
from ..render import tables
from ..render.comparison import comparison
from ..render.outline import Block, Heading, Prose
from ..text.markdown import escape
from ..view.view import View
from .shared import (
    NO_VERDICT,
    BookOption,
    record_argument,
    viewed,
)


def _options(view: View) -> dict[str, Scalar]:
    return {f"--set {name}": str(value) for name, value in view.published.provenance.options.items()}


def compare_records(
    before: Annotated[str, record_argument("The earlier record.")],
    after: Annotated[str, record_argument("The later record.")],
    book: BookOption = None,
) -> None:
    """Compare two records, as corrected. A gain above 1 means that the second is better.

    Exits with 3 if nothing can be judged, as across different hardware or timers.

    \b
    Example:
      gatebook compare 3fa9c1 example@latest
    """
    from ..render.terminal import to_terminal

    found = Book.find(book)
    old, new = (viewed(found.open(reference)) for reference in (before, after))
    for view in (old, new):
        if view.status == "retracted":
            raise UserError(
                f"{view.published.id} is retracted, so it cannot be compared. Choose another record."
            )
    valid = new.corrected.model_copy(update={"cases": compare.valid_cases(new.corrected)})
    table = comparison(valid, compare.as_baseline(old.corrected))
    differences = compare.differences(old.corrected.environment, new.corrected.environment)
    differences += compare.differences(_options(old), _options(new))
    if old.published.quick != new.published.quick:
        differences.append(("quick", str(old.published.quick), str(new.published.quick)))
    blocks: list[Block] = [Heading(f"{old.published.id} → {new.published.id}"), table]
    if not table.rows:
        blocks.append(Prose("No verdict: the two records have no valid case, arm and metric in common."))
    for view in (old, new):
        if void := len(view.corrected.cases) - len(compare.valid_cases(view.corrected)):
            blocks.append(
                Prose(f"Left out of {escape(view.published.id)} for a void check: {void} of its cases.")
            )
    blocks.append(
        Heading("The environments differ" if differences else "The recorded environments are the same")
    )
    blocks.append(tables.Table([{"fact": key, "before": a, "after": b} for key, a, b in differences]))
    to_terminal([*blocks, Prose(compare.WEAKER)])
    if all(row["remark"].startswith("no verdict") for row in table.rows):
        raise typer.Exit(NO_VERDICT)


def register(app: typer.Typer) -> None:
    app.command("compare")(compare_records)
