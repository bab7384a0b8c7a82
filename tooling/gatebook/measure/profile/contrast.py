"""Naming the causes: what differs between two sides' graphs by more than their noise."""

import statistics
from collections.abc import Callable, Collection, Sequence
from typing import Any

from ...analysis import stats
from ...record.causes import Cause, Kind, Place
from ...record.data import Metric
from .graph import ARM, Cost, Graph, Symbol, renamed, total, typical

MOST_CAUSES = 8
LONGEST_NAME = 200
# A cause must exceed each of these shares: of the faster side's time, of its own, and of the whole change.
OF_ALL, OF_ITSELF, OF_CHANGE = 0.02, 0.04, 0.04

Round = tuple[int, Graph, Graph]  # the number of its pair of workers, and the graphs before and after


def _rounded(number: float) -> int | float:
    return round(number) if abs(number - round(number)) < 1e-6 and number >= 0.5 else float(f"{number:.4g}")


def _with_moves(rounds: Sequence[Round]) -> list[Round]:
    """A function that has left one file and turned up in another is the same one."""
    before = {symbol for _, old, _ in rounds for symbol in old}
    after = {symbol for _, _, new in rounds for symbol in new}
    gone, new = (
        [s for s in only if s.file and "<" not in s.name] for only in (before - after, after - before)
    )
    names = {symbol.name: symbol for symbol in new}
    moves = {old: names.pop(old.name) for old in sorted(gone) if old.name in names}
    return [(pair, renamed(old, moves), graph) for pair, old, graph in rounds]


