"""Finding known words however they were written: in any case, escaped, as an id, or cut short."""

import html
import json
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from urllib.parse import quote

Span = tuple[int, int]

_SHORT = 8  # a shorter name is sought as a whole word: Sam is not in `samples`
_FRAGMENT = 6  # the least that is recognised of words that were cut short
_LONG_FRAGMENT = 16
_MOST_TRIED = 1000  # a log may hold thousands of tokens that start alike
_CUT_ID = 48  # no shorter id was cut
_ELLIPSES = ("...", "…")
_END = r"(?:-[0-9a-f]{6,8}|-\d+)?(?![\w.+-])"  # with what makes a cut id distinct


def fold(text: str) -> str:
    """In lower case, with every character in its place."""
    return text.replace("İ", "i").lower()


@lru_cache(maxsize=1024)
def _patterns(words: str) -> list[re.Pattern[str]]:
    """Any punctuation stands for any other, which covers Markdown's escapes, a shell's quotes and ids."""
    forms = {words, json.dumps(words)[1:-1], quote(words, "", errors="replace"), html.escape(words)}
    found = []
    for form in sorted(map(fold, forms)):
        parts = re.split(r"([\W_]+)", form)
        if len("".join(parts[::2])) < 3:
            found.append(re.escape(form))
            continue
        for n in range(1, len(parts), 2):
            if parts[n - 1] and parts[n + 1]:
                parts[n] = rf"(?:[^\w\0]|_){{1,{5 * len(parts[n])}}}"
            elif parts[n - 1]:
                parts[n] = "(?:{})?".format("".join(rf"\\?{re.escape(c)}" for c in parts[n]))
            else:  # a pattern that starts with a literal is quick to find
                found.append(re.escape(form))
                parts[n] = ""
        found.append("".join(parts))
    return [re.compile(each) for each in found]


def _stands_alone(text: str, start: int, end: int) -> bool:
    joined = text[start - 1 : start].isalnum() and text[start - 2 : start] not in ("\\n", "\\t")
    return not joined and not text[end : end + 1].isalnum()


def _is_cut(text: str, start: int, end: int) -> bool:
    if text.startswith(_ELLIPSES, end):
        return True
    if not re.compile(_END).match(text, end):
        return False
    in_cut_id = end >= _CUT_ID and re.fullmatch(r"[\w.+-]+", text[end - _CUT_ID : end])
    return bool(in_cut_id) or (end - start >= _LONG_FRAGMENT and text[end : end + 1] in "\n\0'\"")


def _dashed(text: str) -> str:
    return re.sub(r"[^\w\0]|_", "-", text)


def _in_common(one: str, other: str) -> int:
    differing = (n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def _fragments(words: str, text: str, whole: set[int]) -> Iterator[Span]:
    """The start of the words where an id or a message was cut, and their end after an ellipsis.
    `whole` are the places where all of them stand."""
    for form in {_dashed(words), _dashed(re.sub(r"[^\w.+]+", "-", words)).lstrip("-")}:
        heads = re.finditer(form[:_FRAGMENT].replace("-", r"[\W_]"), text) if form[:1].isalnum() else ()
        for start in islice((head.start() for head in heads if head.start() not in whole), _MOST_TRIED):
            longest = _in_common(form, _dashed(text[start : start + len(form)]))
            ends = range(start + longest, start + max(_FRAGMENT, longest - 9) - 1, -1)
            if end := next((end for end in ends if _is_cut(text, start, end)), None):
                yield start, end
    for found in re.finditer(re.escape(words[-_FRAGMENT:]), text):
        before = text[max(0, found.end() - len(words) - 2) : found.end()]
        if "..." in before or "…" in before:
            start = found.end() - _in_common(words[::-1], before[::-1])
            if text.endswith(_ELLIPSES, 0, start):
                yield start, found.end()


def occurrences(sought: Iterable[str], text: str) -> Iterator[tuple[int, int, str]]:
    """Each span of the text that holds one of these, with which. Spans may overlap."""
    folded = fold(text)
    for words in sought:
        spans = [found.span() for pattern in _patterns(words) for found in pattern.finditer(folded)]
        if len(words) < _SHORT:
            spans = [span for span in spans if _stands_alone(folded, *span)]
        else:
            spans += _fragments(fold(words), folded, {start for start, _ in spans})
        yield from ((*span, words) for span in spans)
