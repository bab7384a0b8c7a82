"""Profiling in fresh workers, once the record's samples are safe. Whatever goes wrong costs only causes."""

import os
import threading
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from ...analysis import causes
from ...analysis.causes import Subject
from ...book.storage.draft import Fields, File, Piece, RunDraft
from ...errors import Ending
from ...record import schema
from ..gate.api import NAME
from ..machine import environment
from ..machine.clock import now
from ..run import borrowed
from ..run.items import Items
from ..run.launcher import Crew, Side, Worker
from ..run.protocol import Plan, Question
from ..run.stopping import Ended
from ..timing.sampler import share_a_core
from .reading import Evidence

PAIRS = 3  # one process's luck can pass for a change
ROUNDS, FEWEST_ROUNDS, SECONDS = 6, 2, 0.25  # in each pair: the fewest if the others would take longer
ALL_SECONDS = 1.25  # for the further rounds of all subjects together
ROUND = 2e-3  # seconds of calls
PATIENCE, GPU_PATIENCE = 20.0, 90.0  # seconds beyond what a step should take, before it counts as hung


def _key(case: schema.Case) -> str:
    return repr((case.name, sorted(case.params.items())))


class _Course:
    """One worker's way through the gate. The gate reads the figures that the record has."""

    def __init__(self, worker: Worker, record: schema.Record) -> None:
        self.worker, self._record, self._seen = worker, record, Counter[str]()
        self.case: schema.Case | None = None  # at which it waits, if the record has it
        self._cases: dict[str, list[schema.Case]] = {}
        for case in record.cases:
            self._cases.setdefault(_key(case), []).append(case)
        worker.on_question = self._answer

    def _answer(self, asked: Question) -> object:
        if asked.kind in borrowed.QUESTIONS:
            return borrowed.answer(asked.kind, asked.names)
        return Items(self.worker.side.tidy).figure(self._record, self._record.case(asked.case), asked)

    def _go(self, reply: object) -> None:
        self.worker.go(reply)
        self.worker.require_alive()
        if not (offer := self.worker.offer):
            raise Ended(Ending("raised", "The gate did not yield the case again."))
        key = _key(
            borrowed.bare_case(
                {name: self.worker.side.tidy(value) for name, value in offer.params.items()}, ()
            )
        )
        self.case = next(iter(self._cases.get(key, [])[self._seen[key] :]), None)
        self._seen[key] += 1

    def start(self, wanted: Sequence[schema.Case]) -> None:
        """A suite may leave out the other cases, which it knows with or without their names."""
        others = (self._cases[key][0] for key in self._cases.keys() - {*map(_key, wanted)})
        self._go([params for case in others for params in (case.params, {NAME: case.label, **case.params})])

    def leave(self) -> None:
        case = self.case or schema.Case(id="_")
        self._go((case.id, case.params, [arm.name for arm in case.arms if not arm.wrong]))

    def reach(self, case: schema.Case) -> None:
        while not (self.case and self.case.id == case.id):
            if self.case or not self._record.only:
                self.worker.call("call_once")
            self.leave()


@contextmanager
def _within(seconds: float, stop: Callable[[], object]) -> Iterator[None]:
    timer, deadline = threading.Timer(seconds, stop), now() + seconds
    timer.start()
    try:
        yield
    except Ended:
        if now() < deadline:
            raise
        raise Ended(Ending("raised", f"It hung, and was stopped after {seconds:.0f} s.")) from None
    finally:
        timer.cancel()


