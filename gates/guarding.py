"""Does `run --against` guard a real library, and does `bisect` find the commit? asv runs beside them.

    git clone https://github.com/more-itertools/more-itertools
    gatebook run guarding --set clone=more-itertools

The trials use the last 65 commits of the clone, none of which changes `all_unique`. A slow commit is a real
one in which that function does its work twice on some of its calls. The part `fifty` is a suite of fifty
benchmarks; fifty_benchmarks.py has it.
"""

import compileall
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, Literal

import fifty_benchmarks
import neighbours

import gatebook
from gatebook import Arm, Case, Environment, Metric, UserError, bound, gate, speedup

Part = Literal["gatebook", "asv", "bisect", "fifty"]
COMMITS = 64
PACKAGE = "more_itertools"

WORK = """
import more_itertools

WORDS = [str(number * 7919) for number in range(1000)]

def time_work():
    return [more_itertools.all_unique(WORDS) for _ in range(20)]
"""
GATE = f"""{WORK}
from gatebook import Case, gate

@gate("Is all_unique as fast as it was?")
def unique():
    yield Case({{}}, arms={{"all_unique": time_work}})
"""
SLOWDOWN = """
import itertools as _itertools
_plain, _twice = all_unique, _itertools.cycle([True] * {0} + [False] * (20 - {0}))

def all_unique(iterable, key=None):
    if next(_twice):
        _plain(iterable, key)
    return _plain(iterable, key)
"""
# Copying the package spares asv the building of a wheel, which Gatebook does not pay for either.
SITE = "{env_dir}/lib/python" + f"{sys.version_info.major}.{sys.version_info.minor}/site-packages"
ASV = {
    "version": 1,
    "project": PACKAGE,
    "repo": "../library",
    "branches": ["HEAD"],
    "environment_type": "virtualenv",
    "build_command": [],
    "install_command": [f"/bin/cp -r {{build_dir}}/{PACKAGE} {SITE}/"],
    "uninstall_command": [f"/bin/rm -rf {SITE}/{PACKAGE}"],
}


