"""`--value ADDRESS=NEW`: which values can be replaced, and by what."""

import math
import re

from ..errors import UserError, suggest
from ..record import address
from ..record.note import Replacement
from ..record.schema import Scalar
from ..text.units import to_base
from .view import View

_QUANTITY = re.compile(
    r"(?P<number>[-+]?(?:[1-9][0-9]{0,2}(?:,[0-9]{3})+|[0-9]+(?:_[0-9]+)*)?(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?)"
    r"\s*(?P<unit>[^0-9.,\s].*)?"
)
_NEVER_NEGATIVE = ("s", "B", "B/s", "FLOP", "FLOP/s")


def _number(text: str, unit: str, old: Scalar, at: str) -> int | float:
    found = _QUANTITY.fullmatch(text)
    digits = found["number"].replace(",", "") if found else ""
    try:
        value = int(digits) if re.fullmatch(r"[-+]?[0-9_]{1,30}", digits) else float(digits)
    except ValueError:
        raise UserError(f"{at} is a number, and {text!r} is not. Write it like 1048576 or '1 MiB'.") from None
    if found and found["unit"]:
        value, base = to_base(value, found["unit"])
        if base != unit:
            raise UserError(f"{at} is {f'in {unit}' if unit else 'a bare number'}, not in {found['unit']}.")
    if not math.isfinite(value) or (value < 0 and unit in _NEVER_NEGATIVE):
        raise UserError(f"{at} cannot be {text}. Give a finite number that is not negative.")
    return (
        round(value) if isinstance(old, int) and math.isclose(value, round(value), rel_tol=1e-15) else value
    )


def _typed(text: str, unit: str, old: Scalar, at: str) -> Scalar:
    if isinstance(old, bool):
        if text.lower() not in ("true", "false"):
            raise UserError(f"{at} is true or false, not {text!r}.")
        return text.lower() == "true"
    return text if isinstance(old, str) else _number(text, unit, old, at)


def _not_replaceable(view: View, at: str) -> UserError:
    record, replaceable = view.published, view.values(view.published)
    if any(address.covers(name, at) for name, metric in address.metrics(record) if metric.samples):
        return UserError(
            f"{at} holds raw samples, which cannot be replaced, only retracted: "
            f"`gatebook retract {record.id} --at {at}`."
        )
    if view.figure(at, published=True):
        sources = [source for source in view.sources(at) if source in replaceable]
        remedy = f"Correct what it is made from: {', '.join(sources[:4])}." if sources else "Retract those."
        return UserError(f"{at} is derived from stored samples, so it cannot be replaced. {remedy}")
    return UserError(f"{record.id} has no value at {at!r}. {suggest(at, replaceable)}")


def replacement(view: View, given: str) -> Replacement:
    at, _, text = (part.strip() for part in given.partition("="))
    if not text:
        raise UserError(f"--value {given!r} is not ADDRESS=NEW. `gatebook show` prints each address.")
    published = view.values(view.published)
    if at not in published:
        raise _not_replaceable(view, at)
    if view.is_retracted(at):
        raise UserError(f"{at} is retracted. Undo that first, with `gatebook note --kind reinstatement`.")
    metric = dict(address.metrics(view.published)).get(at)
    old = view.changes[at].new if at in view.changes else published[at]
    new = _typed(text, metric.unit if metric else "", published[at], at)
    if new == old and all(conflict.address != at for conflict in view.conflicts):
        raise UserError(f"{at} is already {old!r}. Give the right value, or leave --value out.")
    return Replacement(address=at, old=old, new=new)
