"""Writing a site's files, or taking them from the last build."""

import os
from collections.abc import Iterable
from pathlib import Path

Written = dict[str, tuple[int, int]]  # by path, the size and time of each file just after it was written


def write(folder: Path, path: str, data: bytes) -> None:
    file = folder / path
    try:
        file.write_bytes(data)
    except FileNotFoundError:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)


def as_written(folder: Path, paths: Iterable[str]) -> Written:
    return {path: ((stat := (folder / path).stat()).st_size, stat.st_mtime_ns) for path in paths}


def link(files: Written, old: Path, new: Path) -> bool:
    """Put these files of `old` in `new` without copying them. False if one has changed or cannot be."""
    try:
        if as_written(old, files) != files:
            return False
        for below in {path.rpartition("/")[0] for path in files}:
            (new / below).mkdir(parents=True, exist_ok=True)
        for path in files:
            os.link(f"{old}/{path}", f"{new}/{path}")
    except OSError:
        for path in files:  # so that writing them anew leaves `old` as it is
            (new / path).unlink(missing_ok=True)
        return False
    return True
