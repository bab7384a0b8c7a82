import pytest

from gatebook.view.comparison import Comparison
from gatebook.view.view import View
from support.books import make_note, make_record


@pytest.mark.parametrize(
    ("kind", "at", "flag", "outcome"),
    [
        ("concern", "record", "concern", "pass"),
        ("correction", "case/cols-1024/arm/eager/time", "corrected", "no-verdict"),
    ],
)
def test_a_comparison_carries_notes_and_never_passes_on_a_withdrawn_figure(kind, at, flag, outcome):
    old, new = make_record(), make_record(created="2026-01-11T12:00:00Z")
    found = Comparison(View(old), View(new, [make_note(new, kind, at)]))
    assert (found.lines[0].flag, found.outcome(0.2)) == (flag, outcome)
