"""The book as a project that MkDocs or Zensical builds without Gatebook: HTML in Markdown files."""

import json
import re
from html import escape
from pathlib import Path
from urllib.parse import unquote

from ...book.storage.cache import Cache
from ...book.storage.store import Book
from ..pages.page import LOG, REGRESSIONS, SCRIPT, STYLES, Asset, Page, PageHeading, Site, showable, url_of
from ..pages.render import Renderer
from . import folders, starter
from .project import SiteProject
from .replacing import replacing

BUILT = "site"  # where MkDocs and Zensical build an export
_TAG = re.compile(r"(<[^>]*>)")
_PRE = re.compile(r"<pre\b.*?</pre>", re.DOTALL)
# Jinja's braces, and the fences that Python-Markdown looks for even inside HTML.
_IN_HTML = {ord(c): f"&#{ord(c)};" for c in "{}`~"}
_IN_HEADING = re.compile(r"&#?\w+;|[^\w\s,./()-]|_|\s+")


def _inert(text: str) -> str:
    """HTML text in which neither Markdown nor an extension of it finds any syntax."""

    def entity(found: re.Match[str]) -> str:
        return " " if found[0].isspace() else found[0] if len(found[0]) > 1 else f"&#{ord(found[0])};"

    return _IN_HEADING.sub(entity, text)


def _heading(heading: PageHeading) -> str:
    parts = _TAG.split(str(heading.html or escape(heading.text)))
    parts[::2] = map(_inert, parts[::2])
    return f'{"#" * heading.level} {"".join(parts)} {{: id="{heading.id}" }}'


def _block(html: str) -> str:
    """One block of raw HTML: it has no blank line, at which CommonMark would end it."""
    kept = _PRE.sub(lambda pre: pre[0].replace("\n", "&#10;"), str(html)).translate(_IN_HTML)
    return "\n".join(["<div>", *(line for line in kept.splitlines() if line.strip()), "</div>"])


def markdown(page: Page) -> str:
    title = json.dumps(
        escape(showable(page.title)).translate(_IN_HTML), ensure_ascii=False
    )  # themes do not escape it
    parts = [_heading(part) if isinstance(part, PageHeading) else _block(part) for part in page.body]
    hidden = (
        "navigation" if any(isinstance(part, PageHeading) for part in page.body[1:]) else "navigation, toc"
    )
    return showable("\n\n".join([f"---\ntitle: {title}\nhide: [{hidden}]\n---", *parts]) + "\n")


def _in_folder(path: str) -> str:
    """The file for a page, at the same URL. Zensical changes the relative links of any page but an index."""
    return unquote(url_of(path)) + "index.md"


def export(book: Book, folder: Path, config_file: Path | None = None) -> None:
    settings = SiteProject.of(book, config_file).settings()
    site = Site(
        str(settings.get("site_name") or book.root.name),
        str(settings.get("site_description") or ""),
        str(settings.get("site_url") or book.settings.site_url or ""),
    )
    about = {"site_description": site.description, "site_url": site.url}
    nav = starter.NAV.replace(LOG, _in_folder(LOG)).replace(REGRESSIONS, _in_folder(REGRESSIONS))
    config = (
        starter.site_name(site.name)
        + "".join(f"{key}: {json.dumps(text, ensure_ascii=False)}\n" for key, text in about.items() if text)
        + f"\n{starter.THEME}\n{nav}\n"
        "not_in_nav: /records/*/\nmarkdown_extensions: [attr_list]\n"
        f"extra_css: [{STYLES}]\nextra_javascript: [{SCRIPT}]\n"
    )
    with replacing(folder, [book.records], spared=[BUILT]) as scratch:
        for output in Renderer(Cache(book), site.index).outputs(site):
            if isinstance(output, Asset):
                folders.write(scratch / "docs", output.path, output.data)
            else:
                folders.write(scratch / "docs", _in_folder(output.path), markdown(output).encode())
        folders.write(scratch, "mkdocs.yml", config.encode())
