"""The requirements that differ between two revisions."""

import ast
import configparser
import json
import re
import tomllib
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from ..errors import UserError
from ..measure.run.packages import canonical

_LISTS = ("requirements*.txt", "requirements*.lock", "constraints*.txt", "*-requirements.txt")
_LOCKS = ("uv.lock", "poetry.lock", "pdm.lock", "pylock.toml")
_MAIN = ("requirements.txt", "pyproject.toml", "setup.cfg", "setup.py", "Pipfile.lock")
_PINNED = re.compile(r"[A-Za-z][\w.-]*(\[[\w,. -]+\])? ?([=~!<>]=|[<>]) ?\d[^\n]*")
_NAME = re.compile(r"[A-Za-z0-9][\w.-]*(?=$|[\s\[(<>=!~;@])")


def is_source(part: Path, projects: Collection[Path]) -> bool:
    """Whether a file states requirements of one of these project folders."""
    if part.parent.name == "requirements" and part.parent.parent in projects:
        return part.suffix == ".txt"
    return part.parent in projects and any(map(part.match, (*_LISTS, *_LOCKS, *_MAIN)))


def _locked(package: dict[str, Any]) -> Iterator[str]:
    source = package.get("source", {})
    markers = package.get("resolution-markers") or [package.get("markers") or package.get("marker")]
    marker = " or ".join(f"({each})" for each in markers if isinstance(each, str))
    if "git" in source:
        url, _, commit = source["git"].partition("#")
        yield f"{package['name']} @ git+{url.partition('?')[0]}@{commit}"
    elif source.get("type") == "git":
        yield f"{package['name']} @ git+{source['url']}@{source['resolved_reference']}"
    elif "version" in package and not source.keys() & {"editable", "virtual", "directory", "path"}:
        yield f"{package['name']}=={package['version']}" + (f"; {marker}" if marker else "")


def _poetry_range(found: re.Match[str]) -> str:
    """`^1.2`, `~1.2` or a bare version, as pip writes it."""
    sign, parts = found[1], found[2].split(".")
    if not sign:
        return f"=={found[2]}"
    held = 2 if sign == "~" else next((n for n, part in enumerate(parts, 1) if part != "0"), len(parts))
    return f">={found[2]},=={'.'.join(parts[:held])}.*"


def _tabled(table: Mapping[str, Any]) -> Iterator[str]:
    """Poetry's and Pipenv's form: a version or a table for each name."""
    for name, given in table.items():
        for each in given if isinstance(given, list) else [given]:
            about = each if isinstance(each, dict) else {"version": each}
            marker = f" ; {about['markers']}" if "markers" in about else ""
            if "git" in about:
                at = next((f"@{about[key]}" for key in ("rev", "ref", "tag", "branch") if key in about), "")
                yield f"{name} @ git+{about['git']}{at}{marker}"
            elif "version" in about and name != "python":
                terms = about["version"].replace(" ", "").removeprefix("*")
                yield name + re.sub(r"(?:^|(?<=,))([~^]?)(\d[^,]*)", _poetry_range, terms) + marker


def _stated(name: str, text: str) -> list[str]:
    if name in _LOCKS:
        content = tomllib.loads(text)
        return [
            each
            for package in content.get("package") or content.get("packages", [])
            for each in _locked(package)
        ]
    if name == "pyproject.toml":
        content = tomllib.loads(text)
        poetry = content.get("tool", {}).get("poetry", {}).get("dependencies", {})
        return [*content.get("project", {}).get("dependencies", []), *_tabled(poetry)]
    if name == "Pipfile.lock":
        return [*_tabled(json.loads(text).get("default", {}))]
    if name == "setup.cfg":
        (config := configparser.ConfigParser(interpolation=None)).read_string(text)
        text = config.get("options", "install_requires", fallback="")
    if name == "setup.py":
        given = [
            n.value
            for n in ast.walk(ast.parse(text))
            if isinstance(n, ast.keyword) and n.arg == "install_requires"
        ]
        return [
            str(n.value)
            for each in given
            if isinstance(each, ast.List)
            for n in each.elts
            if isinstance(n, ast.Constant)
        ]
    lines = text.replace("\\\n", " ").splitlines()
    return [re.split(r"(?:^|\s)#|\s--hash", line)[0].strip() for line in lines]


def _optional(name: str, text: str) -> list[str]:
    """Extras and dependency groups. In setup.py, any text that is a pin, wherever it is passed."""
    if name == "setup.py":
        texts = (n.value for n in ast.walk(ast.parse(text)) if isinstance(n, ast.Constant))
        lines = (line.strip() for each in texts if isinstance(each, str) for line in each.splitlines())
        return [*filter(_PINNED.fullmatch, lines)]
    content = tomllib.loads(text) if name == "pyproject.toml" else {}
    tables = content.get("project", {}).get("optional-dependencies", {}), content.get("dependency-groups", {})
    groups = content.get("tool", {}).get("poetry", {}).get("group", {}).values()
    return [
        *(each for table in tables for group in table.values() for each in group if isinstance(each, str)),
        *(each for group in groups for each in _tabled(group.get("dependencies", {}))),
    ]


def _by_name(files: Mapping[Path, bytes], label: str) -> dict[str, dict[str, bool]]:
    """Each package's requirements, and whether one is the project's own and no tool's."""
    found: dict[str, dict[str, bool]] = {}
    for part, data in files.items():
        try:
            text = data.decode("utf-8-sig")
            stated = dict.fromkeys(_optional(part.name, text), False)
            stated |= dict.fromkeys(_stated(part.name, text), part.name in _MAIN)
        except (ValueError, SyntaxError, KeyError, configparser.Error) as error:
            raise UserError(f"The requirements in {part} cannot be read at {label}: {error}") from None
        for each, is_main in stated.items():
            if name := _NAME.match(each):
                own = found.setdefault(canonical(name[0]), {})
                own[each] = own.get(each, False) or is_main
    return found


def differing(
    sides: Sequence[tuple[Mapping[Path, bytes], str]], installed: Collection[str]
) -> list[list[str]]:
    """What to install for each of two sides, from the files of each that differ, and its name.

    A package that the user has not installed is left out, unless only one side's project needs it.
    """
    new, old = (_by_name(files, label) for files, label in sides)
    names = [
        name
        for name in sorted(new.keys() | old.keys())
        if new.get(name, {}).keys() != old.get(name, {}).keys()
        and (name in installed or ((name in new) != (name in old) and any((new | old)[name].values())))
    ]
    return [[each for name in names for each in side.get(name, ())] for side in (new, old)]


def name_of(requirement: str) -> str:
    return canonical(found[0]) if (found := _NAME.match(requirement)) else requirement
