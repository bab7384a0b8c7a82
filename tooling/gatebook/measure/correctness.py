"""Every arm is called once and checked before anything is timed."""

import math
from dataclasses import replace
from typing import Any

from . import isolation, outputs
from .api import Case, Report
from .commands import WrongOutput
from .contender import Contender


def _judge(case: Case, contender: Contender, output: Any, expected: Any) -> None:
    arm = contender.arm
    measure = arm.error or case.error
    if case.reference is None and measure is None:
        if outputs.has_nan(output):
            raise WrongOutput("its output holds NaN")
        return
    if contender.is_command and isinstance(expected, str):
        expected = expected.strip()
    error = float((measure or outputs.error)(output, expected))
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


def check(case: Case, contenders: list[Contender]) -> None:
    inputs = isolation.Snapshot(isolation.inputs_of(case.reference) if case.inputs is None else case.inputs)
    original = (
        case.reference() if case.reference else None
    )  # held, so that its memory is not handed to an arm
    expected = isolation.frozen(original)
    if changed := inputs.changed():
        changed.restore()
    spoiled: list[isolation.Snapshot] = []
    changes: list[isolation.Snapshot] = []
    for contender in contenders:
        output = None
        with contender.guarded():
            output = contender.ready()()
            if isinstance(output, Report):
                contender.first, output = replace(output, output=None), output.output
            if contender.arm.checked:
                _judge(case, contender, output, expected)
        if changed := inputs.changed():
            changes.append(changed)
        if case.reference is not None and output is not None and output is not original:
            spoiled.append(isolation.poison(output))
            changed = inputs.changed()  # the output may be an input, or a view of one
        if changed:
            changed.restore()
    for snapshot in reversed(spoiled):
        snapshot.restore()
    if changed := inputs.changed():
        changed.restore()
    for contender in contenders:  # every arm starts every call from the same inputs
        contender.resets += [change.restore for change in changes]
