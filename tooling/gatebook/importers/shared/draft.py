"""What an importer has read so far. Units, ids and limits are handled here, once for every format."""

import hashlib
import math
import statistics
from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from ...errors import UserError
from ...record.schema import (
    MAX_SAMPLES,
    Arm,
    Better,
    Case,
    Metric,
    NotMeasured,
    Scalar,
    Section,
    instant,
    slug,
)
from ...text.units import to_base
from .private import without_home

MAX_ENTRIES = 7_500  # metrics, and entries that were not measured


def stable_id(name: str, taken: Container[str]) -> str:
    """An id that does not depend on how many similar names came first, so that two imports compare."""
    plain = slug(without_home(name))
    if len(plain) < 79 and plain not in taken and any(c.isalnum() for c in name):
        return plain
    return f"{plain[:70].rstrip('-.')}-{hashlib.sha256(name.encode(errors='replace')).hexdigest()[:8]}"


def scalars(facts: dict[str, Any]) -> dict[str, Scalar]:
    """Those facts that are known and can be stored."""
    return {
        key: without_home(value) if isinstance(value, str) else value
        for key, value in facts.items()
        if (isinstance(value, str) and value) or (isinstance(value, int | float) and math.isfinite(value))
    }


@dataclass
class _Case:
    fields: dict[str, Any] = field(default_factory=dict)
    arms: dict[str | None, dict[str, Metric]] = field(default_factory=dict)  # None: the case's own values


class Draft:
    def __init__(self, name: str) -> None:
        self.name = name  # the file to blame
        self.title: str | None = None
        self.date: str | None = None
        self.commit: str | None = None
        self.dirty: bool | None = None
        self.environment: dict[str, Scalar] = {}
        self.sections: list[Section] = []
        self.warnings: list[str] = []
        self._cases: dict[str, _Case] = {}
        self._gaps: list[tuple[str, str | None, str]] = []
        self._repeats: dict[tuple[str, str], int] = {}
        self._entries = 0

    @property
    def empty(self) -> bool:
        return not (self._entries or self.sections)

    def measured_at(self, text: str | None) -> None:
        """A time without a zone names no instant, so only its day is kept."""
        if not text:
            return
        try:
            moment = datetime.fromisoformat(text.replace("/", "-"))
            stored = instant(moment) if moment.tzinfo else moment.date().isoformat()
            datetime.fromisoformat(stored)
        except (ValueError, OverflowError):
            self.warnings.append(f"its date {text[:40]!r} is not in ISO 8601 form and was left out.")
        else:
            self.date = stored

    def distinct(self, name: str, within: str = "") -> str:
        """The name itself the first time, and `name (2)` the second."""
        count = self._repeats[within, name] = self._repeats.get((within, name), 0) + 1
        return name if count == 1 else self.distinct(f"{name} ({count})", within)

    def describe(self, case: str, **fields: Any) -> None:
        """Give a case its `params` or `timer`."""
        self._cases.setdefault(case, _Case()).fields.update(fields)

    def expect(self, entries: int) -> None:
        """Refuse early what would be refused in the end."""
        if entries > MAX_ENTRIES:
            raise UserError(f"{self.name}: more than the limit of {MAX_ENTRIES:,} results. Split the file.")

    def _count(self) -> None:
        self._entries += 1
        self.expect(self._entries)

    def not_measured(self, case: str, arm: str | None, reason: str) -> None:
        self._count()
        self._gaps.append((case, arm, reason))

    def add(
        self,
        case: str,
        arm: str | None,
        name: str,
        data: float | Sequence[float],
        unit: str,
        better: Better,
        n: int | None = None,
    ) -> None:
        """Raw samples, or one value that stands for `n` of them."""
        numbers = [to_base(x, unit)[0] for x in (data if isinstance(data, Sequence) else [data])]
        base = to_base(0, unit)[1]
        if not all(abs(x) < 1e200 for x in numbers):  # NaN fails this too
            return self.not_measured(case, arm, f"Its {name} is not a usable number.")
        if name == "time" and min(numbers) < 0:
            return self.not_measured(case, arm, "Its time is negative.")
        self._count()
        form = {"samples": numbers} if isinstance(data, Sequence) else {"value": numbers[0], "n": n or None}
        metrics = self._cases.setdefault(case, _Case()).arms.setdefault(arm, {})
        metrics[stable_id(name, metrics)] = Metric.model_validate({"unit": base, "better": better, **form})
        return None

    def _fit_samples(self) -> None:
        """Replace the longest lists of samples by their medians until the rest fit in a record."""
        sampled = [
            (metrics, name, metric.samples)
            for case in self._cases.values()
            for metrics in case.arms.values()
            for name, metric in metrics.items()
            if metric.samples
        ]
        sampled.sort(key=lambda each: len(each[2]))
        total, replaced = sum(len(samples) for *_, samples in sampled), 0
        while total > MAX_SAMPLES:
            metrics, name, samples = sampled.pop()
            summary = {"samples": None, "value": statistics.median(samples), "n": len(samples)}
            metrics[name] = metrics[name].model_copy(update=summary)
            total, replaced = total - len(samples), replaced + 1
        if replaced:
            self.warnings.append(
                f"a record holds at most {MAX_SAMPLES:,} samples, so its longest series ({replaced}) "
                "are stored as medians with no interval. The attachment has every sample."
            )

    def results(self) -> tuple[list[Case], list[NotMeasured]]:
        self._fit_samples()
        cases: dict[str, Case] = {}
        ids: dict[str, str] = {}
        for name, read in self._cases.items():
            if read.arms:
                ids[name] = stable_id(name, cases)
                cases[ids[name]] = _finish(ids[name], without_home(name), read)
        gaps = [
            NotMeasured(
                case=ids.get(case, without_home(case)),
                arm=arm and without_home(arm),
                reason=without_home(why),
            )
            for case, arm, why in self._gaps
        ]
        return list(cases.values()), gaps


def _finish(case_id: str, name: str, read: _Case) -> Case:
    arms: dict[str, Arm] = {}
    for given, metrics in read.arms.items():
        if given is not None:
            arm_id = stable_id(given, arms)
            shown = without_home(given)
            clashes = shown != given and slug(shown) in arms  # the same command in two home folders
            arms[arm_id] = Arm(
                id=arm_id, name=f"{shown} ({len(arms) + 1})" if clashes else shown, metrics=metrics
            )
    case = Case(id=case_id, values=read.arms.get(None, {}), arms=list(arms.values()), **read.fields)
    return case if case.label == name else case.model_copy(update={"name": name})
