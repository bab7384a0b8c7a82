"""What the renderer makes: pages and files, by their path in the site."""

import hashlib
import json
import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Any
from urllib.parse import quote, unquote

from jinja2 import Environment, FileSystemBytecodeCache, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from ...book.storage.store import Settings
from ...record.address import anchor
from ...record.schema import Scalar, slug
from ...view.words import GONE, noted

FOLDER = "records"  # everything but the home page lies under it
HOME = "index.md"
OVERVIEW = f"{FOLDER}/overview.md"  # the home page's place in a site that has its own
LIST = f"{FOLDER}/index.md"
LOG = f"{FOLDER}/corrections.md"
FEED = f"{FOLDER}/corrections.xml"
REGRESSIONS = f"{FOLDER}/regressions.md"
REGRESSIONS_FEED = f"{FOLDER}/regressions.xml"
INDEX = f"{FOLDER}/index.json"
ASSETS = f"{FOLDER}/assets/"
STYLES = f"{ASSETS}gatebook.css"
SCRIPT = f"{ASSETS}gatebook.js"
THEME_SEARCH = f"{ASSETS}theme-search.js"
SEARCH = f"{FOLDER}/search/"
ROWS = f"{FOLDER}/rows/"

_UNSHOWABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_CODE = re.compile(r"(?<![\w`])`([^`]+)`(?![\w`])")


@dataclass(frozen=True)
class Site:
    """What the book's pages need to know of the site around them."""

    name: str
    description: str = ""
    url: str = ""
    overview: str = HOME
    index: str = ""  # see Links
    gate_pages: Mapping[str, str] = field(default_factory=dict)  # URLs from the root, by gate
    drafts: Mapping[str, str] = field(default_factory=dict)  # each one's name by its page; only in `serve`
    settings: Settings = field(default_factory=Settings)  # the book's


@dataclass(frozen=True)
class PageHeading:
    id: str
    text: str
    level: int = 2
    html: str | None = None  # where the heading has markup or highlights
    flag: str = ""  # what notes say of it, for tables of contents


@dataclass(frozen=True)
class Page:
    path: str
    title: str
    updated: str
    body: list[PageHeading | str] = field(default_factory=list)  # the strings are HTML


@dataclass(frozen=True)
class Asset:
    path: str
    data: bytes


Maker = Callable[[], Iterable[Page | Asset]]


def json_file(path: str, text: str) -> Asset:
    """Data for `gatebook.load`. It is a script, since a page that is opened from disk cannot fetch."""
    return Asset(path, f"document.currentScript.data={text}".encode())


def data_file(path: str, data: object) -> Asset:
    return json_file(path, json.dumps(data, separators=(",", ":")))


def record_path(record_id: str) -> str:
    return f"{FOLDER}/{record_id}/index.md"


def history_path(gate: str) -> str:
    name = slug(gate).lower()
    if name != gate or name == "index" or "." in name:  # unlike names must not meet in one file
        name = f"{name.replace('.', '-')}-{hashlib.sha256(gate.encode()).hexdigest()[:6]}"
    return f"{FOLDER}/history/{name}.md"


def url_of(path: str, index: str = "") -> str:
    """The URL of a page or file, from the root of the site."""
    if not path.endswith(".md"):
        return quote(path)
    folder = path.removesuffix("index.md") if f"/{path}".endswith("/index.md") else path[:-3] + "/"
    return quote(folder) + index


def file_of(path: str) -> str:
    """Where a page or file is in the built site."""
    return unquote(url_of(path, "index.html"))


@dataclass(frozen=True)
class Links:
    """Relative links from one page, so that the site works under any path."""

    page: str
    index: str = ""  # what a link to a folder ends in

    def to(self, path: str, at: str = "") -> str:
        return self.to_url(url_of(path, self.index)) + (f"#{anchor(at)}" if at else "")

    def to_url(self, url: str) -> str:
        here = url_of(self.page)
        return (url.removeprefix(here) if url.startswith(here) else "../" * here.count("/") + url) or "./"

    def record(self, record_id: str, at: str = "") -> str:
        return self.to(record_path(record_id), at)


def showable(text: str) -> str:
    """Text without the characters that HTML and XML forbid."""
    return _UNSHOWABLE.sub("\N{REPLACEMENT CHARACTER}", text)


def _scalar(value: Scalar | None) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:,}" if isinstance(value, int) and abs(value) >= 100_000 else str(value)


def _coded(text: str) -> Markup:
    """A label or a question is plain text, but for `code`. A highlight may start or end inside that."""
    html = str(escape(text))
    return Markup(_CODE.sub(lambda code: re.sub("(^|>)([^<]+)", r"\1<code>\2</code>", code[1]), html))


def compiled_once(env: Environment) -> Environment:
    """Compiling templates would be a fifth of a rebuild. Jinja keeps them in a folder of the user's own."""
    extensions = hashlib.sha256(repr(sorted(env.extensions)).encode()).hexdigest()[:8]
    with suppress(OSError, RuntimeError):
        env.bytecode_cache = env.bytecode_cache or FileSystemBytecodeCache(
            pattern=f"gatebook-{extensions}-%s"
        )
    return env


@cache
def _environment() -> Environment:
    made = Environment(
        loader=PackageLoader("gatebook.site"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    made.filters.update(anchor=anchor, coded=_coded, scalar=_scalar, noted=noted)
    made.globals.update(
        LIST=LIST,
        LOG=LOG,
        FEED=FEED,
        INDEX=INDEX,
        REGRESSIONS=REGRESSIONS,
        REGRESSIONS_FEED=REGRESSIONS_FEED,
        GONE=GONE,
    )
    return compiled_once(made)


@cache
def macros(template: str) -> Any:
    """A template's macros, as functions that return HTML. They escape all that is not `Markup`."""
    return _environment().get_template(template).module


def html(page: Page) -> str:
    heading = macros("parts.html").heading
    return showable("\n".join(heading(part) if isinstance(part, PageHeading) else part for part in page.body))
