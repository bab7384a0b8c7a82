"""Links from the site's own pages to the book's."""

import re
from collections.abc import Callable
from posixpath import dirname, join, normpath, relpath
from urllib.parse import quote, unquote
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.treeprocessors import Treeprocessor

from ..pages.page import record_path

# `cite` links to a record's folder in the repository, wherever the book lies in it.
_CITATION = re.compile(r"(?!/)(?:[^:#?]*/)?records/(?P<id>[^/#?]+)/(?P<rest>[?#].*)?")


class BookLinks(Extension, Treeprocessor):
    """Runs before MkDocs checks links and makes them URLs, and points each citation at its record's page."""

    page = ""  # the one being rendered
    admit: Callable[[str], bool] | None = None  # tells MkDocs of a path, if the book has it

    def extendMarkdown(self, md: Markdown) -> None:
        md.treeprocessors.register(self, "gatebook_links", 1)

    def run(self, root: Element) -> None:
        if not self.admit:
            return
        here = dirname(self.page)
        for link in (*root.iter("a"), *root.iter("img")):
            url = link.get("href") or link.get("src") or ""
            found = _CITATION.fullmatch(url)
            if found and self.admit(path := record_path(unquote(found["id"]))):
                link.set("href", quote(relpath(path, here or ".")) + (found["rest"] or ""))
            else:
                self.admit(normpath(join(here, unquote(re.split("[?#]", url)[0]))))
