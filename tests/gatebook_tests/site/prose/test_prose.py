"""Markdown reads as on GitHub, and nothing in it runs."""

import base64
import html
import re
from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markupsafe import Markup

from gatebook.record.note import Target
from gatebook.site.prose import markup
from gatebook.site.prose.sanitise import svg_url
from gatebook.text.markdown import Definitions
from gatebook.text.passage import Passage
from gatebook.view.notes import Mark
from support.books import make_note, make_record

NOTE = make_note(make_record(), kind="correction")


def shown(text, *quotes, shared=None, **more):
    marks = [Mark(NOTE, Target(address="section/a", quote=q, start=text.index(q))) for q in quotes]
    return "".join(b.html for b in markup.blocks(Passage("section/a", text, shared=shared), marks, **more))


def marked(page):
    return html.unescape(re.sub("<[^>]*>", "", "".join(re.findall("<mark class.*?</mark>", page, re.DOTALL))))


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("> [!WARNING]\n> Hot.", '<p class="markdown-alert-title">Warning</p>'),
        ("- [x] done", '<input type="checkbox" disabled checked'),
        ("|a|\n|-:|\n|1<sub>±2</sub><br>x|", '<td align="right">1<sub>±2</sub><br>x</td>'),
        ("<details><summary>A</summary>\n\nB\n\n</details>", "<p>B</p>\n</details>"),
        ("See https://a.b/c.", '<a href="https://a.b/c">https://a.b/c</a>.'),
        ("It is $x^2$.", "<msup><mi>x</mi><mn>2</mn></msup>"),
        ("$$\n\\frac{a}{b}\n$$", 'display="block"><mrow><mfrac>'),
        ("```math\nx\n```", 'display="block">'),
        ("$\\frac{$", "<code>\\frac{</code>"),
        ("From $5 to $10 in $HOME/$USER", "From $5 to $10 in $HOME/$USER"),
        ("A vector<int>, ~5× and torch@2.1.0", "A vector&lt;int&gt;, ~5× and torch@2.1.0"),
        ("a<!-- b -->c <font color=red>d</font> :+1:", "ac d 👍"),
        ("![A chart](https://a.b/c.png)", '<a href="https://a.b/c.png" title="A picture">A chart</a>'),
        ("[![CI](https://a.b/c.svg)](https://a.b)", '<a href="https://a.b">CI</a>'),
        ("[up](#a-b)\n\n## A b", 'href="#user-content-a-b">up</a></p>\n<h4 id="user-content-a-b">'),
        ("--- \ntitle: T\ngpu: H100 \n--- \nText", "<dt>gpu</dt>\n<dd>H100</dd>"),
    ],
)
def test_it_reads_as_on_github(text, part):
    assert part in shown(text)


def test_footnotes_are_numbered_across_sections():
    texts = ["One[^b] and [^none].", "Two[^a].\n\n[^a]: First.\n[^b]: Second."]
    first, second = (shown(text, shared=Definitions(texts)) for text in texts)
    assert ">1</a></sup> and [^none]" in first and ">2</a></sup>" in second
    assert set(re.findall('href="#(.*?)"', first + second)) <= set(re.findall('id="(.*?)"', first + second))


@pytest.mark.parametrize("hidden", ["<!-- 8xH100 -->", "![8xH100](a.png)", "---\ntitle: 8xH100\n---"])
def test_a_note_on_words_that_are_now_hidden_still_shows_them(hidden):
    assert "8xH100" not in shown("<!-- 8xH100 -->")
    assert marked(shown(f"{hidden}\n\nIt ran.", "8xH100")) == "8xH100"


def test_an_alerts_title_takes_no_highlight():
    assert marked(shown("> [!NOTE]\n> On battery.", "On battery")) == "On battery"


def test_a_note_stands_at_its_row_or_item():
    table = shown("|a|b|\n|-|-|\n|one|1|\n|two|2|", "one", cards=lambda marks: Markup("CARD"))
    assert re.search(r'one.*<tr class="gb-row-note"><td colspan="2">.*CARD.*two', table, re.DOTALL)
    assert re.search(
        "one.*CARD.*two", shown("- one\n- two", "one", cards=lambda marks: Markup("CARD")), re.DOTALL
    )


PIECES = [
    *[
        "word ",
        "é",
        "\n",
        "\n\n",
        "**",
        "`",
        "[",
        "](http://x.y)",
        "> ",
        "- ",
        "# ",
        "|a|b|\n|-|-|\n",
        "|",
        "```\n",
    ],
    *[
        "<b>",
        "</b>",
        "<div>",
        "</div>",
        "<details>",
        "<table><tr><td>",
        "<T>",
        "<!--",
        "-->",
        "&lt;",
        '"',
        ">",
    ],
    *[
        "<script>",
        "</script>",
        "<style>",
        "<svg onload=x>",
        "<img src=x onerror=x>",
        '<a title="',
        "<p style=x>",
    ],
    *["<a href=javascript:x>", "<a href='java\tscript:x'>", "<iframe>", "<div class=md-header id=title>"],
]
FORMULAS = ["$\\text{<script>x</script>}$", "$\\href{javascript:x}{y}$", "$\\style{x}{y}$"]


class Inert(HTMLParser):
    def handle_starttag(self, tag, attributes):
        assert tag not in ("script", "style", "svg", "iframe", "img")
        for name, value in attributes:
            assert not name.startswith("on") and name != "style"
            assert (name, value) not in (("class", "md-header"), ("id", "title"))
            assert name != "href" or not re.sub(r"\s", "", value).startswith("javascript")


@settings(max_examples=200)
@given(st.lists(st.sampled_from(PIECES + FORMULAS), max_size=12).map("".join))
def test_nothing_runs(text):
    Inert().feed(shown(text, *text.split()[:1]))


def test_away_from_its_page_a_text_has_no_ids_and_its_links_lead_back():
    text = '# H\n[h](#h) [f](a.py)[^1] <span title="a id=">x" " onclick=x y="</span>\n\n[^1]: B'
    page = markup.elsewhere(Passage("note/a", text), "r/")
    Inert().feed(page)
    assert ' id="user' not in page and all(url.startswith("r/") for url in re.findall('href="(.*?)"', page))


@settings(max_examples=200)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), st.data())
def test_a_highlight_covers_its_words(text, data):
    passage = Passage("section/a", f"word\n\n{text}")
    reading = passage.reading
    visible = [index for index, char in enumerate(reading.text) if not char.isspace()]
    first, last = sorted(data.draw(st.sampled_from(visible)) for _ in range(2))
    start, end = reading.to_source(first, last + 1)
    mark = Mark(NOTE, Target(address="section/a", quote=passage.text[start:end], start=start))
    page = "".join(block.html for block in markup.blocks(passage, [mark]))
    # A browser moves stray text out of a table, so the order may differ.
    assert sorted("".join(marked(page).split())) == sorted("".join(reading.text[first : last + 1].split()))


def test_an_svg_keeps_its_drawing_and_nothing_else():
    source = """<svg xmlns="http://www.w3.org/2000/svg" onload="evil()"><script>evil()</script>
    <style>@import "//a.b/evil"; rect {fill: red}</style><a href="javascript:evil()"><rect width="5"/></a>
    <set attributeName="href" to="evil"/><foreignObject>evil</foreignObject>
    <image href="//a.b/evil"/></svg>"""
    drawing = base64.b64decode(svg_url(source.encode()).partition(",")[2]).decode()
    assert "evil" not in drawing and 'rect width="5"' in drawing and "fill: red" in drawing
    assert svg_url(b"<html/>") is None and svg_url(b"<svg") is None
