"""One case inside a worker, which takes each sample when it is told to."""

import numbers
import os
import pickle
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import partial, reduce
from pathlib import Path, PurePath
from typing import Any

from ...errors import UserError
from ..arm import outputs
from ..arm.contender import Contender
from ..arm.failures import WrongOutput
from ..gate.api import NAME, Arm, Asserted, Case, Check, Command, Metric, Named, Unsupported
from ..gate.options import scalar
from ..machine.clock import CoreUse, now
from ..machine.process import usable_cores
from ..machine.yardstick import Yardstick
from ..timing.prepared import Prepared
from .protocol import ArmState, CaseState, Offer, Plan, Readiness, Sample, Values

LARGEST_OUTPUT = 2**28  # bytes that are sent to the other side
_SIDES_OWN = [os.environ.get(name, "") for name in ("GATEBOOK_CHECKOUT", "HOME", "TMPDIR")]


def _number(value: Any) -> float:
    return int(value) if isinstance(value, numbers.Integral) else float(value)


def sendable(given: Mapping[str, Any]) -> Values:
    """Metrics without the types of the user's libraries, which the leader does not load."""
    found: Values = {}
    for name, each in given.items():
        metric = copy(each) if isinstance(each, Metric) else Metric(each)
        value = [*map(float, metric.value)] if isinstance(metric.value, Sequence) else _number(metric.value)
        object.__setattr__(metric, "value", value)
        found[str(name)] = metric if isinstance(each, Metric) else value  # type: ignore[assignment]
    return found


def _plain(value: Any, depth: int = 0) -> Any:
    """An output without its own classes, whose insides may differ between revisions, or its side's paths."""
    if isinstance(value, str | PurePath):
        return reduce(lambda text, folder: text.replace(folder, ""), _SIDES_OWN, os.fspath(value))
    if outputs.is_tensor(value):
        return value.detach().cpu()
    value = outputs.parts(value)
    if isinstance(value, Mapping) and depth < 8:
        return {
            _plain(key) if isinstance(key, str) else key: _plain(x, depth + 1) for key, x in value.items()
        }
    if isinstance(value, list | tuple) and depth < 8:
        return [_plain(item, depth + 1) for item in value]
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


def _state(each: Contender) -> ArmState:
    return ArmState(
        each.name,
        None if each.arm.variant is None else scalar(each.arm.variant),
        each.wrong,
        each.missing,
        each.timed_out,
        each.calls,
        each.error,
        sendable(each.first.metrics if each.first else {}),
        sendable(each.arm.values),
        sendable(each.peaks),
        each.like_a_cache,
        isinstance(each.arm, Asserted),
    )


