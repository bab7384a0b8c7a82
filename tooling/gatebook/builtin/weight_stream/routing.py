"""What traced tokens of a mixture waited for, and how fast they would come with another budget."""

from collections.abc import Callable, Iterable
from itertools import groupby, pairwise
from statistics import median
from typing import NamedTuple

import numpy as np

from gatebook_kernels.streaming.cache import ExpertCache
from gatebook_kernels.streaming.layout import Layout
from gatebook_kernels.streaming.plan import choose_plan, least_memory

from .trace import CAUSES, Trace, Visit

FEWEST_LAYERS = 3  # For a price, so that its median leaves out one pause.


class Estimate(NamedTuple):
    cells: int
    hit_rate: float
    seconds: float  # For a token.


def tokens_of(trace: Trace, layout: Layout, count: int) -> list[Trace]:
    """The last `count` steps. Each begins with the unit that comes first in the model."""
    first, visits = layout.order[0][0].name, trace.visits
    layers = {unit.name for unit in layout.units if unit.is_layer}
    starts = [
        index
        for index, (visit, after) in enumerate(pairwise(visits))
        if visit.unit == first and (after.unit in layers or first in layers) and not visit.experts
    ]
    if first in layers:  # A layer has a turn before its experts', and may have another after.
        starts = [index for index in starts if not index or visits[index - 1].unit != first]
    return [Trace(visits[start:end]) for start, end in pairwise([*starts[-count:], len(visits)])]


def _routings(tokens: list[Trace]) -> list[Visit]:
    return [visit for token in tokens for visit in token.visits if visit.experts]


def forecast(
    layout: Layout, tokens: list[Trace], seconds: float, budget: int, *, has_slots: bool = True
) -> Estimate | None:
    """Replay the routing through a cache of that size, and price each layer by how many experts it misses.

    The price is fitted to the traced layers, and `seconds` is what a token took untraced. There is no
    forecast where the dense weights do not fit, or where everything does.
    """
    plan = choose_plan(layout, budget) if budget >= least_memory(layout) else None
    if not plan or not plan.routed or plan.routed.streamed or not (routings := _routings(tokens)):
        return None
    cache = ExpertCache[tuple[str, int]](len(plan.cells), layout.top_k * len(layout.mixtures))
    staying = [layer for layer in layout.mixtures if has_slots and plan.offsets[layer] >= plan.window]
    for _ in range(2):  # The measured calls follow one another, and each prompt empties the slots.
        cache.forget(list(cache.cell_of))
        homes = ((layer.name, index) for layer in staying for index in range(len(layer.experts)))
        for cell, expert in enumerate(homes):
            cache.put(expert, cell)
        misses = [len(cache.visit([(visit.unit, index) for index in visit.experts])[0]) for visit in routings]
    layers = [pair for token in tokens for pair in pairwise(_routings([token]))]
    price = _prices([(visit.missed, after.span[0] - visit.span[0]) for visit, after in layers])
    more = sum(price(new) - price(visit.missed) for new, visit in zip(misses, routings, strict=True))
    hit_rate = 1 - sum(misses) / sum(len(visit.experts) for visit in routings)
    return Estimate(len(plan.cells), hit_rate, seconds + more / len(tokens))


def _prices(layers: list[tuple[int, float]]) -> Callable[[int], float]:
    """A layer's seconds by its misses, from (misses, seconds) of traced ones.

    It is a curve, since the first few copies hide behind the host's launches. It joins medians and never
    falls, so that a pause of the host cannot make misses look cheap.
    """
    groups: list[list[tuple[int, float]]] = []

    def middle(group: list[tuple[int, float]]) -> tuple[float, float]:
        return median(misses for misses, _ in group), median(seconds for _, seconds in group)

    for _, alike in groupby(sorted(layers), key=lambda layer: layer[0]):
        groups.append(list(alike))
        while groups[1:] and (
            min(map(len, groups[-2:])) < FEWEST_LAYERS or middle(groups[-2])[1] > middle(groups[-1])[1]
        ):
            groups[-2:] = [groups[-2] + groups[-1]]
    if len(groups) < 2:
        return lambda _: 0.0
    counts, times = zip(*map(middle, groups), strict=True)
    slope = (times[-1] - times[-2]) / (counts[-1] - counts[-2])
    return lambda misses: float(np.interp(misses, counts, times)) + slope * max(misses - counts[-1], 0)


def tabulate_forecasts(estimates: Iterable[tuple[int, Estimate | None]]) -> str:
    lines = [
        f"| {budget / 1e6:,.0f} MB | {one.cells:,} | {one.hit_rate:.1%} | {1 / one.seconds:.1f} |"
        if one
        else f"| {budget / 1e6:,.0f} MB | | | No forecast |"
        for budget, one in estimates
    ]
    head = ["| `device_memory` | Experts cached | Hit rate | Tokens a second |", "|--:|--:|--:|--:|"]
    return "\n".join(["From the routing and the times of the `half` arm.", "", *head, *lines])


def tabulate_tokens(tokens: list[Trace]) -> str:
    def row(number: int, token: Trace) -> str:
        routings = _routings([token])
        counts = [number, sum(len(each.experts) for each in routings), sum(each.missed for each in routings)]
        waits = [sum(each.stall for each in token.stalls if each.cause == cause) for cause in CAUSES]
        times = [token.seconds - token.visits[0].span[0], *waits]
        return "| " + " | ".join([*map(str, counts), *(f"{each * 1e3:.2f}" for each in times)]) + " |"

    names = ["Token", "Experts", "Missed", "ms", *(f"{cause.capitalize()}, ms" for cause in CAUSES)]
    head = [f"| {' | '.join(names)} |", "|--:" * len(names) + "|"]
    opening = "One traced call of the `gatebook` arm. The first token comes from the prompt's step."
    return "\n".join([opening, "", *head, *(row(number, token) for number, token in enumerate(tokens, 2))])
