"""The files that a note keeps: those given to `--attach`, and those that its text links to."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from urllib.parse import unquote

from ...errors import UserError
from ...record.note import Note
from ...record.report import Destination
from ...record.schema import Section, slug
from ...view.view import View
from ..reports.linked import Linker, free_name
from ..storage.store import Book, pins
from ..storage.text import MAX_ATTACHMENT_BYTES, read_bytes


def read_files(paths: Sequence[Path]) -> dict[Path, bytes]:
    if folder := next((path for path in paths if path.is_dir()), None):
        raise UserError(f"--attach {folder} is a folder. Attach its files, or an archive of it.")
    return {path.absolute(): read_bytes(path, MAX_ATTACHMENT_BYTES) for path in paths}


def _named(url: str, folder: Path, given: Mapping[Path, str], view: View) -> str | None:
    """The file that a link means where it leads to none: one given to `--attach`, or one of the record's."""
    link = unquote(url)
    by_path = [name for path, name in given.items() if path == folder / link]
    by_name = [name for path, name in given.items() if path.name == Path(link).name]
    kept = [pin.name for pin in view.attachments if pin.name in (link, slug(link.removeprefix("./")))]
    found = by_path or by_name or [name for name in kept if name not in view.withdrawn]
    return found[0] if len(found) == 1 else None


def with_evidence(
    book: Book, view: View, note: Note, attached: Mapping[Path, bytes], folder: Path
) -> tuple[Note, dict[str, bytes]]:
    """The note with its files pinned, and those files by name. Relative links start from `folder`.

    A name starts with the random part of the note's id, so that notes from two branches never share one."""
    files: dict[str, bytes] = {}
    root = book.root if folder.resolve().is_relative_to(book.root.resolve()) else folder
    texts = [Section(id="note", title="", text=text) for text in (note.text, note.stands or "")]
    linker = Linker(book, folder / f"{note.id}.md", root, lambda path: None, files)
    links, dead = linker.follow(texts, {})
    given = {}
    for path, data in attached.items():
        given[path] = next((name for name in files if files[name] == data), None) or free_name(path, files)
        files[given[path]] = data
    for number, link, reason in dead:
        if name := _named(link.url, folder, given, view):
            links[link.url] = Destination(attachment=name)
        # A bare word in pasted code, as in handlers[i](x), names no file.
        elif not link.url.isidentifier() or texts[number].text.startswith("![", link.start):
            what = "picture" if link.picture else "link"
            raise UserError(f"The {what} {reason}. Mend it, give the file with --attach, or give a URL.")
    names = {name: f"{note.id.rpartition('-')[2]}-{name}" for name in files}
    links = {
        url: Destination(attachment=names[to.attachment]) if to.attachment in names else to
        for url, to in links.items()
    }
    files = {names[name]: data for name, data in files.items()}
    return note.model_copy(update={"attachments": pins(files), "links": links}), files
