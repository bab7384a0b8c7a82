"""Building a side: its requirements, its project's native code, or the book's own `build` command."""

import filecmp
import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from ..errors import UserError
from .checkouts import Checkout, walk
from .installed import Python, distributions

LOG_LINES = 20
NATIVE_SOURCES = (".c", ".cc", ".cpp", ".cxx", ".cu", ".pyx", ".rs", ".f", ".f90")
_NATIVE_BACKENDS = ("mesonpy", "scikit_build_core", "maturin")
_COMPILERS = ("cc", "c++", "gcc", "g++", "clang", "nvcc", "rustc", "cargo", "go", "gfortran")
# These differ from one shell or job to the next, and change no build. Every other variable counts.
_VOLATILE = re.compile(
    r"_|(OLD)?PWD|SHLVL|COLUMNS|LINES|DISPLAY|WINDOWID|PYTEST_CURRENT_TEST|INVOCATION_ID|JOURNAL_STREAM|SYSTEMD_EXEC_PID"
    r"|(TERM|TMUX|SSH_|XDG_SESSION|DBUS_|VSCODE_|GITHUB_|RUNNER_|ACTIONS_|CI_|SLURM_).*"
)
_LACKS_TOOLS = re.compile(
    r"build dependencies for|BackendUnavailable|No module named|invalid command 'bdist_wheel'"
)


def toolchain(python: Python) -> Iterator[object]:
    """What a build depends on outside its checkout. Installing a program changes the time of its folder."""
    yield python.executable, sorted((k, v) for k, v in os.environ.items() if not _VOLATILE.fullmatch(k))
    named = [os.environ.get(name, "").partition(" ")[0] for name in ("CC", "CXX")]
    cargo, rustup = (
        Path(os.environ.get(f"{each.upper()}_HOME") or Path.home() / f".{each}")
        for each in ("cargo", "rustup")
    )
    places: list[str | Path] = [
        *os.get_exec_path(),
        *python.sites,
        *filter(None, map(shutil.which, (*_COMPILERS, *filter(None, named)))),
    ]
    for place in (*places, cargo / "config.toml", rustup / "settings.toml", *rustup.glob("toolchains/*/bin")):
        with suppress(OSError):
            yield str(place), Path(place).stat().st_mtime_ns


def is_project(folder: Path) -> bool:
    return (folder / "setup.py").exists() or (folder / "pyproject.toml").exists()


def is_native(folder: Path) -> bool:
    """Whether installing the project in this folder compiles something."""
    settings = folder / "pyproject.toml"
    text = settings.read_text(errors="replace") if settings.exists() else ""
    with suppress(ValueError):
        if tomllib.loads(text).get("build-system", {}).get("build-backend", "").startswith(_NATIVE_BACKENDS):
            return True
    may_compile = (folder / "setup.py").exists() or re.search(
        r"ext[-_]modules|cython|rust\b", text, re.IGNORECASE
    )
    return bool(may_compile) and any(entry.name.endswith(NATIVE_SOURCES) for entry in walk(folder))


class Builder:
    def __init__(self, checkout: Checkout, python: Python, variables: Mapping[str, str], label: str) -> None:
        self._checkout, self._python, self._variables, self._label = checkout, python, variables, label
        self._log = checkout.folder / "log"

    def _succeeds(self, argv: Sequence[str | Path], variables: Mapping[str, str]) -> bool:
        with self._log.open("wb") as log:
            streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            return subprocess.call(argv, cwd=self._checkout.tree, env=variables, **streams) == 0  # type: ignore[arg-type]

    def _failure(self, what: str, remedy: str = "") -> UserError:
        lines = self._log.read_text(errors="replace").splitlines()[-LOG_LINES:]
        end = "".join(f"\n  {line[:300]}" for line in lines) or " it is empty."
        return UserError(f"{what} for {self._label} failed.{remedy} The end of its log, {self._log}:{end}")

    def _pip(self, *arguments: str | Path) -> bool:
        pip = [sys.executable, "-Pm", "pip", "--python", self._python.executable]
        pip += ["--disable-pip-version-check"]
        path = os.pathsep.join([str(self._python.scripts), self._variables.get("PATH", os.defpath)])
        return self._succeeds([*pip, "install", *arguments], {**self._variables, "PATH": path})

    def _into_layer(self, *arguments: str | Path) -> bool:
        """pip takes a target folder that has other packages for an error, so each install gets a new one."""
        fresh = self._checkout.folder / "fresh"
        shutil.rmtree(fresh, ignore_errors=True)
        if done := self._pip("--no-deps", "--no-warn-script-location", "--target", fresh, *arguments):
            shutil.copytree(
                fresh, self._checkout.packages, symlinks=True, dirs_exist_ok=True, copy_function=os.replace
            )
        return done

    def install(self, requirements: Sequence[str]) -> None:
        """What the user's environment lacks for these. pip only plans against that, and never changes it."""
        report, what = self._checkout.folder / "plan.json", f"Installing {', '.join(requirements)}"
        if not self._pip("--dry-run", "--report", report, *requirements):
            raise self._failure(what)
        wanted = []
        for each in json.loads(report.read_bytes())["install"]:
            about, source = each["metadata"], each["download_info"]
            vcs = source.get("vcs_info")
            url = f"{vcs['vcs']}+{source['url']}@{vcs['commit_id']}" if vcs else source["url"]
            wanted.append(
                f"{about['name']} @ {url}" if each["is_direct"] else f"{about['name']}=={about['version']}"
            )
        if wanted and not self._into_layer(*wanted):
            raise self._failure(what)

    def project(self, folder: Path, roots: Sequence[Path]) -> None:
        """Install it, with the user's build tools if they will do.

        Its packages are then completed in the checkout, from where pytest and `python -m` import them.
        """
        packages = self._checkout.packages
        before = set(distributions(packages))
        done = self._into_layer("--no-build-isolation", "--check-build-dependencies", folder)
        if not done and not (
            _LACKS_TOOLS.search(self._log.read_text(errors="replace")) and self._into_layer(folder)
        ):
            raise self._failure(
                "Building the project", " If pip is not how it is built, set `build` in gatebook.yaml."
            )
        for file in (file for each in set(distributions(packages)) - before for file in each.files):
            if packages in file.parents and file.is_file() and file.suffix != ".pyc":
                part = file.relative_to(packages)
                root = next((root for root in roots if (root / part.parts[0]).exists()), None)
                if root and not ((root / part).is_file() and filecmp.cmp(file, root / part, shallow=False)):
                    (root / part).parent.mkdir(parents=True, exist_ok=True)
                    shutil.copy(file, root / part)

    def command(self, text: str, variables: Mapping[str, str]) -> None:
        if not self._succeeds(["sh", "-ec", text], variables):
            raise self._failure("The build")