class Visit:
    """The public methods are the orders that a leader may give."""

    def __init__(self, case: Case, device: str, *, lenient: bool) -> None:
        arms = {name: arm if isinstance(arm, Arm) else Arm(arm) for name, arm in case.arms.items()}
        self._arms = {name: replace(arm, peer=True) for name, arm in arms.items()} if lenient else arms
        self._case, self._device, self._lenient = replace(case, arms=self._arms), device, lenient
        self._contenders: dict[str, Contender] = {}
        self._outputs: dict[str, bytes | None] = {}
        self._printed: dict[str, str] = {}
        self._yardstick: Yardstick | None = None
        self._cores: list[int] | None = None

    def offer(self) -> Offer:
        case = self._case
        work = {"bytes_moved": case.bytes_moved, "flops": case.flops}
        name, printers = ({NAME: case.name}, case.commands) if isinstance(case, Named) else ({}, ())
        commands = [
            Command([str(word) for word in call.argv], cwd=Path(call.cwd or "").absolute())
            for call in (*(arm.call for arm in self._arms.values()), *printers)
            if isinstance(call, Command)
        ]
        return Offer(
            {str(key): scalar(value) for key, value in {**name, **case.params}.items()},
            sendable({**{name: each for name, each in work.items() if each is not None}, **case.values}),
            case.seconds and float(case.seconds),
            case.rounds and int(case.rounds),
            bool(case.cold),
            case.ceiling,
            commands,
        )

    def _keep_output(self, plan: Plan, contender: Contender, output: Any) -> None:
        if contender.is_command and contender.clock == "process" and output:
            self._printed[contender.name] = output
        compared = plan.outputs and contender.arm.checked and not (contender.arm.error or self._case.error)
        if compared and output is not None:
            self._outputs[contender.name] = None
            with suppress(Exception):  # an object may refuse to be pickled in any way
                packed = pickle.dumps(_plain(output))
                self._outputs[contender.name] = packed if len(packed) <= LARGEST_OUTPUT else None

    def prepare(self, plan: Plan) -> Readiness:
        """Check the arms, and choose their timer. An old revision may lack what the reference calls."""
        case = replace(self._case, timer=plan.timer) if plan.timer else self._case
        keep = partial(self._keep_output, plan)
        try:
            prepared = Prepared(case, self._device, plan.ruled, plan.batch, keep, plan.may_be_warm)
        except Exception as error:
            if not self._lenient or isinstance(error, UserError):
                raise
            refuse = partial(_unsupported, f"it raised {type(error).__name__}: {error}")
            prepared = Prepared(Case(case.params, dict.fromkeys(case.arms, refuse)), self._device)
        self._prepared, timer = prepared, prepared.timer
        self._contenders = {each.name: each for each in prepared.running}
        self._yardstick = Yardstick() if plan.yardstick else None
        self._since = now(), _work_elsewhere()
        return Readiness(
            timer.name if timer else None,
            timer.cache if timer else None,
            {name: each.calls for name, each in self._contenders.items() if timer},
            {name: packed for name, packed in self._outputs.items() if name in self._contenders},
            self._printed if timer else {},
        )

    def set_calls(self, calls: Mapping[str, int]) -> None:
        for name, count in calls.items():
            self._contenders[name].calls = count
        self._since = now(), _work_elsewhere()

    def _sample(self, name: str) -> Sample | None:
        if (timing := self._prepared.sample(contender := self._contenders[name])) is None:
            return None
        metrics = sendable(timing[1].metrics) if timing[1] else {}
        return Sample(float(f"{timing[0]:.6g}"), metrics, contender.was_preempted)  # finer than any timer

    def take(self, rounds: Sequence[Sequence[str]], kept: bool) -> list[Sample | None]:
        """A sample of each of these arms, or None where one has dropped out."""
        samples: list[Sample | None] = []
        for names in rounds:
            samples += (taken := [self._sample(name) for name in names])
            if self._yardstick and kept:
                self._yardstick.tick(sum(sample.seconds for sample in taken if sample))
        return samples

    def one_thread(self) -> bool:
        """Whether the samples so far were the work of this thread alone."""
        alone = _work_elsewhere() - self._since[1] < 0.02 * (now() - self._since[0])
        return alone and not any(each.is_command for each in self._contenders.values())

    def pin(self, core: int | None) -> None:
        """Keep this thread on one core, or with None, let it go."""
        self._cores = self._cores or usable_cores()
        os.sched_setaffinity(0, self._cores if core is None else {core})

    def state(self, checks: Sequence[Check] = ()) -> CaseState:
        preemption, yardstick = self._prepared.preemption, self._yardstick
        return CaseState(
            [_state(each) for each in self._prepared.contenders],
            list(checks),
            CoreUse(preemption.threaded, preemption.removed) if preemption else None,
            yardstick.seconds if yardstick else None,
        )

    def forget(self) -> None:
        """The rounds so far are to be taken again."""
        self._yardstick = self._yardstick and Yardstick()

    def finish(self) -> CaseState:
        return self.state(self._prepared.finish())

    def call_once(self) -> None:
        """For a case that needs no samples. Its gate may count on the calls."""
        self._case = replace(self._case, memory=False)
        self.prepare(Plan(timer="none"))

    def profile(self, name: str, calls: int) -> Any:
        """One round's `Capture`, or why there is none."""
        try:
            from ..profile.capture import capture

            return capture(self._contenders.get(name) or Contender(name, self._arms[name]), calls)
        except Exception as error:
            return f"{type(error).__name__}: {str(error).strip()[:300]}"

    def agrees(self, name: str, theirs: bytes) -> bool | None:
        """Whether another process's output is this one's, within the tolerance. None if that is unknown."""
        case, ours = self._case, self._outputs.get(name)
        if ours is None or ours == theirs:
            return None if ours is None else True
        given = [each for each in (self._contenders[name].arm.tolerance, case.tolerance) if each is not None]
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

    def ceiling(self, name: str) -> Metric | str:
        """Or why it cannot be measured."""
        from ..machine import ceilings

        try:
            return ceilings.measure(name, self._device, [*map(Path, self._case.cold)])
        except Unsupported as error:
            return str(error)
