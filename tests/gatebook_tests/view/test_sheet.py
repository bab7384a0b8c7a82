"""Every output formats one reading of a record, and the published reading owes nothing to notes."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gatebook.analysis import rows, rules
from gatebook.book.storage.store import Settings
from gatebook.record import address
from gatebook.record.note import Replacement
from gatebook.record.schema import Check, Metric
from gatebook.render import json_form, markdown, tables
from gatebook.site.pages import page as pages
from gatebook.site.pages.record_page import record_page
from gatebook.view.rows import rows as csv_rows
from gatebook.view.sheet import Sheet, readings
from gatebook.view.view import View
from support.books import make_book, make_case, make_note, make_record, timed
from support.notes import BYTES, stall_record, write
from support.sites import Html, add, rendered

FUSED = "case/cols-1024/arm/fused"
CASES = [
    make_case(
        cols, arms=[timed("eager", 2e-3), timed("fused", 1e-3), timed("naive", 4e-3)], order=["0 1 2"] * 20
    )
    for cols in (1024, 2048, 4096)
]
RECORD = stall_record(
    cases=CASES, checks=[Check(name="drift", state="void", detail="Moved.", case="cols-4096")]
)


class Reading(Html):
    """What a browser shows of a page with the other reading's class hidden."""

    def __init__(self, view, hidden):
        self._hidden, self._open, self.classes = hidden, [], []
        page = record_page(view, pages.Links("index.md"), Settings(), [], [])
        super().__init__(re.search(r'<h2 id="rules".*?<h2 id="provenance"', pages.html(page), re.DOTALL)[0])

    def handle_starttag(self, tag, attrs):
        classes = (dict(attrs).get("class") or "").split()
        self._open.append((tag, self._hidden in classes))
        self.classes += [] if any(hidden for _, hidden in self._open) else classes

    def handle_endtag(self, tag):
        while self._open and self._open.pop()[0] != tag:
            pass

    def handle_data(self, data):
        if not any(hidden for _, hidden in self._open):
            super().handle_data(data)


@st.composite
def notes(draw):
    found = []
    for number in range(draw(st.integers(1, 4))):
        fields = {"id": f"n{number}", "after": found[-1:]}
        if draw(st.integers(0, 3)) == 0:
            value = Replacement(
                address=BYTES, old=8_000_000, new=draw(st.sampled_from([1e3, 8_000_001, 8e12]))
            )
            found.append(make_note(RECORD, at=BYTES, values=[value], **fields))
        else:
            kind = draw(st.sampled_from(["retraction", "retraction", "concern", "correction"]))
            places = st.sampled_from(address.targets(RECORD) + [note.address for note in found])
            at = draw(st.sampled_from(["arm/eager", "arm/fused", "check/drift", "rule/1", "record"]) | places)
            found.append(make_note(RECORD, kind, at, **fields))
    return found


def parts(sheet):
    return (
        sheet.verdict,
        sheet.hardware,
        sheet.rules,
        sheet.cases,
        sheet.ceilings,
        sheet.checks,
        sheet.environment,
    )


PLAIN = Reading(View(RECORD), "gb-now")


@settings(max_examples=40)
@given(notes())
def test_after_any_notes_the_published_reading_is_the_one_with_none(written):
    view = View(RECORD, written)
    assert parts(readings(view)[0]) == parts(Sheet(View(RECORD)))
    page = Reading(view, "gb-now")
    assert page.text.replace(" ", "") == PLAIN.text.replace(" ", "")
    assert page.classes.count("gb-best") + page.classes.count("gb-best-then") == PLAIN.classes.count(
        "gb-best"
    )


def test_the_page_and_show_name_the_same_reference_arm_once_the_first_is_retracted():
    view = View(RECORD, [make_note(RECORD, "retraction", "arm/eager")])
    shown = markdown.comment(view, Settings()).partition("Results, as published")[0]
    page = Reading(view, "gb-then").text
    ratio = view.figure("case/cols-1024/arm/naive/over/fused").short
    for text in (shown, page):
        assert set(re.findall(r"speedup over (eager|fused|naive)", text)) == {"fused"}
        assert ratio in text


