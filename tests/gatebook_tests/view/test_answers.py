"""What stands for a gate: a failure stays until the newest commit passes in full."""

import pytest

from gatebook.record.schema import Baseline, Pairing, Provenance, Revision
from gatebook.view.answers import what_stands
from gatebook.view.summary import summarise
from gatebook.view.view import View
from support.books import make_case, make_note, make_record

CASES = {"pass": make_case(), "fail": make_case(fused=4e-3), "unclear": make_case(rounds=2)}


def run(day, words):
    """`words` are a verdict, then any of: @DEPTH, @DEPTH/DAY of its commit, and a kind of run or note."""
    verdict, *rest = words.split()
    fields = {"cases": [CASES[verdict]], "quick": "quick" in rest}
    fields |= {"only": {"cols": ["1024"]}} if "part" in rest else {}
    fields |= {"incomplete": "Interrupted."} if "stopped" in rest else {}
    fields |= {"id": f"2026-01-{day + 1:02}-softmax-aaaaaa"}
    if "rerun" in rest:  # of the first
        fields["provenance"] = Provenance(gatebook="0.1.0", rerun_of="2026-01-01-softmax-aaaaaa")
    for word in rest:
        if word.startswith("@"):
            depth, _, made = word[1:].partition("/")
            date = f"2025-12-{int(made or depth):02}T00:00:00Z"
            fields["revision"] = Revision(commit=word, depth=int(depth), date=date)
        elif word in ("commits", "bisect"):
            paired = Pairing(purpose=word, revision=Revision(commit="0"), pairs={})
            fields["baseline"] = Baseline(id="0", paired=paired, environment={}, cases=[])
    record = make_record(created=f"2026-01-{day + 1:02}T00:00:00Z", **fields)
    notes = [make_note(record, kind) for kind in ("retraction", "supersession") if kind in rest]
    if "misread" in rest:
        notes.append(make_note(record, "correction", "case/cols-1024/arm/fused/time"))
    return summarise(View(record, notes))


@pytest.mark.parametrize(
    ("runs", "verdict", "current", "failure"),
    [
        ("fail, pass", "pass", 1, None),
        ("fail, unclear", "fail", 1, 0),
        ("pass, unclear", "no-verdict", 1, None),
        ("fail, pass stopped", "fail", 0, 0),
        ("fail @5, pass @3", "fail", 0, 0),
        ("fail @5, pass @3 commits", "fail", 0, 0),
        ("fail @5, pass @3/9 commits", "fail", 0, 0),
        ("pass @5, fail @3 commits", "pass", 0, None),
        ("fail @3 commits, unclear @4 commits", "no-verdict", 1, None),
        ("fail @5, pass @6 commits", "pass", 1, None),
        ("fail @5, pass @3/9", "pass", 1, None),  # the branch was squashed
        ("pass @5, fail @5 bisect", "pass", 0, None),
        ("fail @5, pass @5 bisect", "fail", 0, 0),
        ("pass @5, fail @5, pass @5 rerun", "fail", 1, 1),
        ("fail @5, pass @5, fail @5 rerun", "pass", 1, None),
        ("pass @5, fail @5 rerun", "fail", 1, 1),
        ("fail, pass part", "fail", 0, 0),
        ("pass part", "no-verdict", 0, None),
        ("pass, fail part, pass part", "fail", 0, 1),
        ("fail part, pass", "pass", 1, None),
        ("fail, pass quick", "fail", 0, 0),
        ("pass, fail quick", "fail", 0, 1),
        ("pass, fail quick, pass quick", "pass", 0, None),
        ("fail, pass misread", "fail", 1, 0),
        ("pass misread", "no-verdict", 0, None),
        ("fail, pass retraction", "fail", 0, 0),
        ("pass, fail supersession", "pass", 0, None),
    ],
)
def test_what_stands(runs, verdict, current, failure):
    summaries = [run(day, words) for day, words in enumerate(runs.split(", "))]
    (answer,) = what_stands(reversed(summaries))
    assert (answer.verdict, answer.current) == (verdict, summaries[current])
    assert answer.failure is (None if failure is None else summaries[failure])


def test_a_machine_whose_records_are_all_superseded_has_no_answer():
    assert what_stands([run(0, "pass supersession")]) == []
