from urllib.parse import urljoin
from xml.etree import ElementTree

import pytest

from gatebook.book.reports import sealing
from gatebook.book.reports.uses import Library
from gatebook.errors import UserError
from gatebook.site.charts.standalone import svg
from gatebook.site.pages.embeds import checker
from gatebook.view.view import View
from support.books import gatebook, make_case, make_record, timed
from support.notes import write
from support.sites import Html, add, new_book, rendered
from support.sweeps import add_sweep

SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture
def book(tmp_path):
    return new_book(tmp_path)


def publish(book, text):
    (draft := book.root / "tiles.md").write_text(f"# Tiles\n\n{text}\n")
    library = Library(book)
    return sealing.publish(library, draft, checker(library), None, print)[0].folder.name


def test_a_gates_page_links_each_cell_and_maps_a_grid(book):
    add_sweep(book, "a", sizes=(128,))
    add_sweep(book, "b", sizes=(128,), slowdown=3)
    add(book, 1)
    site = rendered(book)
    html = site["records/history/matmul.md"]
    links = [
        urljoin("records/history/matmul/", url) for url in Html(html).values("href") if "--fused--" in url
    ]
    assert len(set(links)) == 18
    for page, _, anchor in (link.partition("#") for link in set(links)):
        assert f'id="{anchor}"' in site[f"{page}index.md"]
    assert html.count("gb-pivot gb-heat") == 4
    assert "gb-pivot" in site["records/history/softmax.md"]
    assert "gb-heat" not in site["records/history/softmax.md"]


def test_an_embed_keeps_its_records_and_follows_their_notes(book):
    _, second = add_sweep(book, "a"), add_sweep(book, "b", slowdown=1.1)
    table = "![[table matmul --rows n --best bm,bn --only arm=fused --metric bandwidth]]"
    report = publish(book, f"{table}\n\n![[heatmap matmul --rows bm --columns bn --only n=128,arm=fused]]")
    later = add_sweep(book, "b", 2)
    write(book, second, "Bits, not bytes.", values=["case/n-128_bm-16_bn-16/value/bytes_moved=80 MB"])
    html = rendered(book)[f"records/{report}/index.md"]
    assert all(part in html for part in ("bm=16, bn=16", "gb-heat-5", "Bits, not bytes."))
    assert later not in html
    assert "[corrected] (bm=16, bn=16)" in gatebook("show", report, cwd=book.root).stdout
    write(book, second, kind="retraction")
    assert "retracted" in Html(rendered(book)[f"records/{report}/index.md"]).text


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("![[heatmap matmul]]", "two parameters"),
        ("![[table matmul --rows m]]", "no parameter"),
        ("[[table matmul]]", "embed"),
    ],
)
def test_a_wrong_embed_is_refused(book, text, problem):
    add_sweep(book, "a")
    with pytest.raises(UserError, match=problem):
        publish(book, text)


def test_a_chart_stands_alone_and_says_what_it_is_of(book):
    record = add(book, 1, title="<script>&\x01")
    write(book, record, kind="concern", at=["title"])
    drawing = ElementTree.fromstring(gatebook("show", record, "--format", "svg", cwd=book.root).stdout)
    text = " ".join(drawing.itertext())
    assert all(part in text for part in ("<script>&", record, "Test CPU", "CONCERN", "fused", "GB/s"))
    assert drawing.findtext(f"{SVG}title").endswith("(in doubt)")
    assert len(drawing.findall(f".//{SVG}polyline")) == 2
    assert not {key for each in drawing.iter() for key in each.attrib} & {"class", "style", "href"}


def test_a_suite_with_no_sweep_or_rule_gets_a_bar_for_each_benchmark():
    cases = [make_case(n, params={"test": f"test_{n}"}, arms=[timed("a", n)], order=[]) for n in (1, 3)]
    drawing = ElementTree.fromstring(svg(View(make_record(cases=cases, rules=[], findings=[]))))
    _, short, long = (float(bar.get("width")) for bar in drawing.iter(f"{SVG}rect"))
    assert long / short == pytest.approx(3, rel=0.03)


def test_a_rule_is_drawn_as_bars_against_its_limit():
    view = View(make_record(cases=[make_case(1), make_case(2, fused=4e-3)]))
    drawing = ElementTree.fromstring(svg(view, "rule/1"))
    _, passing, failing = (float(bar.get("width")) for bar in drawing.iter(f"{SVG}rect"))
    assert passing / failing == pytest.approx(4, rel=0.03)
    assert "cols=2 [fail]" in "".join(drawing.itertext())
    with pytest.raises(UserError, match="no chart at env/device"):
        svg(view, "env/device")
