"""What GitHub adds to CommonMark, as rules for markdown-it."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin
from ruamel.yaml import YAML, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from ..errors import UserError
from . import tags

InlineRule = Callable[[StateInline, bool], bool]

FRONT_MATTER = re.compile(r"---[ \t]*\n(?=[\w-]+:)(?P<yaml>.*?)\n(?:---|\.\.\.)[ \t]*(?=\n|\Z)", re.DOTALL)
# Stricter than the plugin's rule, which takes "$HOME/$USER" for a formula.
_MATHS = re.compile(
    r"\$`([^`]{1,2000})`\$|\$\$([^$]{1,5000})\$\$|(?<![\w$])\$(?!\s)((?:\\.|[^$\\`]){1,2000}+)(?<!\s)\$(?![\w$])"
)
_EMOJI = re.compile(r"(?<![^\W_]):[\w+-]{1,40}:(?![^\W_])")


def heading_anchor(title: str) -> str:
    """The fragment that GitHub gives the first heading with these words."""
    return re.sub(r"[^\w\- ]", "", title.strip().lower()).replace(" ", "-")


def _fields(yaml: str, name: str = "") -> list[tuple[Node, Node]]:
    """As nodes, in which every value is text and knows its place, and no alias is expanded."""
    try:
        node = YAML(typ="base", pure=True).compose(yaml)
    except (YAMLError, RecursionError, ValueError) as error:
        line = mark.line + 2 if (mark := getattr(error, "problem_mark", None)) else 1
        raise UserError(
            f"{name}:{line}: the front matter is not valid YAML. Put quotes around a value that holds "
            "a colon or starts with a sign."
        ) from None
    return node.value if isinstance(node, MappingNode) else []


def front_matter(text: str, name: str) -> dict[str, str]:
    """The fields whose value is a text. `name` is the file to blame."""
    fields = _fields(found["yaml"], name) if (found := FRONT_MATTER.match(text)) else []
    texts = (pair for pair in fields if all(isinstance(node, ScalarNode) for node in pair))
    return {key.value: words for key, value in texts if (words := " ".join(value.value.split()))}


def _front_parts(yaml: str) -> Iterator[tuple[str, int, str]]:
    """The tag, line and stored words of each key and value, less the title, which heads the page."""
    try:
        fields = _fields(yaml)
    except UserError:  # a record that holds such text still shows it
        yield "dd", 0, yaml
        return
    for key, value in fields:
        items = value.value if isinstance(value, SequenceNode) and not value.flow_style else [value]
        for node in (key, *items) if key.value != "title" else ():
            start, style = node.start_mark, getattr(node, "style", None)
            words, is_block = yaml[start.index : node.end_mark.index], style in ("|", ">")
            words = words.partition("\n")[2] if is_block else words[1:-1] if style else words
            if words.strip() and start.index >= key.start_mark.index:  # an alias points back
                yield "dt" if node is key else "dd", start.line + is_block, words


def _front_matter(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if start or state.level or not (found := FRONT_MATTER.match(state.src)):
        return False
    state.push("dl_open", "dl", 1).attrs["class"] = "gb-front"
    for tag, line, words in _front_parts(found["yaml"]):
        state.push(f"{tag}_open", tag, 1)
        inline = state.push("inline", "", 0)
        inline.content, inline.children = words.strip(), []
        inline.map = [line + 1, line + 2 + inline.content.count("\n")]
        state.push(f"{tag}_close", tag, -1)
    state.push("dl_close", "dl", -1)
    state.line = found["yaml"].count("\n") + 3
    return True


def _maths(state: StateInline, silent: bool) -> bool:
    if state.src[state.pos] != "$" or not (found := _MATHS.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        token = state.push("math_inline", "math", 0)
        token.content = found[found.lastindex or 0]
        token.markup = state.src[state.pos : found.start(found.lastindex or 0)]
    state.pos = found.end()
    return True


@cache
def _emojis() -> dict[str, str]:
    from pymdownx.gemoji_db import aliases, emoji

    points = {name: each.get("unicode_alt") or each.get("unicode") for name, each in emoji.items()}
    found = {
        name: "".join(chr(int(p, 16)) for p in str(code).split("-")) for name, code in points.items() if code
    }
    return found | {alias: found[name] for alias, name in aliases.items() if name in found}


def _emoji(state: StateInline, silent: bool) -> bool:
    found = state.src[state.pos] == ":" and _EMOJI.match(state.src, state.pos, state.posMax)
    if not found or found[0] not in _emojis():
        return False
    if not silent:
        token = state.push("text_special", "", 0)
        token.content, token.markup = _emojis()[found[0]], found[0]
    state.pos = found.end()
    return True


def _flush(state: StateInline, silent: bool) -> bool:
    """markdown-it grows pending text by copying it, which is quadratic in a very long line.
    The rules for line breaks and bare URLs look back at that text, so it is left to them."""
    if not silent and len(state.pending) > 2000 and not state.src.startswith(("\n", "://"), state.pos):
        state.pushPending()
    return False


def _noting_its_end(rule: InlineRule) -> InlineRule:
    def noted(state: StateInline, silent: bool) -> bool:
        matched = rule(state, silent)
        if matched and not silent:
            state.tokens[-1].meta["end"] = state.pos
        return matched

    return noted


def new_parser() -> MarkdownIt:
    """Its tokens are left unjoined, and note where they end if their markup does not tell, so that
    `reading` can trace each character to the stored text."""
    options = {"alerts": True, "tasklists": True, "strikethrough_single_tilde": True}
    made = MarkdownIt("commonmark", options).enable(["table", "strikethrough"])
    made.use(gfm_autolink_plugin).use(footnote_plugin, inline=False, move_to_end=False)
    made.use(dollarmath_plugin, allow_labels=False, allow_blank_lines=False)
    made.disable(["text_join", "gfm_autolink_email"])  # flash-attn@2.8.3 is no address
    made.block.ruler.before("table", "front_matter", _front_matter)
    made.core.ruler.after("inline", "tags", tags.tokenise)
    inline = made.inline.ruler
    inline.at("math_inline", _maths)
    inline.push("emoji", _emoji)
    inline.before("text", "flush", _flush)
    for name, rule in zip(inline.get_active_rules(), inline.getRules(""), strict=True):
        if "link" in name or name in ("image", "footnote_ref"):
            inline.at(name, _noting_its_end(rule))
    return made
