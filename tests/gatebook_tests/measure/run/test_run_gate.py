import signal
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import gatebook
from gatebook import (
    Arm,
    Attachment,
    Case,
    Check,
    Environment,
    Metric,
    Section,
    UserError,
    gate,
    run_gate,
    speedup,
)
from gatebook.book.storage import text, yaml_read
from gatebook.record import schema
from support.books import make_book
from support.gates import case_gate, clocked


@gate("Faster?", rules=[speedup("new", over="old", at_least=1.5)])
def paired(new: float = 1.0):
    yield Case({}, {"old": clocked(2.0), "new": clocked(new)}, rounds=16)


def plain(n, **values):
    return Case({"n": n}, values=values or {"x": 1}, timer="none")


@pytest.fixture
def book(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return make_book(tmp_path)


def test_it_returns_the_record_that_the_book_holds(book):
    record = run_gate(paired, quick=True, options={"new": 0.5}, machine="rack 4")
    opened = gatebook.open_book().get("paired@latest")
    assert type(record) is type(opened)
    assert (record.id, record.path, record.rows()) == (opened.id, opened.path, opened.rows())
    assert (record.verdict, record.figure("rule/1").value) == ("pass", 4)
    stored = book.open(record.id).record.model
    assert stored.environment["machine_label"] == "rack 4"
    assert stored.provenance.command.endswith("--set new=0.5 --machine 'rack 4'")


def test_it_needs_neither_a_book_nor_the_main_thread(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with ThreadPoolExecutor(1) as pool:
        record = pool.submit(run_gate, paired, options={"new": 4.0}).result()
    assert (record.verdict, record.path, list(tmp_path.iterdir())) == ("fail", None, [])


def test_it_never_touches_a_signal_handler(book, monkeypatch):
    monkeypatch.setattr(signal, "signal", lambda *_: pytest.fail("a handler was set"))
    assert run_gate(paired, record=False).verdict == "pass"
    assert list(book.records.iterdir()) == []


@pytest.mark.parametrize("error", [KeyboardInterrupt, ZeroDivisionError])
def test_an_error_is_raised_again_after_the_cases_are_kept(book, error):
    @gate("Ends badly?")
    def stops():
        yield plain(1)
        raise error

    with pytest.raises(error) as raised:
        run_gate(stops)
    entry = book.open("stops@latest")
    assert entry.record.model.incomplete and str(entry.path) in raised.value.__notes__[0]


@pytest.mark.parametrize(
    ("item", "message"),
    [
        (Attachment("trace.json", {"not": "bytes"}), "Bad Attachment 'trace.json': its data is a dict"),
        (Attachment("../up", b""), "Bad attachment name"),
        (Section("Notes", ["a"]), "Bad Section 'Notes': its text is a list"),
        (Section("Notes", "\ud800"), "not valid Unicode"),
        (Check("mine", "ok", None), "Bad Check 'mine': its detail is a NoneType"),
        (Environment(["a"]), "Bad Environment: its facts is a list"),
        (Case({"n": 2}, {"a": Arm(int, variant=3)}, timer="none"), "Bad Case {'n': 2}: variant"),
        (42, "yielded a int"),
    ],
)
def test_a_bad_item_is_refused_by_name_when_it_is_yielded(book, item, message):
    with pytest.raises(UserError, match=message):
        run_gate(case_gate(plain(1), item, plain(3)))
    assert [case.id for case in book.open("sample@latest").record.model.cases] == ["n-1"]


@pytest.mark.parametrize(
    ("module", "limit", "value"),
    [(schema, "MAX_SAMPLES", 1000), (text, "MAX_NODES", 1000), (text, "MAX_RECORD_BYTES", 20_000)],
)
def test_past_a_limit_the_run_stops_and_its_record_is_still_a_baseline(
    book, monkeypatch, module, limit, value
):
    monkeypatch.setattr(module, limit, value)
    # All that pytest has loaded would not fit in what limits so small leave spare.
    monkeypatch.setattr("gatebook.measure.machine.process.modules", lambda: [])
    endless = case_gate(*(plain(n, x=Metric([1.5] * 100)) for n in range(100)))
    for baseline in (None, "sample@latest"):
        with pytest.raises(UserError, match="A run holds at most"):
            run_gate(endless, baseline=baseline)
    record = book.open("sample@latest").record.model
    assert 3 < len(record.cases) <= len(record.baseline.cases) < 100


def test_more_samples_than_a_list_may_have_items_are_stored(book):
    record = run_gate(case_gate(plain(1, latency=Metric([1e-7] * (yaml_read.MAX_ENTRIES + 1), "s"))))
    assert record.figure("case/n-1/value/latency").n == yaml_read.MAX_ENTRIES + 1


def test_a_book_that_cannot_be_written_is_refused_before_measuring(book, monkeypatch):
    def read_only(*_, **__):
        raise OSError(30, "Read-only file system")

    monkeypatch.setattr("os.mkdir", read_only)
    with pytest.raises(UserError, match=r"Read-only file system\. Nothing was measured"):
        run_gate(case_gate(Case({}, {"a": lambda: pytest.fail("it was measured")})))


def test_the_record_follows_the_measured_code_and_not_comments(book, tmp_path_factory, monkeypatch):
    library = tmp_path_factory.mktemp("library")
    (library / "src").mkdir()
    monkeypatch.syspath_prepend(library / "src")
    source = "from gatebook import *\n@gate('Q?')\ndef mine():\n import measured\n"
    source += " yield Case({}, values={'x': 1})\n"

    def run(code, gate_source):
        (library / "src/measured.py").write_text(code)
        (book.root / "mine.py").write_text(gate_source)
        try:
            return book.open(run_gate("mine.py").id).record.model
        finally:
            del sys.modules["measured"]

    run("x = 0", source)  # loads whatever a first run loads
    first = run("x = 1", source)
    runs = [run("x = 1", f"# Why.\n{source}"), run("x = 2", source), run("x = 1", source.replace("1", "2"))]
    same = [
        [getattr(r.provenance, d) == getattr(first.provenance, d) for d in ("gate_digest", "code_digest")]
        for r in runs
    ]
    assert same == [[True, True], [True, False], [False, True]]


def test_a_good_baseline_is_of_this_machine_and_did_not_fail(book):
    ours = run_gate(paired, machine="a")
    run_gate(paired, machine="b")
    assert run_gate(paired, machine="a", options={"new": 9.0}).verdict == "fail"
    stored = book.open(run_gate(paired, machine="a", baseline="paired@good").id).record.model
    assert stored.baseline.id == ours.id and f"--baseline {ours.id}" in stored.provenance.command
    assert stored.provenance.target.endswith("test_run_gate.py:paired")
