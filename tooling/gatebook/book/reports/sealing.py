"""From a draft in Markdown to the record that seals it."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ...errors import UserError
from ...record.digest import digest_attachment
from ...record.ids import gate_in
from ...record.model import new_record_id
from ...record.report import ReportFacts, Use
from ...record.schema import FORMAT, METHOD, Provenance, Record, instant, slug
from ...text import dates, sections
from ...text.github import FRONT_MATTER
from ...text.markdown import escape, parse, placeholders
from ...text.reading import read
from ...version import __version__
from ..git import command as git
from ..notes import authoring
from ..privacy.scrubbing import scrub
from ..storage.store import Book, Entry
from ..storage.text import CONFLICT_MARKER, conflicted, decode, line_at, read_bytes
from .linked import Linker
from .uses import REPORT, Library

FOLDER = "reports"  # of the drafts
SOURCE = "source.md"
NEW_EDITION = "A new edition replaces this one."

Embeddable = Callable[[Use], None]  # raises if no page could show the embed


@dataclass(frozen=True)
class Mistake:
    line: int
    problem: str
    at: str  # the section, and the span of its text
    start: int
    end: int


@dataclass(frozen=True)
class ReportDraft:
    record: Record
    attachments: dict[str, bytes]
    mistakes: list[Mistake]


def refuse_conflicts_outside_code(text: str, name: str) -> None:
    if CONFLICT_MARKER.search(text):
        code = {n for token in parse(text) if token.type == "fence" and token.map for n in range(*token.map)}
        for number, line in enumerate(text.split("\n")):
            if line.startswith("<<<<<<< ") and number not in code:
                raise conflicted(name, number + 1)


def _gate(path: Path) -> str:
    name = slug(path.stem)[:40].rstrip("-.").removesuffix(f"-{REPORT}")
    return name if name == REPORT else f"{name}-{REPORT}"


def _filled(
    text: str, library: Library, embeddable: Embeddable
) -> tuple[str, list[tuple[int, int, Use | str]]]:
    """The text with its figures in, and the span of each with its use, or with what is wrong with it."""
    reading, front = read(text), FRONT_MATTER.match(text)
    filled, done = "", 0
    spans: list[tuple[int, int, Use | str]] = []
    for found in placeholders(text):
        first, last = reading.from_source(*found.span())
        if first == last and not (front and found.end() < front.end()):
            continue  # in a comment
        embed = text.endswith("!", 0, found.start()) and not text.endswith("\\!", 0, found.start())
        start = found.start() - embed
        result: Use | str
        try:
            result = library.use(found["address"], embed)
            if embed:
                embeddable(result)
            shown = result.text
        except UserError as error:
            result, shown = f"{text[start : found.end()]}: {error}", escape(text[start : found.end()])
        filled += text[done:start] + shown
        spans.append((len(filled) - len(shown), len(filled), result))
        done = found.end()
    return filled + text[done:], spans


def editions(library: Library, path: Path) -> list[Record]:
    """The reports that were published from a file of this name, oldest first."""
    views = (library.find(each) for each in library.reports() if gate_in(each) == _gate(path))
    return sorted(
        (view.published for view in views if view and view.published.report), key=lambda r: r.created
    )


def _linker(library: Library, path: Path, data: bytes, own: Record) -> Linker:
    """A link to another draft leads to its newest edition, if it has one."""

    def record_of(target: Path) -> Record | None:
        if target == path.resolve():
            return own
        is_draft = target.suffix == ".md" and target.parent == path.resolve().parent and target.is_file()
        return next(reversed(editions(library, target)), None) if is_draft else None

    book = library.book
    root = book.root if path.resolve().is_relative_to(book.root.resolve()) else path.parent
    return Linker(book, path, root, record_of, {SOURCE: data})


def compose(library: Library, path: Path, embeddable: Embeddable) -> ReportDraft:
    """The record that the draft would be if it were published now."""
    text = decode(data := read_bytes(path), str(path))
    if not text.strip():
        raise UserError(f"{path}: is empty. Write the report in it first.")
    refuse_conflicts_outside_code(text, str(path))
    text, spans = _filled(text, library, embeddable)
    document = sections.split(text, str(path))
    record = Record(
        format=FORMAT,
        method=METHOD,
        id=new_record_id(_gate(path), dates.today()),
        gate=_gate(path),
        title=document.title or slug(path.stem),
        verdict="none",
        created=instant(),
        sections=document.sections,
        provenance=Provenance(gatebook=__version__),
        environment={},
    )
    uses, mistakes = [], []
    for start, end, result in spans:
        number = bisect_right(document.starts, start, key=lambda starts: starts[0]) - 1
        at, offset = f"section/{record.sections[number].id}", document.starts[number][1]
        if isinstance(result, str):
            mistakes.append(
                Mistake(line_at(text, start), result, at, max(0, start - offset), max(0, end - offset))
            )
        else:
            uses.append(
                result.model_copy(update={"at": at, "start": start - offset if start >= offset else None})
            )
    linker = _linker(library, path, data, record)
    links, dead = linker.follow(record.sections, document.named)
    for number, link, reason in dead:
        line, at = (
            line_at(text, document.starts[number][1] + link.start),
            f"section/{record.sections[number].id}",
        )
        mistakes.append(Mistake(line, f"{reason}. Mend the link, or give a URL.", at, link.start, link.start))
    report = ReportFacts(author=document.front.get("author"), uses=uses, links=links)
    mistakes.sort(key=lambda mistake: mistake.line)
    return ReportDraft(record.model_copy(update={"report": report}), linker.attachments, mistakes)


def _is_published(draft: ReportDraft, record: Record) -> bool:
    assert draft.record.report and record.report
    attachments = scrub(draft.attachments)  # as they would be stored
    files = {name: digest_attachment(data) for name, data in attachments.items()}
    same_files = files == {pin.name: pin.digest for pin in record.attachments}
    return same_files and draft.record.report.uses == record.report.uses


def _earlier(book: Book, reference: str) -> Entry:
    entry = authoring.intact(book.open(reference))
    view = entry.view()
    if view.published.cases or not view.published.sections:
        raise UserError(f"{view.published.id} is not a report. --supersedes takes the earlier edition.")
    if later := [mark.note.by for mark in view.marks("record") if mark.note.by]:
        raise UserError(
            f"{view.published.id} is already superseded by {later[-1]}. Give that to --supersedes."
        )
    return entry


def publish(
    library: Library, path: Path, embeddable: Embeddable, supersedes: str | None, warn: Callable[[str], None]
) -> tuple[Entry, bool]:
    """The report's record, and whether it is new. Whatever can be refused is refused before any writing."""
    book, draft = library.book, compose(library, path, embeddable)
    if draft.mistakes:
        listed = "".join(f"\n  {path}:{mistake.line}: {mistake.problem}" for mistake in draft.mistakes)
        raise UserError(f"{path} has mistakes, so nothing was published:{listed}")
    earlier = _earlier(book, supersedes) if supersedes else None
    last = next(reversed(editions(library, path)), None)
    unchanged = last is not None and _is_published(draft, last)
    if last and unchanged and earlier and earlier.record.model.id == last.id:
        raise UserError(f"Nothing in {path} or its figures has changed since {last.id}.")
    if last and unchanged:
        entry = book.load(last.id)
    else:
        report = draft.record.report or ReportFacts()
        signed = report.model_copy(update={"author": report.author or git.user_name(book.root)})
        entry = book.add_record(draft.record.model_copy(update={"report": signed}), draft.attachments)
        if last and not earlier:
            remedy = f"gatebook publish {path} --supersedes {last.id}"
            warn(f"Warning: {last.id} came from this file too. To make this its next edition: {remedy}")
    if earlier:
        authoring.supersede(book, earlier, entry.folder.name, NEW_EDITION, warn)
    return book.load(entry.folder.name), not unchanged
