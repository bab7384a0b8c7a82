"""Putting the site's theme around the book's pages.

MkDocs builds every page that it knows of on every build, so it is given only those in the navigation.
The others are themed here, with the same template, and only when they have changed.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.commands.build import get_context
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, InclusionLevel
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.structure.toc import get_toc

from ...book.storage.cache import digest
from ..pages import page as pages
from ..pages.page import Page, PageHeading


class Unbuilt(File):
    """A file of the book that MkDocs may link to, and does not write."""

    def is_documentation_page(self) -> bool:
        return False

    def copy_file(self, dirty: bool = False) -> None:
        pass


def file_for(path: str, config: MkDocsConfig, source: Path | None = None) -> File:
    """`source` is the folder that holds the file, if MkDocs is to build it."""
    made = (File if source else Unbuilt)(
        path,
        str(source or config.docs_dir),
        config.site_dir,
        use_directory_urls=True,
        dest_uri=pages.file_of(path),
        inclusion=InclusionLevel.NOT_IN_NAV,
    )
    made.generated_by = "gatebook"
    made.edit_uri = None
    made.url = pages.url_of(path, index_of(config)) or "./"
    return made


def index_of(config: MkDocsConfig) -> str:
    return "" if config.use_directory_urls else "index.html"


def describe(target: MkDocsPage, page: Page, config: MkDocsConfig) -> None:
    """Tell the theme the page's title and headings. Its text comes last, so that no plugin evaluates it."""
    headings = [part for part in page.body if isinstance(part, PageHeading)]
    hidden = [] if len(headings) > 1 else ["toc"]
    if "navigation.tabs" in (config.theme.get("features") or ()) and not target.parent:
        hidden.append("navigation")
    title = escape(pages.showable(page.title))
    target.meta.update(title=title, hide=hidden, search={"exclude": True}, social={"cards": False})
    target.toc = get_toc(_toc_tokens(headings))
    target.present_anchor_ids = None
    target.update_date = page.updated


def content(page: Page, config: MkDocsConfig) -> str:
    """The book's styles are written for Material's article, which other themes lack."""
    html = pages.html(page)
    return html if config.theme.name == "material" else f'<div class="md-typeset gb-plain">{html}</div>'


def with_feed(html: str, path: str) -> str:
    feed = pages.Links(path).to(pages.FEED)
    # Material takes a bare rel="alternate" for another language's site, and fetches its sitemap.
    link = f'<link rel="alternate feed" type="application/atom+xml" title="Corrections" href="{feed}">'
    return html.replace("</head>", f"{link}\n</head>", 1)


@dataclass(frozen=True)
class Theme:
    config: MkDocsConfig
    env: Environment
    context: Mapping[str, Any]  # of a page that MkDocs built, with what other plugins added

    def around(self, page: Page) -> bytes:
        config = self.config
        listed = (each for each in self.context["nav"].pages if each.file.src_uri == page.path)
        title = escape(pages.showable(page.title))
        target = next(listed, None) or MkDocsPage(title, file_for(page.path, config), config)
        describe(target, page, config)
        target.markdown, target.content, target.active = "", content(page, config), True
        own = get_context(self.context["nav"], self.context["pages"], config, target)
        html = with_feed(self.env.get_template("main.html").render({**self.context, **own}), page.path)
        target.active = False
        html = config.plugins.on_post_page(html, page=target, config=config)
        return html.encode("utf-8", errors="xmlcharrefreplace")

    def fingerprint(self) -> str:
        """Changes with whatever the theme, the navigation or a plugin puts on a page."""
        config = self.config
        body: list[PageHeading | str] = [PageHeading("title", "Title", 1), PageHeading("part", "Part")]
        sample = self.around(Page(pages.record_path("sample"), "Title", "1970-01-01", body))
        overrides = sorted(Path(config.theme.custom_dir).rglob("*.html")) if config.theme.custom_dir else []
        hooks = [Path(getattr(plugin, "__file__", "")) for plugin in config.plugins.values()]
        sources = [Path(config.config_file_path or ""), *overrides, *hooks]
        return digest(sample, [path.read_bytes() for path in sources if path.is_file()])


def _toc_tokens(headings: list[PageHeading]) -> list[Any]:
    top: list[Any] = []
    for heading in headings:
        siblings = top
        while siblings and siblings[-1]["level"] < heading.level:
            siblings = siblings[-1]["children"]
        name = pages.showable(pages.macros("parts.html").entry(heading))
        siblings.append({"level": heading.level, "id": heading.id, "name": name, "children": []})
    return top
