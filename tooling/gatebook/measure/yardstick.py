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
        self._readings: list[float] = []
        self._last = float("-inf")

    def tick(self) -> None:
        if perf_counter() - self._last >= INTERVAL:
            _work()  # untimed: the arms have had the caches
            start = perf_counter()
            _work()
            self._last = perf_counter()
            self._readings.append(self._last - start)

    @property
    def seconds(self) -> float | None:
        return float(f"{statistics.median(self._readings or [0]):.4g}") or None
