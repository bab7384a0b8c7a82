import pytest

from gatebook.book.integrity import citations
from gatebook.book.integrity.verify import verify
from gatebook.book.storage.store import Book
from support.books import make_book
from support.notes import BYTES, stall_record, write

ID = "2026-01-10-softmax-aaaaaa"
FUSED = "case/cols-1024/arm/fused"
CITED = [
    "record",
    "finding/1",
    "finding/2",
    BYTES,
    f"{FUSED}/time",
    f"{FUSED}/bandwidth",
    f"{FUSED}/over/eager",
]


@pytest.fixture
def book(tmp_path):
    book = make_book(tmp_path)
    book.add_record(stall_record(id=ID))
    return book


def cite(book, at, citing=None):
    return citations.cite(book, book.load(ID), at, citing)


def publish(book, cited=CITED):
    (book.root / "README.md").write_text("".join(f"- See {cite(book, at)}.\n" for at in cited))


def check(book):
    report = verify(book)
    return citations.check(book, [book.root], report, fill=None), report


def failing(book, cited=CITED):
    count, report = check(book)
    assert count == len(cited)
    return [cited[violation.line - 1] for violation in report.violations]


def test_a_citation_is_a_link_from_the_citing_file_or_to_the_site(book):
    assert cite(book, "record") == f"[Fused softmax (2026-01-10)](records/{ID}/)"
    from_docs = cite(book, "finding/1", book.root / "docs" / "a.md")
    assert from_docs == f"[fused is twice as fast as eager.](../records/{ID}/#finding--1)"
    (book.root / "gatebook.yaml").write_text("site_url: https://example.org/book/\n")
    note = write(book, ID, values=[f"{BYTES}=1 MB"])
    page = f"https://example.org/book/records/{ID}/#case--cols-1024--value--bytes_moved"
    assert cite(Book(book.root), BYTES) == f'[1.00 MB (corrected)]({page} "seen {note.id[-8:]}")'


@pytest.mark.parametrize(
    ("note", "broken"),
    [
        ({"kind": "addendum"}, []),
        ({"kind": "concern"}, []),
        ({"kind": "correction", "quotes": ["twice as fast"]}, ["record", "finding/1"]),
        ({"values": [f"{BYTES}=1 MB"]}, ["record", "finding/2", BYTES, f"{FUSED}/bandwidth"]),
        ({"kind": "retraction", "at": ["arm/eager"]}, ["record", "finding/1", f"{FUSED}/over/eager"]),
        ({"kind": "retraction"}, CITED),
        ({"by": "bbbbbb"}, CITED),
    ],
)
def test_a_citation_fails_once_its_subject_changes_and_until_it_is_made_anew(book, note, broken):
    book.add_record(stall_record(id="2026-01-10-softmax-bbbbbb"))
    publish(book)
    written = write(book, ID, **note)
    assert failing(book) == broken
    assert bool(check(book)[1].warnings) == (written.kind == "concern")
    publish(book)
    assert failing(book) == []
    write(book, ID, kind="reinstatement", at=[written.address])
    assert failing(book) == broken


def test_a_correction_that_came_and_went_breaks_nothing(book):
    publish(book)
    write(book, ID, kind="reinstatement", at=[write(book, ID, kind="retraction").address])
    assert failing(book) == []


def test_a_back_dated_correction_of_a_seen_correction_counts(book):
    first = write(book, ID, kind="correction", at=["finding/1"], date="2026-01-11")
    publish(book, ["finding/1"])
    write(book, ID, kind="correction", at=[first.address], date="2026-01-11")
    assert failing(book, ["finding/1"]) == ["finding/1"]


def test_an_authors_finding_is_cited_like_any_other(book):
    at = write(book, ID, "It reads [[env/device]] [sic].", kind="finding").address
    publish(book, [at])
    assert (cite(book, at).startswith(r"[It reads Test CPU \[sic\].]("), failing(book, [at])) == (True, [])
    write(book, ID, values=["env/device=Other CPU"])
    assert failing(book, [at]) == [at]


def test_which_links_are_citations(book):
    lines = [
        f"`[in code](records/{ID}/#finding--9)`",
        "[another book's](https://example.org/records/2026-01-10-x-cccccc/)",
        f"[no such finding](records/{ID}/#finding--9)",
        "[no such record](records/2026-01-10-x-cccccc/)",
        f'[no such note](records/{ID}/ "seen 12345678")',
        "[by reference][r], and [the index](records/index.md)",
        f"\n[r]: records/{ID}/index.md#findings",
    ]
    (book.root / "README.md").write_text("\n".join(lines))
    count, report = check(book)
    assert (count, [violation.line for violation in report.violations]) == (4, [3, 4, 5])


@pytest.mark.parametrize(
    ("at", "right", "wrong"),
    [
        (
            f"{FUSED}/over/eager",
            ["2×", "2.0x at 1,024 columns", "100% faster", "twice"],
            ["9.99×", "2.1x faster"],
        ),
        (f"{FUSED}/over/eager", ["2.0", "50% less time", "2× (95% interval)"], ["3", "20% faster", "2 ms"]),
        (f"{FUSED}/time", ["1 ms", "1,000 µs on an H100", "0.001 s"], ["1.00 s", "about 1.2 ms", "-1 ms"]),
        (BYTES, ["8 MB", "7.6 MiB", "8e6 B"], ["8.0 MiB", "80 MB"]),
        ("rule/1", ["2.00×, over the 1.2× needed"], ["1.2×", "At least 1.2×. Measured: 9.99× (pass)"]),
        ("rule/2", ["80%"], ["90% of the ceiling"]),
        ("finding/2", ["8 MB", "finding 2"], ["It moves 9 MB a call."]),
    ],
)
def test_a_citations_number_is_the_records_within_rounding(book, at, right, wrong):
    link = cite(book, at)
    texts = [link[1 : link.rindex("](")], *right, *wrong]
    (book.root / "README.md").write_text("".join(f"- [{text}{link[link.rindex('](') :]}\n" for text in texts))
    assert failing(book, texts) == wrong


def test_a_derived_figure_has_its_own_anchor_and_its_released_citation_holds(book):
    assert cite(book, f"{FUSED}/over/eager").endswith("/#case--cols-1024--arm--fused--over--eager)")
    link = f'(records/{ID}/#case--cols-1024--arm--fused "{FUSED}/over/eager")'
    (book.root / "README.md").write_text(f"[2.00×]{link}\n[3.00×]{link}")
    assert failing(book, ["right", "wrong"]) == ["wrong"]


def test_a_link_must_lead_to_its_record_unless_a_site_mends_it(book):
    (page := book.root / "docs" / "a.md").parent.mkdir()
    page.write_text(f"{cite(book, 'record', page)}\n{cite(book, 'record')}\n[It](/records/{ID}/)\n")
    (dead,) = check(book)[1].violations
    assert (dead.line, str(dead).endswith(f"is at ../records/{ID}/")) == (2, True)
    (book.root / "mkdocs.yml").write_text("plugins: [gatebook]\n")
    assert check(book)[1].violations == []


def test_a_time_that_is_corrected_in_words_is_cited_as_withdrawn(book):
    write(book, ID, kind="correction", at=[f"{FUSED}/time"])
    publish(book, cited := [f"{FUSED}/time", f"{FUSED}/over/eager"])
    assert all("(withdrawn" in cite(book, at) for at in cited)
    assert failing(book, cited) == []
