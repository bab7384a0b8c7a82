"""hyperfine's JSON and CSV. In JSON, version 1 has a list a quantity, and version 2 an object a run."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from statistics import fmean
from typing import Any

from pydantic import ConfigDict, Field

from ..errors import UserError
from .shared.draft import ImportedRun, scalars
from .shared.json_input import JsonShape, shaped
from .shared.source import Format, Source
from .shared.tables import Header, Numbers, headers, rows_under, top_lines, usual_mark

_NAMES = {"time_wall_clock": "time", "time_cpu": "cpu_time", "memory_peak_resident": "peak_memory"}
_SECONDS = ("mean", "median", "user", "system")  # of the CSV
_MEANS = {"time_user": "mean_user_time", "time_system": "mean_system_time"}  # as version 1 gives them


class _Quantity(JsonShape):
    value: float
    unit: str = ""


class _Measurement(JsonShape):
    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, _Quantity | float | None]

    exit_code: int | None = 0


class _Result(JsonShape):
    command: str
    name: str | None = None
    measurements: list[_Measurement] = Field([], fail_fast=True)
    median: float | None = None
    mean: float | None = None
    user: float | None = None
    system: float | None = None
    times: list[float] | None = Field(None, fail_fast=True)
    memory_usage_byte: list[float] | None = Field(None, fail_fast=True)
    exit_codes: list[int | None] = Field([], fail_fast=True)  # None: ended by a signal
    parameters: dict[str, Any] = Field({})


class _Metadata(JsonShape):
    hyperfine_version: str | None = None
    start_time: str | None = None
    platform: dict[str, Any] = Field({})


class _HyperfineFile(JsonShape):
    metadata: _Metadata = _Metadata()
    results: list[_Result] = Field(fail_fast=True)


def _add_runs(draft: ImportedRun, case: str, arm: str, runs: list[_Measurement]) -> None:
    series: dict[tuple[str, str], list[float]] = {}
    for run in runs:
        for key, given in (run.model_extra or {}).items():
            if given is not None:
                quantity = given if isinstance(given, _Quantity) else _Quantity(value=given)
                series.setdefault((key, quantity.unit), []).append(quantity.value)
    for (key, unit), values in series.items():
        if key in _MEANS:
            draft.add(case, arm, _MEANS[key], fmean(values), unit, "lower", len(values))
        else:
            draft.add(case, arm, _NAMES.get(key, key), values, unit, "lower")


def _add(draft: ImportedRun, result: _Result, earlier_peak: float) -> None:
    params = scalars({k: v.get("value") if isinstance(v, dict) else v for k, v in result.parameters.items()})
    case = ", ".join(f"{key}={value}" for key, value in params.items()) or "commands"
    arm = draft.distinct(result.name or result.command, within=case)
    draft.describe(case, params=params, timer="wall")
    codes = result.exit_codes or [run.exit_code for run in result.measurements]
    if failures := [code for code in codes if code != 0]:
        how = "a signal" if failures[0] is None else f"exit code {failures[0]}"
        return draft.not_measured(case, arm, f"{len(failures)} of {len(codes)} runs failed ({how}).")
    if result.measurements:
        return _add_runs(draft, case, arm, result.measurements)
    time = result.times or result.median
    if time is None and result.mean is None:
        return draft.not_measured(case, arm, "The file has no time for it.")
    for name, data in (
        ("time", time),
        ("mean_time", result.mean if time is None else None),
        ("mean_user_time", result.user),
        ("mean_system_time", result.system),
    ):
        if data is not None:
            draft.add(case, arm, name, data, "s", "lower", len(result.times or codes))
    # Version 1 gives the largest of all processes so far. It is this command's only where it rose.
    if (peak := max(result.memory_usage_byte or [0])) > earlier_peak:
        draft.add(case, arm, "peak_memory", peak, "B", "lower")
    elif peak:
        draft.warnings.append(f"the peak memory of {arm} was left out: it is that of an earlier command.")
    return None


def _csv_header(source: Source) -> Header | None:
    found = headers(top_lines(source), "(?i)stddev") if source.json_value is None else ()
    return next((h for h in found if {"command", "stddev", *_SECONDS} <= set(map(str.lower, h.cells))), None)


def _csv_results(source: Source, header: Header, draft: ImportedRun) -> Iterator[_Result]:
    rows = rows_under(source, header, draft, lambda cells: "stddev" in cells)
    names = [re.sub(r"(?i)^parameter\W", "parameter_", name) for name in header.cells]
    names = [name if name.startswith("parameter_") else name.lower() for name in names]
    named = {row.line: dict(zip_longest(names, row.cells, fillvalue="")) for row in rows}
    figures = [cells[name] for cells in named.values() for name in _SECONDS]
    numbers = Numbers(source.name, figures, usual_mark(header.delimiter, figures))
    for line, cells in named.items():
        parameters = {name[10:]: cell for name, cell in cells.items() if name.startswith("parameter_")}
        times = {name: numbers.read(cells[name], line) for name in _SECONDS}
        if cells["command"] != "Total":  # a spreadsheet's
            yield _Result.model_validate({"command": cells["command"], "parameters": parameters, **times})


def _read(source: Source, draft: ImportedRun) -> None:
    if header := _csv_header(source):
        draft.suffix = ".csv"
        for result in _csv_results(source, header, draft):
            _add(draft, result, 0)
        return
    if (version := source.json.get("schema_version", 2)) != 2:
        raise UserError(f"{source.name}: hyperfine's schema {version!r} is not known. Upgrade Gatebook.")
    file = shaped(_HyperfineFile, source.json, source.text, source.name)
    draft.measured_at(file.metadata.start_time)
    platform = {key: file.metadata.platform.get(key) for key in ("os", "architecture")}
    draft.environment = scalars(platform | {"hyperfine": file.metadata.hyperfine_version})
    peak = 0.0
    for result in file.results:
        _add(draft, result, peak)
        peak = max([peak, *(result.memory_usage_byte or [])])


FORMAT = Format(
    tool="hyperfine",
    looks_like="from --export-json or --export-csv",
    suffix=".json",
    recognises=lambda source: (
        source.json == {"results": []}
        or bool({"command", "times"} & set(source.first_of("results")))
        or _csv_header(source) is not None
    ),
    read=_read,
)
