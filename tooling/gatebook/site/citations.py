"""`cite` links to a record's folder in the repository. In the site's own pages, that is the record's page."""

import re
from collections.abc import Container
from posixpath import dirname, relpath
from urllib.parse import quote, unquote
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.treeprocessors import Treeprocessor

from .pages import record_path

_CITATION = re.compile(r"(?:\.\./)*records/(?P<id>[^/#]+)/(?P<anchor>#.*)?")


class CitationLinks(Extension, Treeprocessor):
    """Points each citation at its record's Markdown file, before MkDocs checks links and makes them URLs."""

    page = ""  # the one being rendered
    known: Container[str] = ()  # the paths of the book's pages

    def extendMarkdown(self, md: Markdown) -> None:
        md.treeprocessors.register(self, "gatebook_citations", 1)

    def run(self, root: Element) -> None:
        for link in root.iter("a"):
            found = _CITATION.fullmatch(link.get("href", ""))
            if found and (path := record_path(unquote(found["id"]))) in self.known:
                link.set("href", quote(relpath(path, dirname(self.page) or ".")) + (found["anchor"] or ""))
