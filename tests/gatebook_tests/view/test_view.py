from datetime import date

import pytest

from gatebook.record import address
from gatebook.record.note import Replacement, Target
from gatebook.view.view import View
from support.books import make_note
from support.notes import ANALYSIS, BYTES, stall_record

RECORD = stall_record()
FUSED = "case/cols-1024/arm/fused"


def value_note(new, **fields):
    return make_note(RECORD, at=BYTES, values=[Replacement(address=BYTES, old=8_000_000, new=new)], **fields)


def test_every_target_has_an_anchor_of_its_own():
    targets = View(RECORD, [make_note(RECORD, stands="The rest.")]).targets()
    assert [address.from_anchor(address.anchor(at)) for at in targets] == targets
    assert {"title", "finding/3", "rule/2", "section/stall", "arm/fused", BYTES, "env/device"} < set(targets)


def test_an_address_covers_its_parts_only():
    assert address.covers("arm/fused", f"{FUSED}/time")
    assert not address.covers("finding/1", "finding/10")
    assert not address.covers("arm/eager", FUSED)


@pytest.mark.parametrize(
    ("kind", "at", "status"),
    [
        ("finding", "record", "current"),
        ("addendum", "finding/1", "current"),
        ("correction", "finding/1", "corrected"),
        ("concern", "rule/1", "concern"),
        ("retraction", "arm/eager", "corrected"),
        ("retraction", "record", "retracted"),
        ("supersession", "record", "superseded"),
    ],
)
def test_status_follows_the_notes_in_effect(kind, at, status):
    note = make_note(RECORD, kind, at)
    undo = make_note(RECORD, "reinstatement", note.address, after=[note])
    redo = make_note(RECORD, "reinstatement", undo.address, after=[undo])
    assert [View(RECORD, notes).status for notes in ([note], [note, undo], [redo, note, undo])] == [
        status,
        "current",
        status,
    ]


def test_a_corrected_value_changes_figures_and_verdict_and_flags_only_what_rests_on_it():
    view = View(RECORD, [value_note(1_000_000)])
    assert (view.published.verdict, view.verdict) == ("pass", "fail")
    rates = [view.figure(f"{FUSED}/bandwidth", published=published).value for published in (True, False)]
    assert rates[0] == pytest.approx(8 * rates[1])
    places = ("finding/1", "finding/2", "finding/3", "rule/1", "rule/2", f"{FUSED}/time")
    assert [view.stale(at) for at in places] == [[], [BYTES], [], [], [BYTES], []]


def test_a_value_that_makes_the_times_impossible_flags_their_rule_too():
    view = View(RECORD, [value_note(8e12)])
    assert view.corrected.rules[0].outcome == "no-verdict"
    assert view.stale("finding/1") == [BYTES]


def test_a_note_is_flagged_only_when_its_own_figure_has_changed():
    before = make_note(RECORD, "finding", text=f"[[{BYTES}]]", figures={BYTES: "8.00 MB"})
    fix = value_note(1_000_000, after=[before])
    since = make_note(RECORD, "finding", text=f"[[{BYTES}]]", figures={BYTES: "1.00 MB"}, after=[fix])
    view = View(RECORD, [before, fix, since])
    assert (view.stale(before.address), view.stale(since.address)) == ([BYTES], [])


def test_as_of_gives_the_record_as_it_stood():
    first = value_note(1_000_000, day="2026-02-01")
    second = value_note(7_000_000, day="2026-03-01", after=[first])
    days = (date(2026, 1, 31), date(2026, 2, 1), date(2026, 3, 1))
    assert [View(RECORD, [first, second], day).figure(BYTES).value for day in days] == [8e6, 1e6, 7e6]


def test_order_follows_what_was_seen_and_not_the_clock():
    first = value_note(1, written="2026-02-02T00:00:00Z")
    second = value_note(2, written="2026-02-01T00:00:00Z", after=[first])
    assert View(RECORD, [second, first]).changes[BYTES].new == 2


def test_rival_values_are_not_used_until_a_note_settles_them():
    rivals = [value_note(1_000_000), value_note(7_000_000)]
    disputed = View(RECORD, rivals)
    assert (disputed.status, disputed.verdict, disputed.figure(BYTES)) == ("concern", "no-verdict", None)
    settled = View(RECORD, [*rivals, value_note(7_000_000, after=rivals)])
    assert (settled.conflicts, settled.verdict) == ([], "pass")
    assert View(RECORD, [value_note(5), value_note(5)]).conflicts == []


def test_retracted_data_leaves_the_verdict():
    view = View(RECORD, [make_note(RECORD, "retraction", "arm/eager")])
    assert [[arm.name for arm in case.arms] for case in view.corrected.cases] == [["fused"], ["fused"]]
    assert [rule.outcome for rule in view.corrected.rules] == ["no-verdict", "pass"]
    assert view.stale("finding/1")
    assert View(RECORD, [value_note(1), make_note(RECORD, "retraction", "rule/2")]).verdict == "pass"


def test_retracting_a_sentence_retracts_no_more():
    target = Target(address="section/stall", quote="queue** plans\nits", start=ANALYSIS.index("queue"))
    view = View(RECORD, [make_note(RECORD, "retraction", targets=[target])])
    assert not view.is_retracted("section/stall")
    assert view.quoted(view.marks("section/stall")[0].target) == "queue plans its"
