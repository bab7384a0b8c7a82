"""While a site is served: noticing new records and notes, and writing a page when it is asked for."""

import os
import tempfile
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer

from ...book.reports import sealing
from ...book.storage.store import RECORD_FILE, SETTINGS_FILE, Book
from ...errors import UserError
from ..pages.page import macros, showable

PROBLEM = "gatebook-problem.html"
PAUSE = 0.2  # seconds between looks at the book, at least
IDLE_FACTOR = 6  # and at least this many times as long as a look takes


def _watched(book: Book) -> Iterator[str | Path]:
    """Three paths a record. MkDocs' own watcher looks at every file, which takes too long in a large book."""
    yield book.root / SETTINGS_FILE
    with suppress(OSError), os.scandir(book.records) as folders:
        for folder in folders:
            yield from (folder.path, f"{folder.path}/{RECORD_FILE}", f"{folder.path}/notes")
        yield from (book.root / sealing.FOLDER).rglob("*")


def _changed_at(path: str | Path) -> int:
    try:
        return os.stat(path).st_mtime_ns  # noqa: PTH116 (a `Path` would double the time)
    except OSError:
        return 0


def _state(book: Book) -> int:
    return hash(tuple(map(_changed_at, _watched(book))))


class Live:
    """Made before the book is first read, so that no change is missed."""

    def __init__(self, book: Book) -> None:
        self._book, self._seen = book, _state(book)
        self._signal = tempfile.TemporaryDirectory(prefix="gatebook-changes-")
        self._stopped = threading.Event()
        self._lock = threading.RLock()
        self._builds, self._building, self._problem = 0, False, ""

    def build_starts(self) -> None:
        if not self._building:
            self._lock.acquire()
            self._builds, self._building = self._builds + 1, True

    def build_ends(self, problem: str = "") -> None:
        self._problem = problem
        if self._building:
            self._building = False
            self._lock.release()

    def attach(self, server: LiveReloadServer, write: Callable[[str], None]) -> None:
        """`write` is given the path of each file that is asked for, before it is served."""
        rebuild = server.builder

        def builder() -> None:
            """After a build that raises, MkDocs leaves every request waiting."""
            try:
                rebuild()
            except Exception as error:  # the plugin has been told the cause of one that MkDocs wraps
                self.build_ends((isinstance(error, Abort) and self._problem) or str(error))

        def prepared(path: str) -> str:
            """The path to serve. The page of a problem reloads, like any other, with the next build."""
            problem = self._problem
            try:
                if not problem:
                    write(path.removeprefix(server.mount_path))
            except UserError as error:  # the book changed after it was last read
                problem = str(error)
            if not (problem and path.endswith(("/", ".html"))):
                return path
            Path(server.root, PROBLEM).write_text(showable(macros("book.html").problem(problem)), "utf-8")
            return server.mount_path + PROBLEM

        def app(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
            path = environ["PATH_INFO"].encode("latin-1").decode("utf-8", "ignore")
            if path.startswith("/livereload/") or not path.startswith(server.mount_path):
                return server.serve_request(environ, start_response)
            while True:
                with self._lock:
                    build, served = self._builds, {"PATH_INFO": prepared(path).encode().decode("latin-1")}
                heads: list[Any] = []
                body = server.serve_request(environ | served, lambda *head, heads=heads: heads.append(head))
                # A build that began meanwhile has emptied the site's folder, and left some pages blank.
                if build == self._builds:
                    start_response(*heads[-1])
                    return body
                getattr(body, "close", lambda: None)()

        server.builder = builder
        server.set_app(app)
        server.watch(self._signal.name)
        threading.Thread(target=self._watch, daemon=True).start()

    def _watch(self) -> None:
        pause, changes = PAUSE, 0
        while not self._stopped.wait(pause):
            start = time.thread_time()
            state = _state(self._book)
            pause = max(PAUSE, IDLE_FACTOR * (time.thread_time() - start))
            if state != self._seen:
                self._seen, changes = state, changes + 1
                with suppress(OSError):
                    Path(self._signal.name, "changes").write_text(str(changes), encoding="utf-8")

    def stop(self) -> None:
        self._stopped.set()
        self._signal.cleanup()
