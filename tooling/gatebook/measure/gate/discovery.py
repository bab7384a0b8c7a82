"""Finding gates: in a file, in the book's `gates/` folder, or among the built-in ones.

Every worker loads this, so each other kind of source is imported only when it is met.
"""

import inspect
import os
import sys
from importlib import import_module, util
from pathlib import Path
from types import ModuleType

from ...errors import UserError, suggest
from . import suite, syntax
from .definition import Gate
from .request import Request

BUILT_IN = Path(__file__).parents[2] / "builtin"


class _Unknown(UserError):
    """No gate has the name."""


def _files(folder: Path) -> dict[str, Path]:
    paths = sorted(folder.glob("*.py"))
    return {path.stem.replace("_", "-"): path for path in paths if not path.name.startswith(("_", "."))}


def _built_in() -> dict[str, Path]:
    return {path.parent.name.replace("_", "-"): path for path in sorted(BUILT_IN.glob("*/gate.py"))}


def is_built_in(path: Path) -> bool:
    return path.parent.parent == BUILT_IN


def _import(path: Path) -> ModuleType:
    if is_built_in(path):
        return import_module(f"gatebook.builtin.{path.parent.name}.gate")
    # Under its own name where that is free, so that its functions can be sent to other processes.
    usable = path.stem.isidentifier() and path.stem not in sys.modules and util.find_spec(path.stem) is None
    name = path.stem if usable else f"_gate_{len(sys.modules)}"
    spec = util.spec_from_file_location(name, path)
    assert spec and spec.loader
    module = sys.modules[name] = util.module_from_spec(spec)
    sys.path.append(str(path.parent))  # last, so that gates/json.py shadows nothing
    try:
        exec(compile(path.read_bytes(), str(path), "exec"), module.__dict__)  # leaves no __pycache__
    except SyntaxError as error:
        raise UserError(f"{error.filename or path}:{error.lineno}: {error.msg}.") from None
    except ModuleNotFoundError as error:
        remedy = "Install it; if it is your own project, with `pip install -e .`."
        raise UserError(f"{path} imports {error.name}, which is not installed. {remedy}") from None
    except UserError as error:
        raise UserError(f"{path}: {error}") from None
    return module


def gates_in(path: Path) -> dict[str, Gate]:
    module = _import(path.resolve())
    return {value.name: value for value in vars(module).values() if isinstance(value, Gate)}


def gate_files(book: Path | None) -> list[Path]:
    return [*_built_in().values(), *(_files(book / "gates").values() if book else ())]


def _locate(path: Path, book: Path) -> Path:
    return path if path.exists() or not (book / path).exists() else book / path


def _no_such_file(path: Path) -> UserError:
    return UserError(
        f"{path}: no such file. {suggest(path.name, [p.name for p in path.parent.glob('*.py')])}"
    )


def _in_file(path: Path, name: str) -> Gate:
    if not path.is_file():
        raise _no_such_file(path)
    found = gates_in(path)
    if not found:
        raise UserError(f"{path} holds no gate. Decorate a function with @gate(question, rules=[...]).")
    if not name and len(found) > 1:
        raise UserError(f"{path} holds several gates. Choose one with {path}:NAME, from: {', '.join(found)}.")
    if name and name.replace("_", "-") not in found:
        raise UserError(f"{path} has no gate {name!r}. {suggest(name, found)}")
    return found[name.replace("_", "-")] if name else next(iter(found.values()))


def _find(reference: str, book: Path) -> Gate:
    """The gate named by `NAME` or `FILE.py[:NAME]`. The book's own gates come before the built-in ones."""
    file, colon, name = reference.rpartition(".py:")
    if colon or reference.endswith(".py"):
        return _in_file(_locate(Path(file + ".py" if colon else reference), book), name if colon else "")
    wanted = reference.replace("_", "-")
    own, built_in = _files(book / "gates"), _built_in()
    if namesake := own.get(wanted) or built_in.get(wanted):
        found = gates_in(namesake)
        if wanted in found or len(found) == 1:
            return found.get(wanted) or next(iter(found.values()))
    known = {name: gate for path in own.values() for name, gate in gates_in(path).items()}
    if wanted not in known:
        raise _Unknown(f"Unknown gate {reference!r}. {suggest(wanted, [*known, *built_in])}")
    return known[wanted]


def _adapted(path: Path) -> Gate | None:
    """Another tool's benchmarks, where the file or folder shows which tool's they are."""
    from . import asv

    if path.suffix == ".py" and syntax.is_triton_script(path):
        from . import triton_script

        return triton_script.adapt(path)
    if found := asv.find(path):
        return asv.adapt(found)
    return suite.adapt(path, "") if path.suffix == ".py" and syntax.is_suite(path) else None


def load(request: Request) -> Gate:
    """A gate of what the request names: commands, a suite, a Triton script, a gate file or a gate's name."""
    if request.commands:
        from . import command_gate

        return command_gate.adapt(request.commands, request)
    file, colons, node = request.gate.partition("::")
    path = _locate(Path(file), request.book)
    if colons and not path.is_file():
        raise _no_such_file(path)
    if colons:
        return suite.adapt(path, node) if syntax.is_suite(path) else _in_file(path, node)
    if path.is_file() and (adapted := _adapted(path)):
        return adapted
    if path.is_dir() and ("/" in file or os.sep in file or file == "."):
        return _adapted(path) or suite.adapt(path, "")
    try:
        return _find(request.gate, request.book)
    except _Unknown:
        if path.is_dir():
            return _adapted(path) or suite.adapt(path, "")
        raise


def place_of(request: Request) -> Path | None:
    """The file or folder that a request names, without importing it. None for a gate's name or commands."""
    name = request.gate.partition("::")[0]
    file, colon, _ = name.rpartition(".py:")
    path = _locate(Path(f"{file}.py" if colon else name), request.book)
    named = name.replace("_", "-") in {**_built_in(), **_files(request.book / "gates")}
    if request.commands or named or not path.exists():
        return None
    from . import asv

    return found.chosen if (found := asv.find(path)) else path.resolve()


def patterns_of(folder: Path) -> tuple[str, ...]:
    """The files in a suite's folder that are its benchmarks."""
    from . import asv

    return found.patterns if (found := asv.find(folder)) else ("test_*.py", "*_test.py", "conftest.py")


def reference_to(gate: Gate) -> str:
    """What `gatebook run` would be given for a gate."""
    path = Path(inspect.getfile(inspect.unwrap(gate.function)))
    return f"{path}:{gate.name}" if path.suffix == ".py" and not is_built_in(path) else gate.name
