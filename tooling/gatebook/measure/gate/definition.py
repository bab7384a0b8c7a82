"""The `gate` decorator and the rules that a gate states before it runs."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from ...errors import UserError
from ...record.ids import slug
from .api import CEILINGS, Section, require_choice
from .results import Results


@dataclass(frozen=True)
class StatedRule:
    """A rule as a gate states it. The leader checks it, and makes the record's rule of it."""

    kind: str
    metric: str
    where: dict[str, Any]
    arm: str | None = None
    over: str | None = None
    at_least: float | None = None
    at_most: float | None = None
    across: str = "each"
    label: str | None = None


Across = Literal["each", "geomean", "median"]
Where = Mapping[str, Any] | None
Rules = Sequence[StatedRule] | Callable[..., Sequence[StatedRule]]
Findings = Callable[[Results], Iterable[str | Section]]


def call_with(function: Callable[..., Any], available: Mapping[str, Any]) -> Any:
    """Call a function with those of the arguments that it names."""
    return function(**{k: v for k, v in available.items() if k in inspect.signature(function).parameters})


@dataclass(frozen=True)
class Gate:
    name: str
    title: str
    question: str
    function: Callable[..., Iterable[Any]]
    rules: Rules
    findings: Findings | None
    needs: Sequence[str]

    def __call__(self, *args: Any, **kwargs: Any) -> Iterable[Any]:
        return self.function(*args, **kwargs)


def gate(
    question: str,
    *,
    rules: Rules = (),
    findings: Findings | None = None,
    title: str | None = None,
    needs: Sequence[str] = (),
) -> Callable[[Callable[..., Iterable[Any]]], Gate]:
    """Make a gate of a function that yields cases. Its name is the function's, with - for _."""
    if not isinstance(question, str):
        raise UserError('@gate needs its question: @gate("Is it faster?", rules=[...]).')

    def decorate(function: Callable[..., Iterable[Any]]) -> Gate:
        name = function.__name__.replace("_", "-")
        modules = [needs] if isinstance(needs, str) else needs
        return Gate(name, title or name, question, function, rules, findings, modules)

    return decorate


def _rule(kind: str, metric: str, where: Where, **fields: Any) -> StatedRule:
    wanted = {k: list(v) if isinstance(v, tuple | set | range) else v for k, v in (where or {}).items()}
    return StatedRule(kind, slug(metric), wanted, **fields)


def speedup(
    arm: str,
    *,
    over: str,
    at_least: float,
    metric: str = "time",
    where: Where = None,
    across: Across = "each",
    label: str | None = None,
) -> StatedRule:
    """`arm` is at least this many times as good as `over`. Below 1, it allows a slowdown."""
    if arm == over:
        raise UserError(f"Bad speedup rule: it holds {arm!r} against itself. Name two arms.")
    return _rule("speedup", metric, where, arm=arm, over=over, at_least=at_least, across=across, label=label)


def share(
    arm: str,
    *,
    of: str,
    at_least: float,
    where: Where = None,
    across: Across = "each",
    label: str | None = None,
) -> StatedRule:
    """The arm's rate is at least this share (0.9 is 90%) of a ceiling measured in the same run."""
    require_choice("ceiling", of, CEILINGS)
    return _rule("share", "time", where, arm=arm, over=of, at_least=at_least, across=across, label=label)


def bound(
    metric: str,
    *,
    arm: str | None = None,
    at_least: float | None = None,
    at_most: float | None = None,
    relative_to: str | None = None,
    where: Where = None,
    across: Across = "each",
    label: str | None = None,
) -> StatedRule:
    """A metric, in its base unit or divided by the metric `relative_to`, stays within limits."""
    over = relative_to and slug(relative_to)
    return _rule(
        "bound",
        metric,
        where,
        arm=arm,
        over=over,
        at_least=at_least,
        at_most=at_most,
        across=across,
        label=label,
    )


def no_regression(
    arm: str | None = None,
    *,
    within: float = 0.05,
    metric: str = "time",
    where: Where = None,
    across: Across = "each",
    label: str | None = None,
) -> StatedRule:
    """The arm, or each arm, is no more than `within` (0.05 is 5%) worse than in `--baseline`."""
    if within < 0:
        raise UserError(f"Bad no-regression rule: within must be zero or more, not {within}.")
    return _rule(
        "no-regression", metric, where, arm=arm, at_least=1 / (1 + within), across=across, label=label
    )
