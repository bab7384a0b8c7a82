"""Which history a record belongs to. It is worked out on reading, so records of any age join up."""

import re

from ..record.schema import Record, Scalar

# They describe one file, not what was measured.
_IMPORT_FLAGS = {"gate", "title", "date", "machine", "columns", "unit", "small", "source_digest"}

_SAVED_BY_PYTEST = re.compile(r"\d{4}_.+", re.DOTALL)  # a counter, then a commit and a time, or a label
_STAMP = re.compile(
    r"(?<![^\W_])(?:"
    r"(?:19|20)\d\d([-_.]?)(?:0[1-9]|1[0-2])\1[0-3]\d(?:[T_ -]?[0-2]\d(?:[-_:.]?[0-5]\d){1,2}Z?)?"  # a date
    r"|(?=\d*[a-f])(?=[a-f]*\d)[0-9a-f]{7,40}"  # a commit
    r")(?![^\W_])"
)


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
