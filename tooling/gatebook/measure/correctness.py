"""Every arm is checked before anything is timed."""

import math
from collections.abc import AsyncGenerator, Coroutine, Generator, Iterable
from dataclasses import replace
from typing import Any

from ..errors import UserError
from . import isolation, outputs
from .api import Case, Report
from .commands import WrongOutput
from .contender import Contender

_LAZY = (Generator, Coroutine, AsyncGenerator, map, filter)


def _judge(case: Case, contender: Contender, output: Any, expected: Any) -> None:
    arm = contender.arm
    measure = arm.error or case.error
    if case.reference is None and measure is None:
        if outputs.has_nan(output):
            raise WrongOutput("its output holds NaN")
        return
    if measure is None and (expected is None or outputs.only_nan(expected)):
        what = "None" if expected is None else "nothing but NaN"
        raise UserError(f"A case's reference returned {what}, which checks nothing. Return the right output.")
    if contender.is_command and isinstance(expected, str):
        expected = expected.strip()
    error = abs(float((measure or outputs.error)(output, expected)))
    if not math.isfinite(error):
        nan = outputs.has_nan(output)
        raise WrongOutput(
            "its output holds NaN, or was left unwritten" if nan else "its output is not the reference's"
        )
    contender.error = error
    given = [tolerance for tolerance in (arm.tolerance, case.tolerance) if tolerance is not None]
    tolerance = given[0] if given else outputs.default_tolerance(output)
    if error > tolerance:
        raise WrongOutput(f"its error is {error:.3g}, and the tolerance is {tolerance:.3g}")
    if error and not given and measure is None and outputs.integers_differ(output, expected):
        raise WrongOutput("the integers in its output are not the reference's")


def _call(case: Case, contender: Contender, expected: Any, held: list[Any]) -> None:
    """Call the arm and judge its output, which is added to `held`."""
    output = contender.ready()()
    if isinstance(output, Report):
        contender.first, output = contender.first or replace(output, output=None), output.output
    held.append(output)
    if isinstance(output, _LAZY) and not (contender.arm.error or case.error):
        raise UserError(
            f"The arm {contender.name} returns a {type(output).__name__}, so its work would not be timed. "
            "Finish it in the arm, with list(...) or asyncio.run(...)."
        )
    if contender.arm.checked:
        _judge(case, contender, output, expected)


def _inputs(case: Case) -> Iterable[Any]:
    given = case.inputs
    if given is None:
        return isolation.inputs_of(case.reference)
    may_be_one = (
        isinstance(given, isolation.CONTAINERS) or outputs.is_tensor(given) or outputs.is_array(given)
    )
    return [given] if may_be_one else given


def check(case: Case, contenders: list[Contender]) -> None:
    inputs = isolation.Snapshot(_inputs(case))
    # Held, so that its memory is not handed to an arm.
    original = case.reference() if case.reference else None
    expected = isolation.frozen(original)
    if changed := inputs.changed():
        changed.restore()
    # An arm that uses up an iterator, or adds to a buffer, is right only once.
    twice = case.reference is not None and case.timer != "none" and not case.cold
    spoiled: list[isolation.Snapshot] = []
    changes: list[isolation.Snapshot] = []
    for contender in contenders:
        held: list[Any] = []
        with contender.guarded():
            _call(case, contender, expected, held)
        if changed := inputs.changed():
            changes.append(changed)
        if twice and contender.running and contender.arm.checked and not contender.rotates:
            if changed:
                changed.restore()
            with contender.guarded():
                _call(case, contender, expected, held)
            contender.wrong = contender.wrong and f"on its second call {contender.wrong}"
        if case.reference is not None:
            distinct = {id(output): output for output in held if output is not original}
            spoiled += map(isolation.poison, distinct.values())
        if changed := inputs.changed():  # an output may be an input, or a view of one
            changed.restore()
    for snapshot in reversed(spoiled):
        snapshot.restore()
    if changed := inputs.changed():
        changed.restore()
    for contender in contenders:  # every arm starts every call from the same inputs
        contender.resets += [change.restore for change in changes]
