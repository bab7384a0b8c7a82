"""The stored numbers, as a gate reads them. The leader holds them, so each figure is asked of it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ...analysis import stats
from ...analysis.stats import Figure

Scalar = bool | int | float | str
Ask = Callable[..., Figure | None]  # a kind of figure, a case's id, and the names that choose the figure


class CaseResults:
    """One measured case. A figure is None where the arm was wrong or was not measured."""

    def __init__(self, ask: Ask, case_id: str, params: Mapping[str, Scalar], arms: Sequence[str]) -> None:
        self._ask, self._id = ask, case_id
        self.params: dict[str, Scalar] = dict(params)
        self.arms: list[str] = list(arms)

    def figure(self, arm: str, metric: str = "time") -> Figure | None:
        """One of the arm's metrics, or its `bandwidth` or `throughput`."""
        return self._ask("metric", self._id, arm, metric)

    def value(self, name: str) -> Figure | None:
        """One of the case's own values."""
        return self._ask("value", self._id, name)

    def speedup(self, arm: str, *, over: str, metric: str = "time") -> Figure | None:
        return self._ask("speedup", self._id, arm, over, metric)

    def share(self, arm: str, *, of: str) -> Figure | None:
        return self._ask("share", self._id, arm, of)


def matches(params: Mapping[str, Scalar], where: Mapping[str, Any]) -> bool:
    return all(
        key in params and params[key] in (wanted if isinstance(wanted, list) else [wanted])
        for key, wanted in where.items()
    )


class Results:
    """A finished run. What a finding reads here is stored as what it rests on."""

    def __init__(
        self,
        ask: Ask,
        cases: list[CaseResults],
        options: dict[str, Scalar | None],
        environment: dict[str, Scalar],
    ) -> None:
        self._ask, self._cases = ask, cases
        self.options, self.environment = options, environment

    def cases(self, **where: Any) -> list[CaseResults]:
        """The cases with these parameters; a list allows any of its values."""
        return [case for case in self._cases if matches(case.params, where)]

    def speedup(self, arm: str, *, over: str, where: dict[str, Any] | None = None) -> Figure | None:
        """The geometric mean over cases; None unless both arms were measured in all of them."""
        each = [case.speedup(arm, over=over) for case in self.cases(**where or {})]
        known = [figure for figure in each if figure]
        return stats.geomean(known) if len(known) == len(each) else None

    def ceiling(self, name: str) -> Figure | None:
        return self._ask("ceiling", None, name)
