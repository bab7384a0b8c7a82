"""What each file and folder is or will be in the book. Nothing is written, so one refusal stops them all."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from ...book.git import ancestry, ignored
from ...book.git import command as git
from ...book.storage.files import serialise
from ...book.storage.store import RECORD_FILE, Book, Entry
from ...errors import UserError
from .. import Unrecognised, llama_bench, markdown_report, recognise, table
from .draft import stored_time
from .prepare import Given, PreparedImport, prepare_all, record_of, text_digest
from .reports import plan_reports
from .source import Format, Source

_REPORTS = (".md", ".markdown")
_RESULTS = (".json", ".jsonl", ".ndjson", ".csv", ".tsv", ".js", ".txt", ".log")
_UNKNOWN = "in no known format"
_NOT_ENTERED = ("node_modules", "__pycache__")
# Trying a record out takes a third of its import. A long history that stops can be imported again instead.
MAX_TRIED = 20

Planned = Entry | PreparedImport


@dataclass
class Batch:
    """One argument of the command."""

    path: Path
    steps: list[Planned] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def _files_in(batch: Batch, book: Book) -> list[Path]:
    def wanted(path: Path) -> bool:
        if path.is_dir():
            return path.name not in _NOT_ENTERED and path.resolve() not in (book.records, book.root / "site")
        is_about = path.resolve() == book.root / "docs/about.md" and b"**gate**" in path.read_bytes()
        return path.suffix.lower() in _REPORTS + _RESULTS and not is_about  # the page that `init` wrote

    paths, left_out = ignored.walk(batch.path, wanted)
    if left_out:
        batch.warnings.append(f"{ignored.said(left_out, batch.path)} A file is imported if you name it.")
    return paths


def _with_subjects(batch: Batch, book: Book) -> None:
    """Most files name a commit and no more. The book's repository, or the files', may know it."""
    for folder in (book.root, batch.path if batch.path.is_dir() else batch.path.parent):
        lacking = [
            (position, step, revision)
            for position, step in enumerate(batch.steps)
            if isinstance(step, PreparedImport)
            and (revision := step.record.revision)
            and not revision.subject
        ]
        commits = "".join({f"{revision.commit}\n" for *_, revision in lacking}).encode()
        form = ("--no-walk", "--ignore-missing", "--no-show-signature", "--format=%H %ct %s", "--stdin")
        known = {}
        with suppress(UserError):
            log = git.output(folder, "log", *form, given=commits) if commits else b""
            known = {
                line[:7]: f"{line} ".split(" ", 2) for line in log.decode(errors="replace").split("\n")[:-1]
            }
        depths = ancestry.depths(folder, (commit for commit, *_ in known.values()))
        for position, step, revision in lacking:
            commit, seconds, subject = known.get(revision.commit[:7], ("", "", ""))
            if commit.startswith(revision.commit):
                facts = {
                    "commit": commit,
                    "date": stored_time(int(seconds) * 1000),
                    "subject": subject.strip(),
                    "depth": depths.get(commit),
                }
                record = step.record.model_copy(update={"revision": revision.model_copy(update=facts)})
                batch.steps[position] = replace(step, record=record)


class _Planner:
    def __init__(self, book: Book, given: Given, encoding: str | None) -> None:
        self._book, self._given, self._encoding = book, given, encoding
        self._ids = book.ids()
        self._planned: dict[str, list[Planned]] = {}

    def _format(self, source: Source) -> Format:
        return recognise(source, as_table=self._given.columns is not None)

    def _results(self, source: Source) -> list[Planned]:
        if (digest := text_digest(source.text)) not in self._planned:
            known = record_of(self._book, self._ids, source.text, self._encoding)
            self._planned[digest] = (
                [known] if known else [self._new(s) for s in prepare_all(source, self._given)]
            )
        return self._planned[digest]

    def _new(self, step: PreparedImport) -> Planned:
        return (step.excerpt and record_of(self._book, self._ids, step.excerpt)) or step

    def folder(self, folder: Path) -> Batch:
        """A folder holds other things too, so a file that cannot be imported is passed over, and named."""
        batch, reports = Batch(folder), []
        paths = _files_in(batch, self._book)
        # Beside reports lies all kinds of data, and a wrong guess would be a record for good.
        may_guess = self._given.columns or not any(path.suffix.lower() in _REPORTS for path in paths)
        passed_over: dict[str, list[str]] = {}
        for path in paths:
            try:
                source, why = Source(path, self._encoding), ""
                if (path.parent / RECORD_FILE).exists():
                    why = "that belong to records, which are imported if you name their records/ folder"
                elif path.suffix.lower() in _REPORTS and not llama_bench.FORMAT.recognises(source):
                    reports.append(source)
                elif (kind := self._format(source)) is markdown_report.FORMAT:
                    why = _UNKNOWN
                elif kind is table.FORMAT and not may_guess:
                    why = "that may be tables of results, which are imported if you name them"
                else:
                    batch.steps += self._results(source)
            except Unrecognised:
                why = _UNKNOWN
            except UserError as error:
                batch.warnings.append(f"passed over {error}")
                continue
            if why:
                passed_over.setdefault(why, []).append(str(path.relative_to(folder)))
        batch.steps += plan_reports(self._book, reports, self._given, folder)
        for why, names in passed_over.items():
            listed = ", ".join(names[:5]) + ", …" * (len(names) > 5)
            batch.warnings.insert(0, f"passed over {len(names):,} {why}: {listed}")
        if not batch.steps:
            raise UserError(
                "\n  ".join([f"{folder}: holds nothing that can be imported.", *batch.warnings[:10]])
            )
        return batch

    def arguments(self, paths: list[Path]) -> list[Batch]:
        batches, reports = [], []
        for path in paths:
            batches.append(self.folder(path) if path.is_dir() else Batch(path))
            if not path.is_dir():
                if self._format(source := Source(path, self._encoding)) is markdown_report.FORMAT:
                    reports.append((batches[-1], source))
                else:
                    batches[-1].steps += self._results(source)
        # Reports that are named together may link to each other.
        steps = plan_reports(self._book, [source for _, source in reports], self._given, None)
        for (batch, _), step in zip(reports, steps, strict=True):
            batch.steps.append(step)
        return batches


def plan(book: Book, paths: list[Path], given: Given, encoding: str | None) -> list[Batch]:
    batches = _Planner(book, given, encoding).arguments(paths)
    for batch in batches:
        _with_subjects(batch, book)
        try:
            for step in batch.steps if len(batch.steps) <= MAX_TRIED else ():
                if isinstance(step, PreparedImport):
                    serialise(step.record)
        except UserError as error:
            raise UserError(f"{batch.path}: {error}") from None
    return batches
