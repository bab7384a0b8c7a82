"""The MkDocs plugin: it adds the book's pages to a site."""

import json
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any

from mkdocs.config import config_options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.structure.toc import get_toc
from mkdocs.utils import get_build_date
from mkdocs.utils.templates import TemplateContext

from ..book.store import Book
from ..errors import UserError
from . import folders, pages
from .book_pages import Site
from .citations import CitationLinks
from .pages import Asset, Heading, Page
from .render import Renderer, static


class GatebookConfig(Config):
    book = config_options.Optional(config_options.Dir(exists=True))


@dataclass(frozen=True)
class _Outline:
    """What is kept of a page while its HTML waits on disk."""

    title: str
    updated: str
    headings: list[Heading]


class GatebookPlugin(BasePlugin[GatebookConfig]):
    """MkDocs gets each page empty, and its HTML only when the theme is about to be put around it.
    So no Markdown extension or other plugin evaluates a user's text, and search does not index samples."""

    _dirty = False
    _cleaned = False
    _scratch: tempfile.TemporaryDirectory[str] | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._dirty = dirty

    def on_config(self, config: MkDocsConfig) -> None:
        config.extra_css.insert(0, pages.STYLES)
        config.extra_javascript.append(pages.SCRIPT)
        self._citations = CitationLinks()
        extensions: list[Any] = config.markdown_extensions
        extensions.append(self._citations)

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        # Before MkDocs empties the site's folder, so that a refused book leaves the last site standing.
        self._cleaned = False
        try:
            self._book = Book.find(Path(self.config.book or Path(config.config_file_path or ".").parent))
            self._renderer = Renderer(self._book)
        except UserError as error:
            raise PluginError(str(error)) from error

    def on_files(self, files: Files, *, config: MkDocsConfig) -> None:
        self._cleaned = not self._dirty
        self._scratch = tempfile.TemporaryDirectory(prefix="gatebook-")
        self._outlines: dict[str, _Outline] = {}
        has_home = any(file.dest_uri == "index.html" for file in files.documentation_pages())
        site = Site(
            config.site_name,
            config.site_description or "",
            config.site_url or self._book.settings.site_url or "",
            pages.OVERVIEW if has_home else pages.HOME,
            "" if config.use_directory_urls else "index.html",
        )
        entrances = {"Overview": site.overview, "Records": pages.LIST, "Corrections": pages.LOG}
        listed = _extend_nav(config, entrances)
        taken = {file.dest_uri: file.src_uri for file in files}
        try:
            for output in self._renderer.outputs(site):
                file = self._file(output, Path(self._scratch.name), site, config)
                if file.dest_uri in taken:
                    raise UserError(
                        f"{taken[file.dest_uri]} is where the book puts {output.path}. Rename it."
                    )
                file.inclusion = (
                    InclusionLevel.INCLUDED if output.path in listed else InclusionLevel.NOT_IN_NAV
                )
                files.append(file)
        except UserError as error:
            raise PluginError(str(error)) from error
        _extend_search_worker(files)

    def _file(self, output: Page | Asset, scratch: Path, site: Site, config: MkDocsConfig) -> File:
        file = File(output.path, str(scratch), config.site_dir, use_directory_urls=True)
        file.generated_by = "gatebook"
        file.edit_uri = None
        if isinstance(output, Asset):
            folders.write(scratch, output.path, output.data)
            return file
        folders.write(scratch, output.path, b"")
        folders.write(scratch, f"{output.path}.html", pages.html(output).encode())
        headings = [part for part in output.body if isinstance(part, Heading)]
        self._outlines[output.path] = _Outline(output.title, output.updated, headings)
        file.url = pages.url_of(output.path, site.index) or "./"
        return file

    def on_page_markdown(self, markdown: str, *, page: MkDocsPage, **kwargs: Any) -> None:
        self._citations.page, self._citations.known = page.file.src_uri, self._outlines

    def on_page_content(self, html: str, *, page: MkDocsPage, config: MkDocsConfig, files: Files) -> str:
        if outline := self._outlines.get(page.file.src_uri):
            page.meta.update(title=escape(pages.showable(outline.title)), search={"exclude": True})
            page.meta["hide"] = [] if len(outline.headings) > 1 else ["toc"]
            if "navigation.tabs" in (config.theme.get("features") or ()) and not page.parent:
                page.meta["hide"].append("navigation")
            page.toc = get_toc(_toc_tokens(outline.headings))
            page.present_anchor_ids = None
            page.update_date = outline.updated
            return html
        if page.update_date == get_build_date():
            page.update_date = ""  # the sitemap would differ from day to day, and say nothing true
        return html

    @event_priority(-100)
    def on_page_context(self, context: TemplateContext, *, page: MkDocsPage, **kwargs: Any) -> None:
        if page.file.src_uri in self._outlines:
            page.content = Path(f"{page.file.abs_src_path}.html").read_text(encoding="utf-8")

    def on_post_page(self, output: str, *, page: MkDocsPage, config: MkDocsConfig) -> str:
        if page.file.src_uri not in self._outlines:
            return output
        page.content = ""
        feed = pages.Links(page.file.src_uri).to(pages.FEED)
        # Material takes a bare rel="alternate" for another language's site, and fetches its sitemap.
        link = f'<link rel="alternate feed" type="application/atom+xml" title="Corrections" href="{feed}">'
        return output.replace("</head>", f"{link}\n</head>", 1)

    @event_priority(-50)  # after search has written its index, before the offline plugin copies it
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        path = Path(config.site_dir, "search", "search_index.json")
        if path.exists():
            index = json.loads(path.read_text(encoding="utf-8"))
            index["config"]["gatebook_from"] = len(index["docs"])
            index["docs"] += self._renderer.documents
            index.pop("index", None)  # a prebuilt one lacks the records
            path.write_text(json.dumps(index, separators=(",", ":"), ensure_ascii=False), encoding="utf-8")
        self._finish(config.site_dir)

    def on_build_error(self, *, error: Exception) -> None:
        self._finish(None)

    def _finish(self, site_dir: str | None) -> None:
        if site_dir and self._cleaned:
            folders.claim(Path(site_dir))  # so that `gatebook build` may replace what `mkdocs build` made
        if self._scratch:
            self._scratch.cleanup()

    def on_serve(self, server: LiveReloadServer, *, config: MkDocsConfig, builder: Any) -> None:
        server.watch(str(self._book.records))


