"""Gatebook with the lowest version of each dependency that it declares, and the newest of what those need."""

import os
import re
import subprocess
import sys
import tomllib

from support.books import ROOT
from support.imports import DATA
from support.notes import commit

REPORT = """\
# Report

> [!NOTE]
> It takes $O(n^2)$ steps.[^1] <sub>Small</sub><script>alert(1)</script>

[^1]: A footnote.
"""


def floors():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert [each for each in declared if ">=" not in each] == []
    return [re.sub(r">=([^,;]+)(,[^;]*)?", r"==\1", each) for each in declared]


def test_the_lowest_versions_work(tmp_path):
    packages, book = tmp_path / "packages", tmp_path / "book"
    environment = os.environ | {"PYTHONPATH": str(packages), "XDG_CACHE_HOME": str(tmp_path / "cache")}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    install = [sys.executable, "-m", "pip", "install", "--no-compile", "--target", packages, ROOT, *floors()]
    result = subprocess.run(install, capture_output=True, text=True, timeout=600)
    assert result.returncode == 0, result.stderr
    assert "does not provide the extra" not in result.stderr
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "bare"], check=True)

    def gatebook(*arguments, codes=(0,), cwd=tmp_path):
        command = [tmp_path / "bare/bin/python", "-m", "gatebook", *arguments]
        result = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
        assert result.returncode in codes, result.stdout + result.stderr
        return result.stdout + result.stderr

    (tmp_path / "report.md").write_text(REPORT)
    assert "--columns" in gatebook("import", "--help")
    assert "Missing argument" in gatebook("show", codes=(2,))
    gatebook("init", book)
    gatebook("run", "example", "--quick", "--book", book, codes=(0, 3))
    (book / "work.sh").write_text("true")
    commit(book)
    commands = ["--cmd", "a=sh work.sh", "--set", "rounds=1", "--within", "100", "--no-profile"]
    assert "Verdict: pass" in gatebook("run", *commands, "--against", "HEAD", cwd=book)
    gatebook("import", "report.md", DATA / "hyperfine-2.json", "--book", book)
    gatebook("correct", "report@latest", "--quote", "steps", "--text", "Zanzibar.", "--book", book)
    gatebook("build", "--book", book)
    page = next(book.glob("site/records/*-report-*/index.html")).read_text()
    assert ("Zanzibar" in page, "<math" in page, "alert(1)</script>" in page) == (True, True, False)
