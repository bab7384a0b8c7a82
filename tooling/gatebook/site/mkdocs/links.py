"""Links from the site's own pages to the book's."""

import re
from collections.abc import Callable
from posixpath import dirname, join, normpath, relpath
from urllib.parse import quote, unquote
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.treeprocessors import Treeprocessor
from mkdocs.utils import get_relative_url

from ..pages.page import record_path, url_of

# Every form that `verify --citations` takes: a record's folder or a file for it, wherever the book lies.
_CITATION = re.compile(
    r"(?!//)(?:[^:#?]*/)?records/(?P<id>[^/#?]+?)(?:/|/index\.md|/index\.html|/record\.yaml|\.html)?"
    r"(?P<rest>[?#].*)?"
)
_HREF = re.compile(r"""(<a\s(?:[^>]*?\s)?href\s*=\s*["']?)([^"'\s>]*records/[^"'\s>]*)""", re.IGNORECASE)


class BookLinks(Extension, Treeprocessor):
    """Runs before MkDocs checks links and makes them URLs, and points each citation at its record's page."""

    page = ""  # the one being rendered
    site: str | None = None  # the URL that the book's citations start with
    admit: Callable[[str], bool] | None = None  # tells MkDocs of a path, if the book has it

    def extendMarkdown(self, md: Markdown) -> None:
        md.treeprocessors.register(self, "gatebook_links", 1)

    def _cited(self, url: str) -> tuple[str, str] | None:
        """The path of the record's page, and the link's query and fragment."""
        found = _CITATION.fullmatch(url.removeprefix(f"{self.site.rstrip('/')}/") if self.site else url)
        if found and self.admit and self.admit(path := record_path(unquote(found["id"]))):
            return path, found["rest"] or ""
        return None

    def run(self, root: Element) -> None:
        here = dirname(self.page)
        for link in (*root.iter("a"), *root.iter("img")):
            url = link.get("href") or link.get("src") or ""
            if cited := self._cited(url):
                link.set("href", quote(relpath(cited[0], here or ".")) + cited[1])
            elif self.admit:
                self.admit(normpath(join(here, unquote(re.split("[?#]", url)[0]))))

    def in_html(self, html: str, page_url: str, index: str) -> str:
        """MkDocs leaves the links of raw HTML as they are written."""

        def mended(link: re.Match[str]) -> str:
            cited = self._cited(link[2])
            return (
                link[1] + get_relative_url(url_of(cited[0], index), page_url) + cited[1] if cited else link[0]
            )

        return _HREF.sub(mended, html)
