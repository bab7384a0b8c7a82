"""A report written in Markdown. Each heading starts a section, whose text is kept word for word."""

import re
from dataclasses import dataclass
from itertools import islice, pairwise

from markdown_it import MarkdownIt

from ..book.text import CONFLICT_MARKER, conflicted, too_large
from ..errors import UserError
from ..record.schema import Section, slug
from ..text.markdown import parser
from .shared.draft import Draft
from .shared.source import Format, Source

MAX_REPORT_BYTES = 8 * 2**20
MAX_HEADINGS = 25_000
MAX_HEADING_LENGTH = 1000

_HEADING = re.compile(r"^ {0,3}(?:#{1,6}[ \t]|=+[ \t]*$)", re.MULTILINE)
_SURELY_MARKDOWN = re.compile(r"^ {0,3}(?:#{2,6} |```|\|[ :]*+-++[ :]*+\||:?-{3,}+[ :]*+\|)", re.MULTILINE)
_FRONT_MATTER = re.compile(r"---\n[\w-]+:.*?\n(?:---|\.\.\.)(?=\n|\Z)", re.DOTALL)
# In these, `# ` starts a comment or a title above a table.
_OTHER_SUFFIXES = {".csv", ".tsv", ".yaml", ".yml", ".toml", ".ini", ".py", ".sh"}


@dataclass(frozen=True)
class _Heading:
    start: int  # its lines
    end: int
    level: int
    title: str


def _recognises(source: Source) -> bool:
    suffix = source.path.suffix.lower()
    if source.json:
        return False
    if suffix in (".md", ".markdown") or _SURELY_MARKDOWN.search(source.text, 0, 2**20):
        return True
    return suffix not in _OTHER_SUFFIXES and _HEADING.search(source.text, 0, 2**20) is not None


def _words(heading: str) -> str:
    """A heading without its markup."""
    tokens = parser().parseInline(heading)[0].children or []
    return "".join(token.content for token in tokens).strip()


def _headings(text: str, name: str) -> list[_Heading]:
    """Those that are not inside code, a comment, a quote or a list."""
    if front := _FRONT_MATTER.match(text):  # its closing dashes would make it a heading
        text = "\n" * front[0].count("\n") + text[front.end() :]
    tokens = MarkdownIt("commonmark").disable(["inline", "reference"]).parse(text)
    if CONFLICT_MARKER.search(text):
        code = {n for token in tokens if token.type == "fence" and token.map for n in range(*token.map)}
        for number, line in enumerate(text.split("\n")):
            if line.startswith("<<<<<<< ") and number not in code:
                raise conflicted(name, number + 1)
    return [
        _Heading(token.map[0], token.map[1], int(token.tag[1]), _words(inline.content))
        for token, inline in pairwise(tokens)
        if token.type == "heading_open" and token.level == 0 and token.map
        # Dashes under a table or a long paragraph were meant as a rule.
        if "\n" not in inline.content and len(inline.content) <= MAX_HEADING_LENGTH
    ]


def _trimmed(lines: list[str]) -> str:
    filled = [n for n, line in enumerate(lines) if line.strip()]
    return "\n".join(lines[filled[0] : filled[-1] + 1]) if filled else ""


def _read(source: Source, draft: Draft) -> None:
    if len(source.data) > MAX_REPORT_BYTES:
        raise too_large(source.name, MAX_REPORT_BYTES)
    crowded = any(islice(_HEADING.finditer(source.text), MAX_HEADINGS, None))  # known without parsing
    if crowded or len(headings := _headings(source.text, source.name)) > MAX_HEADINGS:
        raise UserError(f"{source.name}: more than the limit of {MAX_HEADINGS:,} headings. Split the report.")
    if not headings and source.text.lstrip().startswith("```"):
        draft.warnings.append("it is a code block, kept as text. To import its figures, remove the fences.")
    lines = source.text.split("\n")
    starts = [heading.start for heading in headings] + [len(lines)]
    if above := _trimmed(lines[: starts[0]]):
        draft.sections.append(Section(id="top", title="", level=0, text=above))
    taken = {section.id for section in draft.sections}
    for heading, end in zip(headings, starts[1:], strict=True):
        section_id = slug(draft.distinct(slug(heading.title.lower()[:70])), taken)
        taken.add(section_id)
        text = _trimmed(lines[heading.end : end])
        draft.sections.append(Section(id=section_id, title=heading.title, level=heading.level, text=text))
    if headings and all(headings[0].level < other.level or headings[0].level == 1 for other in headings[1:]):
        draft.title = headings[0].title


FORMAT = Format(
    tool="Markdown",
    looks_like="a report with a heading or a table, or any file named *.md",
    suffix=".md",
    recognises=_recognises,
    read=_read,
    last_resort=True,
)
