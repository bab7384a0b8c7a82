"""pytest-benchmark's `--benchmark-json` and saved runs. Times are in seconds per call."""

import re
from typing import Any

from pydantic import Field

from ..analysis.lineage import saved_by_pytest
from .shared.draft import ImportedRun, scalars
from .shared.json_input import JsonShape, shaped
from .shared.source import Format, Source

_UNSTABLE = re.compile(r"UNSERIALIZABLE\[| at 0x[0-9a-fA-F]+")  # differs from run to run


class _Stats(JsonShape):
    median: float
    rounds: int = Field(ge=0)
    data: list[Any] | None = None


class _PytestBenchmark(JsonShape):
    fullname: str
    name: str = ""
    params: dict[str, Any] | None = None
    options: dict[str, Any] = Field({})
    stats: _Stats | None = None
    has_error: bool = False


class _Machine(JsonShape):
    cpu: dict[str, Any] = Field({})
    system: str | None = None
    release: str | None = None
    machine: str | None = None
    python_version: str | None = None


class _CommitInfo(JsonShape):
    id: str | None = None
    time: str | None = None
    dirty: bool | None = None


class _PytestFile(JsonShape):
    benchmarks: list[_PytestBenchmark] = Field(fail_fast=True)
    machine_info: _Machine = _Machine()
    commit_info: _CommitInfo = _CommitInfo()
    datetime: str | None = None
    version: str | None = None


def _add(draft: ImportedRun, benchmark: _PytestBenchmark) -> None:
    case, stats = draft.distinct(benchmark.fullname), benchmark.stats
    arm = (benchmark.name or benchmark.fullname).partition("[")[0]
    if benchmark.has_error or stats is None or stats.rounds == 0:
        draft.not_measured(case, arm, "The test failed or ran no round.")
        return
    params = {k: v for k, v in scalars(benchmark.params or {}).items() if not _UNSTABLE.search(str(v))}
    timer = benchmark.options.get("timer")
    draft.describe(case, params=params, timer=timer if isinstance(timer, str) else None)
    data = stats.data or []
    if len(data) == stats.rounds and all(type(x) in (int, float) for x in data):
        draft.add(case, arm, "time", data, "s", "lower")
        return
    if data:
        draft.warnings.append(
            f"the samples of {case} are not its {stats.rounds} rounds; only its median is kept."
        )
    draft.add(case, arm, "time", stats.median, "s", "lower", stats.rounds)


def _read(source: Source, draft: ImportedRun) -> None:
    file = shaped(_PytestFile, source.json, source.text, source.name)
    machine = file.machine_info
    draft.measured_at(file.datetime)
    draft.environment = scalars(
        {
            "device": machine.cpu.get("brand_raw") or machine.cpu.get("brand"),
            "cores": machine.cpu.get("count"),
            "architecture": machine.machine,
            "os": " ".join(filter(None, (machine.system, machine.release))),
            "python": machine.python_version,
            "pytest-benchmark": file.version,
        }
    )
    draft.at_commit(file.commit_info.id, file.commit_info.time, dirty=file.commit_info.dirty)
    if saved_by_pytest(FORMAT.tool, source.path.stem):
        draft.gate = FORMAT.tool
    for benchmark in file.benchmarks:
        _add(draft, benchmark)


FORMAT = Format(
    tool="pytest-benchmark",
    looks_like="JSON from --benchmark-json or --benchmark-save",
    suffix=".json",
    recognises=lambda source: (
        "benchmarks" in source.json
        and ("machine_info" in source.json or "fullname" in source.first_of("benchmarks"))
    ),
    read=_read,
)
