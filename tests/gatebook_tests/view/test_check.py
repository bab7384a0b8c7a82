"""What keeps `changes --check` from passing, and what settles it."""

import json

import pytest

from gatebook.book.git import ancestry
from gatebook.record.schema import Arm, Check, Imported, Metric, NotMeasured, Provenance, Revision
from gatebook.render.changes import unjudged, unwatched
from gatebook.view.comparison import Comparison
from gatebook.view.view import View
from support.books import gatebook, make_book, make_case, make_note, timed
from support.histories import found, history, nightly
from support.notes import git

VOID = [Check(name="cpu-load", state="void", detail="Busy.")]
IMPORTED = Provenance(gatebook="0", imported=Imported(tool="table", file="a.csv"))


def night(number, **arms):
    """An arm is its time in ms, or None if it is wrong. Anything else is a field of the record."""
    given = {name: arms.pop(name) for name in ("a", "b") if name in arms}
    made = [
        timed(name, ms / 1e3, 8, seed=number) if ms else Arm(id=name, name=name, wrong="off by 3")
        for name, ms in given.items()
    ]
    case = make_case(arms=made, order=[])
    return nightly(number, **{"cases": [case], "rules": [], "findings": []} | arms)


def nights(times, start=0):
    return [night(number, a=ms) for number, ms in enumerate(times, start)]


def standing(records, notes=()):
    return [event for event in found(records, notes) if event.standing == "open"]


def explain(records, event, kind="addendum"):
    return make_note(next(record for record in records if record.id == event.after.id), kind, "step")


@pytest.mark.parametrize(
    "ending", [[2, 2, 3, 3], [10, 11.5, 9], [1.1**n for n in range(1, 11)], [10] * 5 + [3] * 5]
)
def test_explaining_accepts_the_level_and_a_later_slowdown_opens_again(ending):
    records = nights([1] * 10 + ending)
    notes = [explain(records, standing(records)[-1])]
    assert not standing(records, notes)
    level = sorted(ending[-3:])[1] if ending[0] == 10 else ending[-1]
    records += nights([level] * 6, len(records))
    assert not standing(records, notes)
    (again,) = standing(records + nights([level * 2, level * 3, level * 2.4], len(records)), notes)
    assert again.before.id == records[-1].id


def test_a_creep_that_goes_on_after_its_note_opens_again():
    records = nights([1] * 10 + [1.02**n for n in range(40)])
    (event,) = standing(records[:30])
    (later,) = standing(records, [explain(records, event)])
    assert (event.kind, later.kind, later.after.id) == ("creep", "creep", records[-1].id)
    assert later.shifts[0].ratio == pytest.approx(1.02**20, rel=0.08)


def test_a_later_explanation_settles_earlier_steps_of_that_figure_alone():
    records = [night(n, a=1 + (n >= 5) + (n >= 15), b=1 + (n >= 10)) for n in range(20)]
    assert [e.standing for e in found(records, [make_note(records[15], "addendum", "step")])] == [
        "explained",
        "open",
        "explained",
    ]
    assert [e.standing for e in found(records, [make_note(records[15], "retraction", "step")])] == [
        "open",
        "open",
        "dismissed",
    ]


def test_a_note_on_a_step_does_not_accept_another_figures_creep():
    records = [night(n, a=1 + (n >= 20), b=1.02**n) for n in range(30)]
    (event,) = standing(records, [make_note(records[20], "addendum", "step")])
    assert (event.kind, event.shifts[0].ratio > 1.5) == ("creep", True)


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("wrong", {"a": 1, "b": None}),
        (
            "wrong",
            {
                "a": 1,
                "not_measured": [NotMeasured(case="cols-1024", arm="b", reason="Slow.", timed_out=True)],
            },
        ),
        ("crashed", {"a": 1, "incomplete": "Segmentation fault."}),
        ("missing", {"a": 1}),
    ],
)
def test_a_newest_run_with_no_result_is_open_until_it_is_mended_explained_or_retracted(kind, fields):
    records = [night(0, a=1, b=1), night(1, **fields)]
    (event,) = found(records)
    assert (event.kind, event.standing, event.before.id, event.after.id) == (
        kind,
        "open",
        records[0].id,
        records[1].id,
    )
    assert not found([*records, night(2, a=1, b=1)])
    assert not found(records, [make_note(records[1], "retraction")])
    assert not found(records, [make_note(records[1], "supersession", by="elsewhere")])
    note = explain(records, event)
    assert not standing(records, [note])
    assert bool(standing([*records, night(2, **fields)], [note])) == (kind == "crashed")


