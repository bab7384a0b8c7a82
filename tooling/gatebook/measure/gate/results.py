"""The stored numbers, as a gate reads them to write its findings."""

from typing import Any

from ...analysis import figures, lookup, stats
from ...analysis.stats import Figure
from ...record import address
from ...record.schema import Case, Record, Scalar, slug


class CaseResults:
    """One measured case. A figure is None where the arm was wrong or was not measured."""

    def __init__(self, record: Record, case: Case, read: list[str]) -> None:
        self._record, self._case, self._read = record, case, read
        self.params: dict[str, Scalar] = dict(case.params)
        self.arms: list[str] = [arm.name for arm in case.arms if not arm.wrong]

    def figure(self, arm: str, metric: str = "time") -> Figure | None:
        """One of the arm's metrics, or its `bandwidth` or `throughput`."""
        found = self._case.arm(arm)
        self._read += lookup.sources(self._case, found, slug(metric))
        return figures.figure(self._case, found, slug(metric)) if found else None

    def value(self, name: str) -> Figure | None:
        """One of the case's own values."""
        self._read += lookup.sources(self._case, None, slug(name))
        return figures.figure(self._case, None, slug(name))

    def speedup(self, arm: str, *, over: str, metric: str = "time") -> Figure | None:
        ours, theirs = self._case.arm(arm), self._case.arm(over)
        if ours is None or theirs is None:
            return None
        self._read += [address.of(self._case, each, slug(metric)) for each in (ours, theirs)]
        return figures.speedup(self._case, ours, theirs, slug(metric))

    def share(self, arm: str, *, of: str) -> Figure | None:
        found = self._case.arm(arm)
        self._read += lookup.share_sources(self._record, self._case, found, of)
        return figures.share(self._record, self._case, found, of) if found else None


class Results:
    """A finished run. What a finding reads here is stored as what it rests on."""

    def __init__(self, record: Record, read: list[str]) -> None:
        self._record, self._read = record, read
        self.options: dict[str, Scalar | None] = dict(record.provenance.options)
        self.environment: dict[str, Scalar] = dict(record.environment)

    def cases(self, **where: Any) -> list[CaseResults]:
        """The cases with these parameters; a list allows any of its values."""
        found = [case for case in self._record.cases if case.matches(where)]
        return [CaseResults(self._record, case, self._read) for case in found]

    def speedup(self, arm: str, *, over: str, where: dict[str, Any] | None = None) -> Figure | None:
        """The geometric mean over cases; None unless both arms were measured in all of them."""
        each = [case.speedup(arm, over=over) for case in self.cases(**where or {})]
        known = [figure for figure in each if figure]
        return stats.geomean(known) if len(known) == len(each) else None

    def ceiling(self, name: str) -> Figure | None:
        self._read.append(f"ceiling/{name}")
        return lookup.figure_at(self._record, f"ceiling/{name}")
