"""What an importer has read so far. Units, ids and limits are handled here, once for every format."""

import hashlib
import math
import re
import statistics
from collections.abc import Container, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from ...book.privacy.machines import without_home
from ...errors import UserError
from ...record.schema import (
    MAX_SAMPLES,
    Arm,
    Better,
    Case,
    Metric,
    NotMeasured,
    Revision,
    Scalar,
    Section,
    instant,
    slug,
)
from ...text.units import to_base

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


def typed(text: str) -> Scalar:
    """A parameter's value, as a number only if it would be printed the same again."""
    for kind in (int, float) if re.fullmatch(r"[-+.e\d]{1,30}", text) else ():
        with suppress(ValueError):
            if str(number := kind(text)) == text:
                return number
    return {"True": True, "False": False}.get(text, text)


def stored_time(given: str | float | None) -> str | None:
    """An ISO 8601 time, or milliseconds since 1970. A time with no zone is no instant, so its day is kept."""
    if not given:
        return None
    with suppress(ValueError, OverflowError, OSError):
        if isinstance(given, str):
            moment = datetime.fromisoformat(given.replace("/", "-"))
        else:
            moment = datetime.fromtimestamp(given / 1000, UTC)
        stored = instant(moment) if moment.tzinfo else moment.date().isoformat()
        datetime.fromisoformat(stored)
        return stored
    return None


@dataclass
class _Case:
    fields: dict[str, Any] = field(default_factory=dict)
    arms: dict[str | None, dict[str, Metric]] = field(default_factory=dict)  # None: the case's own values
    wrong: dict[str | None, str] = field(default_factory=dict)


class ImportedRun:
    def __init__(self, name: str, columns: str | None = None, unit: str | None = None) -> None:
        self.name = name  # the file to blame
        self.columns, self.unit = columns, unit  # what the user says of a table
        self.tool: str | None = None  # where a format has several
        self.gate: str | None = None
        self.title: str | None = None
        self.date: str | None = None
        self.revision: Revision | None = None
        self.options: dict[str, Scalar] = {}  # what sets its trend apart from others of its gate
        self.environment: dict[str, Scalar] = {}
        self.sections: list[Section] = []
        self.attachments: dict[str, bytes] = {}
        self.guess: str | None = None  # how the file was understood, to be shown
        self.warnings: list[str] = []
        self.parts: list[ImportedRun] = []
        self.excerpt: str | None = None
        self.suffix: str | None = None  # of the attachment, where a format has several
        self._cases: dict[str, _Case] = {}
        self._gaps: list[tuple[str, str | None, str]] = []
        self._repeats: dict[tuple[str, str], int] = {}
        self._entries = 0

    def part(self, excerpt: str) -> "ImportedRun":
        """One of the several records that a file holds. The excerpt is attached in place of the file, and
        identifies the record, so a file that has grown can be imported again."""
        self.parts.append(part := ImportedRun(self.name, self.columns, self.unit))
        part.excerpt = excerpt
        return part

    def measured_at(self, given: str | float | None) -> None:
        self.date = stored_time(given)
        if given and not self.date:
            self.warnings.append(f"its date {str(given)[:40]!r} is not in ISO 8601 form and was left out.")

    def at_commit(self, commit: str | None, date: str | float | None = None, **fields: Any) -> None:
        if commit and re.fullmatch(r"[0-9a-f]{7,64}", commit):  # otherwise "unversioned" or the like
            stored = stored_time(date)
            self.revision = Revision(
                commit=commit, date=stored if stored and "T" in stored else None, **fields
            )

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

    def wrong(self, case: str, arm: str, reason: str) -> None:
        self._count()
        read = self._cases.setdefault(case, _Case())
        read.arms[arm], read.wrong[arm] = {}, reason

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
                f"an import keeps at most {MAX_SAMPLES:,} samples, so its longest series ({replaced}) "
                "are stored as medians with no interval. The attachment has every sample."
            )

    def results(self) -> tuple[list[Case], list[NotMeasured]]:
        self._fit_samples()
        cases: dict[str, Case] = {}
        ids: dict[str, str] = {}
        # The first arm is the reference of a case's speedups, so all cases have theirs in one order.
        ranks: dict[str | None, int] = {}
        for name, read in self._cases.items():
            if read.arms:
                read.arms = dict(
                    sorted(read.arms.items(), key=lambda arm: ranks.setdefault(arm[0], len(ranks)))
                )
                ids[name] = stable_id(name, cases)
                cases[ids[name]] = _finish(ids[name], without_home(name), read)
        unmeasured = []
        for case, arm, why in self._gaps:
            if case in self._cases and self._cases[case].arms.get(arm):  # only one of its metrics is missing
                self.warnings.append(f"{arm or 'a value'} at {case}: {why}")
            else:
                unmeasured.append((case, arm, why))
        gaps = [
            NotMeasured(
                case=ids.get(case, without_home(case)),
                arm=arm and without_home(arm),
                reason=without_home(why),
            )
            for case, arm, why in unmeasured
        ]
        return list(cases.values()), gaps


def _finish(case_id: str, name: str, read: _Case) -> Case:
    arms: dict[str, Arm] = {}
    for given, metrics in read.arms.items():
        if given is not None:
            arm_id = stable_id(given, arms)
            shown = without_home(given)
            clashes = shown != given and slug(shown) in arms  # the same command in two home folders
            shown = f"{shown} ({len(arms) + 1})" if clashes else shown
            arms[arm_id] = Arm(id=arm_id, name=shown, metrics=metrics, wrong=read.wrong.get(given))
    case = Case(id=case_id, values=read.arms.get(None, {}), arms=list(arms.values()), **read.fields)
    return case if case.label == name else case.model_copy(update={"name": name})
