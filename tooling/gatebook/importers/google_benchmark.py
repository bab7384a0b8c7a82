"""Google Benchmark's JSON. Each repetition is a sample; the tool's aggregates serve only in their absence."""

import re
from typing import Literal

from pydantic import ConfigDict, Field

from ..record.schema import Better
from ..text.units import to_base
from .shared.draft import ImportedRun, scalars
from .shared.json_input import JsonShape, shaped
from .shared.source import Format, Source

_OLD_AGGREGATE = re.compile(r"(.*)_(mean|median|stddev|cv|BigO|RMS)", re.DOTALL)
_BOOKKEEPING = {"repetition_index", "threads", "iterations"}
_COUNTERS: dict[str, tuple[str, str, Better]] = {
    "bytes_per_second": ("bandwidth", "B/s", "higher"),
    "items_per_second": ("items_per_second", "items/s", "higher"),
    "max_bytes_used": ("max_bytes_used", "B", "lower"),
}


class GoogleRow(JsonShape):
    model_config = ConfigDict(extra="allow")  # counters are keys of the user's own choosing

    name: str
    family_index: int | None = None
    per_family_instance_index: int | None = None
    run_name: str | None = None
    run_type: str | None = None
    aggregate_name: str | None = None
    repetitions: int = Field(0, ge=0)
    real_time: float | None = None
    cpu_time: float | None = None
    time_unit: Literal["ns", "us", "ms", "s"] = "ns"
    error_occurred: bool = False
    error_message: str = ""
    skipped: bool = False
    skip_message: str = ""

    def numbers(self) -> dict[tuple[str, str, Better], float]:
        found: dict[tuple[str, str, Better], float] = {}
        for name, time in (("time", self.real_time), ("cpu_time", self.cpu_time)):
            if time is not None:
                found[name, "s", "lower"] = to_base(time, self.time_unit)[0]
        for key, value in (self.model_extra or {}).items():
            if type(value) in (int, float) and key not in _BOOKKEEPING:
                found[_COUNTERS.get(key, ("time_counter" if key == "time" else key, "", "neither"))] = value
        return found


class _Context(JsonShape):
    date: str | None = None
    num_cpus: int | None = None
    mhz_per_cpu: int | float | None = None
    cpu_scaling_enabled: bool | None = None
    library_version: str | None = None
    library_build_type: str | None = None


class _GoogleFile(JsonShape):
    context: _Context = _Context()
    benchmarks: list[GoogleRow] = Field(fail_fast=True)


def _runs(rows: list[GoogleRow], draft: ImportedRun) -> dict[str, dict[str | None, list[GoogleRow]]]:
    """The rows of each benchmark by aggregate; under None, its repetitions."""
    names = {row.name for row in rows}
    runs: dict[str, dict[str | None, list[GoogleRow]]] = {}
    cases: dict[tuple[str, int | None, int | None], str] = {}  # the tool lets two benchmarks share a name
    for row in rows:
        name = row.run_name or row.name
        aggregate = (row.aggregate_name or "") if row.run_type == "aggregate" else None
        # Old files mark an aggregate by a suffix alone, but `BM_mean` may be a benchmark's own name.
        old = None if row.run_name or row.run_type == "iteration" else _OLD_AGGREGATE.fullmatch(name)
        if old and (aggregate is not None or {f"{old[1]}_stddev", f"{old[1]}_RMS"} & names):
            name, aggregate = old[1], old[2]
        if aggregate not in ("BigO", "RMS"):  # a fit over several benchmarks, not a measurement
            if (key := (name, row.family_index, row.per_family_instance_index)) not in cases:
                cases[key] = draft.distinct(name)
            runs.setdefault(cases[key], {}).setdefault(aggregate, []).append(row)
    return runs


def _add(draft: ImportedRun, case: str, rows: dict[str | None, list[GoogleRow]]) -> None:
    arm = case.partition("/")[0]
    for row in (row for group in rows.values() for row in group):
        if row.error_occurred or row.skipped:
            message = row.error_message or row.skip_message or "no reason is given"
            draft.not_measured(case, arm, f"{'Failed' if row.error_occurred else 'Skipped'}: {message}")
            return
    kind = next((kind for kind in (None, "median", "mean") if kind in rows), "")
    series: dict[tuple[str, str, Better], list[float]] = {}
    for row in rows[kind] if kind != "" else []:
        for key, value in row.numbers().items():
            series.setdefault(key, []).append(value)
    if not any(unit == "s" for _, unit, _ in series):
        draft.not_measured(case, arm, "The file has no repetition, median or mean time for it.")
        return
    for (name, unit, better), values in series.items():
        if kind is None:
            draft.add(case, arm, name, values, unit, better)
        else:
            shown = name if kind == "median" else f"mean_{name}"
            draft.add(case, arm, shown, values[0], unit, better, rows[kind][0].repetitions)


def add_rows(rows: list[GoogleRow], draft: ImportedRun) -> None:
    runs = _runs(rows, draft)
    draft.expect(len(runs))
    for case, its_rows in runs.items():
        _add(draft, case, its_rows)


def _read(source: Source, draft: ImportedRun) -> None:
    file = shaped(_GoogleFile, source.json, source.text, source.name)
    context = file.context
    draft.measured_at(context.date)
    draft.environment = scalars(
        {
            "cores": context.num_cpus,
            "cpu_mhz": context.mhz_per_cpu,
            "cpu_scaling": context.cpu_scaling_enabled,
            "google-benchmark": context.library_version,
            "library_build": context.library_build_type,
        }
    )
    add_rows(file.benchmarks, draft)


FORMAT = Format(
    tool="Google Benchmark",
    looks_like="JSON from --benchmark_out or --benchmark_format=json",
    suffix=".json",
    recognises=lambda source: (
        "benchmarks" in source.json
        and ("context" in source.json or "real_time" in source.first_of("benchmarks"))
    ),
    read=_read,
)
