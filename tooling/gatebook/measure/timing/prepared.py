"""A case made ready to sample: its arms checked, and its timer chosen and calibrated."""

import gc
import math
import sys
from collections.abc import Collection
from functools import partial

from ...errors import UserError
from ..arm import result_cache, waiting
from ..arm.contender import Contender, output_of
from ..arm.correctness import Checker, OnOutput
from ..gate.api import PEAK_MEMORY, Case, Check, Clocked, Metric, Named, Report
from ..machine.clock import Preemption, now
from ..machine.page_cache import ColdFiles
from . import garbage, memory
from .timers import SHORTEST_SAMPLE, OwnTimer, Timer, Timing, WallTimer

CHECKING = 0.1  # of an arm's sampling time may go to checking the outputs of its timed calls
EAGER_TIME = "eager_time"


def _choose_timer(
    case: Case, contenders: list[Contender], device: str, batch: bool, may_be_warm: bool
) -> Timer:
    """`batch` allows a sample to be the mean of several calls."""
    cache = "cold" if case.cold else "rotating" if all(c.rotates for c in contenders) else "warm"
    clocks = {c.clock for c in contenders}
    of_commands = {c.clock for c in contenders if c.is_command}
    if len(of_commands) > 1 or (None in clocks and clocks - {None, "process"}):
        raise UserError("Some arms of a case report their own time and some do not. Use one timer for all.")
    if None not in clocks:
        first = contenders[0].first
        cache = (isinstance(first, Clocked) and first.cache) or cache
        return OwnTimer(str(*clocks) if len(clocks) == 1 else "reported", cache)
    on_host = (
        case.timer == "wall" or case.cold or any(c.is_command or c.is_async or c.is_lazy for c in contenders)
    )
    if device == "cuda" and not on_host:
        from . import gpu_timers

        chosen = gpu_timers.choose(contenders, case.timer == "auto" and batch, may_be_warm)
        for contender in () if batch else contenders:
            contender.calls = 1
        return chosen
    on_gpu = device == "cuda" or waiting.cuda_in_use()  # a gate may use the GPU without taking `device`
    timer = WallTimer(
        cache, sys.modules["torch"].cuda.synchronize if on_gpu else None, plain=case.timer == "wall"
    )
    if batch and not case.cold:
        timer.calibrate(contenders)
    return timer


class Prepared:
    """All that is done to one arm at a time. Whoever holds it decides the order of the samples.

    `ruled` are the metrics that the case's rules name. `batch` lets a sample be the mean of many calls.
    `on_output` is given each arm's first output. `timer` is None if there is nothing to time.
    """

    def __init__(
        self,
        case: Case,
        device: str,
        ruled: Collection[str] = (),
        batch: bool = True,
        on_output: OnOutput | None = None,
        may_be_warm: bool = False,
    ) -> None:
        self.case = case
        self.contenders = [Contender(str(name), arm) for name, arm in case.arms.items()]
        self._ruled = set(ruled)
        self._eager_calls: dict[Contender, int] = {}
        self._cold = ColdFiles(case.cold)
        self._checker = Checker(case, self.contenders, on_output)
        self._checker.check_all()
        self._credit = dict.fromkeys(self.contenders, 0.0)  # seconds that checking may still take
        self._judged_last: set[Contender] = set()
        self.timer: Timer | None = None
        if case.timer != "none" and self.running:
            for contender in self.running if case.cold else ():
                contender.afterwards.append(self._cold.evict)
            self.timer = _choose_timer(case, self.running, device, batch, may_be_warm)
            for each in filter(self._weighed_in_rounds, self.running):
                each.functions = [partial(each.functions[0], memory=True)]
        self._charges_garbage = batch and isinstance(self.timer, WallTimer) and case.timer != "wall"
        if self._charges_garbage:
            gc.freeze()

    @property
    def running(self) -> list[Contender]:
        return [contender for contender in self.contenders if contender.running]

    @property
    def preemption(self) -> Preemption | None:
        return self.timer.preemption if isinstance(self.timer, WallTimer) else None

    def sample(self, contender: Contender) -> Timing | None:
        """One sample. None if the arm has dropped out."""
        if self.timer is None or not contender.running:
            return None
        with contender.guarded("on a timed call "):
            start, collections = now(), garbage.collections()
            seconds, report = self.timer.sample(contender)
            if EAGER_TIME in self._ruled and self.timer.name.startswith("cuda") and not contender.clock:
                report = Report(
                    metrics={**(report.metrics if report else {}), EAGER_TIME: self._eager(contender)}
                )
            self._credit[contender] += CHECKING * (now() - start)
            collected = garbage.collections() > collections
            self._judge_timed(contender)
            if collected and self._charges_garbage and not contender.needs_preparing:
                seconds += garbage.seconds_to_collect() / contender.calls
            contender.times.append(seconds)
            return seconds, report
        return None

    def _eager(self, contender: Contender) -> Metric:
        from .gpu_timers import eager_seconds

        if contender not in self._eager_calls:
            self._eager_calls[contender] = min(
                200, math.ceil(SHORTEST_SAMPLE / 2 / eager_seconds(contender, 3))
            )
        return Metric(float(f"{eager_seconds(contender, self._eager_calls[contender]):.6g}"), "s")

    def _judge_timed(self, contender: Contender) -> None:
        """At once, before another arm writes to the same buffer. A list of callables waits for the end."""
        results, contender.unjudged = contender.unjudged, []
        self._judged_last.discard(contender)
        if results and not contender.rotates and (contender.is_command or self._credit[contender] > 0):
            start = now()
            self._checker.judge(contender, output_of(results[0]))
            self._credit[contender] -= now() - start
            self._judged_last.add(contender)

    def _wants_memory(self, contender: Contender) -> bool:
        """A gate's own metric of the same name is left as it is."""
        given = {
            *self.case.values,
            *contender.arm.values,
            *(contender.first.metrics if contender.first else ()),
        }
        ruled = set() if isinstance(self.case, Named) else self._ruled  # a rule is for those that give it
        return self.case.memory or bool((ruled & {PEAK_MEMORY, memory.PEAK_GPU_MEMORY}) - given)

    def _weighed_in_rounds(self, contender: Contender) -> bool:
        """One launch of a command gives its time and its memory."""
        return contender.is_command and isinstance(self.timer, OwnTimer) and self._wants_memory(contender)

    def finish(self) -> list[Check]:
        """Call once, after the last sample."""
        if self._charges_garbage:
            gc.unfreeze()
        checks = self._checker.checks() + ([self._cold.check()] if self.case.cold and self.timer else [])
        for contender in self.running:
            with contender.guarded("after the rounds "):
                due = contender.arm.checked and contender not in self._judged_last
                if contender.times and due and self._checker.can_check(contender):
                    self._checker.judge(contender, contender.call(first=True))
                if contender.times:
                    contender.like_a_cache = result_cache.suspicion(contender)
                if self._wants_memory(contender) and not self._weighed_in_rounds(contender):
                    contender.peaks = memory.peaks(contender)
        return checks
