"""Numbers as a gate gives them, turned into stored metrics."""

import math
import numbers
import re
from collections.abc import Mapping, Sequence

from ...errors import UserError
from ...record import schema
from ...text import units
from ..gate.api import Metric

_WORK = {"bytes_moved": "B", "flops": "FLOP"}
_RATE_NAME = re.compile(
    r"(^|[_.-])(throughput|bandwidth|per[_-]s(ec(ond)?)?|[fqrt]ps|iops|[gt]bps|[gt]flops)$", re.IGNORECASE
)


def _as_metric(name: str, given: Metric | float, plain: schema.Better) -> Metric:
    """`plain` is the direction of a number that comes with none."""
    if isinstance(given, Metric):
        metric, unstated = given, given.guessed and not given.unit
    elif name in _WORK:
        return Metric(given, _WORK[name], "neither")
    else:
        metric, unstated = Metric(given, "", plain), plain == "lower"
    return Metric(metric.value, "", "higher") if unstated and _RATE_NAME.search(name) else metric


def is_finite(given: Metric | float) -> bool:
    value = (given if isinstance(given, Metric) else Metric(given)).value
    return all(map(math.isfinite, value if isinstance(value, Sequence) else [value]))


def _stored(metric: Metric) -> schema.Metric:
    better = metric.better or "lower"
    if isinstance(metric.value, Sequence):
        factor, unit = units.to_base(1, metric.unit)
        return schema.Metric(unit=unit, better=better, samples=[x * factor for x in metric.value])
    number = int(metric.value) if isinstance(metric.value, numbers.Integral) else float(metric.value)
    value, unit = units.to_base(number, metric.unit)
    return schema.Metric(unit=unit, better=better, value=value)


def stored_values(given: Mapping[str, Metric | float], plain: schema.Better) -> dict[str, schema.Metric]:
    for name, value in given.items():
        if not is_finite(value):
            raise UserError(f"A metric must be a finite number, and {name} holds NaN or infinity.")
    return {schema.slug(name): _stored(_as_metric(name, value, plain)) for name, value in given.items()}
