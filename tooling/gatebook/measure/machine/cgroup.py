"""A container's CPU quota, and how often it was held back. Both versions of cgroups are read."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath


@dataclass(frozen=True)
class Quota:
    cores: float
    folder: Path

    def throttled(self) -> int:
        """The number of periods so far in which the group used up its quota and had to wait."""
        with suppress(OSError, ValueError, KeyError):
            lines = (self.folder / "cpu.stat").read_text().splitlines()
            return int(dict(line.split() for line in lines)["nr_throttled"])
        return 0


def _folders(root: Path) -> Iterator[Path]:
    """This process's group and those above it. A container often has its own group mounted as the top."""
    for line in (root / "proc/self/cgroup").read_text().splitlines():
        _, controllers, path = line.split(":", 2)
        if not controllers or "cpu" in controllers.split(","):
            group = PurePosixPath(path.lstrip("/"))
            for mount in {controllers, "cpu" if controllers else ""}:
                yield from (root / "sys/fs/cgroup" / mount / each for each in (group, *group.parents))


def _cores(folder: Path) -> float | None:
    with suppress(OSError, ValueError):  # "max" and -1 mean no limit
        if (folder / "cpu.max").exists():
            allowed, period = (folder / "cpu.max").read_text().split()
        else:
            allowed, period = ((folder / f"cpu.cfs_{name}_us").read_text() for name in ("quota", "period"))
        return int(allowed) / int(period) if int(allowed) > 0 else None
    return None


def quota(root: Path = Path("/")) -> Quota | None:
    """The tightest quota that applies to this process, if there is one."""
    with suppress(OSError, ValueError):
        found = [Quota(cores, folder) for folder in _folders(root) if (cores := _cores(folder))]
        return min(found, key=lambda each: each.cores, default=None)
    return None
