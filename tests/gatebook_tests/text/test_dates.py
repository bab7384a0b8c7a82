from datetime import date, timedelta

import pytest

from gatebook.errors import UserError
from gatebook.text.dates import parse_day, today


@pytest.mark.parametrize(
    "text",
    [
        *["2026-09-21", "20260921", "2026/9/21", "2026-09-21T23:30:00-08:00", "21.09.2026", "9/21/2026"],
        *["21 Sep 2026", "Sept. 21, 2026", "Monday, 21st of September 2026", "21-sep-2026"],
    ],
)
def test_usual_spellings(text):
    assert parse_day(text) == date(2026, 9, 21)


def test_words_and_days_that_read_the_same_both_ways():
    assert parse_day("yesterday") == parse_day("Today") - timedelta(days=1) < today()
    assert parse_day("03/03/2026") == date(2026, 3, 3)


def test_an_ambiguous_date_offers_both_readings():
    with pytest.raises(UserError, match=r"ambiguous\. Write 2026-03-04 or 2026-04-03"):
        parse_day("03/04/2026")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "soon",
        "21 Sep",
        "Sep 2026",
        "2026-02-30",
        "1/2/26",
        "3 Ma 2026",
        "2026",
        "2026-13-01",
        "2026/13/01",
    ],
)
def test_what_is_not_a_date(text):
    with pytest.raises(UserError, match="not a whole, real date"):
        parse_day(text)
