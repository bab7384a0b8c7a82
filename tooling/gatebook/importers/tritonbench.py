"""TritonBench's CSV and console table: a row for each input, with columns `<backend>-<metric>`."""

import re
from itertools import pairwise

from ..errors import UserError
from ..record.schema import Better
from .shared.draft import ImportedRun
from .shared.source import Format, Source
from .shared.tables import Header, Numbers, TableRow, headers, lines_after, rows_under, top_lines

# The table states no units; these are the ones in TritonBench's source.
_METRICS: dict[str, tuple[str, str, Better]] = {
    "latency": ("time", "ms", "lower"),
    "cuda_time": ("cuda_time", "ms", "lower"),
    "walltime": ("walltime", "ms", "lower"),
    "compile_time": ("compile_time", "ms", "lower"),
    "tflops": ("throughput", "TFLOP/s", "higher"),
    "gbps": ("bandwidth", "GB/s", "higher"),
    "tbps": ("bandwidth", "TB/s", "higher"),
    "speedup": ("speedup", "×", "higher"),
    "accuracy": ("accuracy", "", "higher"),
    "gpu_peak_mem": ("gpu_peak_mem", "GB", "lower"),
    "cpu_peak_mem": ("cpu_peak_mem", "GB", "lower"),
}
_NOT_NUMBERS = re.compile(r".*(config|configs|hash|trace|_rep|_rep_ir|_by_stage)")
_SPREAD = re.compile(r"(?<=\d)\s*+\([^()]{0,20}%\)$")  # (±1.23%): the farthest sample, not an interval
_RULE = re.compile(r"\s*+-{3,}+(\s++-{3,}+)+\s*")
_COLUMN_GAP = re.compile(r"\s{2,}|\t")


def _is_result(title: str) -> bool:
    backend, _, metric = title.rpartition("-")
    return bool(backend) and metric.lower() in _METRICS


def _is_header(cells: list[str]) -> bool:
    """Apart from the inputs' column, every title ends in a metric's name, which prose does not."""
    metrics = [title.rpartition("-")[2] for title in cells if title]
    return any(map(_is_result, cells[1:])) and sum(not metric.isidentifier() for metric in metrics) <= 1


def _split(line: str) -> list[str]:
    return _COLUMN_GAP.split(line.strip())


def _console_header(source: Source) -> TableRow | None:
    lines = [(number, line) for number, line in enumerate(top_lines(source), 1) if line.strip()]
    for (number, line), (_, below) in pairwise(lines):
        if _RULE.fullmatch(below) and _is_header(_split(line)) and len(_split(line)) == len(below.split()):
            return TableRow(number, _split(line))
    return None


def _header(source: Source) -> TableRow | None:
    saved = (header for header in headers(top_lines(source), "-[A-Za-z]") if _is_header(header.cells))
    return None if source.json_value else _console_header(source) or next(saved, None)


def _console_rows(source: Source, header: TableRow, draft: ImportedRun) -> list[TableRow]:
    """Cells are cut at the dashes under the header, since an empty one leaves no other trace."""
    rows: list[TableRow] = []
    spans: list[tuple[int, int]] = []
    for number, line in enumerate(lines_after(source, header.line), header.line + 1):
        if _RULE.fullmatch(line):
            if spans:
                raise UserError(f"{source.name}:{number}: a second table starts. Keep one table in a file.")
            spans = [dashes.span() for dashes in re.finditer("-+", line)]
        elif line.strip() and not (rows and rows[-1].cells[0].lower() == "average"):
            cells = [line[start:end].strip() for start, end in spans]
            if " ".join(cells).split() != line.split():  # out of line, as after wide characters
                cells = _split(line)
            if len(cells) != len(spans):
                raise UserError(
                    f"{source.name}:{number}: this line does not fit the columns. Delete it, or use the CSV."
                )
            if cells[0]:  # otherwise an error message goes on from the line above
                rows.append(TableRow(number, cells))
                draft.expect(len(rows))
    return rows


