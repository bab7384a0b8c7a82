"""The role of each column of a table: as `--columns` gives it, or as its title and cells suggest."""

import re
import shlex
from collections import Counter
from dataclasses import dataclass, replace

from ...errors import UserError, suggest
from .grid import Grid
from .headers import UNITLESS, Title, read_title, words_of

ROLES = ("case", "arm", "value", "metric", "unit", "n", "repeat", "machine", "commit", "date", "skip")
_ALIASES = {"param": "case", "parameter": "case", "median": "value", "time": "value", "ignore": "skip"}
_SINGLE = ("metric", "unit", "n", "machine", "commit", "date")

# By a title's words, joined with underscores. Of two columns that fit a role, the first gets it.
_TEXT_ROLES = {
    "arm": r"(\w+_)?(arm|provider|backend|impl|implementation|method|variant|library|framework|engine|algo"
    r"|algorithm|command)(_name)?",
    "metric": r"(metric|measure)(_name)?",
    "unit": r"(\w+_)?units?",
    "machine": r"machine|hardware|(gpu|cpu|device)_(name|model|info)|gpu",
    "commit": r"(git_|build_)?(commit|sha|revision|rev)(_id|_hash|_sha)?|git_hash",
    "date": r"(\w+_)?(date|datetime|timestamp)|created(_at)?",
    "skip": r"host(_?name)?|notes?|comments?|remarks?|error_(msg|message)|unnamed_\d+|",
}
_NUMBER_ROLES = {
    "repeat": r"(run|trial|rep|repeat|repetition|replicate|round|sample|iteration|iter|seed|request|req)"
    r"(_id|_idx|_index)?",
    "n": r"(n_|num_)?(rounds|runs|samples|reps|repeats|repetitions|trials|iterations|iters)",
    **{role: _TEXT_ROLES[role] for role in ("commit", "date", "skip")},
}


@dataclass(frozen=True)
class TableColumn:
    position: int
    name: str
    title: Title
    role: str  # or `unsure`, for fractions under a title that says nothing


def parse_columns(text: str, grid: Grid) -> dict[int, str]:
    """`case=M,N,arm=impl` as the role at each position. A column's own name may hold commas."""
    places = {name.lower(): at for at, name in enumerate(grid.names)}
    places |= {name: at for at, name in enumerate(grid.names)}
    found = {}
    for part in re.split(r",\s*(?=\w+=)", text):
        role, _, listed = (piece.strip() for piece in part.partition("="))
        if (role := _ALIASES.get(role.lower(), role.lower())) not in ROLES:
            raise UserError(
                f"--columns takes ROLE=COLUMN, and {role!r} is not a role. {suggest(role, ROLES)}"
            )
        for name in [listed] if listed.lower() in places else [each.strip() for each in listed.split(",")]:
            if name.lower() not in places:
                raise UserError(f"{grid.place}: there is no column {name!r}. {suggest(name, grid.names)}")
            found[places.get(name, places[name.lower()])] = role
    for role, count in Counter(found.values()).items():
        if role in _SINGLE and count > 1:
            raise UserError(f"--columns gives the role {role} to {count} columns. Keep one.")
    return found


def _titles(grid: Grid) -> list[Title]:
    """What several titles have in brackets is their unit, even if it is not a known one."""
    titles = [read_title(name) for name in grid.names]
    shared = Counter(title.bracketed for title in titles if title.unit is None)
    for at, title in enumerate(titles):
        inside = title.bracketed
        if title.unit is None and inside is not None and ("/" in inside or shared[inside] > 1):
            label = title.label[: -len(inside) - 2].strip()
            is_unit = "/" in inside or (inside.isalpha() and not Title(inside, None).is_measure)
            unit = UNITLESS[inside.lower()][0] if inside.lower() in UNITLESS else inside if is_unit else None
            titles[at] = Title(label, unit, inside) if unit or not inside else title
    return titles


def _guess(grid: Grid, at: int, titles: list[Title], kind: str) -> str:
    title, key = titles[at], "_".join(words_of(grid.names[at]))
    if kind == "samples" and title.is_measure and not title.is_deviation(titles):
        return "value"
    named = _TEXT_ROLES if kind in ("text", "size", "samples") else _NUMBER_ROLES
    if role := next((role for role, pattern in named.items() if re.fullmatch(pattern, key)), None):
        return "skip" if kind == "empty" else role
    starts_as_number = kind != "text" or all(str(row[at])[:1].isdigit() for row in grid.rows.values())
    if starts_as_number and (title.is_deviation(titles) or title.is_extreme):
        return "skip"
    if title.is_measure and (title.unit or (starts_as_number and kind != "empty")):
        return "value"
    if kind == "quantity" and not title.is_setting:
        return "value"
    if kind == "fraction" and not (title.is_setting or title.is_input):
        return "unsure"
    return "skip" if kind == "empty" else "case"


