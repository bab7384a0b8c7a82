"""Finding the stored words that a person has copied from the page, the terminal or the file."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache
from heapq import nlargest

from ..record.note import Target
from .markdown import plain
from .passage import Passage
from .reading import Reading, read_as_copied

# Markup that a copy may or may not have, and the bullets and borders that a terminal draws.
_IGNORED = re.compile(r"[\s`*|•◦▪\u2500-\u259f\ufe0e\ufe0f]")
_ALIKE = {**dict.fromkeys('‘’‚‛′“”„‟″«»"', "'"), **dict.fromkeys("‐‑‒–—―−", "-"), "×": "x"}
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")
_NUMBER_GOES_ON = re.compile(r"[0-9][.,]?[0-9]")


@cache
def _fold_char(char: str) -> str:
    if unicodedata.category(char) == "Cf":  # soft hyphens, joiners
        return ""
    return _IGNORED.sub("", _ALIKE.get(char) or unicodedata.normalize("NFKD", char).casefold())


def fold(text: str) -> str:
    """Text less everything that copying changes."""
    return "".join(map(_fold_char, text))


@dataclass(frozen=True)
class Match:
    passage: Passage
    reading: Reading
    first: int  # in the reading
    last: int

    @property
    def target(self) -> Target:
        start, end = self.reading.to_source(self.first, self.last)
        return Target(address=self.passage.address, quote=self.passage.text[start:end], start=start)

    @property
    def context(self) -> str:
        text, start, end = self.reading.text, max(0, self.first - 30), self.last + 30
        return "…" * (start > 0) + " ".join(text[start:end].split()) + "…" * (end < len(text) - 1)

    def cuts_a_word(self) -> bool:
        pairs = (self.reading.text[max(0, edge - 1) : edge + 1] for edge in (self.first, self.last))
        return any(len(pair) == 2 and pair.isascii() and pair.isalnum() for pair in pairs)

    def cuts_a_number(self) -> bool:
        """`5× faster` is not what `1.5× faster` says."""
        text = self.reading.text
        return any(
            (found := _NUMBER_GOES_ON.match(text, start)) and found.end() > edge
            for edge in (self.first, self.last)
            for start in range(max(0, edge - 2), edge)
        )


def _occurrences(passage: Passage, reading: Reading, wanted: str) -> Iterator[Match]:
    text = reading.text
    folded = fold(text)
    found = folded.find(wanted)
    origin = [index for index, char in enumerate(text) for _ in _fold_char(char)] if found >= 0 else []
    while found >= 0:
        match = Match(passage, reading, origin[found], origin[found + len(wanted) - 1] + 1)
        if not match.cuts_a_number():
            yield match
        found = folded.find(wanted, found + len(wanted))


def spellings(quote: str) -> list[str]:
    """The quote folded as it stands, as Markdown, and as a terminal prints addresses, lists and links."""
    unmarked = re.sub(r"(?m)^[\s>▌│]*(?:[-+•]|#+|[0-9]+[.)]?)?[ \t]+| \(https?://[^\s)]+\)", "", quote)
    trimmed = re.sub(r"^\[[a-z]+(/\S+)?\] ", "", quote.strip()).strip('…“”"')
    forms = (quote, plain(quote), trimmed, *([unmarked] if "\n" in quote.strip() or "://" in quote else []))
    return [form for form in dict.fromkeys(map(fold, forms)) if form]


def _readings(passages: Sequence[Passage]) -> Iterator[list[tuple[Passage, Reading]]]:
    yield [(passage, passage.reading) for passage in passages]
    typeset = [each for each in passages if each.markdown and re.search(r"\$|\[\^|```math", each.text)]
    yield [(passage, read_as_copied(passage.text, passage.shared)) for passage in typeset]


def find(passages: Sequence[Passage], quote: str) -> list[Match]:
    """Every place where the quote stands, in time linear in the text. Whole words are preferred."""
    for readings in _readings(passages):
        for wanted in spellings(quote):
            if matches := [match for pair in readings for match in _occurrences(*pair, wanted)]:
                return [match for match in matches if not match.cuts_a_word()] or matches
    return []


def _trigrams(text: str) -> set[str]:
    return {text[index : index + 3] for index in range(len(text) - 2)}


def nearest(passages: Sequence[Passage], quote: str) -> tuple[str, str] | None:
    """The address and the words of the sentence most like the quote."""
    wanted = fold(quote)[:400]
    trigrams = _trigrams(wanted)
    sentences = (
        (passage.address, sentence[start : start + 400])
        for passage in passages
        for sentence in _SENTENCE_END.split(passage.reading.text)
        for start in range(0, len(sentence), 400)
    )

    def likeness(found: tuple[str, str]) -> tuple[int, int]:
        blocks = SequenceMatcher(None, wanted, fold(found[1]), autojunk=False).get_matching_blocks()
        return sum(block.size for block in blocks if block.size > 2), -len(found[1])

    # difflib is quadratic, so it only ranks a shortlist.
    shortlist = nlargest(10, sentences, key=lambda found: len(trigrams & _trigrams(fold(found[1]))))
    return max(shortlist, key=likeness, default=None)
