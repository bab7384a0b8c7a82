"""A pytest-benchmark suite as a gate. Only `plugin` imports pytest."""

import ast
import shlex
from pathlib import Path

from ....errors import UserError
from ....record.ids import slug
from ..definition import gate
from ..loaded import Adapted, Feed, Outlet


def is_suite(path: Path) -> bool:
    """Whether a Python file holds tests and no gate. It is not imported, since only pytest may do that."""
    try:
        nodes = list(ast.walk(ast.parse(path.read_bytes())))
    except (OSError, SyntaxError, ValueError):
        return False
    imported = (node for node in nodes if isinstance(node, ast.ImportFrom | ast.Import))
    if any(alias.name in ("gate", "gatebook") for node in imported for alias in node.names):
        return False
    if any(isinstance(node, ast.ImportFrom) and node.module == "gatebook" for node in nodes):
        return False
    asks_for_fixture = any(
        isinstance(n, ast.arg) and n.arg in ("benchmark", "benchmark_weave") for n in nodes
    )
    return asks_for_fixture or path.stem.startswith("test_") or path.stem.endswith("_test")


def adapt(path: Path, node: str) -> Adapted:
    """`node` is what follows `::` in a test's id, or nothing."""
    path = path.resolve()
    target = f"{path}::{node}" if node else str(path)

    def suite(pytest: str = "") -> Feed:
        def run(outlet: Outlet) -> None:
            from . import plugin

            try:
                more = shlex.split(pytest)
            except ValueError as error:
                raise UserError(f"--set pytest={pytest}: {error}.") from None
            plugin.run(path, [target, *more], outlet)

        return Feed(run)

    suite.__name__ = slug(f"{path.stem}-{node}")
    question = f"How long does each benchmark in {path.name}{f'::{node}' if node else ''} take?"
    return Adapted(**vars(gate(question, needs=["pytest"])(suite)), file=path)  # type: ignore[arg-type]
