"""`cargo bench`, with libtest, criterion or both. Each prints one estimate for a benchmark."""

import re

from ...text.units import direction
from ..shared.draft import ImportedRun
from ..shared.headers import known_unit, usual_name

TOOL = "cargo bench"

_NUMBER = r"\d++(?:\.\d++)?"
_LIBTEST = re.compile(
    r"test (.+?) ++\.\.\. (?:bench: *+(\d[\d,]*+(?:\.\d++)?) (\w++)/iter \(.*?\)(?: = (\d++) MB/s)?|FAILED)"
)
# The estimate stands between its bounds. A change from the last run has signs and per cent, unlike these.
_CRITERION = re.compile(rf"(time|thrpt): ++\[ *+{_NUMBER} ++\S++ ++({_NUMBER}) ++(\S++) ++{_NUMBER} ++\S+\]")
RESULT = re.compile(
    rf"^test .+? \.\.\. bench: *+\d|(?<!\S)time: {{3}}\[ *+(?:{_NUMBER} ++\w++ *+){{3}}\]", re.MULTILINE
)
_SCALED = {"ps": (1e-3, "ns")} | {
    f"{prefix}elem/s": (1e3**power, "items/s") for power, prefix in enumerate(("", "K", "M", "G"))
}


def _add(draft: ImportedRun, case: str, number: str, stated: str) -> None:
    factor, unit = _SCALED.get(stated, (1, known_unit(stated) or stated))
    value = float(number.replace(",", "")) * factor
    draft.add(case, case.partition("/")[0], usual_name(unit), [value], unit, direction(unit))


def read(text: str, draft: ImportedRun) -> None:
    """A name may be that of another benchmark in another binary, so repeats are not taken for samples."""
    case = above = ""
    for line in text.split("\n"):
        if found := _LIBTEST.match(line):
            case = draft.distinct(found[1])
            if not found[2]:
                draft.not_measured(case, case.partition("/")[0], "It failed.")
                continue
            _add(draft, case, found[2], found[3])
            if found[4]:
                _add(draft, case, found[4], "MB/s")
        elif found := _CRITERION.search(line):
            if found[1] == "time":  # a long name has a line of its own
                case = draft.distinct(line[: found.start()].strip() or above)
            if case:
                _add(draft, case, found[2], found[3])
        above = line.strip() or above
