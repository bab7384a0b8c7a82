"""`init`."""

import re
from contextlib import suppress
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


def _spare_from_pre_commit(records: Path) -> str | None:
    """Keep hooks such as end-of-file-fixer off the attachments. Says what was done, or is left to do."""
    top = next((folder for folder in records.parents if (folder / ".git").exists()), records.parent)
    path, name = top / _PRE_COMMIT_FILE, records.relative_to(top).as_posix()
    if not path.is_file():
        return None
    text, pattern = read_bytes(path).decode(errors="replace"), f"^{re.escape(name)}/"
    if given := re.search(r"""^["']?exclude["']? *:(.*(?:\n[ \t].*)*)""", text, re.MULTILINE):
        if "records" in given[1]:
            return None
    elif re.search(r"^repos *:", text, re.MULTILINE) and not re.search(r"^\.\.\.", text, re.MULTILINE):
        line = "exclude: '{}'".format(pattern.replace("'", "''"))
        with suppress(OSError), path.open("a", encoding="utf-8") as file:
            file.write("\n" * (not text.endswith("\n")) + f"{line}  # a formatter would break attachments\n")
            return f"added   {line} to {path}"
    return f"kept    {path} (add {pattern} to its top-level `exclude`, or a formatter will break attachments)"


def init(
    folder: Annotated[Path | None, typer.Argument(metavar="[DIR]", help="Default: this folder.")] = None,
    book: Annotated[Path | None, typer.Option("--book", metavar="DIR", help="The same as DIR.")] = None,
) -> None:
    """Make a book with an example gate and a site. No file is overwritten.

    A pre-commit configuration with no `exclude` gains one for records/.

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
    if said := _spare_from_pre_commit((root / "records").resolve()):
        print(printable(said))
    print(printable(f"\nNext{f', in {root}' if root != Path() else ''}: gatebook run example"))


def register(app: typer.Typer) -> None:
    app.command()(init)
