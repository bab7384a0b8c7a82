"""An asv suite as a gate: telling one, and where it starts. Only `running` imports asv-runner."""

import ast
import glob
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ....errors import UserError
from ....record.ids import slug
from .. import syntax
from ..definition import gate
from ..loaded import Adapted, Feed, Outlet

_SETTINGS = ("asv.conf.json", "asv.conf.jsonc")
_BENCHMARK = re.compile(r"(time|timeraw|mem|peakmem|track)_.|(Time|Timeraw|Mem|PeakMem|Track)[A-Z_].")
_STRING = r'("(?:\\.|[^"\\])*")'
_COMMENT, _LAST_COMMA = rf"{_STRING}|//[^\n]*|/\*.*?\*/", rf"{_STRING}|,(?=\s*[\]}}])"


@dataclass(frozen=True)
class AsvSuite:
    root: Path  # benchmarks are named from here
    chosen: Path  # the root, or a file or folder in it
    settings: dict[str, Any] | None  # None where no asv.conf.json names the root

    @property
    def files(self) -> list[Path]:
        """The chosen ones that define benchmarks."""
        return [path for path in python_files(self.chosen) if _defines_benchmarks(path)]

    @property
    def patterns(self) -> tuple[str, ...]:
        """In a folder that no settings name, the measured code may lie among the benchmarks."""
        return (
            ("*.py",) if self.settings is not None else tuple(glob.escape(each.name) for each in self.files)
        )


def python_files(path: Path) -> Iterator[Path]:
    """With those of the packages in a package."""
    if path.suffix == ".py" and path.is_file():
        yield path
    yield from sorted(path.glob("*.py"))
    for inner in sorted(path.glob("*/__init__.py")) if (path / "__init__.py").exists() else ():
        yield from python_files(inner.parent)


def _defines_benchmarks(path: Path) -> bool:
    scopes = (node for node in syntax.nodes(path) if isinstance(node, ast.Module | ast.ClassDef))
    found = (node for scope in scopes for node in scope.body if isinstance(node, ast.FunctionDef))
    return any(_BENCHMARK.match(node.name) for node in found) and not syntax.uses_gatebook(path)


def _read(path: Path) -> dict[str, Any]:
    """asv allows comments and trailing commas."""
    try:
        text = path.read_text("utf-8-sig")
        for pattern in (_COMMENT, _LAST_COMMA):
            text = re.sub(
                pattern, lambda found: found[1] or "\n" * found[0].count("\n"), text, flags=re.DOTALL
            )
        settings = json.loads(text)
    except (OSError, ValueError) as error:
        raise UserError(f"{path} cannot be read as UTF-8 JSON: {error}.") from None
    if not (isinstance(settings, dict) and isinstance(settings.get("benchmark_dir", ""), str)):
        raise UserError(f'{path}: expected settings, such as {{"benchmark_dir": "benchmarks"}}.')
    return settings


def find(path: Path) -> AsvSuite | None:
    """The suite that a file or folder is, is part of, or holds the settings of."""
    path = path.resolve()
    path = path.parent if path.name in _SETTINGS and path.exists() else path
    has_settings = any((path / name).is_file() for name in _SETTINGS)
    if not (has_settings or any(map(_defines_benchmarks, python_files(path)))):
        return None
    for folder in (path, *path.parents):
        for settings in (_read(folder / name) for name in _SETTINGS if (folder / name).is_file()):
            root = (folder / settings.get("benchmark_dir", "benchmarks")).resolve()
            suite = AsvSuite(root, root if path == folder else path, settings)
            if suite.chosen.is_relative_to(root) and suite.files:
                return suite
        if (folder / ".git").exists():
            break
    suite = AsvSuite(path if path.is_dir() else path.parent, path, None)
    is_pytests = any(syntax.is_suite(each) for each in python_files(path)) or any(path.glob("*/test_*.py"))
    return suite if suite.files and not is_pytests else None


def adapt(suite: AsvSuite) -> Adapted:
    def benchmarks(bench: str = "") -> Feed:
        try:
            wanted = re.compile(bench)
        except re.error as error:
            raise UserError(f"--set bench={bench}: not a regular expression: {error}.") from None

        def run(outlet: Outlet) -> None:
            from . import running

            running.run(suite.root, _modules(suite), suite.settings or {}, wanted, outlet)

        return Feed(run)

    benchmarks.__name__ = "asv" if suite.chosen == suite.root else slug(suite.chosen.stem)  # as an import's
    question = f"What does each benchmark in {suite.chosen.name} take?"
    made = gate(question, needs=["asv_runner", "pympler"])(benchmarks)  # type: ignore[arg-type]
    return Adapted(**vars(made), file=suite.chosen)


def _modules(suite: AsvSuite) -> list[Path]:
    """A folder that is no package may be the project's top, so its other files are not imported."""
    return [*python_files(suite.chosen)] if (suite.root / "__init__.py").exists() else suite.files
