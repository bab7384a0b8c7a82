"""`go test -bench`. A benchmark's repeats, as from `-count`, are its samples."""

import re
from collections import Counter
from collections.abc import Iterator

from ...text.units import direction
from ..shared.draft import ImportedRun, scalars, typed
from ..shared.headers import known_unit

TOOL = "go test"

_NAME = r"Benchmark(?![a-z])\S*+"
_NUMBER = r"(?:[-+]?\d++(?:\.\d++)?(?:e[-+]?\d++)?|NaN|[-+]Inf)"
_FIGURES = rf"[ \t]*+\d++((?:[ \t]++{_NUMBER}[ \t]++[^\s\d]\S*+)++)[ \t]*+$"
RESULT = re.compile(rf"^(?:{_NAME}[ \t]|(?=[ \d]+\t.* ns/op)){_FIGURES}", re.MULTILINE)
_STARTED = re.compile(rf"({_NAME}) *+\t")
_ENDED = re.compile(rf"--- (FAIL|SKIP): ({_NAME})")
_PROCS = re.compile(r"-\d+$")
_METRICS = {"ns/op": "time", "MB/s": "bandwidth", "B/op": "memory", "allocs/op": "allocs"}


def metric_name(unit: str) -> str:
    return _METRICS.get(unit) or unit.replace("/", "_per_")


def _results(text: str) -> Iterator[tuple[str, str, list[str] | str]]:
    """Each package and name, with its figures and units in turn or with why it has none."""
    package = waiting = ""  # what a benchmark prints stands between its name and its figures
    for line in text.split("\n"):
        if line.startswith("pkg: "):
            package = line[5:].strip()
        if started := _STARTED.match(line):
            if waiting:
                yield package, waiting, "It printed no result."
            waiting = started[1]
        if ended := _ENDED.search(line):
            yield package, ended[2], "It failed." if ended[1] == "FAIL" else "It was skipped."
            waiting = ""
        elif (result := RESULT.match(line)) and (waiting or line.startswith("Benchmark")):
            yield package, waiting or line.split()[0], result[1].split()
            waiting = ""
    if waiting:
        yield package, waiting, "It printed no result."


def read(text: str, draft: ImportedRun) -> None:
    found: dict[tuple[str, str], dict[str, list[float]]] = {}
    problems: dict[tuple[str, str], str] = {}
    for package, name, result in _results(text):
        series = found.setdefault((package, name), {})
        draft.expect(len(found))
        if isinstance(result, str):
            problems[package, name] = result
            continue
        for number, unit in zip(result[::2], result[1::2], strict=True):
            series.setdefault(unit, []).append(float(number))
    packages = Counter(name for _, name in found)
    for (package, name), series in found.items():
        case = f"{package}.{name}" if packages[name] > 1 else name
        arm, *parts = _PROCS.sub("", name).split("/")
        if (package, name) in problems:
            draft.not_measured(case, arm, problems[package, name])
            continue
        params = {key: typed(value) for key, _, value in (part.partition("=") for part in parts) if value}
        draft.describe(case, params=scalars({"pkg": package} | params))
        for stated, samples in series.items():
            unit = known_unit(stated) or stated
            draft.add(case, arm, metric_name(stated), samples, unit, direction(unit))
    facts = dict(re.findall(r"^(cpu|goos|goarch): (.*\S)", text, re.MULTILINE))
    names = {"device": "cpu", "os": "goos", "architecture": "goarch"}
    draft.environment |= scalars({ours: facts.get(theirs) for ours, theirs in names.items()})
