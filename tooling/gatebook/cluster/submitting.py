"""What runs on the login node: submitting the jobs, showing how they stand, and gathering their records."""

import pickle
import shlex
import shutil
import signal
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..book.git.repository import Repository
from ..book.storage import files
from ..book.storage.journal import Journal
from ..book.storage.store import SETTINGS_FILE, Book
from ..errors import Ending, UserError, suggest
from ..measure.gate.request import Request
from ..measure.run.earlier import Earlier
from ..measure.run.leader import Say
from ..measure.run.recording import Recorded
from . import results, slurm
from .job import ORDER, JobOrder, OtherSide
from .snapshot import ProjectSnapshot

TICK = 0.2  # seconds between looks at the logs
LONGEST_PAUSE = 10.0  # between questions to Slurm, whose controller serves everyone
_START = "from gatebook.cluster.job import main; main()"


@dataclass
class _Array:
    """One machine's jobs."""

    machine: str
    folder: Path
    jobs: int
    id: str = ""
    shown: dict[int, slurm.JobState] = field(default_factory=dict)
    read: dict[int, int] = field(default_factory=dict)  # bytes of each log

    def label(self, job: int) -> str:
        return self.machine + (f", job {job + 1} of {self.jobs}" if self.jobs > 1 else "")

    def new_lines(self, job: int) -> Iterator[str]:
        with suppress(OSError), (self.folder / f"{job}.log").open("rb") as log:
            log.seek(self.read.get(job, 0))
            for line in (each for each in log if each.endswith(b"\n")):
                self.read[job] = self.read.get(job, 0) + len(line)
                yield line.decode(errors="replace").rstrip()

    def unseen(self) -> Ending | None:
        """Slurm fails a job whose log it cannot open."""
        for job, state in self.shown.items():
            if state.state == "FAILED" and not (self.folder / f"{job}.log").exists():
                return Ending(
                    "refused",
                    f"The node {state.node} cannot write in {self.folder.parents[1]}. "
                    "Keep the book on a file system that the nodes share.",
                )
        return None


def _flags(book: Book, machines: Sequence[str]) -> dict[str, list[str]]:
    known = book.settings.machines
    for name in machines:
        if name not in known:
            example = "{slurm: {partition: gpu}}"
            hint = suggest(name, known) if known else f"Add it, as in `machines: {{{name}: {example}}}`."
            raise UserError(f"{SETTINGS_FILE} has no machine {name!r}. {hint}")
    return {name: slurm.flags(name, known[name].slurm) for name in machines}


def _pinned(other: OtherSide | None, snapshot: ProjectSnapshot) -> OtherSide | None:
    """A name such as @{upstream} means nothing in the snapshot."""
    if not other:
        return None
    repository = Repository.around(snapshot.top)
    repository.revision("HEAD")
    if other.against and "@" in other.against and (base := repository.revision(other.against)):
        return replace(other, against=base.commit)
    repository.revision(other.against or "HEAD")
    return other


@contextmanager
def _stops() -> Iterator[list[int]]:
    """A hang-up is not among them: it ends this command, and the jobs go on."""
    seen: list[int] = []
    numbers = (signal.SIGINT, signal.SIGTERM)
    before = [signal.signal(number, lambda got, frame: seen.append(got)) for number in numbers]
    try:
        yield seen
    finally:
        for number, handler in zip(numbers, before, strict=True):
            signal.signal(number, handler)


def _show(arrays: Sequence[_Array], states: dict[tuple[str, str], slurm.JobState] | None, say: Say) -> None:
    for array, job in ((each, job) for each in arrays for job in range(each.jobs)):
        old = array.shown[job]
        new = old if states is None else states.get((array.id, str(job)), old)
        new = old if new.state == "COMPLETING" else new
        change = [new.words] if new.words != old.words else []
        lines = list(array.new_lines(job)) if new.state != "PENDING" else []
        for line in (*lines, *change) if new.is_over else (*change, *lines):
            say(f"{array.label(job)}: {line}")
        array.shown[job] = new


