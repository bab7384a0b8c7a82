"""Axes. Places are percentages, so that a chart takes any width while its text keeps its size."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from ...text.units import scale_for

LOG_FROM = 12  # values that span this factor get a logarithmic axis
_LARGEST = 1e100  # beyond it, and below its inverse, a value is drawn at the edge


@dataclass(frozen=True)
class Tick:
    place: float
    label: str


@dataclass(frozen=True)
class Axis:
    low: float
    high: float
    log: bool
    unit: str

    @classmethod
    def over(cls, values: Iterable[float], unit: str, *, zero: bool = False, pad: float = 0.06) -> "Axis":
        """An axis with room for all values. With `zero` it is linear and starts from there."""
        known = [min(max(value, -_LARGEST), _LARGEST) for value in values]
        low, high = min(known), max(known)
        if not zero and low > 1 / _LARGEST and high / low >= LOG_FROM:
            room = (high / low) ** pad
            return cls(low / room, high * room, True, unit)
        if zero:
            low, high = min(low, 0), max(high, 0)
        room = max(high - low, abs(high) * 0.1) * pad
        room = room if room > 1 / _LARGEST else 1
        return cls(max(low - room, 0) if low >= 0 else low - room, high + room, False, unit)

    def holds(self, value: float) -> bool:
        return self.low <= value <= self.high

    def place(self, value: float) -> float:
        inside = min(max(value, self.low), self.high)
        if self.log:
            return round(100 * math.log(inside / self.low) / math.log(self.high / self.low), 1)
        return round(100 * (inside - self.low) / (self.high - self.low), 1)

    def _round_values(self, most: int) -> list[float]:
        if self.log:
            powers = range(math.floor(math.log10(self.low)), math.ceil(math.log10(self.high)) + 1)
            for multiples in ((1, 2, 5), (1, 3), (1,)):
                found = [v for p in powers for m in multiples if self.low <= (v := m * 10.0**p) <= self.high]
                if len(found) <= most:
                    break
            return found[:: math.ceil(len(found) / most)]
        rough = (self.high - self.low) / most
        power = 10.0 ** math.floor(math.log10(rough))
        step = next(m * power for m in (1, 2, 2.5, 5, 10) if m * power >= rough)
        return [n * step for n in range(math.ceil(self.low / step), math.floor(self.high / step) + 1)]

    @property
    def shown_unit(self) -> str:
        """The unit of the labels that `ticks` gives without one."""
        return scale_for(max(abs(self.low), abs(self.high)), self.unit)[1]

    def tick(self, value: float, *, with_unit: bool = True) -> Tick:
        own = self.log and with_unit
        divisor, unit = scale_for(value if own else max(abs(self.low), abs(self.high)), self.unit)
        gap = "" if unit in ("", "×", "%") else " "
        return Tick(
            self.place(value), f"{value / divisor:,.6g}" + (gap + unit if with_unit and value else "")
        )

    def ticks(self, most: int = 5, *, with_units: bool = True) -> list[Tick]:
        return [self.tick(value, with_unit=with_units) for value in self._round_values(most)]


def thinned(ticks: Iterable[Tick], gap: float) -> list[Tick]:
    """Those that keep this distance from the one before."""
    kept: list[Tick] = []
    for tick in sorted(ticks, key=lambda tick: tick.place):
        if not kept or tick.place - kept[-1].place >= gap:
            kept.append(tick)
    return kept
