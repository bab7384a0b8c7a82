"""Showing that each side measured its own code, and which of the changed files that reached."""

import os
import sys
from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager
from importlib.util import cache_from_source
from pathlib import Path
from typing import Any

from ..errors import UserError
from ..measure.run.protocol import Description
from .building import NATIVE_SOURCES
from .installed import Python
from .reach import Openings, Reads
from .sharing import VERSION_FILES, Sharing
from .sides import MadeSide, Version

OFTEN = 6  # times that the working tree's copy of a file is opened; an editor would not
_GATEBOOK = Path(__file__).resolve().parents[1]
_PROSE = (".md", ".rst")
_SCRIPTS = (".py", ".pyz", ".pex", ".js", ".mjs", ".cjs", ".sh")
_PYTEST_READS = {"pyproject.toml", "setup.cfg", "tox.ini", "pytest.ini", "pytest.toml"}

_FROM_THE_TREE = (
    "{} was read from the working tree, so both sides would measure the same code. Name it by a relative "
    "path, or start the path from the variable GATEBOOK_CHECKOUT. If both sides are to read the working "
    "tree's, list it under `shared` in gatebook.yaml."
)
_NOTHING_RAN = (
    "Nothing from the checkout of {} ran, so both sides would measure the same code. Import the project's "
    "package in the gate, or run its program by its path in the project. In gatebook.yaml, `paths` names the "
    "folders to import from (by default src and the top), and `build` compiles. The gate's own files do not "
    "count: they are the working tree's on both sides."
)
_ANOTHER_COPY = (
    "{0} has changed, but the module {1} was imported from {2}, so both sides would measure the same code. "
    "Add {3} to `paths` in gatebook.yaml, or install the project with `pip install -e`."
)
_GENERATED = (
    "No changed file was measured, and both sides ran the working tree's {}, which git ignores. If it is "
    "made from your sources, set `build` in gatebook.yaml to the command that makes it. If not, list it "
    "under `shared`."
)
_FALLBACK = (
    "Your own copy of {0} has the extension {1}, and the side of {2} has none, so a fallback would be timed. "
    "Give the project a setup.py or pyproject.toml that builds it, or set `build` in gatebook.yaml to the "
    "command that does."
)


