"""Which code a run measured: digests of its files, and the repository that they come from."""

import ast
import hashlib
import os
import re
import shutil
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache
from itertools import pairwise
from pathlib import Path

from ...record.digest import digest_bytes
from ..gate.api import Command

_GATEBOOK = Path(__file__).resolve().parents[2]
_INSTALLED = {"site-packages", "dist-packages"}
_STANDARD = re.compile(r"lib(64)?/python3\.\d+t?")  # of whichever Python the worker has
_LARGEST = 256 * 2**20  # a larger argument of a command is its data


def _is_installed(path: Path) -> bool:
    return not _INSTALLED.isdisjoint(path.parts)


@cache
def _installed_from_source(folder: Path) -> set[str]:
    """Top-level names in a site-packages folder that came from a path or a repository, not an index."""
    names: set[str] = set()
    for marker in folder.glob("*.dist-info/direct_url.json"):
        with suppress(OSError):
            if marker.with_name("INSTALLER").read_text().strip() == "conda":  # it builds all from a path
                continue
            lines = marker.with_name("RECORD").read_text(errors="replace").splitlines()
            names.update(line.partition(",")[0].partition("/")[0] for line in lines)
    return {name for name in names if "_editable_" not in name}  # an editable install's finder


@cache
def _real_folder(folder: str) -> tuple[str, bool]:
    """A folder of modules with its links followed, and whether it is the user's.

    It is not if it is Python's, Gatebook's or a released library's. torch alone loads thousands of modules,
    so this is decided once for each folder.
    """
    path = Path(folder).resolve()
    own = not any(map(_STANDARD.fullmatch, map("/".join, pairwise(path.parts))))
    for depth, part in enumerate(path.parts, 1):
        if part in _INSTALLED:
            own = not _installed_from_source(Path(*path.parts[:depth])).isdisjoint(
                path.parts[depth : depth + 1]
            )
    return f"{path}{os.sep}", own and not path.is_relative_to(_GATEBOOK)


def _placed(file: str) -> tuple[str, bool]:
    """A module's file with its links followed, and whether it is the user's."""
    folder, _, base = file.rpartition(os.sep)
    real, own = _real_folder(folder)
    if folder.endswith("-packages"):  # a library of one file
        own = base in _installed_from_source(Path(real))
    return real + base, own


@cache
def _meaning(source: str | bytes) -> bytes:
    """Python source without its comments, docstrings and layout."""
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):  # an extension module
        return source if isinstance(source, bytes) else source.encode()
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node):
            del node.body[0]
    return ast.unparse(tree).encode(errors="backslashreplace")


def _repository(path: Path) -> Path | None:
    return next((folder for folder in (path, *path.parents) if os.path.lexists(folder / ".git")), None)


class Sources:
    """`file` is the gate's. In a notebook there is none, and its `source` stands for it."""

    def __init__(self, file: Path, source: str | None = None) -> None:
        self._file = file
        self._modules: Sequence[tuple[str, str, bool]] = ()
        self._commanded: set[Path] = set()  # files that commands name
        self._programs: set[Path] = set()  # found on the PATH
        # As first read: an edit during the run changes nothing loaded.
        self._hashes = {file: hashlib.sha256(_meaning(source)).digest()} if source else {}

    def loaded(self, modules: Sequence[tuple[str, str, bool]]) -> None:
        self._modules = modules

    def notice(self, commands: Sequence[Command]) -> None:
        """A command's program, and the files among its arguments, count as measured code."""
        for command in commands:
            words = [str(part) for part in command.argv]
            words += words[2].split() if words[1:2] == ["-c"] and len(words) > 2 else []
            named = (Path(command.cwd or "", word) for word in words)
            self._commanded.update(p.resolve() for p in named if os.path.isfile(p))  # noqa: PTH113
            if os.sep not in words[0] and (program := shutil.which(words[0])):
                self._programs.add(Path(program))

    def _sorted(self) -> tuple[set[Path], set[Path], set[Path]]:
        """The files of the gate, of Gatebook's kernels, and of the other measured code."""
        folders = (f for f in self._file.parents[:2] if f == _GATEBOOK / "builtin" or f.name == "gates")
        helpers = next(folders, self._file)  # beside a gate in any other folder may lie the measured code
        gate, kernels, code = {self._file}, set(), set(self._commanded)
        inside = f"{helpers}{os.sep}"
        for name, given, is_test in self._modules:
            file, own = _placed(given)
            if name.startswith("gatebook_kernels"):
                kernels.add(Path(file))
            elif file.startswith(inside) or (own and is_test):
                gate.add(Path(file))
            elif own:
                code.add(Path(file))
        return gate, kernels, code - gate

    def _digest(self, paths: Iterable[Path], reduce: Callable[[bytes], bytes] = bytes) -> str | None:
        hashes = []
        for path in paths:
            with suppress(OSError):
                if path not in self._hashes and path.stat().st_size <= _LARGEST:
                    content = reduce(path.read_bytes().replace(b"\r\n", b"\n"))
                    self._hashes[path] = hashlib.sha256(content).digest()
            hashes += [self._hashes[path]] if path in self._hashes else []
        return digest_bytes(b"".join(sorted(hashes))) if hashes else None

    def digests(self) -> dict[str, str | None]:
        """The provenance's fields, from what has been loaded so far."""
        gate, kernels, code = self._sorted()
        return {
            "gate_digest": self._digest(gate, _meaning),
            "kernels_digest": self._digest(kernels),
            "code_digest": self._digest(code | self._programs),
        }

    def repository(self) -> Path | None:
        """The gate's own if it holds any of the measured code, or else the one that holds the most."""
        _, kernels, code = self._sorted()
        home = self._file if self._file.exists() else Path.cwd()
        own = None if _is_installed(home) else _repository(home)
        holders: Counter[Path] = Counter()
        for folder, count in Counter(path.parent for path in kernels | code).items():
            if not _is_installed(folder) and (holder := _repository(folder)):
                holders[holder] += count
        return own if own in holders or not holders else holders.most_common(1)[0][0]
