"""Finds the rank to blame when a run stalls. One stuck rank stalls them all, so a timeout cannot name it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

PULSE_SECONDS = 0.25


class RankFailure(RuntimeError):
    """A rank died, hung or raised. The message names it."""


class Pulse(NamedTuple):
    beat: int  # rises while the process is scheduled at all
    steps: int  # rises on entering and on leaving a collective
    waiting: bool  # inside a collective, so held up by someone else


class Progress:
    """Written by the thread that does a rank's work, read by the one that reports on it."""

    def __init__(self) -> None:
        self._beat = 0
        self._steps = 0

    @contextmanager
    def waiting(self) -> Iterator[None]:
        # No `finally`: a rank whose collective broke is still one that was let down by another.
        self._steps += 1
        yield
        self._steps += 1

    def finish(self) -> None:
        """From now on this rank only waits for the others."""
        self._steps |= 1

    def pulse(self) -> Pulse:
        self._beat += 1
        steps = self._steps
        return Pulse(self._beat, steps, waiting=steps % 2 == 1)


class RankWatch:
    def __init__(self, ranks: int, limit: float, now: float) -> None:
        self._limit = limit
        self._pulses = dict.fromkeys(range(ranks), Pulse(0, 0, waiting=False))
        self._heard = dict.fromkeys(range(ranks), now)
        self._moved = dict.fromkeys(range(ranks), now)

    def hear(self, rank: int, pulse: Pulse, now: float) -> None:
        if pulse.beat != self._pulses[rank].beat:
            self._heard[rank] = now
        if pulse.steps != self._pulses[rank].steps:
            self._moved[rank] = now
        self._pulses[rank] = pulse

    def check(self, now: float) -> None:
        """Raise `RankFailure` if some rank has been stuck for longer than the limit."""
        limit = self._limit
        if silent := [rank for rank, heard in self._heard.items() if now - heard > limit]:
            raise RankFailure(f"{_named(silent)} died or froze: no sign of life for {limit:g} s")
        working = [rank for rank, pulse in self._pulses.items() if not pulse.waiting]
        if stuck := [rank for rank in working if now - self._moved[rank] > limit]:
            raise RankFailure(f"{_named(stuck)} hung: no collective reached for {limit:g} s")
        # Twice the limit, so that a rank that froze inside a collective is found silent first.
        if now - max(self._moved.values()) > 2 * limit:
            fewest = min(pulse.steps for pulse in self._pulses.values())
            behind = [rank for rank, pulse in self._pulses.items() if pulse.steps == fewest]
            raise RankFailure(f"every rank has waited for {2 * limit:g} s; furthest behind: {_named(behind)}")


def _named(ranks: list[int]) -> str:
    return " and ".join(f"rank {rank}" for rank in ranks)
