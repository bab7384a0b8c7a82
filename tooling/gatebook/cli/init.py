"""`init`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from ..book.storage.store import SETTINGS_FILE
from ..book.storage.text import read_bytes
from ..errors import UserError
from ..text.control import printable

_EXAMPLE = '''\
"""An example gate. Run it with `gatebook run example`, then put your own code in its place."""

import random

from gatebook import Case, gate, speedup


def count_in_list(items: list[int], wanted: list[int]) -> int:
    return sum(item in items for item in wanted)


def count_in_set(items: list[int], wanted: list[int]) -> int:
    index = set(items)
    return sum(item in index for item in wanted)


@gate(
    "Is building a set first faster than searching a list?",
    rules=[speedup("set", over="list", at_least=2)],
)
def example(size: int = 1000):
    rng = random.Random(0)
    for lookups in (50, 500):
        items = rng.sample(range(2 * size), size)
        wanted = rng.choices(range(2 * size), k=lookups)
        yield Case(
            {"lookups": lookups},
            arms={"list": lambda: count_in_list(items, wanted), "set": lambda: count_in_set(items, wanted)},
            reference=lambda: sum(items.count(item) for item in wanted),
        )
'''

_SETTINGS = """\
# Where `--ref '#123'` links to:
# issue_url: https://github.com/OWNER/REPOSITORY/issues/{number}
# Where the site is published, for `gatebook cite`:
# site_url: https://example.org/benchmarks/
"""

_RECORDS_IGNORE = """\
# A record needs every attachment, whatever is ignored above. What a killed writer leaves starts with a dot.
!*
*~
.*
!/.git*
"""

_PRE_COMMIT_FILE = ".pre-commit-config.yaml"


def _pre_commit_advice(records: Path) -> str | None:
    """Hooks such as end-of-file-fixer must be kept off the attachments."""
    top = next((folder for folder in records.parents if (folder / ".git").exists()), records.parent)
    path, pattern = top / _PRE_COMMIT_FILE, f"^{re.escape(records.relative_to(top).as_posix())}/"
    if not path.is_file():
        return None
    text = read_bytes(path).decode(errors="replace")
    given = re.search(r"""^["']?exclude["']? *:(.*(?:\n[ \t].*)*)""", text, re.MULTILINE)
    if given and "records" in given[1]:
        return None
    line = "exclude: '{}'".format(pattern.replace("'", "''"))
    what = f"add {pattern} to the top-level `exclude` of {path}." if given else f"add to {path}:\n{line}"
    return f"\nA formatter would break attachments, so {what}"


def init(
    folder: Annotated[Path | None, typer.Argument(metavar="[DIR]", help="Default: this folder.")] = None,
    book: Annotated[Path | None, typer.Option("--book", metavar="DIR", help="The same as DIR.")] = None,
) -> None:
    """Make a book with an example gate and a site. No file that is there is changed.

    \b
    Example:
      gatebook init benchmarks
    """
    from ..site.mkdocs import starter

    root = folder or book or Path()
    files = {
        "records/.gitkeep": "",
        "records/.gitignore": _RECORDS_IGNORE,
        "gates/example.py": _EXAMPLE,
        SETTINGS_FILE: _SETTINGS,
        ".gitignore": "/site/\n__pycache__/\n",
        **starter.files(root.resolve().name),
    }
    for parent in {parent for name in files for parent in (root / name).parents}:
        if parent.exists() and not parent.is_dir():
            raise UserError(
                f"{parent} is a file, and a book needs a folder there. Move it, or choose another DIR."
            )
    for name, text in files.items():
        path = root / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("x", encoding="utf-8") as file:
                file.write(text)
            print(printable(f"created {path}"))
        except FileExistsError:
            hint = (
                " (add `gatebook` to its plugins)"
                if name == "mkdocs.yml" and b"gatebook" not in path.read_bytes()
                else ""
            )
            print(printable(f"kept    {path}{hint}"))
        except OSError as error:
            raise UserError(f"{path}: cannot be created: {error.strerror}.") from None
    if said := _pre_commit_advice((root / "records").resolve()):
        print(printable(said))
    print(printable(f"\nNext{f', in {root}' if root != Path() else ''}: gatebook run example"))


def register(app: typer.Typer) -> None:
    app.command()(init)
