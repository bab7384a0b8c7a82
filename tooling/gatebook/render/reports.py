"""What `show` says of other records: a report's sources and editions, and the reports that use a record."""

from dataclasses import dataclass, field
from typing import Any, Self

from ..book.reports.uses import Library
from ..text.markdown import code, escape, plain, with_figures
from ..view import editions, pivot, uses
from ..view.editions import Edit
from ..view.errata import errata
from ..view.sheet import Sheet
from ..view.uses import Standing
from ..view.view import View
from ..view.words import noted
from .pivots import cell_texts
from .tables import Table, flagged, results

_MARKS = {"kept": "{}", "removed": "\\[-{}-\\]", "added": "{{+{}+}}"}  # as `git diff --word-diff` prints them


@dataclass(frozen=True)
class Related:
    standings: list[Standing] = field(default_factory=list)
    used_by: list[View] = field(default_factory=list)
    earlier: View | None = None
    edits: list[editions.Edit] = field(default_factory=list)  # since that edition

    @classmethod
    def of(cls, view: View, library: Library) -> Self:
        found, earlier = uses.standings(view, library.find), editions.earlier(view, library.find)
        edits = editions.changes(earlier.published, view.published, library.find) if earlier else []
        return cls(found, library.used_by(view.published.id), earlier, edits)


def figure(standing: Standing) -> str:
    """One line of Markdown: the figure as it was used, and as it reads now."""
    use = standing.use
    reads = f"{use.text} → {standing.now}" if standing.now else use.text
    return f"{reads} ({code(uses.written(use))})"


def travelled(standings: list[Standing]) -> list[str]:
    """For each set of notes on a source, the figures that they bear on and then the notes, as Markdown."""
    groups: dict[tuple[str, ...], list[Standing]] = {}
    for each in uses.changed(standings):
        groups.setdefault((each.flag, *(note.id for note in each.notes)), []).append(each)
    found = []
    for alike in groups.values():
        lines = [f"**The source is {uses.WORDS[alike[0].flag]}:** {'; '.join(map(figure, alike))}"]
        for note in alike[0].notes:
            by = f" by {code(note.by)}" if note.by else ""
            lines += [f"**{note.kind.capitalize()}**{by}, {note.date}:", with_figures(note)]
        found.append("\n\n".join(lines))
    return found


def embedded(standing: Standing) -> list[Table]:
    """An embedded table, as it reads now. A chart has none."""
    if not (standing.use.embed and standing.source):
        return []
    if standing.use.table:
        return [Table(cell_texts(pivot.embedded(standing.use, [standing.source, *standing.others])))]
    sheet, at = Sheet(standing.source), standing.use.address
    rows = [
        {
            "where": " · ".join(filter(None, [each.row.case.label, each.row.arm])),
            "measured": flagged(str(each.row.figure or "none"), each.flag),
        }
        for line in sheet.rules
        if line.at == at
        for each in line.rows
    ]
    return [Table(rows), *results(sheet, [line for line in sheet.cases if at in ("cases", line.at)])]


def changed_words(change: Edit) -> str:
    words = " ".join(_MARKS[what].format(escape(text)) for what, text in change.runs)
    return f"{escape(noted(change.heading or 'The opening', change.flag))}: {words}"


def as_json(view: View, related: Related) -> dict[str, Any]:
    return {
        "uses": [
            {
                **each.use.model_dump(
                    include={"record", "address", "others", "formula", "table", "at", "embed"}
                ),
                "text": plain(each.use.text),
                "now": plain(each.now or each.use.text),
                "flag": each.flag or None,
                "notes": [note.id for note in each.notes],
            }
            for each in related.standings
        ],
        "used_by": [report.published.id for report in related.used_by],
        "errata": [vars(each) for each in errata(view.published)],
    }
