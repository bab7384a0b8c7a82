"""A case made ready to sample: its arms checked, and its timer chosen and calibrated."""

import gc
import sys
from collections.abc import Sequence

from ..errors import UserError
from ..record import schema
from . import correctness
from .api import Case
from .contender import Contender
from .page_cache import ColdFiles
from .timers import OwnTimer, Sample, Timer, WallTimer


def _choose_timer(case: Case, contenders: list[Contender], device: str) -> Timer:
    cache = "cold" if case.cold else "rotating" if all(c.rotates for c in contenders) else "warm"
    own = [c.first is not None and c.first.time is not None for c in contenders]
    if any(own) and all(own):
        return OwnTimer("process" if all(c.is_command for c in contenders) else "reported", cache)
    if any(mine and not c.is_command for mine, c in zip(own, contenders, strict=True)):
        raise UserError("Some arms of a case report their own time and some do not. Use one timer for all.")
    if device == "cuda" and case.timer != "wall" and not case.cold and not any(own):
        from . import gpu_timers

        return gpu_timers.choose(contenders, allow_graphs=case.timer == "auto")
    timer = WallTimer(cache, sys.modules["torch"].cuda.synchronize) if device == "cuda" else WallTimer(cache)
    for contender in () if case.cold else contenders:
        with contender.guarded():
            timer.calibrate(contender)
    return timer


class Prepared:
    """All that is done to one arm at a time. Whoever holds it decides the order of the samples.

    `rules` are those that apply to the case. `timer` is None if there is nothing to time.
    """

    def __init__(self, case: Case, device: str, rules: Sequence[schema.Rule] = ()) -> None:
        self._case = case
        self.contenders = [Contender(str(name), arm) for name, arm in case.arms.items()]
        self._cold = ColdFiles(case.cold)
        correctness.check(case, self.contenders)
        self.timer: Timer | None = None
        if case.timer != "none" and self.running:
            for contender in self.running if case.cold else ():
                contender.afterwards.append(self._cold.evict)
            self.timer = _choose_timer(case, self.running, device)

    @property
    def running(self) -> list[Contender]:
        return [contender for contender in self.contenders if contender.running]

    def sample(self, contender: Contender) -> Sample | None:
        """One sample, which `contender.keep` stores. None if the arm has dropped out."""
        collecting = gc.isenabled()
        gc.disable()  # a collection would be charged to whichever arm happened to set it off
        try:
            with contender.guarded():
                return self.timer.sample(contender) if self.timer and contender.running else None
        finally:
            if collecting:
                gc.enable()
        return None

    def finish(self) -> list[schema.Check]:
        """Call once after the last sample, before `contender.stored`. The checks name no case yet."""
        return [self._cold.check()] if self._case.cold and self.timer else []
