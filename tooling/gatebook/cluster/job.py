"""What runs on a node: one job's share of the cases, and then, in the last job to end, their joining."""

import os
import pickle
import sys
import time
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from ..book.storage.journal import Journal
from ..book.storage.store import Book, Settings
from ..errors import UserError
from ..measure.gate.request import Request
from ..measure.machine import environment
from ..measure.run import earlier, leader, recording, sameness
from ..measure.run.earlier import Earlier
from ..measure.run.launcher import Side
from ..measure.run.leader import Say, Send
from ..measure.run.portion import Portion, Share
from ..measure.run.supervisor import Supervisor
from . import results
from .snapshot import ProjectSnapshot

ORDER = "order"
STOPPED = "Slurm stopped a job: it was cancelled or pre-empted, or ran out of time."


@dataclass(frozen=True)
class OtherSide:
    """`--against`, and the flags that go with it."""

    against: str | None
    within: float | None
    requirements: tuple[str, ...]
    python: str | None


@dataclass(frozen=True)
class JobOrder:
    request: Request
    copied: Request  # the same, in the snapshot
    snapshot: ProjectSnapshot
    folder: Path  # the working folder
    settings: Settings
    jobs: int
    other: OtherSide | None
    before: Earlier | None


class _Job:
    def __init__(self, machine: Path) -> None:
        self._machine, self._started, self._say = machine, time.time(), recording.progress()
        self._order: JobOrder = pickle.loads((machine / ORDER).read_bytes())
        self._book, self._supervisor = Book(self._order.request.book), Supervisor()
        self._number = int(os.environ["SLURM_ARRAY_TASK_ID"])
        self._ran_on = "{SLURMD_NODENAME}, job {SLURM_ARRAY_JOB_ID}_{SLURM_ARRAY_TASK_ID}".format(
            **os.environ
        )

    def _inspect(self, files: Collection[Path]) -> None:
        """Code that the snapshot could not hold must be as it was."""
        outside = [path for path in files if not path.is_relative_to(self._machine.parent)]
        if path := sameness.written_between(outside, (self._machine / ORDER).stat().st_mtime, self._started):
            raise UserError(f"{path} was changed after the job was submitted, which had no copy of it.")
        for path in outside if self._order.other else ():
            if path.suffix == ".py" and self._order.snapshot.twin(path) != path:
                raise UserError(f"{path} was read from the working tree, so both sides would measure it.")

    def _lead(self, portion: Portion, send: Send, say: Say) -> None:
        order, other = self._order, self._order.other
        profile = False if portion.share else order.request.profile  # once, of the whole
        request, copied = (replace(each, profile=profile) for each in (order.request, order.copied))
        if other:
            from ..revisions import runs
            from ..revisions.project import Project

            project = Project(copied, order.settings, other.within, say, self._machine / "checkouts")
            runs.comparison(project, other.against, other.requirements, other.python, portion)(send, say)
        else:
            side = replace(Side.here(copied), home=(order.snapshot.tree, order.snapshot.top))
            leader.run(request, send, say, portion, side)

    def _measure(self, folder: Path, before: Earlier | None, share: Share | None = None) -> None:
        portion = Portion(before, share, self._ran_on, self._inspect)
        with Journal(self._book, folder) as journal:
            ending = self._supervisor.run(partial(self._lead, portion, journal.append, self._say))
            message = STOPPED if ending.how == "interrupted" else ending.message
            message = message.replace(str(self._order.snapshot.tree), str(self._order.snapshot.top))
            journal.append([replace(ending, message=environment.without_paths(message, self._book.root))])

    def _share(self) -> bool:
        """Whether this job is the last to end."""
        machine, before = self._machine, self._order.before
        self._measure(
            results.share_folder(machine, self._number), before, Share(self._number, self._order.jobs)
        )
        endings = [*map(results.ending_of, drafts := results.shares(machine))]
        if results.DIED in endings:
            return False
        try:
            (machine / "last").mkdir()
        except FileExistsError:
            return False
        groups = results.alike(drafts)[0]
        if all(each.how == "finished" for each in endings) and len(groups) <= 1:
            self._say("Joining the jobs' cases")
            parts = [*([before.draft] if before else []), *(draft for group in groups for draft in group)]
            whole = Earlier(earlier.joined(parts), "The jobs' run", before.cut_short if before else set())
            self._measure(machine / results.WHOLE, whole)
        return True

    def run(self) -> None:
        os.chdir(self._order.folder)
        os.environ["PWD"] = str(self._order.folder)
        with self._supervisor.holding_signals():
            if self._order.jobs == 1:
                self._measure(self._machine / results.WHOLE, self._order.before)
            elif not self._share():
                return
            results.collect(self._book, self._machine, self._say)


def main() -> None:
    try:
        _Job(Path(sys.argv[1])).run()
    except UserError as error:
        sys.exit(f"Error: {error}")