class Contrast:
    """`changed` are the files that differ between the sides. Two arms have None."""

    def __init__(self, kind: Kind, rounds: Sequence[Round], changed: Collection[str] | None) -> None:
        self.kind, self._rounds, self._changed = kind, _with_moves(rounds), changed
        self.before = typical([old for _, old, _ in self._rounds])
        self.after = typical([new for _, _, new in self._rounds])
        self._symbols = [*{**self.before, **self.after}]
        totals = total(self.before), total(self.after)
        self._floor = max(OF_ALL * min(totals), OF_CHANGE * abs(totals[1] - totals[0]))

    def _costs(self, symbol: Symbol) -> tuple[Cost, Cost]:
        return self.before.get(symbol, Cost()), self.after.get(symbol, Cost())

    def _clear(self, symbol: Symbol, time: Callable[[Cost], float]) -> float:
        """Its change, if that is over the floor in every pair of workers and all through its interval."""
        before, after = map(time, self._costs(symbol))
        floor, sign = max(self._floor, OF_ITSELF * min(before, after)), 1 if after > before else -1
        if abs(after - before) <= floor:
            return 0
        pairs: dict[int, list[float]] = {}
        for pair, old, new in self._rounds:
            change = time(new.get(symbol, Cost())) - time(old.get(symbol, Cost()))
            pairs.setdefault(pair, []).append(sign * change)
        changes = [change for own in pairs.values() for change in own]
        least = min(changes) if (low := stats.median(changes).low) is None else low
        return after - before if min(least, *map(statistics.median, pairs.values())) > floor else 0

    def _further_calls(self, symbol: Symbol) -> dict[Symbol, float]:
        """What each callee costs more for being called more often in each call of this one."""
        (old, new), found = self._costs(symbol), {}
        for callee in {**old.callees, **new.callees} if old.calls and new.calls else ():
            then, now = (cost.callees.get(callee, (0, 0))[0] for cost in (old, new))
            more = now - then * new.calls / old.calls
            if (cost := self._costs(callee)[more > 0]).calls and callee != symbol:
                found[callee] = more * cost.whole / cost.calls
        return found

    def _origins(self) -> dict[Symbol, float]:
        """The functions whose time has changed because they make other calls, with that change."""
        found = {}
        for symbol in self._symbols if self.kind == "function" and self._changed is not None else ():
            if symbol != ARM and (change := self._clear(symbol, lambda cost: cost.whole)):
                (old, new), calls = self._costs(symbol), sum(self._further_calls(symbol).values())
                if calls / change > 0.25 and (calls + new.own - old.own) / change > 0.5:
                    found[symbol] = change
        return found

    def _callers(self, symbol: Symbol, change: float) -> list[Symbol]:
        """Outwards, along the calls whose time has changed most."""
        chain = [symbol]
        while True:
            edges = {
                caller: change * (new.get(chain[-1], (0, 0))[1] - old.get(chain[-1], (0, 0))[1])
                for caller in self._symbols
                for old, new in [[cost.callees for cost in self._costs(caller)]]
                if caller not in chain and (chain[-1] in old or chain[-1] in new)
            }
            if not edges or (caller := max(edges, key=edges.__getitem__)) == ARM:
                return chain[1:]
            chain.append(caller)

    def _is_changed(self, symbol: Symbol) -> bool:
        """A built package is loaded from elsewhere, by the end of its path."""
        return bool(symbol.file) and any(
            f"/{each}".endswith(f"/{symbol.file}") for each in self._changed or ()
        )

    def _place(self, symbol: Symbol) -> Place:
        old, new = self._costs(symbol)
        name = symbol.name if len(symbol.name) <= LONGEST_NAME else f"{symbol.name[:LONGEST_NAME]}…"
        line = new.line or old.line or None
        return Place(name=name, file=symbol.file or None, line=line, changed=self._is_changed(symbol))

    def _caller(self, symbol: Symbol, callers: list[Symbol], origins: Collection[Symbol]) -> Place | None:
        """Where the further calls come from; or else the nearest changed file, or any file."""
        choices = [each for each in callers if each in origins and symbol not in origins]
        choices += [each for each in callers if self._is_changed(each) and not self._is_changed(symbol)]
        choices += [each for each in callers if not symbol.file and (each.file or self.kind != "function")]
        return self._place(choices[0]) if choices else None

    def _facts(self, symbol: Symbol, change: float) -> dict[str, list[Any]]:
        """Those of the shapes or launch whose time has changed most, and of the one that it replaces."""
        old, new = self._costs(symbol)
        slow, fast = (new.variants, old.variants) if change > 0 else (old.variants, new.variants)
        dear = max(slow, key=lambda facts: slow[facts] - fast.get(facts, 0), default=())
        other = dear if dear in fast else max(fast, key=lambda f: fast[f] - slow.get(f, 0), default=())
        before, after = map(dict, (other, dear) if change > 0 else (dear, other))
        found: dict[str, list[Any]] = {"calls": [_rounded(old.calls) or 0, _rounded(new.calls) or 0]}
        return found | {key: [before.get(key), after.get(key)] for key in after | before}

    def causes(self) -> list[Cause]:
        """Own times. A function counts with its callees where its further calls are spread over many."""
        own = {s: change for s in self._symbols if (change := self._clear(s, lambda cost: cost.own))}
        origins = self._origins()
        callers = {symbol: self._callers(symbol, change) for symbol, change in (own | origins).items()}
        spread = {
            symbol: change
            for symbol, change in origins.items()
            if not any(
                part / change > 2 / 3 for s, part in own.items() if s == symbol or symbol in callers[s]
            )
        }
        found = []
        for symbol, change in sorted((own | spread).items(), key=lambda each: -abs(each[1]))[:MOST_CAUSES]:
            costs, facts, callee = self._costs(symbol), self._facts(symbol, change), None
            if symbol in spread:
                further = self._further_calls(symbol)
                callee = max(further, key=lambda each: further[each] * change)
                facts["callee_calls"] = [_rounded(cost.callees.get(callee, (0, 0))[0]) for cost in costs]
            before, after = (
                Metric(unit="s", better="lower", value=float(f"{cost.whole if callee else cost.own:.4g}"))
                for cost in costs
            )
            cause = Cause(
                **dict(self._place(symbol)),
                kind=self.kind,
                times={"before": before, "after": after},
                caller=self._caller(symbol, callers[symbol], origins),
                callee=callee and callee.name,
                inside=any(each in spread for each in callers[symbol]),
                facts=facts,
            )
            found.append(cause)
        return found
