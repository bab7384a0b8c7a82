"""Whether the numbers in a citation's words are those of the record."""

import re
from dataclasses import dataclass

from ..analysis.stats import Figure
from ..record import address
from ..text.units import scale_for, to_base
from .view import View
from .words import describe

_NUMBER = re.compile(
    r"(?<![\w.,])(?P<sign>[-−])?(?P<whole>\d{1,3}(?:,\d{3})+|\d+)(?:\.(?P<decimals>\d+))?(?P<power>e[-+]?\d{1,2})?"
    r"(?![\d,.]\d|\d)\s?(?P<unit>%|×|[^\W\d][\w/]*)?(?P<interval> (?:interval|confidence|CI))?"
)
_UNITS = ("s", "B", "B/s", "FLOP", "FLOP/s", "×", "share")
_TIMES = ("x", "X", "times", "fold")


@dataclass(frozen=True)
class _Claim:
    text: str
    value: float  # in base units
    unit: str
    slack: float  # half of its last significant digit

    def fits(self, value: float) -> bool:
        return abs(self.value - value) <= self.slack * (1 + 1e-9)


def _claims(text: str) -> list[_Claim]:
    found = []
    for number in _NUMBER.finditer(text):
        whole, decimals = number["whole"].replace(",", ""), number["decimals"] or ""
        zeros = 0 if decimals else min(len(whole) - len(whole.rstrip("0")), max(0, len(whole) - 2), 300)
        power, unit = float(f"1{number['power'] or ''}"), "×" if number["unit"] in _TIMES else number["unit"]
        value, base = to_base(
            float(f"{whole}.{decimals}") * (-power if number["sign"] else power), unit or ""
        )
        slack = to_base(10.0 ** (zeros - len(decimals)) * power / 2, unit or "")[0]
        if not number["interval"]:
            found.append(_Claim(number[0].strip(), value, base, slack))
    return found


def _percentages(ratio: float) -> list[float]:
    """A ratio as a share, and as so much faster or slower."""
    return [ratio, abs(ratio - 1), ratio - 1, *([abs(1 - 1 / ratio), 1 / ratio - 1] if ratio else [])]


def _wrong_figure(text: str, figure: Figure, context: str) -> str | None:
    """A number that stands alone is the figure. Among words, one in the figure's unit may also be an end of
    its interval or come from `context`, and one in another unit is about something else."""
    claims, shown = _claims(text), _claims(figure.short)
    values = [figure.value, *(claim.value for claim in shown)]  # the figure as shown may be rounded again
    alone = len(claims) == 1 and claims[0].text == re.sub(r" \([a-z ,-]+\)$", "", text.strip())
    if not alone:
        values += [end for end in (figure.low, figure.high) if end is not None]
        values += [claim.value for claim in _claims(context) if claim.unit == figure.unit]
    if not figure.unit:  # a count looks like any other number, so one of them must be it
        return claims[0].text if claims and not any(c.fits(v) for c in claims for v in values) else None
    for claim in claims:
        if claim.unit == "share" and figure.unit == "×":
            allowed = [share for value in values for share in _percentages(value)]
        elif claim.unit in (figure.unit, *(each.unit for each in shown)):
            allowed = values
        elif alone:  # with no unit it is in the one that the record shows
            allowed = (
                []
                if claim.unit in _UNITS
                else [*values, figure.value / scale_for(figure.value, figure.unit)[0]]
            )
        else:
            continue
        if not any(map(claim.fits, allowed)):
            return claim.text
    return None


def _wrong_words(text: str, source: str) -> str | None:
    """A quantity that the source does not have, though it has others in that unit."""
    known = _claims(source)
    for claim in _claims(text):
        alike = [each.value for each in known if each.unit == claim.unit]
        if claim.unit in _UNITS and alike and not any(map(claim.fits, alike)):
            return claim.text
    return None


def disagreement(view: View, at: str, text: str) -> str | None:
    """What is wrong with these words as a citation of the thing at this address, beyond rounding."""
    parsed = address.parse(at)
    figure = view.figure(at, published="as published" in text) or view.figure(at, published=True)
    if figure:
        context = view.rulings[parsed.index].text if parsed.kind == "rule" else describe(view, at)
        rule, _, measured = text.rpartition("Measured: ")  # as `cite` words a rule
        wrong = _wrong_figure(measured, figure, context) or _wrong_words(rule, context)
        return wrong and f"says {wrong}, but the record has {figure.short}"
    passage = view.passage(at)
    title = next((s.title for s in view.published.sections if at == f"section/{s.id}"), "")
    wrong = _wrong_words(text, f"{title}\n{passage.reading.text}") if passage else None
    return wrong and f"says {wrong}, which the record does not"
