"""Whether a pass that is cited has been followed by a fail."""

from collections.abc import Iterable

from ..record import address
from .answers import what_stands
from .summary import summarise
from .uses import same_part
from .view import View


def is_later(view: View, other: View) -> bool:
    return (view.published.when, view.published.created) > (other.published.when, other.published.created)


def _rule_fails(cited: View, at: str, later: View) -> bool:
    same = same_part(cited, later, at)
    if same is None or later.is_retracted(same):
        return False
    return later.corrected.rules[address.parse(same).index].outcome == "fail"


def since_failed(cited: View, at: str, others: Iterable[View]) -> list[str]:
    """The ids of the later fails of its gate, machine and options since that last passed, newest first.

    What is cited is a pass if the record passed, or if it is a rule that did."""
    parsed, rules = address.parse(at), cited.corrected.rules
    passed = cited.verdict == "pass"
    if not (passed or (parsed.kind == "rule" and rules[parsed.index].outcome == "pass")):
        return []
    own = summarise(cited, trends=False)
    views = {v.published.id: v for v in others if v.published.gate == own.gate and is_later(v, cited)}
    runs = [
        run
        for run in (summarise(view, trends=False) for view in views.values())
        if (run.hardware, run.settings) == (own.hardware, own.settings)
    ]
    found = [run.id for answer in what_stands([own, *runs]) for run in answer.failures if run.id in views]
    return found if passed or (found and _rule_fails(cited, at, views[found[0]])) else []
