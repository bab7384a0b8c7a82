"""pyperf's JSON, which pyperformance writes too. Metadata is shared downward: suite, benchmark, run."""

from typing import Any

from pydantic import Field

from .shared.draft import ImportedRun, scalars
from .shared.json_input import JsonShape, shaped
from .shared.source import Format, Source

_METRICS = {"second": ("time", "s"), "byte": ("peak_memory", "B"), "integer": ("count", "")}


class _Process(JsonShape):
    values: list[float] = Field([], fail_fast=True)  # per loop; a calibration run has none
    samples: list[float] = Field([], fail_fast=True)  # their name before pyperf 1.0
    metadata: dict[str, Any] = Field({})


class _Benchmark(JsonShape):
    runs: list[_Process] = Field(fail_fast=True)
    metadata: dict[str, Any] = Field({})


class _PyperfFile(JsonShape):
    benchmarks: list[_Benchmark] = Field(fail_fast=True)
    metadata: dict[str, Any] = Field({})


def _add(draft: ImportedRun, benchmark: _Benchmark, facts: dict[str, Any]) -> None:
    case = draft.distinct(str(facts.get("name", "benchmark")))
    name, unit = _METRICS.get(str(facts.get("unit", "second")), ("value", str(facts.get("unit"))))
    processes = [values for run in benchmark.runs if (values := run.values or run.samples)]
    if processes:
        draft.add(case, case, name, [value for values in processes for value in values], unit, "lower")
    else:
        draft.not_measured(case, case, "It has only calibration or warm-up runs.")


def _read(source: Source, draft: ImportedRun) -> None:
    file = shaped(_PyperfFile, source.json, source.text, source.name)
    every = [file.metadata | b.metadata | (b.runs[0].metadata if b.runs else {}) for b in file.benchmarks]
    for benchmark, facts in zip(file.benchmarks, every, strict=True):
        _add(draft, benchmark, facts)
    facts = {key: str(value) for key, value in every[0].items()}
    draft.measured_at(facts.get("date"))
    draft.at_commit(facts.get("commit_id"), facts.get("commit_date"))
    keys = {"device": "cpu_model_name", "cores": "cpu_count", "os": "platform", "python": "python_version"}
    draft.environment = scalars(
        {ours: every[0].get(key) for ours, key in (keys | {"pyperf": "perf_version"}).items()}
    )


FORMAT = Format(
    tool="pyperf",
    looks_like="JSON from --output",
    suffix=".json",
    recognises=lambda source: (
        isinstance(source.first_of("benchmarks").get("runs"), list) and "version" in source.json
    ),
    read=_read,
)
