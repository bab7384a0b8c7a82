"""What search knows of a record: its prose and its names, never its samples."""

from collections.abc import Iterator
from html import escape

from ..record.address import anchor
from ..record.markdown import plain, with_figures
from ..record.note import Note
from ..record.schema import hardware
from ..record.view import View
from .pages import excerpt, showable

Document = dict[str, str]

_FLAGS = {
    "retraction": "retracted",
    "supersession": "superseded",
    "correction": "corrected",
    "concern": "concern",
}


def _document(location: str, title: str, text: str, flag: str = "", why: str = "") -> Document:
    """Titles and texts are HTML, as Material's search takes them. `why` is for assets/search.js."""
    fields = {"title": f"[{flag}] {title}" if flag else title, "text": " ".join(text.split()), "why": why}
    shown = {
        key: escape(showable(value), quote=False) for key, value in fields.items() if value or key != "why"
    }
    return {"location": location, **shown}


def _warning(view: View, *addresses: str) -> tuple[str, str]:
    """What has become of the text at these addresses, and the start of the note that says so."""
    marks = [mark for at in addresses for mark in view.marks(at)]
    marks += [m for m in view.marks("record") if m.note.kind in ("retraction", "supersession")]
    for kind, flag in _FLAGS.items():
        if notes := [mark.note for mark in marks if mark.note.kind == kind]:
            return (
                flag,
                f"{kind.capitalize()}, {notes[-1].date}: {excerpt(plain(with_figures(notes[-1])), 140)}",
            )
    if any(view.stale(at) for at in addresses):
        return "corrected", "A value that this rests on has since been changed."
    return "", ""


def _names(view: View) -> str:
    record = view.published
    names = [record.gate, record.id, hardware(view.corrected.environment), record.device]
    names += [case.name for case in record.cases if case.name]
    names += [arm.name for case in record.cases for arm in case.arms]
    names += [arm.variant for case in record.cases for arm in case.arms if arm.variant]
    names += [value for case in record.cases for value in case.params.values() if isinstance(value, str)]
    settings = [*record.provenance.options.values(), *view.corrected.environment.values()]
    names += [value for value in settings if isinstance(value, str)]
    names.append((record.provenance.commit or "")[:12])
    return " · ".join(dict.fromkeys(filter(None, names)))


def _note(view: View, note: Note, url: str) -> Document:
    texts = [plain(with_figures(note, text)) for text in (note.text, note.stands) if text]
    values = [f"{value.address}: {value.old} → {value.new}" for value in note.values]
    text = " ".join([*texts, *values, *note.refs, note.by or note.replaces or "", note.author or ""])
    flag, why = _warning(view, note.address, f"{note.address}/stands")
    if note.id in view.undone and not flag:
        flag, why = "undone", f"Undone on {view.undone[note.id].date}."
    title = f"{note.kind.capitalize()} of {note.date}"
    return _document(f"{url}#{anchor(note.address)}", title, text, flag, why)


def documents(view: View, url: str) -> Iterator[Document]:
    """The record itself, then its parts."""
    record = view.published
    title = f"{record.title} · {view.corrected.device} · {record.when[:10]}"
    flag = "" if view.status == "current" else view.status
    why = _warning(view, "record", "title", "question")[1]
    question = "" if record.question == record.title else record.question
    yield _document(url, title, f"{question} {_names(view)}", flag, why)
    parts = [(f"finding/{n}", f"Finding {n}", each.text) for n, each in enumerate(record.findings, 1)]
    parts += [(f"section/{each.id}", each.title or "Opening", each.text) for each in record.sections]
    for at, heading, text in parts:
        yield _document(f"{url}#{anchor(at)}", heading, plain(text), *_warning(view, at))
    for note in view.notes:
        yield _note(view, note, url)
