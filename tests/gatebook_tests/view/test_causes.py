import pytest

from gatebook.render import causes
from gatebook.view.words import describe
from support.books import gatebook, make_book
from support.notes import write
from support.profiles import explained_record

AT = "case/cols-1024/arm/fused/cause/1"


@pytest.fixture
def stored(tmp_path):
    book = make_book(tmp_path)
    return book, book.add_record(*explained_record()).record.model.id


def view_of(book, record):
    return book.open(record).view()


def test_a_cause_is_a_figure_and_says_what_it_accounts_for(stored):
    view = view_of(*stored)
    assert [view.figure(at).short for at in (AT, f"{AT}/after")] == ["1.50 ms", "1.50 ms"]
    assert view.figure(AT[:-1] + "9") is None
    assert describe(view, f"{AT}/after") == "the time after of cause 1 of fused at cols=1024"
    assert "These account for about 100% of the measured 2.00 ms" in [*causes.first(view)][-1].replace(
        "\\", ""
    )


def test_a_corrected_cause_flags_what_cites_it(stored):
    book, record = stored
    write(book, record, f"Tidying costs [[{AT}]].", kind="finding")
    page = book.root / "page.md"
    page.write_text(gatebook("cite", record, AT, cwd=book.root).stdout)
    assert gatebook("verify", "--citations", page, cwd=book.root).returncode == 0
    write(book, record, kind="correction", values=[f"{AT}/after=0.2 ms"])
    view = view_of(book, record)
    assert view.stale(view.notes[0].address) == [f"{AT}/after"]
    assert [(each["name"], each["flag"]) for each in causes.as_json(view)] == [
        ("scan", ""),
        ("tidy", "corrected"),
    ]
    assert "about 35%" in [*causes.first(view)][-1]
    assert gatebook("verify", "--citations", page, cwd=book.root).returncode == 1


@pytest.mark.parametrize(
    ("at", "left"), [(AT, ["scan"]), (f"{AT}/before", ["scan"]), ("arm/fused", []), ("case/cols-1024", [])]
)
def test_a_retracted_cause_is_withdrawn(stored, at, left):
    write(*stored, kind="retraction", at=[at])
    view = view_of(*stored)
    assert ([each["name"] for each in causes.as_json(view)], view.figure(AT)) == (left, None)
    assert [*causes.first(view)][1].endswith(": withdrawn.")


def test_a_time_that_is_corrected_in_words_is_not_repeated(stored):
    write(*stored, kind="correction", at=[f"{AT}/after"])
    view = view_of(*stored)
    assert [each["name"] for each in causes.as_json(view)] == ["scan"]
    assert [*causes.first(view)][1].endswith(": withdrawn.")
    assert "about 25%" in [*causes.first(view)][-1]
    write(*stored, kind="correction", at=["case/cols-1024/arm/fused/time"])
    title, *_, conclusion = causes.first(view_of(*stored))
    assert ("×" in title, "[corrected]" in title, "2.00 ms" in conclusion) == (False, True, False)
