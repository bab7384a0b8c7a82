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
        self._shares: list[float] = []  # each reading, over the round before it
        self._last = float("-inf")

    def tick(self, round_seconds: float) -> None:
        self._rounds.append(round_seconds)
        if round_seconds > 0 and perf_counter() - self._last >= INTERVAL:
            _work()  # untimed: the arms have had the caches
            start = perf_counter()
            _work()
            self._last = perf_counter()
            self._shares.append((self._last - start) / round_seconds)

    @property
    def seconds(self) -> float | None:
        """What it took beside the median round.

        A machine may switch between two speeds, and the readings' own median may then lie at the other one.
        """
        if not self._shares:
            return None
        return float(f"{statistics.median(self._shares) * statistics.median(self._rounds):.4g}") or None
