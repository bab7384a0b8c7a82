"""The files beside a record's page."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath

from ...book.storage.store import RECORD_FILE, Entry
from ...book.storage.text import read_bytes, read_text
from ...errors import UserError
from ...record.schema import slug
from ...render.csv_table import to_csv
from ...text.units import quantity
from ...view.view import View

# A server picks the content type by the ending. A browser runs none of these as a page.
_INERT = {".json", ".csv", ".txt", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".zip"}


@dataclass(frozen=True)
class Download:
    name: str  # what it is saved as
    path: str  # from the record's page
    about: str
    data: bytes

    @property
    def size(self) -> str:
        return quantity(len(self.data), "B")


def _paths(names: Iterable[str]) -> dict[str, str]:
    found, taken = {}, set[str]()
    for given in names:
        name = PurePosixPath(given.lower())
        stem, ending = (name.stem, name.suffix) if name.suffix in _INERT else (name.name, ".txt")
        taken.add(stem := slug(stem.replace(".", "_"), taken))  # some servers act on an inner ending, too
        found[given] = f"files/{stem}{ending}"
    return found


def named(files: Mapping[str, bytes]) -> list[Download]:
    """Attachments that are not yet in a record."""
    return [Download(name, path, "attachment", files[name]) for name, path in _paths(files).items()]


def attachments(entry: Entry, view: View) -> list[Download]:
    found, pins = [], view.attachments
    paths = _paths(pin.name for pin in pins)  # a withdrawn file keeps its place, so no other moves
    for pin in (pin for pin in pins if pin.name not in view.withdrawn):
        source = entry.folder / pin.name
        if source.is_symlink():
            raise UserError(f"{source}: an attachment cannot be a link. Put the file itself in its place.")
        data = read_bytes(source, 2 * pin.size + 3)  # verify has allowed for changed line ends
        found.append(Download(pin.name, paths[pin.name], "attachment", data))
    return found


def of_record(entry: Entry, view: View) -> list[Download]:
    found = [Download(RECORD_FILE, RECORD_FILE, "the record as published", read_text(entry.path).encode())]
    if any(case.arms for case in view.corrected.cases):
        name, figures = f"{view.published.id}-figures.csv", to_csv(view).encode()
        found.append(
            Download(name, "figures.csv", "every figure as corrected, with speedups and rates", figures)
        )
    return found
