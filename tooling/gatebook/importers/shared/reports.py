"""From Markdown files to their records, with their dates, attachments and links to one another."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal

from ...book.git import command as git
from ...book.reports.linked import Linker
from ...book.storage.store import Book, Entry
from ...errors import UserError
from ...record.digest import digest_bytes
from ...record.ids import record_id
from ...record.report import ReportFacts
from ...record.schema import Record, slug
from ...text import sections
from ...text.github import front_matter
from .editions import EarlierReports
from .prepare import Given, PreparedImport, prepare, record_of
from .source import Source

SHOWN_LINKS = 5


def _added(path: Path) -> str | None:
    """The day of the commit that added the file. A shallow clone's oldest commit seems to add all."""
    with suppress(UserError):
        command = ("--literal-pathspecs", "log", "--no-show-signature", "--diff-filter=A", "--format=%as %P")
        log = git.ask(path.parent, *command, "--follow", "--", path.name, timeout=60)
        if log is None:  # following a move needs old contents, which a partial clone lacks
            log = git.ask(path.parent, *command, "--", path.name, timeout=60)
        day, _, parents = (log or "").rpartition("\n")[2].partition(" ")
        if day and (parents or not git.is_shallow(path.parent)):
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


def _identified(step: PreparedImport, source: Source, given: Given, last: Record | None) -> Record:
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
        "id": record_id(date or record.created, gate, record.id[-6:]),
        "gate": gate,
        "provenance": record.provenance.model_copy(update={"imported": imported}),
        "report": record.report.model_copy(update={"follows": last and last.id}),
    }
    return record.model_copy(update=update)


def _linked(step: PreparedImport, source: Source, linker: Linker, place: str) -> PreparedImport:
    named = sections.split(source.text, source.name).named if re.search("(id|name)=", source.text) else {}
    links, dead = linker.follow(step.record.sections, named)
    reasons = list(dict.fromkeys(reason for *_, reason in dead))
    more = f"; and {len(reasons) - SHOWN_LINKS} more" * (len(reasons) > SHOWN_LINKS)
    warnings = [f"some links will lead nowhere: {'; '.join(reasons[:SHOWN_LINKS])}{more}."] * bool(reasons)
    report = ReportFacts(
        author=front_matter(source.text, source.name).get("author"), place=place, links=links
    )
    record = step.record.model_copy(update={"report": report})
    return replace(step, record=record, attachments=linker.attachments, warnings=step.warnings + warnings)


def _drafts(
    earlier: EarlierReports, sources: list[Source], given: Given, root: Path | None
) -> dict[Path, PreparedImport]:
    """Each report with its links. Those to one another name a file's place, since no id is known yet."""
    gates, steps = _gates(sources, root) if root and not given.gate else {}, {}
    for source in sources:
        step = prepare(source, given)
        gate = gates.get(source.path, step.record.gate)
        name = record_id(step.record.id, gate, step.record.id[-6:])
        steps[source.path.resolve()] = replace(
            step, record=step.record.model_copy(update={"id": name, "gate": gate})
        )

    def linked_record(reach: Path, path: Path) -> Record | None:
        if step := steps.get(path):
            return step.record.model_copy(update={"id": earlier.place(path)[-16:]})
        if path.suffix == ".md" and path.resolve().is_relative_to(reach.resolve()) and path.is_file():
            with suppress(UserError):
                if entry := earlier.newest(path) or record_of(earlier.book, earlier.ids, Source(path).text):
                    return entry.record.model
        return None

    linked = {}
    for source in sources:
        step, reach = steps[path := source.path.resolve()], root or source.path.parent
        linker = Linker(
            earlier.book, source.path, reach, partial(linked_record, reach), dict(step.attachments)
        )
        linked[path] = _linked(step, source, linker, earlier.place(path))
    return linked


def _with_ids(step: PreparedImport, ids: dict[str, str]) -> PreparedImport:
    report = step.record.report or ReportFacts()
    links = {
        url: to.model_copy(update={"record": ids.get(to.record or "", to.record)})
        for url, to in report.links.items()
    }
    return replace(
        step, record=step.record.model_copy(update={"report": report.model_copy(update={"links": links})})
    )


def plan_reports(
    book: Book, sources: list[Source], given: Given, root: Path | None
) -> list[Entry | PreparedImport]:
    """What each report is or will be. Its links reach as far as `root`, or else its own folder, and to
    the other reports. One that has changed since its last import, or whose files have, is a new edition."""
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
