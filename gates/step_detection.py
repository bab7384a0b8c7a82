"""Gatebook's step detector beside asv's and Apache Otava's. Needs `pip install asv apache-otava`."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from importlib.metadata import version
from itertools import pairwise
from typing import Literal

from gatebook import Arm, Case, Environment, Metric, Section, bound, gate, speedup
from gatebook.analysis import steps

Detector = Callable[[Sequence[float]], list[int]]
AFTER = 5  # runs that follow a step, at least

METHOD = """\
Each run has log-normal noise of 2%. One run in 50 is an outlier, 10% to 50% slow. The level drifts along a
line by up to 3% over 200 runs, and walks at random by 0.1% a run. A step is 10% up or down. It falls anywhere
that leaves 20 runs before it and 5 after; in the `newest` case, exactly 5 follow it. It counts as found if a
detector reports a step within one run of it.

`asv` is `detect_steps`, less the steps under the 5% that its regressions page ignores by default; `asv-all`
keeps them. `otava` has Otava's defaults, and `otava-5%` the same smallest size.
"""


def series(seed: str, length: int, step_at: int | None = None) -> list[float]:
    rng, level, found = random.Random(seed), 0.0, []
    slope, step = rng.uniform(-0.03, 0.03) / 200, rng.choice([1, -1]) * math.log(1.1)
    for run in range(length):
        level += slope + rng.gauss(0, 0.001) + (step if run == step_at else 0)
        outlier = rng.uniform(1.1, 1.5) if rng.random() < 0.02 else 1
        found.append(math.exp(level + rng.gauss(0, 0.02)) * outlier)
    return found


def ours(values: Sequence[float]) -> list[int]:
    return [step.at for step in steps.find(values)]


def _peers() -> Callable[[Sequence[float]], dict[str, list[int]]]:
    from asv.step_detect import detect_steps
    from otava.analysis import compute_change_points

    def detect(values: Sequence[float]) -> dict[str, list[int]]:
        levels = detect_steps(list(values))
        jumps = {b[0]: max(a[2] / b[2], b[2] / a[2]) for a, b in pairwise(levels)}
        return {
            "gatebook": ours(values),
            "asv": [at for at, size in jumps.items() if size >= 1.05],
            "asv-all": list(jumps),
            "otava": [point.index for point in compute_change_points(values)[0]],
            "otava-5%": [point.index for point in compute_change_points(values, min_magnitude=0.05)[0]],
        }

    return detect


def _accuracy(count: int) -> Iterator[Case]:
    detect = _peers()
    hits: dict[str, dict[str, int]] = {}
    for kind in ("none", "anywhere", "newest"):
        for number in range(count):
            seed = f"{kind}-{number}"
            at = {"anywhere": random.Random(seed).randint(20, 200 - AFTER), "newest": 200 - AFTER}.get(kind)
            for name, found in detect(series(seed, 200, at)).items():
                hit = bool(found) if at is None else any(abs(place - at) <= 1 for place in found)
                hits.setdefault(kind, {})[name] = hits.get(kind, {}).get(name, 0) + hit
        metric, better = ("false_steps", "lower") if kind == "none" else ("found", "higher")
        arms = {
            name: Arm(lambda: None, values={metric: Metric(100 * hit / count, "%", better)})
            for name, hit in hits[kind].items()
        }
        yield Case({"step": kind}, arms, timer="none")
    beaten = [
        name
        for name, false in hits["none"].items()
        if false < hits["none"]["gatebook"]
        and any(hits[kind][name] > hits[kind]["gatebook"] for kind in ("anywhere", "newest"))
    ]
    yield Case({"step": "all"}, values={"peers_better_on_both": Metric(len(beaten))}, timer="none")


def _speed(count: int) -> Case:
    from asv.step_detect import detect_steps

    # Six rounds share the series, so that each is searched once by each detector.
    many = [
        series(f"long-{n}", 1000, random.Random(n).randint(20, 995) if n % 2 else None) for n in range(count)
    ]
    parts = [many[start::6] for start in range(6)]
    arms = {
        name: [lambda part=part, detect=detect: len([detect(each) for each in part]) for part in parts]
        for name, detect in {"gatebook": ours, "asv": detect_steps}.items()
    }
    return Case({"runs": 1000, "series": count}, arms, rounds=6, timer="wall")


def rules(part: str) -> list:
    accuracy = [
        bound("false_steps", arm="gatebook", at_most=0.01, where={"step": "none"}, label="False steps"),
        bound(
            "found",
            arm="gatebook",
            at_least=0.95,
            where={"step": ["anywhere", "newest"]},
            label="Steps found",
        ),
        bound("peers_better_on_both", at_most=0, where={"step": "all"}, label="Peers better on both counts"),
    ]
    speed = [speedup("gatebook", over="asv", at_least=1, where={"runs": 1000}, label="Speed, against asv")]
    return {"accuracy": accuracy, "speed": speed}.get(part, accuracy + speed)


@gate("Does the step detector find 10% steps, and nothing else?", rules=rules, needs=["asv", "otava"])
def step_detection(quick: bool, part: Literal["all", "accuracy", "speed"] = "all") -> Iterator[object]:
    count = 24 if quick else 1000
    yield Environment({"asv": version("asv"), "otava": version("apache-otava")})
    yield Section("The series", METHOD)
    if part != "speed":
        yield from _accuracy(count)
    if part != "accuracy":
        yield _speed(count)