def test_a_part_of_a_gate_lacks_nothing_and_hides_nothing():
    other = make_case(1)
    whole = nightly(0, cases=[make_case(), other], rules=[], findings=[])
    part = nightly(1, cases=[other], only={"cols": ["1"]}, rules=[], findings=[])
    assert not found([whole, part])
    assert not Comparison(View(whole, []), View(part, [])).unmatched
    assert not View(part, []).is_good
    wrong = nightly(0, cases=night(0, a=1, b=None).cases, rules=[], findings=[])
    assert [event.kind for event in found([wrong, part])] == ["wrong"]


def test_an_import_of_other_work_leaves_nothing_missing():
    first = night(0, a=1, provenance=IMPORTED)
    assert not found([first, night(1, b=1, provenance=IMPORTED)])
    assert found([night(0, a=1, b=1, provenance=IMPORTED), night(1, b=1, provenance=IMPORTED)])


def test_void_runs_give_no_verdict_if_they_last_or_cover_everything():
    one_arm = [VOID[0].model_copy(update={"arms": ["b"]})]
    records = [night(n, a=1, b=1, checks=one_arm * (n >= 2)) for n in range(5)]
    assert not list(unwatched(history(records[:-1])))
    (warning,) = unwatched(history(records))
    assert "time of b" in warning and records[-1].id in warning
    assert list(unwatched(history([*records[:2], night(2, a=1, b=1, checks=VOID)])))


def test_series_without_a_direction_are_named_and_old_imports_gain_theirs():
    def valued(number, unit):
        value = Metric(unit=unit, better="neither", value=20.5 * (1 + number // 4))
        case = make_case(values={"lag": value})
        return nightly(number, cases=[case], provenance=IMPORTED, rules=[], findings=[])

    assert "  softmax: lag, cols=1024 (widgets)" in unjudged(
        [history([valued(n, "widgets") for n in range(8)])]
    )
    assert standing([valued(n, "ms/token") for n in range(8)])


def test_exit_codes(tmp_path):
    book = make_book(tmp_path)
    book.add_record(night(0, a=1, checks=VOID))
    assert gatebook("changes", "--check", cwd=tmp_path).returncode == 3
    book.add_record(night(1, a=None))
    result = gatebook("changes", "--check", "--json", cwd=tmp_path)
    (event,) = json.loads(result.stdout)
    assert (result.returncode, event["kind"], event["problems"]) == (1, "wrong", ["a, cols=1024: off by 3"])


def test_commits_are_in_gits_order_and_side_branches_in_no_trend(tmp_path):
    def commit():
        git(tmp_path, "commit", "--allow-empty", "-m", f"Change {len(records)}")
        return git(tmp_path, "rev-parse", "HEAD")[:12]

    def measure(*times):
        for ms in times:  # the dates run backwards
            day = 40 - len(records)
            records.append(night(day, a=ms, revision=Revision(commit=commit(), date=nightly(day).created)))

    def events():
        ranks = ancestry.ranks(tmp_path, [record.revision.commit for record in records] + ["f" * 40, "--all"])
        return [(event.standing, event.settings, event.after.id) for event in found(records, (), ranks)]

    records = []
    git(tmp_path, "init", "-b", "main")
    measure(1, 1, 1, 2, 2, 2)
    git(tmp_path, "switch", "-c", "trial")
    measure(1, 1, 1, 9, 9, 9)
    on_main = ("open", "", records[3].id)
    assert events() == [on_main, ("open", "this branch", records[9].id)]
    git(tmp_path, "switch", "main")
    assert events() == [on_main]
    git(tmp_path, "merge", "--no-ff", "-m", "Merge", "trial")
    assert events() == [on_main]
    assert ancestry.ranks(tmp_path.parent, [records[0].revision.commit]) == {}
