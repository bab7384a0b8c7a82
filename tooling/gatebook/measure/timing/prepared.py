"""A case made ready to sample: its arms checked, and its timer chosen and calibrated."""

import gc
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ...analysis import figures
from ...errors import UserError
from ...record import schema
from ..arm import result_cache, waiting
from ..arm.contender import Contender, output_of
from ..arm.correctness import Checker, OnOutput
from ..gate.api import Case
from ..machine.clock import Preemption, now
from ..machine.page_cache import ColdFiles
from . import memory, schedule
from .timers import OwnTimer, Sample, Timer, WallTimer

CHECKING = 0.1  # of an arm's sampling time may go to checking the outputs of its timed calls


@contextmanager
def _no_collection() -> Iterator[None]:
    """A garbage collection would be charged to whichever arm happened to set it off."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


def _choose_timer(case: Case, contenders: list[Contender], device: str, batch: bool) -> Timer:
    """`batch` allows a sample to be the mean of several calls."""
    cache = "cold" if case.cold else "rotating" if all(c.rotates for c in contenders) else "warm"
    own = [c.first is not None and c.first.time is not None for c in contenders]
    if any(own) and all(own):
        return OwnTimer("process" if all(c.is_command for c in contenders) else "reported", cache)
    if any(mine and not c.is_command for mine, c in zip(own, contenders, strict=True)):
        raise UserError("Some arms of a case report their own time and some do not. Use one timer for all.")
    on_host = (
        case.timer == "wall" or case.cold or any(own) or any(c.is_async or c.is_lazy for c in contenders)
    )
    if device == "cuda" and not on_host:
        from . import gpu_timers

        chosen = gpu_timers.choose(contenders, allow_graphs=case.timer == "auto" and batch)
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

    `rules` are those that apply to the case. `on_output` is given each arm's first output.
    `timer` is None if there is nothing to time.
    """

    def __init__(
        self, case: Case, device: str, rules: Sequence[schema.Rule] = (), on_output: OnOutput | None = None
    ) -> None:
        self.case = case
        self.contenders = [Contender(str(name), arm) for name, arm in case.arms.items()]
        self._ruled = {name for rule in rules for name in (rule.metric, rule.over)}
        self._cold = ColdFiles(case.cold)
        self._checker = Checker(case, self.contenders, on_output)
        self._checker.check_all()
        self._credit = dict.fromkeys(self.contenders, 0.0)  # seconds that checking may still take
        self._judged_last: set[Contender] = set()
        self.timer: Timer | None = None
        if case.timer != "none" and self.running:
            for contender in self.running if case.cold else ():
                contender.afterwards.append(self._cold.evict)
            self.timer = _choose_timer(case, self.running, device, batch=not schedule.tail_rounds(rules))

    @property
    def running(self) -> list[Contender]:
        return [contender for contender in self.contenders if contender.running]

    @property
    def preemption(self) -> Preemption | None:
        return self.timer.preemption if isinstance(self.timer, WallTimer) else None

    def sample(self, contender: Contender) -> Sample | None:
        """One sample, which `contender.keep` stores. None if the arm has dropped out."""
        if self.timer is None or not contender.running:
            return None
        with contender.guarded("on a timed call "):
            start = now()
            with _no_collection():
                sample = self.timer.sample(contender)
            self._credit[contender] += CHECKING * (now() - start)
            self._judge_timed(contender)
            return sample
        return None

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
        return self.case.memory or bool((self._ruled & figures.MEMORY) - given)

    def finish(self) -> list[schema.Check]:
        """Call once after the last sample, before `contender.stored`. The checks name no case yet."""
        checks = self._checker.checks() + ([self._cold.check()] if self.case.cold and self.timer else [])
        for contender in self.running:
            with contender.guarded("after the rounds "):
                due = contender.arm.checked and contender not in self._judged_last
                if contender.times and due and self._checker.can_check(contender):
                    self._checker.judge(contender, contender.call(first=True))
                if contender.times and (cached := result_cache.check(contender)):
                    checks.append(cached)
                if self._wants_memory(contender):
                    contender.peaks = memory.peaks(contender)
        return checks
