"""Dates as people write them. A spelling that could mean two days is refused."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

from ..errors import UserError

_MONTHS = "january february march april may june july august september october november december"
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ")
_FILLER = re.compile(r"(?<=[0-9])(st|nd|rd|th)\b|\bof\b")


def today() -> date:
    """In UTC, like every time that is stored."""
    return datetime.now(UTC).date()


def local_day(instant: str) -> date:
    """The day of a stored time by this machine's calendar."""
    return datetime.fromisoformat(instant).astimezone().date()


def _month(word: str) -> int:
    names = enumerate(_MONTHS.split(), 1)
    return next((number for number, name in names if len(word) >= 3 and name.startswith(word)), 0)


def _readings(text: str) -> list[tuple[int, int, int]]:
    """Each (year, month, day) that the text could stand for."""
    parts = re.split(r"[\s,./-]+", _FILLER.sub("", _WEEKDAY.sub("", text)).strip(" ."))
    numbers = [part for part in parts if re.fullmatch("[0-9]{1,4}", part)]
    years = [part for part in numbers if len(part) == 4]
    if len(parts) != 3 or len(years) != 1:
        return []
    year, rest = int(years[0]), [int(part) for part in numbers if len(part) < 4]
    if len(rest) == 1:
        return [(year, _month(next(part for part in parts if part not in numbers)), rest[0])]
    if len(rest) != 2 or parts[1] in years:
        return []
    return [(year, rest[0], rest[1]), *([] if parts[0] in years else [(year, rest[1], rest[0])])]


def parse_day(given: str) -> date:
    text = given.strip().lower()
    if text in ("today", "yesterday"):
        return today() - timedelta(days=text == "yesterday")
    with suppress(ValueError):
        return datetime.fromisoformat(text.upper()).date()
    days = set()
    for reading in _readings(text):
        with suppress(ValueError):
            days.add(date(*reading))
    if len(days) > 1:
        either = " or ".join(map(str, sorted(days)))
        raise UserError(f"The date {given!r} is ambiguous. Write {either}.")
    if not days:
        raise UserError(f"{given!r} is not a whole, real date. Write it as 2026-01-31 or '31 Jan 2026'.")
    return days.pop()


def past_day(given: str) -> date:
    """A day that a document gives itself, perhaps with a time after it."""
    day = parse_day(found[0] if (found := re.match(r"\d{4}-\d\d-\d\d(?!\d)", given)) else given)
    if day.year < 1970 or day > today() + timedelta(days=1):  # east of UTC it may be tomorrow
        raise UserError(f"{given!r} is before 1970 or in the future.")
    return day