def test_stored_outcomes_are_shown_even_if_judging_again_would_differ(monkeypatch):
    record = make_record()
    monkeypatch.setattr(rows, "decide", lambda *given, **named: "no-verdict")
    assert rules.judge(record).verdict == "no-verdict"
    view = View(record, [make_note(record, "retraction", "finding/1")])
    for sheet in readings(view):
        assert [(line.outcome, line.ruling.why) for line in sheet.rules] == [("pass", None)] * 2
        assert sheet.verdict == "pass"


@pytest.mark.parametrize(
    ("kind", "at", "values", "flag", "marked", "unmarked"),
    [
        ("concern", "arm/eager", [], "concern", [f"{FUSED}/over/eager", "rule/1", "finding/1"], ["rule/2"]),
        ("correction", f"{FUSED}/time", [], "corrected", [f"{FUSED}/bandwidth", "rule/2"], ["finding/2"]),
        ("correction", BYTES, [8_000_001], "corrected", [BYTES, f"{FUSED}/bandwidth"], [f"{FUSED}/time"]),
        ("retraction", "env/device", [], "retracted", ["env/device"], ["env/cores"]),
        ("retraction", "rule/1", [], "retracted", ["rule/1"], ["rule/2"]),
    ],
)
def test_whatever_a_note_touches_is_marked_with_what_rests_on_it(
    tmp_path, kind, at, values, flag, marked, unmarked
):
    replaced = [Replacement(address=at, old=8_000_000, new=new) for new in values]
    view = View(RECORD, [make_note(RECORD, kind, at, values=replaced)])
    assert [view.flag(each) for each in marked + unmarked] == [flag] * len(marked) + [""] * len(unmarked)
    word = "withdrawn" if at.endswith("/time") else flag  # no value was given in its place
    assert f"gb-{word}" in Reading(view, "gb-then").classes
    assert {row["flag"] for row in csv_rows(view)} <= {"", word}
    assert re.search(rf"\[{flag}\\\]|withdrawn|\| retracted", markdown.comment(view, Settings()))
    assert flag in json_form.details(view, tmp_path)["flags"].values()


def test_a_retracted_rule_passes_nowhere(tmp_path):
    view = View(record := make_record(), [make_note(record, "retraction", "rule/1")])
    line = Sheet(view).rules[0]
    assert {line.outcome, *(row.outcome for row in line.rows)} == {"retracted"}
    assert json_form.details(view, tmp_path)["rules"][0]["outcome"] == "retracted"


def test_a_corrected_question_is_marked_on_the_home_and_history_pages(tmp_path):
    book = make_book(tmp_path)
    write(book, add(book, 1), kind="correction", at=["question"])
    site = rendered(book)
    for path in ("index.md", "records/history/softmax.md"):
        assert "faster than eager? corrected" in Html(site[path]).text


def test_the_feed_says_that_a_correction_was_undone(tmp_path):
    book = make_book(tmp_path)
    note = write(book, name := add(book, 1), kind="correction")
    assert b"Undone" not in rendered(book)["records/corrections.xml"]
    write(book, name, kind="reinstatement", at=[note.address])
    assert b"Undone: Correction of" in rendered(book)["records/corrections.xml"]


def test_a_comment_fits_github_and_keeps_the_worst_case():
    cases = [make_case(cols, fused=4e-3 if cols == 399 else 1e-3, rounds=8) for cols in range(1, 400)]
    values = {"a_long_name_for_a_value" * 3: Metric(better="neither", value=1)}
    record = make_record(cases=[case.model_copy(update={"values": values}) for case in cases], findings=[])
    text = markdown.comment(View(record), Settings())
    assert len(text) < 65_536
    assert text.index("cols=399") < text.index("Results") < text.rindex("cols=399")
    assert "of 399 cases" in text


def test_the_seeds_of_a_case_are_shown_as_the_one_row_that_is_judged():
    cases = [
        make_case(seed, id=f"{cols}-{seed}", params={"cols": cols, "seed": seed}, fused=cols * 2e-3)
        for cols in (1, 2)
        for seed in range(8)
    ]
    (line, _) = Sheet(View(make_record(cases=cases[:8], findings=[]))).rules
    assert (line.across, len(line.worst)) == ("", 1)
    listed = tables.shortfalls(Sheet(View(make_record(cases=cases, findings=[])))).rows
    assert [row["where"] for row in listed] == ["cols=2, seeds=8 · fused", "cols=1, seeds=8 · fused"] * 2
