"""`run --against` and `run --commits`: the records that they write."""

from collections.abc import Iterator, Sequence
from functools import partial

from ..analysis.setup import Setup
from ..book.storage.store import Book
from ..errors import UserError
from ..measure.run import recording
from ..measure.run.runner import Say, Send
from ..record.schema import Record, Revision
from .project import Project


def against(project: Project, name: str, book: Book | None) -> recording.Recorded:
    base = project.repository.revision(name)
    revision, changes = project.working_tree()
    if revision.commit == base.commit and not changes:
        project.say(f"Warning: the working tree is {name}, so this compares the code with itself.")

    def job(send: Send, say: Say) -> None:
        with project.side(base) as old, project.side(revision, changes, ["--against", base.commit]) as new:
            project.record(new, old, "against", send, say)

    return recording.record(book, job, project.say)


def spaced(line: Sequence[str], steps: int | None) -> list[str]:
    """That many commits, evenly spaced and ending with the last."""
    count = min(steps or len(line), len(line))
    return [line[len(line) * (step + 1) // count - 1] for step in range(count)]


def _recorded(book: Book, head: Record, fixed: Revision) -> set[str]:
    """The commits that already have the record that this run would write."""
    found = set()
    for entry in book.entries([]):
        record = entry.record.model
        paired = record.baseline and record.baseline.paired
        if not (paired and record.revision and paired.purpose == "commits") or record.incomplete:
            continue
        alike = record.gate == head.gate and Setup.of(record).same(Setup.of(head))
        if alike and paired.revision.commit == fixed.commit and entry.view().status != "retracted":
            found.add(record.revision.commit)
    return found


def _measure(project: Project, revision: Revision, fixed: Revision, send: Send, say: Say) -> None:
    flags = ["--commits", f"{revision.commit}^..{revision.commit}", "--against", fixed.commit]
    with project.side(fixed) as old, project.side(revision, flags=flags) as new:
        project.record(new, old, "commits", send, lambda line: None)


def commits(
    project: Project, span: str, steps: int | None, fixed_name: str | None, book: Book | None
) -> Iterator[tuple[Revision, recording.Recorded]]:
    """Each commit that had no record yet, with how its run went."""
    if steps is not None and steps < 1:
        raise UserError(f"--steps {steps}: give 1 or more.")
    repository = project.repository
    start, end = repository.ends(span)
    fixed = repository.revision(fixed_name) if fixed_name else start
    chosen = spaced(repository.line(start.commit, end.commit), steps)
    head = project.describe(fixed)
    done = _recorded(book, head, fixed) if book else set()
    if count := len(done.intersection(chosen)):
        project.say(f"{count} of {len(chosen)} commits already have a record.")
    for number, commit in enumerate(chosen, 1):
        if commit not in done:
            revision = repository.revision(commit)
            project.say(f"[{number}/{len(chosen)}] {revision.label} {revision.subject or ''}")
            outcome = recording.record(book, partial(_measure, project, revision, fixed), project.say)
            count += outcome.entry is not None
            yield revision, outcome
    if not count:
        raise UserError(f"No commit of {span} could be measured.")
