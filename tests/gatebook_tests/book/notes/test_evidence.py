import pytest

from gatebook.book.integrity.redaction import redact
from gatebook.book.integrity.verify import verify
from gatebook.book.reports import sealing
from gatebook.book.reports.uses import Library
from gatebook.errors import UserError
from gatebook.view import uses
from support import verifier
from support.books import gatebook, make_case
from support.notes import BYTES, write
from support.sites import Html, add, files_of, new_book, rendered

PNG = b"\x89PNG\r\n\x1a\n\0"
FUSED, EAGER = (f"case/cols-1024/arm/{arm}/time" for arm in ("fused", "eager"))
MORE_BYTES = BYTES.replace("1024", "8192")


@pytest.fixture
def book(tmp_path, monkeypatch):
    book = new_book(tmp_path / "book")
    monkeypatch.chdir(book.root)
    return book


def test_each_note_keeps_its_own_picture_and_the_site_shows_it(book, tmp_path):
    record = add(book, 1)
    (tmp_path / "repro.py").write_text("print(1)\n")
    for number in (b"1", b"2"):
        (book.root / "p.png").write_bytes(PNG + number)
        write(book, record, "![Stall](p.png) [run](repro.py)", attach=[tmp_path / "repro.py"], kind="concern")
    write(book, record, attach=[book.root / "p.png"])
    (book.root / "p.png").unlink()
    site = rendered(book)
    page = Html(site[f"records/{record}/index.md"])
    pictures = dict.fromkeys(page.values("src", "img"))
    assert [site[f"records/{record}/{path}"][-1:] for path in pictures] == [b"1", b"2", b"2"]
    scripts = {link for link in page.values("href") if "repro" in link and "#" not in link}
    assert [site[f"records/{record}/{path}"] for path in scripts] == [b"print(1)\n"] * 2
    assert "not attached" not in site["records/corrections.md"]


def test_an_attachment_is_verified_until_it_is_retracted(book):
    record = add(book, 1)
    (book.root / "trace.json").write_text("{}")
    (pin,) = write(book, record, attach=[book.root / "trace.json"]).attachments
    assert (verify(book).violations, verifier.failed_checks(book.root)) == ([], set())
    (path := book.records / record / pin.name).write_text("[]")
    assert ([each.path for each in verify(book).violations], verifier.failed_checks(book.root)) == (
        [path],
        {3},
    )
    path.unlink()
    write(book, record, kind="retraction", at=[f"attachment/{pin.name}"])
    assert (verify(book).violations, verifier.failed_checks(book.root)) == ([], set())


def test_an_attachment_is_scrubbed_before_it_is_pinned(book, monkeypatch):
    record = add(book, 1)
    monkeypatch.setenv("SERVICE_TOKEN", secret := "made-up-0123456789abcdef")
    (book.root / "run.log").write_text(f"Logged in with {secret}\n")
    result = gatebook("note", record, "--attach", "run.log", "--text", "The log.", cwd=book.root)
    stored = b"".join(files_of(book.records).values())
    assert (b"Logged in with" in stored, secret.encode() in stored) == (True, False), result.stderr
    assert verify(book).violations == []


def test_redact_withdraws_a_notes_attachment(book):
    record = add(book, 1)
    (book.root / "log.txt").write_text("for Customer Zebra\n")
    write(book, record, "See [the log](log.txt).")
    redact(book, ["Customer Zebra"], "A name.", "Tester")
    assert not any(b"Zebra" in data for data in files_of(book.records).values())
    assert verify(book).violations == []


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("![](gone.png)", "picture gone.png does not exist"),
        ("![](gone)", "does not exist"),
        ('<img src="gone.png">', "does not exist"),
        ("![](../outside.png)", "is outside"),
        ("[[no such thing]]", "neither an address"),
        ("[[rule/1 * 2]]", "neither an address"),
        ("[[3fa9c1]]", "No record matches"),
        ("[[rule/1 / rule/9]]", "rule/9 is not"),
        (f"[[{FUSED} - {BYTES}]]", "not in the same unit"),
        ("[[env/cores / env/cores]]", "no measured number"),
    ],
)
def test_a_note_with_a_loose_end_is_refused_and_leaves_nothing(book, text, problem):
    record = add(book, 1)
    (outside := book.root.parent / "outside.png").write_bytes(PNG)
    (outside.parent / "trace.json").write_text("{}")
    before = files_of(book.records)
    with pytest.raises(UserError, match=problem):
        write(book, record, text, attach=[outside.parent / "trace.json"])
    assert files_of(book.records) == before


def test_links_start_from_the_notes_file(book, tmp_path):
    record = add(book, 1)
    (tmp_path / "my plot.png").write_bytes(PNG)
    (tmp_path / "note.md").write_text("![](my%20plot.png)")
    result = gatebook("note", record, "--file", tmp_path / "note.md", "--attach", "mkdocs.yml", cwd=book.root)
    assert result.stdout.count("Attached: attachment/") == 2, result.stderr


def readings(book, record):
    library = Library(book)
    return [
        (each.now or each.use.text, each.flag) for each in uses.standings(library.find(record), library.find)
    ]


def test_a_formula_in_a_note_follows_either_figure(book):
    record = add(book, 1)
    text = f"[[{BYTES} / {MORE_BYTES}]], [[{BYTES} /\n{MORE_BYTES} as %]], [[ {BYTES} - {MORE_BYTES} ]]"
    write(book, record, text, values=[f"{BYTES}=2 MB"])
    assert readings(book, record) == [("0.250×", ""), ("25.0%", ""), ("-6.00 MB", "")]
    write(book, record, values=[f"{MORE_BYTES}=1 MB"])
    assert readings(book, record) == [(now, "corrected") for now in ("2.00×", "200%", "1.00 MB")]
    write(book, record, kind="retraction", at=[BYTES])
    assert readings(book, record) == [("withdrawn", "retracted")] * 3


def test_a_formula_in_a_report_follows_its_second_record(book):
    kernel, step = add(book, 1), add(book, 2, "step", cases=[make_case(eager=4e-3)])
    (draft := book.root / "share.md").write_text(f"# Share\n\n[[{kernel}/{FUSED} / {step}/{EAGER} as %]]\n")
    report = sealing.publish(Library(book), draft, print, None, print)[0].folder.name
    assert float(readings(book, report)[0][0][:-1]) == pytest.approx(25, rel=0.02)
    write(book, step, "The step was rerun.", by=add(book, 3, "step", cases=[make_case(eager=10e-3)]))
    ((now, flag),) = readings(book, report)
    assert (float(now[:-1]), flag) == (pytest.approx(10, rel=0.02), "superseded")
    page = Html(rendered(book)[f"records/{report}/index.md"]).text
    assert now in page
    assert "The step was rerun." in page
    assert [each.published.id for each in Library(book).used_by(step)] == [report]