class Proof:
    """`changed` are the files that differ between the sides. `versions` are what the sides were to be."""

    def __init__(
        self,
        sides: Sequence[MadeSide],
        sharing: Sharing,
        python: Python,
        changed: Collection[Path],
        versions: Sequence[Version],
    ) -> None:
        self._sides, self._sharing, self._python = sides, sharing, python
        self._other_python = len({each.python.prefix.resolve() for each in versions}) > 1
        self._apart = self._other_python or any(each.requirements for each in versions)
        self._changed = {
            part for part in changed if not sharing.is_shared(part) and part not in sides[1].inputs
        }
        self._reads = [Reads(each.checkout.kept) for each in sides]
        assert sides[0].side.home
        top = sides[0].side.home[1]
        files = [(top / part, part) for part in self._changed if not (top / part).is_symlink()]
        compiled = [(Path(cache_from_source(file)), part) for file, part in files if file.suffix == ".py"]
        self.openings = Openings(each for each in files + compiled if each[0].is_file())
        self._checked = False

    def _parts(self, side: int) -> set[Path]:
        tree = self._sides[side].checkout.tree
        return {
            Path(file).relative_to(tree) for file in self._reads[side].files() if file.startswith(f"{tree}/")
        }

    def _own(self, side: int) -> set[Path]:
        """What a side read of its revision's code and data."""
        parts = self._parts(side) - self._sides[side].inputs
        return {p for p in parts if not (self._sharing.is_shared(p) or p.name in _PYTEST_READS)}

    def _require_own_modules(self, loaded: Sequence[str]) -> None:
        for path in map(Path, loaded):
            part = self._sharing.part(path)
            is_ours = part is None or path.is_relative_to(_GATEBOOK) or self._python.holds(path)
            if part and not (is_ours or self._sharing.is_shared(part) or "site-packages" in part.parts):
                raise UserError(_FROM_THE_TREE.format(part))

    def _require_no_copy(self, description: Description) -> None:
        """A wheel of the project, or an install of another clone, does not say where it came from."""
        checkout = self._sides[0].checkout
        files = {name: Path(file) for name, file, _ in description.modules}
        for part in sorted(each for each in self._changed - self._parts(0) if each.suffix == ".py"):
            root = part.parent
            while root.parts and (checkout.tree / root / "__init__.py").exists():
                root = root.parent
            words = part.relative_to(root).with_suffix("").parts
            name = ".".join(words).removesuffix(".__init__")
            is_package = len(words) > 1 and words[0] not in {*sys.stdlib_module_names, "gatebook"}
            if (
                is_package
                and name in files
                and checkout.folder.resolve() not in files[name].resolve().parents
            ):
                raise UserError(_ANOTHER_COPY.format(part, name, files[name].resolve(), root))

    def _require_nothing_generated(self) -> None:
        """Code that git ignores may have been made from the changed files."""
        given = (self._sides[1].inputs & self._parts(1)) - {*self._sharing.files}
        code = [p for p in given if p.suffix in _SCRIPTS and p.name not in VERSION_FILES]
        if code := [part for part in code if not self._sharing.is_shared(part)]:
            found = self.pairing()
            sources = any(part.suffix not in _PROSE for part in self._changed)
            if sources and found["reached"] == [] and not found["built"]:
                raise UserError(_GENERATED.format(min(code)))

    def _require_extensions(self, side: int) -> None:
        """An older revision may have had none yet, and then it has no source of that name."""
        made = self._sides[side]
        folders = {Path(file).parent for file in self._reads[side].files() if file.endswith(".py")}
        for package, name in sorted(made.extensions):
            for folder in (each for each in folders if each.name == package):
                suffixes = [f".{path.name.partition('.')[2]}" for path in folder.glob(f"{name}.*")]
                has_source = any(
                    path.suffix in NATIVE_SOURCES for path in made.checkout.tree.rglob(f"{name}.*")
                )
                if not any(each.endswith((".so", ".pyd")) for each in suffixes) and (
                    has_source or not made.side.job.lenient
                ):
                    raise UserError(_FALLBACK.format(package, name, made.side.label))

    def _require_something(self, side: int) -> None:
        made = self._sides[side]
        ran = self._own(side) or made.checkout.built & self._reads[side].files()
        if self._reads[side].complete and not (ran or self._apart):
            raise UserError(_NOTHING_RAN.format(made.side.label))

    def aside(self) -> AbstractContextManager[None]:
        return self._reads[0].aside()

    def inspect(self, descriptions: Sequence[Description]) -> None:
        for side, description in enumerate(descriptions):
            loaded = [*(file for _, file, _ in description.modules), *description.libraries]
            self._reads[side].note(loaded)
            if not self._checked:
                top = str(self._sides[side].side.home[1])  # type: ignore[index]
                home = self._sides[side].side.variables["HOME"]  # whose links may lead to the working tree
                loaded = [os.path.realpath(f) if f.startswith(home) else f for f in loaded]
                own = f"{self._sides[side].checkout.folder}/"  # a CI job may keep its cache in the project
                self._require_own_modules([f for f in loaded if f.startswith(top) and not f.startswith(own)])
                self._require_extensions(side)
                self._require_something(side)
        if descriptions and not self._checked:
            self._require_no_copy(descriptions[0])
            self._require_nothing_generated()
        self._checked = True
        often = [part for part, count in self.openings.counts().items() if count >= OFTEN]
        if often and (astray := set(often) - self._parts(0) - self._parts(1)) and self._reads[0].complete:
            raise UserError(_FROM_THE_TREE.format(min(astray)))

    def _used_what_differs(self, side: int) -> bool:
        """Whether it read a package that was installed for it, or what was built from changed files."""
        made = self._sides[side]
        read = made.checkout.built & self._reads[side].files()
        packages = (d for d in made.installed if not (d.source and made.checkout.kept in d.source.parents))
        names = {Path(file).name.partition(".")[0] for file in read}  # a module may be compiled, or installed
        inputs = (
            p
            for p in self._changed
            if p.suffix not in _PROSE and (p.suffix != ".py" or p.stem in {*names, "setup"})
        )
        return bool(read and any(inputs)) or any(read & {*map(str, each.files)} for each in packages)

    def pairing(self) -> dict[str, Any]:
        """The record's fields."""
        reached = sorted(part.as_posix() for part in self._changed & (self._own(0) | self._own(1)))
        known = reached or self._reads[0].complete
        return {
            "changed": len(self._changed),
            "reached": reached if known else None,
            "built": self._other_python or any(map(self._used_what_differs, (0, 1))),
        }
