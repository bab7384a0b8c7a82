"""The one error that is the user's to fix, and the ways in which a run can end."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal


class UserError(Exception):
    """Bad usage or input. The message names the place, the cause and the remedy. The exit code is 2."""


@dataclass(frozen=True)
class Ending:
    """How a run ended. Unless it finished, `message` says why."""

    how: Literal["finished", "withdrew", "refused", "raised", "interrupted"]
    message: str = ""


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence offering the nearest of `known`, or listing them when none is near."""
    from difflib import get_close_matches  # every worker imports this module

    names = sorted(known)
    if near := get_close_matches(word, names, n=1):
        return f"Did you mean {near[0]}?"
    if not names:
        return "There are none."
    return f"Choose from: {', '.join(names[:12])}{', …' if len(names) > 12 else ''}."
