"""What changed between two editions of a report."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal

from ..record.schema import Record
from ..text.markdown import plain
from .uses import Finder
from .view import View

MAX_COMPARED_WORDS = 2000  # the comparison is quadratic
CONTEXT_WORDS = 12

Run = tuple[Literal["kept", "removed", "added"], str]
_BLOCK = re.compile(r"\n\s*\n|\n(?=\s*(?:[-*+] |\||[0-9]+[.)] ))")  # paragraphs, items and table rows


@dataclass(frozen=True)
class Edit:
    heading: str
    runs: list[Run]


def earlier(view: View, find: Finder) -> View | None:
    """The edition that this report replaces."""
    replaced = [note.replaces for note in view.active if note.replaces]
    return find(replaced[-1]) if replaced and view.published.report else None


def _blocks(record: Record) -> list[tuple[str, str]]:
    """Each block's words, after the heading that it stands under."""
    texts = (
        (s.title, text) for s in record.sections for text in [s.title, *map(plain, _BLOCK.split(s.text))]
    )
    return [(heading, " ".join(text.split())) for heading, text in texts if text.strip(" |-:")]


def _runs(old: list[str], new: list[str]) -> Iterator[Run]:
    steps = [("replace", 0, len(old), 0, len(new))]
    if max(len(old), len(new)) <= MAX_COMPARED_WORDS:
        matcher = SequenceMatcher(None, old, new, autojunk=False)
        steps = [*matcher.get_opcodes()] if matcher.ratio() > 0.4 else steps
    for step, a, b, c, d in steps:
        if step == "equal":
            long = b - a > 2 * CONTEXT_WORDS
            yield (
                "kept",
                " ".join(
                    [*old[a : a + CONTEXT_WORDS], "…", *old[b - CONTEXT_WORDS : b]] if long else old[a:b]
                ),
            )
        else:
            yield "removed", " ".join(old[a:b])
            yield "added", " ".join(new[c:d])


def changes(old: Record, new: Record) -> list[Edit]:
    before, after = _blocks(old), _blocks(new)
    matcher = SequenceMatcher(None, [text for _, text in before], [text for _, text in after], autojunk=False)
    found = []
    for step, a, b, c, d in matcher.get_opcodes():
        if step != "equal":
            paired = b - a == d - c
            pairs = [([x], [y]) for x, y in zip(before[a:b], after[c:d], strict=True)] if paired else None
            for gone, come in pairs or [(before[a:b], after[c:d])]:
                words = (" ".join(text for _, text in blocks).split() for blocks in (gone, come))
                found.append(Edit((come or gone)[0][0], [run for run in _runs(*words) if run[1]]))
    return found + _files(old, new)


def _files(old: Record, new: Record) -> list[Edit]:
    """The first attachment is the report's own source."""
    before, after = ({pin.name: pin.digest for pin in each.attachments[1:]} for each in (old, new))
    runs: list[Run] = [("removed", name) for name in before if name not in after]
    runs += [("added", name) for name in after if name not in before]
    runs += [("added", f"{name} (changed)") for name in after if before.get(name, after[name]) != after[name]]
    return [Edit("Attached files", runs)] if runs else []
