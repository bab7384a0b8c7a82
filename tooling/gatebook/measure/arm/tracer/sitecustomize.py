"""Any Python that a command starts runs this, and lists its modules as it exits. It loads no further one."""

import atexit
import os
import sys


def _list_modules(output: str, script: str) -> None:
    found = [("__main__", script)]
    for name, module in list(sys.modules.items()):
        if issubclass(type(module), type(sys)) and name != __name__:
            found.append((name, object.__getattribute__(module, "__dict__").get("__file__")))
    lines = [name + "\t" + os.path.abspath(file) + "\0" for name, file in found if isinstance(file, str)]  # noqa: PTH100
    if os.path.exists(output):  # noqa: PTH110  (a process may outlive the call)
        with open(output, "ab", buffering=0) as file:  # noqa: PTH123
            file.write(os.fsencode("".join(lines)))


if __name__ == "sitecustomize":
    sys.path[:] = [each for each in sys.path if each != os.path.dirname(__file__)]  # noqa: PTH120
    _script = os.path.abspath(getattr(sys, "argv", [""])[0])  # noqa: PTH100  (its module has no file by the exit)
    atexit.register(_list_modules, os.environ.get("GATEBOOK_MODULES", ""), _script)
    _own = sys.modules.pop(__name__)
    try:
        __import__(__name__)  # the one that this hides
    except ImportError:
        sys.modules[__name__] = _own
