"""What a record holds, counted on its bytes. Decoding and parsing cost many times the time and memory."""

import re
from collections.abc import Iterator

_LISTS = re.compile(rb' (samples|order): \[[-+.,0-9e" ]*+')
_TOP_LEVEL = re.compile(rb"\n[a-z]")
_TOKEN = re.compile(
    rb"""
    (?P<none> \#[^\n]*+ )
    | (?P<one>
        [|>] [-+0-9]*+ \r?+ \n (?:\r?\n)*+ (?P<indent>\ ++) [^\n]*+    # a block of text
            (?: \n (?P=indent) [^\n]*+ | \n \r?+ (?=\n) )*+
        | (?:samples|order):\ \[ [-+.,0-9e"\ ]*+
        | " (?: [^"\\]++ | \\[\s\S] )*+ "?
        | ' [^']*+ (?: '' [^']*+ )*+ '?
        | [^-\s,:\[\]{}] [^\n,:\[\]{}]*+
    )
    | (?P<two> [\[{] | :(?=\r?\n\ *+(?:-\s|\w++:)) | -(?=\ (?:-\s|\w++:)) )    # a list or mapping opens
    """,
    re.VERBOSE,
)
_WEIGHTS = {"none": 0, "one": 1, "two": 2}


def bytes_outside_samples(data: bytes) -> int:
    return len(data) - sum(match.end() - match.start() for match in _LISTS.finditer(data))


def lists(data: bytes) -> Iterator[tuple[str, int, int]]:
    """The kind (`samples`, `baseline` or `order`), position and length of each one-line list."""
    start = data.find(b"\nbaseline:")
    following = _TOP_LEVEL.search(data, start + 1)
    baseline = range(start, following.start() if following else len(data)) if start >= 0 else range(0)
    for match in _LISTS.finditer(data):
        kind = "baseline" if match[1] == b"samples" and match.start() in baseline else match[1].decode()
        yield kind, match.start(), data.count(b",", *match.span()) + 1


def past_nodes(data: bytes, limit: int) -> int | None:
    """Where the keys and values outside those lists pass the limit. It errs low: the parser counts again."""
    count = 0
    for token in _TOKEN.finditer(data):
        count += _WEIGHTS[token.lastgroup or "none"]
        if count > limit:
            return token.start()
    return None
