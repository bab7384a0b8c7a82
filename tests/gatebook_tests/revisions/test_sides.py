"""Each side is a whole checkout with an environment of its own."""

import json
import os
import re
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest

from gatebook.measure.gate.request import CommandLine
from gatebook.render import outline
from gatebook.revisions import layer, requirements, runs
from gatebook.revisions.home import apart
from gatebook.revisions.installed import Python
from support.projects import COUNTED, library

pytestmark = pytest.mark.usefixtures("one_pair")

SUITE = """
    import pytest, mylib

    def test_kept(benchmark):
        benchmark(int)
"""
EXTENSION = """
    #include <Python.h>
    static struct PyModuleDef definition = {PyModuleDef_HEAD_INIT, "_fast", 0, -1};
    PyMODINIT_FUNC PyInit__fast(void) {
        PyObject *module = PyModule_Create(&definition);
        PyModule_AddIntConstant(module, "COST", %d);
        return module;
    }
"""
WITH_FALLBACK = """
    OUTPUT = 1
    try:
        from ._fast import COST
    except ImportError:
        COST = 100
"""


@pytest.fixture(autouse=True)
def no_plugins(monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")


def against(sample, *more, **request):
    return runs.against(sample.project(**request), "HEAD", sample.book, *more)


def viewed(outcome):
    assert outcome.entry, outcome.ending
    return outcome.entry.view()


def gain(outcome):
    return viewed(outcome).figure("rule/1").value


def costing(expression, imports=""):
    return {
        "gates/work.py": COUNTED.replace("mylib.COST", expression).replace(
            "import mylib", imports or "import mylib"
        )
    }


@pytest.mark.parametrize(
    "reading",
    [
        "open('data/cost').read()",
        "subprocess.check_output(['cat', 'data/cost'])",
        "subprocess.check_output([sys.executable, '-c', 'import mylib; print(mylib.read())'], cwd='/')",
        "open(os.environ['COST_FILE']).read()",
    ],
)
def test_files_and_children_are_the_sides_own(sample, monkeypatch, reading):
    monkeypatch.setenv("COST_FILE", str(sample.top / "data/cost"))
    source = "OUTPUT = 1\ndef read(): return open(__file__.replace('mylib.py', 'data/cost')).read()"
    gate = costing(f"int({reading})", "import os, subprocess, sys, mylib")
    sample.commit({"mylib.py": source, "data/cost": "4", "README": "", **gate})
    sample.write({"data/cost": "8", "README": "more"})
    outcome = against(sample)
    paired = viewed(outcome).published.baseline.paired
    assert (gain(outcome), paired.changed, paired.reached) == (0.5, 2, ["data/cost"])


KEEPS_ITS_BUILD = """
    import os, pathlib, tempfile
    OUTPUT, built = {0}, pathlib.Path({0}, "mylib", "cost")
    if not built.exists():
        built.parent.mkdir(parents=True)
        built.write_text("{1}")
    COST = int(built.read_text())
"""


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / ".cache"))
    for name in ("HF_HOME", "TRITON_HOME"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path


@pytest.mark.parametrize(
    "place", ["tempfile.gettempdir()", "pathlib.Path.home()", "os.path.expanduser('~/.cache')"]
)
def test_a_side_never_finds_what_other_code_has_cached(sample, home, place):
    sample.commit({"mylib.py": KEEPS_ITS_BUILD.format(place, 4), "gates/work.py": COUNTED})
    sample.write({"mylib.py": KEEPS_ITS_BUILD.format(place, 8), "../.cache/mylib/cost": "1"})
    outcome = against(sample)
    assert gain(outcome) == 0.5
    assert [c.state for c in viewed(outcome).published.checks if c.name == "same-output"] == ["ok"]


def test_a_side_finds_the_users_credentials_models_and_triton_kernels(sample, home):
    files = [".netrc", ".config/tool/key", ".cache/whisper/model", ".cache/mine/model"]
    reading = f"mylib.COST * len([open(os.path.expanduser('~/' + each)) for each in {files}])"
    lasting = f"(os.environ['TRITON_HOME'], os.environ['HF_HOME']) == ('{home}', '{home}/.cache/huggingface')"
    gate = costing(reading, f"import os, mylib; assert {lasting}")
    sample.commit(library(4) | gate | {"gatebook.yaml": "shared: [~/.cache/mine]"})
    sample.write(library(8) | {f"../{each}": "" for each in files})
    assert gain(against(sample)) == 0.5
    assert all((home / each).exists() for each in files)


def test_a_home_that_cannot_be_read_is_passed_over(home, monkeypatch):
    (home / "closed").mkdir(mode=0)
    monkeypatch.setenv("HOME", str(home / "closed"))
    with apart(home, []) as variables:
        assert os.listdir(variables["HOME"]) == [".cache"]  # noqa: PTH208


def test_the_working_tree_is_not_imported_by_way_of_the_home(sample, home):
    imports = "import os, sys, other; sys.path.insert(0, os.path.expanduser('~/my project')); import mylib"
    sample.commit(library(4) | costing("mylib.COST", imports) | {"other.py": ""})
    sample.write(library(8))
    assert against(sample).ending.message.startswith("mylib.py was read from the working tree")


def test_code_beside_the_gate_is_the_revisions_and_new_inputs_there_are_shared(sample):
    gate = COUNTED.replace(
        "import mylib", "from pkg.text import mylib; open('pkg/text/input'), open('pkg/text/big')"
    )
    sample.commit(library(4, name="pkg/text/mylib.py") | {".gitignore": "big"})
    sample.write(
        library(8, name="pkg/text/mylib.py")
        | {"pkg/text/speed.py": gate, "pkg/text/input": "", "pkg/text/big": ""}
    )
    assert gain(against(sample, gate="pkg/text/speed.py")) == 0.5


def test_a_new_module_in_a_package_that_holds_its_suite_is_the_change(sample):
    sample.commit({"pkg/__init__.py": "", "pkg/conftest.py": "", "pkg/tests/test_speed.py": SUITE})
    sample.write({"pkg/rules/new.py": "", "pkg/tests/data/new": ""})
    project = sample.project(gate="./pkg")
    with project.sides.make(project.version(project.repository.revision("HEAD"))) as made:
        assert made.inputs == {Path("pkg/tests/data/new")}


def test_ignored_code_does_not_stand_for_its_changed_source(sample):
    gate = costing("mylib.COST", "import mylib, other")
    sample.commit(library(4, name="source") | gate | {".gitignore": "mylib.py", "other.py": ""})
    sample.write(library(8, name="source") | library(8))
    assert "mylib.py, which git ignores" in against(sample).ending.message


def test_an_installed_wheel_does_not_stand_for_the_changed_package(sample, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site-packages"))
    gate = costing("mylib.COST", "import mylib, other")
    sample.commit(library(4, name="python/mylib/__init__.py") | gate | {"other.py": ""})
    for folder in ("python", "../site-packages"):
        sample.write(library(8, name=f"{folder}/mylib/__init__.py"))
    assert "Add python to `paths`" in against(sample).ending.message


def test_what_the_book_lists_is_shared(sample):
    gate = costing("mylib.COST * int(open('sets/size').read()) * int(open('inputs/size').read())")
    settings = {"gatebook.yaml": "shared: [sets, inputs]", ".gitignore": "sets/"}
    sample.commit(library(4) | gate | settings | {"inputs/size": "1"})
    sample.write(library(8) | {"inputs/size": "3", "sets/size": "5"})
    assert gain(against(sample)) == 0.5


def test_a_gate_in_a_linked_folder_is_left_as_it_is(sample):
    sample.commit(library(4) | {"gatebook.yaml": "shared: [bench, bench/*]", ".gitignore": "bench/"})
    sample.write(library(8) | {"bench/speed.py": COUNTED, "bench/input": ""})
    assert gain(against(sample, gate="bench/speed.py")) == 0.5
    assert (sample.top / "bench/speed.py").exists()


def test_a_link_out_of_the_repository_and_a_cache_inside_it(sample, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(sample.top / ".cache"))
    gate = costing("mylib.COST * int(open('sets/size').read())")
    sample.commit(library(4) | gate | {"gatebook.yaml": "shared: [sets]", ".gitignore": "sets\n.cache"})
    sample.write(library(8) | {"../large/size": "5"})
    (sample.top / "sets").symlink_to("../large")
    assert gain(against(sample)) == 0.5


def test_a_module_beside_the_gate_that_became_a_package_is_the_revisions(sample):
    gate = {"pkg/speed.py": COUNTED.replace("import mylib", "from pkg import mylib")}
    sample.commit(library(4, name="pkg/mylib.py") | gate)
    (sample.top / "pkg/mylib.py").unlink()
    sample.write(library(8, name="pkg/mylib/__init__.py"))
    assert gain(against(sample, gate="pkg/speed.py")) == 0.5


def test_a_base_that_runs_only_what_it_was_given_is_refused(sample):
    sample.commit(library(4, name="pkg/mylib.py"))
    sample.git("rm", "-r", "pkg")
    gate = {"src/pkg/speed.py": COUNTED.replace("import mylib", "from pkg import mylib")}
    sample.write(library(8, name="src/pkg/mylib.py") | gate)
    assert against(sample, gate="src/pkg/speed.py").ending.message.startswith("Nothing from the checkout")


def test_the_verdicts_line_says_when_no_changed_file_was_reached(sample):
    sample.commit(library(4) | {"gates/work.py": COUNTED, "other.py": ""})
    sample.write({"other.py": "slower"})
    line = outline.verdict(viewed(against(sample))).markdown
    assert line == "Verdict: **pass**. The measurement did not reach the changed file."


def test_a_changed_file_that_is_read_from_the_working_tree_is_refused(sample):
    reading = f"sum(int(subprocess.check_output(['cat', '{sample.top}/cost'])) for _ in range(3))"
    sample.commit(library(4) | {"cost": "4"} | costing(reading, "import subprocess, mylib"))
    sample.write({"cost": "8"})
    outcome = against(sample)
    assert (outcome.entry, outcome.ending.message[:36]) == (None, "cost was read from the working tree,")


def test_a_commands_program_is_found_from_the_top(sample, monkeypatch):
    sample.write({"bin/tool": "#!/bin/sh\necho gatebook: cost=4", "inner/x": ""})
    (sample.top / "bin/tool").chmod(0o755)
    sample.commit()
    sample.write({"bin/tool": "#!/bin/sh\necho gatebook: cost=8"})
    monkeypatch.chdir(sample.top / "inner")
    record = viewed(against(sample, gate="", commands=CommandLine(["bin/tool"]))).published
    assert [each.cases[0].arms[0].metrics["cost"].value for each in (record, record.baseline)] == [8, 4]


def native(cost):
    return {"mylib/__init__.py": WITH_FALLBACK, "mylib/_fast.c": EXTENSION % cost, "gates/work.py": COUNTED}


def test_a_project_with_native_code_is_built_for_each_side(sample):
    setup = """
        from setuptools import Extension, setup
        setup(name="mylib", packages=["mylib"], ext_modules=[Extension("mylib._fast", ["mylib/_fast.c"])])
    """
    sample.commit(native(4) | {"setup.py": setup})
    sample.write(native(8))
    outcome = against(sample)
    assert gain(outcome) == 0.5
    assert "did not reach" not in outline.verdict(viewed(outcome)).markdown
    assert sample.git("status", "--porcelain", "--ignored", "mylib").split() == ["M", "mylib/_fast.c"]


def test_a_build_does_not_stand_for_changed_modules_that_were_not_read(sample):
    settings = {"gatebook.yaml": "build: echo 4 > cost", "other.py": "", "README.md": ""}
    sample.commit(library(4) | costing("int(open('cost').read())") | settings)
    sample.write({"other.py": "slower", "README.md": "more"})
    assert "did not reach any of the 2" in outline.verdict(viewed(against(sample))).markdown


def test_a_fallback_is_never_timed_for_the_users_extension(sample):
    sample.commit(native(4) | {".gitignore": "*.so"})
    sample.write(native(8) | {"mylib/_fast.so": ""})
    assert "a fallback would be timed" in against(sample).ending.message


@pytest.fixture
def wheels(tmp_path, monkeypatch):
    """Two releases of a package, and no index."""
    for version in (4, 8):
        info = f"priced-{version}.dist-info"
        with zipfile.ZipFile(tmp_path / f"priced-{version}-py3-none-any.whl", "w") as wheel:
            wheel.writestr("priced.py", f"COST = {version}")
            wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: priced\nVersion: {version}\n")
            wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
            wheel.writestr(f"{info}/RECORD", "priced.py,,\n")
    site = tmp_path / "site-packages"
    zipfile.ZipFile(tmp_path / "priced-4-py3-none-any.whl").extractall(site)
    monkeypatch.setenv("PYTHONPATH", str(site))
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    yield {"mylib.py": "from priced import COST\nOUTPUT = 1", "gates/work.py": COUNTED}
    assert sorted(path.name for path in site.glob("priced*")) == ["priced-4.dist-info", "priced.py"]
    assert (site / "priced.py").read_text() == "COST = 4"


def test_a_changed_pin_is_a_change(sample, wheels):
    sample.commit(wheels | {"requirements.txt": "priced==4"})
    sample.write({"requirements.txt": "priced==8  # newer"})
    outcome = against(sample)
    assert gain(outcome) == 0.5
    assert any("`priced` 8 against 4" in each.text for each in viewed(outcome).published.findings)


def test_a_requirement_is_compared_with_the_usual_environment(sample, wheels):
    sample.commit(wheels)
    assert gain(runs.against(sample.project(), None, sample.book, ["priced>5"])) == 0.5
    failed = runs.against(sample.project(), None, sample.book, ["priced==9"]).ending.message
    assert failed.startswith("Installing priced==9 for") and "No matching distribution" in failed


SAME = "Verdict: **pass**. The sides differ in no file"


@pytest.mark.parametrize(
    ("more", "source"),
    [
        ((["priced>3"],), "from priced import COST\nOUTPUT = 1"),
        ((["priced==8"],), "COST = OUTPUT = 1"),
        (((), sys.executable), "COST = OUTPUT = 1"),
    ],
    ids=["installed already", "never loaded", "this very Python"],
)
def test_the_verdicts_line_says_when_the_environments_act_alike(sample, wheels, more, source):
    sample.commit(wheels | {"mylib.py": source})
    outcome = runs.against(sample.project(), None, sample.book, *more)
    assert outline.verdict(viewed(outcome)).markdown.startswith(SAME)


def test_two_builds_of_one_source_are_said_to_be_the_same(sample):
    build = {"gatebook.yaml": "build: cp source mylib.py", "gates/work.py": COUNTED}
    sample.commit(library(4, name="source") | build)
    assert outline.verdict(viewed(against(sample))).markdown.startswith(SAME)


def test_a_requirement_at_a_relative_path_is_installed_as_it_is_now(sample, wheels, tmp_path):
    sample.commit(wheels)
    name = "../priced-8-py3-none-any.whl"
    assert gain(runs.against(sample.project(), None, sample.book, [name])) == 0.5
    with zipfile.ZipFile(name) as wheel:
        files = {each: wheel.read(each) for each in wheel.namelist()}
    with zipfile.ZipFile(name, "w") as wheel:
        for each, data in (files | {"priced.py": "COST = 16"}).items():
            wheel.writestr(each, data)
    assert gain(runs.against(sample.project(), None, sample.book, [name])) == 0.25


def test_what_a_build_installs_is_the_sides_own(sample, wheels, monkeypatch):
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    apart = f"test $(python -c 'import sys; print(sys.prefix)' | grep -cxF '{sys.prefix}') = 0"
    build = json.dumps(f"{apart}; python -m pip install priced==$(cat pin)")
    sample.commit(wheels | {"gatebook.yaml": f"build: {build}", "pin": "4"})
    sample.write({"pin": "8"})
    assert gain(against(sample)) == 0.5


@pytest.mark.parametrize(
    "finds",
    ["$CONDA_PREFIX/bin/python", "python"],  # as maturin does, and as `pip install` does
)
def test_a_build_installs_nothing_into_another_active_environment(sample, tmp_path, monkeypatch, finds):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "active"], check=True)
    monkeypatch.delenv("VIRTUAL_ENV", raising=False)
    monkeypatch.setenv("CONDA_PREFIX", str(tmp_path / "active"))
    monkeypatch.setenv("PATH", f"{tmp_path}/active/bin:{os.defpath}")
    site = f"$(\"{finds}\" -c 'import site; print(site.getsitepackages()[0])')"
    build = json.dumps(f'cp source "{site}/mylib.py"')
    sample.commit(library(4, name="source") | {"gatebook.yaml": f"build: {build}", "gates/work.py": COUNTED})
    sample.write(library(8, name="source"))
    assert gain(against(sample)) == 0.5
    assert not list((tmp_path / "active").rglob("mylib.py"))


