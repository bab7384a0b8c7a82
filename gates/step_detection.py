"""Gatebook's detector of changes beside asv's and Apache Otava's. Needs `pip install asv apache-otava`."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from importlib.metadata import version
from itertools import pairwise
from statistics import fmean
from typing import Literal

from gatebook import Arm, Case, Environment, Metric, Section, bound, gate, speedup
from gatebook.analysis import levels

Detector = Callable[[Sequence[float]], list[int]]
AFTER = 5  # runs that follow a step, at least

METHOD = """\
Each run has log-normal noise of 2%. One run in 50 is an outlier, 10% to 50% slow. The level drifts along a
line by up to 3% over 200 runs, and walks at random by 0.1% a run. A step is 10% up or down. It falls anywhere
that leaves 20 runs before it and 5 after; in the `newest` case, exactly 5 follow it. It counts as found if a
detector reports a step within one run of it.

`asv` is `detect_steps`, less the steps under the 5% that its regressions page ignores by default; `asv-all`
keeps them. `otava` has Otava's defaults, and `otava-5%` the same smallest size.

The cases with a `history` ask whether a check would fail on the newest run. Each series has a noise between
2% and 6%, the same outliers and drift, and 10 to 150 runs at its first level. Then comes:

- `flat`: nothing.
- `worse`: one of five shapes, each ending with three runs at 1.5 times the first level or more. They are one
  step, stairs of one to three runs each, a level that scatters up to 12 times the old one, a regression that
  is partly mended, and one that is mended and returns.
- `creep`: a rise to 25% over 10 to 150 runs.

asv fails a series if `detect_regressions` reports one, at the 5% of its regressions page. Otava gives change
points and no such verdict, so here it fails a series whose last level is 5% above its lowest.
"""


def _measured(rng: random.Random, shape: Sequence[float], slope: float, noise: float) -> list[float]:
    drift, found = 0.0, []
    for level in shape:
        drift += slope + rng.gauss(0, 0.001)
        outlier = rng.uniform(1.1, 1.5) if rng.random() < 0.02 else 1
        found.append(level * math.exp(drift + rng.gauss(0, noise)) * outlier)
    return found


def series(seed: str, length: int, step_at: int | None = None) -> list[float]:
    rng = random.Random(seed)
    slope, step = rng.uniform(-0.03, 0.03) / 200, 1.1 ** rng.choice([1, -1])
    return _measured(
        rng, [1 if step_at is None or run < step_at else step for run in range(length)], slope, 0.02
    )


def _ending(rng: random.Random, kind: str) -> list[float]:
    if kind == "flat":
        return []
    if kind == "creep":
        runs = rng.randint(10, 150)
        return [1.25 ** (run / runs) for run in range(1, runs + 1)]
    last, top = [rng.uniform(1.5, 2)] * 3, rng.choice([2, 5, 12])
    stairs = sorted(rng.uniform(1, last[0]) for _ in range(rng.randint(1, 5)))
    return rng.choice(
        [
            [1.5] * rng.randint(3, 20),
            [level for level in stairs for _ in range(rng.randint(1, 3))] + last,
            [rng.uniform(1.5, top) for _ in range(rng.randint(3, 15))],
            [rng.uniform(3, 10)] * rng.randint(1, 10) + last * rng.randint(1, 6),
            [3.0] * rng.randint(1, 6) + [1.0] * rng.randint(1, 6) + last,
        ]
    )


def history(seed: str, kind: str) -> list[float]:
    rng = random.Random(seed)
    shape = [1.0] * rng.randint(10, 150) + _ending(rng, kind)
    return _measured(rng, shape, rng.uniform(-0.03, 0.03) / 200, rng.uniform(0.02, 0.06))


def ours(values: Sequence[float]) -> list[int]:
    return [move.at for move in levels.moves(values)]


def _fails(values: Sequence[float]) -> dict[str, bool]:
    from asv.step_detect import detect_regressions, detect_steps
    from otava.analysis import compute_change_points

    edges = [0, *(point.index for point in compute_change_points(values)[0]), len(values)]
    means = [fmean(values[start:end]) for start, end in pairwise(edges)]
    return {
        "gatebook": any(move.after > move.before and move.undone_at is None for move in levels.moves(values)),
        "asv": bool(detect_regressions(detect_steps(list(values)), threshold=0.05)[2]),
        "otava": means[-1] >= 1.05 * min(means),
    }


def _checks(count: int) -> Iterator[Case]:
    for kind in ("flat", "worse", "creep"):
        verdicts = [_fails(history(f"{kind}-{number}", kind)) for number in range(count)]
        better = "lower" if kind == "flat" else "higher"
        shares = {name: 100 * fmean(each[name] for each in verdicts) for name in verdicts[0]}
        arms = {
            name: Arm(lambda: None, values={"failed": Metric(share, "%", better)})
            for name, share in shares.items()
        }
        yield Case({"history": kind}, arms, timer="none")


def _peers() -> Callable[[Sequence[float]], dict[str, list[int]]]:
    from asv.step_detect import detect_steps
    from otava.analysis import compute_change_points

    def detect(values: Sequence[float]) -> dict[str, list[int]]:
        jumps = {b[0]: max(a[2] / b[2], b[2] / a[2]) for a, b in pairwise(detect_steps(list(values)))}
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
        bound("failed", arm="gatebook", at_most=0.01, where={"history": "flat"}, label="Flat series fail"),
        bound(
            "failed",
            arm="gatebook",
            at_least=0.99,
            where={"history": "worse"},
            label="Series that end 1.5× worse fail",
        ),
        bound("failed", arm="gatebook", at_least=0.9, where={"history": "creep"}, label="Creeps of 25% fail"),
    ]
    speed = [speedup("gatebook", over="asv", at_least=1, where={"runs": 1000}, label="Speed, against asv")]
    return {"accuracy": accuracy, "speed": speed}.get(part, accuracy + speed)


@gate("Are steps, creeps and other slowdowns found, and nothing else?", rules=rules, needs=["asv", "otava"])
def step_detection(quick: bool, part: Literal["all", "accuracy", "speed"] = "all") -> Iterator[object]:
    count = 24 if quick else 1000
    yield Environment({"asv": version("asv"), "otava": version("apache-otava")})
    yield Section("The series", METHOD)
    if part != "speed":
        yield from _accuracy(count)
        yield from _checks(count)
    if part != "accuracy":
        yield _speed(count)
