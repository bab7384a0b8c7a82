"""Other tools' result files, one module a format.

Each module outside `shared` is found here and has a `FORMAT`: its tool's name,
how to recognise a file from its content, and how to read it into a `Draft`.
"""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from ..errors import UserError
from .shared.source import Format, Source


@cache
def formats() -> list[Format]:
    names = [module.name for module in iter_modules(__path__) if not module.ispkg]
    found: list[Format] = [import_module(f"{__name__}.{name}").FORMAT for name in names]
    return sorted(found, key=lambda each: (each.last_resort, each.tool.lower()))


class Unrecognised(UserError):
    """No format claims the file."""


def recognise(source: Source, *, as_table: bool = False) -> Format:
    """With `as_table`, only the formats that take --columns are asked."""
    asked = [each for each in formats() if each.takes_columns or not as_table]
    for each in asked:
        if each.recognises(source):
            return each
    known = "".join(f"\n  {each.tool}: {each.looks_like}" for each in asked)
    how = " with --columns" if as_table else ""
    raise Unrecognised(f"{source.name}: not a format that can be imported{how}. These can:{known}")
