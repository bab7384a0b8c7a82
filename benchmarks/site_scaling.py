"""Does the site meet its targets for build time, memory, size, search and accessibility?

    python benchmarks/site_scaling.py [--records 1000]

The books are generated, in a temporary folder. Each build is a whole process into an empty folder, and
Gatebook's includes verification. Nothing else runs while a build or a search is timed.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from generated_book import add_record, empty_book
from playwright.sync_api import Browser

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.browser import accessibility_findings, chromium, served

FEW = 10
SEARCHES = 9
QUERY = "lm_head"  # every generated record has it, which is the most work for the search
# The page's own clock, which starts with the navigation.
FIRST_RESULT = """
window.firstResult = new Promise(resolve => new MutationObserver(() => {
  if (document.querySelector(".md-search-result__item")) resolve(performance.now())
}).observe(document, {childList: true, subtree: true}))
"""


@dataclass(frozen=True)
class Build:
    seconds: float
    peak_bytes: int
    site: Path

    @property
    def size(self) -> int:
        return sum(path.stat().st_size for path in self.site.rglob("*") if path.is_file())


def progress(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def generate(folder: Path, counts: list[int]) -> dict[int, Path]:
    """A book of each size. The smaller ones hold the oldest records of the largest."""
    books = {count: empty_book(folder / str(count)) for count in counts}
    largest = books[max(counts)]
    with ProcessPoolExecutor() as pool:
        ids = list(pool.map(partial(add_record, largest), range(max(counts)), chunksize=20))
    for count, book in books.items():
        for name in ids[:count] if book is not largest else ():
            shutil.copytree(largest.records / name, book.records / name)
    return {count: book.root for count, book in books.items()}


def python(folder: Path, *arguments: str) -> Build:
    progress(f"{folder.name}: {' '.join(arguments)}")
    environment = {**os.environ, "NO_MKDOCS_2_WARNING": "1"}
    start = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, "-m", *arguments], cwd=folder, env=environment, stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"`{' '.join(arguments)}` failed.")
    return Build(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024), folder / "site")


def first_results(browser: Browser, few: Path, many: Path) -> tuple[float, float]:
    """Median seconds from opening the home page with a query, with nothing cached, to the first result."""
    with served(few) as small, served(many) as large:
        times: dict[str, list[float]] = {small: [], large: []}
        for turn in range(SEARCHES + 1):
            for root in (small, large) if turn % 2 else (large, small):
                with browser.new_context() as context:
                    context.add_init_script(FIRST_RESULT)
                    page = context.new_page()
                    page.goto(f"{root}?q={QUERY}")
                    page.wait_for_selector(".md-search-result__item", state="attached")
                    times[root].append(page.evaluate("firstResult") / 1000)
    return statistics.median(times[small][1:]), statistics.median(times[large][1:])


def accessibility(browser: Browser, book: Path) -> tuple[list[str], int]:
    """The findings, and the number of pages checked: each kind, light and dark."""
    ids = sorted(path.name for path in (book / "records").iterdir())
    pages = ["", f"?q={QUERY}", "records/", "records/corrections/", "records/history/generated-attention/"]
    pages += [f"records/{name}/" for name in ids[:1] + ids[22:23] + ids[40:41]]  # each kind of note
    found = []
    with served(book / "site") as root:
        for scheme in ("light", "dark"):
            page = browser.new_page(color_scheme=scheme)
            for path in pages:
                if not page.goto(root + path, wait_until="networkidle").ok:
                    sys.exit(f"The site has no page {path}.")
                found += [f"{path} ({scheme}): {finding}" for finding in accessibility_findings(page)]
    return found, 2 * len(pages)


def measure(folder: Path, count: int) -> list[tuple[str, str, float, float, str]]:
    """For each target: its name, what was measured, the figure, its limit and their unit."""
    small, large = count * 3 // 10, count * 3
    progress(f"Generating {large:,} records")
    books = generate(folder, [FEW, small, count, large])
    sizes = [path.stat().st_size for path in books[count].glob("records/*/record.yaml")]
    print(f"Generated records of {statistics.mean(sizes) / 1000:.1f} KB; {os.cpu_count()} cores.\n")
    built = {n: python(book, "gatebook", "build") for n, book in books.items()}
    with ThreadPoolExecutor() as pool, chromium() as browser:  # neither of these two is timed
        exported = pool.submit(python, books[count], "gatebook", "export", str(folder / "exported"))
        findings, pages = accessibility(browser, books[small])
        exported.result()
    ours, plain = built[count], python(folder / "exported", "mkdocs", "build", "--quiet")
    index = (ours.site / "search/search_index.json").stat().st_size
    progress("Searching in Chromium")
    with chromium() as browser:
        few, many = first_results(browser, built[FEW].site, ours.site)
    for finding in findings:
        progress(finding)

    def ratio(name: str, top: float, bottom: float, unit: str, limit: float) -> tuple:
        return name, f"{top:.3g} {unit} ÷ {bottom:.3g} {unit}", top / bottom, limit, "×"

    growth = f"{large:,} records against {small:,}"
    return [
        ratio(f"Build of {count:,} records against plain Material", ours.seconds, plain.seconds, "s", 1.5),
        (
            "Peak memory of that build",
            f"plain: {plain.peak_bytes / 1e6:.0f} MB",
            ours.peak_bytes / 1e6,
            300,
            " MB",
        ),
        ratio(f"Time, {growth}", built[large].seconds, built[small].seconds, "s", 12),
        ratio(f"Bytes, {growth}", built[large].size / 1e6, built[small].size / 1e6, "MB", 12),
        ("Search index a record", f"{index / 1e6:.3g} MB in all", index / count / 1000, 3, " KB"),
        ratio(f"First result, {count:,} records against {FEW}", many, few, "s", 2),
        ("Serious or critical axe-core findings", f"{pages} pages", len(findings), 0, ""),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--records", type=int, default=1000, help="the targets are stated for 1,000")
    count = parser.parse_args().records
    if count < 140:  # with fewer, the small book lacks a kind of note
        parser.error("--records must be at least 140.")
    with tempfile.TemporaryDirectory(prefix="generated-books-") as folder:
        rows = measure(Path(folder), count)
    print("| Target | At most | Measured | From | Met |\n|---|---|---|---|---|")
    for name, source, figure, limit, unit in rows:
        met = "yes" if figure <= limit else "NO"
        print(f"| {name} | {limit}{unit} | {figure:.3g}{unit} | {source} | {met} |")
    return int(any(figure > limit for _, _, figure, limit, _ in rows))


if __name__ == "__main__":
    sys.exit(main())
