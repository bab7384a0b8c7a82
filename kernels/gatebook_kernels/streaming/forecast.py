"""Which units the model will use next. A wrong guess costs time, and never changes a result."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from .layout import Unit

Phase = Literal["inference", "forward", "backward"]  # A forward pass is one that autograd may be recording.


class Use(NamedTuple):
    unit: Unit
    is_lookup: bool
    phase: Phase


class Forecast:
    """Starts from the order in which the model declares its modules, and learns the order in which they run.

    A use is predicted from the two before it, since a table that an encoder and a decoder share has more
    than one successor.
    """

    def __init__(self, order: Sequence[tuple[Unit, bool]]) -> None:
        self._next: dict[tuple[Use | None, Use], Use] = {}
        self._horizon = 2 * len(order)
        self._previous: Use | None = None
        self.current: Use | None = None
        inference = [Use(unit, is_lookup, "inference") for unit, is_lookup in order]
        training = [use._replace(phase="forward") for use in inference]
        training += [use._replace(phase="backward") for use in reversed(inference) if not use.is_lookup]
        for step in (inference, training):
            for use in step + step[:2]:
                self.see(use)
            self._previous = self.current = None

    def see(self, use: Use) -> None:
        # Going from one kind of step to another, as from evaluation to training, is not the rule.
        if self.current and (use.phase == "inference") == (self.current.phase == "inference"):
            self._next[self._previous, self.current] = self._next[None, self.current] = use
        self._previous, self.current = self.current, use

    def ahead(self) -> Iterator[Use]:
        previous, current = self._previous, self.current
        for _ in range(self._horizon):
            if not current or not (
                use := self._next.get((previous, current), self._next.get((None, current)))
            ):
                return
            yield use
            previous, current = current, use