def _add(
    draft: ImportedRun, case: str, arm: str | None, cells: dict[str, str], numbers: Numbers, line: int
) -> None:
    """One backend's cells. An error message takes the place of the first, and leaves the rest empty."""
    accuracy = cells.get("accuracy", "")
    if arm and (accuracy.lower() == "false" or numbers.read(accuracy, line) == 0):
        draft.wrong(case, arm, "Its accuracy is 0: its output differs from that of TritonBench's baseline.")
        return
    values = {
        metric: numbers.read(cell, line)
        for metric, cell in cells.items()
        if not _NOT_NUMBERS.fullmatch(metric)
    }
    if arm and values and all(value is None for value in values.values()):
        draft.not_measured(case, arm, next(filter(None, cells.values()), "Its cells are empty."))
        return
    for metric, value in values.items():
        name, unit, better = _METRICS.get(
            metric, ("time_metric" if metric == "time" else metric, "", "neither")
        )
        if value is not None:
            draft.add(case, arm, name, value, unit, better)
        elif cells[metric]:
            draft.not_measured(case, arm, f"No {name}: {cells[metric]}")


def _columns(header: TableRow, name: str) -> dict[str | None, dict[str, int]]:
    """Each backend's metrics and their positions. A backend's name may hold hyphens; a metric's cannot."""
    if _is_result(header.cells[0]) or not all(
        t.rpartition("-")[2].isidentifier() for t in header.cells[1:] if t
    ):
        raise UserError(f"{name}:{header.line}: the inputs are not in the first column. Move them there.")
    backends: dict[str | None, dict[str, int]] = {}
    for position, title in enumerate(header.cells[1:], 1):
        backend, _, metric = title.rpartition("-")
        if (
            metric
            and backends.setdefault(backend or None, {}).setdefault(metric.lower(), position) != position
        ):
            raise UserError(f"{name}:{header.line}: duplicate column {title}: it appears twice. Keep one.")
    return backends


def _usual_mark(header: TableRow, rows: list[TableRow]) -> str:
    """TritonBench writes points and no thousands separator, so a comma is a spreadsheet's decimal mark."""
    resaved = any(re.fullmatch(r"\d+,\d+", cell) for row in rows for cell in row.cells[1:])
    return "," if resaved and isinstance(header, Header) and header.delimiter == ";" else "."


def _read(source: Source, draft: ImportedRun) -> None:
    header = _header(source)
    assert header
    columns = _columns(header, source.name)
    rows = (
        rows_under(source, header, draft, _is_header)
        if isinstance(header, Header)
        else _console_rows(source, header, draft)
    )
    draft.expect(len(rows) * len(header.cells) // 4)
    if rows and rows[-1].cells[0].lower() != "average" and not source.text.endswith("\n"):
        draft.warnings.append(
            f"it ends in line {rows[-1].line} with no `average` row; check that it is whole."
        )
    rows = [
        TableRow(row.line, [row.cells[0], *(_SPREAD.sub("", cell) for cell in row.cells[1:])]) for row in rows
    ]
    numbers = Numbers(
        source.name, (cell for row in rows for cell in row.cells[1:]), usual=_usual_mark(header, rows)
    )
    for row in rows:
        if row.cells[0].lower() in ("average", "hashes", "total"):
            continue
        if len(row.cells) == 1 or not row.cells[0]:
            raise UserError(f"{source.name}:{row.line}: this line is not a row of the table. Delete it.")
        case = draft.distinct(row.cells[0])
        draft.describe(case, params={header.cells[0] or "x_val": row.cells[0]})
        padded = row.cells + [""] * (len(header.cells) - len(row.cells))
        for arm, positions in columns.items():
            _add(
                draft, case, arm, {metric: padded[at] for metric, at in positions.items()}, numbers, row.line
            )


FORMAT = Format(
    tool="TritonBench",
    looks_like="its CSV or console table, with columns such as triton-latency",
    suffix=".txt",
    recognises=lambda source: _header(source) is not None,
    read=_read,
)
