"""Files past each limit, and each kind of input at two sizes.

Times are processor times. A refusal is measured as a whole process. Growth is measured inside this one, since
start-up would hide it: the median of several ratios, each from neighbouring runs of the two sizes. The inputs
are made up, and kept in a temporary folder. Linux only.
"""

import gc
import io
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import chdir, redirect_stderr, redirect_stdout
from itertools import islice
from pathlib import Path

from gatebook import Case, Metric, bound, gate
from gatebook.book.storage.text import (
    MAX_ATTACHMENT_BYTES,
    MAX_FILE_BYTES,
    MAX_LISTED,
    MAX_NODES,
    MAX_RECORD_BYTES,
)
from gatebook.cli import application
from gatebook.importers.markdown_report import MAX_HEADINGS, MAX_REPORT_BYTES
from gatebook.importers.shared.draft import MAX_ENTRIES
from gatebook.importers.shared.json_input import MAX_TOKENS, MAX_VALUES
from gatebook.record.note import MAX_NOTE_LENGTH
from gatebook.record.schema import MAX_SAMPLES

APP = application()
RECORD = "input@latest"
LAST_WORDS = "Nothing else was tried."
WIDE = "\N{ROCKET}"  # one such character makes Python keep a whole text at four bytes a character

# A child's peak memory starts at its parent's, so the command is started by a small process of its own.
LAUNCHER = """
import resource, subprocess, sys
code = subprocess.run([sys.executable, "-m", "gatebook", *sys.argv[1:]], stdout=subprocess.DEVNULL).returncode
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(code, used.ru_utime + used.ru_stime, used.ru_maxrss * 1024 / 1e6)
"""


def report(sections: int) -> str:
    table = "| Shape | Time |\n|---|---|\n" + "| 1k | 12.1 ms |\n" * 40
    return (
        f"## Run\n\nIt was **fast**.\n\n> Or so\n> it seemed.\n\n- one\n- two\n\n{table}\n" * sections
        + LAST_WORDS
    )


def prose(sentences: int) -> str:
    return "It was **fast**, or so it `seemed`. " * sentences


