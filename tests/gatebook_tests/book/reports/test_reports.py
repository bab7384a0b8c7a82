"""Publishing a report, and what later notes on its sources do to it."""

import json

import pytest
from typer.testing import CliRunner

from gatebook.book.integrity.verify import verify
from gatebook.cli import application
from gatebook.errors import UserError
from gatebook.record.schema import Rule
from support.books import make_book, make_case, make_record
from support.notes import BYTES, write

ID, LATER = "2026-01-10-softmax-3fa9c1", "2026-01-11-softmax-8d20b7"
RATE = "case/cols-1024/arm/fused/bandwidth"
DRAFT = f"""\
# Should we fuse?

Fusing gains [[softmax@latest/rule/1]] and moves [[3fa9c1/{BYTES}]] a call.
<!-- [[todo/later]] --> `[[in/code]]`

## It reaches [[{ID}/{RATE}]]

![[3fa9c1/rule/1]]

![A plot](img/plot.png), made by [a script](../plot.py).
"""


@pytest.fixture
def book(tmp_path, monkeypatch):
    book = make_book(tmp_path / "book")
    book.add_record(make_record(id=ID))
    (book.root / "reports/img").mkdir(parents=True)
    (book.root / "reports/img/plot.png").write_bytes(b"\x89PNG\0")
    (book.root / "plot.py").write_text("print()\n")
    monkeypatch.chdir(book.root)
    return book


def run(*arguments):
    return CliRunner().invoke(application(), list(arguments), catch_exceptions=False)


def publish(book, text=DRAFT, *more, name="softmax"):
    (book.root / f"reports/{name}.md").write_text(text)
    return json.loads(run("publish", f"reports/{name}.md", "--json", *more).stdout)["id"]


def details(record):
    return json.loads(run("show", record, "--format", "json").stdout)


def readings(report):
    return {use["address"]: (use["now"], use["flag"]) for use in details(report)["uses"] if not use["embed"]}


def test_a_draft_named_report_is_a_report_like_any_other(book):
    report = publish(book, name="report")
    assert details(ID)["used_by"] == [report]
    assert publish(book, name="report") == report


def test_a_report_is_sealed_with_its_figures_and_files(book):
    entry = book.load(report := publish(book))
    record = entry.record.model
    assert (record.title, record.sections[1].title) == ("Should we fuse?", "It reaches 7.99 GB/s")
    assert record.sections[0].text.startswith(
        "Fusing gains 2.00× and moves 8.00 MB a call.\n<!-- [[todo/later]]"
    )
    assert [pin.name for pin in record.attachments] == ["source.md", "plot.png", "plot.py"]
    assert (entry.folder / "source.md").read_text() == DRAFT
    assert book.open("softmax@latest").folder.name == ID  # the report has not taken the gate's place
    assert details(ID)["used_by"] == [report] and report in run("show", ID).stdout
    assert publish(book) == report
    note = write(book, report, kind="correction", quotes=["gains 2.00× and"])
    assert note.targets[0].address == "section/should-we-fuse" and not verify(book).violations


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("[[3fa9c1/rule/9]]", "not the address of a figure"),
        ("[[nothing/rule/1]]", "No record matches"),
        ("[[rule/1]]", r"names no record"),
        ("![[3fa9c1/env/device]]", "no table or chart"),
        ("![x](gone.png)", "gone.png does not exist"),
        ("[x](../../secret.txt)", "is outside"),
        ("[x](link.txt)", "is outside"),
        ("[x](../.env)", "hidden file"),
    ],
)
def test_a_mistake_is_refused_with_its_line(book, line, problem):
    (book.root.parent / "secret.txt").write_text("secret")
    (book.root / "reports/link.txt").symlink_to(book.root.parent / "secret.txt")
    (book.root / ".env").write_text("secret")
    with pytest.raises(UserError, match=f"softmax.md:5: .*{problem}"):
        publish(book, f"# T\n\n[[3fa9c1/rule/1]]\n\n{line}\n")
    assert book.ids() == [ID]


