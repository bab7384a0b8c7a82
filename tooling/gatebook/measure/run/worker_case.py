"""One case inside a worker, which takes each sample when it is told to."""

import os
import pickle
import sys
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from ...errors import UserError
from ...record import schema
from ..arm import outputs
from ..arm.commands import WrongOutput
from ..arm.contender import Contender
from ..arm.correctness import OnOutput
from ..gate.api import Case, Unsupported
from ..machine.clock import now
from ..machine.sensors import Watch, usable_cores
from ..timing.case import Measured, stored
from ..timing.prepared import Prepared

LARGEST_OUTPUT = 2**28  # bytes that are sent to the other side


@dataclass(frozen=True)
class Readiness:
    """What a side says of a case once its arms are checked."""

    timer: str | None
    calls: dict[str, int]  # in a sample, for each arm that can be timed
    one_thread: bool
    outputs: dict[str, bytes | None]  # of the checked arms; None if it cannot be sent


def _plain(value: Any, checkout: str, depth: int = 0) -> Any:
    """An output without its own classes, whose insides may differ between revisions, or its side's path."""
    if isinstance(value, str):
        return value.replace(checkout, "")
    if outputs.is_tensor(value):
        return value.detach().cpu()
    value = outputs.parts(value)
    if isinstance(value, Mapping) and depth < 8:
        return {key: _plain(item, checkout, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple) and depth < 8:
        return [_plain(item, checkout, depth + 1) for item in value]
    return value


def _unsupported(reason: str) -> None:
    raise Unsupported(reason)


def _work_elsewhere() -> float:
    """Processor seconds of this process's other threads, and of its children."""
    if sys.platform != "linux":
        return 0.0
    import resource

    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() - time.thread_time() + children.ru_utime + children.ru_stime


class CaseVisit:
    """The public methods are what the process that leads the pair may call."""

    def __init__(
        self,
        case: Case,
        device: str,
        rules: Sequence[schema.Rule],
        checkout: str,
        *,
        watches: bool,
        lenient: bool,
    ) -> None:
        self._case, self._device, self._rules, self._checkout = case, device, rules, checkout
        self._watches, self._lenient = watches, lenient
        self._load: list[schema.Check] = []
        self._prepared: Prepared | None = None
        self._arms: dict[str, Contender] = {}
        self._outputs: dict[str, bytes | None] = {}
        self._rounds: dict[int, list[Contender]] = {}
        self._watch: Watch | None = None
        self._cores: list[int] | None = None

    def _keep_output(self, contender: Contender, output: Any) -> None:
        if contender.arm.checked and not (contender.arm.error or self._case.error) and output is not None:
            self._outputs[contender.name] = None
            with suppress(Exception):  # an object may refuse to be pickled in any way
                if len(packed := pickle.dumps(_plain(output, self._checkout))) <= LARGEST_OUTPUT:
                    self._outputs[contender.name] = packed

    def _checked(self, case: Case, rules: Sequence[schema.Rule], on_output: OnOutput | None) -> Prepared:
        """An old revision may lack what a case's reference calls."""
        try:
            return Prepared(case, self._device, rules, on_output)
        except Exception as error:
            if not self._lenient or isinstance(error, UserError):
                raise
            refuse = partial(_unsupported, f"it raised {type(error).__name__}: {error}")
            return Prepared(Case(case.params, dict.fromkeys(case.arms, refuse)), self._device)

    def prepare(self, with_outputs: bool, timer: Any = None) -> Readiness:
        case = replace(self._case, timer=timer) if timer else self._case
        start, elsewhere = now(), _work_elsewhere()
        prepared = self._checked(case, self._rules, self._keep_output if with_outputs else None)
        alone = _work_elsewhere() - elsewhere < 0.02 * (now() - start)
        self._prepared, self._arms = prepared, {each.name: each for each in prepared.running}
        return Readiness(
            prepared.timer.name if prepared.timer else None,
            {name: each.calls for name, each in self._arms.items() if prepared.timer},
            alone and not any(each.is_command for each in prepared.running),
            {name: packed for name, packed in self._outputs.items() if name in self._arms},
        )

    def agrees(self, name: str, theirs: bytes) -> bool | None:
        """Whether another process's output is this one's, within the tolerance. None if that is unknown."""
        case, ours = self._case, self._outputs.get(name)
        if ours is None or ours == theirs:
            return None if ours is None else True
        given = [each for each in (self._arms[name].arm.tolerance, case.tolerance) if each is not None]
        try:
            output, expected = pickle.loads(ours), pickle.loads(theirs)
            tolerance = given[0] if given else outputs.default_tolerance(output)
            # Two outputs that are each within the tolerance of a reference can be twice as far apart.
            close = outputs.error(output, expected) <= tolerance * (2 if case.reference else 1)
            return close and bool(given or not outputs.integers_differ(output, expected))
        except WrongOutput:
            return False
        except Exception:  # its class is gone, or will not be compared
            return None

    def begin(self, calls: Mapping[str, int], core: int | None) -> None:
        for name, count in calls.items():
            self._arms[name].calls = count
        if self._watches:  # one watch covers both sides
            self._watch = Watch(gpu=self._device == "cuda", disk=bool(self._case.cold))
        if core is not None:
            self._cores = usable_cores()
            os.sched_setaffinity(0, {core})

    def sample(self, name: str, round_number: int | None) -> float | None:
        """The seconds that a call took, or None if the arm has dropped out. Warm-up has no number."""
        assert self._prepared
        sample = self._prepared.sample(contender := self._arms[name])
        if sample and round_number is not None:
            contender.keep(*sample)
            self._rounds.setdefault(round_number, []).append(contender)
        if self._watch:
            self._watch.after_round()
        return sample[0] if sample else None

    def end(self) -> None:
        if self._cores:
            os.sched_setaffinity(0, self._cores)
        if self._watch and self._prepared:
            self._load = self._watch.checks(self._prepared.preemption)

    def measured(self, params: dict[str, schema.Scalar], taken: Iterable[str]) -> Measured:
        """A case that was passed over is still called once, since its gate may count on that."""
        prepared = self._prepared or self._checked(replace(self._case, timer="none", memory=False), (), None)
        return stored(self._case, params, taken, prepared, list(self._rounds.values()), self._load)