def test_another_python_needs_nothing_of_gatebook(sample, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "bare"], check=True)
    source = "import importlib.util\nOUTPUT, COST = 1, 4 if importlib.util.find_spec('pydantic') else 8"
    sample.commit({"mylib.py": source, "gates/work.py": COUNTED})
    assert (
        gain(runs.against(sample.project(), None, sample.book, (), str(tmp_path / "bare/bin/python"))) == 0.5
    )


def test_a_layer_hides_the_projects_install_and_keeps_its_neighbours(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "user"], check=True)
    site = Path(sysconfig.get_path("purelib", vars={"base": tmp_path / "user"}))
    files = {
        "space/ours/__init__.py": "",
        "space/theirs/__init__.py": "",
        "ours.pth": "import os; os.environ['HOOKED'] = '1'",
        "ours-1.dist-info/RECORD": "space/ours/__init__.py,,\nours.pth,,\nours-1.dist-info/RECORD,,\n",
        "ours-1.dist-info/direct_url.json": json.dumps({"url": (tmp_path / "tree").as_uri(), "dir_info": {}}),
        "../../../bin/look": f"#!{tmp_path}/user/bin/python\nimport os, space.theirs, importlib.util as u\n"
        "print(u.find_spec('space.ours'), os.environ.get('HOOKED'))",
    }
    for name, text in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_text(text)
    (tmp_path / "own").mkdir()
    python = Python(str(tmp_path / "user/bin/python"))
    executable = layer.create(
        tmp_path / "my side", python, tmp_path / "own", python.distributions, tmp_path / "tree"
    )
    assert subprocess.check_output(executable.with_name("look"), text=True) == "None None\n"
    assert os.listdir(site / "space/ours") == ["__init__.py"]  # noqa: PTH208


