import time

import pytest

from gatebook.book.integrity.verify import verify
from gatebook.book.notes.refs import ref_link
from gatebook.book.storage.store import Settings
from gatebook.errors import UserError
from gatebook.text.dates import today
from gatebook.text.markdown import with_figures
from support.books import make_book
from support.notes import BYTES, CAUSE, git, stall_record, write

ID = "2026-01-10-softmax-aaaaaa"
LATER = "2026-01-20-softmax-bbbbbb"
TIME = "case/cols-1024/arm/fused/time"


@pytest.fixture
def book(tmp_path):
    book = make_book(tmp_path)
    book.add_record(stall_record(id=ID))
    book.add_record(stall_record(id=LATER, created="2026-01-20T00:00:00Z"))
    return book


def addresses(note):
    return [target.address for target in note.targets]


def test_one_note_marks_the_claim_wherever_it_went(book):
    before = book.load(ID).path.read_bytes()
    note = write(book, ID, kind="correction", quotes=[CAUSE], every=True, stands="The timings.")
    view = book.load(ID).view()
    assert addresses(note) == ["finding/3", "section/stall"]
    assert [view.quoted(target) for target in note.targets] == [CAUSE, CAUSE]
    assert book.load(ID).path.read_bytes() == before
    assert verify(book).violations == []


def test_at_chooses_among_matches_and_adds_whole_targets(book):
    assert addresses(write(book, ID, quotes=[CAUSE], at=["section/stall"])) == ["section/stall"]
    assert addresses(write(book, ID, quotes=["twice as fast"], at=["rule/1"])) == ["finding/1", "rule/1"]


def test_a_heading_is_quoted_like_text_and_a_rule_is_targeted_whole(book):
    note = write(book, ID, quotes=["Where the time goes", "speedup of fused over eager is at least"])
    assert [(t.address, t.quote) for t in note.targets] == [
        ("section/stall/heading", "Where the time goes"),
        ("rule/1", None),
    ]


def test_a_finding_gives_figures_by_address_and_is_quoted_as_it_reads(book):
    text = f"On [[env/device]] it moves [[{BYTES}]], {{{{ 7*7 }}}} times."
    finding = write(book, ID, text, kind="finding", stands="Not the `[[order]]` of arms.")
    assert with_figures(finding) == "On Test CPU it moves 8.00 MB, {{ 7*7 }} times."
    fix = write(book, ID, f"Only [[{BYTES}]].", quotes=["moves 8.00 MB", "of arms"], values=[f"{BYTES}=1 MB"])
    assert addresses(fix) == [finding.address, f"{finding.address}/stands", BYTES]
    assert with_figures(fix) == "Only 1.00 MB."
    assert verify(book).violations == []


@pytest.mark.parametrize(
    ("at", "given", "new"),
    [
        *((BYTES, text, 1_000_000) for text in ("1000000", "1,000,000", "1_000_000", "1e6", "1 MB")),
        (BYTES, "1.5MiB", 1_572_864),
        ("env/device", "NVIDIA H200 = 141 GB", "NVIDIA H200 = 141 GB"),
        ("env/cores", "16", 16),
    ],
)
def test_a_value_is_replaced_and_the_old_one_kept(book, at, given, new):
    note = write(book, ID, values=[f"{at}={given}"])
    view = book.load(ID).view()
    assert (note.kind, note.values[0].old) == ("correction", view.values(view.published)[at])
    assert repr(view.values(view.corrected)[at]) == repr(new)


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ({"quotes": [CAUSE]}, r"(?s)2 places.*--all.*--at.*finding/3: .*section/stall: "),
        ({"quotes": ["it is not worth the fixing"]}, "in section/stall:\n  It isn't worth fixing."),
        ({"quotes": [CAUSE], "at": ["finding/1"]}, "is not in finding/1"),
        ({"quotes": [" ** "]}, "holds no words"),
        ({"every": True}, "--quote"),
        ({"at": ["findng/1"]}, "Did you mean finding/1"),
        ({"at": ["case/cols-1024/arm/fused/bandwidth"]}, "derived figure"),
        ({"kind": "corection"}, "Did you mean correction"),
        ({"text": " \n"}, "no text"),
        ({"text": "x" * 200_001}, "over the limit"),
        ({"text": "caf\udce9"}, "not valid text"),
        ({"text": "[[case/cols-1024/arm/fusd/time]]"}, f"Did you mean {TIME}"),
        ({"stands": "[[rule/9]]"}, "not the address of a figure"),
        ({"values": [f"{TIME}=1"]}, "raw samples.*only retracted"),
        ({"values": ["case/cols-1024/arm/fused/bandwidth=1"]}, f"derived.*{BYTES}"),
        ({"values": [BYTES]}, "not ADDRESS=NEW"),
        *(({"values": [f"{BYTES}={text}"]}, "is a number") for text in ("many", "nan", "1,5")),
        *(({"values": [f"{BYTES}={text}"]}, "cannot be") for text in ("-1", "1e999")),
        ({"values": [f"{BYTES}=3 ms"]}, "in B, not in ms"),
        ({"values": [f"{BYTES}=8 MB"]}, "already"),
        ({"values": [f"{BYTES}=1", f"{BYTES}=2"]}, "two values"),
        ({"values": [f"{BYTES}=1"], "kind": "concern"}, "Only a correction"),
        ({"date": "2026-01-09"}, "before the record"),
        ({"date": "2999-01-01"}, "in the future"),
        ({"refs": ["javascript:alert(1)"]}, "neither"),
        ({"kind": "supersession"}, "--by"),
        ({"by": ID}, "itself"),
        ({"kind": "reinstatement"}, "undoes a note"),
    ],
    ids=lambda value: str(value)[:40].encode("ascii", "replace").decode(),
)
def test_what_is_refused_writes_nothing(book, request_, message):
    files = set(book.root.rglob("*"))
    with pytest.raises(UserError, match=message):
        write(book, ID, **request_)
    assert set(book.root.rglob("*")) == files


