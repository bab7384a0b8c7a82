"""Reports written in Markdown, with the files and the other reports that they link to."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from ..book.git import command as git
from ..book.reports.linked import Linker
from ..book.reports.sealing import refuse_conflicts
from ..book.storage.store import Book, Entry
from ..book.storage.text import too_large
from ..errors import UserError
from ..record.digest import digest_bytes
from ..record.report import Report
from ..record.schema import Record, slug
from ..text import dates, sections
from ..text.github import front_matter
from .shared.draft import ImportedRun
from .shared.source import Format, Source

if TYPE_CHECKING:
    from .shared.editions import EarlierReports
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


def _identified(step: "PreparedImport", source: Source, given: "Given", last: Record | None) -> Record:
    """The record with its date and where that comes from, and the edition that it follows."""
    record, imported = step.record, step.record.provenance.imported
    assert imported and record.report
    if last and given.date and given.date != last.when:  # another day's report, in the same file
        last = None
    by: Literal["--date", "front matter", "file name", "commit"]
    by = "--date" if given.date else imported.dated_by or ("front matter" if imported.date else "commit")
    date = imported.date or (None if last else _added(source.path))
    imported = imported.model_copy(update={"date": date, "dated_by": by if date else None})
    gate = last.gate if last and not given.gate else record.gate
    update = {
        "id": f"{(date or record.created)[:10]}-{slug(gate)[:50].rstrip('-.')}{record.id[-7:]}",
        "gate": gate,
        "provenance": record.provenance.model_copy(update={"imported": imported}),
        "report": record.report.model_copy(update={"follows": last and last.id}),
    }
    return record.model_copy(update=update)


def _linked(step: "PreparedImport", source: Source, linker: Linker, place: str) -> "PreparedImport":
    named = sections.split(source.text, source.name).named if re.search("(id|name)=", source.text) else {}
    links, dead = linker.follow(step.record.sections, named)
    reasons = list(dict.fromkeys(reason for *_, reason in dead))
    more = f"; and {len(reasons) - SHOWN_LINKS} more" * (len(reasons) > SHOWN_LINKS)
    warnings = [f"some links will lead nowhere: {'; '.join(reasons[:SHOWN_LINKS])}{more}."] * bool(reasons)
    report = Report(author=front_matter(source.text, source.name).get("author"), place=place, links=links)
    record = step.record.model_copy(update={"report": report})
    return replace(step, record=record, attachments=linker.attachments, warnings=step.warnings + warnings)


def _drafts(
    earlier: "EarlierReports", sources: list[Source], given: "Given", root: Path | None
) -> "dict[Path, PreparedImport]":
    """Each report with its links. Those to one another name a file's place, since no id is known yet."""
    from .shared.prepare import imported_before, prepare

    gates, steps = _gates(sources, root) if root and not given.gate else {}, {}
    for source in sources:
        step = prepare(source, given)
        gate = gates.get(source.path, step.record.gate)
        name = f"{step.record.id[:11]}{slug(gate)[:50].rstrip('-.')}{step.record.id[-7:]}"
        steps[source.path.resolve()] = replace(
            step, record=step.record.model_copy(update={"id": name, "gate": gate})
        )

    def record_of(reach: Path, path: Path) -> Record | None:
        if step := steps.get(path):
            return step.record.model_copy(update={"id": earlier.place(path)[-16:]})
        if path.suffix == ".md" and path.resolve().is_relative_to(reach.resolve()) and path.is_file():
            with suppress(UserError):
                if entry := earlier.newest(path) or imported_before(earlier.book, Source(path)):
                    return entry.record.model
        return None

    linked = {}
    for source in sources:
        step, reach = steps[path := source.path.resolve()], root or source.path.parent
        linker = Linker(earlier.book, source.path, reach, partial(record_of, reach), dict(step.attachments))
        linked[path] = _linked(step, source, linker, earlier.place(path))
    return linked


def _with_ids(step: "PreparedImport", ids: dict[str, str]) -> "PreparedImport":
    report = step.record.report or Report()
    links = {
        url: to.model_copy(update={"record": ids.get(to.record or "", to.record)})
        for url, to in report.links.items()
    }
    return replace(
        step, record=step.record.model_copy(update={"report": report.model_copy(update={"links": links})})
    )


def plan(
    book: Book, sources: list[Source], given: "Given", root: Path | None
) -> "list[Entry | PreparedImport]":
    """What each report is or will be. Its links reach as far as `root`, or else its own folder, and to
    the other reports. One that has changed since its last import, or whose files have, is a new edition."""
    from .shared.editions import EarlierReports

    earlier = EarlierReports(book)
    drafts, taken = _drafts(earlier, sources, given, root), set(earlier.ids)
    steps: dict[Path, Entry | PreparedImport] = {}
    copies: dict[str, PreparedImport] = {}
    for path, source in {source.path.resolve(): source for source in sources}.items():
        known, last = earlier.of(source, draft := drafts[path])
        links = draft.record.report and draft.record.report.links
        content = digest_bytes(repr((source.text, links, [*draft.attachments.values()][1:])).encode())
        if step := known or (not last and copies.get(content)):
            steps[path] = step
            continue
        record = _identified(draft, source, given, last.record.model if last else None)
        while record.id in taken:  # the same text, with other files or in a later edition
            record = record.model_copy(update={"id": record.id[:-6] + digest_bytes(record.id.encode())[-6:]})
        taken.add(record.id)
        steps[path] = copies[content] = replace(draft, record=record)
    ids = {
        earlier.place(p)[-16:]: s.folder.name if isinstance(s, Entry) else s.record.id
        for p, s in steps.items()
    }
    planned = (steps[source.path.resolve()] for source in sources)
    return [step if isinstance(step, Entry) else _with_ids(step, ids) for step in planned]