@pytest.mark.parametrize(
    ("name", "form"),
    [
        (
            "requirements.txt",
            "\ufeff-r other.txt\r\nFoo_Bar=={0} \\\n  --hash=sha256:1\r\nsame==1\r\ntool=={0}.1",
        ),
        ("pyproject.toml", '[project]\ndependencies = ["Foo_Bar=={0}", "same==1"]'),
        ("pyproject.toml", '[project.optional-dependencies]\nfast = ["Foo_Bar=={0}", "tool=={0}"]'),
        ("pyproject.toml", '[dependency-groups]\nbench = ["Foo_Bar=={0}", {{include-group = "dev"}}]'),
        ("setup.cfg", "[options]\ninstall_requires =\n  Foo_Bar=={0}\n  same==1"),
        ("setup.py", "setup(install_requires=['Foo_Bar=={0}', 'same==1'])"),
        ("setup.py", "NEEDS = ['Foo_Bar=={0}', 'tool=={0}']\nsetup(install_requires=NEEDS, version='{0}')"),
        ("pyproject.toml", '[tool.poetry.dependencies]\npython = "^3.1{0}"\nFoo_Bar = "{0}"\nsame = "*"'),
        ("pyproject.toml", '[tool.poetry.group.bench.dependencies]\nFoo_Bar = {{version = "{0}"}}'),
        ("Pipfile.lock", '{{"default": {{"Foo_Bar": {{"version": "=={0}"}}, "me": {{"path": "."}}}}}}'),
        (
            "uv.lock",
            '[[package]]\nname="Foo_Bar"\nversion="{0}"\n[[package]]\nname="me"\nversion="{0}"\nsource={{editable="."}}',
        ),
    ],
)
def test_only_the_pins_that_differ_and_are_in_use_are_installed(name, form):
    sides = [({Path(name): form.format(version).encode()}, "") for version in (2, 1)]
    assert requirements.differing(sides, {"foo-bar", "same", "me"}) == [["Foo_Bar==2"], ["Foo_Bar==1"]]