class Inquiry:
    """`sides` are as in a run: the measured one, then any base. `took` is how long the timing took."""

    def __init__(
        self,
        record: schema.Record,
        subjects: Sequence[Subject],
        sides: Sequence[Side],
        took: float,
        pairs: int = 0,
    ) -> None:
        self._record, self._sides, self._took = record, sides, took
        self._found = [Evidence(each) for each in subjects]
        self._pairs = pairs or (PAIRS if len(sides) > 1 else 1)  # two arms share their process's luck
        self._patience = GPU_PATIENCE if record.environment.get("device_type") == "cuda" else PATIENCE

    def _rounds(self, found: Evidence, pair: int, workers: Sequence[Worker], crew: Crew) -> None:
        subject = found.subject
        case, longer = subject.case, max(subject.before, subject.after)
        slots = [(workers[0], subject.over) if subject.over else (workers[1], subject.arm)]
        slots.append((workers[0], subject.arm))
        most = 1000 if case.timer == "wall" else 50 if str(case.timer).startswith("cuda") else 1
        calls, times = max(1, min(most, int(ROUND / (longer or 1)))), max(1, PAIRS // self._pairs)
        limit = self._patience + (50 * longer if case.timer in ("wall", "process") else self._took)
        deadline, pinned = 0.0, False
        for number in range(times * ROUNDS if case.timer else 1):  # `pedantic` makes its calls only once
            if number >= times * FEWEST_ROUNDS and now() > deadline:
                break
            turn = -1 if (number + pair) % 2 else 1
            with _within(limit, crew.kill):
                captures = [worker.call("profile", arm, calls) for worker, arm in slots[::turn]][::turn]
            if problem := next((each for each in captures if isinstance(each, str)), None):
                found.missing = problem
                break
            found.add(pair, captures, [worker.side for worker, _ in slots])
            deadline = deadline or now() + times * min(SECONDS, ALL_SECONDS / len(self._found))
            if not number and case.timer:
                pinned = share_a_core(workers)  # as when they were timed
        for worker in workers if pinned else ():
            worker.call("pin", None)

    def _pass(self, pair: int, crew: Crew, wanted: Sequence[Evidence]) -> None:
        """A subject at which a worker dies or hangs is given up, and a later pair takes the rest."""
        limit, at = 3 * self._patience + self._took, list(wanted)
        try:
            with _within(limit, crew.kill):
                workers = crew.enter_context(crew.fresh())
                courses = [_Course(worker, self._record) for worker in workers]
                for course in courses:
                    course.start([each.subject.case for each in wanted])
            for found in wanted:
                at, case = [found], found.subject.case
                with _within(limit, crew.kill):
                    for course in courses:
                        course.reach(case)
                        if case.timer:
                            course.worker.call(
                                *("prepare", Plan()) if case.cache == "cold" else ("call_once",)
                            )
                self._rounds(found, pair, workers, crew)
        except Ended as error:
            if error.ending.how == "interrupted":
                raise
            for found in at:
                found.missing = error.ending.message

    def pieces(self, changed: Collection[str], taken: Collection[str] = ()) -> list[Piece]:
        """`changed` are the files that differ between the sides, and `taken` the attachments' names."""
        try:
            for pair in range(self._pairs):
                if wanted := [each for each in self._found if not each.missing]:
                    with Crew(self._sides, quiet=True) as crew:
                        self._pass(pair, crew, wanted)
        except (KeyboardInterrupt, Ended):
            for found in self._found:
                found.missing = "Profiling was interrupted."
        stems = (f"profile-{n}" for n in count(1) if not any(t.startswith(f"profile-{n}.") for t in taken))
        profiles, files = [], list[Piece]()
        for found in self._found:
            if found.missing:
                found.missing = environment.without_paths(self._sides[0].at_home(found.missing), Path.cwd())
            profile, own = found.profile(next(stems), None if found.subject.over else changed)
            profiles.append(profile)
            files += [File(name, data) for name, data in own.items()]
        return [Fields({"profiles": profiles}), *files]


def explain(
    draft: RunDraft,
    send: Callable[[list[Piece]], object],
    say: Callable[[str], None],
    every: bool | None,
    sides: Callable[[], AbstractContextManager[Sequence[Side]]],
    changed: Collection[str] = (),
) -> None:
    """Send the causes of a run that is over. `every` is `--profile`, and `sides` makes the sides again."""
    if every is False or os.environ.get("WORLD_SIZE", "1") != "1":  # the other ranks would not come along
        return
    try:
        record = draft.data().model_copy(update={"checks": draft.all(schema.Check)})
        if not (subjects := causes.subjects(record, every=bool(every))):
            if every:
                say("Nothing was profiled: that takes timed arms, and another revision or a second arm.")
            return
        send([Ending("finished")])  # so a run that is killed from here on is recovered whole
        cases = len({each.case.id for each in subjects})
        say(f"Profiling {cases:,} case{'s' * (cases > 1)}")
        took = (datetime.now(UTC) - datetime.fromisoformat(record.created)).total_seconds()
        with sides() as made:
            send(Inquiry(record, subjects, made, took).pieces(changed, draft.attachments))
    except (Exception, KeyboardInterrupt) as error:
        say(f"Warning: the record has no causes. Profiling ended with {error!r:.300}.")
