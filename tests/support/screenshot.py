"""The README's picture: a real run of the example gate, a rash finding, and its correction.

python tests/support/screenshot.py docs/screenshot.png
"""

import sys
import tempfile
from pathlib import Path

from books import gatebook
from browser import chromium, served

RASH = "A set is always faster than a list"
FINDING = f"The set wins by at least [[rule/1]]. {RASH}, so every search should use one."
CORRECTION = (
    "Not always. This run tried only 50 and 500 lookups. "
    "For a single lookup, building the set costs more than it saves."
)


def main(picture):
    with tempfile.TemporaryDirectory() as scratch:
        book = Path(scratch, "Benchmarks")
        for command in (
            ["init", book],
            ["run", "example"],
            ["note", "example@latest", "--kind", "finding", "--text", FINDING],
            ["correct", "example@latest", "--quote", RASH, "--text", CORRECTION],
            ["build"],
        ):
            signed = ["--author", "Gatebook maintainers"] * ("--text" in command)
            result = gatebook(*command, *signed, cwd=book if book.exists() else scratch)
            if result.returncode:
                sys.exit(f"`gatebook {command[0]}` failed: {result.stdout}{result.stderr}")
        (record,) = (book / "records").glob("[!.]*")
        with served(book / "site") as root, chromium() as browser:
            page = browser.new_page(viewport={"width": 940, "height": 900}, device_scale_factor=1.5)
            page.goto(f"{root}records/{record.name}/", wait_until="networkidle")
            top, bottom = (page.locator(each).bounding_box()["y"] for each in ("#title", "#rules"))
            page.screenshot(path=picture, clip={"x": 0, "y": top - 20, "width": 940, "height": bottom - top})


if __name__ == "__main__":
    main(sys.argv[1])