def test_the_date_never_replaces_the_time_of_writing(book):
    start = today().isoformat()
    note = write(book, ID, date="12 Jan 2026")
    assert (note.date, note.written >= start) == ("2026-01-12", True)
    with pytest.raises(UserError, match=f"before {note.address}"):
        write(book, ID, at=[note.id[-8:]], date="2026-01-11")


def test_the_author_defaults_to_the_name_in_git(book):
    git(book.root, "init")
    git(book.root, "config", "user.name", "Zoë Tester")
    assert write(book, ID, author=None).author == "Zoë Tester"


def test_refs_link_through_the_book():
    settings = Settings(issue_url="https://example.org/{x}/issues/{number}")
    assert ref_link("#12", settings) == "https://example.org/{x}/issues/12"
    assert ref_link("https://example.org/a", Settings()) == "https://example.org/a"
    assert ref_link("#12", Settings()) is ref_link("javascript:alert(1)", settings) is None


def test_a_supersession_is_linked_both_ways_for_as_long_as_it_holds(book):
    def state():
        links = [note.replaces for note in book.load(LATER).view().active if note.replaces]
        return book.load(ID).view().status, book.load(LATER).view().status, links

    with pytest.raises(UserError, match="older"):
        write(book, LATER, by=ID)
    note = write(book, ID, by="bbbbbb", date="2026-01-11")
    assert state() == ("superseded", "current", [ID])
    undo = write(book, ID, kind="reinstatement", at=[note.address])
    assert state() == ("current", "current", [])
    with pytest.raises(UserError, match="already undone"):
        write(book, ID, kind="reinstatement", at=[note.address])
    write(book, ID, kind="reinstatement", at=[undo.address])
    assert state() == ("superseded", "current", [ID])
    assert verify(book).violations == []


def test_supersessions_form_no_circle(book):
    twin = book.add_record(stall_record()).folder.name
    write(book, ID, by=twin)
    with pytest.raises(UserError, match="itself superseded"):
        write(book, twin, by=ID)


def test_a_retracted_record_is_not_the_latest(book):
    write(book, LATER, kind="retraction")
    assert book.open("softmax@latest").folder.name == ID


def test_an_edited_record_takes_no_note(book):
    path = book.load(ID).path
    path.write_text(path.read_text().replace("twice", "thrice"))
    with pytest.raises(UserError, match="was edited"):
        write(book, ID)


def test_west_of_utc_the_local_day_of_a_record_is_a_notes_day(tmp_path):
    book = make_book(tmp_path / "west")
    name = book.add_record(stall_record(created="2026-01-10T02:00:00Z")).folder.name
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "PST8")
        time.tzset()
        try:
            assert write(book, name, date="2026-01-09").date == "2026-01-09"
            with pytest.raises(UserError, match="before the record"):
                write(book, name, date="2026-01-08")
        finally:
            patch.undo()
            time.tzset()
