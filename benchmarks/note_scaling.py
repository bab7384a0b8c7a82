"""Do `note` and `show` take at most 1.5× as long in a book of 10,000 records as in one of 10?

    python benchmarks/note_scaling.py [--records 10000] [--rounds 7]

Whole processes are timed, the two books in turn, for each way of naming a record.
A book has five records a day.
"""

import argparse
import statistics
import sys
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path

from gatebook.book import files
from gatebook.record.digest import digest_content, seal

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.books import gatebook
from support.notes import stall_record

LIMIT = 1.5


def fill(folder: Path, count: int) -> str:
    """Copies of one record, each with an id and a digest of its own. Returns the newest id."""
    record = stall_record()
    text, content = files.serialise(record).decode(), seal(record)
    for number in reversed(range(count)):
        day = date(2026, 1, 10) - timedelta(days=number // 5)
        changed = {"id": f"{day}-softmax-{0xA00000 + number:06x}", "created": f"{day}T12:00:00Z"}
        changed["digest"] = digest_content(content | changed)
        copy = text
        for key, value in changed.items():
            copy = copy.replace(content[key], value)
        (folder / "records" / changed["id"]).mkdir(parents=True)
        (folder / "records" / changed["id"] / "record.yaml").write_text(copy, encoding="utf-8")
    return changed["id"]


def seconds(book: Path, arguments: list[str]) -> float:
    start = time.perf_counter()
    result = gatebook(*arguments, cwd=book)
    elapsed = time.perf_counter() - start
    if result.returncode:
        sys.exit(result.stderr)
    return elapsed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--records", type=int, default=10_000)
    parser.add_argument("--rounds", type=int, default=7)
    options, worst = parser.parse_args(), 0.0
    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small"), Path(folder, "large")
        fill(small, 10)
        newest = fill(large, options.records)
        seconds(small, ["show", newest])  # compiles the bytecode
        print(f"{'command':34}{'10':>9}{options.records:>9,}  ratio")
        for command in (["show"], ["note", "--text", "More."]):
            for record in (newest, newest[-6:], "softmax@latest"):
                times: dict[Path, list[float]] = {small: [], large: []}
                for turn in range(options.rounds):
                    for book in (small, large) if turn % 2 else (large, small):
                        times[book].append(seconds(book, [*command, record]))
                few, many = (statistics.median(times[book]) for book in (small, large))
                print(f"{command[0] + ' ' + record:34}{few:7.3f} s{many:7.3f} s  {many / few:.2f}×")
                worst = max(worst, many / few)
    print(f"Worst ratio {worst:.2f}×: {'within' if worst <= LIMIT else 'over'} the limit of {LIMIT}×.")
    return int(worst > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
