"""Which history a record belongs to, and where in it. Worked out on reading, so old records join up."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Literal, NamedTuple

from ..errors import UserError
from ..record.schema import Record, Scalar
from ..text.dates import past_day

Branch = Literal["main", "current", "side"]  # the default branch, another that is checked out, or any other

# They describe one file, not what was measured.
_IMPORT_FLAGS = {"gate", "title", "date", "machine", "columns", "unit", "small", "source_digest"}

_SAVED_BY_PYTEST = re.compile(r"\d{4}_.+", re.DOTALL)  # a counter, then a commit and a time, or a label
_STAMP = re.compile(
    r"(?<![^\W_])(?:"
    r"(?P<day>(?:19|20)\d\d(?P<mark>[-_.]?)(?:0[1-9]|1[0-2])(?P=mark)[0-3]\d)"
    r"(?:[T_ -]?[0-2]\d(?:[-_:.]?[0-5]\d){1,2}Z?)?"  # a time
    r"|(?=\d*[a-f])(?=[a-f]*\d)[0-9a-f]{7,40}"  # a commit
    r")(?![^\W_])"
)


class CommitRank(NamedTuple):
    """Where git has a commit."""

    branch: Branch
    depth: int


Ancestry = Mapping[str, CommitRank]  # by commit, as records spell it


def day_in(stem: str) -> str | None:
    """The day in a file's name, if it holds just one that a measurement can have."""
    days = {re.sub(r"\D", "", found["day"]) for found in _STAMP.finditer(stem) if found["day"]}
    with suppress(UserError):
        return past_day(days.pop()).isoformat() if len(days) == 1 else None
    return None


def saved_by_pytest(tool: str, stem: str) -> bool:
    """Whether pytest-benchmark chose this file name, which differs for every run."""
    return tool == "pytest-benchmark" and _SAVED_BY_PYTEST.fullmatch(stem) is not None


def history_name(record: Record) -> str:
    """The gate. An import that was named after its file loses the date or commit in that name."""
    imported = record.provenance.imported
    if not imported or not record.cases or "gate" in record.provenance.options:
        return record.gate
    if saved_by_pytest(imported.tool, record.gate):
        return imported.tool
    if not imported.file.startswith(record.gate) or not _STAMP.search(record.gate):
        return record.gate
    return re.sub(r"([-_. ])[-_. ]+", r"\1", _STAMP.sub("", record.gate)).strip("-_. ") or imported.tool


def history_options(record: Record) -> dict[str, Scalar | None]:
    """The options in which two records of one history must agree to share a trend."""
    ignored = _IMPORT_FLAGS if record.provenance.imported else ()
    return {name: value for name, value in record.provenance.options.items() if name not in ignored}