@pytest.mark.parametrize(
    ("poetry", "pip"),
    [
        ("^1.2.3", ">=1.2.3,==1.*"),
        ("^0.2.3", ">=0.2.3,==0.2.*"),
        ("~1.2.3", ">=1.2.3,==1.2.*"),
        ("~=1.2", "~=1.2"),
        (">= 1.2, < 2", ">=1.2,<2"),
        ("1.2.*", "==1.2.*"),
    ],
)
def test_poetrys_ranges_become_pips(poetry, pip):
    files = {Path("pyproject.toml"): f'[tool.poetry.dependencies]\nfoo = "{poetry}"'.encode()}
    assert requirements.differing([(files, ""), ({}, "")], {"foo"}) == [[f"foo{pip}"], []]


@pytest.mark.parametrize(("folder", "lost"), [("data", 1), ("absent", 0)])
def test_a_benchmark_that_lacks_only_its_ignored_data_keeps_a_run_from_passing(sample, folder, lost):
    reading = f"""
    @pytest.mark.parametrize("name", __import__("glob").glob("{folder}/*"))
    def test_reading(benchmark, name):
        benchmark(int)
    """
    sample.commit({"mylib.py": "", "test_speed.py": SUITE + reading, ".gitignore": "data/"})
    sample.write({"data/large": ""})
    record = viewed(against(sample, gate="test_speed.py")).published
    assert [gap.lost and "`shared`" in gap.reason for gap in record.not_measured] == [False, *[True] * lost]


