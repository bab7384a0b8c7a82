"""cProfile's counts as plain values.

A command's Python loads a copy of this file as `sitecustomize`, so it imports nothing of Gatebook's.
"""

from __future__ import annotations

import atexit
import marshal
import os
import sys

TYPE_CHECKING = False  # importing `typing` here would hide what that costs a command
if TYPE_CHECKING:
    from typing import Any

    Function = tuple[str, str, int]  # name, file and line; a C function has only a name
    Counts = list[tuple[Function, int, float, list[tuple[Function, int, float]]]]


def _function(code: Any) -> Function:
    if isinstance(code, str):
        return code, "", 0
    return getattr(code, "co_qualname", code.co_name), code.co_filename, code.co_firstlineno


def counts(profiler: Any) -> Counts:
    """Each function's calls and own seconds, and for each that it calls, the calls and their seconds."""
    return [
        (
            _function(each.code),
            each.callcount,
            each.inlinetime,
            [(_function(call.code), call.callcount, call.totaltime) for call in each.calls or ()],
        )
        for each in profiler.getstats()
    ]


def _profile_this_process() -> None:
    import _lsprof

    folder, profiler = os.path.dirname(__file__), _lsprof.Profiler()  # noqa: PTH120

    def save() -> None:
        profiler.disable()
        with open(f"{folder}/{os.getpid()}.counts", "wb") as file:  # noqa: PTH123
            marshal.dump(counts(profiler), file, 2)

    atexit.register(save)
    sys.path.remove(folder)
    this = sys.modules.pop(__name__)
    try:
        import sitecustomize  # type: ignore[import-not-found, unused-ignore]  # noqa: F401  (the one that this hides)
    except ImportError:
        sys.modules[__name__] = this
    profiler.enable()


if __name__ == "sitecustomize":
    _profile_this_process()
