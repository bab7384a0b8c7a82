"""The installed packages to which a run's files belong."""

import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

_IN_SITE = re.compile(r"(.*/(?:site|dist)-packages)/(.+)")
_AT_EVERY_START = ("_distutils_hack", "__editable__", "_virtualenv")  # a .pth file loads these


def canonical(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


@cache
def _owners(site: str, changed: int) -> dict[str, list[tuple[str, str, str]]]:
    """For each name at the top of a site-packages folder: its packages, with their versions and files."""
    found = defaultdict(list)
    for listing in (*Path(site).glob("*.dist-info/RECORD"), *Path(site).glob("*-info/top_level.txt")):
        with suppress(OSError):
            text = listing.read_text(errors="replace")
            name, version, *_ = *listing.parent.stem.split("-"), ""
            for top in set(re.findall(r"^[^/,.\n]+", text, re.MULTILINE)):
                found[top].append((canonical(name), version, text))
    return found


def versions(files: Iterable[str]) -> dict[str, str]:
    """Commands may run under several Pythons, so a package may have several versions."""
    folders = {}
    for file in files:
        if (match := _IN_SITE.match(file)) and not match[2].startswith(_AT_EVERY_START):
            folders[match[1], *(match[2].split("/")[:-1][:3] or [match[2]])] = match[2]
    found = defaultdict(set)
    for (site, top, *_), part in folders.items():
        with suppress(OSError):
            owners = _owners(site, Path(site).stat().st_mtime_ns).get(top.partition(".")[0], [])
            shared = len({name for name, *_ in owners}) > 1  # a namespace, such as nvidia
            for name, version, listed in owners:
                if version and name != "gatebook" and (not shared or f"{part}," in listed):
                    found[name].add(version)
    return {name: ", ".join(sorted(found[name])) for name in sorted(found)}
