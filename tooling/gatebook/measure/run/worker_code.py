"""Making a worker run one checkout's code in place of the working tree's, and proving that it did."""

import csv
import json
import os
import re
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import chdir, suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from importlib import machinery
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any
from urllib.parse import unquote, urlsplit

from ...errors import UserError
from ..gate.api import Arm, Call, Command

_GATEBOOK = Path(__file__).resolve().parents[2]
_VERSION_FILES = ("_version.py", "version.py", "__version__.py")  # written at install time, and not committed
_PYTEST_FILES = ("conftest.py", "test_*.py")
_SCRIPTS = (".py", ".sh", ".js", ".mjs", ".ts", ".rb", ".pl", ".lua", ".php", ".jar", ".jl", ".R", ".wasm")
_LAUNCHERS = ("make", "cargo", "go", "npm", "yarn", "pnpm", "dotnet", "java")  # they run the folder's project


def _start(path: Path) -> bytes:
    with suppress(OSError), path.open("rb") as file:
        return file.read(2**16)
    return b""


def _is_program(path: Path) -> bool:
    return path.is_file() and (path.suffix in _SCRIPTS or os.access(path, os.X_OK))


def _is_compiled(path: Path) -> bool:
    return _is_program(path) and b"\0" in _start(path)


def _origins() -> Iterator[Path]:
    """The files that say where pip took each package from, if not from an index. `glob` is much slower."""
    for folder in sys.path:
        with suppress(OSError):
            names = (name for name in os.listdir(folder or ".") if name.endswith(".dist-info"))  # noqa: PTH208
            files = (f"{folder or '.'}/{name}/direct_url.json" for name in names)
            yield from map(Path, filter(os.path.exists, files))


def _call_in(folder: Path, function: Callable[[], Any]) -> Any:
    with chdir(folder):
        return function()


@dataclass(frozen=True)
class Code:
    """Where one side's code is. `shared` is the gate's file or folder, which stays the working tree's."""

    tree: Path
    checkout: Path
    paths: tuple[str, ...]
    shared: tuple[Path, ...]

    @cached_property
    def _installed(self) -> list[Path]:
        prefixes = [Path(prefix).resolve() for prefix in (sys.prefix, sys.base_prefix)]
        return [_GATEBOOK, *(prefix for prefix in prefixes if self.tree in prefix.parents)]

    @property
    def roots(self) -> list[Path]:
        return [self.checkout / path for path in self.paths if (self.checkout / path).is_dir()]

    def inside(self, path: str | Path) -> Path | None:
        """A path of the project, in the tree or the checkout, relative to its top."""
        real = Path(os.path.realpath(path))
        if real.is_relative_to(self.checkout):
            return real.relative_to(self.checkout)
        installed = "site-packages" in real.parts or any(map(real.is_relative_to, self._installed))
        return real.relative_to(self.tree) if real.is_relative_to(self.tree) and not installed else None

    @cached_property
    def copies(self) -> set[str]:
        """The modules that `pip install` built from the working tree and put elsewhere."""
        found = set()
        for origin in _origins():
            with suppress(OSError, ValueError, KeyError):
                about = json.loads(origin.read_bytes())
                editable = about["dir_info"].get("editable")  # its .py files only lead to the tree
                part = self.inside(unquote(urlsplit(about["url"]).path))
                if part is not None and not self.is_shared(part) and self.inside(origin) is None:
                    suffixes = (*machinery.EXTENSION_SUFFIXES, *([] if editable else [".py"]))
                    rows = csv.reader(origin.with_name("RECORD").read_text(encoding="utf-8").splitlines())
                    found |= {str(origin.parents[1] / r[0]) for r in rows if r and r[0].endswith(suffixes)}
        return {file for file in found if not Path(file).is_relative_to(_GATEBOOK)}

    def is_shared(self, part: Path) -> bool:
        generated = part.name in _VERSION_FILES and not (self.checkout / part).exists()
        return generated or any(map(part.match, _PYTEST_FILES)) or any(map(part.is_relative_to, self.shared))

    def folder(self, path: str) -> str:
        """The checkout's twin of an entry of a search path."""
        part = self.inside(path)
        return path if part is None or self.is_shared(part) else str(self.checkout / part)

    def environment(self) -> dict[str, str]:
        """The variables that send a worker, and every program that it starts, to the checkout."""
        found = {"GATEBOOK_CHECKOUT": str(self.checkout)}
        for name in ("PATH", "LD_LIBRARY_PATH", "PYTHONPATH"):
            entries = [self.folder(each) for each in os.environ.get(name, "").split(os.pathsep) if each]
            if name == "PYTHONPATH":  # sys.path holds the folders of editable installs
                editable = [twin for each in sys.path if each and (twin := self.folder(each)) != each]
                entries = [*map(str, self.roots), *editable, *entries]
            if entries:
                found[name] = os.pathsep.join(dict.fromkeys(entries))
        return found


