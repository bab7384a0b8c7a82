"""HTML inside Markdown, as tokens. A tag is kept, hidden, or shown as text, like the one in `vector<int>`."""

import html
import re
from collections.abc import Iterator

from markdown_it.common.html_re import HTML_OPEN_CLOSE_TAG_STR
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

# These may hold blank lines, and so several blocks of Markdown.
CONTAINERS = {"blockquote", "center", "details", "div", "dl", "figure", "ol", "table", "ul"}
_BLOCKS = CONTAINERS | {
    *("caption", "dd", "dt", "figcaption", "hr", "li", "p", "pre", "summary"),
    *("tbody", "td", "tfoot", "th", "thead", "tr", "h1", "h2", "h3", "h4", "h5", "h6"),
}
ALLOWED = _BLOCKS | {
    *("a", "abbr", "b", "br", "cite", "code", "del", "em", "i", "ins", "kbd", "mark", "q"),
    *("s", "samp", "small", "span", "strike", "strong", "sub", "sup", "tt", "u", "var", "wbr"),
}
_DROPPED = {"big", "col", "colgroup", "font", "nobr", "picture", "source"}

_TAG = re.compile(HTML_OPEN_CLOSE_TAG_STR.removeprefix("^"))
_PART = re.compile(
    r"(?P<hidden><!--(?:-?>|.*?(?:-->|\Z))|<(?P<whole>style|svg)[\s>].*?(?:</(?P=whole)>|\Z))|<|&#?\w{1,32};",
    re.DOTALL | re.IGNORECASE,
)
_NAME = re.compile(r"</?([\w-]+)")
_ATTRIBUTE = re.compile(r"""\s([\w:.-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'>]+))""")


def _text(content: str) -> Token:
    return Token("text", "", 0, content=content)


def _tag(source: str) -> Token:
    """`markup` is the tag as it is stored, and `content` is the space that it leaves between words."""
    if source.startswith("<!--"):
        return Token("hidden", "", 0, markup=source)
    name = found[1].lower() if (found := _NAME.match(source)) else ""
    if name not in ALLOWED | _DROPPED | {"img"}:
        return _text(source)
    closes = source.startswith("</")
    kind = "tag" if name in ALLOWED else "image" if name == "img" and not closes else "hidden"
    token = Token(kind, name, 0, markup=source, meta={"depth": -1 if closes else 1})
    token.content = "\n" if name in _BLOCKS else " " if name == "br" else ""
    token.attrs = {key.lower(): html.unescape("".join(value)) for key, *value in _ATTRIBUTE.findall(source)}
    return token


def _split(block: str) -> Iterator[Token]:
    done = position = 0
    while found := _PART.search(block, position):
        position = found.end()
        if found["hidden"]:
            token = Token("hidden", "", 0, markup=found[0])
        elif found[0] != "<":
            token = Token("text_special", "", 0, content=html.unescape(found[0]), markup=found[0])
        elif tag := _TAG.match(block, found.start()):
            token, position = _tag(tag[0]), tag.end()
        else:
            continue
        yield from (_text(block[done : found.start()]), token)
        done = position
    yield _text(block[done:])


def tokenise(state: StateCore) -> None:
    """After this rule no token holds raw HTML. A block of it is a run of inline tokens."""
    for token in state.tokens:
        if token.type == "html_block":
            token.type, token.content, token.info = "inline", token.content.rstrip("\n"), "html"
            token.children = [part for part in _split(token.content) if part.content or part.markup]
        elif token.children and "<" in token.content:
            token.children = [_tag(t.content) if t.type == "html_inline" else t for t in token.children]
