"""A record's causes as sentences and as JSON."""

from collections.abc import Iterator
from typing import Any

from ..text.markdown import code, escape
from ..view.causes import Explanation, explanations
from ..view.view import View

FIRST = 3  # arms, and causes of each


def sentences(each: Explanation, most: int | None = None) -> Iterator[tuple[str, str]]:
    """Markdown, each with the address of its cause, if it has one."""
    lines = each.lines[:most]
    yield f"**{each.title}:**", ""
    yield from ((f"Cause {number}: {line.sentences}", line.at) for number, line in enumerate(lines, 1))
    yield escape(f"{each.conclusion(most)} {each.beside}".strip()), ""


def first(view: View) -> Iterator[str]:
    found = explanations(view)
    yield from (text for each in found[:FIRST] for text, _ in sentences(each, FIRST))
    if more := len(found[FIRST:]):
        yield f"{code(f'gatebook show {view.published.id}')} explains {more:,} more."


def as_json(view: View) -> list[dict[str, Any]]:
    """As corrected, the largest change first."""
    found = [
        {"case": each.label, "arm": each.profile.arm, "over": each.profile.over}
        | line.cause.model_dump(exclude={"times"})
        | {side: time.value for side, time in line.cause.times.items()}
        | {"address": line.at, "flag": line.flag}
        for each in explanations(view)
        for line in each.lines
        if not line.withdrawn
    ]
    return sorted(found, key=lambda cause: -abs(cause["after"] - cause["before"]))
