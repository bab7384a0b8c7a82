"""What `compare` says."""

from collections.abc import Iterator

from ..analysis.compare import WEAKER
from ..text.markdown import code
from ..view.comparison import ComparedFigure, Comparison
from .outline import Block, Heading, Prose
from .tables import Cells, Table, flagged


def _row(line: ComparedFigure) -> Cells:
    change, reading = line.change, line.reading
    why = f": {change.refused or 'there is no interval'}" if reading == "no verdict" else ""
    return {
        "case": line.case.label,
        "arm": line.arm,
        "metric": flagged(line.metric, line.flag),
        "before": str(change.before),
        "after": str(change.after),
        "gain": str(change.gain or ""),
        "remark": reading + why,
    }


def blocks(comparison: Comparison, at_least: float | None) -> Iterator[Block]:
    yield Heading(f"{comparison.old.published.id} → {comparison.new.published.id}")
    yield Table([_row(line) for line in comparison.lines])
    if not comparison.lines:
        yield Prose("No verdict: the two records have no valid case, arm and metric in common.")
    for record in (comparison.old.corrected, comparison.new.corrected):
        if record.only:
            yield Prose(
                f"{code(record.id)} is a part of its gate (`--only`), so only its cases are compared."
            )
    if comparison.unmatched:
        yield Heading("Unmatched, and so not compared")
        yield Table(
            [
                {
                    "case": each.case.label,
                    "arm": each.arm or "",
                    "metric": each.metric or "",
                    "remark": each.why,
                }
                for each in comparison.unmatched
            ]
        )
    differences = comparison.differences
    yield Heading("What else differs" if differences else "Nothing else that is recorded differs")
    yield Table([{"fact": key, "before": old, "after": new} for key, old, new in differences])
    yield Prose(WEAKER)
    if at_least is not None:
        count = f"{len(comparison.under(at_least)):,} of {len(comparison.lines):,}"
        yield Prose(
            f"Verdict: **{comparison.outcome(at_least)}**. {count} gains are surely under {at_least:g}×."
        )
