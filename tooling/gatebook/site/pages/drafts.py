"""Previews of the drafts in `reports/`, for `serve` alone."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from posixpath import dirname

from markupsafe import Markup

from ...book.reports import sealing
from ...book.reports.uses import Library
from ...book.storage.store import Book
from ...errors import UserError
from ...record.address import anchor
from ...record.schema import slug
from ...view.view import View
from ..prose import markup
from ..prose.highlights import Borrowed
from . import embeds
from .downloads import named
from .margin import Margin
from .page import FOLDER, Asset, Links, Page, PageHeading, macros
from .reports import Context

DRAFTS = f"{FOLDER}/drafts"


class _Preview(Context):
    mistakes: Sequence[sealing.Mistake] = ()

    def borrowed(self, at: str) -> Sequence[Borrowed]:
        html = macros("reports.html")
        wrong = [
            Borrowed(each.start, each.end, "", each.problem, notes=[Markup(html.mistake(each))])
            for each in self.mistakes
            if each.at == at
        ]
        return [*super().borrowed(at), *wrong]


def _preview(library: Library, path: Path, links: Links) -> Iterator[Page | Asset]:
    html, name = macros("reports.html"), f"{sealing.FOLDER}/{path.name}"
    try:
        draft = sealing.compose(library, path, embeds.checker(library))
    except UserError as error:
        yield Page(
            links.page, path.stem, "", [PageHeading("title", path.stem, 1), html.draft(name, [], error)]
        )
        return
    view, files = View(draft.record), named(draft.attachments)
    record, context = view.published, _Preview(library, view, links, files)
    context.mistakes = draft.mistakes
    margin = Margin(view, links, library.book.settings, context)
    body: list[PageHeading | str] = [
        PageHeading("title", record.title, 1, margin.blocks("title")[0].html),
        html.draft(name, draft.mistakes, None),
    ]
    for section in record.sections:
        at = f"section/{section.id}"
        for heading in margin.blocks(f"{at}/heading"):
            body.append(PageHeading(anchor(at), section.title, max(section.level, 2), heading.html))
        if passage := view.passage(at):
            body.append(html.text(markup.blocks(passage, around=context)))
    yield Page(links.page, f"Draft: {record.title}", "", [*body, *context.parts()])
    yield from (Asset(f"{dirname(links.page)}/{file.path}", file.data) for file in files)


def paths(book: Book) -> dict[str, Path]:
    """Each draft's file, by the path of its page."""
    found: dict[str, Path] = {}
    for path in sorted((book.root / sealing.FOLDER).glob("[!.]*.md")):
        found[slug(path.stem.replace(".", "-").lower(), found.keys())] = path
    return {f"{DRAFTS}/{name}/index.md": path for name, path in found.items()}


def drafts(book: Book, index: str = "") -> Iterator[Page | Asset]:
    library = Library(book)
    for page, path in paths(book).items():
        yield from _preview(library, path, Links(page, index))
