"""A file of asv's results folder: one commit, on one machine, in one environment.

Its figures are medians. Units and the parameters' names are in `benchmarks.json`, one folder up.
"""

import hashlib
import json
import math
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import Any

from pydantic import Field, ValidationError

from ..book.storage.text import read_text
from ..errors import UserError
from ..record.schema import Better, Scalar
from ..text.units import direction
from .shared.draft import ImportedRun, scalars, typed
from .shared.headers import known_unit, usual_name
from .shared.json_input import JsonShape, shaped
from .shared.source import Format, Source

_KINDS = {  # by the start of a benchmark's name
    "time": ("time", "s"),
    "timeraw": ("time", "s"),
    "mem": ("memory", "B"),
    "peakmem": ("peak_memory", "B"),
}
_MACHINE = {"cores": "num_cpu", "architecture": "arch", "os": "os", "python": "python"}


class _Row(JsonShape):
    """Each list has an item for every combination of the parameters."""

    result: list[float | None] | None = None  # None: failed. NaN: skipped
    params: list[list[Any]] | None = None
    version: str | None = None
    started_at: float | None = None
    stats_repeat: list[float | None] | None = None
    samples: list[list[float] | None] | None = None


class _AsvFile(JsonShape):
    commit_hash: str
    date: float | None = None  # of the commit
    env_name: str | None = None
    params: dict[str, Any] = Field({})
    result_columns: list[str] | None = None
    results: dict[str, Any]
    started_at: dict[str, Any] = Field({})
    benchmark_version: dict[str, Any] = Field({})


@lru_cache(maxsize=8)
def _definitions(folder: Path) -> dict[str, dict[str, Any]]:
    with suppress(UserError, ValueError, AttributeError):
        content = json.loads(read_text(folder / "benchmarks.json"))
        return {name: each for name, each in content.items() if isinstance(each, dict)}
    return {}


def _row(file: _AsvFile, name: str, source: Source) -> _Row:
    given = file.results[name]
    if file.result_columns is not None and isinstance(given, list):
        fields = dict(zip(file.result_columns, given, strict=False))
    else:  # before asv 0.5
        fields = dict(given) if isinstance(given, dict) else {"result": given}
        if not isinstance(fields.get("result"), list):
            fields |= {"result": [fields.get("result")], "samples": None}
        fields |= {"started_at": file.started_at.get(name), "version": file.benchmark_version.get(name)}
    try:
        return _Row.model_validate(fields)
    except ValidationError as error:
        problem = error.errors()[0]
    raise UserError(f"{source.name}: {name}: {problem['loc'][0]}: {problem['msg']}. Run asv again.")


def metric_of(benchmark: str, stated: str) -> tuple[str, str]:
    """The name and unit of a benchmark's result. `stated` is its `unit`."""
    prefix = re.match(r"[A-Za-z][a-z]*|", benchmark.rpartition(".")[2])
    if kind := _KINDS.get(prefix[0].lower() if prefix else ""):
        return kind
    unit = known_unit(stated) or ("" if stated == "unit" else stated)
    return usual_name(unit), unit


def case_of(benchmark: str, names: Sequence[Any], values: Sequence[Any]) -> tuple[str, dict[str, Scalar]]:
    """The name and parameters of a case. asv gives each value as its `repr`."""
    shown = [re.sub(r" at 0x[0-9a-fA-F]+", "", str(value)) for value in values]
    plain = (
        re.sub(r"""^u?(['"])(.*)\1$""", r"\2", text) if typed(text) == text else typed(text) for text in shown
    )
    params = scalars(dict(zip(map(str, names), plain, strict=False)))
    return f"{benchmark}({', '.join(shown)})" if shown else benchmark, params


def _at(values: list[Any] | None, position: int) -> Any:
    return values[position] if values and position < len(values) else None


def _add(draft: ImportedRun, name: str, row: _Row, definition: dict[str, Any]) -> None:
    arm, lists = name.rpartition(".")[2], row.params or []
    metric, unit = metric_of(name, str(definition.get("unit", "unit")))
    names = definition.get("param_names")
    if not isinstance(names, list) or len(set(map(str, names))) != len(lists):
        names = [f"param{n + 1}" for n in range(len(lists))]
    draft.expect(math.prod(map(len, lists)))
    for position, values in enumerate(product(*lists)):
        label, params = case_of(name, names, values)
        case = draft.distinct(label)
        result = _at(row.result, position)
        if result is None or math.isnan(result):
            draft.not_measured(case, arm, "It failed." if result is None else "It was skipped.")
            continue
        # The version is a hash of the benchmark's code. As in asv, figures of two versions do not compare.
        timer = f"asv, benchmark version {row.version[:8]}" if row.version else "asv"
        draft.describe(case, params=params, timer=timer)
        count = _at(row.stats_repeat, position)
        better: Better = "higher" if direction(unit) == "higher" else "lower"
        data = _at(row.samples, position) or result
        draft.add(case, arm, metric, data, unit, better, int(count) if count and 1 <= count < 1e15 else None)


def _read(source: Source, draft: ImportedRun) -> None:
    file = shaped(_AsvFile, source.json, source.text, source.name)
    definitions = _definitions(source.path.resolve().parent.parent)
    rows = {name: _row(file, name, source) for name in sorted(file.results)}
    for name, row in rows.items():
        _add(draft, name, row, definitions.get(name, {}))
    draft.gate, draft.title = "asv", f"asv at {file.commit_hash[:8]}"
    draft.at_commit(file.commit_hash, file.date)
    draft.measured_at(max((row.started_at for row in rows.values() if row.started_at), default=file.date))
    draft.options = scalars({"environment": file.env_name or source.path.stem.partition("-")[2]})
    cpu, host = file.params.get("cpu"), file.params.get("machine")  # asv's default is the host name
    machine = host and f"asv-{hashlib.sha256(ascii(host).encode()).hexdigest()[:6]}"
    facts = {"device": cpu or machine, "machine_label": machine if cpu else None}
    draft.environment = scalars(facts | {ours: file.params.get(key) for ours, key in _MACHINE.items()})


FORMAT = Format(
    tool="asv",
    looks_like="its results folder, or a file of it",
    suffix=".json",
    recognises=lambda source: "commit_hash" in source.json and isinstance(source.json.get("results"), dict),
    read=_read,
)
