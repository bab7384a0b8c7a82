"""Figures across records: reading `[[RECORD/ADDRESS]]`, and finding the reports that use a record."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date

from ...analysis.stats import Figure
from ...errors import UserError, suggest
from ...record import address
from ...record.ids import gate_in
from ...record.note import newest
from ...record.report import Origin, Use
from ...text.markdown import escape
from ...view import formulas, uses
from ...view.layout import Layout
from ...view.view import View
from ...view.words import describe, noted
from .. import tables
from ..storage.store import RECORD_FILE, Book, note_paths
from ..storage.text import read_text

# A published report's gate ends so. It is then never taken for a gate's run, and is found by its id alone.
REPORT = "report"
AS_TEXT = "To show the brackets as they are, put them in backticks."
_WHOLE = {"cases": "All cases", "charts": "Charts", "timeline": "Timeline"}


def figure_text(view: View, at: str) -> str:
    """What `[[at]]` reads in this record."""
    if (shown := view.figure_text(at)) is not None:
        return shown
    if view.figure(at, published=True) or at in view.values(view.published):
        raise UserError(f"{at} rests on retracted or disputed data, so it has no figure now.")
    record = view.published
    known = [f"rule/{n + 1}" for n in range(len(record.rules))] + list(view.values(record))
    known += [name for name, _ in address.metrics(record)]
    raise UserError(f"{at} is not the address of a figure. {suggest(at, set(known[:2000]))} {AS_TEXT}")


def names_a_record(written: str) -> bool:
    """Whether `[[written]]` in a note starts with a record, and so is no address of the note's own."""
    own, rest = address.parse(written), address.parse(written.partition("/")[2])
    return own.kind == "unknown" and (rest.kind != "unknown" or written[0].isdigit() or "@" in written)


def _operand(view: View, at: str) -> Figure:
    shown = figure_text(view, at)
    if (figure := view.figure(at)) is None:
        raise UserError(f"{at} is {shown}, which is no measured number.")
    return figure


def _origin(view: View, at: str) -> Origin:
    if at != "record" and view.is_retracted(at):
        raise UserError(f"{at} of {view.published.id} is retracted.")
    return Origin(record=view.published.id, address=at, seen=[note.id for note in newest(view.notes)])


def _title(view: View) -> str:
    return noted(view.published.title, view.flag("title"))


def _caption(view: View, at: str) -> str:
    what = describe(view, at).removeprefix("the ")
    source = f"{_title(view)}, {view.corrected.device}, {view.published.day}"
    return escape(f"{_WHOLE.get(at) or what[:1].upper() + what[1:]} of {source}")


@dataclass
class Library:
    """The book's other records, each read once."""

    book: Book
    as_of: date | None = None
    _views: dict[str, View | None] = field(default_factory=dict)

    def find(self, record_id: str) -> View | None:
        if record_id not in self._views:
            self._views[record_id] = None
            with suppress(UserError):  # `verify` says what is wrong with it
                self._views[record_id] = self.book.load(record_id).view(self.as_of)
        return self._views[record_id]

    def open(self, reference: str) -> View:
        if (view := self._views.get(reference)) is None:
            entry = self.book.open(reference)
            view = self._views[reference] = self._views[entry.folder.name] = entry.intact_view()
        return view

    def _place(self, written: str, own: View | None) -> tuple[View, str]:
        if own and not names_a_record(written):
            return own, written
        reference, _, at = written.partition("/")
        if address.parse(written).kind != "unknown":
            raise UserError(f"It names no record. Write it as [[RECORD/{written}]].")
        try:
            return self.open(reference), at or "record"
        except UserError as error:
            raise UserError(f"{error}{'' if at else f' {AS_TEXT}'}") from None

    def use(self, written: str, embed: bool = False, own: View | None = None) -> Use:
        """What `[[written]]` stands for now. Its place is for the caller to fill in.
        In a note, an address that names no record is one of `own`."""
        match written.split(None, 1):
            case ["table" | "heatmap", _] if not embed:
                raise UserError("A table is an embed, which only a report takes: ![[table GATE …]].")
            case ["table" | "heatmap", arguments]:
                table = tables.table(self.book, Layout.parse(arguments), self.open)
                first, *others = (_origin(self.open(a.current.id), "cases") for a in table.sources.values())
                caption = escape(table.title)
                return Use(**dict(first), others=others, table=written, text=caption, embed=True, at="record")
        formula, addresses = formulas.parse(written)
        places = [self._place(each, own) for each in addresses]
        view, at = places[0]
        if formula and embed:
            raise UserError("A formula is a figure, not a table or a chart. Drop the ! before it.")
        if formula:
            text = formulas.text(formula, *(_operand(*place) for place in places))
        elif embed:
            text = _caption(view, at)
        else:
            text = escape(_title(view)) if at == "record" else figure_text(view, at)
        first, *others = (_origin(*place) for place in places)
        return Use(**dict(first), others=others, formula=formula, text=text, embed=embed, at="record")

    def reports(self) -> list[str]:
        return [record_id for record_id in self.book.ids() if gate_in(record_id).split("-")[-1] == REPORT]

    def _mentions(self, report: str, record_id: str) -> bool:
        """Reading a file is far cheaper than parsing it."""
        folder = self.book.records / report
        with suppress(UserError):
            return any(record_id in read_text(path) for path in [folder / RECORD_FILE, *note_paths(folder)])
        return False

    def used_by(self, record_id: str) -> list[View]:
        """The published reports that use this record, oldest first."""
        views = (self.find(report) for report in self.reports() if self._mentions(report, record_id))
        found = [v for v in views if v and record_id in uses.used(v.published, v.notes)]
        return [view for view in found if self.as_of is None or view.published.day <= self.as_of]
