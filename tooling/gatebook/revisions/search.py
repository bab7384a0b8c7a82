"""Finding the first slow commit in a line of commits, some of which give no answer."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Literal

Answer = Literal["fast", "slow", "unclear", "skipped"]

MOST_UNCLEAR = 6  # commits that stay unclear, before the search gives up


def narrow(line: Sequence[str], ask: Callable[[str], Answer]) -> list[str]:
    """The commits that may be the first slow one. `line` follows a fast commit and ends in a slow one."""
    fast, slow = -1, len(line) - 1
    silent: dict[int, Answer] = {}
    while list(silent.values()).count("unclear") < MOST_UNCLEAR:
        # Commits that give no answer come in stretches, so the next try is the farthest from them all.
        marks = [fast, *sorted(at for at in silent if fast < at < slow), slow]
        start, end = max(pairwise(marks), key=lambda gap: gap[1] - gap[0])
        if end - start < 2:
            break
        answer = ask(line[middle := (start + end) // 2])
        if answer == "fast":
            fast = middle
        elif answer == "slow":
            slow = middle
        else:
            silent[middle] = answer
    return list(line[fast + 1 : slow + 1])
