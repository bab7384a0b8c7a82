import json

import pytest

from gatebook.record.note import Replacement
from gatebook.record.schema import Baseline, Check, Imported, Pairing, Provenance, Revision
from gatebook.view.comparison import Comparison
from gatebook.view.view import View
from support.books import gatebook, make_book, make_note, make_record
from support.histories import add_nights, commit_of, found, history, nightly
from support.notes import write

CPU = make_record().environment


def test_both_arms_slowing_is_one_event_with_its_commits_and_what_else_changed():
    records = [nightly(n, environment=CPU | {"torch": "2.11"}) for n in range(8)]
    records += [nightly(n, 1.4, environment=CPU | {"torch": "2.12"}) for n in range(8, 14)]
    (event,) = found(records)
    assert (event.before.id, event.after.id, event.standing) == (records[7].id, records[8].id, "open")
    assert event.shifts[0].ratio == pytest.approx(1.4, rel=0.02)
    assert {"time of eager, cols=1024", "time of fused, cols=1024"} <= {s.label for s in event.shifts}
    assert event.bisect == f"gatebook bisect softmax {commit_of(7)[:12]}..{commit_of(8)[:12]} --device cpu"
    assert event.also_changed == [("torch", "2.11", "2.12")]


@pytest.mark.parametrize(
    "origin", [{"imported": Imported(tool="CSV", file="a.csv")}, {"command": "gatebook run --cmd a=true"}]
)
def test_git_bisects_a_history_that_has_no_gate_to_name(origin):
    source = Provenance(gatebook="0", **origin)
    (event,) = found([nightly(n, 1 if n < 6 else 2, provenance=source) for n in range(12)])
    assert event.bisect == f"git bisect start {commit_of(6)[:12]} {commit_of(5)[:12]}"


def test_a_later_step_undoes_only_the_step_that_it_takes_back():
    slows = [1] * 6 + [1.2] * 6 + [2] * 6 + [1.2] * 6
    records = [nightly(n, slow) for n, slow in enumerate(slows)]
    assert [(e.standing, e.undone_by and e.undone_by.id) for e in found(records)] == [
        ("open", None),
        ("undone", records[18].id),
        ("improvement", None),
    ]


def test_retracted_and_void_runs_make_no_step():
    void = [Check(name="drift", state="void", detail="Moved.")]
    records = [nightly(n) for n in range(8)] + [nightly(n, 2) for n in range(8, 12)]
    assert len(found(records)) == 1
    notes = [make_note(records[8], "retraction"), make_note(records[9], "retraction", "case/cols-1024")]
    assert found(records, notes) == []
    assert found(records[:8] + [nightly(n, 2, checks=void) for n in range(8, 12)]) == []


@pytest.mark.parametrize(("kind", "standing"), [("addendum", "explained"), ("retraction", "dismissed")])
def test_a_note_settles_a_step_until_it_is_undone_and_leaves_the_record_current(kind, standing):
    records = [nightly(n, 1 if n < 8 else 2) for n in range(14)]
    note = make_note(records[9], kind, "step")  # one run off, as when the step has since been placed better
    assert [event.standing for event in found(records, [note])] == [standing]
    assert (View(records[9], [note]).status, View(records[9], [note]).verdict) == (
        "current",
        records[9].verdict,
    )
    undo = make_note(records[9], "reinstatement", note.address, after=[note])
    assert [event.standing for event in found(records, [note, undo])] == ["open"]


def test_a_new_option_with_a_default_splits_no_series_and_a_set_one_does():
    records = [nightly(0, options={"rows": 64}), nightly(1, options={"rows": 64, "batch": None})]
    records += [nightly(2, options={"rows": 64}, changed=["rows"])]  # format 1, set to its default
    records += [nightly(3, options={"rows": 64, "batch": 8}, changed=["batch"]), nightly(4, quick=True)]
    lines = history(records).lines
    assert [(line.settings, line.setup.quick, len(line.runs)) for line in lines] == [
        ("", False, 3),
        ("batch=8", False, 1),
        ("", True, 1),
    ]


def test_a_changed_default_is_named():
    lines = history([nightly(0, options={"rows": 64}), nightly(1, options={"rows": 128})]).lines
    assert [line.settings for line in lines] == ["", "rows=64"]


@pytest.mark.parametrize(
    ("old", "new", "lines"), [("unknown", "EPYC", 1), ("H100", "H100 SXM", 1), ("H100", "H200", 2)]
)
def test_naming_a_machine_splits_no_series_and_correcting_it_to_another_does(old, new, lines):
    records = [nightly(n, environment={"device": old}) for n in range(3)]
    value = Replacement(address="env/device", old=old, new=new)
    assert len(history(records, [make_note(records[1], at="env/device", values=[value])]).lines) == lines


