"""Does profiling name the cause of a slowdown, name none where there is none, and cost little?

    gatebook run causes --set parts=planted,cost    # on a CPU
    gatebook run causes --set parts=gpu --device cuda

`planted` and `gpu` run the profiling step alone, on two folders that stand for two revisions. No
comparison is timed first. `cost` runs the whole command.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Literal

import fifty_benchmarks
import planting

from gatebook import Attachment, Case, Environment, Metric, NotMeasured, Section, bound, gate
from gatebook.analysis.causes import Subject
from gatebook.analysis.stats import Figure
from gatebook.book.storage.draft import RunDraft
from gatebook.measure.gate.request import Request
from gatebook.measure.profile.explaining import PAIRS, Inquiry
from gatebook.measure.run.launcher import Side
from gatebook.measure.run.protocol import Job
from gatebook.record import schema
from gatebook.record.causes import Cause, Profile
from gatebook.text.markdown import code
from gatebook.view.causes import CauseLine, Explanation

Part = Literal["planted", "cost", "gpu"]

NORM = """
import torch, triton, triton.language as tl

@triton.jit
def kernel(x, w, y, rows, n, BLOCK: tl.constexpr):
    i = tl.arange(0, BLOCK)
    for row in range(tl.program_id(0), rows, tl.num_programs(0)):
        v = tl.load(x + row * n + i, i < n, 0).to(tl.float32)
        tl.store(y + row * n + i, v * tl.rsqrt(tl.sum(v * v) / n + 1e-6) * tl.load(w + i, i < n), i < n)

def rms(x, w, change):
    if change == "copy" and CHANGED:
        x = x.clone()
    if change == "host" and CHANGED:
        for _ in range(100):
            torch.cuda.get_device_properties(0)
    y = torch.empty_like(x)
    grid = 16 if change == "grid" and CHANGED else len(x)
    warps = 1 if change == "spills" and CHANGED else 8
    kernel[(grid,)](x, w, y, *x.shape, triton.next_power_of_2(x.shape[1]), num_warps=warps)
    return y
"""
SHAPES = {"spills": (4096, 16384), "copy": (4096, 16384), "grid": (4096, 4096), "host": (16, 4096)}
NORM_GATE = f"""
import torch, norm
from gatebook import Case, gate

@gate("Is the norm as fast as it was?")
def work(device: str):
    for change, shape in {SHAPES | {"none": (4096, 4096)}}.items():
        x = torch.randn(shape, device=device, dtype=torch.bfloat16)
        w = torch.randn_like(x[0])
        yield Case({{"change": change}}, arms={{"work": lambda: norm.rms(x, w, change)}})
"""
SUITE = f"""
import lib, pytest

@pytest.mark.parametrize("kind", {fifty_benchmarks.KINDS})
@pytest.mark.parametrize("n", {fifty_benchmarks.SIZES})
def test_work(benchmark, kind, n):
    benchmark(lib.work, kind, n)
