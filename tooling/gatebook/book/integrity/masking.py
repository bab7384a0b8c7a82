"""Masking words in a sealed file. Every text keeps its length, so quotes and figures keep their places."""

import json
import re
from typing import Any

from ...record.schema import slug

MASK = "X"
PINS = ("digest", "record_digest", "seen")  # these follow from the content
_SHORT = 8  # a shorter name is sought as a whole word: Sam is not in `samples`


def _spellings(words: str) -> list[str]:
    """As typed or with Markdown's backslashes, in JSON, and in an id."""
    typed = "".join(c if c.isalnum() else rf"\\?{re.escape(c)}" for c in words)
    others = {json.dumps(words)[1:-1], *([slug(words)] if len(slug(words)) >= 3 else [])}
    edges = (r"(?:(?<![^\W_])|(?<=\\[nt]))", r"(?![^\W_])") if len(words) < _SHORT else ("", "")
    return [form.join(edges) for form in (typed, *map(re.escape, sorted(others)))]


def pattern_for(secrets: list[str]) -> re.Pattern[str]:
    longest_first = sorted(secrets, key=len, reverse=True)
    return re.compile("|".join(form for each in longest_first for form in _spellings(each)), re.IGNORECASE)


def mask(node: Any, pattern: re.Pattern[str]) -> Any:
    if isinstance(node, str):
        return pattern.sub(lambda found: MASK * len(found[0]), node)
    if isinstance(node, dict):
        return {mask(k, pattern): v if k in PINS else mask(v, pattern) for k, v in node.items()}
    return [mask(item, pattern) for item in node] if isinstance(node, list) else node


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
