"""The site's configuration in a new book."""

import json
import re
from pathlib import Path

THEME = """\
theme:
  name: material
  font: false  # web fonts would be fetched from another host
  icon:
    logo: material/book-check-outline
  features: [navigation.tabs, navigation.top]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: black
      toggle: {icon: material/weather-night, name: Switch to dark mode}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: black
      toggle: {icon: material/weather-sunny, name: Switch to light mode}
"""

NAV = """\
nav:
  - Overview: index.md
  - Records: records/index.md
  - Regressions: records/regressions.md
  - Corrections: records/corrections.md
"""

_ABOUT = """\
# About this book

A **gate** asks one performance question and states its rules before it runs. Each run is a **record**,
which never changes. Whatever is learned later is a dated **note** beside it.

| Verdict | Meaning |
|---|---|
| pass | Every rule holds over its whole 95% interval |
| fail | A rule is broken over its whole interval, or an arm gave a wrong result |
| no verdict | The measurement cannot answer the question |
"""


def site_name(name: str) -> str:
    # Material writes the name into pages as it is, so markup is taken out of it.
    shown = " ".join(re.sub(r'[<>&"]', " ", "".join(filter(str.isprintable, name))).split())
    return f"site_name: {json.dumps(shown or 'Benchmarks', ensure_ascii=False)}\n"


def files(name: str, book: Path | None = None) -> dict[str, str]:
    """What `gatebook init` writes for the site, by path from the book's root. `book`: if it is elsewhere."""
    options = f":\n      book: {json.dumps(str(book), ensure_ascii=False)}" if book else ""
    config = (
        f"{site_name(name)}# site_url: https://example.org/benchmarks/\n\n{THEME}\n"
        f"plugins:\n  - search\n  - gatebook{options}\n\n"
        f"# The plugin makes the first three pages. Add your own to docs/ and list them here.\n{NAV}"
        "  - About: about.md\n"
    )
    return {"mkdocs.yml": config, "docs/about.md": _ABOUT}
