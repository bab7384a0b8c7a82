"""Dates as people write them. A spelling that could mean two days is refused."""

import re
from datetime import UTC, date, datetime, timedelta

from ..errors import UserError

_NO_MONTH = re.compile(r"\d{4}\W(1[3-9]|[23]\d)")  # the library would take it for the day


def today() -> date:
    """In UTC, like every time that is stored."""
    return datetime.now(UTC).date()


def local_day(instant: str) -> date:
    """The day of a stored time by this machine's calendar."""
    return datetime.fromisoformat(instant).astimezone().date()


def parse_day(given: str) -> date:
    from dateutil.parser import parse

    text = given.strip().lower()
    if text in ("today", "yesterday"):
        return today() - timedelta(days=text == "yesterday")
    try:
        # A part that the text lacks comes from the default, so it shows as a difference.
        day, filled, swapped = (
            parse(text, default=default, dayfirst=first and not text[:4].isdigit(), ignoretz=True).date()
            for default, first in ((datetime.min, False), (datetime.max, False), (datetime.min, True))
        )
    except (ValueError, ArithmeticError):
        day = filled = swapped = date.min
    if day == date.min or day != filled or f"{day.year:04}" not in text or _NO_MONTH.match(text):
        raise UserError(f"{given!r} is not a whole, real date. Write it as 2026-01-31 or '31 Jan 2026'.")
    if day != swapped:
        raise UserError(f"The date {given!r} is ambiguous. Write {min(day, swapped)} or {max(day, swapped)}.")
    return day


def past_day(given: str) -> date:
    """The day on which something was measured or written."""
    day = parse_day(given)
    if day.year < 1970 or day > today() + timedelta(days=1):  # east of UTC it may be tomorrow
        raise UserError(f"The date {given!r} is before 1970 or in the future.")
    return day
