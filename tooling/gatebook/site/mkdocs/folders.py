"""Writing a site's files, or taking them from the last build."""

import os
from collections.abc import Iterable
from pathlib import Path

Written = dict[str, tuple[int, int]]  # by path, the size and time of each file just after it was written


def write(folder: Path, path: str, data: bytes) -> None:
    file = folder / path
    try:
        file.unlink(missing_ok=True)  # it may be a link to a file of the last build
        file.write_bytes(data)
    except FileNotFoundError:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)


def as_written(folder: Path, paths: Iterable[str]) -> Written:
    stats = {path: os.stat(f"{folder}/{path}") for path in paths}  # noqa: PTH116 (a `Path` doubles the time)
    return {path: (stat.st_size, stat.st_mtime_ns) for path, stat in stats.items()}


def link(files: Written, old: Path, new: Path) -> bool:
    """Put these files of `old` in `new` without copying them. False if one has changed or cannot be."""
    try:
        if as_written(old, files) != files:
            return False
        for path in files:
            try:
                os.link(f"{old}/{path}", f"{new}/{path}")
            except FileNotFoundError:
                (new / path).parent.mkdir(parents=True, exist_ok=True)
                os.link(f"{old}/{path}", f"{new}/{path}")
    except OSError:
        return False
    return True
