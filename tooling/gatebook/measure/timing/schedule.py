"""How many rounds to run, and in what order. Nothing here looks at which arm is ahead."""

import math
import random
import statistics
from collections.abc import Iterator, Sequence

from ...analysis import figures, stats
from ...record.schema import Rule

PRECISION = 0.01  # the half-width of a ratio's interval that the pilot plans for
FINEST = 0.004
TOP_UP_ABOVE = 1.5  # times the planned half-width
WINDOW = 4  # rounds that warm-up compares with the ones before them
SETTLED = 0.03
ENOUGH = 16  # what the drift and order checks need
SHORTEST = 0.15  # seconds that the load checks need
PATIENCE = 15  # times the budget that a case may take to reach ENOUGH rounds


def _half_square(arms: int) -> list[list[int]]:
    """With their reverses, a Williams design: balanced in each arm's place and in whom it follows."""
    first = [(step + 1) // 2 if step % 2 else -(step // 2) % arms for step in range(arms)]
    return [[(arm + shift) % arms for arm in first] for shift in range(arms if arms % 2 else arms // 2)]


def block(arms: int) -> int:
    return 2 * len(_half_square(arms))


def orders(arms: int, rng: random.Random) -> Iterator[list[int]]:
    """Endless rounds, each beside its reverse. Shuffled, so that periodic noise favours no arm."""
    rows = _half_square(arms)
    while True:
        for row in rng.sample(rows, len(rows)):
            yield from rng.sample([row, row[::-1]], 2)


def settled(times: Sequence[Sequence[float]]) -> bool:
    """Whether no arm is still getting faster."""
    return all(
        len(each) >= 2 * WINDOW
        and statistics.median(each[-WINDOW:])
        >= (1 - SETTLED) * statistics.median(each[-2 * WINDOW : -WINDOW])
        for each in times
    )


def _log_series(times: Sequence[Sequence[float]]) -> list[list[float]]:
    logs = [[math.log(max(seconds, 1e-12)) for seconds in each] for each in times]
    return [[a - b for a, b in zip(each, logs[0], strict=True)] for each in logs[1:]] or logs


def _whole_blocks(rounds: float, arms: int) -> int:
    return math.ceil(rounds / block(arms)) * block(arms)


def _affordable(arms: int, round_seconds: float, budget: float) -> float:
    return min(budget / max(round_seconds, 1e-9), max(48, 600 // arms))


def precision(rules: Sequence[Rule]) -> float:
    """Finer for a rule such as "no more than 1% slower", which ±1% could never pass."""
    ratios = [rule.at_least for rule in rules if rule.kind == "speedup" and rule.at_least]
    gaps = [abs(math.log(ratio)) / 2 for ratio in ratios if ratio > 0 and ratio != 1]
    return max(FINEST, min([PRECISION, *gaps]))


def tail_rounds(rules: Sequence[Rule]) -> int:
    """The fewest rounds that give an interval to every percentile in these rules; 0 if they name none."""
    names = [
        name for rule in rules for name in (rule.metric, rule.over if rule.kind == "bound" else None) if name
    ]
    return max((stats.samples_needed(tail[1]) for tail in map(figures.percentile, names) if tail), default=0)


def plan_tail(needed: int, arms: int, round_seconds: float, budget: float) -> int:
    """With just the rounds needed, the interval reaches to the slowest sample, so more are run if cheap."""
    if needed * round_seconds > 2 * PATIENCE * budget:
        return 0
    return _whole_blocks(max(needed, min(4 * needed, 4 * budget / max(round_seconds, 1e-9))), arms)


def plan(
    pilot: Sequence[Sequence[float]], round_seconds: float, budget: float, aim: float = PRECISION
) -> int:
    """The number of rounds, from the pilot's noise and cost."""
    spread = max(statistics.median(abs(x - statistics.median(s)) for x in s) for s in _log_series(pilot))
    # 1.48 MADs are one deviation; a median's standard error is 1.25 of a mean's; 95% is 1.96 of those.
    wanted = max(2 * ENOUGH, SHORTEST / max(round_seconds, 1e-9), (1.48 * 1.25 * 1.96 * spread / aim) ** 2)
    fewest = ENOUGH if ENOUGH * round_seconds <= PATIENCE * budget else stats.MIN_ROUNDS
    return _whole_blocks(max(fewest, min(wanted, _affordable(len(pilot), round_seconds, budget))), len(pilot))


def top_up(
    times: Sequence[Sequence[float]], round_seconds: float, budget: float, aim: float = PRECISION
) -> int:
    """Rounds to add, once. Only the intervals' width decides, never where they lie."""
    spans = [stats.median(series).bounds for series in _log_series(times)]
    width = max(((high - low) / 2 for low, high in filter(None, spans)), default=0.0)
    if width <= TOP_UP_ABOVE * aim:
        return 0
    wanted = len(times[0]) * ((width / aim) ** 2 - 1)
    affordable = _affordable(len(times), round_seconds, budget) // block(len(times)) * block(len(times))
    return int(min(_whole_blocks(wanted, len(times)), affordable))
