"""Do the site and `list` stay quick, and small in memory, as a book grows to 10,000 records?

The records are generated, and kept in `scratch` for the next run. Commands are whole processes, and nothing
else runs while one is timed. A clean build and a `list` with no cache take minutes, so each is timed once.
"""

import hashlib
import os
import random
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, build_opener

import psutil

from gatebook import Arm, Case, Environment, Metric, Report, UserError, bound, gate, speedup
from gatebook.book.storage.store import Book

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT / "tests"))
from support import generated_book as generated  # noqa: E402
from support.notes import write  # noqa: E402

PARTS = ("build", "serve", "list", "search", "embeds")
ROUNDS = 7
# Each query, and what its first result must show.
QUERIES = {
    "part of a name in every record": ("lm_hea", "corrected"),
    "repeated sentence": ("the stall at the head of each step comes from", "corrected"),
    "commit": (generated.commit(3), generated.commit(3)),
}
# The page's own clock, which starts with the navigation.
WHEN = """selector => window.shown = new Promise(resolve => new MutationObserver(() => {
  if (document.querySelector(selector)) resolve(performance.now() / 1000)
}).observe(document, {childList: true, subtree: true}))"""
FETCHED = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"


@dataclass(frozen=True)
class Bench:
    scratch: Path
    most: int  # records for search; half as many for the rest
    one_gate: int  # records in the book whose records all belong to one gate
    cases: int  # of the record that a report embeds

    def book(self, name: str, count: int, gates: int = 5) -> Path:
        return generated.book_of(self.scratch / name, count, self.scratch / "pool", generated.GATES[:gates])

    def start(self, book: Path, *arguments: object, cache: Path | None = None) -> psutil.Popen:
        settings = {
            "GATEBOOK_CACHE": str(cache or self.scratch / "cache"),
            "PYTHONPATH": str(ROOT / "tooling"),
        }
        command = [sys.executable, "-m", "gatebook", *map(str, arguments)]
        return psutil.Popen(command, cwd=book, env=os.environ | settings, stdout=subprocess.DEVNULL)

    def run(self, book: Path, *arguments: object, cache: Path | None = None) -> tuple[float, int]:
        start = time.perf_counter()
        status, peak = _ended(self.start(book, *arguments, cache=cache))
        if status:
            raise RuntimeError(f"`gatebook {arguments[0]}` failed in {book}.")
        return time.perf_counter() - start, peak


def _ended(process: psutil.Popen) -> tuple[int, int]:
    """Its status, and its peak memory in bytes: its own, or with its workers' as seen once a second."""
    sums, ended = [0], threading.Event()

    def watch() -> None:
        while not ended.wait(1):
            with suppress(psutil.Error):
                infos = [each.memory_full_info() for each in (process, *process.children())]
                sums.append(sum(getattr(info, "pss", info.rss) for info in infos))  # shared pages count once

    threading.Thread(target=watch, daemon=True).start()
    _, status, usage = os.wait4(process.pid, 0)
    ended.set()
    return status, max(*sums, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024))


def _digests(site: Path) -> dict[Path, bytes]:
    return {path: hashlib.sha1(path.read_bytes()).digest() for path in site.rglob("*") if path.is_file()}


def _seconds(**times: float) -> dict[str, Metric]:
    return {name: Metric(seconds, "s") for name, seconds in times.items()}


def _builds(bench: Bench, book: Path) -> dict[str, Any]:
    for made in (bench.scratch / "cache", book / "site"):
        shutil.rmtree(made, ignore_errors=True)
    clean, peak = bench.run(book, "build")
    before = _digests(book / "site")
    again, _ = bench.run(book, "build")
    differing = len({path for path, _ in before.items() ^ _digests(book / "site").items()})
    write(Book(book), Book(book).ids()[1], "Generated.", kind="correction", at=["finding/2"])
    noted, later_peak = bench.run(book, "build")
    values = {"differing_files": differing, "peak": Metric(max(peak, later_peak), "B")}
    return values | _seconds(clean=clean, again=again, noted=noted)


