"""Masking words in a sealed file. Every text keeps its length, so quotes and figures keep their places."""

from typing import Any

from ..privacy.known import MASK
from ..privacy.spellings import occurrences

PINS = ("digest", "record_digest", "seen")  # these follow from the content


def mask(node: Any, secrets: list[str]) -> Any:
    if isinstance(node, str):
        for start, end, _ in occurrences(secrets, node):
            node = node[:start] + MASK * (end - start) + node[end:]
        return node
    if isinstance(node, dict):
        return {mask(k, secrets): v if k in PINS else mask(v, secrets) for k, v in node.items()}
    return [mask(item, secrets) for item in node] if isinstance(node, list) else node


def is_masked(old: Any, new: Any) -> bool:
    """Whether `new` is `old` but for masked characters. No number can differ."""
    if isinstance(old, str) and isinstance(new, str):
        return len(old) == len(new) and all(b in (a, MASK) for a, b in zip(old, new, strict=True))
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(is_masked, old, new))
    if isinstance(old, dict) and isinstance(new, dict):
        gone, come = ([[k, v] for k, v in a.items() if k not in b] for a, b in ((old, new), (new, old)))
        return is_masked(gone, come) and all(is_masked(v, new[k]) for k, v in old.items() if k in new)
    return bool(old == new)


def only_masked(old: dict[str, Any], new: dict[str, Any]) -> bool:
    """The same for a whole record or note, whose pins have been renewed."""

    def unpinned(content: dict[str, Any]) -> dict[str, Any]:
        seen = content.get("seen")
        return content | dict.fromkeys(PINS) | {"seen": sorted(seen) if isinstance(seen, dict) else seen}

    return is_masked(unpinned(old), unpinned(new))