"""


def rules(parts: list[Part]) -> Iterator[Any]:
    if "planted" in parts:
        planted, unchanged = {"trial": "planted"}, {"trial": "unchanged"}
        yield bound("first", at_least=0.9, where=planted, label="The first cause is the planted function")
        yield bound("named", at_most=0.05, where=unchanged, label="A cause is named in unchanged code")
    if "cost" in parts:
        yield bound("added", at_most=0.25, where={"slower": [1, 50]}, label="Time added to a failing run")
        yield bound("added", at_most=0, where={"slower": 0}, label="Time added to a run that passes")
    if "gpu" in parts:
        yield bound("named", at_least=1, where={"change": [*SHAPES]}, label="Each GPU cause is named")
        yield bound("mistaken", at_most=0, where={"change": [*SHAPES, "none"]}, label="No other one is")


def _profiled(
    folders: Sequence[Path],
    gate_file: Path,
    cases: list[schema.Case],
    gain: float,
    seconds: float,
    changed: str,
    pairs: int = 0,
) -> RunDraft:
    """The profiling step on the new folder and the old, as if the cases had been timed."""
    device = "cpu" if cases[0].timer == "wall" else "cuda"
    draft, request = RunDraft(), Request(str(gate_file), gate_file.parent, device=device)
    head = {"id": "x", "gate": "x", "title": "x", "created": schema.instant(), "provenance": {"gatebook": ""}}
    draft.fields = head | {"environment": {"device_type": device}}
    draft.add(cases)
    sides = [Side(Job(request, [str(each), *sys.path]), folder=each, home=(each, each)) for each in folders]
    subjects = [Subject(case, "work", None, "time", seconds, Figure(gain)) for case in cases]
    draft.add(Inquiry(draft.data(), subjects, sides, 0, pairs).pieces([changed]))
    return draft


def _said(profile: Profile) -> str:
    lines = [CauseLine("", cause, "") for cause in profile.causes]
    whole = Explanation(profile, "", "", None, lines)
    return " ".join([*(line.sentences for line in lines[:3]), whole.beside]) if lines else whole.conclusion()


def _planted(scratch: Path, count: int) -> Iterator[Any]:
    """Each slowdown is profiled against the library as it is, and so is a copy with the line a comment."""
    rng, case = random.Random(0), schema.Case(id="all", timer="wall")
    hits, named, slowdowns, lines = 0, 0, [], []
    for name in planting.WORK:
        library = planting.Library(name, scratch / name)
        yield Environment({name: library.version})
        for plant in library.plants(count, rng):
            found = []
            for active in (True, False):
                with library.planted(plant, active=active) as folders:
                    slower = plant.slowdown if active else 1
                    arguments = 1 / slower, library.seconds * slower, plant.file
                    found += _profiled(folders, library.gate, [case], *arguments).fields["profiles"]
            if missing := found[0].missing or found[1].missing:
                raise RuntimeError(missing)
            first = next(iter(found[0].causes), None)
            hit = first is not None and plant.is_named_by(first)
            hits, named = hits + hit, named + bool(found[1].causes)
            slowdowns.append(plant.slowdown - 1)
            cells = [code(f"{plant.file}: {plant.function}"), plant.kind, f"{plant.slowdown - 1:.0%}"]
            cells += [
                code(first.name) if first else "none",
                "yes" if hit else "no",
                str(len(found[1].causes)),
            ]
            lines.append(f"| {' | '.join(cells)} |")
    trials = {"trials": Metric(len(slowdowns), better="neither")}
    sizes = {f"{end.__name__}_slowdown": Metric(end(slowdowns), "share", "neither") for end in (min, max)}
    right = {"first": Metric(hits / len(slowdowns), "share", "higher")}
    yield Case({"trial": "planted"}, values=trials | sizes | right, timer="none")
    yield Case(
        {"trial": "unchanged"}, values=trials | {"named": Metric(named / len(lines), "share")}, timer="none"
    )
    header = (
        "| Planted in | Kind | Slowdown | First cause | Right | Causes when unchanged |\n" + "|---" * 6 + "|"
    )
    yield Section("The planted slowdowns", "\n".join([header, *lines]))


def _cost(top: Path) -> Iterator[Case]:
    """The time after a run says that it is profiling, over the time before."""
    (top / "records").mkdir(parents=True)
    (top / "lib.py").write_text(fifty_benchmarks.WORK)
    (top / "test_speed.py").write_text(SUITE)
    git = ["git", "-C", str(top), "-c", "user.name=Gatebook", "-c", "user.email="]
    for words in (["init", "-qb", "main"], ["add", "-A"], ["commit", "-qm", "Start"]):
        subprocess.run([*git, *words], check=True)
    command = [sys.executable, "-P", "-m", "gatebook", "run", "test_speed.py", "--against", "main", "--json"]
    env = os.environ | {"XDG_CACHE_HOME": str(top.with_name("cache"))}
    for slower, when in {0: "False", 1: "(kind, n) == (0, 1000)", 50: "True"}.items():
        again = f"    if {when}:\n        [str(i * 7919 % 1009) for i in range(2 * n)]\n    return ["
        (top / "lib.py").write_text(
            fifty_benchmarks.WORK.replace("    return [", again)
            if slower
            else f"{fifty_benchmarks.WORK}# A comment\n"
        )
        start, pipe = time.perf_counter(), subprocess.PIPE
        with subprocess.Popen(command, cwd=top, env=env, stdout=pipe, stderr=pipe, text=True) as run:
            began = [time.perf_counter() for line in run.stderr or () if line.startswith("Profiling")]
            verdict = json.loads(run.communicate()[0])["verdict"]
        end = time.perf_counter()
        if slower and not (began and verdict == "fail"):
            raise RuntimeError(f"A run with {slower} slower benchmarks ended as {verdict}.")
        timing = (began[0] if began else end) - start
        values = {"added": Metric((end - start) / timing - 1, "share"), "unprofiled": Metric(timing, "s")}
        yield Case({"slower": slower}, values=values | {"passed": int(verdict == "pass")}, timer="none")


def _told(first: Cause, profile: Profile) -> set[str]:
    """What a reader would take the first cause for."""
    differ = {key for key, (old, new) in first.facts.items() if old != new and None not in (old, new)}
    if first.kind == "kernel":
        return differ & {"spills", "grid"} | (set() if first.times["before"].value else {"copy"})
    before, after = (float(each or 0) for each in profile.facts["host_time"])
    return {"host"} if after > 1.5 * before else {"something else"}


def _on_gpu(scratch: Path, pairs: int) -> Iterator[Any]:
    folders = [scratch / "new", scratch / "old"]
    for folder in folders:
        folder.mkdir()
        (folder / "norm.py").write_text(f"{NORM}\nCHANGED = {folder.name == 'new'}\n")
    (scratch / "work.py").write_text(NORM_GATE)
    cases = [schema.Case(id=each, params={"change": each}, timer="cuda-events") for each in (*SHAPES, "none")]
    draft = _profiled(folders, scratch / "work.py", cases, 1, 1e-4, "norm.py", pairs)
    for profile in draft.fields["profiles"]:
        told = _told(profile.causes[0], profile) if profile.causes else set()
        values = {
            "named": Metric(int(profile.case in told), better="higher"),
            "mistaken": Metric(len(told - {profile.case}) + bool(profile.missing)),
        }
        yield Case({"change": profile.case}, values=values, timer="none")
    said = (f"- {code(each.case)}: {_said(each)}" for each in draft.fields["profiles"])
    yield Section("What was said of each change", "\n".join(said))
    yield from (Attachment(name, data) for name, data in draft.attachments.items())


@gate("Does profiling name the cause of a slowdown, and none where there is none?", rules=rules)
def causes(
    parts: list[Part] = ["planted", "cost"],  # noqa: B006
    gpu_pairs: int = PAIRS,
    quick: bool = False,
) -> Iterator[Any]:
    if {"planted", "gpu"} & {*parts}:
        yield NotMeasured("Whole comparisons: causes were sought by the profiling step alone.")
    with tempfile.TemporaryDirectory() as scratch:
        if "planted" in parts:
            yield from _planted(Path(scratch), 1 if quick else 10)
        if "cost" in parts:
            yield from _cost(Path(scratch, "suite"))
        if "gpu" in parts:
            yield from _on_gpu(Path(scratch), gpu_pairs)
