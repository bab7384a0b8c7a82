"""What both sides take from the working tree: the gate, and the inputs that no revision holds."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from ..book.git.repository import Repository
from ..measure.gate import discovery, syntax
from ..measure.gate.request import Request
from .checkouts import overlay, walk

VERSION_FILES = ("_version.py", "version.py", "__version__.py")  # written at install time, and not committed
_BUILT = (".so", ".dylib", ".pyd", ".dll", ".o", ".a", ".pyc", ".jar", ".class", ".wasm")


def is_compiled(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return path.suffix in _BUILT or (os.access(path, os.X_OK) and b"\0" in file.read(4096))
    return False


class Sharing:
    """Paths are relative to the top of the repository. `listed` is the book's `shared` setting."""

    def __init__(self, repository: Repository, request: Request, listed: Sequence[str]) -> None:
        self._repository, self._request, top = repository, request, repository.top
        self.gate = discovery.place_of(request)
        self._gate = self.part(self.gate) if self.gate else None
        self._gates = self.part(request.book / "gates")
        self._patterns = discovery.patterns_of(self.gate) if self.gate and self.gate.is_dir() else ()
        self._is_code = bool(self.gate and syntax.holds_kernels(self.gate))  # then each side runs its own
        self._listed = [path.relative_to(top) for pattern in listed for path in top.glob(pattern)]

    def part(self, path: Path) -> Path | None:
        top = self._repository.top
        return path.relative_to(top) if path.is_relative_to(top) else None

    @cached_property
    def files(self) -> list[Path]:
        """Those of the working tree that git does not ignore."""
        return self._repository.names("ls-files", "--cached", "--others", "--exclude-standard")

    @cached_property
    def ignored(self) -> list[Path]:
        """The ignored files and folders that lie among the others."""
        return self._repository.names(
            "ls-files", "--others", "--ignored", "--exclude-standard", "--directory"
        )

    def is_gate(self, part: Path) -> bool:
        """Whether it is the Python code of the gate, which no build needs."""
        gate = self._gate
        if part == gate:
            return not self._is_code
        if self._gates in part.parents and part.suffix == ".py":
            return True
        if gate and part.name == "conftest.py" and part.parent in gate.parents:
            return True
        return gate in part.parents and any(map(part.match, self._patterns))

    def is_shared(self, part: Path) -> bool:
        return self.is_gate(part) or any(
            each in (part, *part.parents) for each in (self._gates, *self._listed)
        )

    @cached_property
    def before_build(self) -> list[Path]:
        """The shared files that are not the gate's code."""
        top = self._repository.top
        found = [part for part in self.files if self.is_shared(part)]
        found += [
            p for p in self.ignored if p in self._listed or any(each in p.parents for each in self._listed)
        ]
        found += [part for part in self._listed if any(each in part.parents for each in self.ignored)]
        return [p for p in found if not (self.is_gate(p) or "__pycache__" in p.parts) and (top / p).exists()]

    def _inputs(self) -> Iterator[Path]:
        """What a side is given if it lacks it: files beside the gate, and those on the command line."""
        request, folder = self._request, self._gate if self._patterns else self._gate and self._gate.parent
        folders = [each for each in (folder, self._gates) if each is not None]
        records = self.part(request.book / "records")
        # A suite's folder may be a whole package, whose new modules are the change.
        tests = {part.parent for part in self.files if part.name != "conftest.py" and self.is_gate(part)}
        for parts, beside in (
            (self.files, {*tests, self._gates} if self._patterns and tests else {*folders}),
            (self.ignored, {*folders}),
        ):
            for part in parts:
                # At the top, the whole project would be beside the gate.
                if part.parent in beside or any(each.parts and each in beside for each in part.parents):
                    yield from [] if records in part.parents else [part]
        here = self.part(Path.cwd())
        yield from (part for part in self.ignored if part.name in VERSION_FILES or part.parent == here)
        line = request.commands
        for text in (*request.settings, *(line.commands if line else ()), (line and line.prepare) or ""):
            for word in re.split(r"""[\s=,;&|<>()'"]+""", text) + re.findall(r"""['"]([^'"]+)['"]""", text):
                if os.path.isfile(word) and (named := self.part(Path(word).resolve())):  # noqa: PTH113
                    yield named

    def give(self, tree: Path) -> set[Path]:
        """Lay the gate over a built checkout, with the inputs that it lacks. Returns those inputs."""
        top = self._repository.top
        homes = [
            tree / each for each in (self._gates, self._gate) if each is not None and (tree / each).is_dir()
        ]
        own = [Path(entry.path).relative_to(tree) for home in homes for entry in walk(home)]
        own += [each / "conftest.py" for each in self._gate.parents] if self._gate else []
        hidden = [each for each in self.ignored if (top / each).is_dir() and "__pycache__" not in each.parts]
        for home in (
            each for each in (self._gates, self._gate) if each is not None
        ):  # a gate that git ignores
            if any(each in (home, *home.parents) for each in hidden) and (top / home).is_dir():
                own += [Path(entry.path).relative_to(top) for entry in walk(top / home)]
        named = {*self.files, *self.ignored, *own, *filter(None, [self._gate])}
        overlay(top, [part for part in named if self.is_gate(part) and not (top / part).is_dir()], tree)
        lacking = {part for part in self._inputs() if not os.path.lexists(tree / part)}
        lacking = {part for part in lacking if (top / part).is_file() and not is_compiled(top / part)}
        # A module that has since become a package would be hidden by it.
        lacking = {p for p in lacking if not any((tree / f"{each}.py").exists() for each in p.parents)}
        overlay(top, list(lacking), tree)
        return lacking
