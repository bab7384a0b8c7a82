"""A process that runs a gate on one checkout's code, led by another through its standard input and output.

It answers once it has started, and is given its job; again once the gate is loaded, and is given its role. It
sends each piece of its record as any run does. At each case it makes an `Offer`, and answers calls of a
`Visit` until it is told to leave.
"""

import atexit
import gc
import os
import pickle
import signal
import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Literal

from ...book.storage.draft import Fields, Piece
from ...errors import UserError
from ...record import schema
from ..gate import discovery
from ..gate.api import Case
from ..gate.definition import no_regression
from ..gate.loaded import Adapted
from ..gate.request import Request
from ..machine import environment
from ..timing.case import Measured
from . import supervisor
from .runner import Run
from .worker_case import CaseVisit
from .worker_code import Code, Redirect

Key = tuple[str, int]  # a case's parameters, and how many earlier cases had the same
# To time cases; to be given every case's samples, and do all else that a run does with them (the replies to
# the gate, the ceilings, the findings); or only to send the record's first fields.
Role = Literal["sample", "record", "describe"]


@dataclass(frozen=True)
class Job:
    request: Request
    code: Code
    revision: schema.Revision
    within: float | None
    flags: Sequence[str]  # for the stored command
    is_base: bool = False
    is_old: bool = False  # it may lack what an arm calls, and that arm is then set aside
    quiet: bool = False  # an earlier worker has shown what the gate prints


@dataclass(frozen=True)
class Offer:
    key: Key
    params: dict[str, schema.Scalar]
    seconds: float | None
    rounds: int | None


@dataclass(frozen=True)
class Answer:
    value: Any


class _Channel:
    """Takes over standard input and output, so that the gate's own use of them cannot reach it."""

    def __init__(self) -> None:
        self._files = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        if hasattr(os, "register_at_fork"):  # a fork that held it open would hide this process's death
            os.register_at_fork(after_in_child=lambda: [file.close() for file in self._files])

    def send(self, message: Any) -> None:
        with suppress(BrokenPipeError):
            pickle.dump(message, self._files[1])
            self._files[1].flush()

    def receive(self) -> Any:
        try:
            return pickle.load(self._files[0])
        except EOFError:
            raise KeyboardInterrupt from None


def _with_regression_rule(rules: list[schema.Rule], within: float | None) -> list[schema.Rule]:
    own = [rule for rule in rules if rule.kind == "no-regression"]
    if within is None:
        return rules if own else [*rules, no_regression()]
    wanted = no_regression(within=within)
    timed = [rule for rule in own if rule.metric == "time"]
    eased = [
        rule.model_copy(update={"at_least": wanted.at_least}) if rule in timed else rule for rule in rules
    ]
    return eased if timed else [*rules, wanted]


