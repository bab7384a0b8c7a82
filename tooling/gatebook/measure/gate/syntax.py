"""What kind of file a Python file is. It is read and not imported, since that is for its own tool to do."""

import ast
from pathlib import Path

FIXTURES = ("benchmark", "benchmark_weave", "codspeed_benchmark")
MARKERS = ("benchmark", "codspeed_benchmark")


def nodes(path: Path) -> list[ast.AST]:
    try:
        return list(ast.walk(ast.parse(path.read_bytes())))
    except (OSError, SyntaxError, ValueError):
        return []


def _last_name(node: ast.AST) -> str | None:
    node = node.func if isinstance(node, ast.Call) else node
    return node.attr if isinstance(node, ast.Attribute) else node.id if isinstance(node, ast.Name) else None


def uses_gatebook(path: Path) -> bool:
    return any(
        getattr(node, "module", None) == "gatebook"
        or {"gate", "gatebook"} & {each.name for each in node.names}
        for node in nodes(path)
        if isinstance(node, ast.ImportFrom | ast.Import)
    )


def is_suite(path: Path) -> bool:
    """Whether it holds tests and no gate."""
    found = nodes(path)
    for_pytest = any(
        (isinstance(node, ast.arg) and node.arg in FIXTURES)
        or (isinstance(node, ast.Attribute) and node.attr in MARKERS and _last_name(node.value) == "mark")
        for node in found
    )
    is_named_so = path.stem.startswith("test_") or path.stem.endswith("_test")
    return bool(found) and (for_pytest or is_named_so) and not uses_gatebook(path)


def is_triton_script(path: Path) -> bool:
    return "perf_report" in map(_last_name, nodes(path)) and not uses_gatebook(path)


def holds_kernels(path: Path) -> bool:
    """Whether it is a Triton script that defines the kernels which it times, as the tutorials do."""
    return is_triton_script(path) and "jit" in map(_last_name, nodes(path))
