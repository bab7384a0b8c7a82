"""Differential flame graphs, from a profile's file in speedscope's format."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from ...text.units import quantity

DEEPEST, MOST_FRAMES = 60, 3000
OF_ITSELF, OF_ALL = 0.1, 0.01  # a smaller change is not coloured


@dataclass
class Frame:
    """`before` and `after` are seconds with its callees. It is as wide as the slower side needs."""

    name: str
    place: str = ""
    before: float = 0.0
    after: float = 0.0
    width: float = 0.0
    callees: "dict[Any, Frame]" = field(default_factory=dict)

    def measure(self) -> int:
        """Set the widths, and count the frames."""
        below = self.callees.values()
        count = 1 + sum(each.measure() for each in below)
        self.width = max(self.before, self.after, sum(each.width for each in below))
        return count

    @property
    def below(self) -> list[tuple["Frame", float]]:
        """The widest first, each with its width in percent of this one's."""
        callees = sorted(self.callees.values(), key=lambda each: -each.width)
        return [(each, round(100 * each.width / self.width, 2)) for each in callees if each.width > 0]

    def heat(self, root: "Frame") -> float:
        """From -1, if it is gone, to 1, if it is new."""
        change, size = self.after - self.before, max(self.before, self.after)
        return (
            round(change / size, 2)
            if size and abs(change) > max(OF_ITSELF * size, OF_ALL * root.width)
            else 0
        )

    @property
    def words(self) -> str:
        before, after = (quantity(each, "s") if each else "none" for each in (self.before, self.after))
        return f"{self.name}{f' ({self.place})' if self.place else ''}: {after}, against {before}"


def _roots(content: Any) -> Iterator[Frame]:
    roots: dict[str, Frame] = {}
    frames = content["shared"]["frames"]
    for profile in content["profiles"]:
        layer, _, side = profile["name"].rpartition(" ")
        root = roots.setdefault(layer, Frame(f"All {layer}"))
        for stack, nanoseconds in zip(profile["samples"], profile["weights"], strict=True):
            path = [root]
            for given in (frames[number] for number in stack[:DEEPEST]):
                place = f"{given['file']}:{given['line']}" if "file" in given else ""
                key = str(given["name"]), place
                path.append(path[-1].callees.setdefault(key, Frame(*key)))
            for frame in path:
                frame.before += nanoseconds / 1e9 if side == "before" else 0
                frame.after += nanoseconds / 1e9 if side == "after" else 0
    return (root for root in roots.values() if root.measure() <= MOST_FRAMES and 0 < root.width < 1e9)


def flames(data: bytes) -> list[Frame]:
    """One for the kernels, the operators and the functions, as far as the file has them."""
    try:
        return list(_roots(json.loads(data)))
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError):
        return []
