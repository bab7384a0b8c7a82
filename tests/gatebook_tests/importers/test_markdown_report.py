import io
import zipfile

import pytest

from gatebook.errors import UserError
from gatebook.importers import markdown_report
from gatebook.importers.shared.prepare import Given
from gatebook.importers.shared.reports import plan_reports
from gatebook.importers.shared.source import Source
from gatebook.text.markdown import plain
from gatebook.view.errata import errata
from support.books import make_book
from support.imports import DATA, read, read_text
from support.notes import git, write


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


def test_front_matter_is_yaml(tmp_path):
    front = "title: >\n  Two\n  lines\ndate: 2024-03-04  # a Monday\nabout: |\n  Cold.\ngpus:\n- 'A'\n- 3.10"
    record = read_text(tmp_path, f"---\n{front}\n---\n# Heading\n", "r.md").record
    assert (record.title, record.when) == ("Two lines", "2024-03-04")
    assert plain(record.sections[0].text).split() == [
        "date",
        "2024-03-04",
        "about",
        "Cold.",
        "gpus",
        "A",
        "3.10",
    ]
    with pytest.raises(UserError, match=r"r\.md:3: the front matter is not valid YAML"):
        read_text(tmp_path, invalid := "---\na: b\ntitle: Speed: 2\n---\n", "r.md")
    assert "Speed: 2" in plain(invalid)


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


def imported(tmp_path, files, given=None):
    """The records of a folder's reports, by file name."""
    root = tmp_path / "benchmarks"
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    names = [name for name in files if name.endswith(".md")]
    steps = plan_reports(
        make_book(tmp_path / "book"), [Source(root / n) for n in names], given or Given(), root
    )
    return dict(zip(names, steps, strict=True))


def test_a_folders_links_lead_to_its_records_and_files(tmp_path):
    (tmp_path / "secret.txt").write_text("secret")
    links = ["disk/#cold--warm", "a%20b.py", "disk/a%20b.py", "harness", "../secret.txt", "gone.png", "#x"]
    files = {
        "README.md": '# <a name="x"></a>All\n' + " ".join(f"[link]({url})" for url in links),
        "disk/README.md": '# Disk\n## Cold & warm\n[up](../README.md) <img src="../plot.svg">',
        **dict.fromkeys(["a b.py", "disk/a b.py", "harness/run.sh", "harness/.env", "plot.svg"], "text"),
    }
    top, disk = imported(tmp_path, files).values()
    assert (top.record.gate, disk.record.gate) == ("benchmarks", "disk")
    assert {url: to.model_dump(exclude_none=True) for url, to in top.record.report.links.items()} == {
        "disk/#cold--warm": {"record": disk.record.id, "address": "section/cold-warm"},
        "a%20b.py": {"attachment": "a-b.py"},
        "disk/a%20b.py": {"attachment": "a-b-2.py"},
        "harness": {"attachment": "harness.zip"},
        "#x": {"address": "section/all"},
    }
    assert zipfile.ZipFile(io.BytesIO(top.attachments["harness.zip"])).namelist() == ["harness/run.sh"]
    assert "secret.txt is outside benchmarks/; gone.png does not exist" in top.warnings[0]
    assert disk.record.report.links["../README.md"].record == top.record.id
    assert [*disk.attachments] == ["source.md", "plot.svg"]


@pytest.mark.parametrize("flag", [None, "2020-01-02"])
def test_a_report_says_where_its_date_comes_from(tmp_path, flag):
    (root := tmp_path / "benchmarks").mkdir()
    (root / "old.md").write_text("# Added\n")
    git(root, "init")
    git(root, "add", ".")
    git(root, "commit", "--message=Add", "--date=2023-04-05T12:00:00Z")
    git(root, "mv", "old.md", "moved.md")
    git(root, "commit", "--message=Move")
    files = {"moved.md": "# Added\n", "front.md": "---\ndate: 2022-03-04 10:00\n---\n# F", "new.md": "# New"}
    records = [step.record for step in imported(tmp_path, files, Given(date=flag)).values()]
    dated = [(each.provenance.imported.date, each.provenance.imported.dated_by) for each in records]
    found = [("2023-04-05", "commit"), ("2022-03-04", "front matter"), (None, None)]
    assert dated == ([(flag, "--date")] * 3 if flag else found)
    assert all(record.id.startswith(record.when[:10]) for record in records)


@pytest.mark.parametrize(("option", "date"), [("--filter=blob:none", "2023-04-06"), ("--depth=1", None)])
def test_a_clone_that_lacks_the_past_dates_a_report_as_far_as_it_can(tmp_path, option, date):
    (origin := tmp_path / "origin").mkdir()
    text = "# Report\n" + "A line.\n" * 20
    git(origin, "init")
    git(origin, "config", "uploadpack.allowFilter", "true")
    for day, name in enumerate(["old.md", "moved.md", "moved.md"], 5):
        (origin / "old.md").unlink(missing_ok=True)
        (origin / name).write_text(text := f"{text}{day}\n")
        git(origin, "add", ".")
        git(origin, "commit", "--message=Edit", f"--date=2023-04-0{day}T12:00:00Z")
    git(tmp_path, "clone", option, origin.as_uri(), "benchmarks")
    origin.rename(tmp_path / "gone")
    (step,) = imported(tmp_path, {"moved.md": text}).values()
    assert step.record.provenance.imported.date == date


def test_a_note_may_be_older_than_an_import_of_unknown_date(tmp_path):
    book = make_book(tmp_path)
    record = book.add_record(read_text(tmp_path, "# T\nText.").record).record.model
    assert write(book, record.id, date="2019-05-06").date == "2019-05-06"


@pytest.mark.parametrize(
    ("block", "found"),
    [
        ("**Correction (2024-05-01):** It was *warm*.", ("correction", "2024-05-01")),
        ("> Erratum, 3 May 2024. It was\n>\n> warm.", ("correction", "2024-05-03")),
        ("> [!WARNING]\n> RETRACTED on May 4, 2024: warm.", ("retraction", "2024-05-04")),
        ("## Correction to table 2 (2024-05-05)\nIt was warm.", ("correction", "2024-05-05")),
        ("- 2024-05-06 Correction: warm.", ("correction", "2024-05-06")),
        ("Correction factors were measured on 2024-05-01.", None),
        ("Correction: it was warm.", None),
        ("```\nCorrection 2024-05-01\n```", None),
    ],
)
def test_a_dated_correction_in_the_text_is_found(tmp_path, block, found):
    listed = errata(read_text(tmp_path, f"# T\nText.\n\n{block}\n").record)
    assert [(each.kind, each.date) for each in listed] == [found] * bool(found)
    assert all("warm" in each.text and "Text." not in each.text for each in listed)
