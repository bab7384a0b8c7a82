"""A profile as a call graph, whichever profiler took it. All figures are for one call of the arm."""

import re
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from .capture import Capture

LEAST_KEPT = 0.1  # of a function's own time, however much the profiler is thought to have added
THINNEST, DEEPEST = 0.004, 60  # a stack that is thinner, as a share of all, or deeper is its caller's time

Facts = tuple[tuple[str, int | float | str], ...]


class Symbol(NamedTuple):
    """What is matched across the sides. Lines move, so it has none."""

    name: str
    file: str = ""


ARM = Symbol("(the arm)")  # its loop's frame, which also gets the time of an arm that is a C function
_OURS = str(Path(__file__).parents[1])
_BUILT_IN = re.compile(
    r"<built-in method (?:builtins\.)?([\w.]+).*|<method '(\w+)' of '([\w.]+)' objects>|<function (\S+) at .*"
)


@dataclass
class Cost:
    own: float = 0.0
    calls: float = 0.0
    line: int = 0
    callees: dict[Symbol, tuple[float, float]] = field(default_factory=dict)  # calls, and their seconds
    variants: dict[Facts, float] = field(default_factory=dict)  # seconds by shapes, or by launch
    whole: float = 0.0  # with its callees

    def add_callee(self, callee: Symbol, calls: float, seconds: float) -> None:
        so_far = self.callees.get(callee, (0, 0))
        self.callees[callee] = so_far[0] + calls, so_far[1] + seconds


Graph = defaultdict[Symbol, Cost]
Stack = tuple[Symbol, ...]


def total(graph: Graph) -> float:
    return sum(cost.own for cost in graph.values())


def typical_total(rounds: Sequence[Graph]) -> float:
    """An interruption lands on some function in every round, but seldom on the same one."""
    symbols = {symbol for each in rounds for symbol in each}
    return sum(statistics.median(each[s].own if s in each else 0 for each in rounds) for s in symbols)


def of_functions(capture: Capture, overhead: float, shorten: Callable[[str], str]) -> Graph:
    """Half of the profiler's cost of a call is taken from the caller, and half from the callee."""

    @cache
    def symbol(name: str, file: str) -> Symbol:
        if file.startswith(_OURS):
            return ARM
        found = None if file else _BUILT_IN.fullmatch(name)
        return Symbol(".".join(filter(None, found.groups()[::-1])) if found else name, shorten(file))

    graph, per = Graph(Cost), capture.calls
    for (name, file, line), calls, own, callees in sorted(capture.counts, key=lambda row: row[2]):
        if "_lsprof" not in name:
            cost = graph[symbol(name, file)]
            added = overhead * (calls + sum(count for _, count, _ in callees)) / 2
            cost.own += max(own - added, LEAST_KEPT * own) / per
            cost.calls += calls / per
            cost.line = line  # of the dearest, where lambdas share a name
            for callee, count, seconds in callees:
                cost.add_callee(symbol(*callee[:2]), count / per, seconds / per)
    if ARM in graph:
        graph[ARM].calls, graph[ARM].line = 1, 0
    return graph


def renamed(graph: Graph, names: dict[Symbol, Symbol]) -> Graph:
    for cost in graph.values():
        cost.callees = {names.get(callee, callee): edge for callee, edge in cost.callees.items()}
    return Graph(Cost, {names.get(symbol, symbol): cost for symbol, cost in graph.items()})


def _shares(graph: Graph) -> dict[Symbol, dict[Symbol, float]]:
    """For each symbol, callees first: what share of each callee's time it causes. Recursion is cut.

    cProfile counts callers and not stacks, so a function's callees are shared out as its own time is.
    """
    edges: dict[Symbol, dict[Symbol, float]] = {}
    entered: set[Symbol] = set()
    incoming: defaultdict[Symbol, float] = defaultdict(float)

    def enter(symbol: Symbol) -> None:
        entered.add(symbol)
        callees = sorted(graph[symbol].callees.items(), key=lambda each: -each[1][1])
        for callee, _ in callees:
            if callee in graph and callee not in entered:
                enter(callee)
        edges[symbol] = {callee: seconds + 1e-12 for callee, (_, seconds) in callees if callee in edges}
        for callee, seconds in edges[symbol].items():
            incoming[callee] += seconds

    called = {callee for symbol, cost in graph.items() for callee in cost.callees if callee != symbol}
    # A command's imports call `exec`, which also starts its script: the dearest goes first.
    for symbol in sorted(
        graph, key=lambda s: (s != ARM, s in called, -sum(x for _, x in graph[s].callees.values()))
    ):
        if symbol not in entered:
            enter(symbol)
    return {symbol: {c: seconds / incoming[c] for c, seconds in own.items()} for symbol, own in edges.items()}


def summed(graph: Graph, scale: float = 1.0) -> Graph:
    """The graph with its own times scaled, and `whole` worked out."""
    for symbol, shares in _shares(graph).items():
        cost = graph[symbol]
        cost.own *= scale
        cost.whole = cost.own + sum(share * graph[callee].whole for callee, share in shares.items())
    return graph


def typical(rounds: Sequence[Graph]) -> Graph:
    """The median of every figure."""
    graph, nothing = Graph(Cost), Cost()
    for symbol in {symbol: None for each in rounds for symbol in each}:
        costs = [each.get(symbol, nothing) for each in rounds]
        cost = graph[symbol]
        cost.own = statistics.median(each.own for each in costs)
        cost.calls = statistics.median(each.calls for each in costs)
        cost.line = max(costs, key=lambda each: each.own).line
        for callee in {callee: None for each in costs for callee in each.callees}:
            calls, seconds = zip(*(each.callees.get(callee, (0, 0)) for each in costs), strict=True)
            cost.callees[callee] = statistics.median(calls), statistics.median(seconds)
        for facts in {facts: None for each in costs for facts in each.variants}:
            cost.variants[facts] = statistics.median(each.variants.get(facts, 0) for each in costs)
    return summed(graph)


def _stacks(graph: Graph, keep: Callable[[Stack, float], bool]) -> Iterator[tuple[Stack, float]]:
    shares = _shares(graph)

    def under(stack: Stack, part: float) -> Iterator[tuple[Stack, float]]:
        rest = part * graph[stack[-1]].whole
        for callee, share in shares[stack[-1]].items() if len(stack) < DEEPEST else ():
            if keep((*stack, callee), seconds := part * share * graph[callee].whole):
                rest -= seconds
                yield from under((*stack, callee), part * share)
        yield stack, max(rest, 0)

    called = {callee for own in shares.values() for callee in own}
    for root in shares:
        if root not in called and keep((root,), graph[root].whole):
            yield from under((root,), 1.0)


def stacks(sides: Sequence[Graph]) -> list[dict[Stack, float]]:
    """Each stack's own seconds. All sides keep the same stacks, or a thin one would seem to be gone."""
    thinnest = THINNEST * max(map(total, sides))
    kept = {stack for each in sides for stack, _ in _stacks(each, lambda _, seconds: seconds > thinnest)}
    return [dict(_stacks(each, lambda stack, _: stack in kept)) for each in sides]
