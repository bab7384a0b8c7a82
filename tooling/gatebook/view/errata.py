"""The dated corrections that an imported report had already made, in its own words."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from ..errors import UserError
from ..record.note import Kind
from ..record.schema import Record, Section
from ..text.dates import past_day
from ..text.markdown import parse, words

_WORD = r"(?P<word>correction|erratum|errata|retracted|retraction)\b"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
_DATE = (
    rf"(?P<date>\d{{4}}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{{4}}"
    rf"|{_DAY} (?:of )?[a-z]{{3,9}}\.?,? \d{{4}}|[a-z]{{3,9}}\.? {_DAY},? \d{{4}})"
)
_OPENINGS = [
    re.compile(rf"\W*{_WORD}(?:[^.(\n]{{1,60}}\(|\W*)(?:(?:of|on|added|dated)\W+)?{_DATE}", re.IGNORECASE),
    re.compile(rf"\W*{_DATE}\W+{_WORD}\s*(?:[:.)\]–—-]|$)", re.IGNORECASE),
]


@dataclass(frozen=True)
class Erratum:
    kind: Kind
    date: str
    address: str  # of the section that holds it
    text: str  # Markdown


def _erratum(opening: str, section: Section, text: str) -> Iterator[Erratum]:
    if found := next(filter(None, (pattern.match(opening[:200]) for pattern in _OPENINGS)), None):
        kind: Kind = "retraction" if found["word"].lower().startswith("retract") else "correction"
        with suppress(UserError):  # a date that could mean two days is not guessed
            yield Erratum(kind, past_day(found["date"]).isoformat(), f"section/{section.id}", text)


def _blocks(section: Section) -> Iterator[Erratum]:
    """A paragraph, or the whole of a quote or an alert that it opens."""
    tokens, lines = parse(section.text), section.text.split("\n")
    quoted: list[int] | None = None
    for token in tokens:
        if token.type in ("blockquote_open", "alert_open") and token.level == 0:
            quoted = token.map
        elif token.type == "inline" and token.map:
            unquoted = (re.sub("^ {0,3}> ?", "", line) for line in lines[slice(*quoted or (0, 0))])
            whole = re.sub(r"^\[!\w+\]\s*", "", "\n".join(unquoted))
            yield from _erratum(words(token), section, whole or token.content)
            quoted = None


def errata(record: Record) -> list[Erratum]:
    found: list[Erratum] = []
    for section in record.sections if record.provenance.imported else ():
        found += _erratum(section.title, section, section.text or section.title)
        if re.search(_WORD, section.text, re.IGNORECASE):
            found += _blocks(section)
    return found