def test_an_import_that_was_named_later_joins_those_named_at_once():
    def imported(night, device, **options):
        source = Provenance(gatebook="0", options=options, imported=Imported(tool="CSV", file="a.csv"))
        return nightly(night, environment={"device": device}, provenance=source)

    records = [imported(0, "unknown"), imported(1, "EPYC", machine="EPYC", date="2026-01-02")]
    value = Replacement(address="env/device", old="unknown", new="EPYC")
    (line,) = history(records, [make_note(records[0], at="env/device", values=[value])]).lines
    assert (line.setup.hardware, len(line.runs)) == ("EPYC", 2)


def test_runs_are_in_commit_order_however_they_were_measured():
    same_second = "2026-01-01T00:00:00Z"
    records = [
        nightly(9 - n, revision=Revision(commit=commit_of(n), date=same_second, depth=n + 1))
        for n in range(4)
    ]
    assert [run.id for run in history(records).runs] == [record.id for record in records]
    records = [nightly(9 - n, revision=nightly(n).revision) for n in range(4)] + [nightly(20, revision=None)]
    assert [run.id for run in history(records).runs] == [record.id for record in records]


def paired(night, machine, code, purpose="commits", base="a" * 40, **fields):
    pairing = Pairing(purpose=purpose, revision=Revision(commit=base), pairs={"cols-1024": 8})
    other = Baseline(id=base[:12], paired=pairing, environment=CPU, cases=nightly(night, machine).cases)
    return nightly(night, machine * code, baseline=other, rules=[], findings=[], **fields)


def test_the_machines_drift_cancels_in_a_history_that_was_filled_in():
    records = [paired(n, 1 if n < 5 else 1.8, 1 if n < 10 else 1.15) for n in range(15)]
    (event,) = found(records)
    assert (event.after.id, event.shifts[0].ratio) == (records[10].id, pytest.approx(1.15, rel=0.01))


@pytest.mark.parametrize("purpose", ["commits", "against"])
def test_paired_runs_under_one_label_stay_one_series_when_the_processor_changes(purpose):
    def on(night, **label):
        return CPU | {"device": ["EPYC", "Xeon"][night % 2]} | label

    def nights(base, **label):
        return [
            paired(n, 1 + n % 2, 1 if n < 6 else 1.3, purpose, base(n), environment=on(n, **label))
            for n in range(9)
        ]

    records = nights(lambda _: "a" * 40, machine_label="github")
    (event,) = found(records)
    assert (event.hardware, event.after.id) == ("github", records[6].id)
    assert event.shifts[0].ratio == pytest.approx(1.3, rel=0.01)
    assert len(history(nights(lambda _: "a" * 40)).lines) == 2
    if purpose == "against":  # a base that moves cancels nothing
        assert len(history(nights(commit_of, machine_label="github")).lines) == 2


def test_an_event_and_a_comparison_list_the_packages_variables_and_code_that_differ():
    def made_with(numpy, digest, **variables):
        packages = {"numpy": numpy, "rich": "13"}
        return Provenance(
            gatebook="0", packages=packages, variables=variables, code_digest=f"sha256:{digest * 64}"
        )

    old, new = made_with("1.26", "a"), made_with("2.0", "b", OMP_NUM_THREADS="1")
    records = [nightly(n, 1 if n < 4 else 2, provenance=old if n < 4 else new) for n in range(8)]
    expected = [("numpy", "1.26", "2.0"), ("OMP_NUM_THREADS", "unset", "1"), ("code", "a" * 8, "b" * 8)]
    assert found(records)[0].also_changed == expected
    assert Comparison(View(records[0], []), View(records[7], [])).differences == expected
    unrecorded = nightly(0, format=2, method=2)
    assert Comparison(View(unrecorded, []), View(records[7], [])).differences == []


def test_check_fails_until_a_note_explains_the_regression(tmp_path):
    book = make_book(tmp_path)
    ids = add_nights(book, (1, 6), (1.4, 5))
    (tmp_path / "gatebook.yaml").write_text("issue_url: https://example.org/a/b/issues/{number}\n")
    result = gatebook("changes", "--json", "--check", cwd=tmp_path)
    (event,) = json.loads(result.stdout)
    assert result.returncode == 1
    assert [event[key] for key in ("gate", "before", "after", "commit", "direction")] == [
        "softmax",
        ids[5],
        ids[6],
        commit_of(6),
        "worse",
    ]
    assert event["commits_url"] == f"https://example.org/a/b/compare/{commit_of(5)}...{commit_of(6)}"
    write(book, ids[6], "The new checks cost this.", at=["step"])
    result = gatebook("changes", "--check", "--gate", "softmax", cwd=tmp_path)
    assert (result.returncode, "The new checks cost this." in result.stdout) == (0, True)
