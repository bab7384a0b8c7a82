"""Users' Markdown as HTML. No template engine sees it.

Everything that a user wrote goes through the sanitiser. What Gatebook adds and a user may not (highlights,
pictures, formulas, notes) stands there as a random word, and is put in afterwards.
"""

import re
import secrets
import weakref
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from html import escape
from urllib.parse import unquote

from markdown_it.token import Token
from markupsafe import Markup

from ...book.reports.linked import is_relative
from ...record import address
from ...text.github import heading_anchor
from ...text.markdown import CODE_BLOCKS, Definitions, parse, parser, words
from ...text.maths import mathml
from ...text.passage import Passage
from ...text.reading import Reading, read_tokens
from ...text.tags import CONTAINERS
from ...view.notes import Mark
from . import sanitise
from .highlights import Borrowed, Highlighter, spans

Cards = Callable[[list[Mark]], Markup]

_SECRET = secrets.token_hex(12)
_SLOT = re.compile(f"{_SECRET}([0-9]+);")
_TABLE = {
    1: '<div class="gb-scroll" tabindex="0"><table class="gb-table gb-prose-table">',
    -1: "</table></div>",
}
_SIZE = re.compile(r"[0-9]{1,4}(%|px)?")


@dataclass(frozen=True)
class Block:
    """A paragraph, list or table, and the notes that stand beside it."""

    html: Markup
    marks: list[Mark]


class Surroundings:
    """What a text refers to outside itself. This one knows of no file and no other record."""

    page = ""  # the URL of its record's page, if it is shown on another

    def link(self, url: str) -> str | None:
        """Where a link leads from the page; None if nowhere."""
        return url

    def picture(self, url: str) -> str | None:
        """What the page loads for a picture; None if it is not to be shown."""
        return None

    def borrowed(self, at: str) -> Sequence[Borrowed]:
        return ()

    def of(self, at: str) -> "Surroundings":
        """Those of the passage at this address."""
        return self


class _Elsewhere(Surroundings):
    def __init__(self, page: str) -> None:
        self.page = page

    def link(self, url: str) -> str | None:
        return self.page + url if url.startswith("#") else self.page if is_relative(url) else url


