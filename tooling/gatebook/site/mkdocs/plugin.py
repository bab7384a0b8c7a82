"""The MkDocs plugin: it adds the book's pages to a site."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

from jinja2 import Environment
from mkdocs.config import config_options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files, InclusionLevel
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.utils import get_build_date
from mkdocs.utils.templates import TemplateContext

from ...book.storage.cache import Cache
from ...book.storage.store import Book
from ...errors import UserError
from ..pages import drafts
from ..pages import page as pages
from ..pages.page import Page, Site
from ..pages.render import Renderer
from . import folders, replacing, theme
from .links import BookLinks
from .live import Live
from .writer import Writer

OVERVIEW_MARK = "<!-- gatebook overview -->"


class GatebookConfig(Config):
    book = config_options.Optional(config_options.Dir(exists=True))
    gate_pages = config_options.DictOfItems(config_options.Type(str), default={})


class GatebookPlugin(BasePlugin[GatebookConfig]):
    """MkDocs gets the pages in the navigation, empty, and their HTML only when the theme is about to be put
    around it. So no Markdown extension or other plugin evaluates a user's text."""

    _dirty = _serving = False
    _cache: Cache | None = None
    _live: Live | None = None

    def __init__(self) -> None:
        self._building = ExitStack()  # what one build holds

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._dirty, self._serving = dirty, command == "serve"

    def on_shutdown(self) -> None:
        if self._live:
            self._live.stop()
        self._cache = self._live = None

    def on_config(self, config: MkDocsConfig) -> None:
        extensions: list[Any] = config.markdown_extensions
        # Each translation is built with the same configuration.
        if not any(isinstance(each, BookLinks) for each in extensions):
            config.extra_css.insert(0, pages.STYLES)
            config.extra_javascript += [pages.SCRIPT, pages.THEME_SEARCH]
            self._links = BookLinks()
            extensions.append(self._links)

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        # Before MkDocs empties the site's folder, so that a refused book leaves the last site standing.
        try:
            book = Book.locate(Path(self.config.book or Path(config.config_file_path or ".").parent))
            if self._serving:
                self._live = self._live or Live(book)
                self._live.build_starts()
            elif not (_translating(config) or replacing.replaced_by(Path(config.site_dir))):
                self._building.enter_context(replacing.locked(Path(config.site_dir)))
            if not _translating(config):
                if not (self._cache and self._cache.book.root == book.root):
                    self._cache = Cache(book)
                self._renderer = Renderer(self._cache, theme.index_of(config))
        except UserError as error:
            raise PluginError(str(error)) from error

    def _on_files_in_turn(self, files: Files, *, config: MkDocsConfig) -> None:
        if "i18n" not in config.plugins:
            self._add_book(files, config)

    @event_priority(-101)  # mkdocs-static-i18n drops every page that is not from docs/
    def _on_files_last(self, files: Files, *, config: MkDocsConfig) -> None:
        if "i18n" in config.plugins:
            self._add_book(files, config)

    on_files = CombinedEvent(_on_files_in_turn, _on_files_last)

    def _gate_urls(self, files: Files, config: MkDocsConfig) -> Iterator[tuple[str, str]]:
        about = {gate: f"gates/{gate}.md" for gate in self._renderer.gates} | self.config.gate_pages
        for gate, place in about.items():
            path, mark, heading = place.partition("#")
            if file := files.get_file_from_path(path):
                yield gate, file.url + mark + heading
            elif gate in self.config.gate_pages:
                raise UserError(f"gate_pages: {path}, the page of {gate}, is not in {config.docs_dir}.")

    def _site(self, files: Files, config: MkDocsConfig) -> Site:
        home = next((file for file in files.documentation_pages() if file.dest_uri == "index.html"), None)
        self._host = home.src_uri if home and OVERVIEW_MARK in home.content_string else None
        return Site(
            config.site_name,
            config.site_description or "",
            config.site_url or self._renderer.book.settings.site_url or "",
            pages.OVERVIEW if home and not self._host else pages.HOME,
            theme.index_of(config),
            dict(self._gate_urls(files, config)),
            {path: file.name for path, file in drafts.paths(self._renderer.book).items() if self._serving},
        )

    def _add_book(self, files: Files, config: MkDocsConfig) -> None:
        try:
            if not _translating(config):
                self._writer = Writer(self._renderer, self._site(files, config), Path(config.site_dir))
                self._writer.refuse_overwriting({file.dest_uri: file.src_uri for file in files}, self._host)
            entrances = {} if self._host else {"Overview": self._writer.site.overview}
            entrances |= {"Records": pages.LIST, "Regressions": pages.REGRESSIONS, "Corrections": pages.LOG}
            listed = _extend_nav(config, entrances)
            # A server gets these blank, and in full when they are asked for: they grow with the book.
            blank = {p: Page(p, title, "1970-01-01") for title, p in entrances.items() if self._serving}
            self._pages = blank | self._writer.hand_over(listed.union(entrances.values()) - blank.keys())
        except UserError as error:
            raise PluginError(str(error)) from error
        if not (self._serving or _translating(config)):
            self._building.enter_context(self._writer.helped())
        scratch = Path(self._building.enter_context(tempfile.TemporaryDirectory(prefix="gatebook-")))
        built = (file.dest_uri for file in files if not file.inclusion.is_excluded())
        self._hidden = [path for path in built if path.startswith(".")]
        for path in self._pages:
            folders.write(scratch, path, b"")
            file = theme.file_for(path, config, scratch)
            if path in listed:
                file.inclusion = InclusionLevel.INCLUDED
            files.append(file)

    def on_page_markdown(
        self, markdown: str, *, page: MkDocsPage, config: MkDocsConfig, files: Files
    ) -> None:
        def admit(path: str) -> bool:
            if (known := self._writer.has(path)) and not files.get_file_from_path(path):
                files.append(theme.file_for(path, config))
            return known

        links = self._links
        links.page, links.admit, links.site = page.file.src_uri, admit, self._renderer.book.settings.site_url

    def on_page_content(self, html: str, *, page: MkDocsPage, config: MkDocsConfig, files: Files) -> str:
        if own := self._pages.get(page.file.src_uri):
            theme.describe(page, own, config)
        elif page.update_date == get_build_date():
            page.update_date = ""  # the sitemap would differ from day to day, and say nothing true
        return self._links.in_html(html, page.url, theme.index_of(config))

    @event_priority(-100)
    def on_env(self, env: Environment, **kwargs: Any) -> None:
        self._env = pages.compiled_once(env)

    def on_post_template(self, output: str, *, template_name: str, config: MkDocsConfig) -> str:
        if template_name != "sitemap.xml" or not config.site_url:
            return output
        root, index = config.site_url.rstrip("/"), theme.index_of(config)
        entries = (
            f"<url><loc>{escape(f'{root}/{pages.url_of(path, index)}')}</loc><lastmod>{day}</lastmod></url>\n"
            for path, day in self._writer.unlisted()
        )
        return output.replace("</urlset>", "".join(entries) + "</urlset>")

    @event_priority(-100)
    def on_page_context(
        self, context: TemplateContext, *, page: MkDocsPage, config: MkDocsConfig, **_: Any
    ) -> None:
        if own := self._pages.get(page.file.src_uri):
            page.content = theme.content(own, config)
        elif page.file.src_uri == self._host and not _translating(config):
            overview = self._writer.page(pages.HOME)
            untitled = theme.content(replace(overview, body=overview.body[2:]), config) if overview else ""
            page.content = (page.content or "").replace(OVERVIEW_MARK, untitled, 1)
        if page.file.src_uri == pages.LIST and not _translating(config):
            self._writer.theme = theme.Theme(config, self._env, dict(context))

    def on_post_page(self, output: str, *, page: MkDocsPage, config: MkDocsConfig) -> str:
        if page.file.src_uri not in self._pages:
            return output
        # Every translation links to the one book.
        return "" if _translating(config) else theme.with_feed(output, page.file.src_uri)

    @event_priority(100)  # before plugins that read the built site
    def _on_post_build_first(self, *, config: MkDocsConfig) -> None:
        if not (self._serving or _translating(config)):
            try:
                self._writer.write_all()
            except UserError as error:
                raise PluginError(str(error)) from error

    @event_priority(-200)
    def _on_post_build_last(self, *, config: MkDocsConfig) -> None:
        if self._live:
            self._live.build_ends()
        elif not (self._dirty or replacing.replaced_by(folder := Path(config.site_dir))):
            replacing.claim(folder, self._hidden)  # so that `gatebook build` may replace what MkDocs made
        if not _translating(config):
            self._building.close()

    on_post_build = CombinedEvent(_on_post_build_first, _on_post_build_last)

    def on_build_error(self, *, error: Exception) -> None:
        self._building.close()
        if self._live:
            self._live.build_ends(str(error))

    def on_serve(self, server: LiveReloadServer, *, config: MkDocsConfig, builder: Any) -> None:
        if self._live:
            self._live.attach(server, lambda path: self._writer.write_for(path))
        else:
            server.watch(str(self._renderer.book.records))


def _translating(config: MkDocsConfig) -> bool:
    """Whether this is one of the further builds that mkdocs-static-i18n makes, one for each language."""
    return not getattr(config.plugins.get("i18n"), "is_default_language_build", True)


def _leaves(nav: Any) -> Iterator[str]:
    if isinstance(nav, str):
        yield nav
    elif isinstance(nav, list | dict):
        for item in nav.values() if isinstance(nav, dict) else nav:
            yield from _leaves(item)


def _extend_nav(config: MkDocsConfig, entrances: dict[str, str]) -> set[str]:
    """The pages that the navigation holds. One that names none of the book's gets a section at its end."""
    if config.nav is None:
        return set(entrances.values())
    if not set(_leaves(config.nav)) & set(entrances.values()):
        config.nav = [*config.nav, {"Benchmarks": [{title: path} for title, path in entrances.items()]}]
    return set(_leaves(config.nav))
