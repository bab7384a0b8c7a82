"""What a file gives away about its author's machine."""

import csv
import io
import os
import re
from collections.abc import Iterator
from contextlib import suppress

from .spellings import Span, fold

_HOME = r"(?:/home/|/Users/|:[\\/]{1,2}Users[\\/]{1,2})[\w.-]++|/root(?=/)"
_BEFORE_HOME = r"(?<![\w.])(?:/mnt/\w|/data|/var|[A-Za-z](?=:))?(?=[/:])"
_IN_JSON = (
    r'"host_?name"\s*+:\s*+"(\w[^"\n\0]*+)"',
    r'"machine_info"\s*+:\s*+\{[^{}]{0,2000}?"node"\s*+:\s*+"([^"\n\0]++)"',
    r'"params"\s*+:\s*+\{[^{}]{0,2000}?"machine"\s*+:\s*+"([^"\n\0]++)"',  # asv
)
_LABEL = r"[*` ]{0,4}+[:=|][*` \t]{0,40}+"
_NAME = r"([a-z][\w-]*+(?:\.[\w-]++)*+)(?![(\[])"
_IN_PROSE = (
    rf"host[ _]?name[*` ]{{0,4}}+:[*` \t]{{0,40}}+(?=[\w.-]{{4}}){_NAME}",
    rf"(?:host|node)[ _]?name{_LABEL}(?=[a-z]*+[\d-]){_NAME}",
    # `host` is also the other side of a GPU, and a compiler's word for its platform.
    rf"host{_LABEL}(?![\w-]*-(?:linux|darwin|windows|\w*bsd|none|64))(?=[a-z]\w*+-[a-z-]*+\d){_NAME}",
    rf"host{_LABEL}(?=[\w.-]+\.(?:local|lan|internal|com|org|net|edu)\b){_NAME}",
    r"@(?<=\w@)([a-z][\w.-]*+)(?::[~/]| ~)",  # a shell prompt
)


def homes(text: str) -> Iterator[Span]:
    """Anyone's home folder, in its usual forms."""
    for found in re.finditer(_HOME, text):
        starts = range(max(0, found.start() - 6), found.start() + 1)
        for before in filter(None, (re.compile(_BEFORE_HOME).match(text, start) for start in starts)):
            if before.end() == found.start():
                yield before.start(), found.end()
                break


def own_home(text: str) -> Iterator[Span]:
    """This user's, wherever it is. A home such as /root names nobody."""
    home = os.path.expanduser("~").rstrip("\\/")  # noqa: PTH111 - it never raises
    for form in {home, home.replace("\\", "\\\\")} if len(re.findall(r"[\\/]", home)) > 1 else ():
        for found in re.finditer(rf"{re.escape(form)}(?![\w-])", text):
            if not text[found.start() - 1 : found.start()].isalnum():
                yield found.span()


def without_home(text: str) -> str:
    for start, end in reversed(list(homes(text))):
        text = f"{text[:start]}~{text[end:]}"
    return text


def _in_a_column(folded: str) -> set[str]:
    """Of a table. Under `host`, a plain word or a number is more likely a GPU's other side."""
    found = set[str]()
    head = folded[:10_000].lstrip("\ufeff").partition("\n")[0]
    if column := re.search(r'(?:^|[,;\t]) ?"?(host(?:[ _]?name)?)"? ?(?:[,;\t]|\r?$)', head):
        rows = csv.reader(io.StringIO(folded.lstrip("\ufeff")), delimiter=max(",;\t", key=head.count))
        with suppress(csv.Error, ValueError):
            place = [cell.strip(' "') for cell in next(rows)].index(column[1])
            found = {cell.strip() for row in rows for cell in row[place : place + 1]}
        found = {name for name in found if column[1] != "host" or not name.isalpha()}
    return {name for name in found if re.fullmatch(_NAME, name) and name.strip("x") and name != "localhost"}


def hosts(text: str, *, in_prose: bool) -> Iterator[Span]:
    """Host names that are labelled so, and their other mentions unless they are plain words."""
    folded, names = fold(text), set()
    for pattern in _IN_JSON + _IN_PROSE * in_prose:
        for found in re.finditer(pattern, folded):
            if found[1].strip("x") and found[1] != "localhost":
                names.add(found[1])
                yield found.span(1)
    distinct = sorted(name for name in names if len(name) > 4 and not name.isalpha())[:20]
    for name in {*distinct, *(_in_a_column(folded) if in_prose else ())}:
        for found in re.finditer(rf"{re.escape(name)}(?![^\W_])", folded):
            if not folded[found.start() - 1 : found.start()].isalnum():
                yield found.span()
