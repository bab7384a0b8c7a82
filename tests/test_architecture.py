import ast
import re
import subprocess
import sys
from collections import defaultdict
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest

import gatebook as public
from gatebook.cli import application
from support.books import ROOT, gatebook

MEANING = {"record", "text", "analysis", "view"}
MAY_IMPORT = {
    "record": set(),
    "text": {"record"},
    "analysis": {"record", "text"},
    "view": {"record", "text", "analysis"},
    "book": MEANING,
    "measure": MEANING | {"book", "importers"},
    "revisions": MEANING | {"book", "measure"},
    "cluster": MEANING | {"book", "measure", "revisions"},
    "importers": MEANING | {"book"},
    "render": MEANING | {"book"},
    "site": MEANING | {"book", "render"},
    "builtin": set(),  # the public API only
    "cli": MEANING | {"book", "measure", "revisions", "cluster", "importers", "render", "site"},
}


def imports(root, folder):
    for path in (ROOT / root / folder).rglob("*.py"):
        package = ".".join(path.relative_to(ROOT / root).parts[:-1])
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                yield from ((path, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                module = resolve_name("." * node.level + (node.module or ""), package)
                yield from ((path, f"{module}.{alias.name}") for alias in node.names)


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_point_one_way(layer):
    found = list(imports("tooling", f"gatebook/{layer}"))
    assert found
    for path, name in found:
        top, second, *_ = [*name.split("."), ""]
        if top == "gatebook" and second in MAY_IMPORT:
            assert second in MAY_IMPORT[layer] | {layer}, (path, name)
        assert top != "gatebook_kernels" or layer == "builtin", (path, name)
        assert top != "torch" or layer in ("builtin", "measure"), (path, name)


def test_every_package_has_its_row():
    folders = {path.parent.name for path in (ROOT / "tooling/gatebook").glob("*/__init__.py")}
    assert folders == set(MAY_IMPORT)


def test_an_underscore_means_private_to_one_module():
    for root, package in (("tooling", "gatebook"), ("kernels", "gatebook_kernels")):
        assert [p for p in (ROOT / root).rglob("_*.py") if not p.name.startswith("__")] == []
        ours = [(path, name) for path, name in imports(root, package) if name.startswith("gatebook")]
        assert [each for each in ours if re.search(r"\._[^_]", each[1])] == []


@pytest.mark.parametrize(
    ("pattern", "home"),
    [
        (r"""(?<!join\()\[\s*["']git["']\s*,""", "book/git/command.py"),
        (r"""pass_fds=""", "measure/run/launcher.py"),
        (r"""schedule\.orders\(""", "measure/timing/sampler.py"),
        (r"""(startswith|removeprefix)\(\(?["'](case|arm|note|rule|finding|env|section)/""", None),
    ],
    ids=["running git", "starting a worker", "sampling", "taking an address apart"],
)
def test_a_job_is_done_in_one_place(pattern, home):
    top = ROOT / "tooling/gatebook"
    found = [
        path.relative_to(top).as_posix()
        for path in top.rglob("*.py")
        if re.search(pattern, path.read_text()) and "builtin" not in path.parts
    ]
    assert found == ([home] if home else [])


def test_the_kernels_never_import_gatebook():
    assert [
        found for found in imports("kernels", "gatebook_kernels") if found[1].split(".")[0] == "gatebook"
    ] == []
    assert not (ROOT / "kernels/__init__.py").exists()


def test_the_public_api_is_documented():
    page = "".join((ROOT / f"docs/{name}.md").read_text() for name in ("writing-gates", "python"))
    assert [name for name in public.__all__ if not re.search(rf"`{name}\b", page)] == []


def test_listing_gates_needs_neither_torch_nor_mkdocs(tmp_path):
    (tmp_path / "records").mkdir()
    code = "import sys; sys.modules.update(torch=None, mkdocs=None); import gatebook.cli as c; c.main()"
    result = subprocess.run(
        [sys.executable, "-c", code, "gates", "--book", tmp_path],
        cwd=ROOT / "tooling",
        capture_output=True,
        text=True,
    )
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.count("(built in)") == len(
        list((ROOT / "tooling/gatebook/builtin").glob("*/gate.py"))
    )


@pytest.mark.parametrize(
    "command", application().registered_commands, ids=lambda c: c.name or c.callback.__name__
)
def test_help_gives_an_example(command):
    name = command.name or command.callback.__name__
    shown = gatebook(name, "--help").stdout
    assert re.search(rf"Examples?:\n\s+gatebook {name}", shown)
    assert "--book" in shown


def test_shell_completion():
    env = {"_GATEBOOK_COMPLETE": "complete_bash", "COMP_WORDS": "gatebook ret", "COMP_CWORD": "1"}
    assert gatebook(env=env).stdout.split() == ["retract"]


def test_no_modules_import_each_other_in_a_circle():
    top, needs = ROOT / "tooling", {}
    names = {".".join(path.relative_to(top).with_suffix("").parts): path for path in top.rglob("*.py")}
    for name, path in names.items():
        nodes = [node for node in ast.walk(ast.parse(path.read_text())) if isinstance(node, ast.ImportFrom)]
        homes = [(resolve_name("." * n.level + (n.module or ""), name.rpartition(".")[0]), n) for n in nodes]
        used = {
            f"{home}.{a.name}" if f"{home}.{a.name}" in names else home for home, n in homes for a in n.names
        }
        needs[name] = used & names.keys()
    assert len(list(TopologicalSorter(needs).static_order())) > 200


def test_a_class_name_stands_for_one_thing():
    """But for what a gate yields, which is stored under the same name, and the built-in gates' own."""
    homes = defaultdict(list)
    for path in (ROOT / "tooling/gatebook").rglob("*.py"):
        for name in re.findall(r"^class (\w+)", path.read_text(), re.MULTILINE):
            is_stored_form = path.parent.name == "record" and name in public.__all__
            if not is_stored_form and "builtin" not in path.parts:
                homes[name].append(path.name)
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}


def test_a_worker_imports_only_the_standard_library_and_the_gate_api():
    code = "import sys, gatebook.measure.run.worker, gatebook.measure.machine.ceilings; print(*sys.modules)"
    loaded = subprocess.check_output(
        [sys.executable, "-S", "-c", code], cwd=ROOT / "tooling", text=True
    ).split()
    assert {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names == {"__main__", "gatebook"}
    assert [name for name in loaded if re.match(r"gatebook\.(book|view|revisions|record\.[^i])", name)] == []