def table(cases: int) -> str:
    return "case,arm,metric,unit,median\n" + "".join(
        f"n={n},a,time,ms,1.5\nn={n},b,time,ms,failed\n" for n in range(cases)
    )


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
    samples = record.replace("samples: [", "samples: [" + "1.5, " * MAX_SAMPLES)
    yield "record: size", "show", "#" * (MAX_RECORD_BYTES + 1), "limit"
    yield "record: size without samples", "show", "#" * MAX_RECORD_BYTES, "limit"
    yield "record: nesting", "show", "a: " + "[" * 10**7, "limit"
    yield "record: aliases", "show", "a0: &a0 [1]\n" + aliases, "aliases"
    yield "record: values", "show", "a: [" + "1.5, " * (3 * MAX_NODES) + "]", "limit"
    yield "record: keys", "show", "".join(f"k{n}: v\n" for n in range(MAX_NODES)), "limit"
    yield "record: nested values", "show", "a:\n" + f"- [{'1, ' * 1000}]\n" * (MAX_NODES // 1000), "limit"
    yield "record: nested keys", "show", "a:\n" + "- b:\n    c: 1\n" * (MAX_NODES // 7 + 1), "limit"
    yield "record: samples", "show", samples, "limit"
    yield "note: length", "note", "word " * (15 * MAX_NOTE_LENGTH), f"{MAX_NOTE_LENGTH:,}"
    yield "import: size", "import", " " * (MAX_ATTACHMENT_BYTES + 1), "limit"
    yield "JSON: nesting", "import", "[" * MAX_ATTACHMENT_BYTES, "limit"
    yield "JSON: brackets", "import", '{"a": [' + "[], " * MAX_TOKENS + "1]}", "limit"
    yield "JSON: values", "import", '{"a": [' + "1.5, " * (4 * MAX_VALUES) + "1]}", "limit"
    yield "JSON: results", "import", google(6 * MAX_ENTRIES), "limit"
    yield "Markdown: size", "import", "# Title\n" + "a" * MAX_REPORT_BYTES, "limit"
    yield "Markdown: headings", "import", "# a\n" * (40 * MAX_HEADINGS), "limit"
    yield "CSV: size", "import", table(1) + "a" * (3 * MAX_FILE_BYTES), "limit"
    yield "CSV: rows", "import", table(40 * MAX_ENTRIES), "limit"
    many = samples.replace("1.5, " * MAX_SAMPLES, "1.5, " * MAX_LISTED)
    yield "record: emoji, CRLF", "show", f"# {WIDE}\n{many}".replace("\n", "\r\n"), "limit"
    yield "JSON: emoji, CRLF", "import", f'{{"{WIDE}": [' + "1.5,\r\n" * (3 * MAX_VALUES) + "1]}", "limit"
    yield "CSV: emoji, CRLF", "import", (table(40 * MAX_ENTRIES) + WIDE).replace("\n", "\r\n"), "limit"


def processor_time(root: Path, *arguments: str) -> float:
    """Of one command in this process. It raises if the command is refused."""
    gc.collect()
    with chdir(root), redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        start = time.process_time()
        APP(arguments, standalone_mode=False)
        return time.process_time() - start


def new_book(folder: Path, text: str) -> Path:
    root = Path(tempfile.mkdtemp(dir=folder))
    (root / "records").mkdir()
    (root / "input").write_text(text, encoding="utf-8")
    return root


def refusals(folder: Path, most: int | None) -> Iterator[Case]:
    root = new_book(folder, hyperfine(6))
    processor_time(root, "import", "input")
    [path] = root.glob("records/*/record.yaml")
    record = path.read_text(encoding="utf-8")
    arguments = {"show": [RECORD], "note": [RECORD, "--file", "input"], "import": ["input"]}
    env = os.environ | {"PYTHONPATH": str(Path(__file__).resolve().parents[1] / "tooling")}
    for what, command, text, words in islice(past_limits(record), most):
        path.write_text(record, encoding="utf-8")
        (path if command == "show" else root / "input").write_text(text, encoding="utf-8")
        launch = [sys.executable, "-c", LAUNCHER, command, *arguments[command]]
        result = subprocess.run(launch, cwd=root, env=env, capture_output=True, text=True, check=True)
        code, seconds, megabytes = map(float, result.stdout.split())
        values = {
            "refused": Metric(int(code == 2 and words in result.stderr), better="higher"),
            "wait": Metric(seconds, "s"),
            "memory": Metric(megabytes, "MB"),
        }
        yield Case({"what": "refusal", "input": what}, values=values, timer="none")


def commands_on(folder: Path, make: Callable[[int], str], size: int) -> dict[str, float]:
    """The time of each command that a user would run on this input."""
    root = new_book(folder, make(size))
    commands = {"import": ["import", "input"]}
    if make in (report, table, hyperfine):
        commands |= {"show": ["show", RECORD], "verify": ["verify"]}
    if make is table:
        commands["show as JSON"] = ["show", RECORD, "--format", "json"]
        commands["compare"] = ["compare", RECORD, RECORD]
    if make is report:
        note = ["--text", "Not so.", "--author", ""]
        commands["correct --quote"] = ["correct", RECORD, "--quote", LAST_WORDS, *note]
    if make is prose:
        (root / "input").rename(root / "note.md")
        (root / "input").write_text(hyperfine(6), encoding="utf-8")
        processor_time(root, "import", "input")
        commands = {
            "note --file": ["note", RECORD, "--file", "note.md", "--author", ""],
            "show": ["show", RECORD],
        }
    return {name: processor_time(root, *arguments) for name, arguments in commands.items()}


def growth(folder: Path, make: Callable[[int], str], size: int, trials: int) -> Iterator[Case]:
    commands_on(folder, make, 1)  # modules load on first use
    pairs = [(commands_on(folder, make, size), commands_on(folder, make, 10 * size)) for _ in range(trials)]
    for name in pairs[0][0]:
        values = {
            "growth": Metric(statistics.median(large[name] / small[name] for small, large in pairs), "×"),
            "large": Metric([large[name] for _, large in pairs], "s"),
            "size": Metric(len(make(10 * size)), "B", "neither"),
        }
        yield Case({"what": "growth", "input": make.__name__, "command": name}, values=values, timer="none")


SIZES = {
    report: 140,
    prose: 500,
    table: 200,
    triton: 200,
    hyperfine: 10_000,
    google: 300,
    pytest_benchmark: 300,
}
REFUSAL = {"what": "refusal"}


@gate(
    "Is a file past a limit refused quickly, and does a command's time grow no faster than its input?",
    rules=[
        bound("refused", at_least=1, where=REFUSAL, label="A file past a limit is refused"),
        bound("wait", at_most=2, where=REFUSAL, label="Refused within 2 s"),
        bound("memory", at_most=200e6, where=REFUSAL, label="Refused within 200 MB"),
        bound(
            "growth", at_most=12, where={"what": "growth"}, label="Ten times the input, at most 12× the time"
        ),
    ],
)
def limits(quick: bool, trials: int = 5) -> Iterator[Case]:
    with tempfile.TemporaryDirectory() as name:
        yield from refusals(Path(name), 3 if quick else None)
        for make, size in SIZES.items():
            yield from growth(Path(name), make, size // 20 if quick else size, 1 if quick else trials)
