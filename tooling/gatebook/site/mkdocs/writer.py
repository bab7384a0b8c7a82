"""Writing the book into a site that MkDocs builds: all of it, or each part when it is asked for."""

import multiprocessing
import signal
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from multiprocessing.process import BaseProcess
from pathlib import Path

from ...book.storage.cache import digest, spare_cores
from ...errors import UserError
from ..pages.page import FOLDER, Asset, Maker, Page, Site, file_of, record_path
from ..pages.render import Renderer
from . import folders
from .replacing import replaced_by
from .theme import Theme

MANY_RECORDS = 200


class Writer:
    theme: Theme  # known once MkDocs has built the list of records

    def __init__(self, renderer: Renderer, site: Site, folder: Path) -> None:
        self.site, self._renderer, self._folder = site, renderer, folder
        self._shared = renderer.shared(site)
        self._by_file = {file_of(path) if path.endswith(".md") else path: path for path in self._shared}
        self._elsewhere: set[str] = set()  # the pages that MkDocs builds
        self._hosted: set[str] = set()  # and those that stand inside a page of the site's own
        self._written: set[str] = set()
        self._helper: BaseProcess | None = None

    def _source(self, file: str) -> tuple[str, Maker] | None:
        """What makes this file of the built site, if it is in a place of the book's, and a name for that."""
        top, name, _ = f"{file}//".split("/", 2)
        if top == FOLDER and name in self._renderer.ids:
            return name, partial(self._renderer.record, name)
        path = self._by_file.get(file) or self._by_file.get(f"{top}/{name}/")
        return (path, self._shared[path]) if path else None

    def _output(self, path: str) -> Page | Asset | None:
        source = self._source(file_of(path))
        return next((each for each in source[1]() if each.path == path), None) if source else None

    def has(self, path: str) -> bool:
        return path in self._shared or self._output(path) is not None

    def page(self, path: str) -> Page | None:
        return output if isinstance(output := self._output(path), Page) else None

    def refuse_overwriting(self, taken: Mapping[str, str], host: str | None) -> None:
        """`taken` gives the source of each of the site's own files. `host` holds the overview."""
        for file, source in taken.items():
            if source == host:
                self._hosted.add(self.site.overview)
                self._elsewhere.add(self.site.overview)
            elif (found := self._source(file)) and any(file_of(each.path) == file for each in found[1]()):
                raise UserError(f"{source} is where the book puts {file}. Rename it.")

    def hand_over(self, paths: set[str]) -> dict[str, Page]:
        """The book's pages among these paths, which MkDocs is to build."""
        found = {path: page for path in sorted(paths - self._hosted) if (page := self.page(path))}
        self._elsewhere.update(found)
        return found

    def unlisted(self) -> Iterator[tuple[str, str]]:
        """Each page that MkDocs does not build, and the day of its last change."""
        days = {record_path(summary.id): summary.updated for summary in self._renderer.summaries}
        days |= dict.fromkeys((p for p in self._shared if p.endswith(".md")), max(days.values(), default=""))
        return ((path, day) for path, day in days.items() if path not in self._elsewhere)

    @cached_property
    def _look(self) -> str:
        return self.theme.fingerprint()

    def _write(self, outputs: Iterable[Page | Asset]) -> list[str]:
        written = []
        for output in outputs:
            if output.path not in self._elsewhere:
                written.append(file_of(output.path))
                data = output.data if isinstance(output, Asset) else self._themed(output)
                folders.write(self._folder, written[-1], data)
        return written

    def _themed(self, page: Page) -> bytes:
        name, key = digest(page.path), digest(self._look, page)
        return self._renderer.cache.keyed(name, "html", lambda: {"html": self.theme.around(page)}, key)

    def _write_changed(self, kind: str, makers: Mapping[str, Maker], *look: object) -> None:
        """Files are taken from the build that this one replaces, if they would be the same."""
        cache, earlier = self._renderer.cache, replaced_by(self._folder)
        kept = digest(earlier, kind, self.site.index)
        before: dict[str, tuple[str, folders.Written]] = (earlier and cache.recall(kept)) or {}
        now = {}
        for name, make in makers.items():
            if stamp := self._renderer.stamp(name):
                stamp = digest(stamp, look, record_path(name) in self._elsewhere)
            stamped, files = before.get(name, ("", {}))
            if not (earlier and stamped == stamp and folders.link(files, earlier, self._folder)):
                files = folders.as_written(self._folder, self._write(make()))
            if stamp:
                now[name] = stamp, files
        if earlier:
            cache.remember(kept, now)

    def _write_plain(self) -> None:
        self._write_changed("plain", {p: make for p, make in self._shared.items() if not p.endswith(".md")})

    @contextmanager
    def helped(self) -> Iterator[None]:
        """Meanwhile, in a large book, another process writes the shared files that need no theme."""

        def work() -> None:
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            with suppress(Exception):  # `write_all` meets it again, and reports it
                self._write_plain()
                return
            sys.exit(1)

        if len(self._renderer.ids) >= MANY_RECORDS and spare_cores():
            self._helper = multiprocessing.get_context("fork").Process(target=work, daemon=True)
            self._helper.start()
        try:
            yield
        finally:
            if self._helper:
                self._helper.kill()
                self._helper.join()

    def write_all(self) -> None:
        records = {each.id: partial(self._renderer.record, each.id) for each in self._renderer.summaries}
        pages = {
            p: make for p, make in self._shared.items() if p.endswith(".md") and p not in self._elsewhere
        }
        self._write_changed("themed", records | pages, self._look)
        if self._helper:
            self._helper.join()
        if not (self._helper and self._helper.exitcode == 0):
            self._write_plain()

    def write_for(self, path: str) -> None:
        """Write what a server needs in order to answer a request for this path."""
        source = self._source(path) or self._source(f"{path.removesuffix('/')}/index.html".lstrip("/"))
        if source and source[0] not in self._written | self._elsewhere:
            self._write(source[1]())
            self._written.add(source[0])
