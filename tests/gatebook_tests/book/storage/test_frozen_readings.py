"""A frozen book reads as it did in the release that wrote it. `readings.json` was written by that release."""

import json
from pathlib import Path

import pytest

from gatebook.book.integrity.verify import verify
from gatebook.book.storage.store import Book
from gatebook.view.sheet import readings
from support import verifier
from support.sites import Html, rendered

BOOKS = sorted(Path(__file__).parent.glob("format-*"))


def check(folder, pinned):
    book = Book(folder)
    site = rendered(book)
    assert book.ids() == sorted(pinned)
    for name, then in pinned.items():
        view = book.load(name).view()
        assert view.status == then["status"]
        assert set(then["anchors"]) <= set(Html(site[f"records/{name}/index.md"]).values("id"))
        for side, sheet in zip(("published", "corrected"), readings(view), strict=True):
            assert sheet.verdict == then[side]["verdict"]
            assert [line.ruling.outcome for line in sheet.rules] == then[side]["outcomes"]
            for at, (*numbers, unit) in then[side]["figures"].items():
                figure = view.figure(at, published=side == "published")
                found = [figure.value, figure.low, figure.high, figure.n]
                assert found == [x and pytest.approx(x, rel=1e-12, abs=0) for x in numbers], (name, side, at)
                assert figure.unit == unit


@pytest.mark.parametrize("folder", BOOKS, ids=lambda folder: folder.name)
def test_a_frozen_book_verifies_here_and_by_the_page_alone(folder):
    assert verify(Book(folder)).violations == []
    assert verifier.failed_checks(folder) == set()


@pytest.mark.parametrize("folder", BOOKS, ids=lambda folder: folder.name)
def test_ids_verdicts_figures_intervals_and_anchors_are_unchanged(folder):
    check(folder, json.loads((folder / "readings.json").read_text(encoding="utf-8")))
