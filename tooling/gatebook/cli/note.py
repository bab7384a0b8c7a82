"""`note`, and `correct` and `retract`, which are `note` with that kind."""

import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..book.notes.refs import ref_link
from ..book.reports.uses import Library
from ..book.storage.store import Book
from ..book.storage.text import MAX_FILE_BYTES, decode, too_large
from ..errors import UserError
from ..record.note import Note
from ..render.reports import figure
from ..text.control import printable
from ..text.markdown import plain, with_figures
from ..view import uses
from ..view.view import View
from . import editor
from .shared import BookOption, JsonOption, RecordArgument, print_json, stderr

if TYPE_CHECKING:
    from ..book.notes.authoring import NoteRequest, PendingNote

HELP = {
    "note": """Append a dated note to a record. The record itself never changes.

    \b
    Examples:
      gatebook note softmax@latest --kind finding --text "Fusing gains [[rule/1]]."
      gatebook note 3fa9c1 --attach trace.json --text "The copy stalls: ![](stall.png)"
      gatebook note 3fa9c1 --kind supersession --by 8d20b7 --text "Run again after the fix."
      gatebook note 3fa9c1 --kind reinstatement --at note/7be2d0aa --text "The data was sound."
    """,
    "correct": """Append a correction of a sentence or a value.

    \b
    Examples:
      gatebook correct 3fa9c1 --quote "the queue plans too late" --all \\
          --text "Two matrices share one slot." --stands "The timings." --ref "#12"
      gatebook correct 3fa9c1 --value "env/device=NVIDIA H200" --text "Not an H100."
    """,
    "retract": """Retract a record or a part of it, which then leaves verdicts, baselines and trends.

    \b
    Example:
      gatebook retract 3fa9c1 --at arm/eager --text "It ran with the profiler on."
    """,
}
KINDS = (
    "finding, addendum, correction, concern, retraction, supersession or reinstatement. "
    "Default: addendum, or what --value or --by implies."
)


def _option(flag: str, metavar: str, text: str) -> Any:
    return typer.Option(flag, metavar=metavar, help=text, show_default=False)


At = Annotated[list[str] | None, _option("--at", "ADDRESS", "What it is about, or where to seek --quote.")]
Quotes = Annotated[
    list[str] | None, _option("--quote", "TEXT", "Words of the record, copied as you see them.")
]
Every = Annotated[bool, typer.Option("--all", help="Mark every place where a quote stands.")]
Values = Annotated[list[str] | None, _option("--value", "ADDRESS=NEW", "Replace a recorded value.")]
Text = Annotated[
    str | None,
    _option("--text", "TEXT", "Markdown; [[ADDRESS]] or [[RECORD/ADDRESS]] is a figure. Default: $EDITOR."),
]
File = Annotated[Path | None, _option("--file", "FILE", "Read the text from a file; - is standard input.")]
Stands = Annotated[str | None, _option("--stands", "TEXT", "What still stands.")]
Refs = Annotated[list[str] | None, _option("--ref", "REF", "A URL, or an issue as '#123'.")]
Attach = Annotated[
    list[Path] | None, _option("--attach", "FILE", "Keep a picture, trace or script with the note.")
]
By = Annotated[str | None, _option("--by", "RECORD", "The later record that supersedes this one.")]
Date = Annotated[str | None, _option("--date", "DATE", "The day it was learned. Default: today.")]
Author = Annotated[str | None, _option("--author", "NAME", "Default: git's user.name.")]


def _places(view: View, note: Note) -> list[str]:
    replaced = {value.address: f": {value.old!r} → {value.new!r}" for value in note.values}
    return [
        f"  {target.address}"
        + (f": “{shorten(view.quoted(target), 200)}”" if target.quote else replaced.get(target.address, ""))
        for target in note.targets
    ]


def _template(draft: "PendingNote") -> str:
    about = [f"This {draft.note.kind} of {draft.note.record} is about:", *_places(draft.view, draft.note)]
    return "\n".join([*about, "", "[[ADDRESS]] gives a figure. An empty note is dropped."])


