"""Every arm's output is checked before it is timed, and again during or after the rounds."""

import math
from collections.abc import AsyncGenerator, Callable, Generator, Iterable
from contextlib import ExitStack
from typing import Any

from ...errors import UserError
from ..gate.api import Case, Check
from . import isolation, outputs, waiting
from .contender import Contender
from .failures import WrongOutput

OnOutput = Callable[[Contender, Any], None]

_LAZY = (Generator, AsyncGenerator, map, filter)


def _inputs(case: Case) -> Iterable[Any]:
    given = case.inputs
    if given is None:
        return isolation.inputs_of(case.reference)
    may_be_one = (
        isinstance(given, isolation.CONTAINERS) or outputs.is_tensor(given) or outputs.is_array(given)
    )
    return [given] if may_be_one else given


class Checker:
    """Holds a case's right output for as long as the case is measured."""

    def __init__(self, case: Case, contenders: list[Contender], on_output: OnOutput | None = None) -> None:
        self._case, self._contenders, self._on_output = case, contenders, on_output
        self._expected: Any = None
        self._unrestored: list[Check] = []

    def can_check(self, contender: Contender) -> bool:
        return bool(self._case.reference or self._case.error or contender.arm.error)

    def judge(self, contender: Contender, output: Any) -> None:
        """Raise WrongOutput unless the output is right."""
        case, arm, expected = self._case, contender.arm, self._expected
        if not arm.checked:
            return
        if not self.can_check(contender):
            if outputs.has_nan(output):
                raise WrongOutput("its output holds NaN")
            return
        measure = arm.error or case.error
        if contender.is_command and isinstance(expected, str):
            expected = expected.strip()
        error = abs(float((measure or outputs.error)(output, expected)))
        if not math.isfinite(error):
            nan = outputs.has_nan(output)
            raise WrongOutput(
                "its output holds NaN, or was left unwritten" if nan else "its output is not the reference's"
            )
        contender.error = max(error, contender.error or 0.0)
        given = [tolerance for tolerance in (arm.tolerance, case.tolerance) if tolerance is not None]
        tolerance = given[0] if given else outputs.default_tolerance(output, expected) if error else 0.0
        if error > tolerance:
            raise WrongOutput(f"its error is {error:.3g}, and the tolerance is {tolerance:.3g}")
        if error and not given and measure is None and outputs.integers_differ(output, expected):
            raise WrongOutput("the integers in its output are not the reference's")

    def _require_comparable(self, contender: Contender, output: Any) -> None:
        if isinstance(output, _LAZY):
            raise UserError(
                f"The arm {contender.name} returns a {type(output).__name__}, so its work would not be "
                "timed. Finish it in the arm, with list(...)."
            )
        expected = self._expected
        if (
            self._case.reference
            and contender.arm.checked
            and (expected is None or outputs.only_nan(expected))
        ):
            what = "None" if expected is None else "nothing but NaN"
            raise UserError(
                f"A case's reference returned {what}, which checks nothing. Return the right output."
            )

    def _call(self, contender: Contender, held: list[Any], *, first: bool = False) -> None:
        """Call the arm and judge its output, which is added to `held`."""
        output = contender.call(first) if held else contender.call_first()
        if self._on_output and not held:
            self._on_output(contender, output)
        held.append(output)
        if not (contender.arm.error or self._case.error):
            self._require_comparable(contender, output)
        self.judge(contender, output)

    def _first_call(
        self, contender: Contender, inputs: isolation.Snapshot, held: list[Any]
    ) -> isolation.Snapshot:
        """Returns the inputs that the call changed and that are to be put back.

        What the arm reads beyond the known inputs may be a log, a counter or a cache of compiled code.
        So it is put back only if it was sorted, which would leave later calls nothing to do. Any other
        change is reported, also a reordering that goes on with the next call, as of a ring of buffers.
        """
        guess = self._case.inputs is None and not contender.is_command
        others = isolation.seen_by(contender.functions[0] if guess else None, beside=inputs)
        with contender.guarded():
            self._call(contender, held)
        reordered, altered = others.reordered_and_altered()
        changed = inputs.changed()
        if reordered and contender.running:
            changed.restore()
            once = reordered.renewed()
            with contender.guarded("on its second call "):
                contender.call()
            going_on = once.changed()
            reordered, altered = reordered.without(going_on), altered + going_on
        contender.written = altered.ids
        if altered and not self.can_check(contender):
            detail = (
                f"{contender.name} changes the {altered.kinds} that it reads, and later calls are timed on "
                "the result. Name it in the case's inputs to have it put back, "
                "or give inputs=() if that is meant."
            )
            self._unrestored.append(Check(name="inputs", state="unknown", detail=detail))
        return changed + reordered

    def _reused(self, contender: Contender, output: Any, earlier: list[Any], given: set[int]) -> list[Any]:
        """The buffers in which an arm returned its output, and an earlier arm did too."""
        if not (earlier and contender.running and contender.arm.checked):
            return []
        filled = {isolation.address(each) for one in earlier for each in isolation.buffers(one)} - given
        return [each for each in isolation.buffers(output) if isolation.address(each) in filled]

    def check_all(self) -> None:
        """Before any timing.

        It writes only where an arm does: it puts inputs back, and spoils a buffer that passes between arms.
        """
        case, inputs = self._case, isolation.Snapshot(_inputs(self._case))
        # Held, like the arms' outputs, so that its memory is not handed to an arm.
        original = waiting.awaited(case.reference()) if case.reference else None
        self._expected = isolation.frozen(original)
        inputs.changed().restore()
        # An arm that uses up an iterator, or adds to a buffer, is right only once.
        twice = case.reference is not None and case.timer != "none" and not case.cold
        earlier: list[Any] = []
        changes = isolation.Snapshot(())
        with ExitStack() as spoilt:
            for contender in self._contenders:
                held: list[Any] = []
                changed = self._first_call(contender, inputs, held)
                contender.changes_inputs = bool(changed)
                changes += changed
                if reused := self._reused(contender, held and held[0], earlier, inputs.addresses):
                    spoilt.callback(isolation.poison(reused).restore)
                again = twice and contender.running and contender.arm.checked and not contender.rotates
                if reused or again:
                    changed.restore()
                    with contender.guarded("" if reused else "on its second call "):
                        self._call(contender, held, first=bool(reused))
                if case.reference is not None and contender is not self._contenders[-1]:
                    own = {id(each): each for output in held for each in isolation.buffers(output)}
                    earlier += held
                    # A later arm might return a copy of these.
                    overwritten = [own[each] for each in own.keys() & contender.written]
                    spoilt.callback(isolation.poison(overwritten).restore)
                (inputs.changed() + changed).restore()
        (inputs.changed() + changes).restore()
        for contender in self._contenders if changes else ():  # every call starts from the same inputs
            contender.resets.append(changes.restore)

    def checks(self) -> list[Check]:
        """What the record says about outputs and inputs that nothing vouches for."""
        if all(self.can_check(c) for c in self._contenders if c.arm.checked):
            found = Check("outputs", "ok", "Outputs were held against the reference.")
        else:
            found = Check("outputs", "unknown", "Outputs went unchecked: no reference was given.")
        return ([found] if any(c.arm.checked for c in self._contenders) else []) + self._unrestored
