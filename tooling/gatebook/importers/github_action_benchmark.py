"""github-action-benchmark's `data.js`, or the same as JSON: for each suite, a run a commit."""

import json
import re
from collections.abc import Iterator
from itertools import zip_longest

from pydantic import Field

from ..record.schema import Better
from ..text.units import direction, to_base
from .harnesses import go
from .shared import json_input
from .shared.draft import ImportedRun
from .shared.headers import known_unit, usual_name
from .shared.json_input import JsonShape, shaped
from .shared.source import SCRIPT_PREFIX, Format, Source

_PREFIX = re.compile(r"\s*+window\.BENCHMARK_DATA\s*+=")
_COUNT = re.compile(r"rounds: (\d{1,12})|^(\d{1,12}) samples")
_CUSTOM: dict[str, Better] = {"customBiggerIsBetter": "higher", "customSmallerIsBetter": "lower"}
_DEFAULT_SUITE = "Benchmark"
MAX_TOKENS = 10_000_000  # it holds many records


class _Bench(JsonShape):
    name: str
    value: float | str | None = None
    unit: str = ""
    range: str | float | None = None
    extra: str | float | None = None


class _Commit(JsonShape):
    id: str
    message: str = ""
    timestamp: str | None = None
    url: str = ""


class _Run(JsonShape):
    commit: _Commit
    date: float
    tool: str = ""
    benches: list[_Bench] = Field(fail_fast=True)


class _DataFile(JsonShape):
    repoUrl: str = ""
    entries: dict[str, list[_Run]]


def _go_benches(draft: ImportedRun, benches: list[_Bench]) -> Iterator[tuple[str, str, _Bench]]:
    """Each figure with its case and unit. The figures of one line of Go's output follow one another."""
    case, name, units = "", None, set[str]()
    for bench, following in zip_longest(benches, benches[1:]):
        unit = "".join(bench.unit.split()[:1])
        if following and following.name == f"{bench.name} - {unit}" and following.value == bench.value:
            continue  # the first figure is there twice, once with the whole line as its unit
        if (own := bench.name.removesuffix(f" - {unit}")) != name or unit in units:
            case, name, units = draft.distinct(own), own, set()
        units.add(unit)
        yield case, unit, bench


def _add(draft: ImportedRun, run: _Run) -> None:
    others = (
        (draft.distinct(b.name, within=to_base(0, known_unit(b.unit) or b.unit)[1]), b.unit, b)
        for b in run.benches
    )
    for case, stated, bench in _go_benches(draft, run.benches) if run.tool == "go" else others:
        unit = known_unit(stated) or stated
        name = go.metric_name(stated) if run.tool == "go" else usual_name(unit)
        arm = case.rpartition("::")[2].partition("[")[0] if run.tool == "pytest" else case
        try:
            value = float(bench.value)  # type: ignore[arg-type]
        except (TypeError, ValueError):
            draft.not_measured(case, arm, "It has no value.")
            continue
        count = _COUNT.search(str(bench.extra))
        better = _CUSTOM.get(run.tool) or ("higher" if direction(unit) == "higher" else "lower")
        draft.add(case, arm, name, value, unit, better, int(count[1] or count[2]) if count else None)


def _read(source: Source, draft: ImportedRun) -> None:
    source.refuse_conflicts()
    text = _PREFIX.sub(lambda prefix: "\n" * prefix[0].count("\n"), source.text, count=1).rstrip("; \n")
    file = shaped(
        _DataFile, source.json or json_input.parse(text, source.name, MAX_TOKENS), text, source.name
    )
    project = file.repoUrl.rstrip("/").rpartition("/")[2]
    for suite, runs in file.entries.items():
        for run in runs:
            # The excerpt leaves out the commit's people and their addresses.
            alone = {"entries": {suite: [run.model_dump(exclude_defaults=True)]}}
            part = draft.part(SCRIPT_PREFIX + json.dumps(alone, indent=1) + "\n")
            part.gate = (project if suite == _DEFAULT_SUITE else suite) or _DEFAULT_SUITE
            part.title = f"{part.gate} at {run.commit.id[:8]}"
            part.options, part.environment = {"suite": suite}, {"device": "unnamed CI runner"}
            part.measured_at(run.date)
            # For a pull request, the action stores when the repository was last updated.
            date = None if "/pull/" in run.commit.url else run.commit.timestamp
            part.at_commit(run.commit.id, date, subject=run.commit.message.partition("\n")[0] or None)
            _add(part, run)


FORMAT = Format(
    tool="github-action-benchmark",
    looks_like="its data.js",
    suffix=".js",
    recognises=lambda source: (
        bool(_PREFIX.match(source.text)) or {"lastUpdate", "entries"} <= source.json.keys()
    ),
    read=_read,
)