def _write(
    folder: Path | None, record: str, request: "NoteRequest", text: str | None, file: Path | None
) -> tuple[Book, "PendingNote", Note]:
    from ..book.notes.authoring import append, prepare

    with ExitStack() as drafts:
        if str(file) == "-":  # read first, since a pipe cannot be asked twice
            if len(data := sys.stdin.buffer.read(MAX_FILE_BYTES + 1)) > MAX_FILE_BYTES:
                raise too_large("standard input", MAX_FILE_BYTES)
            piped = decode(data, "standard input")
            file = drafts.enter_context(editor.kept_if_refused(editor.save(piped)))
        book = Book.find(folder)
        draft = prepare(book, book.open(record), request)
        for ref in draft.note.refs:
            if not ref_link(ref, book.settings):
                stderr(f"{ref} becomes a link once gatebook.yaml sets issue_url.")
        if text is None:
            file = file or drafts.enter_context(editor.kept_if_refused(editor.edit(_template(draft))))
            text = editor.text_of(file)
        return book, draft, append(book, draft, text, stderr)


def _touched(book: Book, before: View) -> dict[str, list[str]]:
    """The reports that show the new note's effect, each with its figures as they now read."""
    library, found = Library(book), {}

    def earlier(record_id: str) -> View | None:
        return before if record_id == before.published.id else library.find(record_id)

    for report in library.used_by(before.published.id):
        pairs = zip(uses.standings(report, earlier), uses.standings(report, library.find), strict=True)
        moved = [new for old, new in pairs if (old.now, old.notes) != (new.now, new.notes)]
        if moved:
            found[report.published.id] = list(dict.fromkeys(plain(figure(each)) for each in moved))
    return found


def _report(book: Book, draft: "PendingNote", note: Note, as_json: bool) -> None:
    before = draft.entry.view()
    after, path = View(before.published, [*before.notes, note]), book.note_path(note)
    touched = _touched(book, before)
    if as_json:
        stored = note.model_dump(
            include={"id", "record", "kind", "date", "author", "targets", "values", "attachments"}
        )
        extra = {"address": note.address, "path": str(path), "text": with_figures(note)}
        print_json(stored | extra | {"status": after.status, "verdict": after.verdict, "reports": [*touched]})
        return
    lines = [f"Added {note.address}: {note.kind} of {note.record}, {note.date}", *_places(after, note)]
    lines += [f"Attached: attachment/{pin.name}" for pin in note.attachments]
    if after.verdict != before.verdict:
        lines.append(f"Verdict: {before.verdict} → {after.verdict}")
    stale = [f.address for f in after.findings if after.stale(f.address) != before.stale(f.address)]
    if stale := [at for at in stale if after.stale(at)]:
        lines.append(f"Flagged, as resting on a changed or retracted value: {', '.join(stale)}")
    for report, figures in touched.items():
        lines += [f"Shown in the report {report}:", *(f"  {each}" for each in figures)]
    print(printable("\n".join([*lines, f"Status: {after.status}", str(path)])))


def _command(fixed: str | None) -> Callable[..., None]:
    kind_option = typer.Option(None, "--kind", metavar="KIND", help=KINDS, hidden=bool(fixed))

    def command(
        record: RecordArgument,
        kind: str | None = kind_option,
        at: At = None,
        quotes: Quotes = None,
        every: Every = False,
        values: Values = None,
        text: Text = None,
        file: File = None,
        stands: Stands = None,
        refs: Refs = None,
        attach: Attach = None,
        by: By = None,
        date: Date = None,
        author: Author = None,
        as_json: JsonOption = False,
        book: BookOption = None,
    ) -> None:
        from ..book.notes.authoring import NoteRequest

        if fixed and kind not in (None, fixed):
            raise UserError(f"This command writes a {fixed}. For another kind, use `gatebook note --kind`.")
        if text is not None and file:
            raise UserError("Give --text or --file, not both.")
        request = NoteRequest(
            kind=fixed or kind,
            at=at or (),
            quotes=quotes or (),
            every=every,
            values=values or (),
            stands=stands,
            refs=refs or (),
            by=by,
            date=date,
            author=author,
            attach=attach or (),
            folder=file.parent if file and not editor.is_kept(file) else None,
        )
        _report(*_write(book, record, request, text, file), as_json)

    return command


def register(app: typer.Typer) -> None:
    for name, kind in (("note", None), ("correct", "correction"), ("retract", "retraction")):
        app.command(name, help=HELP[name])(_command(kind))