def _leaves(nav: Any) -> Iterator[str]:
    if isinstance(nav, str):
        yield nav
    elif isinstance(nav, list | dict):
        for item in nav.values() if isinstance(nav, dict) else nav:
            yield from _leaves(item)


def _extend_nav(config: MkDocsConfig, entrances: dict[str, str]) -> set[str]:
    """Which of the book's pages the navigation holds. One that names none gets a section at its end."""
    if config.nav is None:
        return set(entrances.values())
    if not set(_leaves(config.nav)) & set(entrances.values()):
        config.nav = [*config.nav, {"Benchmarks": [{title: path} for title, path in entrances.items()]}]
    return set(_leaves(config.nav))


def _extend_search_worker(files: Files) -> None:
    for file in files:
        if file.src_uri.startswith("assets/javascripts/workers/search.") and file.src_uri.endswith(".js"):
            file.content_bytes = static("search.js") + file.content_bytes


def _toc_tokens(headings: list[Heading]) -> list[Any]:
    top: list[Any] = []
    for heading in headings:
        siblings = top
        while siblings and siblings[-1]["level"] < heading.level:
            siblings = siblings[-1]["children"]
        name = escape(pages.showable(heading.text))
        siblings.append({"level": heading.level, "id": heading.id, "name": name, "children": []})
    return top
