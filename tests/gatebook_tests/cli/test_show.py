import pytest
from markdown_it import MarkdownIt

from gatebook.record.note import Replacement
from gatebook.record.schema import Check, Finding, Provenance
from support.books import gatebook, gatebook_json, make_book, make_case, make_note, make_record, timed

BYTES = "case/cols-1024/value/bytes_moved"


@pytest.fixture
def book(tmp_path):
    return make_book(tmp_path)


@pytest.fixture
def corrected(book):
    record = book.add_record(make_record()).record.model
    values = [Replacement(address=BYTES, old=8_000_000, new=1_000_000)]
    book.add_note(make_note(record, at=BYTES, values=values, text="Priced 8× too high."))
    return record


def test_show_gives_both_readings_and_the_addresses(book, corrected):
    shown = gatebook("show", corrected.id[-6:], "--book", book.root).stdout
    assert "fail as corrected, pass as published" in shown
    assert f"Rests on a value that has since been changed or retracted: {BYTES}" in shown
    assert "\x1b" not in shown
    for at in (
        "finding/2",
        "rule/2",
        "case/cols-8192/arm/fused",
        "env/device",
        "ceiling/memory",
        "note/2026",
    ):
        assert at in shown


def test_json_now_and_as_of(book, corrected):
    now = gatebook_json("show", "softmax@latest", "--format", "json", cwd=book.root)
    then = gatebook_json(
        "show", "softmax@latest", "--format", "json", "--as-of", "20 Jan 2026", cwd=book.root
    )
    assert (now["verdict"], now["status"], now["device"]) == ("fail", "corrected", "Test CPU")
    assert [note["text"] for note in now["notes"]] == ["Priced 8× too high."]
    assert [finding["id"] for finding in now["findings"]] == ["finding/1", "finding/2"]
    assert (now["figures"][BYTES]["value"], then["figures"][BYTES]["value"]) == (1_000_000, 8_000_000)
    assert now["figures"]["case/cols-1024/arm/fused/time"]["n"] == 20
    assert (then["verdict"], then["status"], then["notes"]) == ("pass", "current", [])


def test_markdown_keeps_users_text_as_text(book):
    case = make_case(arms=[timed("a", 1).model_copy(update={"name": "a|b <img src=x> \x1b[2J"})], order=[])
    text = "See <script>alert(1)</script> and ![x](https://example.org/x.png)."
    book.add_record(make_record(title="<b>x</b>", cases=[case], findings=[Finding(text=text)]))
    shown = gatebook("show", "softmax", "--format", "markdown", cwd=book.root).stdout
    html = MarkdownIt().enable("table").render(shown)
    assert "<td>a|b &lt;img src=x&gt;" in html
    assert not any(markup in html for markup in ("<script", "<img", "<b>", "\x1b"))


def test_list_filters_and_survives_a_broken_record(book, corrected):
    other = book.add_record(make_record("other"))
    book.add_record(make_record("broken")).path.write_text("format: [")
    result = gatebook("list", cwd=book.root)
    assert corrected.id in result.stdout and "broken" in result.stderr
    assert [row["id"] for row in gatebook_json("list", "--status", "corrected", "--json", cwd=book.root)] == [
        corrected.id
    ]
    assert [row["path"] for row in gatebook_json("list", "--gate", "other", "--json", cwd=book.root)] == [
        str(other.path)
    ]


def test_an_ambiguous_record_is_refused_with_the_candidates(book):
    ids = [book.add_record(make_record()).record.model.id for _ in range(2)]
    result = gatebook("show", "softmax", cwd=book.root)
    assert result.returncode == 2
    assert all(record_id in result.stderr for record_id in ids)


def test_show_warns_of_an_edited_record(book):
    path = book.add_record(make_record()).path
    path.write_text(path.read_text().replace("twice", "thrice"))
    assert "edited after it was sealed" in gatebook("show", path, cwd=book.root).stderr


def test_compare(book):
    environment = {**make_record().environment, "torch": "2.13"}
    records = [
        make_record(),
        make_record(cases=[make_case(fused=2e-3)], environment=environment),
        make_record(environment={"device": "Other"}),
    ]
    first, slower, elsewhere = (book.add_record(record).record.model.id for record in records)
    result = gatebook("compare", first, slower, cwd=book.root)
    assert result.returncode == 0
    for words in ("worse", "no clear change", "torch", "weaker"):
        assert words in result.stdout
    refused = gatebook("compare", first, elsewhere, cwd=book.root)
    assert refused.returncode == 3 and "hardware differs" in refused.stdout


def test_compare_lists_options_that_differ(book):
    records = [make_record(provenance=Provenance(gatebook="0.1.0", options={"rows": n})) for n in (64, 4096)]
    ids = [book.add_record(record).record.model.id for record in records]
    lines = gatebook("compare", *ids, cwd=book.root).stdout.splitlines()
    assert ["--set", "rows", "64", "4096"] in [line.split() for line in lines]


@pytest.mark.parametrize(("columns", "place"), [([1], ""), ([1, 2], " at cols=1")])
def test_a_void_check_names_its_case_among_several(book, columns, place):
    checks = [Check(name="drift", state="void", detail="Moved.", case="cols-1")]
    book.add_record(make_record(cases=list(map(make_case, columns)), checks=checks, findings=[]))
    assert f"void{place}: Moved." in gatebook("show", "softmax@latest", cwd=book.root).stdout
