"""Tools whose tables have columns with known roles, which their titles alone do not tell."""

import re
from dataclasses import replace

from ...text.csv_cells import unguard
from .draft import ImportedRun, scalars, typed
from .grid import Cell, Grid
from .headers import read_title

KnownTable = tuple[Grid, dict[int, str]]  # the table as it is to be read, and the role at each position

_JMH_METRICS = {"": "mean", "p0.50": "median", "p0.99": "p99", "gc.alloc.rate.norm": "memory"}
_JOB = {"job", "warmupcount"}  # the first and the last of BenchmarkDotNet's settings
_LLAMA_UNITS = {"avg_ts": "avg (t/s)", "samples_ts": "samples (t/s)"}
_LLAMA_ROLES = {"model_type": "arm", "test_time": "date", "build_commit": "commit"}
_LLAMA_CASE = ("n_prompt", "n_gen", "n_depth")


def _roles(grid: Grid, roles: dict[str, str], others: str = "skip") -> KnownTable:
    """With `others` empty, the remaining roles are guessed."""
    return grid, {at: role for at, name in enumerate(grid.names) if (role := roles.get(name.lower(), others))}


def _gatebook(grid: Grid) -> KnownTable:
    """Speedups, shares and rules follow from the other rows."""
    names, rows = [name.lower() for name in grid.names], {}
    for number, cells in grid.rows.items():
        row = dict(zip(names, (unguard(c) if isinstance(c, str) else c for c in cells), strict=True))
        if not row.get("over") and (row["case"] or not row.get("address")):
            row |= {"value": "void"} if str(row.get("void")).lower() == "true" else {}
            rows[number] = [row[name] for name in names]
    roles = {name: name for name in ("case", "arm", "metric", "unit", "value", "n", "date", "commit")}
    if "address" in names:
        roles |= dict.fromkeys(names[names.index("case") : names.index("arm")], "case")
    return _roles(replace(grid, rows=rows, literal=True), roles | {"median": "value", "hardware": "machine"})


def _jmh(grid: Grid, draft: ImportedRun) -> KnownTable:
    """A score is a mean. A profiler's figures and percentiles have rows of their own, as `name:p0.50`."""
    at, rows = [name.lower() for name in grid.names].index("benchmark"), {}
    for number, cells in grid.rows.items():
        name, _, secondary = str(cells[at]).partition(":")
        if metric := _JMH_METRICS.get(secondary.rpartition("·")[2]):
            rows[number] = [*cells[:at], name, *cells[at + 1 :], metric]
    if dropped := len(grid.rows) - len(rows):
        draft.warnings.append(f"{dropped:,} secondary results, such as a profiler's, were left out.")
    params = {name.lower(): "case" for name in grid.names if name.lower().startswith("param: ")}
    roles = {"score": "value", "samples": "n", "unit": "unit", "metric": "metric"}
    roles |= dict.fromkeys(("benchmark", "mode", "threads"), "case")
    grid, known = _roles(replace(grid, names=[*grid.names, "metric"], rows=rows), roles | params)
    return replace(grid, names=[name.removeprefix("Param: ") for name in grid.names]), known


def _benchmark_dot_net(grid: Grid) -> KnownTable:
    """Before the mean stand the job's settings and the parameters. Its kB has 1,024 bytes, and - is none."""
    labels = [read_title(name).label.lower() for name in grid.names]
    job = range(labels.index("job"), labels.index("warmupcount") + 1) if {*labels} >= _JOB else range(0)
    varying = [at for at in job if len({str(row[at]) for row in grid.rows.values()}) > 1]
    named = {"method": "arm", "mean": "value", "median": "value", "allocated": "value"}
    # A job's name may be random, so it tells cases apart only if nothing else does.
    cases = {*range(labels.index("mean"))} - {*job} | {*([at for at in varying if at != job[0]] or varying)}
    known = {at: named.get(label, "case" if at in cases else "skip") for at, label in enumerate(labels)}

    def restated(cell: Cell, label: str) -> str:
        if label != "allocated":
            return "" if cell == "?" else str(cell)
        return (
            "0 B"
            if cell == "-"
            else re.sub(r"(?i)([KMG])B", r"\1iB", str(cell)).replace("Allocated", "memory")
        )

    rows: dict[int, list[Cell]] = {n: [*map(restated, cells, labels)] for n, cells in grid.rows.items()}
    return replace(grid, names=[*map(restated, grid.names, labels)], rows=rows), known


def _llama_bench(grid: Grid, draft: ImportedRun) -> KnownTable:
    """Settings that vary name the case, and the rest the series. Its `ts` is tokens a second."""
    has_gpu = "gpu_info" in grid.names and all(
        row[grid.names.index("gpu_info")] for row in grid.rows.values()
    )
    results = ("samples_ns", "samples_ts") if "samples_ns" in grid.names else ("avg_ns", "avg_ts")
    named = (
        _LLAMA_ROLES | {"gpu_info" if has_gpu else "cpu_info": "machine"} | dict.fromkeys(results, "value")
    )
    roles = {}
    for at, name in enumerate(grid.names):
        varies = len({str(row[at]) for row in grid.rows.values()}) > 1
        follows = name.startswith(("avg_", "stddev_", "build_", "model_size", "model_n_params"))
        roles[at] = named.get(name, "case" if name in _LLAMA_CASE or (varies and not follows) else "skip")
        if roles[at] == "skip" and not follows and name != "model_filename" and grid.rows:
            draft.options |= scalars({name: typed(str(grid.rows[0][at]))})
    return replace(grid, names=[_LLAMA_UNITS.get(name, name) for name in grid.names]), roles


def known_layout(grid: Grid, draft: ImportedRun) -> KnownTable:
    names = {name.lower() for name in grid.names}
    if {"avg_ns", "avg_ts", "n_prompt"} <= set(grid.names):
        return _llama_bench(grid, draft)
    if {"case", "arm", "metric", "unit"} <= names and ("median" in names or {"value", "address"} <= names):
        draft.expect(len(grid.rows))
        return _gatebook(grid)
    if {"benchmark", "mode", "threads", "score", "unit"} <= names:
        draft.expect(len(grid.rows))
        return _jmh(grid, draft)
    labels = {read_title(name).label for name in grid.names}
    if {"Method", "Mean", "Error"} <= labels and labels & {"StdDev", "Job", "Allocated"}:
        draft.expect(len(grid.rows))
        return _benchmark_dot_net(grid)
    if {"kernel_provider", "y_value_50"} <= names:  # Liger-Kernel
        skipped = dict.fromkeys(("y_value_20", "y_value_80", "x_label", "liger_version"), "skip")
        return _roles(grid, skipped | {"y_value_50": "value"}, others="")
    return grid, {}
