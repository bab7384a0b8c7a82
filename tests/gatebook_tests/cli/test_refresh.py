"""A README that stays true: its blocks, and its citations of a pass."""

import pytest
from typer.testing import CliRunner

from gatebook.cli import application
from gatebook.record.schema import Provenance
from support.books import make_book
from support.notes import write
from support.sweeps import add_sweep

OPEN = "<!-- gatebook: table matmul --rows n --best bm,bn --only arm=fused --metric bandwidth -->"
CLOSE = "<!-- /gatebook -->"
BYTES = "case/n-128_bm-32_bn-32/value/bytes_moved"
APP = application()


@pytest.fixture
def book(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return make_book(tmp_path)


def run(*arguments):
    return CliRunner().invoke(APP, arguments)


def holds():
    result = run("verify", "--citations", "README.md")
    assert "Checked" in result.output, result.exception
    return result.exit_code == 0


@pytest.mark.parametrize(
    ("encoding", "mark", "end"),
    [("utf-8", "", "\n"), ("utf-8", "\ufeff", "\r\n"), ("utf-16-be", "\ufeff", "\r\n")],
)
def test_refresh_changes_no_byte_outside_a_block(book, encoding, mark, end):
    add_sweep(book, "a")
    head = f"{mark}# Größe \n```\n{OPEN}\n```\r\n`{CLOSE}`\n\n- Item\n\n  {OPEN}{end}".encode(encoding)
    tail = f"  {CLOSE}\r\nNo line end  ".encode(encoding)
    (path := book.root / "README.md").write_bytes(head + f"  old{end}".encode(encoding) + tail)
    path.chmod(0o640)
    assert not holds()
    assert run("refresh", "README.md").output == "README.md: 1 of 1 block rewritten.\n"
    data = path.read_bytes()
    assert (data[: len(head)], data[-len(tail) :], path.stat().st_mode & 0o777) == (head, tail, 0o640)
    assert f"{end}  | 128 | [".encode(encoding) in data
    assert holds()
    assert "0 of 1" in run("refresh", "README.md").output


def test_a_block_goes_stale_when_what_it_shows_changes(book):
    record = add_sweep(book, "a")
    (path := book.root / "README.md").write_text(f"{OPEN}\n{CLOSE}\n")
    run("refresh", "README.md")
    write(book, record, "An addendum.")
    path.write_text(path.read_text().replace(" | ", "    | ").replace("---", "------"))  # as a formatter does
    assert holds()
    for change in (
        lambda: path.write_text(path.read_text().replace(" GB/s", " TB/s", 1)),
        lambda: write(book, record, values=[f"{BYTES}=9 MB"]),
        lambda: add_sweep(book, "b"),
        lambda: add_sweep(book, "a", 2, slowdown=3, only={"n": ["128"]}),
    ):
        change()
        assert not holds()
        run("refresh", "README.md")
        assert holds()
    assert "is not cleared" in path.read_text()
    path.write_text(run("table", "matmul", "--metric", "bandwidth", "--format", "markdown").output)
    assert holds()


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (f"{OPEN}\nMy own words.\n{OPEN}\n{CLOSE}", "README.md:1: this block is never closed"),
        (f"\n{CLOSE}", "README.md:2: <!-- /gatebook --> closes no block"),
        (f"See {OPEN}\n{CLOSE}", "must stand alone"),
        (f"<!-- gatebook: table matmull -->\n{CLOSE}", "Did you mean matmul"),
        (f"<!-- gatebook: run matmul -->\n{CLOSE}", "not a kind of block"),
    ],
)
def test_a_wrong_block_is_refused_and_no_file_changes(book, text, problem):
    add_sweep(book, "a")
    (book.root / "first.md").write_text(first := f"{OPEN}\n{CLOSE}\n")
    (book.root / "README.md").write_text(text)
    assert problem in str(run("refresh", "first.md", "README.md").exception)
    assert [(book.root / name).read_text() for name in ("first.md", "README.md")] == [first, text]
    assert not holds()


def cite(book, record, at="rule/1"):
    (book.root / "README.md").write_text(link := run("cite", record, at).output)
    return link


def test_a_cited_pass_fails_once_its_gate_does_until_that_is_acknowledged(book):
    add_sweep(book, "a", 1, slowdown=3)
    cite(book, record := add_sweep(book, "a", 2))
    add_sweep(book, "b", 3, slowdown=3)
    other = Provenance(gatebook="0.1.0", options={"dtype": "fp8"}, changed=["dtype"])
    add_sweep(book, "a", 3, slowdown=3, provenance=other)
    write(book, add_sweep(book, "a", 3, slowdown=3), kind="retraction")
    assert holds()
    failure = add_sweep(book, "a", 4, slowdown=3)
    add_sweep(book, "a", 5, only={"n": ["128"]})
    assert failure in run("verify", "--citations", "README.md").output
    assert not holds()
    assert "(has failed since)" in cite(book, record)
    add_sweep(book, "a", 6, slowdown=3)
    assert holds()
    add_sweep(book, "a", 7)
    assert holds()
    add_sweep(book, "a", 8, slowdown=3)
    assert not holds()


def test_a_rule_that_passed_in_a_failed_record_is_a_cited_pass(book):
    cite(book, add_sweep(book, "a", 1, slowdown=1.3))
    assert "(pass)" in (book.root / "README.md").read_text()
    assert book.open(add_sweep(book, "a", 2, slowdown=1.3)).view().verdict == "fail"
    assert holds()
    add_sweep(book, "a", 3, slowdown=3)
    assert not holds()
