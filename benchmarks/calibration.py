"""How often is a verdict wrong? Gatebook beside pytest-benchmark, quiet and with a bursty neighbour.

    python benchmarks/calibration.py [--trials 200] [--seconds 1.5] [--peer-seconds 1]

Each trial times a call of about a millisecond against itself, and against one that does 10% more work.
pytest-benchmark gets the same calls, and is judged as `--benchmark-compare-fail=median:5%`
would judge a run against the one before it. Its runs follow each other at once in one process, which is
the best case for it. Both tools have their default time, so the peer takes 6 s for each trial, over
both conditions. Run nothing else meanwhile.
"""

import argparse
import json
import multiprocessing
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gatebook import Case, gate, speedup
from gatebook.analysis import rules
from gatebook.measure.runner import Request, Run
from gatebook.measure.sensors import usable_cores

STEPS, SLOWER_STEPS = 20_000, 22_000
RULES = [speedup("new", over="old", at_least=1 / 1.05), speedup("new", over="old", at_least=1.05)]

PEER_TEST = """
import pytest
from calibration import SLOWER_STEPS, STEPS, work

@pytest.mark.parametrize("steps", [STEPS, STEPS, SLOWER_STEPS] * {trials})
def test_work(benchmark, steps):
    benchmark(work, steps)
"""


def work(steps: int) -> int:
    total = 0
    for step in range(steps):
        total = (total + step) & 0xFFFF
    return total


def bursts(seed: int) -> None:
    """Copy memory flat out for 20 to 300 ms, rest for 50 to 600 ms, and so on."""
    rng, source = random.Random(seed), bytes(32 * 2**20)
    while True:
        until = time.perf_counter() + rng.uniform(0.02, 0.3)
        while time.perf_counter() < until:
            bytearray(source)
        time.sleep(rng.uniform(0.05, 0.6))


@contextmanager
def neighbour(processes: int) -> Iterator[None]:
    started = [multiprocessing.Process(target=bursts, args=(n,), daemon=True) for n in range(processes)]
    for process in started:
        process.start()
    try:
        yield
    finally:
        for process in started:
            process.terminate()


@gate("Is the new arm slower?", rules=RULES)
def calibration(steps: int = STEPS, seconds: float | None = None) -> Iterator[Case]:
    yield Case({}, {"old": lambda: work(STEPS), "new": lambda: work(steps)}, seconds=seconds)


def trial(new_steps: int, seconds: float | None) -> tuple[list[str], list[str]]:
    """The outcomes of both rules: as the record gives them, and from the intervals alone."""
    settings = [f"steps={new_steps}", *([f"seconds={seconds}"] if seconds else [])]
    request = Request("calibration", Path.cwd(), settings=settings)
    run = Run(calibration, request, lambda pieces: None, lambda line: None)
    run.go()
    record = run.draft.record()
    unchecked = rules.judge(record.model_copy(update={"checks": []}))
    return [rule.outcome for rule in record.rules], [rule.outcome for rule in unchecked.rules]


def report_gatebook(trials: int, seconds: float | None) -> None:
    for label, steps in (("identical", STEPS), ("10% slower", SLOWER_STEPS)):
        times, outcomes = [], []
        for _ in range(trials):
            start = time.perf_counter()
            outcomes.append(trial(steps, seconds))
            times.append(time.perf_counter() - start)
        for kind, side in (("gatebook", 0), ("  without validity checks", 1)):
            slower, faster = (Counter(each[side][rule] for each in outcomes) for rule in (0, 1))
            counts = f"no more than 5% slower: {dict(slower)}; 5% faster passed: {faster['pass']}"
            print(f"  {kind:26} {label:11} {counts}")
        print(
            f"  {'':26} seconds a trial: mean {sum(times) / trials:.2f}, longest {max(times):.2f}", flush=True
        )


def report_command(runs: int = 10) -> None:
    """The time that a user waits: from the command's start to its record on disk."""
    times = []
    with tempfile.TemporaryDirectory() as book:
        Path(book, "records").mkdir()
        for _ in range(runs):
            start = time.perf_counter()
            argv = [sys.executable, "-m", "gatebook", "run", __file__, "--book", book]
            done = subprocess.run(argv, capture_output=True, text=True)
            times.append(time.perf_counter() - start)
            if done.returncode not in (0, 1, 3) or "Record:" not in done.stdout:
                sys.exit(done.stderr)
    print(f"  {'gatebook run':26} seconds: mean {sum(times) / runs:.2f}, longest {max(times):.2f} of {runs}")


def report_peer(trials: int, seconds: float) -> None:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "test_peer.py").write_text(PEER_TEST.format(trials=trials))
        flags = [
            "-q",
            "--benchmark-json=out.json",
            f"--benchmark-max-time={seconds}",
            "-p",
            "no:cacheprovider",
        ]
        env = {**os.environ, "PYTHONPATH": str(Path(__file__).parent.resolve())}
        subprocess.run(
            [sys.executable, "-m", "pytest", *flags], cwd=folder, env=env, check=True, capture_output=True
        )
        found = json.loads(Path(folder, "out.json").read_text())["benchmarks"]
    assert [each["params"]["steps"] for each in found] == [STEPS, STEPS, SLOWER_STEPS] * trials
    medians = [each["stats"]["median"] for each in found]
    runs = list(zip(medians[::3], medians[1::3], medians[2::3], strict=True))
    failed, faster = sum(b > 1.05 * a for a, b, _ in runs), sum(a > 1.05 * b for a, b, _ in runs)
    caught = sum(c > 1.05 * b for _, b, c in runs)
    print(f"  {'pytest-benchmark':26} with --benchmark-max-time={seconds:g}")
    print(f"  {'pytest-benchmark':26} identical   failed: {failed}; 5% faster: {faster}")
    print(f"  {'pytest-benchmark':26} 10% slower  failed: {caught}; passed: {trials - caught}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--trials", type=int, default=200)
    parser.add_argument("--seconds", type=float, help="a case's time budget; default: Gatebook's own")
    parser.add_argument(
        "--peer-seconds", type=float, default=1.0, help="pytest-benchmark's max-time; default: its own"
    )
    args = parser.parse_args()
    for condition, processes in (("quiet", 0), ("bursty neighbour", len(usable_cores()))):
        print(f"{condition}, {args.trials} trials", flush=True)
        with neighbour(processes):
            # In a process of its own: a run counts its children's load as its own, not as a neighbour's.
            trials = multiprocessing.Process(target=report_gatebook, args=(args.trials, args.seconds))
            trials.start()
            trials.join()
            if trials.exitcode:
                sys.exit(trials.exitcode)
            report_command(min(10, args.trials))
            report_peer(args.trials, args.peer_seconds)


if __name__ == "__main__":
    main()
