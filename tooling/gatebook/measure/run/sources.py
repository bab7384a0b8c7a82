"""Which code a run measured: digests of its files, and the repository that they come from."""

import ast
import os
import re
import shutil
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from ...record.digest import digest_bytes
from ..gate.api import Command
from .inventory import GATEBOOK_FOLDER, Inventory, content_hash, hash_on_disk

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


def _outline(node: object) -> object:
    """A syntax tree in a form that every Python gives alike, which `ast.dump` and `ast.unparse` are not."""
    if isinstance(node, list):
        return [_outline(each) for each in node]
    if not isinstance(node, ast.AST):
        return node
    if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node):
        del node.body[0]
    if isinstance(node, ast.JoinedStr):
        node.values = [each for each in node.values if getattr(each, "value", None) != ""]
    fields = [(name, _outline(value)) for name, value in ast.iter_fields(node) if value not in (None, [])]
    return type(node).__name__, fields


@cache
def meaning_hash(source: str | bytes) -> bytes:
    """Of Python source without its comments, docstrings and layout."""
    try:
        return content_hash(ascii(_outline(ast.parse(source))).encode())
    except (SyntaxError, ValueError, RecursionError):  # an extension module, say
        return content_hash(source if isinstance(source, bytes) else source.encode())


def _digest(hashes: Iterable[bytes | None]) -> str | None:
    found = sorted(filter(None, hashes))
    return digest_bytes(b"".join(found)) if found else None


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
        self._hashes = {file: meaning_hash(source)} if source else {}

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
        helpers = next(folders, None)  # in any other folder may lie the measured code
        gate, kernels, code = {self._file}, set(), set(self._commanded)
        for name, given, is_test in self._modules:
            file, own = _placed(given)
            if name.startswith("gatebook_kernels"):
                kernels.add(Path(file))
            elif (helpers and file.startswith(f"{helpers}{os.sep}")) or (own and is_test):
                gate.add(Path(file))
            elif own:
                code.add(Path(file))
        return gate, kernels, code - gate

    def files(self) -> set[Path]:
        return {path for each in (*self._sorted(), self._programs) for path in each if path.is_file()}

    def _hash(self, path: Path, how: Callable[[bytes], bytes] = content_hash) -> bytes | None:
        with suppress(OSError):
            if path not in self._hashes and path.stat().st_size <= _LARGEST:
                self._hashes[path] = how(path.read_bytes())
        return self._hashes.get(path)

    def fields(self, inventory: Inventory) -> dict[str, Any]:
        """The provenance's digests and lists of files, from what has been loaded so far."""
        gate, kernels, code = self._sorted()
        # In Gatebook's own repository, Gatebook is measured code too.
        own = hash_on_disk(_GATEBOOK) if (inventory.top / GATEBOOK_FOLDER / "__main__.py").exists() else None
        measured = None if self._file.is_relative_to(_GATEBOOK) else own
        digests = {
            "gate_digest": _digest(self._hash(path, meaning_hash) for path in gate),
            "kernels_digest": _digest(map(self._hash, kernels)),
            "code_digest": _digest([*map(self._hash, code | self._programs), measured]),
        }
        files = [{p: _is_installed(p) for p in each if p.is_file()} for each in (gate, kernels | code)]
        return digests | inventory.fields(files[0], files[1], own, self._hash)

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
