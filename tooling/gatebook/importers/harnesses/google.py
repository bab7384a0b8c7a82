"""Google Benchmark's console, read into the rows of its JSON so that the two give the same cases."""

import re
from typing import Any

from ..google_benchmark import GoogleRow, add_rows
from ..shared.draft import ImportedRun

TOOL = "Google Benchmark console"

RESULT = re.compile(r"^Benchmark ++Time ++CPU ++Iterations(.*)", re.MULTILINE)
_NUMBER = r"-?\d++(?:\.\d++)?(?:e[-+]?\d++)?"
_ROW = re.compile(rf"(\S.*?)(?<! ) ++({_NUMBER}) (ns|us|ms|s) ++({_NUMBER}) \3 ++(\d{{1,18}})(?!\S)(.*)")
_STOPPED = re.compile(r"(\S.*?)(?<! ) ++(ERROR OCCURRED|SKIPPED): '(.*)")
_AGGREGATE = re.compile(r"(.*)_(mean|median|stddev|cv)")
_COUNTER = re.compile(rf"({_NUMBER})([kKMGTPEmunpf]?)(i?)(?:/s|s)?")
_POWERS = {prefix: power for power, prefix in enumerate(["f", "p", "n", "u", "m", "", *"kMGTPE"], -5)}


def _counters(rest: str, columns: list[str]) -> dict[str, float]:
    """`name=1.5k`, or in the tabular form a value under each title. A label may follow."""
    words, found = rest.split(), {}
    pairs = zip(columns, words, strict=False) if columns else (word.rpartition("=")[::2] for word in words)
    for name, text in pairs:
        if name and (counter := _COUNTER.fullmatch(text)):
            base = 1024.0 if counter[3] or name == "bytes_per_second" else 1000.0  # older ones omit the i
            key = f"{name}_counter" if name in GoogleRow.model_fields or name == "threads" else name
            found[key] = float(counter[1]) * base ** _POWERS[counter[2].replace("K", "k")]
    return found


def read(text: str, draft: ImportedRun) -> None:
    rows: list[dict[str, Any]] = []
    columns: list[str] = []
    for line in text.split("\n"):
        if header := RESULT.match(line):
            columns = [title for title in header[1].split() if title != "UserCounters..."]
        elif stopped := _STOPPED.match(line):
            flag, key = ("skipped", "skip") if stopped[2] == "SKIPPED" else ("error_occurred", "error")
            rows.append({"name": stopped[1], flag: True, f"{key}_message": stopped[3].removesuffix("'")})
        elif row := _ROW.match(line):
            times = {"real_time": float(row[2]), "time_unit": row[3], "cpu_time": float(row[4])}
            rows.append({"name": row[1], "repetitions": int(row[5]), **times, **_counters(row[6], columns)})
    # Repetitions are followed by their aggregates. Without those, like names are different benchmarks.
    repeated = {found[1] for row in rows if (found := _AGGREGATE.fullmatch(row["name"]))}
    for number, each in enumerate(rows):
        if "real_time" in each and each["name"] not in repeated and not _AGGREGATE.fullmatch(each["name"]):
            each["family_index"] = number
    add_rows([GoogleRow.model_validate(each) for each in rows], draft)
