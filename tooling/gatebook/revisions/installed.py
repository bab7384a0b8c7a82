"""A Python environment of the user's, and what is installed in it. It is only ever read."""

import csv
import json
import os
import shutil
import subprocess
from ast import literal_eval
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote, urlsplit

from ..errors import UserError
from ..measure.run.packages import canonical

_ASK = """
import importlib.machinery, sys, sysconfig
print(ascii([
    list(sys.version_info[:2]), sys.prefix, sys.base_prefix, getattr(sys, "_base_executable", sys.executable),
    sysconfig.get_path("scripts"), sys.path[1:], importlib.machinery.EXTENSION_SUFFIXES,
    "python%d.%d%s" % (*sys.version_info[:2], "t" if "t" in sys.abiflags else ""),
]))
"""


@dataclass(frozen=True)
class Distribution:
    info: Path  # its .dist-info folder

    @property
    def name(self) -> str:
        return canonical(self.info.stem.partition("-")[0])

    @property
    def version(self) -> str:
        return self.info.stem.partition("-")[2]

    @cached_property
    def files(self) -> list[Path]:
        with suppress(OSError):
            rows = csv.reader((self.info / "RECORD").read_text(encoding="utf-8").splitlines())
            return [Path(os.path.normpath(self.info.parent / row[0])) for row in rows if row]
        return []

    @cached_property
    def source(self) -> Path | None:
        """The folder that it was installed from, editable or not."""
        with suppress(OSError, ValueError, KeyError):
            about = json.loads((self.info / "direct_url.json").read_bytes())
            return Path(unquote(urlsplit(about["url"]).path)).resolve() if "dir_info" in about else None
        return None


def distributions(folder: Path) -> Iterator[Distribution]:
    with suppress(OSError):
        yield from (Distribution(folder / name) for name in os.listdir(folder) if name.endswith(".dist-info"))  # noqa: PTH208


class Python:
    def __init__(self, executable: str) -> None:
        self.executable = os.path.abspath(shutil.which(executable) or executable)  # noqa: PTH100  (a link stays one)
        try:
            answer = subprocess.run(
                [self.executable, "-B", "-c", _ASK], capture_output=True, check=True, cwd="/"
            ).stdout
            version, *places, path, self.extensions, self.folder_name = literal_eval(
                answer.splitlines()[-1].decode()
            )
        except (OSError, subprocess.CalledProcessError, ValueError, SyntaxError, IndexError):
            raise UserError(
                f"{executable} cannot be run as a Python. Name an interpreter's executable."
            ) from None
        if version < [3, 11]:
            raise UserError(f"{executable} is Python {version[0]}.{version[1]}. Gates run on 3.11 or later.")
        self.prefix, self.base_prefix, self.base, self.scripts = map(Path, places)
        self.path = [Path(each) for each in path]
        self.sites = [each for each in self.path if each.name.endswith("-packages") and each.is_dir()]
        self.distributions = [each for site in self.sites for each in distributions(site)]

    def holds(self, path: Path) -> bool:
        """Whether a path is this environment's, which may lie inside the project."""
        return f"{path}/".startswith(self._folders)

    @cached_property
    def _folders(self) -> tuple[str, ...]:
        prefixes = (self.prefix, self.base_prefix)
        own = [each for each in prefixes if (each / "pyvenv.cfg").exists() or (each / "conda-meta").exists()]
        own = [each for each in own if not (each / ".git").exists()]  # made with `python -m venv .`
        return tuple(f"{each.resolve()}/" for each in (*self.sites, self.scripts, *own))
