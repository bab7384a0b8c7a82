"""`init`."""

from pathlib import Path
from typing import Annotated

import typer

from ..book.store import SETTINGS_FILE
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


def init(
    folder: Annotated[Path | None, typer.Argument(metavar="[DIR]", help="Default: this folder.")] = None,
    book: Annotated[Path | None, typer.Option("--book", metavar="DIR", help="The same as DIR.")] = None,
) -> None:
    """Make a book with an example gate and a site. No file is overwritten.

    \b
    Example:
      gatebook init benchmarks
    """
    from ..site import starter

    root = folder or book or Path()
    files = {
        "records/.gitkeep": "",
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
    print(printable(f"\nNext{f', in {root}' if root != Path() else ''}: gatebook run example"))


def register(app: typer.Typer) -> None:
    app.command()(init)
