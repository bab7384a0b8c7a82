"""PyYAML, which Gatebook does not read with, decides whether a change to a file changed its content."""

import codecs
import io
import json
import math
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import yaml
from pydantic import PositiveInt
from ruamel.yaml import YAML

from gatebook import Case, Metric, bound, gate
from gatebook.book.integrity.verify import verify
from gatebook.book.storage.store import Book

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.books import make_book
from support.notes import BYTES, CAUSE, stall_record, write

Change = Callable[[random.Random, bytes], bytes]
AWKWARD = "No: 1e5, 0x1F, null, 'é' \"µs\" # 2026-01-01 🙂\n\n    indented  \n" + "a long line, " * 20


def sample_book(folder: Path) -> Book:
    book, old, new = make_book(folder), "2026-01-10-softmax-aaaaaa", "2026-01-10-softmax-123456"
    book.add_record(stall_record(id=old), {"trace.json": b'{\n  "events": [1, 2, 3]\n}\n'})
    book.add_record(stall_record(id=new, title="yes"))
    write(book, old, AWKWARD, kind="correction", quotes=[CAUSE], every=True, stands="12", refs=["#12"])
    write(book, old, f"It is [[{BYTES}]].", values=[f"{BYTES}=1 MB", "env/device=off"])
    write(book, old, "Run again.", by=new)
    return book


def load(data: bytes) -> Any:
    return yaml.load(data, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def _slots(node: Any) -> Iterator[tuple[Any, Any]]:
    keys = node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    for key in keys:
        yield node, key
        yield from _slots(node[key])


def _nudged(rng: random.Random, value: Any) -> Any:
    if isinstance(value, str):
        at = rng.randrange(len(value) + 1)
        return value[:at] + rng.choice(["", " ", "a", "0", "\n"]) + value[at + rng.randrange(2) :]
    if isinstance(value, float):
        return rng.choice([math.nextafter(value, math.inf), value * 8, -value])
    if isinstance(value, int):
        return rng.choice([value + 1, str(value)])
    return value[::-1] if isinstance(value, list) else {**value, "quick": False}


def edit_a_value(rng: random.Random, data: bytes) -> bytes:
    content = load(data)
    parent, key = rng.choice(list(_slots(content)))
    parent[key] = _nudged(rng, parent[key])
    return yaml.safe_dump(content).encode()


def drop_a_value(rng: random.Random, data: bytes) -> bytes:
    content = load(data)
    parent, key = rng.choice(list(_slots(content)))
    del parent[key]
    return yaml.safe_dump(content).encode()


def edit_a_byte(rng: random.Random, data: bytes) -> bytes:
    at = rng.randrange(len(data))
    return data[:at] + rng.choice([b"", b"7", b"x", b" ", b"#", b"-"]) + data[at + rng.randrange(2) :]


def edit_a_line(rng: random.Random, data: bytes) -> bytes:
    lines = data.splitlines(keepends=True)
    moved = lines.pop(rng.randrange(len(lines)))
    for _ in range(rng.randrange(3)):
        lines.insert(rng.randrange(len(lines) + 1), moved)
    return b"".join(lines)


def cut_short(rng: random.Random, data: bytes) -> bytes:
    return data[: rng.randrange(len(data))]


def through_pyyaml(rng: random.Random, data: bytes) -> bytes:
    flags = {name: rng.random() < 0.5 for name in ("sort_keys", "allow_unicode", "explicit_start")}
    layout = {"width": rng.choice([20, 80, 1000]), "indent": rng.choice([2, 4, 8])}
    flow = rng.choice([None, False, True])
    return str(yaml.safe_dump(load(data), default_flow_style=flow, **flags, **layout)).encode()


def through_ruamel(rng: random.Random, data: bytes) -> bytes:
    formatter, out = YAML(), io.BytesIO()
    formatter.preserve_quotes, formatter.width = rng.random() < 0.5, rng.choice([80, 120, 4096])
    formatter.dump(formatter.load(data), out)
    return out.getvalue()


def as_json(rng: random.Random, data: bytes) -> bytes:
    return json.dumps(load(data), indent=rng.choice([None, 2]), ensure_ascii=False).encode()


def with_comments(rng: random.Random, data: bytes) -> bytes:
    return b"# A comment\n" + b"\n" * rng.randrange(3) + data + b"# Another\n"


def encoding_alone(rng: random.Random, data: bytes) -> bytes:
    return data


EDITS: list[Change] = [edit_a_value, drop_a_value, edit_a_byte, edit_a_line, cut_short]
FORMATS: list[Change] = [through_pyyaml, through_ruamel, as_json, with_comments, encoding_alone]


def _same_content(path: Path, before: bytes, after: bytes) -> bool:
    try:
        return before == after or (path.suffix == ".yaml" and load(before) == load(after))
    except (yaml.YAMLError, ValueError):
        return False


def edits(rng: random.Random, paths: list[Path]) -> Iterator[tuple[str, Path, bytes]]:
    while True:
        path = rng.choice(paths)
        change, before = rng.choice(EDITS if path.suffix == ".yaml" else EDITS[2:]), path.read_bytes()
        if not _same_content(path, before, after := change(rng, before)):
            yield change.__name__, path, after


def reformattings(rng: random.Random, paths: list[Path]) -> Iterator[tuple[str, Path, bytes]]:
    while True:
        path = rng.choice(paths)
        change, before = rng.choice(FORMATS) if path.suffix == ".yaml" else encoding_alone, path.read_bytes()
        after = change(rng, before).replace(b"\n", rng.choice([b"\n", b"\r\n"]))
        if (after := rng.choice([b"", codecs.BOM_UTF8]) + after) != before:
            yield change.__name__, path, after


def alarms(book: Book, changes: Iterator[tuple[str, Path, bytes]], count: int) -> Counter[tuple[str, bool]]:
    """For each kind of change, how often `verify` did and did not raise an alarm."""
    tally: Counter[tuple[str, bool]] = Counter()
    for _ in range(count):
        name, path, after = next(changes)
        before = path.read_bytes()
        path.write_bytes(after)
        tally[name, bool(verify(book).violations)] += 1
        path.write_bytes(before)
    return tally


@gate(
    "Does `verify` catch every edit of a book's content, and pass every reformatting?",
    rules=[bound("misjudged", at_most=0)],
)
def tampering(trials: PositiveInt = 1000, seed: int = 0) -> Iterator[Case]:
    with tempfile.TemporaryDirectory() as folder:
        book = sample_book(Path(folder))
        view = book.load(book.ids()[1]).view()
        # Notes have random ids, so they are taken in the order of writing.
        paths = sorted(path for path in book.records.glob("*/*") if path.is_file())
        paths += [*map(book.note_path, view.notes), *book.load(book.ids()[0]).notes]
        for source, expected in ((edits, True), (reformattings, False)):
            tally = alarms(book, source(random.Random(seed), paths), trials)
            for name in sorted({name for name, _ in tally}):
                wrong = tally[name, not expected]
                yield Case(
                    {"kind": source.__name__, "change": name},
                    values={
                        "trials": wrong + tally[name, expected],
                        "misjudged": Metric(wrong, better="lower"),
                    },
                )