@pytest.mark.parametrize(
    ("before", "after", "words", "lost"),
    [
        ("benchmark(pytest.importorskip('extra').go)", None, "is skipped or gone", True),
        (
            "assert benchmark(lambda: mylib.OUTPUT) == 1",
            "assert benchmark(lambda: mylib.OUTPUT) == 2",
            "not as it",
            True,
        ),
        ("benchmark(lambda: mylib.OLD)", "benchmark(mylib.NEW)", "as the gate is now|not as it", True),
        ("", "benchmark(mylib.NEW)", "is not compared", False),
        ("benchmark(int)", "", "no longer has it", False),
        ("benchmark(int)", "pytest.skip()", "is skipped or gone", True),
    ],
    ids=["skipped", "asserts otherwise", "calls another name", "new", "deleted", "told to skip"],
)
def test_a_benchmark_that_ran_before_must_be_compared_or_deleted(sample, before, after, words, lost):
    def suite(body):
        return {"test_speed.py": SUITE + (f"    def test_other(benchmark): {body}" if body else "")}

    sample.commit({"mylib.py": "OUTPUT = OLD = 1", "extra.py": "go = int", **suite(before)})
    sample.write({"mylib.py": "OUTPUT, NEW = 2, int", "extra.py": "import absent"})
    sample.write({} if after is None else suite(after))
    record = viewed(against(sample, gate="test_speed.py")).published
    assert [gap.lost for gap in record.not_measured if re.search(words, gap.reason)] == [lost]
    assert sum(gap.lost for gap in record.not_measured) == lost


