"""`compare`."""

import math
from typing import Annotated

import typer

from ..analysis.setup import Setup
from ..book.storage.store import Book
from ..errors import UserError
from .shared import FAILED, NO_VERDICT, BookOption, record_argument, viewed


def compare_records(
    before: Annotated[str, record_argument("The earlier record. GATE@good is one of the later one's kind.")],
    after: Annotated[str, record_argument("The later record.")],
    fail_under: Annotated[
        float | None,
        typer.Option(metavar="RATIO", help="Exit with 1 if a gain is surely below this, such as 0.9."),
    ] = None,
    book: BookOption = None,
) -> None:
    """Compare two records, as corrected. A gain above 1 means that the second is better.

    Exits with 3 if nothing can be judged, as across different hardware or timers. With --fail-under it also
    does so if an interval includes the ratio, or the later record lacks a figure of the earlier.

    \b
    Example:
      gatebook compare example@good example@latest --fail-under 0.8
    """
    from ..book.storage import baselines
    from ..render import comparison, terminal
    from ..view.comparison import Comparison

    if fail_under is not None and not 0 < fail_under < math.inf:
        raise UserError(
            f"--fail-under {fail_under} is not a ratio above 0. For at most 10% slower, give 0.91."
        )
    found = Book.find(book)
    new = viewed(found.open(after))
    old = viewed(found.open(before, Setup.of(new.corrected), excluding=new.published.id))
    for view in (old, new):
        if view.status == "retracted":
            raise UserError(
                f"{view.published.id} is retracted, so it cannot be compared. Choose another record."
            )
    history = [record for record in baselines.history(found, old.corrected) if record.id != new.published.id]
    compared = Comparison(old, new, history)
    terminal.to_terminal(comparison.blocks(compared, fail_under))
    raise typer.Exit({"pass": 0, "fail": FAILED, "no-verdict": NO_VERDICT}[compared.outcome(fail_under)])


def register(app: typer.Typer) -> None:
    app.command("compare")(compare_records)
