"""hyperfine's `--export-json`. Times are in seconds; the file has no date and no machine."""

from typing import Any

from pydantic import Field

from .shared.draft import Draft, scalars
from .shared.json_input import Shape, shaped
from .shared.source import Format, Source


class _Result(Shape):
    command: str
    median: float | None = None
    mean: float | None = None
    user: float | None = None
    system: float | None = None
    times: list[float] | None = Field(None, fail_fast=True)
    memory_usage_byte: list[float] | None = Field(None, fail_fast=True)
    exit_codes: list[int | None] = Field([], fail_fast=True)  # None: ended by a signal
    parameters: dict[str, Any] = Field({})


class _File(Shape):
    results: list[_Result] = Field(fail_fast=True)


def _add(draft: Draft, result: _Result) -> None:
    params = scalars(result.parameters)
    case = ", ".join(f"{key}={value}" for key, value in params.items()) or "commands"
    arm = draft.distinct(result.command, within=case)
    draft.describe(case, params=params, timer="wall")
    if failures := [code for code in result.exit_codes if code != 0]:
        how = "a signal" if failures[0] is None else f"exit code {failures[0]}"
        draft.not_measured(case, arm, f"{len(failures)} of {len(result.exit_codes)} runs failed ({how}).")
        return
    time = result.times or result.median
    if time is None and result.mean is None:
        draft.not_measured(case, arm, "The file has no time for it.")
        return
    runs = len(result.times or result.exit_codes)
    for name, data, unit in (
        ("time", time, "s"),
        ("mean_time", result.mean if time is None else None, "s"),
        ("mean_user_time", result.user, "s"),
        ("mean_system_time", result.system, "s"),
        ("peak_memory", result.memory_usage_byte or None, "B"),
    ):
        if data is not None:
            draft.add(case, arm, name, data, unit, "lower", runs)


def _read(source: Source, draft: Draft) -> None:
    for result in shaped(_File, source.json, source.text, source.name).results:
        _add(draft, result)


FORMAT = Format(
    tool="hyperfine",
    looks_like="JSON from --export-json",
    suffix=".json",
    recognises=lambda source: (
        source.json == {"results": []} or bool({"command", "times"} & set(source.first_of("results")))
    ),
    read=_read,
)