def _top_level(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    """HTML such as `<details>` keeps the blocks inside it together."""
    start = depth = 0
    for end, token in enumerate(tokens, 1):
        for part in token.children or ():
            if part.type == "tag" and part.tag in CONTAINERS:
                depth = max(0, depth + part.meta["depth"])
        if (token.level == 0 and token.nesting <= 0 and not depth) or end == len(tokens):
            yield tokens[start:end]
            start = end


def _lower(tag: str) -> str:
    """A text's headings stand below the page's own."""
    return f"h{min(6, max(4, int(tag[1]) + 1))}"


class _Writer:
    def __init__(
        self, passage: Passage, marks: Sequence[Mark], around: Surroundings, cards: Cards | None, ids: bool
    ) -> None:
        self.around, self.cards, self.ids = around.of(passage.address), cards, ids
        self.shared = passage.shared or Definitions([passage.text])
        self.footnote = "fn-" if passage.shared else f"{address.anchor(passage.address)}-fn-"
        borrowed = around.borrowed(passage.address)
        if marks or borrowed:
            reading, self.tokens = read_tokens(passage.text, passage.shared)
        else:
            reading, self.tokens = Reading(), parse(passage.text, passage.shared)
        self.waiting = sorted(spans(passage, reading, marks, borrowed), key=lambda span: span.first)
        self.embeds = [span.first for span in self.waiting if span.borrowed and span.borrowed.embed]
        self.highlighter = Highlighter(self.waiting, ids, around.page)
        # The garbage collector cannot see into nh3's cleaner, so a cycle through it would never be freed.
        me = weakref.proxy(self)
        self.clean = sanitise.cleaner(lambda url: me._link(url), ids)
        self.slots: list[str] = []
        self.seen = 0  # how much of the reading has been written
        self.columns = 0

    def _slot(self, html: str) -> str:
        self.slots.append(html)
        return f"{_SECRET}{len(self.slots) - 1};" if html else ""

    def _link(self, url: str) -> str | None:
        if url.startswith("#") and unquote(url[1:]) in self.shared.anchors:
            url = f"#{sanitise.ID_PREFIX}{url[1:]}"
        return self.around.link(url)

    def _text(self, text: str, token: Token) -> str:
        if (first := token.meta.get("shown")) is None:  # nothing is marked, or this is an alert's title
            return escape(text, quote=False)
        self.seen = max(self.seen, first + len(text))
        between_tags = "\n" in text and text.isspace()
        if not between_tags and self.highlighter.touches(first, first + len(text)):
            return self._slot(self.highlighter.text(text, first))
        return escape(text, quote=False)

    def _maths(self, token: Token) -> str:
        first = token.meta.get("shown", 0)
        self.seen = last = first + len(token.content.rstrip("\n"))
        formula = mathml(token.content, block=token.markup not in ("$", "$`"))
        return self._slot(
            self.highlighter.around(formula, first, last, self.highlighter.touches(first, last))
        )

    def _picture(self, token: Token) -> str:
        given = {key: str(value) for key, value in token.attrs.items()}
        url, alt = given.get("src", ""), given.get("alt") or words(token)
        if source := self.around.picture(url):
            kept = {key: given[key] for key in ("width", "height") if _SIZE.fullmatch(given.get(key, ""))}
            kept |= {"title": given["title"]} if "title" in given else {}
            rest = "".join(f' {key}="{escape(value)}"' for key, value in kept.items())
            return self._slot(
                f'<img src="{escape(source)}" alt="{escape(alt)}"{rest} referrerpolicy="no-referrer">'
            )
        name = escape(alt or unquote(url).rpartition("/")[2][:100] or "picture")
        if "//" not in url and not isinstance(self.around, _Elsewhere):
            return self._slot(f'<span class="gb-missing" title="This picture is not attached">{name}</span>')
        return name if self.highlighter.in_link else f'<a href="{escape(url)}" title="A picture">{name}</a>'

    def _reached(self, everything: bool = False) -> tuple[list[Mark], str, list[Markup]]:
        """Of the spans that have begun: their marks, their hidden words, and their sources' notes."""
        here = [span for span in self.waiting if everything or span.first < self.seen]
        self.waiting = [span for span in self.waiting if span not in here]
        hidden = "".join(
            f'<p class="gb-hidden gb-now">In the source: {self.highlighter.marked(escape(quote), [mark])}</p>'
            for span in here
            if span.hidden and (mark := span.mark) and (quote := mark.target.quote)
        )
        marks = {span.mark.note.id: span.mark for span in here if span.mark}
        return (
            list(marks.values()),
            hidden,
            [n for span in here if span.borrowed for n in span.borrowed.notes],
        )

    def _notes_here(self) -> str:
        """The cards of the notes that quote the row or item that ends here."""
        here = [
            s for s in self.waiting if s.mark and s.mark.target.quote and not s.hidden and s.first < self.seen
        ]
        if not (self.cards and here):
            return ""
        self.waiting = [span for span in self.waiting if span not in here]
        marks = list({span.mark.note.id: span.mark for span in here if span.mark}.values())
        return self._slot(f'<div class="gb-item-note gb-now">{self.cards(marks)}</div>')

    def _element(self, name: str, depth: int, html: str) -> str:
        """An opening or closing tag, whether Markdown or HTML made it."""
        match name, depth:
            case "table", _:
                return _TABLE[depth]
            case "a", _:
                self.highlighter.in_link = depth == 1 and "href" in html.lower()
                return html + self._slot(self.highlighter.flush())
            case "tr", 1:
                self.columns = 0
            case "td" | "th", 1:
                self.columns += 1
                return re.sub(r'style="text-align: ?(\w+);?"', r'align="\1"', html)
            case "tr", -1 if notes := self._notes_here():
                return f'{html}<tr class="gb-row-note"><td colspan="{self.columns}">{notes}</td></tr>'
            case "li", -1:
                return self._notes_here() + html
            case "h1" | "h2" | "h3" | "h4" | "h5" | "h6", _:
                return re.sub("(?i)h[1-6]", _lower(name), html, count=1)
        return html

    def _footnote(self, token: Token) -> str:
        number = self.shared.footnotes.get(token.meta["label"], 0)
        name, prefix = f"{self.footnote}{number}", sanitise.ID_PREFIX
        url = escape(self.around.link(f"#{prefix}{name}") or "")
        if token.type != "footnote_ref":
            back = f'<a href="{url}-ref" aria-label="Back to the text">{number}.</a>'
            return f'<div class="gb-footnote" id="{name}">{self._slot(back)}'
        own = "" if token.meta["subId"] or not self.ids else f' id="{prefix}{name}-ref"'
        return self._slot(f'<sup><a href="{url}"{own}>{number}</a></sup>')

    def _token(self, tokens: Sequence[Token], index: int) -> str:
        token = tokens[index]
        match token.type:
            case "inline":
                return self._run(token.children or ())
            case "text" | "text_special":
                return self._text(token.content, token)
            case "code_inline":
                return f"<code>{self._text(token.content, token)}</code>"
            case kind if kind.startswith("math") or (kind == "fence" and token.info == "math"):
                return self._maths(token)
            case kind if kind in CODE_BLOCKS:
                return f"<pre><code>{self._text(token.content.rstrip(chr(10)), token)}\n</code></pre>\n"
            case "softbreak":
                return self._text(" ", token) if "shown" in token.meta else "\n"
            case "hardbreak":
                return "<br>\n"
            case "image":
                return self._picture(token)
            case "tag":
                return self._element(token.tag, token.meta["depth"], token.markup)
            case "hidden":
                return ""
            case "footnote_ref" | "footnote_reference_open":
                return self._footnote(token)
            case "footnote_reference_close":
                return "</div>"
            case "heading_open":
                token.attrs["id"] = heading_anchor(words(tokens[index + 1]))
            case "paragraph_open" if self.embeds:
                if any(token.meta["shown"] <= at < tokens[index + 2].meta["shown"] for at in self.embeds):
                    token.tag = tokens[index + 2].tag = "div"  # a paragraph cannot hold a table
                    token.attrs["class"] = "gb-embed"
        html = parser().renderer.renderToken(tokens, index, parser().options, {})  # type: ignore[attr-defined]
        if "checked" in token.meta:
            done = " checked" * token.meta["checked"]
            html += self._slot(f'<input type="checkbox" disabled{done} aria-label="Done"> ')
        return self._element(token.tag, token.nesting, html) if token.nesting else html

    def _run(self, tokens: Sequence[Token]) -> str:
        return "".join(self._token(tokens, index) for index in range(len(tokens)))

    def _clean(self, written: str) -> str:
        self.highlighter.in_link = False
        return (
            _SLOT.sub(lambda slot: self.slots[int(slot[1])], self.clean(written)) + self.highlighter.flush()
        )

    def heading(self) -> Markup:
        return Markup(self._clean(self._run([token for token in self.tokens if token.type == "inline"])))

    def blocks(self) -> list[Block]:
        groups = list(_top_level(self.tokens)) or [[]]
        body: list[Block] = []
        footnotes: list[Block] = []
        above = [span for span in self.waiting if span.borrowed and not span.borrowed.end]  # in the heading
        self.waiting = [span for span in self.waiting if span not in above]
        if cards := dict.fromkeys(card for span in above if span.borrowed for card in span.borrowed.notes):
            body.append(Block(Markup().join(cards), []))
        for group in groups:
            html = self._clean(self._run(group))
            marks, hidden, notes = self._reached(everything=group is groups[-1])
            is_footnote = group and group[0].type == "footnote_reference_open"
            block = Block(Markup(html + hidden + "".join(dict.fromkeys(notes))), marks)
            (footnotes if is_footnote else body).append(block)
        return body + footnotes


def blocks(
    passage: Passage,
    marks: Sequence[Mark] = (),
    around: Surroundings | None = None,
    cards: Cards | None = None,
    ids: bool = True,
) -> list[Block]:
    """The passage block by block. Each note stands beside the block in which its quote starts or, given
    `cards` to draw them, at its table row or list item. A second copy of a passage takes no `ids`."""
    if not passage.markdown:
        borrowed = around.borrowed(passage.address) if around else ()
        highlighter = Highlighter(spans(passage, passage.reading, marks, borrowed), ids)
        distinct = {mark.note.id: mark for mark in marks}
        return [Block(Markup(highlighter.text(passage.text, 0)), list(distinct.values()))]
    writer = _Writer(passage, marks, around or Surroundings(), cards, ids)
    if address.parse(passage.address).kind in ("title", "heading"):
        return [Block(writer.heading(), list(marks))]
    found = writer.blocks()
    return found if marks else [Block(Markup().join(block.html for block in found), [])]


def elsewhere(passage: Passage, page: str, marks: Sequence[Mark] = ()) -> Markup:
    """A passage away from its record's page, whose URL is `page`. Its relative links lead there."""
    return Markup().join(block.html for block in blocks(passage, marks, _Elsewhere(page), ids=False))