def _wait(name: str, arrays: Sequence[_Array], stops: list[int], say: Say) -> None:
    started = due = time.monotonic()
    cancelled, problem = False, ""
    while len(stops) < 2:
        states = None
        if time.monotonic() >= due or (stops and not cancelled):
            try:
                if stops and not cancelled:
                    say("Cancelling the jobs")
                    slurm.cancel(name)
                    cancelled, started = True, time.monotonic()
                states = slurm.states(name)
            except UserError as error:
                if problem != (problem := str(error)):
                    say(f"Warning: Slurm does not answer. Still waiting. {problem}")
            due = time.monotonic() + min(LONGEST_PAUSE, TICK + (time.monotonic() - started) / 40)
        _show(arrays, states, say)
        if states is not None and all(job.is_over for job in states.values()):
            return
        time.sleep(TICK)
    raise KeyboardInterrupt


def _submit(name: str, array: _Array, order: JobOrder, own: list[str], variables: dict[str, str]) -> None:
    shares = [results.share_folder(array.folder, job) for job in range(array.jobs) if array.jobs > 1]
    for folder in (array.folder / results.WHOLE, *shares):
        folder.mkdir(parents=True)
        (folder / "lock").touch()
    (array.folder / ORDER).write_bytes(pickle.dumps(order))
    script = f"#!/bin/sh\nexec {shlex.join([sys.executable, '-P', '-c', _START, str(array.folder)])}\n"
    try:
        array.id = slurm.submit(name, own, array.jobs, script, array.folder, variables)
    except UserError as error:
        remedy = f"Check machines: {array.machine} in {SETTINGS_FILE}."
        raise UserError(f"Slurm did not take the job for {array.machine}: {error} {remedy}") from None
    array.shown = dict.fromkeys(range(array.jobs), slurm.JobState("PENDING"))


def _outcomes(book: Book, array: _Array, cancelled: bool, say: Say) -> list[Recorded]:
    entries, ending = results.collect(book, array.folder, say)
    if ending.how != "finished" and cancelled:
        ending = Ending("interrupted", "The jobs were cancelled.")
    elif ending.how == "interrupted":  # by someone else
        ending = replace(ending, how="raised")
    elif ending == results.DIED:
        ending = array.unseen() or ending
    return [Recorded(entry, ending) for entry in entries] or [Recorded(None, ending)]


def run(
    book: Book,
    request: Request,
    machines: Sequence[str],
    jobs: int,
    other: OtherSide | None,
    before: Earlier | None,
    say: Say,
) -> dict[str, list[Recorded]]:
    """By machine. It has several records only if its nodes differ."""
    flags = _flags(book, machines)
    slurm.require_installed()
    try:
        folder = files.hidden_folder(book.records, results.PREFIX)
        (folder / "lock").touch()
    except OSError as error:
        raise UserError(
            f"{book.records} cannot be written: {error.strerror}. Nothing was submitted."
        ) from None
    name = results.job_name(folder)
    arrays = [_Array(machine, folder / str(number), jobs) for number, machine in enumerate(flags)]
    with Journal(book, folder), _stops() as stops:
        try:
            snapshot = ProjectSnapshot.take(request, folder / "code")
            variables, here = snapshot.variables(), snapshot.twin(Path.cwd())
            here.mkdir(parents=True, exist_ok=True)
            for array in arrays:
                own = replace(request, machine=request.machine or array.machine)
                asked = jobs, _pinned(other, snapshot), before
                order = JobOrder(own, snapshot.request(own), snapshot, here, book.settings, *asked)
                _submit(name, array, order, flags[array.machine], variables)
        except (UserError, OSError) as error:
            if any(array.id for array in arrays):
                slurm.cancel(name)
            shutil.rmtree(folder, ignore_errors=True)
            raise UserError(
                str(error) if isinstance(error, UserError) else f"Nothing was submitted: {error}."
            ) from None
        for array in arrays:
            for job in range(jobs):
                say(f"{array.label(job)}: queued as {array.id}_{job}")
        _wait(name, arrays, stops, say)
        found = {array.machine: _outcomes(book, array, bool(stops), say) for array in arrays}
        shutil.rmtree(folder, ignore_errors=True)
    return found
