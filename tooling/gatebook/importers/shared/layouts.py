"""Tools whose tables have columns with known roles, which their titles alone do not tell."""

from dataclasses import replace

from ...text.csv_cells import unguard
from .draft import ImportedRun
from .grid import Grid

Layout = tuple[Grid, dict[int, str]]  # the table as it is to be read, and the role at each position


def _roles(grid: Grid, roles: dict[str, str], others: str = "skip") -> Layout:
    """With `others` empty, the remaining roles are guessed."""
    return grid, {at: role for at, name in enumerate(grid.names) if (role := roles.get(name.lower(), others))}


def _gatebook(grid: Grid) -> Layout:
    """Speedups, shares and rules follow from the other rows."""
    names, rows = [name.lower() for name in grid.names], {}
    for number, cells in grid.rows.items():
        row = dict(zip(names, (unguard(c) if isinstance(c, str) else c for c in cells), strict=True))
        if not row.get("over") and (row["case"] or not row.get("address")):
            row |= {"value": "void"} if str(row.get("void")).lower() == "true" else {}
            rows[number] = [row[name] for name in names]
    roles = {name: name for name in ("case", "arm", "metric", "unit", "value", "n", "date", "commit")}
    return _roles(replace(grid, rows=rows, literal=True), roles | {"median": "value", "hardware": "machine"})


def known_layout(grid: Grid, draft: ImportedRun) -> Layout:
    names = {name.lower() for name in grid.names}
    if {"case", "arm", "metric", "unit"} <= names and ("median" in names or {"value", "address"} <= names):
        return _gatebook(grid)
    if {"kernel_provider", "y_value_50"} <= names:  # Liger-Kernel
        skipped = dict.fromkeys(("y_value_20", "y_value_80", "x_label", "liger_version"), "skip")
        return _roles(grid, skipped | {"y_value_50": "value"}, others="")
    return grid, {}
