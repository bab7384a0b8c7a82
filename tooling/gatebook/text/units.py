"""Base units for storage, scaled ones for people, and which way is better. Workers import this module."""

import math
import re
from typing import Literal

_SI = {"k": 1e3, "K": 1e3, "M": 1e6, "G": 1e9, "T": 1e12, "P": 1e15}
_BINARY = {"Ki": 2.0**10, "Mi": 2.0**20, "Gi": 2.0**30, "Ti": 2.0**40}
_TO_BASE: dict[str, tuple[float, str]] = {
    **dict.fromkeys(("ns", "nsec", "nanosecond", "nanoseconds"), (1e-09, "s")),
    **dict.fromkeys(("us", "µs", "μs", "usec", "microsecond", "microseconds"), (1e-06, "s")),
    **dict.fromkeys(("ms", "msec", "millisecond", "milliseconds"), (0.001, "s")),
    **dict.fromkeys(("s", "sec", "second", "seconds"), (1.0, "s")),
    **dict.fromkeys(("B", "byte", "bytes"), (1.0, "B")),
    "min": (60.0, "s"),
    "h": (3600.0, "s"),
    "%": (0.01, "share"),
    **{p + unit: (f, unit) for p, f in (_SI | _BINARY).items() for unit in ("B", "B/s")},
    **{p + unit: (f, unit) for p, f in _SI.items() for unit in ("FLOP", "FLOP/s")},
    **{p + "FLOPS": (f, "FLOP/s") for p, f in _SI.items()},
}
_TIME_STEPS = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns")]
_SI_STEPS = [(1e15, "P"), (1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k"), (1.0, "")]

_PER = re.compile(r"\s*/\s*|(?:^|[\s_-])per[\s_-]")
_TIME = re.compile(  # perhaps with a count or a kind before it: `100ms`, `cpu-ns`
    r"(\d+ ?|\w+[ _-])?([pnuµμm]?s(ecs?)?|(pico|nano|micro|milli)?seconds?|(nano|micro|milli)s"
    r"|min(ute)?s?|h|hrs?|hours?|days?|[kmg]?cycles?|ticks?)"
)
_SIZE = re.compile(r"([kmgtp]i?)?b|(kilo|mega|giga)?bytes?")
_COST = re.compile(r"alloc(ation)?s?|instructions?|errors?|failures?|misses|faults?|[µμumk]?j|joules?|\$|usd")
_RATE = re.compile(r".*(flops|iops|hz|bps)|[fqrt]ps|[kmgt]?ops|mips")


def direction(unit: str) -> Literal["lower", "higher", "neither"]:
    """Which way is better, as far as the unit says.

    Lower for a time, a size or a cost, alone or for each thing (`ms/token`, `B/op`). Higher for things for
    each time (`ops/ms`, `tokens/s/GPU`).
    """
    top, *below = _PER.split(unit.strip().lower())
    per_time = any(map(_TIME.fullmatch, below))
    if _COST.fullmatch(top):
        return "lower"
    if _RATE.fullmatch(top) and (top != "ops" or not below):
        return "higher"
    if _TIME.fullmatch(top):
        return "neither" if per_time else "lower"
    return "higher" if per_time else "lower" if _SIZE.fullmatch(top) else "neither"


def to_base(value: float, unit: str) -> tuple[float, str]:
    """The same quantity in its base unit. A unit that is not known is kept as it is."""
    factor, base = _TO_BASE.get(unit, (1.0, unit))
    if factor == 1:
        return value, base
    return (value * factor if factor > 1 else value / round(1 / factor)), base


def scale_for(value: float, unit: str) -> tuple[float, str]:
    """The divisor and the unit that show a value of this size best."""
    if unit == "share":
        return 0.01, "%"
    if unit == "s":
        steps = _TIME_STEPS
    elif unit in ("B", "B/s", "FLOP", "FLOP/s"):
        steps = [(factor, prefix + unit) for factor, prefix in _SI_STEPS]
    else:
        return 1.0, unit
    if value == 0:
        return 1.0, unit
    return next((step for step in steps if abs(value) >= step[0] * 0.9995), steps[-1])


def number(value: float, digits: int = 3) -> str:
    """At least `digits` significant digits, and no exponent in the everyday range."""
    if value == 0:
        return "0"
    if not 1e-4 <= abs(value) < 1e15:
        return f"{value:.{digits}g}"
    magnitude = math.floor(math.log10(abs(float(f"{value:.{digits}g}"))))
    return f"{value:,.{max(0, digits - 1 - magnitude)}f}"


def with_unit(text: str, unit: str) -> str:
    return text + unit if unit in ("", "×", "%") else f"{text} {unit}"


def quantity(value: float, unit: str, digits: int = 3) -> str:
    """`1.23 ms`, `786 kB`, `1.05×`, `94.1%`. A count stays whole."""
    divisor, shown = scale_for(value, unit)
    if divisor == 1 and isinstance(value, int):
        return with_unit(f"{value:,}", shown)
    return with_unit(number(value / divisor, digits), shown)
