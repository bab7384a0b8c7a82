"""A side: a checkout and an environment, inside which workers run."""

import os
import re
import shutil
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path

from ..book.git.command import HOOK_VARIABLES
from ..book.git.repository import Repository
from ..book.storage.store import SETTINGS_FILE, Settings
from ..errors import UserError
from ..measure.gate.request import Request
from ..measure.run.launcher import Side
from ..measure.run.leader import Say
from ..measure.run.protocol import Job
from ..record.schema import Revision
from . import building, home, layer
from .checkouts import Checkout, Checkouts
from .installed import Distribution, Python, distributions
from .sharing import Sharing, is_compiled

PATHS = ("src", ".")
SEARCH_PATHS = ("PATH", "PYTHONPATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "LD_PRELOAD")


@dataclass(frozen=True)
class Version:
    """What a side is to be."""

    revision: Revision
    label: str
    python: Python
    changes: Sequence[Path] = ()  # files of the working tree, laid over the commit
    requirements: Sequence[str] = ()
    lenient: bool = False  # it may lack what an arm calls
    patches: Mapping[Path, bytes] = field(default_factory=dict)  # other contents for files of the commit


@dataclass(frozen=True)
class MadeSide:
    side: Side
    checkout: Checkout
    inputs: set[Path]  # which it lacked, and was given
    extensions: set[tuple[str, str]]  # that the user's own copy has: each one's folder and name

    @property
    def installed(self) -> list[Distribution]:
        return list(distributions(self.checkout.packages))


def _shares_a_cargo_target() -> bool:
    config = Path(os.environ.get("CARGO_HOME") or Path.home() / ".cargo") / "config.toml"
    with suppress(OSError):
        if "target-dir" in config.read_text(errors="replace"):
            return True
    return bool(os.environ.keys() & {"CARGO_TARGET_DIR", "CARGO_BUILD_TARGET_DIR"})


class Sides:
    def __init__(
        self,
        repository: Repository,
        request: Request,
        settings: Settings,
        say: Say,
        cache: Path | None = None,
    ) -> None:
        self._top, self._request, self._settings, self._say = repository.top, request, settings, say
        for name, paths in (("paths", settings.paths or ()), ("shared", settings.shared)):
            if outside := [path for path in paths if Path(path).is_absolute() or ".." in Path(path).parts]:
                raise UserError(f"{SETTINGS_FILE}: {name}: {outside[0]} is not inside the repository.")
        self.sharing = Sharing(repository, request, settings.shared)
        self._checkouts, self._run = Checkouts(self._top, cache), os.urandom(8)

    def _inside(self, path: Path, python: Python) -> Path | None:
        """A path of the project, relative to its top."""
        return None if python.holds(real := path.resolve()) else self.sharing.part(real)

    def _installed(self, python: Python) -> list[Distribution]:
        """What the user has installed from the working tree."""
        return [
            each
            for each in python.distributions
            if each.source and self.sharing.part(each.source) is not None
        ]

    def projects(self, python: Python) -> list[Path]:
        """The folders of the Python projects that the gate may measure."""
        start = self.sharing.gate or Path.cwd()
        above = [each for each in (start, *start.parents) if each.is_relative_to(self._top)]
        found = [
            *filter(building.is_project, above),
            *(each.source for each in self._installed(python) if each.source),
        ]
        return list(dict.fromkeys(each.relative_to(self._top) for each in found))

    def _roots(self, python: Python, tree: Path) -> list[Path]:
        """The checkout's import folders."""
        given = [Path(each) for each in self._settings.paths or ()]
        usual = [project / each for project in (*self.projects(python), Path()) for each in PATHS]
        editable = [part for each in python.path if (part := self._inside(each, python)) is not None]
        return list(dict.fromkeys(tree / each for each in (*given, *editable, *([] if given else usual))))

    def _extensions(self, python: Python) -> list[Path]:
        ignored = [self._top / part for part in self.sharing.ignored]
        files = [*ignored, *(file for each in self._installed(python) for file in each.files)]
        return [file for file in files if f".{file.name.partition('.')[2]}" in python.extensions]

    def _must_build(self, project: Path, python: Python, tree: Path) -> bool:
        """Unless the checkout, as it is, gives all that the user's install does."""
        if not building.is_project(tree / project):
            return False
        if building.is_native(tree / project):
            return True
        roots, own = (
            self._roots(python, tree),
            [d for d in self._installed(python) if d.source == self._top / project],
        )
        if any(
            self._top / project in file.parents or any(file in d.files for d in own)
            for file in self._extensions(python)
        ):
            return True
        for each in own:
            code = [
                file.relative_to(each.info.parent) for file in each.files if each.info.parent in file.parents
            ]
            names = {part.parts[0] for part in code if part.suffix == ".py" and "editable" not in part.name}
            by_hook = any(part.suffix == ".py" and "editable" in part.name for part in code)
            names |= {each.name.replace("-", "_")} if by_hook else set()
            if not all(any((root / name).exists() for root in roots) for name in names):
                return True
        return False

    def _placed(self, path: str, python: Python, tree: Path, *, always: bool = False) -> str:
        """The checkout's twin of a path into the working tree. Data that it lacks stays where it is."""
        if not Path(path).is_absolute() or (part := self._inside(Path(path), python)) is None:
            return path
        ours = self._top / part
        is_data = ours.exists() and not (tree / part).exists() and not is_compiled(ours)
        return path if is_data and not always else str(tree / part)

    def _in_text(self, text: str, python: Python, tree: Path) -> str:
        within = re.escape(str(self._top)) + r"""(?![^/\s:;'"])[^\s:;,'"]*"""
        return re.sub(within, lambda found: self._placed(found[0], python, tree), text)

    def _variables(self, python: Python, checkout: Checkout) -> dict[str, str]:
        """The user's, with paths into the working tree sent to the checkout, and no build folder shared."""
        tree, found = checkout.tree, {}
        for name, value in os.environ.items():
            if name in SEARCH_PATHS:
                entries = (self._placed(each, python, tree, always=True) for each in value.split(os.pathsep))
                found[name] = os.pathsep.join(entries)
            elif name not in HOOK_VARIABLES:
                found[name] = self._in_text(value, python, tree)
        found |= {"CARGO_TARGET_DIR": "target"} if _shares_a_cargo_target() else {}
        jit = checkout.kept / "torch_extensions"  # torch keeps them by name alone
        return found | {"GATEBOOK_CHECKOUT": str(tree), "PWD": str(tree), "TORCH_EXTENSIONS_DIR": str(jit)}

    def _layer(self, python: Python, checkout: Checkout) -> Path:
        """The side's interpreter."""
        installed = self._installed(python)
        return layer.create(checkout.folder / "env", python, checkout.packages, installed, self._top)

    def _leading_to(self, executable: Path, version: Version, checkout: Checkout) -> dict[str, str]:
        """The side's variables, with this interpreter in the place of the user's."""
        python, variables = version.python, self._variables(version.python, checkout)
        path = variables.get("PATH", os.defpath).split(os.pathsep)
        # Where `python` is another one than Gatebook's, commands keep it, unless the side's own is the point.
        first = str(python.scripts) not in path and (version.requirements or python is not self.python)
        path = [*([str(python.scripts)] if first else []), *path]
        path = [str(executable.parent) if each == str(python.scripts) else each for each in path]
        variables |= {"VIRTUAL_ENV": str(executable.parents[1])} if "VIRTUAL_ENV" in variables else {}
        return variables | {"PATH": os.pathsep.join(path)}

    @cached_property
    def python(self) -> Python:
        return Python(sys.executable)

    def _build(self, version: Version, checkout: Checkout) -> None:
        python, tree, command = version.python, checkout.tree, self._settings.build
        for part, content in version.patches.items():
            if not (tree / part).resolve().is_relative_to(tree):
                raise UserError(f"{part} leads out of the repository.")
            (tree / part).parent.mkdir(parents=True, exist_ok=True)
            (tree / part).write_bytes(content)
        builder = building.Builder(checkout, python, self._variables(python, checkout), version.label)
        projects = [] if command else [p for p in self.projects(python) if self._must_build(p, python, tree)]
        if version.requirements:
            self._say(f"Installing {', '.join(version.requirements)} for {version.label}")
            builder.install(version.requirements)
        if command or projects:
            self._say(f"Building {version.label}")
        for project in projects:
            builder.project(tree / project, self._roots(python, tree))
        if command:
            self._run_build(command, version, checkout, builder)

    def _run_build(
        self, command: str, version: Version, checkout: Checkout, builder: building.Builder
    ) -> None:
        """Whichever way an installer finds its environment, it finds the side's."""
        python = version.python
        if (
            python is self.python
            and not version.requirements
            and str(python.scripts) not in os.get_exec_path()
        ):
            with suppress(UserError):
                python = Python(shutil.which("python") or "python3")
        below, roots = self._layer(python, checkout), self._roots(python, checkout.tree)
        with layer.for_building(checkout.folder / "tools", python, below, roots, checkout.packages) as own:
            variables = self._leading_to(own, replace(version, python=python), checkout)
            # maturin refuses to have both.
            name = next((n for n in ("VIRTUAL_ENV", "CONDA_PREFIX") if n in variables), "VIRTUAL_ENV")
            builder.command(command, variables | {name: str(own.parents[1])})

    def _request_in(self, python: Python, tree: Path) -> Request:
        request, gate, line = self._request, self.sharing.gate, self._request.commands
        name = request.gate
        if gate:  # what follows the path chooses a gate or a test
            rest = re.search(r"(?<=\.py):.*|::.*", name)
            name = self._placed(str(gate), python, tree, always=True) + (rest[0] if rest else "")
        if line:
            commands = [self._in_text(each, python, tree) for each in line.commands]
            line = replace(
                line, commands=commands, prepare=line.prepare and self._in_text(line.prepare, python, tree)
            )
        settings = [self._in_text(each, python, tree) for each in request.settings]
        book = Path(self._placed(str(request.book), python, tree, always=True))
        return replace(request, gate=name, book=book, commands=line, settings=settings, baseline=None)

    @contextmanager
    def make(self, version: Version) -> Iterator[MadeSide]:
        python, sharing, settings = version.python, self.sharing, self._settings
        changes = sorted({*version.changes, *sharing.before_build})
        recipe = [
            settings.build,
            settings.paths,
            sharing.gate,
            *version.requirements,
            *building.toolchain(python),
        ]
        recipe += [self.projects(python), self._extensions(python), *version.patches.items()]
        # What lies at a path or a URL may have changed since the last run.
        recipe += [self._run for each in version.requirements if "/" in each]
        build = partial(self._build, version)
        with (
            self._checkouts.of(version.revision.commit, changes, recipe, build, sharing.is_gate) as checkout,
            home.apart(checkout.folder, settings.shared) as folders,
        ):
            tree, inputs = checkout.tree, sharing.give(checkout.tree)
            executable = self._layer(python, checkout)
            variables = self._leading_to(executable, version, checkout)
            folder = tree / (sharing.part(Path.cwd()) or "")
            folder.mkdir(parents=True, exist_ok=True)
            roots = [str(root) for root in self._roots(python, tree) if root.is_dir()]
            if any(checkout.packages.iterdir()):
                roots.append(str(checkout.packages))  # ahead of PYTHONPATH
            given = list(filter(None, variables.get("PYTHONPATH", "").split(os.pathsep)))
            job = Job(
                self._request_in(python, tree),
                roots,
                {"PYTHONPATH": os.pathsep.join([*roots, *given])},
                version.lenient,
            )
            variables |= folders | {"PWD": str(folder)}
            side = Side(
                job, str(executable), folder, variables, version.revision, version.label, (tree, self._top)
            )
            extensions = {
                (file.parent.name, file.name.partition(".")[0]) for file in self._extensions(python)
            }
            yield MadeSide(side, checkout, inputs, extensions)
