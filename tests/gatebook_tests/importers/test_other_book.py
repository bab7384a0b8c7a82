"""`gatebook import OTHER_BOOK/records`."""

import shutil

import pytest

from gatebook.book.integrity.redaction import redact
from gatebook.book.integrity.verify import verify
from gatebook.book.storage.store import Book
from gatebook.cli.import_files import import_files
from gatebook.errors import UserError
from gatebook.importers.shared import other_book
from support.books import make_book, make_record
from support.imports import DATA
from support.notes import stall_record, write

RECORD = stall_record(title="Made with hunter2hunter2")


@pytest.fixture
def books(tmp_path):
    box = make_book(tmp_path / "box")
    box.add_record(RECORD, {"source.md": b"# A report\n"})
    write(box, RECORD.id)
    return make_book(tmp_path / "main"), box


def held(book):
    found = (path for path in book.records.rglob("*") if path.is_file())
    return {path.relative_to(book.records): path.read_bytes() for path in found}


@pytest.mark.parametrize("named", ["", "records", f"records/{RECORD.id}"], ids=["book", "records", "one"])
def test_records_come_unchanged_and_once(books, named, capsys):
    main, box = books
    for added in (1, 0):
        import_files([box.root / named], book=main.root)
        assert held(main) == held(box)
        assert f": {added} record" in capsys.readouterr().err


def test_notes_of_both_books_are_joined_with_their_attachments(books, tmp_path):
    main, box = books
    import_files([box.records], book=main.root)
    for book in books:
        (tmp_path / "plot.txt").write_text(book.root.name)
        write(book, RECORD.id, attach=[tmp_path / "plot.txt"])
    write(main, RECORD.id, kind="retraction", at=["attachment/source.md"])
    (main.records / RECORD.id / "source.md").unlink()
    import_files([box.records], book=main.root)
    assert (verify(main).violations, verify(main).notes) == ([], 4)
    assert {b"main", b"box"} < {*held(main).values()} and b"# A report\n" not in held(main).values()


def test_a_record_that_does_not_verify_stops_them_all(books):
    main, box = books
    path = box.add_record(make_record()).path
    path.write_text(path.read_text().replace("verdict: pass", "verdict: fail"))
    with pytest.raises(UserError, match=r"(?s)was edited.*Nothing was imported"):
        import_files([box.records], book=main.root)
    assert list(main.records.iterdir()) == []


def test_what_was_redacted_does_not_come_back(books):
    main, box = books
    import_files([box.records], book=main.root)
    redact(main, ["hunter2hunter2"], "A password.", "Tester")
    before = held(main)
    with pytest.raises(UserError, match="If one was redacted"):
        import_files([box.records], book=main.root)
    assert held(main) == before


def test_a_link_is_not_followed(books):
    main, box = books
    (box.records / RECORD.id / "more.txt").symlink_to(DATA / "table.csv")
    with pytest.raises(UserError, match="is a link"):
        import_files([box.records], book=main.root)


def test_a_file_that_both_imported_is_there_once_and_attachments_are_no_records(books, tmp_path):
    main, box = books
    for book in books:
        import_files([DATA / "wide.csv"], book=book.root)
    shutil.copytree(box.root, tmp_path / "downloads/box")
    with pytest.raises(UserError, match="that belong to records"):
        import_files([tmp_path / "downloads"], book=main.root)
    import_files([box.records], book=main.root)
    assert Book(main.root).ids() == box.ids()


def test_a_sealed_secret_is_refused(books, monkeypatch):
    main, box = books
    monkeypatch.setenv("DB_PASSWORD", "hunter2hunter2")
    with pytest.raises(UserError, match=r"holds the value of DB_PASSWORD.*gatebook redact"):
        import_files([box.records], book=main.root)
    assert main.ids() == []


def test_an_import_that_stops_between_records_which_name_each_other_verifies(books, monkeypatch):
    main, box = books
    later = box.add_record(make_record()).folder.name
    write(box, RECORD.id, kind="supersession", by=later)

    def stop(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(other_book, "warn_of_ignored", stop)
        other_book.meet(main, [box.records / RECORD.id, box.records / later])
    assert (len(main.ids()), verify(main).violations) == (1, [])
    import_files([box.records], book=main.root)
    assert held(main) == held(box)
    import_files([box.records], book=(whole := make_book(main.root.with_name("whole"))).root)
    assert held(whole) == held(box)
