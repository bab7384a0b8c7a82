"""Results that a harness prints, from a saved log or from a command's output."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from ..record.schema import Metric, Scalar
from . import google_benchmark, triton_console
from .harnesses import go, google, rust
from .shared.draft import ImportedRun
from .shared.source import Format, Source
from .shared.tables import top_lines

_HARNESSES = (go, rust, google)
_TERMINAL_CODE = re.compile(r"\x1b\[[\d;]*+[A-Za-z]")


@dataclass(frozen=True)
class PrintedBenchmark:
    """`name` and `arm` together tell it from the others. They are those of its import, but for a Triton
    case, whose name starts with its plot's."""

    name: str
    arm: str
    params: dict[str, Scalar] = field(default_factory=dict)
    metrics: dict[str, Metric] = field(default_factory=dict)  # in base units, each with `samples`
    problem: str | None = None  # why it has no metrics: it failed, was skipped or cannot be read


def plain_text(text: str) -> str:
    return _TERMINAL_CODE.sub("", text).replace("\xa0", " ")


def _read_text(text: str, draft: ImportedRun) -> None:
    found = [harness for harness in _HARNESSES if harness.RESULT.search(text)]
    draft.tool = ", ".join(harness.TOOL for harness in found)
    for harness in found:
        harness.read(text, draft)


def _benchmarks(draft: ImportedRun) -> list[PrintedBenchmark]:
    (cases, gaps), found = draft.results(), []
    plot = f"{draft.gate}: " if draft.gate else ""
    for case in cases:
        for arm in case.arms:
            metrics = {
                name: Metric(unit=m.unit, better=m.better, samples=m.samples or [float(m.value or 0)])
                for name, m in arm.metrics.items()
            }
            found.append(PrintedBenchmark(plot + case.label, arm.name, case.params, metrics))
    labels = {case.id: case.label for case in cases}
    for gap in gaps:
        name = plot + labels.get(gap.case or "", gap.case or "")
        found.append(PrintedBenchmark(name, gap.arm or name, problem=gap.reason))
    return found


def benchmarks_in(output: str) -> list[PrintedBenchmark]:
    """What Go, libtest, criterion, Google Benchmark or Triton's `perf_report` printed in a command's
    output. Empty if none did. Raises `UserError` for results that are cut short or past a limit."""
    text = plain_text(output).replace("\r\n", "\n").replace("\r", "\n")
    draft = ImportedRun("the command's output")
    if re.match(r'\s*\{\s*"context":', text) and '"benchmarks":' in text:  # --benchmark_format=json
        google_benchmark.FORMAT.read(Source(Path(draft.name), data=text.encode(errors="replace")), draft)
    else:
        _read_text(text, draft)
    drafts = [draft, *triton_console.plots(text, draft.name)]
    return [benchmark for each in drafts for benchmark in _benchmarks(each)]


def _recognises(source: Source) -> bool:
    top = plain_text("\n".join(top_lines(source)))
    return any(harness.RESULT.search(top) for harness in _HARNESSES) and source.json_value is None


def _read(source: Source, draft: ImportedRun) -> None:
    source.refuse_conflicts()
    _read_text(plain_text(source.text), draft)


FORMAT = Format(
    tool="A harness's output",
    looks_like="what go test -bench, cargo bench or Google Benchmark prints",
    suffix=".txt",
    recognises=_recognises,
    read=_read,
)
