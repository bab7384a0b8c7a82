import pytest

from gatebook.errors import UserError
from gatebook.importers import markdown_report
from support.books import make_book
from support.imports import DATA, read, read_text


def test_headings_become_sections_and_the_rest_is_kept_word_for_word(tmp_path):
    prepared = read(DATA / "report.md")
    record = make_book(tmp_path).add_record(prepared.record, prepared.attachments).record.model
    assert record.title == "Made-up results for lm_head"
    assert [(section.id, section.level) for section in record.sections] == [
        ("top", 0),
        ("made-up-results-for-lm_head", 1),
        ("results", 2),
        ("résumé-速度", 2),
        ("results-2", 2),
    ]
    rest = (DATA / "report.md").read_text()
    for section in record.sections:
        assert section.text in rest
        rest = rest.replace(section.text, "", 1)
    assert (
        " ".join(rest.split())
        == "# Made-up results for `lm_head` ## Results Résumé 速度 ----------- ## Results"
    )


def test_front_matter_is_text_and_a_report_needs_no_suffix(tmp_path):
    record = read_text(tmp_path, "---\ngpu: H100\n---\n\nTitle\n=====\nWords.\n", "REPORT").record
    assert [(s.title, s.text) for s in record.sections] == [("", "---\ngpu: H100\n---"), ("Title", "Words.")]


def test_a_report_of_a_megabyte(tmp_path):
    part = "## Run\n\n" + "| 1k | 12.10 ms | The cache was warm. |\n" * 30 + "\n"
    prepared = read_text(tmp_path, part * 1000)
    record = make_book(tmp_path).add_record(prepared.record, prepared.attachments).record.model
    assert (len(record.sections), record.sections[-1].id) == (1000, "run-1000")
    assert {section.text for section in record.sections} == {part.removeprefix("## Run").strip()}


def test_conflict_markers_are_refused_except_in_code(tmp_path):
    conflict = "<<<<<<< HEAD\na\n=======\nb\n>>>>>>> other\n"
    assert conflict in read_text(tmp_path, f"# T\n```\n{conflict}```\n").record.sections[0].text
    with pytest.raises(UserError, match=":2: holds merge-conflict markers"):
        read_text(tmp_path, f"# T\n{conflict}")


@pytest.mark.parametrize("heading", ["# a\n", "a\n--\n"])
def test_too_many_headings(tmp_path, monkeypatch, heading):
    monkeypatch.setattr(markdown_report, "MAX_HEADINGS", 3)
    assert len(read_text(tmp_path, heading * 3, "r.md").record.sections) == 3
    with pytest.raises(UserError, match="limit of 3 headings"):
        read_text(tmp_path, heading * 4, "r.md")


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ("<!-- host: gpu-07.lab -->", "a host name (gpu-07.lab, line 2)"),
        ("| **Hostname** | gpu07 |", "a host name (gpu07, line 2)"),
        ("ada@gpu07:~$ make", "a host name (gpu07, line 2)"),
        ("`/Users/ada/models`", "a home path (/Users/ada, line 2)"),
        (r"C:\Users\ada\bench.exe", r"a home path (C:\Users\ada, line 2)"),
        ("The host copies to https://example.org/home/page; write to a@example.org.", None),
    ],
)
def test_private_details_are_pointed_out(tmp_path, line, warning):
    warnings = read_text(tmp_path, f"# T\n{line}\n").warnings
    assert warning in warnings[0] if warning else not warnings
