"""What search knows of a record: its prose and its names, never its samples."""

from collections.abc import Iterator
from html import escape

from ..record.address import anchor
from ..record.note import Note
from ..record.schema import hardware
from ..text.markdown import plain, with_figures
from ..view.notes import Mark
from ..view.view import View
from ..view.words import excerpt
from .pages import showable

Document = dict[str, str]

MAX_REASONS = 3
_STALE = "A value that this rests on has since been changed or retracted."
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


def _flag(mark: Mark) -> str:
    """To withdraw one sentence corrects a passage: the rest of it stands."""
    return "corrected" if mark.target.quote and mark.note.kind != "concern" else _FLAGS[mark.note.kind]


def _why(view: View, mark: Mark) -> str:
    note = mark.note
    on = f", on “{excerpt(view.quoted(mark.target), 60)}”" if mark.target.quote else ""
    return f"{note.kind.capitalize()}, {note.date}{on}: {excerpt(plain(with_figures(note)), 140)}"


def _warning(view: View, *addresses: str) -> tuple[str, str]:
    """What has become of the text at these addresses, and the start of each note that says so."""
    marks = [mark for at in addresses for mark in view.marks(at)]
    marks += [m for m in view.marks("record") if m.note.kind in ("retraction", "supersession")]
    gravest = [mark for kind in _FLAGS for mark in reversed(marks) if mark.note.kind == kind]
    gravest.sort(key=lambda mark: list(_FLAGS.values()).index(_flag(mark)))
    stale = any(view.stale(at) for at in addresses)
    if not gravest:
        return ("corrected", _STALE) if stale else ("", "")
    flag = _flag(gravest[0])
    if flag in ("retracted", "superseded"):
        return flag, _why(view, gravest[0])
    reasons = list({mark.note.id: mark for mark in gravest}.values())
    lines = [_STALE] if stale else []
    lines += [_why(view, mark) for mark in reasons[:MAX_REASONS]]
    lines += [f"And {len(reasons) - MAX_REASONS} more."] if len(reasons) > MAX_REASONS else []
    return "corrected" if stale else flag, "\n".join(lines)


def _names(view: View) -> str:
    record = view.published
    names = [record.gate, record.id, hardware(view.corrected.environment), record.device]
    names += [case.name for case in record.cases if case.name]
    names += [arm.name for case in record.cases for arm in case.arms]
    names += [arm.variant for case in record.cases for arm in case.arms if arm.variant]
    names += [value for case in record.cases for value in case.params.values() if isinstance(value, str)]
    settings = [*record.provenance.options.values(), *view.corrected.environment.values()]
    names += [value for value in settings if isinstance(value, str)]
    names.append(((record.revision and record.revision.commit) or "")[:12])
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