def _build(bench: Bench) -> Iterator[Case]:
    for name, count, gates in (("one-gate", bench.one_gate, 1), ("large", bench.most // 2, 5)):
        book = bench.book(name, count, gates)
        yield Case({"part": "build", "records": count, "gates": gates}, values=_builds(bench, book))


def _wait_for(url: str, text: str, server: psutil.Popen) -> None:
    deadline = time.monotonic() + 1800
    while server.status() != psutil.STATUS_ZOMBIE and time.monotonic() < deadline:
        with suppress(OSError), build_opener(ProxyHandler({})).open(url, timeout=600) as response:
            if text in response.read().decode():
                return
        time.sleep(0.05)
    raise RuntimeError(f"{url} never showed {text!r}.")


@contextmanager
def _serving(bench: Bench, book: Path, peaks: list[int]) -> Iterator[Arm]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    name, server = generated.record_id(2), bench.start(book, "serve", "--port", port)
    url = f"http://127.0.0.1:{port}/records/{name}/"

    def new_note() -> Report:
        time.sleep(random.uniform(0.3, 0.8))  # at any moment between the server's looks at the book
        write(Book(book), name, text := f"Generated {random.getrandbits(64)}.", kind="concern")
        start = time.perf_counter()
        _wait_for(url, text, server)
        return Report(time=time.perf_counter() - start)

    try:
        _wait_for(url, name, server)
        yield Arm(new_note)
    finally:
        server.terminate()
        peaks.append(_ended(server)[1])


def _serve(bench: Bench) -> Iterator[Case]:
    count, peaks = bench.most // 2, list[int]()
    books = {"small": bench.book("small", 50), "large": bench.book("large", count)}
    with ExitStack() as servers:
        arms = {name: servers.enter_context(_serving(bench, book, peaks)) for name, book in books.items()}
        yield Case({"part": "serve", "records": count}, arms, rounds=3 * ROUNDS, timer="wall")
    yield Case({"part": "serve's memory", "records": count}, values={"peak": Metric(max(peaks), "B")})


def _list(bench: Bench) -> Iterator[Case]:
    book = bench.book("large", count := bench.most // 2)
    _, peak = bench.run(book, "list")
    again, uncached = bench.run(book, "list")[0], bench.run(book, "list", cache=Path(os.devnull))[0]
    values = {"peak": Metric(peak, "B")} | _seconds(again=again, uncached=uncached)
    yield Case({"part": "list", "records": count}, values=values)


def _embeds(bench: Bench) -> Iterator[Case]:
    """A report that embeds the table and the chart of each case of a record."""
    seconds = {}
    for size, count in {"few": bench.cases // 10, "many": bench.cases}.items():
        book = bench.book("embeds", 0)
        (book / "records").mkdir()
        (book / "t.csv").write_text("n,a_ms,b_ms\n" + "".join(f"{n},{n}.5,{n}.7\n" for n in range(count)))
        bench.run(book, "import", "t.csv", "--machine", "Generated", "--date", "2020-01-01")
        parts = (f"![[t@latest/case/n-{n}{end}]]" for n in range(count) for end in ("", "/chart"))
        (book / "r.md").write_text("\n\n".join(["# Generated", *parts]))
        seconds[size] = bench.run(book, "publish", "r.md")[0]
    yield Case({"part": "embeds", "embeds": 2 * bench.cases}, values=_seconds(**seconds))


def _visit(browser: Any, url: str, selector: str, expected: str) -> Report:
    """With nothing in the browser's cache."""
    with browser.new_context() as context:
        context.add_init_script(f"({WHEN})({selector!r})")
        page = context.new_page()
        page.goto(url, wait_until="commit")
        first = page.wait_for_selector(selector, state="attached")
        seconds, right = page.evaluate("shown"), expected in first.text_content()
        metrics = {"fetched": Metric(page.evaluate(FETCHED), "B"), "wrong_first": Metric(int(not right))}
    return Report(time=seconds, metrics=metrics)


def _search(bench: Bench) -> Iterator[Case]:
    from support.browser import chromium, served

    books = {"small": bench.book("small", 100), "large": bench.book("large", bench.most)}
    peak = max(bench.run(book, "build")[1] for book in books.values())
    yield Case({"part": "largest build", "records": bench.most}, values={"peak": Metric(peak, "B")})
    visits = {("search", name): (f"?q={q}", ".gb-results li", first) for name, (q, first) in QUERIES.items()}
    visits["record list", "newest"] = "records/", "#gb-records th button", "Date"
    visits["record list", "sorted"] = (
        "records/?sort=-status",
        "#gb-records[data-loaded] tbody tr",
        "retracted",
    )
    with ExitStack() as stack:
        roots = {name: stack.enter_context(served(book / "site")) for name, book in books.items()}
        browser = stack.enter_context(chromium())
        for (part, name), (path, *wanted) in visits.items():
            arms = {size: partial(_visit, browser, root + path, *wanted) for size, root in roots.items()}
            yield Case(
                {"part": part, "records": bench.most, "for": name},
                arms,
                rounds=1 if bench.most < 1000 else ROUNDS,
                timer="wall",
            )


def rules(parts: tuple[str, ...]) -> list[Any]:
    def of(part: str, label: str) -> dict[str, Any]:
        return {"where": {"part": part}, "label": label}

    by_part = {
        "build": [
            bound(
                "again", relative_to="clean", at_most=0.1, **of("build", "Second build against a clean one")
            ),
            bound(
                "noted",
                relative_to="clean",
                at_most=0.1,
                **of("build", "Build after a new note, against a clean one"),
            ),
            bound("differing_files", at_most=0, **of("build", "Files that differ in a second build")),
        ],
        "serve": [
            speedup("large", over="small", at_least=1 / 3, **of("serve", "New note, against 50 records"))
        ],
        "list": [
            bound(
                "again", relative_to="uncached", at_most=0.1, **of("list", "List, against one with no cache")
            )
        ],
        "search": [
            speedup("large", over="small", at_least=1 / 1.5, **of("search", "Search, against 100 records")),
            bound("fetched", arm="large", at_most=2e6, **of("search", "Fetched for a search, with its page")),
            bound("wrong_first", at_most=0, **of("search", "Wrong first results")),
            speedup("large", over="small", at_least=1 / 1.5, **of("record list", "Record list, against 100")),
        ],
        "embeds": [
            bound("many", relative_to="few", at_most=12, **of("embeds", "Publishing ten times the embeds"))
        ],
    }
    memory = {"build": "build", "serve": "serve's memory", "list": "list", "search": "largest build"}
    peak = bound(
        "peak", at_most=500e6, where={"part": [memory[p] for p in parts if p in memory]}, label="Memory"
    )
    return [*(rule for part in parts for rule in by_part.get(part, ())), *[peak] * (parts != ("embeds",))]


@gate(
    "Do the site and `list` stay quick in a book of thousands of records?", title="Site at scale", rules=rules
)
def site_scaling(
    quick: bool, parts: tuple[str, ...] = PARTS, records: int = 10_000, scratch: str = ""
) -> Iterator[Case | Environment]:
    """`records` is the size of the book that is searched. The other parts take half as many."""
    if unknown := set(parts) - set(PARTS):
        raise UserError(f"There is no part {min(unknown)!r}. Choose from {', '.join(PARTS)}.")
    source = hashlib.sha256(Path(generated.__file__).read_bytes()).hexdigest()[:8]
    sizes = (200, 100, 50) if quick else (records, 1000, 500)
    bench = Bench(Path(scratch or tempfile.gettempdir(), f"gatebook-scaling-{source}"), *sizes)
    size = sum(path.stat().st_size for path in bench.book("small", 50).glob("records/*/record.yaml")) // 50
    yield Environment({"generated_record_bytes": size})
    steps = {"build": _build, "serve": _serve, "list": _list, "search": _search, "embeds": _embeds}
    for part in (part for part in PARTS if part in parts):
        yield from steps[part](bench)
