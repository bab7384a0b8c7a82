"""Importing a folder of reports again."""

import pytest

from gatebook.book.integrity.verify import verify
from gatebook.cli.import_files import import_files
from gatebook.importers.shared import editions
from support.sites import Html, new_book, rendered

FILES = {
    "README.md": "# All\n\n[A](a/x.md#tuning)",
    "a/x.md": '# X\n\n![p](p.png)\n\n<a name="tuning"></a>Tuned.',
    "b/x.md": '# X\n\n![p](p.png)\n\n<a name="tuning"></a>Tuned.',
    "a/p.png": "one",
    "b/p.png": "two",
}


@pytest.fixture
def book(tmp_path):
    return new_book(tmp_path / "benchmarks")


def imported(book, files, *paths):
    """The reports that stand, by gate."""
    top = book.root.parent
    for name, text in files.items():
        (top / name).parent.mkdir(exist_ok=True)
        (top / name).write_text(text)
    import_files([top / path for path in paths or ["."]], book=book.root)
    assert not verify(book).violations
    views = [view for entry in book.entries([]) if (view := entry.view()).status != "superseded"]
    assert len(views) == len({view.published.gate for view in views})
    return {view.published.gate.replace(top.name, "top"): view.published.id for view in views}


def test_only_what_has_changed_gets_a_new_edition_and_links_follow_it(book):
    first = imported(book, FILES)
    assert first.keys() == {"top", "a-x", "b-x"}
    assert imported(book, {}) == first
    second = imported(book, {"a/x.md": FILES["a/x.md"] + " Again.", "new.md": "# New"})
    assert {gate for gate in second if second[gate] != first.get(gate)} == {"a-x", "new"}
    site = rendered(book)
    assert f"../../records/{second['a-x']}/#user-content-tuning" in Html(
        site[f"records/{first['top']}/index.md"]
    ).values("href")
    assert "<ins>Again.</ins>" in site[f"records/{second['a-x']}/index.md"]
    home = Html(site["index.md"]).text
    assert "4 reports" in home and "no rules" not in home
    third = imported(book, {"a/x.md": FILES["a/x.md"], "b/p.png": "three"})
    assert {gate for gate in third if third[gate] not in (first.get(gate), second[gate])} == {"a-x", "b-x"}
    assert imported(book, {}) == third == imported(book, {}, "a/x.md")


def test_an_import_that_stopped_before_its_note_is_finished_by_the_next(book, monkeypatch):
    imported(book, FILES)
    (book.root.parent / "README.md").write_text("# All of it")
    with monkeypatch.context() as patch:
        patch.setattr(editions, "supersede", lambda *arguments: False)
        import_files([book.root.parent], book=book.root)
    assert len(imported(book, {})) == 3
    assert len(book.ids()) == 4


def test_reports_that_are_named_together_link_to_each_other(book):
    ids = imported(book, {"a/x.md": "# X\n[y](../b/y.md)", "b/y.md": "# Y"}, "a/x.md", "b/y.md")
    assert book.load(ids["x"]).record.model.report.links["../b/y.md"].record == ids["y"]