class Library:
    """A scratch clone, with a gate and an asv benchmark of the same work."""

    def __init__(self, clone: Path, scratch: Path, asv: str) -> None:
        self._top, self._asv = scratch / "library", asv
        self._env = os.environ | {"XDG_CACHE_HOME": str(scratch / "cache")}
        self._env.pop("PYTHONDONTWRITEBYTECODE", None)  # for both tools, as Python comes
        if not (clone / PACKAGE).is_dir():
            raise UserError(f"{clone} is not a clone of more-itertools.")
        subprocess.run(["git", "clone", "-q", clone, self._top], check=True)
        self.history = self._git("rev-list", "--first-parent", "--reverse", f"-{COMMITS + 1}", "HEAD").split()
        for folder in ("library/records", "library/gates", "asv/benchmarks"):
            (scratch / folder).mkdir(parents=True)
        (self._top / "gates/unique.py").write_text(GATE)
        (scratch / "asv/benchmarks/__init__.py").write_text(WORK)
        (scratch / "asv/asv.conf.json").write_text(json.dumps(ASV))
        (self._top / ".git/info/exclude").write_text("/*\n")  # none of this is a change to the library

    def _run(self, *argv: str, given: str = "") -> subprocess.CompletedProcess[str]:
        cwd = self._top.with_name("asv") if argv[0] == self._asv else self._top
        return subprocess.run(argv, cwd=cwd, env=self._env, input=given, capture_output=True, text=True)

    def _git(self, *arguments: str, given: str = "") -> str:
        result = self._run("git", *arguments, given=given)
        result.check_returncode()
        return result.stdout

    def slowed(self, first: int, last: int, percent: int) -> list[str]:
        """Copies of these commits of the history, each this much slower."""
        stream = f"reset refs/heads/slowed\nfrom {self.history[first - 1]}\n"
        for commit in self.history[first : last + 1]:
            text = self._git("show", f"{commit}:{PACKAGE}/__init__.py") + SLOWDOWN.format(percent // 5)
            stream += (
                f"commit refs/heads/slowed\ncommitter Gatebook <> {int(time.time())} +0000\ndata 0\n"
                f'M 040000 {self._git("rev-parse", commit + "^{tree}").strip()} ""\n'
                f"M 100644 inline {PACKAGE}/__init__.py\ndata {len(text.encode())}\n{text}\n"
            )
        self._git("fast-import", "--quiet", "--force", given=stream)
        return self._git("rev-list", "--reverse", f"{self.history[first - 1]}..slowed").split()

    def _gatebook(self, *arguments: str) -> Any:
        result = self._run(sys.executable, "-P", "-m", "gatebook", *arguments, "--json")
        if not result.stdout:
            raise RuntimeError(result.stderr)
        return json.loads(result.stdout)

    def trial(self, tool: str, old: str, new: str) -> tuple[str, float]:
        """The tool's verdict on a change, and the seconds that its whole command took."""
        self._git("checkout", "-q", "--detach", new)
        start = time.perf_counter()
        if tool == "gatebook":
            verdict = self._gatebook("run", "unique", "--against", old)["verdict"]
        else:
            result = self._run(self._asv, "continuous", "--factor", "1.05", old, new)
            if "BENCHMARKS" not in result.stdout or "failed" in result.stdout:
                raise RuntimeError(result.stdout + result.stderr)
            verdict = "fail" if "PERFORMANCE DECREASED" in result.stdout else "pass"
        return verdict, time.perf_counter() - start

    def set_up_asv(self) -> None:
        """Its environment is made before any trial. It also writes ~/.asv-machine.json."""
        self._run(self._asv, "machine", "--yes").check_returncode()
        self._run(self._asv, "setup")  # it exits with 1 when it succeeds, too

    def bisect(self, bad: str) -> str | None:
        return self._gatebook("bisect", "unique", f"{self.history[0]}..{bad}")["commit"]


def rules(parts: list[Part], loads: list[neighbours.Load]) -> Iterator[Any]:
    ours = partial(bound, arm="gatebook")
    if "gatebook" in parts:
        yield ours("failed", at_most=0.01, where={"slowdown": "none"}, label="Unchanged code fails")
        yield ours("passed", at_most=0.01, where={"slowdown": "10%"}, label="A 10% slowdown passes")
        for load in loads:
            least, where = 0.95 if load == "quiet" else 0.85, {"slowdown": "10%", "load": load}
            yield ours("failed", at_least=least, where=where, label=f"A 10% slowdown fails, {load}")
    if "gatebook" in parts and "quiet" in loads:
        quiet = {"slowdown": "none", "load": "quiet"}
        yield ours("passed", at_least=0.9, where=quiet, label="Unchanged code passes, quiet")
        yield ours("longest", at_most=15, where=quiet, label="The longest run of one case")
        if "asv" in parts:
            label = "Speed of the whole command, against asv"
            yield speedup("gatebook", over="asv", metric="duration", at_least=1, where=quiet, label=label)
    if "bisect" in parts:
        yield bound("found", at_least=0.9, where={"slowdown": "15%"}, label="Bisect names the slow commit")
        yield bound("wrong", at_most=0, where={"slowdown": "15%"}, label="Bisect names a wrong commit")
    if "fifty" in parts:
        yield from fifty_benchmarks.rules(loads)


def _trials(library: Library, counts: dict[str, int], percent: int, rng: random.Random) -> dict[str, Arm]:
    """The tools take turns, evenly spread, so that a change in the machine's speed meets both."""
    results: dict[str, list[tuple[str, float]]] = {tool: [] for tool in counts}
    turns = (((number + 0.5) / count, tool) for tool, count in counts.items() for number in range(count))
    for _, tool in sorted(turns):
        at = rng.randint(1, COMMITS)
        new = library.slowed(at, at, percent)[0] if percent else library.history[at]
        results[tool].append(library.trial(tool, library.history[at - 1], new))
    return {tool: _arm(each, percent) for tool, each in results.items()}


def _arm(results: list[tuple[str, float]], percent: int) -> Arm:
    count = len(results)
    verdicts, seconds = zip(*results, strict=True)
    values = {
        "trials": Metric(count, better="neither"),
        "failed": Metric(verdicts.count("fail") / count, "share", "higher" if percent else "lower"),
        "passed": Metric(verdicts.count("pass") / count, "share", "lower" if percent else "higher"),
        "duration": Metric(seconds, "s"),
        "longest": Metric(max(seconds), "s"),
    }
    return Arm(lambda: None, values=values, checked=False)


def _searches(library: Library, count: int, rng: random.Random) -> dict[str, Metric]:
    found, wrong, seconds = 0, 0, []
    for _ in range(count):
        slow = library.slowed(rng.randint(1, COMMITS), COMMITS, 15)
        start = time.perf_counter()
        named = library.bisect(slow[-1])
        seconds.append(time.perf_counter() - start)
        found, wrong = found + (named == slow[0]), wrong + (named not in (slow[0], None))
    return {
        "searches": Metric(count, better="neither"),
        "found": Metric(found / count, "share", "higher"),
        "wrong": Metric(wrong),
        "duration": Metric(seconds, "s"),
    }


@gate("Does a run against a revision tell a slowdown from noise, and bisect find its commit?", rules=rules)
def guarding(
    clone: Path | None = None,
    parts: list[Part] = ["gatebook", "asv", "bisect", "fifty"],  # noqa: B006
    loads: list[neighbours.Load] = ["quiet", "bursty"],  # noqa: B006
    trials: int = 50,
    asv_trials: int = 20,
    searches: int = 10,
    asv: str = "asv",
    quick: bool = False,
) -> Iterator[Any]:
    if clone is None and parts != ["fifty"]:
        raise UserError("Give --set clone=PATH, a clone of more-itertools, or --set parts=fifty.")
    rng = random.Random(0)
    counts = {"gatebook": 1 if quick else trials, "asv": 1 if quick else asv_trials}
    # pip compiled asv when it installed it. A source tree has no bytecode under PYTHONDONTWRITEBYTECODE.
    compileall.compile_dir(Path(gatebook.__file__).parent, quiet=2)
    if "fifty" in parts:
        yield from fifty_benchmarks.cases(loads, quick)
    if parts == ["fifty"]:
        return
    with tempfile.TemporaryDirectory() as scratch:
        assert clone
        library = Library(clone, Path(scratch), asv)
        yield Environment({"library": f"more-itertools {library.history[-1][:10]}"})
        tools = [tool for tool in counts if tool in parts]
        if "asv" in tools:
            library.set_up_asv()
        for load in loads if tools else ():
            for percent in (0, 10):
                with neighbours.running(load):
                    arms = _trials(library, {tool: counts[tool] for tool in tools}, percent, rng)
                yield Case(
                    {"load": load, "slowdown": f"{percent}%" if percent else "none"}, arms, timer="none"
                )
        if "bisect" in parts:
            values = _searches(library, 1 if quick else searches, rng)
            yield Case({"load": "quiet", "slowdown": "15%", "commits": COMMITS}, values=values, timer="none")
