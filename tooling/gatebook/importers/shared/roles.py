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


def _guess(name: str, title: Title, kind: str) -> str:
    key = "_".join(words_of(name))
    if kind == "empty":
        return "value" if title.unit and title.is_measure else "skip"
    if kind == "samples" and title.is_measure:
        return "value"
    named = _TEXT_ROLES if kind in ("text", "samples") else _NUMBER_ROLES
    if role := next((role for role, pattern in named.items() if re.fullmatch(pattern, key)), None):
        return role
    if kind in ("text", "samples"):
        return "value" if title.unit and title.is_measure and kind == "text" else "case"
    if title.is_spread:
        return "skip"
    if title.is_measure or (kind == "quantity" and not title.is_setting):
        return "value"
    return "unsure" if kind == "fraction" and not title.is_setting else "case"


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


def assign(grid: Grid, given: dict[int, str]) -> list[TableColumn]:
    kinds = [grid.kind(at) for at in range(len(grid.names))]
    arms = [at for at, role in given.items() if role == "arm"]
    if "value" not in given.values() and arms and all(kinds[at] != "text" for at in arms):
        given = given | dict.fromkeys(arms, "value")  # a column for each arm
    columns = [
        TableColumn(at, name, title, given.get(at) or _guess(name, title, kinds[at]))
        for at, (name, title) in enumerate(zip(grid.names, _titles(grid), strict=True))
    ]
    values = [c.position for c in columns if c.role == "value"]
    if not values:  # `min_ms` may be all that there is
        columns = [replace(c, role="value") if c.title.is_spread and c.title.unit else c for c in columns]

    def settled(column: TableColumn) -> str:
        if column.position in given or column.role not in ("value", "unsure") or not values:
            return column.role
        if column.role == "unsure" and column.position < values[0]:  # inputs stand before results
            return "case"
        return "skip" if "value" in given.values() else column.role

    return _with_single_roles([replace(column, role=settled(column)) for column in columns], given)


def spelled(columns: list[TableColumn]) -> str:
    """As the option that gives these roles."""
    pairs = (f"{'value' if c.role == 'unsure' else c.role}={c.name}" for c in columns if c.name)
    return f"--columns {shlex.quote(','.join(pairs))}"
