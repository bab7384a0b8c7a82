"""A side's Python environment: links to the user's packages, but for those that the side has of its own."""

import os
import re
import shlex
import shutil
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from .installed import Distribution, Python, distributions

_BELOW = "~below.pth"  # it is read last
_SHEBANG = re.compile(rb"""#!(/bin/sh\n'''exec' .*python.*\n' '''|/(?!usr/bin/env).*/python[\d.]*t?)\r?\n""")


def _link(source: Path, target: Path, hidden: Collection[Path], opened: Collection[Path]) -> None:
    """Link what `target` lacks. A folder with hidden files, or one that both have, goes file by file."""
    special = {path.name for path in opened if path.parent == source}
    special |= {path.name for path in hidden if path.parent == source} if source in opened else set()
    special.update(os.listdir(target), ["__pycache__"])  # noqa: PTH208
    for name in os.listdir(source):  # noqa: PTH208
        if name not in special:  # nearly all of hundreds
            os.symlink(f"{source}/{name}", f"{target}/{name}")  # noqa: PTH211
            continue
        theirs, ours = source / name, target / name
        if theirs in hidden or name == "__pycache__":
            continue
        if ours.is_symlink() and ours.is_dir() and theirs.is_dir() and not (ours / "__init__.py").exists():
            first = ours.readlink()  # a namespace package
            ours.unlink()
            ours.mkdir()
            _link(first, ours, (), ())
        if theirs in opened or (theirs.is_dir() and ours.is_dir() and not ours.is_symlink()):
            if not ours.is_symlink():
                ours.mkdir(exist_ok=True)
                _link(theirs, ours, hidden, opened)
                with suppress(OSError):
                    ours.rmdir()  # if it is empty
        elif not os.path.lexists(ours):
            ours.symlink_to(theirs)


def _scripts(source: Path, target: Path, hidden: Collection[Path]) -> None:
    """A script that would start the user's interpreter starts the side's."""
    python = str(target / "python")
    start = (
        f"#!{python}\n"
        if python == shlex.quote(python)
        else f"#!/bin/sh\n'''exec' {shlex.quote(python)} \"$0\" \"$@\"\n' '''\n"
    )
    for script in source.iterdir() if source.is_dir() else ():
        if script in hidden or os.path.lexists(copy := target / script.name) or not script.is_file():
            continue
        with suppress(OSError), script.open("rb") as file:
            if found := _SHEBANG.match(text := file.read(4096)):
                copy.write_bytes(os.fsencode(start) + text[found.end() :] + file.read())
                copy.chmod(0o755)
            else:
                copy.symlink_to(script)


def _hidden(python: Python, project: Iterable[Distribution], own: set[str], tree: Path) -> set[Path]:
    """The project's code, however it was installed, and all of what the side has another version of."""
    found = {path for each in python.distributions if each.name in own for path in (each.info, *each.files)}
    for each in project:  # its metadata and its scripts stay
        found |= {
            path for path in each.files if each.info.parent in path.parents and each.info not in path.parents
        }
    for file in (file for site in python.sites for file in site.glob("*.pth")):
        lines = file.read_text(errors="replace").splitlines()
        if any(line.startswith(str(tree)) and not python.holds(Path(line)) for line in lines):
            found.add(file)
    return found


def _empty(folder: Path, python: Python) -> tuple[Path, Path]:
    """A new environment's folders for packages and scripts."""
    shutil.rmtree(folder, ignore_errors=True)
    site, scripts = folder / "lib" / python.folder_name / "site-packages", folder / "bin"
    for each in (site, scripts):
        each.mkdir(parents=True)
    (folder / "pyvenv.cfg").write_text(f"home = {python.base.parent}\ninclude-system-site-packages = false\n")
    for name in {"python", "python3", python.folder_name}:
        (scripts / name).symlink_to(python.base)
    return site, scripts


def _link_prefix(prefix: Path, folder: Path, python: Python) -> None:
    for name in ("etc", "include", "share"):  # some packages look for their data under the prefix
        if (prefix / name).is_dir():
            (folder / name).symlink_to(prefix / name)
    if (prefix / "conda-meta").is_dir():
        _link(prefix / "lib", folder / "lib", {prefix / "lib" / python.folder_name}, {prefix / "lib"})


@contextmanager
def for_building(
    folder: Path, python: Python, below: Path, roots: Iterable[Path], packages: Path
) -> Iterator[Path]:
    """An interpreter that imports all that the layer's, `below`, does. What is installed goes to `packages`.

    An installer that ran in the layer itself would write through its links.
    """
    site, scripts = _empty(folder, python)
    first, rest = [*map(str, roots)], str(below.parents[1] / site.relative_to(folder))
    (site / _BELOW).write_text(f"import site, sys; sys.path += {first!a}; site.addsitedir({rest!a})\n")
    _scripts(below.parent, scripts, ())
    if conda := os.environ.get("CONDA_PREFIX"):  # which this one stands in for
        _link_prefix(Path(conda), folder, python)
    before = {each: each.lstat().st_mtime_ns for each in scripts.iterdir()}
    yield scripts / "python"
    for script in [each for each in scripts.iterdir() if before.get(each) != each.lstat().st_mtime_ns]:
        (site / "bin").mkdir(exist_ok=True)
        shutil.copy(script, site / "bin")
    stays = shutil.ignore_patterns(_BELOW)
    shutil.copytree(site, packages, symlinks=True, ignore=stays, copy_function=os.replace, dirs_exist_ok=True)


def create(folder: Path, python: Python, packages: Path, project: Iterable[Distribution], tree: Path) -> Path:
    """Its interpreter. `packages` are the side's own; `project` is what the user installed from `tree`."""
    site, scripts = _empty(folder, python)
    hidden = _hidden(python, project, {each.name for each in distributions(packages)}, tree)
    opened = {parent for path in hidden for parent in path.parents if parent.name != "__pycache__"} - hidden
    _link(packages, site, {packages / "bin"}, {packages})
    for source in python.sites:
        _link(source, site, hidden, opened)
    for source in (packages / "bin", python.scripts):
        _scripts(source, scripts, hidden)
    _link_prefix(python.prefix, folder, python)
    return scripts / "python"
