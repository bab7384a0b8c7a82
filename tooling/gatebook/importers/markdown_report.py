"""Reports written in Markdown. `shared.reports` adds the files and the other reports that they link to."""

import re
from itertools import islice

from ..book.reports.sealing import refuse_conflicts_outside_code
from ..book.storage.text import too_large
from ..errors import UserError
from ..text import dates, sections
from .shared.draft import ImportedRun
from .shared.source import Format, Source

MAX_REPORT_BYTES = 8 * 2**20
MAX_HEADINGS = 25_000

_HEADING = re.compile(r"^ {0,3}(?:#{1,6}[ \t]|=+[ \t]*$)", re.MULTILINE)
_SURELY_MARKDOWN = re.compile(r"^ {0,3}(?:#{2,6} |```|\|[ :]*+-++[ :]*+\||:?-{3,}+[ :]*+\|)", re.MULTILINE)
# In these, `# ` starts a comment or a title above a table.
_OTHER_SUFFIXES = {".csv", ".tsv", ".yaml", ".yml", ".toml", ".ini", ".py", ".sh"}


def _recognises(source: Source) -> bool:
    suffix = source.path.suffix.lower()
    if source.json:
        return False
    if suffix in (".md", ".markdown") or _SURELY_MARKDOWN.search(source.text, 0, 2**20):
        return True
    return suffix not in _OTHER_SUFFIXES and _HEADING.search(source.text, 0, 2**20) is not None


def _read(source: Source, draft: ImportedRun) -> None:
    if len(source.data) > MAX_REPORT_BYTES:
        raise too_large(source.name, MAX_REPORT_BYTES)
    crowded = any(islice(_HEADING.finditer(source.text), MAX_HEADINGS, None))  # known without parsing
    document = sections.split("" if crowded else source.text, source.name)
    if crowded or sum(section.level > 0 for section in document.sections) > MAX_HEADINGS:
        raise UserError(f"{source.name}: more than the limit of {MAX_HEADINGS:,} headings. Split the report.")
    refuse_conflicts_outside_code(source.text, source.name)
    if not any(section.level for section in document.sections) and source.text.lstrip().startswith("```"):
        draft.warnings.append("it is a code block, kept as text. To import its figures, remove the fences.")
    draft.title, draft.sections = document.title, document.sections
    if written := document.front.get("date"):
        try:
            draft.date = dates.past_day(written).isoformat()
        except UserError as error:
            draft.warnings.append(f"the date in its front matter was left out. {error}")


FORMAT = Format(
    tool="Markdown",
    looks_like="a report with a heading or a table, or any file named *.md",
    suffix=".md",
    recognises=_recognises,
    read=_read,
    last_resort=True,
)
