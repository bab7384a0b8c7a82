"""Gatebook as a stranger gets it: installed outside the checkout, with no kernels extra and no compiler."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from support.books import ROOT

ENV = {
    key: value for key, value in os.environ.items() if key not in ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE")
} | {"CC": "false", "CXX": "false"}  # no install may need a compiler
DECODE = """\
import sys, torch
sys.path.insert(0, sys.argv[1])
from gatebook_kernels.attention import decode
x = torch.randn(1, 1, 1, 8)
assert decode(x, x, x).equal(x)
print(sys.modules["gatebook_kernels.attention.cpu.kernel"].__file__)
"""


def call(*argv, cwd=None, codes=(0,)):
    result = subprocess.run(
        list(map(str, argv)), cwd=cwd, env=ENV, capture_output=True, text=True, timeout=600
    )
    assert result.returncode in codes, result.stdout + result.stderr
    return result


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    folder = tmp_path_factory.mktemp("source")
    for name in ("tooling", "kernels"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    for step in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-m", "All"],
    ):
        call("git", *step, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def packages(tmp_path_factory, source):
    folder = tmp_path_factory.mktemp("venv")
    call(sys.executable, "-m", "venv", "--without-pip", folder)
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin/python"]
    call(*pip, "install", "--no-compile", f"git+{source.as_uri()}")
    return next(folder.glob("lib/*/site-packages"))


def test_a_wheel_holds_what_an_install_from_git_gives(source, packages, tmp_path):
    call(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, source)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        held = {name: wheel.read(name) for name in wheel.namelist() if ".dist-info/" not in name}
    files = (path for name in ("gatebook", "gatebook_kernels") for path in (packages / name).rglob("*"))
    installed = [path for path in files if path.is_file() and path.suffix != ".pyc"]
    assert held == {path.relative_to(packages).as_posix(): path.read_bytes() for path in installed}


def test_init_run_correct_build(packages, tmp_path):
    programs = packages.parents[2] / "bin"
    gatebook, book = programs / "gatebook", tmp_path / "book"
    call(gatebook, "init", book)
    call(gatebook, "run", "example", "--quick", cwd=book, codes=(0, 3))
    (record,) = book.glob("records/*/record.yaml")
    before = record.read_bytes()
    call(
        gatebook,
        "correct",
        "example@latest",
        "--quote",
        "speedup of set over list",
        "--text",
        "Zanzibar.",
        cwd=book,
    )
    call(gatebook, "build", cwd=book)
    assert record.read_bytes() == before
    assert "Zanzibar" in (book / "site/records" / record.parent.name / "index.html").read_text()
    call(programs / "mkdocs", "build", "--strict", cwd=book)
    assert "[kernels]" in call(gatebook, "run", "decode-attention", cwd=book, codes=(2,)).stderr
    # The installed copy's CPU kernel runs, given the extra's packages: here, those of this Python.
    assert call(sys.executable, "-c", DECODE, packages).stdout.startswith(str(packages))
    assert "Requires-Dist: llvmlite" in next(packages.glob("gatebook-*/METADATA")).read_text()
