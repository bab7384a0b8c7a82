"""Which cases share a chart. It goes by the record as published, so no note moves a point to another."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from weakref import WeakKeyDictionary

from ..analysis import figures, lookup
from ..record import address
from ..record.schema import Case
from .view import View


@dataclass(frozen=True, eq=False)
class Sweep:
    """Cases that differ in the size `param`; or, with no `param`, one case whose arms are compared."""

    cases: list[Case]
    param: str
    quantity: str

    @cached_property
    def shown(self) -> frozenset[str]:
        """The addresses of its figures and ceilings."""
        points = (address.of(case, arm, self.quantity) for case in self.cases for arm in case.arms)
        return frozenset([*points, *(f"ceiling/{name}" for name in self.ceilings)])

    @property
    def ceilings(self) -> list[str]:
        return sorted(
            {name for case in self.cases for kind, name in case.ceilings.items() if kind == self.quantity}
        )

    def sources(self) -> Iterator[str]:
        """The addresses of what it shows, and of the stored numbers that those are made from."""
        yield from self.shown
        for case in self.cases:
            yield from (at for arm in case.arms for at in lookup.sources(case, arm, self.quantity))


_layouts: WeakKeyDictionary[View, tuple[list[Sweep], dict[str | None, Sweep]]] = WeakKeyDictionary()


def _grouped(cases: Iterable[Case], key: Callable[[Case], Hashable]) -> list[list[Case]]:
    groups: dict[Hashable, list[Case]] = {}
    for case in cases:
        groups.setdefault(key(case), []).append(case)
    return list(groups.values())


def sizes(case: Case) -> dict[str, float]:
    return {k: v for k, v in case.params.items() if isinstance(v, int | float) and not isinstance(v, bool)}


def _kind(case: Case) -> Hashable:
    numbers = sizes(case)
    return tuple((key, None if key in numbers else value) for key, value in case.params.items())


def _quantity(case: Case) -> str:
    """What a case is best shown by: the rate that it holds against a ceiling, any rate, or its time."""
    rates = [
        kind for kind in ("throughput", "bandwidth") if any(figures.figure(case, a, kind) for a in case.arms)
    ]
    return next((kind for kind in rates if kind in case.ceilings), rates[0] if rates else "time")


def _split(cases: list[Case]) -> Iterator[Sweep]:
    """Cases that differ only in numbers, split until all that varies in a part moves together."""
    counts = {key: len({sizes(case)[key] for case in cases}) for key in sizes(cases[0])}
    # Of two that move together, such as batch and length, the one that reaches higher is the size.
    varying = sorted(
        (key for key in counts if counts[key] > 1),
        key=lambda key: (counts[key], max(sizes(case)[key] for case in cases)),
    )
    if not varying:
        return
    if counts[varying[0]] == len(cases):
        yield Sweep(cases, varying[-1], _quantity(cases[0]))
    else:
        for part in _grouped(cases, lambda case: case.params[varying[0]]):
            yield from _split(part)


def _layout(original: View) -> tuple[list[Sweep], dict[str | None, Sweep]]:
    cases = [
        case
        for case in original.published.cases
        if any(figures.figure(case, a, n) for a in case.arms for n in ("time", *figures.RATES))
    ]
    alike = _grouped(cases, lambda case: (_quantity(case), _kind(case)))
    found = [sweep for group in alike for sweep in _split(group)]
    swept = {case.id for sweep in found for case in sweep.cases}
    for case in (case for case in cases if case.id not in swept):
        name = _quantity(case)
        if sum(bool(figures.figure(case, arm, name)) for arm in case.arms) > 1:
            found.append(Sweep([case], "", name))
    return found, {case.id: sweep for sweep in found for case in sweep.cases}


def sweeps(view: View, at: str = "charts") -> list[Sweep]:
    """All of them, or the one at `case/ID/chart`."""
    if (original := view.original) not in _layouts:
        _layouts[original] = _layout(original)
    every, by_case = _layouts[original]
    case = address.parse(at).case
    return every if case is None else [by_case[case]] if case in by_case else []
