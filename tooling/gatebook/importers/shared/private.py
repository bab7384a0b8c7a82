"""What a result file gives away about its author's machine."""

import re

from ...book.storage.text import line_at

_HOME_PATH = re.compile(
    r"(?<![\w.])(?:"
    r"(?:/mnt/\w|/data|/var)?/(?:home|Users)/[\w.-]++"
    r"|[A-Za-z]:[\\/]{1,2}Users[\\/]{1,2}[\w.-]++|/root(?=/))"
)
_TARGET = (
    r"\w++-(?:\w++-)?(?:linux|darwin|windows|\w*bsd|mingw32|none|wasi)"  # as in x86_64-unknown-linux-gnu
)
_HOST = re.compile(
    r'"(?:host_?name|node)"\s*+:\s*+"([^"\n]++)"'  # JSON
    r"|(?:\bhost(?:[ _]?name)?|\bnode[ _]?name)[*` ]{0,4}[:=|][*` \t]{0,40}"
    rf"(?!{_TARGET})([A-Za-z][\w.-]*+)"  # prose
    r"|\w@([A-Za-z][\w.-]*+)(?::[~/]| ~)",  # a shell prompt
    re.IGNORECASE,
)
_LONG_NUMBERS = re.compile(r"\[[-+\d\s.,e]{1000,}+")


def without_home(text: str) -> str:
    return _HOME_PATH.sub("~", text)


def disclosures(text: str) -> list[str]:
    """The first host name and the first home path in a file, in words."""
    text = _LONG_NUMBERS.sub(lambda samples: "\n" * samples[0].count("\n"), text)  # most of a large file
    found = []
    if host := _HOST.search(text):
        found.append(f"a host name ({host[host.lastindex or 0][:80]}, line {line_at(text, host.end())})")
    if home := _HOME_PATH.search(text):
        found.append(f"a home path ({home[0][:80]}, line {line_at(text, home.end())})")
    return found
