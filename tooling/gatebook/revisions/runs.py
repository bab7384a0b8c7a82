"""`run --against` and `run --commits`: the records that they write."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from ..analysis.setup import Setup
from ..book.storage.draft import Piece
from ..book.storage.store import Book
from ..errors import UserError
from ..measure.run import recording
from ..measure.run.leader import Say, Send
from ..measure.run.pairing import Terms
from ..measure.run.portion import Portion
from ..record.schema import Record, Revision
from .installed import Python
from .project import Project


def _from_here(requirement: str) -> str:
    """pip runs in the checkout, where a relative path would lead elsewhere."""
    is_path = requirement.startswith(".") or "/" in requirement or requirement.endswith((".whl", ".tar.gz"))
    exists = os.path.exists(requirement.partition("[")[0])  # noqa: PTH110  (a URL may be too long for a name)
    return str(Path(requirement).resolve()) if is_path and exists else requirement


def comparison(
    project: Project,
    name: str | None,
    requirements: Sequence[str],
    python: str | None,
    portion: Portion | None,
) -> recording.Task:
    """The working tree, with these requirements and that Python, against a revision or else itself."""
    new = project.working_tree()
    old, flags = replace(new, label="the usual environment", lenient=True), []
    if name:
        base = project.repository.revision(name)
        is_relative = base.commit.startswith(name) or "HEAD" in name or "@" in name
        old, flags = project.version(base, "" if is_relative else name), ["--against", base.commit]
    options = {"with": " ".join(requirements)} if requirements else {}
    flags += [word for each in requirements for word in ("--with", each)]
    new = replace(new, requirements=[*map(_from_here, requirements)])
    if python:
        new, flags = replace(new, python=Python(python)), [*flags, "--python", python]
        options["python"] = new.python.folder_name

    def task(send: Send, say: Say) -> None:
        say(f"Measuring {new.label} against {old.label}")
        leader = project.compare(new, old, Terms("against", flags=flags, options=options), send, say, portion)
        project.explain(new, old, leader.draft, lambda pieces: leader.add(*pieces))

    return task


def against(
    project: Project,
    name: str | None,
    book: Book | None,
    requirements: Sequence[str] = (),
    python: str | None = None,
) -> recording.Recorded:
    return recording.record(book, comparison(project, name, requirements, python, None), project.say)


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
        alike = (
            record.only in ({}, head.only)
            and record.gate == head.gate
            and Setup.of(record).same(Setup.of(head))
        )
        if alike and paired.revision.commit == fixed.commit and entry.view().status != "retracted":
            found.add(record.revision.commit)
    return found


def _measure(project: Project, revision: Revision, fixed: Revision, send: Send, say: Say) -> None:
    flags = ["--commits", f"{revision.commit}^..{revision.commit}", "--against", fixed.commit]
    pieces: list[Piece] = []  # a commit that is not finished gets no record, so the next run takes it again
    versions = project.version(revision), project.version(fixed)
    leader = project.compare(*versions, Terms("commits", flags=flags), pieces.extend, lambda line: None)
    send(pieces)
    if project.request.profile:  # every commit after a change would have the same causes
        project.explain(*versions, leader.draft, send)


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
    # One step is a nightly run. A history needs three runs at a level, also when no commit follows.
    done = _recorded(book, head, fixed) if book and steps != 1 else set()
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
