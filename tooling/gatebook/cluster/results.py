"""What jobs leave in `records/.jobs-*`, and the records that are made of it.

    lock             held by the command that waits for the jobs
    code/            the snapshot
    M/               for each machine: the order, and each job's N.log
    M/share-N/       with several jobs, the journal of each
    M/whole/         the journal of the only job, or of the last one as it joins the shares

Making the records twice does no harm, so the last job, the command that waits and any later one all try.
"""

import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from ..book.storage import journal
from ..book.storage.draft import RunDraft
from ..book.storage.store import Book, Entry
from ..errors import Ending, UserError
from ..measure.run import earlier, sameness
from . import slurm

PREFIX = ".jobs-"
WHOLE = "whole"
DIED = Ending("raised", "A job was killed, or never ran.")


def job_name(folder: Path) -> str:
    return f"gatebook-{folder.name.removeprefix(PREFIX)}"


def share_folder(machine: Path, job: int) -> Path:
    return machine / f"share-{job:04}"


def shares(machine: Path) -> list[RunDraft]:
    drafts = [journal.read(folder) for folder in sorted(machine.glob("share-*"))]
    for draft in (each for each in drafts if each.cases):  # a journal's fields are plain JSON
        draft.fields = {name: value for name, value in draft.outline() if name in draft.fields}
    return drafts


def ending_of(draft: RunDraft) -> Ending:
    return next(iter(draft.all(Ending)), DIED)


def alike(drafts: Sequence[RunDraft]) -> tuple[list[list[RunDraft]], str | None]:
    """Those that have a case, in groups whose nodes do not differ; and one difference between groups."""
    groups: list[list[RunDraft]] = []
    difference = None
    for draft in (each for each in drafts if each.cases):
        for group in groups:
            if not (found := sameness.of_machine(group[0].outline(), draft.outline())):
                group.append(draft)
                break
            difference = found
        else:
            groups.append([draft])
    return groups, difference


def _store(book: Book, draft: RunDraft, ending: Ending, warn: Callable[[str], None]) -> Entry:
    name = draft.fields["id"]
    if (book.records / name).exists():
        return book.load(name)
    entry = book.add_record(draft.record(ending.message or None), draft.attachments)
    earlier.supersede(book, entry, warn)
    return entry


def collect(book: Book, machine: Path, warn: Callable[[str], None]) -> tuple[list[Entry], Ending]:
    """Call it only when no job of the machine will write any more."""
    if (whole := journal.read(machine / WHOLE)).cases:
        return [_store(book, whole, ending_of(whole), warn)], ending_of(whole)
    groups, difference = alike(parts := shares(machine))
    stops = [each for each in map(ending_of, (*parts, whole)) if each.how != "finished"]
    ending = next((each for each in stops if each != DIED), DIED)
    if len(groups) > 1:
        ending = Ending(
            "refused",
            f"The nodes differ, so their cases are not joined: on one, {difference}. "
            "Give the machine a constraint that chooses one kind of node.",
        )
    return [_store(book, earlier.joined(group), ending, warn) for group in groups], ending


def recover(book: Book) -> Iterator[str]:
    """Finish for a command that was lost, once its jobs are over. Yields what to tell the user."""
    for folder in sorted(book.records.glob(f"{PREFIX}*")):
        told: list[str] = []
        with suppress(OSError, UserError), journal.Journal(book, folder) as held:
            # Slurm may hide another user's jobs. Where it does not answer, nothing is touched.
            if held.locked is False or folder.stat().st_uid != os.getuid() or not (folder / "code").exists():
                continue
            if count := sum(not job.is_over for job in slurm.states(job_name(folder)).values()):
                told.append(f"Jobs still on Slurm: {count}. `scancel --name {job_name(folder)}` stops them.")
            else:
                known = set(book.ids())
                for machine in sorted(folder.glob("[0-9]*")):
                    new = {entry.folder.name for entry in collect(book, machine, told.append)[0]} - known
                    told += [
                        f"Recovered the finished cases of a job that was stopped: {each}" for each in new
                    ]
                shutil.rmtree(folder, ignore_errors=True)
        yield from told
