"""Reports written in Markdown, with the files and the other reports that they link to."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from ..book.git import command as git
from ..book.reports.linked import Linker
from ..book.reports.sealing import refuse_conflicts
from ..book.storage.store import Book, Entry
from ..book.storage.text import too_large
from ..errors import UserError
from ..record.report import Report
from ..record.schema import Record, slug
from ..text import dates, sections
from ..text.github import front_matter
from .shared.draft import ImportedRun
from .shared.source import Format, Source

if TYPE_CHECKING:
    from .shared.prepare import Given, PreparedImport

MAX_REPORT_BYTES = 8 * 2**20
MAX_HEADINGS = 25_000
SHOWN_LINKS = 5

_HEADING = re.compile(r"^ {0,3}(?:#{1,6}[ \t]|=+[ \t]*$)", re.MULTILINE)
_SURELY_MARKDOWN = re.compile(r"^ {0,3}(?:#{2,6} |```|\|[ :]*+-++[ :]*+\||:?-{3,}+[ :]*+\|)", re.MULTILINE)
# In these, `# ` starts a comment or a title above a table.
_OTHER_SUFFIXES = {".csv", ".tsv", ".yaml", ".yml", ".toml", ".ini", ".py", ".sh"}


def _recognises(source: Source) -> bool:
    suffix = source.path.suffix.lower()
    if source.json:
        return False
    if suffix in (".md", ".markdown") or _SURELY_MARKDOWN.search(source.text, 0, 2**20):
        return True
    return suffix not in _OTHER_SUFFIXES and _HEADING.search(source.text, 0, 2**20) is not None


def _read(source: Source, draft: ImportedRun) -> None:
    if len(source.data) > MAX_REPORT_BYTES:
        raise too_large(source.name, MAX_REPORT_BYTES)
    crowded = any(islice(_HEADING.finditer(source.text), MAX_HEADINGS, None))  # known without parsing
    document = sections.split("" if crowded else source.text, source.name)
    if crowded or sum(section.level > 0 for section in document.sections) > MAX_HEADINGS:
        raise UserError(f"{source.name}: more than the limit of {MAX_HEADINGS:,} headings. Split the report.")
    refuse_conflicts(source.text, source.name)
    if not any(section.level for section in document.sections) and source.text.lstrip().startswith("```"):
        draft.warnings.append("it is a code block, kept as text. To import its figures, remove the fences.")
    draft.title, draft.sections = document.title, document.sections
    if written := document.front.get("date"):
        try:
            draft.date = dates.past_day(written).isoformat()
        except UserError as error:
            draft.warnings.append(f"the date in its front matter was left out. {error}")


FORMAT = Format(
    tool="Markdown",
    looks_like="a report with a heading or a table, or any file named *.md",
    suffix=".md",
    recognises=_recognises,
    read=_read,
    last_resort=True,
)


def _added(path: Path) -> str | None:
    """The day of the commit that added the file. A shallow clone's oldest commit seems to add all."""
    with suppress(UserError):
        command = ("--literal-pathspecs", "log", "--no-show-signature", "--diff-filter=A", "--format=%as %P")
        log = git.ask(path.parent, *command, "--follow", "--", path.name, timeout=60)
        if log is None:  # following a move needs old contents, which a partial clone lacks
            log = git.ask(path.parent, *command, "--", path.name, timeout=60)
        day, _, parents = (log or "").rpartition("\n")[2].partition(" ")
        if day and (parents or git.ask(path.parent, "rev-parse", "--is-shallow-repository") == "false"):
            return day
    return None


def _gates(sources: list[Source], root: Path) -> dict[Path, str]:
    """Names for a folder's READMEs and for files that are named alike, which are no history of one thing."""
    stems, found = Counter(source.path.stem for source in sources), {}
    for path in (source.path for source in sources):
        folders = path.parent.relative_to(root).parts or (root.resolve().name,)
        if path.stem.lower() in ("readme", "index"):
            found[path] = slug("-".join(folders))
        elif stems[path.stem] > 1:
            found[path] = slug("-".join([*folders, path.stem]))
    return found


def _dated(prepared: "PreparedImport", source: Source, given: "Given", gate: str | None) -> Record:
    """The record with its date and where that comes from."""
    record = prepared.record
    imported = record.provenance.imported
    assert imported
    by: Literal["--date", "front matter", "file name", "commit"]
    by = "--date" if given.date else imported.dated_by or ("front matter" if imported.date else "commit")
    date = imported.date or _added(source.path)
    imported = imported.model_copy(update={"date": date, "dated_by": by if date else None})
    gate = gate or record.gate
    name = f"{(date or record.created)[:10]}-{slug(gate)[:50].rstrip('-.')}{record.id[-7:]}"
    provenance = record.provenance.model_copy(update={"imported": imported})
    return record.model_copy(update={"id": name, "gate": gate, "provenance": provenance})


def _linked(prepared: "PreparedImport", source: Source, linker: Linker) -> "PreparedImport":
    named = sections.split(source.text, source.name).named if re.search("(id|name)=", source.text) else {}
    links, dead = linker.follow(prepared.record.sections, named)
    reasons = list(dict.fromkeys(reason for *_, reason in dead))
    more = f"; and {len(reasons) - SHOWN_LINKS} more" * (len(reasons) > SHOWN_LINKS)
    warnings = [f"some links will lead nowhere: {'; '.join(reasons[:SHOWN_LINKS])}{more}."] * bool(reasons)
    report = Report(author=front_matter(source.text, source.name).get("author"), links=links)
    return replace(
        prepared,
        record=prepared.record.model_copy(update={"report": report}),
        attachments=linker.attachments,
        warnings=prepared.warnings + warnings,
    )


def plan(
    book: Book, sources: list[Source], given: "Given", root: Path | None
) -> "list[Entry | PreparedImport]":
    """What each report is or will be. Its links reach as far as `root`, or else its own folder."""
    from .shared.prepare import imported_before, prepare

    steps: dict[str, Entry | PreparedImport] = {}
    new, gates = [], _gates(sources, root) if root and not given.gate else {}
    for source in sources:
        if source.text not in steps:
            step = imported_before(book, source) or prepare(source, given)
            if not isinstance(step, Entry):
                step = replace(step, record=_dated(step, source, given, gates.get(source.path)))
                new.append((step, source))
            steps[source.text] = step
    by_text = {text: s.record.model if isinstance(s, Entry) else s.record for text, s in steps.items()}
    records = {source.path.resolve(): by_text[source.text] for source in sources}

    def record_of(path: Path) -> Record | None:
        if path not in records and path.suffix == ".md" and path.is_file():
            with suppress(UserError):
                if earlier := imported_before(book, Source(path)):
                    return earlier.record.model
        return records.get(path)

    for step, source in new:
        linker = Linker(book, source.path, root or source.path.parent, record_of, dict(step.attachments))
        steps[source.text] = _linked(step, source, linker)
    return [steps[source.text] for source in sources]