def test_an_arm_that_the_change_skips_on_both_sides_keeps_a_run_from_passing(sample):
    gate = (
        COUNTED.replace('{"work":', '{"other": other, "work":')
        + """
    def other():
        return Report(1, metrics={"cost": 1})
    """
    )
    sample.commit(library(4) | {"gates/work.py": gate})
    skipping = gate.replace("import Case", "import Unsupported, Case")
    sample.write({"gates/work.py": skipping.replace("return Report(1", "raise Unsupported('later')  #")})
    assert viewed(against(sample)).verdict == "no-verdict"


def test_a_lost_case_keeps_a_run_from_passing(sample):
    gate = COUNTED.replace("yield Case({}", 'for n in range(mylib.CASES): yield Case({"n": n}')
    sample.commit({"mylib.py": "COST = OUTPUT = CASES = 2", "gates/work.py": gate})
    sample.write({"mylib.py": "COST = OUTPUT = 2\nCASES = 1"})
    assert viewed(against(sample)).verdict == "no-verdict"


@pytest.mark.parametrize(("before", "state"), [("", "void"), ("@functools.cache", "unknown")])
def test_a_suite_is_checked_for_a_new_result_cache(sample, before, state):
    source = "import functools, time\n{}\ndef parse(): return time.sleep(0.002) or [1]"
    sample.commit(
        {"mylib.py": source.format(before), "test_speed.py": SUITE.replace("(int)", "(mylib.parse)")}
    )
    sample.write({"mylib.py": source.format("@functools.lru_cache")})
    record = viewed(against(sample, gate="test_speed.py")).published
    assert [check.state for check in record.checks if check.name == "result-cache"] == [state]
    assert (record.verdict == "fail") == (state == "void")
