"""Finding gates: in a file, in the book's `gates/` folder, or among the built-in ones."""

import sys
from importlib import import_module, util
from pathlib import Path
from types import ModuleType

from ..errors import UserError, suggest
from .definition import Gate
from .request import Request

BUILT_IN = Path(__file__).parents[1] / "builtin"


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
        raise UserError(f"{path} imports {error.name}, which is not installed. Install it.") from None
    except UserError as error:
        raise UserError(f"{path}: {error}") from None
    return module


def gates_in(path: Path) -> dict[str, Gate]:
    module = _import(path.resolve())
    return {value.name: value for value in vars(module).values() if isinstance(value, Gate)}


def gate_files(book: Path | None) -> list[Path]:
    return [*_built_in().values(), *(_files(book / "gates").values() if book else ())]


def _in_file(path: Path, name: str) -> Gate:
    if not path.is_file():
        raise UserError(
            f"{path}: no such file. {suggest(path.name, [p.name for p in path.parent.glob('*.py')])}"
        )
    found = gates_in(path)
    if not found:
        raise UserError(f"{path} holds no gate. Decorate a function with @gate(question, rules=[...]).")
    if not name and len(found) > 1:
        raise UserError(f"{path} holds several gates. Choose one with {path}:NAME, from: {', '.join(found)}.")
    if name and name.replace("_", "-") not in found:
        raise UserError(f"{path} has no gate {name!r}. {suggest(name, found)}")
    return found[name.replace("_", "-")] if name else next(iter(found.values()))


def find(reference: str, book: Path) -> Gate:
    """The gate named by `NAME` or `FILE.py[:NAME]`. The book's own gates come before the built-in ones."""
    file, colon, name = reference.rpartition(".py:")
    if colon or reference.endswith(".py"):
        path = Path(file + ".py" if colon else reference)
        return _in_file(
            path if path.exists() or not (book / path).exists() else book / path, name if colon else ""
        )
    wanted = reference.replace("_", "-")
    own, built_in = _files(book / "gates"), _built_in()
    if namesake := own.get(wanted) or built_in.get(wanted):
        found = gates_in(namesake)
        if wanted in found or len(found) == 1:
            return found.get(wanted) or next(iter(found.values()))
    known = {name: gate for path in own.values() for name, gate in gates_in(path).items()}
    if wanted not in known:
        raise UserError(f"Unknown gate {reference!r}. {suggest(wanted, [*known, *built_in])}")
    return known[wanted]


def load(request: Request) -> Gate:
    return find(request.gate, request.book)