class Side(Run):
    def __init__(self, job: Job, channel: _Channel, redirect: Redirect) -> None:
        super().__init__(discovery.load(job.request), job.request, channel.send, lambda line: None)
        self._job, self._channel, self._redirect = job, channel, redirect
        self._seen: Counter[str] = Counter()
        self._role: Role = "describe"
        self.loaded.rules = _with_regression_rule(self.loaded.rules, job.within)
        # A test whose arm was set aside calls it once more itself, and fails.
        self._is_suite = isinstance(self.loaded.gate, Adapted) and not job.request.commands
        self._lenient = job.is_old or self._is_suite

    def add(self, *pieces: Piece) -> None:
        if self._role == "record":
            return super().add(*pieces)
        self._channel.send(list(pieces))  # only the whole record is held against the limits on size
        return self.draft.add(pieces)

    def flags(self) -> list[str]:
        return list(self._job.flags)

    def repository(self) -> None:
        """The job names the revision."""

    def revision(self) -> schema.Revision:
        return self._job.revision

    def sources(self) -> dict[str, str | None]:
        return super().sources() if self._role == "record" else {}

    def measure_ceilings(self, case: schema.Case, files: Sequence[Any]) -> None:
        if self._role == "record":
            super().measure_ceilings(case, files)

    def take(self, item: Any) -> Any:
        if isinstance(item, Case):
            arms = {name: self._redirect.arm(arm) for name, arm in item.arms.items()}
            if self._lenient:
                arms = {name: replace(arm, peer=True) for name, arm in arms.items()}
            item = replace(item, arms=arms)
        return super().take(item)

    def measure(self, case: Case, params: dict[str, schema.Scalar]) -> Measured:
        name = repr(sorted(params.items()))
        self._channel.send(Offer((name, self._seen[name]), params, case.seconds, case.rounds))
        self._seen[name] += 1
        rules = [rule for rule in self.loaded.rules if schema.Case(id="x", params=params).matches(rule.where)]
        checkout, watches = str(self._job.code.checkout), not self._job.is_base
        visit = CaseVisit(case, self.loaded.device, rules, checkout, watches=watches, lenient=self._lenient)
        try:
            while (order := self._channel.receive())[0] != "leave":
                self._channel.send(Answer(getattr(visit, order[0])(*order[1:])))
            own = visit.measured(params, self.case_ids)
        except BaseException as error:
            if self._is_suite and not isinstance(error, UserError | KeyboardInterrupt):  # pytest would go on
                raise UserError(f"{params.get('test')} raised {error!r} while it was measured.") from None
            raise
        measured: Measured = order[1] or own
        self._channel.send(Answer((measured.case.id, self._redirect.used())))
        return measured

    def serve(self) -> None:
        self._channel.send(Answer(None))
        self._role = self._channel.receive()
        if self._role == "record":
            return self.go()
        self.add(Fields(self.head()))
        return self.cases() if self._role == "sample" else self.describe_machine()


def _build_models() -> None:
    """Without pydantic's search for plugins, which reads every installed package's metadata."""
    given = os.environ.get(name := "PYDANTIC_DISABLE_PLUGINS")
    os.environ[name] = given or "1"
    parts = schema.Rule, schema.Metric, schema.Arm, schema.Case, schema.Check, schema.Provenance
    for model in (*parts, schema.Record):
        model.model_rebuild()
    if given is None:
        del os.environ[name]


def _fork(ends: list[int]) -> None:
    """Return in a new process for each two descriptors, as its input and output. This one reports crashes."""
    _build_models()
    environment.describe("cpu")  # like the models, it is slow the first time only
    outputs = {}
    for given, output in zip(ends[::2], ends[1::2], strict=True):
        if (child := os.fork()) == 0:
            os.dup2(given, 0)
            os.dup2(output, 1)
            for end in ends:
                os.close(end)
            return
        outputs[child] = output
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for end in ends[::2]:
        os.close(end)
    while outputs:
        child, status = os.wait()
        with suppress(BrokenPipeError):  # after a worker's own ending, this one is never read
            os.write(outputs.pop(child), pickle.dumps(supervisor.death(os.waitstatus_to_exitcode(status))))
    os._exit(0)


def main(ends: list[int]) -> None:
    """With no `ends` of pipes, this process is the worker."""
    sys.argv[:] = ["-c"]
    if ends:
        _fork(ends)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    gc.freeze()
    gc.enable()
    channel = _Channel()

    log, terminal = tempfile.TemporaryFile(), os.fdopen(os.dup(2), "wb")  # noqa: SIM115

    def work() -> None:
        channel.send(Answer(None))
        job: Job = channel.receive()
        for descriptor in (1, 2) if job.quiet else ():
            os.dup2(log.fileno(), descriptor)
        redirect = Redirect(job.code)
        redirect.install()
        Side(job, channel, redirect).serve()

    ending = supervisor.attempt(work)
    if ending.how in ("raised", "refused"):
        log.seek(0)
        terminal.write(log.read())
        terminal.flush()
    channel.send(ending)
    atexit._run_exitfuncs()  # as at a normal exit, but without waiting for the threads that the gate left
    sys.stdout.flush()
    os._exit(0)
