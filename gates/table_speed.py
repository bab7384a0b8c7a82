"""Whole `gatebook table` processes over a made-up sweep, in which every machine has every case."""

import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pydantic import PositiveInt

from gatebook import Case, bound, gate

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.books import gatebook, make_book
from support.sweeps import add_sweep

TILES = (16, 32, 48, 64, 128)
ARGUMENTS = {
    "every cell": ["--format", "markdown"],
    "best": ["--rows", "n", "--best", "bm,bn", "--metric", "bandwidth"],
}


def call(book: Path, arguments: list[str], cached: bool) -> None:
    cache = book / "cache" if cached else tempfile.mkdtemp(dir=book)
    gatebook("table", "matmul", *arguments, cwd=book, env={"GATEBOOK_CACHE": str(cache)}, check=True)


@gate(
    "Does `table` over 1,000 cases on five machines take at most 2 s, also the first time?",
    rules=[bound("time", at_most=2.0, label="Time of `table`")],
)
def table_speed(
    cases: PositiveInt = 1000, machines: PositiveInt = 5, rounds: PositiveInt = 6
) -> Iterator[Case]:
    with tempfile.TemporaryDirectory() as folder:
        book, sizes = make_book(Path(folder)), range(1, 1 + -(-cases // len(TILES) ** 2))
        for number in range(machines):
            add_sweep(book, f"machine-{number}", sizes=sizes, tiles=TILES)
        for name, arguments in ARGUMENTS.items():
            arms = {arm: partial(call, book.root, arguments, arm == "cached") for arm in ("first", "cached")}
            yield Case({"table": name}, arms=arms, rounds=rounds)
