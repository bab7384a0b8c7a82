"""`gatebook run --cmd` beside hyperfine, on the same commands. They take turns, as the machine drifts."""

import json
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from gatebook import Case, Environment, Metric, UserError, bound, gate
from gatebook.measure.gate.request import CommandLine, Request
from gatebook.measure.run.leader import run_here

RUNS = 10  # of a command, in one turn of one tool


def by_gatebook(command: str, folder: Path) -> float:
    request = Request(
        "", folder, quick=True, settings=[f"rounds={RUNS}"], commands=CommandLine([f"a={command}"])
    )
    draft = run_here(None, request, send=lambda pieces: None, say=lambda line: None)
    return statistics.median(draft.data().cases[0].arms[0].metrics["time"].samples or ())


def by_hyperfine(command: str, folder: Path) -> float:
    results = folder / "hyperfine.json"
    flags = ["--shell=none", "--warmup=3", f"--runs={RUNS}", "--export-json", str(results)]
    subprocess.run(["hyperfine", *flags, command], check=True, capture_output=True)
    return float(json.loads(results.read_text())["results"][0]["median"])


@gate(
    "Do the medians of --cmd agree with hyperfine's, for commands of 10 ms or more?",
    rules=[bound("ratio", at_least=0.95, at_most=1.05, label="Within 5% of hyperfine")],
)
def hyperfine_agreement(quick: bool, turns: int = 12) -> Iterator[Case | Environment]:
    if not shutil.which("hyperfine"):
        raise UserError("This gate needs hyperfine. Install it.")
    version = subprocess.run(["hyperfine", "--version"], check=True, capture_output=True, text=True).stdout
    yield Environment({"hyperfine": version.split()[-1]})
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "data").write_bytes(random.Random(0).randbytes(600_000))
        commands = {
            "sleep 10 ms": "sleep 0.01",
            "sleep 30 ms": "sleep 0.03",
            "start Python": f"{sys.executable} -I -S -c 'import json'",
            "gzip, to standard output": f"gzip -c {folder / 'data'}",
        }
        for label, command in commands.items():
            medians: dict[str, list[float]] = {"gatebook": [], "hyperfine": []}
            tools = [("gatebook", by_gatebook), ("hyperfine", by_hyperfine)]
            for turn in range(2 if quick else turns):
                for tool, measure in tools[:: 1 if turn % 2 else -1]:
                    medians[tool].append(measure(command, folder))
            values = {tool: Metric(each, "s") for tool, each in medians.items()}
            ratios = [ours / theirs for ours, theirs in zip(*medians.values(), strict=True)]
            yield Case(
                {"command": label}, values=values | {"ratio": Metric(ratios, "×", "neither")}, timer="none"
            )