def test_a_correction_travels_and_so_does_its_undoing(book):
    report = publish(book)
    other = publish(book, "Only [[3fa9c1/rule/1]].", name="other")
    said = run("correct", ID, "--value", f"{BYTES}=1 MB", "--text", "Bits, not bytes.").stdout
    assert report in said and other not in said and "8.00 MB → 1.00 MB" in said
    corrected = {BYTES: ("1.00 MB", "corrected"), RATE: ("999 MB/s", "corrected")}
    assert readings(report) == {"rule/1": ("2.00×", None), **corrected}
    shown = run("show", report).stdout
    assert all(
        part in shown for part in ("moves 8.00 MB", "8.00 MB → 1.00 MB", "Bits, not bytes.", "cols=8192")
    )

    informed = publish(book, f"[[3fa9c1/{BYTES}]]", name="informed")
    assert readings(informed) == {BYTES: ("1.00 MB", None)}
    undoing = run(
        "note", ID, "--kind", "reinstatement", "--at", book.load(ID).view().notes[0].id, "--text", "No."
    )
    assert report in undoing.stdout and informed in undoing.stdout
    assert readings(report)[BYTES] == ("8.00 MB", None)
    assert readings(informed) == {BYTES: ("8.00 MB", "corrected")}


@pytest.mark.parametrize(
    ("note", "speedup", "size"),
    [
        ({"kind": "addendum"}, ("2.00×", None), ("8.00 MB", None)),
        ({"kind": "concern", "at": ["arm/eager"]}, ("2.00×", "concern"), ("8.00 MB", None)),
        ({"kind": "retraction", "at": ["arm/eager"]}, ("withdrawn", "retracted"), ("8.00 MB", None)),
        ({"kind": "retraction"}, ("withdrawn", "retracted"), ("withdrawn", "retracted")),
        ({"by": LATER}, ("4.00×", "superseded"), ("8.00 MB", "superseded")),
    ],
)
def test_what_a_figure_reads_after_a_note(book, note, speedup, size):
    report = publish(book)
    rules = [
        Rule(kind="share", outcome="no-verdict", arm="fused", over="memory", at_least=0.5),
        Rule(kind="speedup", outcome="no-verdict", arm="fused", over="eager", at_least=3),
    ]
    book.add_record(
        make_record(created="2026-01-11T12:00:00Z", id=LATER, rules=rules, cases=[make_case(eager=4e-3)])
    )
    write(book, ID, **note)
    assert (readings(report)["rule/1"], readings(report)[BYTES]) == (speedup, size)


def test_a_retracted_figure_cannot_be_published(book):
    write(book, ID, kind="retraction")
    with pytest.raises(UserError, match="is retracted"):
        publish(book, "[[3fa9c1/rule/1]]")


def test_a_new_edition_says_what_changed(book):
    first = publish(book)
    with pytest.raises(UserError, match="Nothing in"):
        publish(book, DRAFT, "--supersedes", first)
    with pytest.raises(UserError, match="not a report"):
        publish(book, DRAFT, "--supersedes", ID)
    write(book, ID, values=[f"{BYTES}=1 MB"])
    second = publish(book, DRAFT.replace("a call", "each call"), "--supersedes", first)
    assert details(first)["status"] == "superseded"
    assert "moves [-8.00-] {+1.00+} MB [-a-] {+each+} call." in run("show", second).stdout
    with pytest.raises(UserError, match=f"already superseded by {second}"):
        publish(book, "# Third", "--supersedes", first)


def test_a_note_takes_another_records_figure(book):
    book.add_record(make_record("other", id=(other := "2026-01-10-other-cccccc")))
    note = write(book, other, f"Here [[rule/1]], there [[{ID}/{BYTES}]].", stands="All [[3fa9c1/rule/1]].")
    view = book.load(other).view()
    assert view.passage(note.address).text == "Here 2.00×, there 8.00 MB."
    assert [view.passage(use.at).text[use.start :] for use in note.uses] == ["8.00 MB.", "2.00×."]
    write(book, ID, values=[f"{BYTES}=1 MB"])
    assert "8.00 MB → 1.00 MB" in run("show", other).stdout
    with pytest.raises(UserError, match="No record matches"):
        write(book, other, "[[999999/rule/1]]")
