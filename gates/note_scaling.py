"""Whole `gatebook` processes in a large book and a small one. A whole id is found with no search."""

import sys
import tempfile
from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial
from pathlib import Path

from pydantic import PositiveInt

from gatebook import Case, gate, speedup
from gatebook.book.storage import files
from gatebook.record.digest import digest_content, seal

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.books import gatebook
from support.notes import stall_record

A_DAY = 5


def fill(folder: Path, count: int) -> str:
    """Copies of one record, each with an id and a digest of its own. Returns the newest id."""
    record = stall_record()
    text, content = files.serialise(record).decode(), seal(record)
    for number in reversed(range(count)):
        day = date(2026, 1, 10) - timedelta(days=number // A_DAY)
        changed = {"id": f"{day}-softmax-{0xA00000 + number:06x}", "created": f"{day}T12:00:00Z"}
        changed["digest"] = digest_content(content | changed)
        copy = text
        for key, value in changed.items():
            copy = copy.replace(content[key], value)
        (folder / "records" / changed["id"]).mkdir(parents=True)
        (folder / "records" / changed["id"] / "record.yaml").write_text(copy, encoding="utf-8")
    return changed["id"]


def call(book: Path, arguments: list[str]) -> None:
    gatebook(*arguments, cwd=book, check=True)


@gate(
    "Do `note` and `show` take at most 1.5× as long in a large book as in one of 10 records?",
    rules=[speedup("large", over="small", at_least=1 / 1.5, label="Speed in the large book")],
)
def note_scaling(records: PositiveInt = 10_000, rounds: PositiveInt = 6) -> Iterator[Case]:
    with tempfile.TemporaryDirectory() as folder:
        books = {"small": Path(folder, "small"), "large": Path(folder, "large")}
        fill(books["small"], 10)
        newest = fill(books["large"], records)
        for named_by, arguments in {
            "gate": ["show", "softmax@latest"],
            "part of the id": ["note", newest[-6:], "--text", "More."],
        }.items():
            arms = {name: partial(call, book, arguments) for name, book in books.items()}
            yield Case({"command": arguments[0], "named_by": named_by}, arms=arms, rounds=rounds)
