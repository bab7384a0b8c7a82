"""Running MkDocs for `gatebook build` and `gatebook serve`."""

import errno
import logging
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mkdocs.commands.build import build as mkdocs_build
from mkdocs.commands.serve import serve as mkdocs_serve
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from ...book.storage.store import Book
from ...errors import UserError
from . import folders, starter
from .project import SiteProject
from .replacing import replacing

LOOPBACK = "127.0.0.1"


class _Log(logging.StreamHandler):
    """Prints MkDocs' messages, but keeps its errors for the one message that a failed command ends with."""

    def __init__(self) -> None:
        super().__init__()
        self.errors: list[str] = []
        self.serving = False

    def emit(self, record: logging.LogRecord) -> None:
        self.serving = self.serving or "Serving on" in record.getMessage()
        if record.levelno >= logging.ERROR and not self.serving:
            self.errors.append(record.getMessage())
        else:
            super().emit(record)


@contextmanager
def _mkdocs(config_file: Path, level: int) -> Iterator[None]:
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")  # Gatebook requires MkDocs 1
    logger, log = logging.getLogger("mkdocs"), _Log()
    logger.setLevel(level)
    logger.addHandler(log)
    try:
        yield
    except MkDocsException as error:
        cause: BaseException | None = error
        while cause and not isinstance(cause, UserError):
            cause = cause.__context__
        raise cause or UserError(f"{config_file}: {' '.join(log.errors) or error.message}") from None
    finally:
        logger.removeHandler(log)


@contextmanager
def _config_file(project: SiteProject) -> Iterator[Path]:
    """The project's mkdocs.yml; for a book that has none, that of a new book."""
    if project.config_file:
        yield project.config_file
        return
    root = project.book.root
    with tempfile.TemporaryDirectory(prefix="gatebook-") as scratch:
        for path, text in starter.files(root.name, book=root).items():
            folders.write(Path(scratch), path, text.encode())
        yield Path(scratch, "mkdocs.yml")


def _load(config_file: Path) -> MkDocsConfig:
    config = load_config(str(config_file))
    if "gatebook" not in config.plugins:
        raise UserError(f"{config_file}: the book would be missing. Add `gatebook` to its `plugins`.")
    return config


def build(book: Book, out: Path | None, config_file: Path | None = None) -> Path:
    """Build the site, and return its folder."""
    project = SiteProject.of(book, config_file)
    with _config_file(project) as config_file, _mkdocs(config_file, logging.WARNING):
        config = _load(config_file)
        out = out or (Path(config.site_dir) if project.config_file else book.root / "site")
        with replacing(out, [book.records, Path(config.docs_dir)]) as scratch:
            config.site_dir = str(scratch)
            config.plugins.on_startup(command="build", dirty=False)
            try:
                mkdocs_build(config)
            finally:
                config.plugins.on_shutdown()
    return out


def serve(book: Book, port: int, config_file: Path | None = None) -> None:
    with _config_file(SiteProject.of(book, config_file)) as config_file, _mkdocs(config_file, logging.INFO):
        _load(config_file)
        try:
            mkdocs_serve(str(config_file), dev_addr=f"{LOOPBACK}:{port}")
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES) or error.filename:
                raise
            raise UserError(
                f"Port {port} cannot be used: {error.strerror}. Choose another with --port."
            ) from None
