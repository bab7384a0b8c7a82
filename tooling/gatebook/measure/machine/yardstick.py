"""A fixed workload, timed between a case's rounds. Two runs' yardsticks show how the machine differed."""

import statistics
from time import perf_counter

INTERVAL = 0.005  # seconds between two readings; one takes about 0.1 ms

# Records are compared by this workload, so changing it needs a new version of the method.
_NUMBERS = list(range(4000))


def _work() -> None:
    sum(_NUMBERS)
    {number: number + 1 for number in _NUMBERS[:500]}


class Yardstick:
    def __init__(self) -> None:
        self._rounds: list[float] = []
        self._readings: list[tuple[float, float]] = []  # each after the seconds of the round before it
        self._last = float("-inf")

    def tick(self, round_seconds: float) -> None:
        self._rounds.append(round_seconds)
        if perf_counter() - self._last >= INTERVAL:
            _work()  # untimed: the arms have had the caches
            start = perf_counter()
            _work()
            self._last = perf_counter()
            self._readings.append((round_seconds, self._last - start))

    @property
    def seconds(self) -> float | None:
        """What it took beside the rounds nearest the median one.

        A machine may switch between two speeds, and the readings' own median may then lie at the other one.
        """
        if not self._readings:
            return None
        middle = statistics.median(self._rounds)
        distances = [abs(round_seconds - middle) for round_seconds, _ in self._readings]
        reach = sorted(distances)[len(distances) // 4]
        near = [
            reading for (_, reading), away in zip(self._readings, distances, strict=True) if away <= reach
        ]
        return float(f"{statistics.median(near):.4g}") or None
