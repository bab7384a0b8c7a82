"""Is a file past a limit refused within 2 s and 200 MB? Does ten times the input take at most 12× the time?

    python benchmarks/limits.py

A refusal is measured as a whole process. Growth is measured inside one, the best of three with the two sizes in
turn, since start-up would hide it. The inputs are made up, and kept in a temporary folder. Linux only.
"""

import gc
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from gatebook.book.store import Book
from gatebook.book.text import MAX_ATTACHMENT_BYTES, MAX_FILE_BYTES
from gatebook.book.yaml_read import MAX_NODES
from gatebook.importers._draft import MAX_ENTRIES
from gatebook.importers._json import MAX_TOKENS, MAX_VALUES
from gatebook.importers._prepare import Given, prepare
from gatebook.importers._source import Source
from gatebook.importers.markdown_report import MAX_HEADINGS, MAX_REPORT_BYTES
from gatebook.record.note import MAX_NOTE_LENGTH
from gatebook.record.schema import MAX_SAMPLES

SECONDS, MEGABYTES, GROWTH = 2.0, 200, 12.0

# A child's peak memory starts at its parent's, so the command is started by a small process of its own.
LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
code = subprocess.run([sys.executable, "-m", "gatebook", *sys.argv[1:]], stdout=subprocess.DEVNULL).returncode
print(code, time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024 / 1e6)
"""


def report(sections: int) -> str:
    table = "| Shape | Time |\n|---|---|\n" + "| 1k | 12.1 ms |\n" * 40
    return f"## Run\n\nIt was **fast**.\n\n> Or so\n> it seemed.\n\n- one\n- two\n\n{table}\n" * sections


def table(rows: int) -> str:
    return "case,arm,metric,unit,median\n" + "".join(f"n={n},a,time,ms,1.5\n" for n in range(rows))


def triton(rows: int) -> str:
    return "x_val;a-latency;b-latency\n" + "".join(f"{n};1.5;2.5\n" for n in range(rows))


def hyperfine(samples: int) -> str:
    return json.dumps({"results": [{"command": "a", "times": [1 + n / 7e6 for n in range(samples)]}]})


def google(count: int) -> str:
    rows = [{"name": f"a/{n}", "real_time": 1.5, "cpu_time": 1.5} for n in range(count)]
    return json.dumps({"context": {}, "benchmarks": rows})


def pytest_benchmark(count: int) -> str:
    stats = {"median": 1.5, "rounds": 20, "data": [1.5] * 20}
    return json.dumps({"benchmarks": [{"fullname": f"t[{n}]", "stats": stats} for n in range(count)]})


def past_limits(record: str) -> Iterator[tuple[str, str, str, str]]:
    """What is wrong, the command that meets it, the file's text, and words of the refusal."""
    aliases = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30))
    yield "record: size", "show", "#" * (MAX_FILE_BYTES + 1), "limit"
    yield "record: nesting", "show", "a: " + "[" * 10**7, "limit"
    yield "record: aliases", "show", "a0: &a0 [1]\n" + aliases, "aliases"
    yield "record: values", "show", "a: [" + "1.5, " * (7 * MAX_NODES) + "]", "limit"
    yield "record: keys", "show", "".join(f"k{n}: v\n" for n in range(MAX_NODES)), "limit"
    yield (
        "record: samples",
        "show",
        record.replace("samples: [", "samples: [" + "1.5, " * MAX_SAMPLES),
        "limit",
    )
    yield "note: length", "note", "word " * (15 * MAX_NOTE_LENGTH), f"{MAX_NOTE_LENGTH:,}"
    yield "import: size", "import", " " * (MAX_ATTACHMENT_BYTES + 1), "limit"
    yield "JSON: nesting", "import", "[" * MAX_ATTACHMENT_BYTES, "limit"
    yield "JSON: brackets", "import", '{"a": [' + "[], " * MAX_TOKENS + "1]}", "limit"
    yield "JSON: values", "import", '{"a": [' + "1.5, " * (4 * MAX_VALUES) + "1]}", "limit"
    yield "JSON: results", "import", google(3 * MAX_ENTRIES), "limit"
    yield "Markdown: size", "import", "# Title\n" + "a" * MAX_REPORT_BYTES, "limit"
    yield "Markdown: headings", "import", "# a\n" * (40 * MAX_HEADINGS), "limit"
    yield "CSV: rows", "import", table(40 * MAX_ENTRIES), "limit"


def imported(folder: Path, text: str) -> Path:
    """Read a file, store its record in a new book, and load that."""
    root = Path(tempfile.mkdtemp(dir=folder))
    (root / "input").write_text(text, encoding="utf-8")
    prepared = prepare(Source(root / "input"), Given())
    return Book(root).add_record(prepared.record, prepared.attachments).path


def refusals(folder: Path) -> Iterator[bool]:
    path = imported(folder, hyperfine(6))
    record, root = path.read_text(encoding="utf-8"), path.parents[2]
    arguments = {
        "show": [path.parent.name],
        "note": [path.parent.name, "--file", "input"],
        "import": ["input"],
    }
    for what, command, text, words in past_limits(record):
        path.write_text(record, encoding="utf-8")
        (path if command == "show" else root / "input").write_text(text, encoding="utf-8")
        launch = [sys.executable, "-c", LAUNCHER, command, *arguments[command]]
        result = subprocess.run(launch, cwd=root, capture_output=True, text=True, check=True)
        code, seconds, megabytes = map(float, result.stdout.split())
        refused = code == 2 and words in result.stderr
        good = refused and seconds <= SECONDS and megabytes <= MEGABYTES
        verdict = "ok" if good else "OVER" if refused else f"NOT REFUSED: {result.stderr[-200:]}"
        print(f"{what:24}{seconds:6.2f} s{megabytes:6.0f} MB  {verdict}", flush=True)
        yield good


def growth(folder: Path, make: Callable[[int], str], size: int) -> bool:
    texts, best = [make(size), make(10 * size)], [float("inf")] * 2
    for _ in range(3):
        for index, text in enumerate(texts):
            gc.collect()
            start = time.process_time()
            imported(folder, text)
            best[index] = min(best[index], time.process_time() - start)
    ratio = best[1] / best[0]
    verdict = "ok" if ratio <= GROWTH else "OVER"
    print(
        f"{make.__name__:18}{len(texts[1]) / 1e6:4.1f} MB{best[0]:7.3f} s{best[1]:7.3f} s{ratio:6.1f}×  {verdict}",
        flush=True,
    )
    return ratio <= GROWTH


def main() -> int:
    os.environ["PYTHONPATH"] = str(Path(__file__).resolve().parents[1] / "tooling")
    sizes = {report: 200, table: 500, triton: 300, hyperfine: 20_000, google: 300, pytest_benchmark: 300}
    with tempfile.TemporaryDirectory() as name:
        print(f"Refusals, within {SECONDS:g} s and {MEGABYTES} MB")
        results = list(refusals(Path(name)))
        print(f"\nImporting, storing and loading ten times the input, within {GROWTH:g}× the processor time")
        results += [growth(Path(name), make, size) for make, size in sizes.items()]
    print(f"\n{sum(results)} of {len(results)} are within their targets.")
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(main())