class _CachingLoader(machinery.SourceFileLoader):
    """Bytecode is written in a checkout, so that only the first worker compiles it, and nowhere else."""

    def get_code(self, fullname: str) -> CodeType | None:
        sys.dont_write_bytecode = False
        try:
            return super().get_code(fullname)
        finally:
            sys.dont_write_bytecode = True


class _Finder(machinery.FileFinder):
    """Stands for one folder of the project, however it came to be searched."""

    def __init__(self, code: Code, part: Path) -> None:
        extensions = (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES)
        super().__init__(str(code.checkout / part), extensions, (_CachingLoader, [".py"]))
        self._code, self._part = code, part
        self._tree = machinery.FileFinder(str(code.tree / part), (machinery.SourceFileLoader, [".py"]))

    def find_spec(self, fullname: str, target: ModuleType | None = None) -> machinery.ModuleSpec | None:
        name = fullname.rpartition(".")[2]
        shared = any(self._code.is_shared(self._part / each) for each in (name, f"{name}.py"))
        return (self._tree.find_spec(fullname) if shared else None) or super().find_spec(fullname, target)


class Redirect:
    """Sends this process's imports and commands to the checkout, and remembers what they used of it."""

    def __init__(self, code: Code) -> None:
        self._code = code
        self._used: dict[str, None] = {}
        self._seen: set[str] = set()

    def install(self) -> None:
        def finder(folder: str) -> _Finder:
            if (part := self._code.inside(folder)) is None or Path(folder).is_file():
                raise ImportError(folder)
            return _Finder(self._code, part)

        os.environ.update(variables := self._code.environment())
        first = list(filter(None, variables.get("PYTHONPATH", "").split(os.pathsep)))
        sys.path[:] = dict.fromkeys([*first, *sys.path])
        sys.dont_write_bytecode = True
        sys.path_hooks.insert(0, finder)
        sys.path_importer_cache.clear()

    def _path(self, word: str, cwd: Path, *, program: bool = False) -> str:
        code = self._code
        if (part := code.inside(cwd / word)) is None:
            return word
        ours, theirs = code.tree / part, code.checkout / part
        if code.is_shared(part):
            from_checkout = _is_compiled(theirs) or _is_compiled(ours) or not ours.exists()
        else:  # a file that only the tree has is an input, unless it is a program
            from_checkout = program or theirs.exists() or _is_program(ours)
        return str(theirs if from_checkout else ours)

    def _word(self, word: str, cwd: Path) -> str:
        """An argument or a variable, with the paths of the project in it sent where they belong."""
        if os.path.isfile(cwd / word) or ("/" in word and os.path.isdir(cwd / word)):  # noqa: PTH112, PTH113
            placed = self._path(word, cwd)
            relative = not Path(word).is_absolute() and self._code.inside(cwd) is not None
            return word if relative and Path(placed).is_relative_to(self._code.checkout) else placed
        within = re.escape(str(self._code.tree)) + r"""(?![^/\s:;'"])[^\s:;'"]*"""
        return re.sub(within, lambda found: self._path(found[0], cwd), word)

    def _twin(self, folder: Path) -> Path:
        if (part := self._code.inside(folder)) is not None:
            (folder := self._code.checkout / part).mkdir(parents=True, exist_ok=True)
        return folder

    def arm(self, given: Arm | Call) -> Arm:
        """A command, and its setup, run in the checkout."""
        arm = given if isinstance(given, Arm) else Arm(given)
        if not isinstance(arm.call, Command):
            return arm
        setup = arm.setup and partial(_call_in, self._twin(Path.cwd()), arm.setup)
        return replace(arm, call=self._command(arm.call), setup=setup)

    def _command(self, command: Command) -> Command:
        code, cwd = self._code, Path(command.cwd or ".").absolute()
        program, *arguments = map(str, command.argv)
        argv = [self._path(program, cwd, program=True) if "/" in program else program]
        argv += [self._word(word, cwd) for word in arguments]
        env = {name: self._word(str(value), cwd) for name, value in command.env.items()}
        if "PYTHONPATH" in env:
            env["PYTHONPATH"] = os.pathsep.join([*map(str, code.roots), env["PYTHONPATH"]])
        cwd = self._twin(cwd)
        self._used |= dict.fromkeys(self._run_by(argv, cwd, env.get("PATH")))
        return replace(command, argv=argv, env=env, cwd=cwd)

    def _run_by(self, argv: list[str], cwd: Path, search: str | None) -> Iterator[str]:
        """The programs and Python packages of the checkout that a command names. Data does not count."""
        code = self._code
        words = [*argv, *re.findall(r"""[^\s;&|<>()'"=]+""", " ".join(argv[1:]))]
        files = [cwd / word for word in words] + [Path(shutil.which(argv[0], path=search) or cwd)]
        programs = [path for path in files if os.path.isfile(path) and _is_program(path)]  # noqa: PTH113
        for path in programs:
            if (part := code.inside(path)) and path.resolve().is_relative_to(code.checkout):
                yield part.as_posix()
        if Path(argv[0]).name in _LAUNCHERS and cwd.is_relative_to(code.checkout):
            yield Path(argv[0]).name
        scripts = [_start(path).decode(errors="replace") for path in programs if not _is_compiled(path)]
        for name in re.findall(r"(?:\bimport|\bfrom|-m) +(\w+)", " ".join([*argv, *scripts])):
            for path in (root / each for root in code.roots for each in (name, f"{name}.py")):
                if path.exists() and not code.is_shared(module := path.relative_to(code.checkout)):
                    yield module.as_posix()

    def _loaded(self) -> Iterator[str]:
        for module in list(sys.modules.values()):
            if isinstance(file := getattr(module, "__dict__", {}).get("__file__"), str):
                yield file
        with suppress(OSError):  # the libraries that ctypes or cffi opened
            mapped = Path("/proc/self/maps").read_text(errors="replace")
            yield from re.findall(r"^\S+ ..x. \S+ \S+ \S+ +(/.*)$", mapped, re.MULTILINE)

    def used(self) -> list[str]:
        """The checkout's files that ran so far. It is an error if code of the working tree did."""
        code = self._code
        ours = str(code.tree), str(code.checkout)
        for file in self._loaded():
            if file in code.copies:
                raise UserError(
                    f"{file} is an installed copy of the project, so both sides would measure the same code. "
                    "In gatebook.yaml, name the folder that holds its source in `paths`, or set "
                    "`build: pip install --no-deps --target .built .` and `paths: [.built]`."
                )
            if file in self._seen or not file.startswith(ours):
                continue
            self._seen.add(file)
            if (part := code.inside(file)) is None:
                continue
            if file.startswith(str(code.checkout)):
                self._used[part.as_posix()] = None
            elif not code.is_shared(part) or _is_compiled(Path(file)):
                raise UserError(
                    f"{part} was loaded from the working tree, so both sides would measure the same code. "
                    "If an editable install leads there, name the folder that holds the package in `paths` "
                    "in gatebook.yaml. If the gate opens it by path, start the path from the variable "
                    "GATEBOOK_CHECKOUT where that is set."
                )
        return list(self._used)