def _with_single_roles(columns: list[TableColumn], given: dict[int, str]) -> list[TableColumn]:
    """A second column for the same role describes the case."""
    taken, settled = set(given.values()), []
    for column in columns:
        if column.position not in given and column.role in (*_SINGLE, "arm"):
            if column.role in taken:
                column = replace(column, role="skip" if column.role in ("date", "commit") else "case")
            taken.add(column.role)
        settled.append(column)
    return settled


def _recast(columns: list[TableColumn], chosen: list[TableColumn], role: str) -> list[TableColumn]:
    return [replace(column, role=role) if column in chosen else column for column in columns]


def _tells_rows_apart(grid: Grid, columns: list[TableColumn], column: TableColumn) -> bool:
    keys = [c.position for c in columns if c.role not in ("value", "unsure", "n", "skip")]
    rows = {(*(str(row[at]) for at in keys), str(row[column.position])) for row in grid.rows.values()}
    return len({row[:-1] for row in rows}) < len(rows)


def _settled(
    grid: Grid, kinds: list[str], columns: list[TableColumn], given: dict[int, str], unit: str | None
) -> list[TableColumn]:
    """Inputs stand before results. A number after them may be either, so it never names a case by guess."""
    results = [c.position for c in columns if c.role == "value"]
    fractions = [c.position for c in columns if c.role == "unsure"]
    first = min(results or [at for at in fractions if at] or fractions)
    for column in (c for c in list(columns) if c.position not in given):
        at, is_number = column.position, kinds[column.position] not in ("text", "samples")
        if column.role == "case" and at > first and is_number and not column.title.is_input:
            columns = _recast(columns, [column], "unsure")
        elif column.role == "unsure" and at < first:
            repeats = len({str(row[at]) for row in grid.rows.values()}) < len(grid.rows)
            if at == 0 or repeats or _tells_rows_apart(grid, columns, column):
                columns = _recast(columns, [column], "case")
    doubtful = [c for c in columns if c.role in ("n", "unsure") and c.position not in given]
    if not results:
        return _recast(columns, [c for c in doubtful if c.role == "unsure"], "value")
    if doubt := next((c for c in doubtful if _tells_rows_apart(grid, columns, c)), None):
        problem = f"some rows differ only in {doubt.name}, which may be an input (case) or a result (value)."
        raise refusal(grid, _recast(columns, [doubt], "case"), problem, unit)
    left_out = [c for c in doubtful if c.role == "unsure" and "value" in given.values()]
    return _recast(columns, left_out, "skip")


def assign(grid: Grid, given: dict[int, str], unit: str | None) -> list[TableColumn]:
    kinds, titles = [grid.kind(at) for at in range(len(grid.names))], _titles(grid)
    arms = [at for at, role in given.items() if role == "arm"]
    if "value" not in given.values() and arms and all(kinds[at] not in ("text", "size") for at in arms):
        given = given | dict.fromkeys(arms, "value")  # a column for each arm
    columns = [
        TableColumn(at, name, titles[at], given.get(at) or _guess(grid, at, titles, kinds[at]))
        for at, name in enumerate(grid.names)
    ]
    guessed = [column for column in columns if column.position not in given]
    if "value" in given.values():
        columns = _recast(columns, [c for c in guessed if c.role == "value"], "skip")
    elif not any(column.role == "value" for column in columns):  # `min_ms` may be all that there is
        extremes = [c for c in guessed if c.title.is_extreme and c.title.unit]
        columns = _recast(columns, [c for c in extremes if not c.title.is_deviation(titles)], "value")
    columns = _with_single_roles(columns, given)
    if not any(column.role in ("value", "unsure") for column in columns):
        last = [c for c in columns if c.role == "case" and kinds[c.position] == "whole"][-1:]
        raise refusal(grid, _recast(columns, last, "value"), "no column is clearly a result.", unit or "UNIT")
    return _settled(grid, kinds, columns, given, unit)


def refusal(grid: Grid, columns: list[TableColumn], problem: str, unit: str | None) -> UserError:
    command = f"gatebook import {shlex.quote(grid.file)} {spelled(columns)}"
    command += f" --unit {shlex.quote(unit)}" if unit else ""
    return UserError(f"{grid.place}: {problem} Check and complete this command:\n  {command}")


def spelled(columns: list[TableColumn]) -> str:
    """As the option that gives these roles."""
    pairs = (f"{'value' if c.role == 'unsure' else c.role}={c.name}" for c in columns if c.name)
    return f"--columns {shlex.quote(','.join(pairs))}"
