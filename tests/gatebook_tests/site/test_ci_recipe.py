"""The script that docs/publishing.md gives for gating a pull request."""

import os
import re
import subprocess
import sys

import pytest
from ruamel.yaml import YAML

from support.books import ROOT, make_book
from support.notes import commit, git

GATE = """\
from gatebook import Case, bound, gate

@gate("Is the cache small?", rules=[bound("entries", at_most=10)])
def example():
    yield Case({{}}, arms={{"only": lambda: 0}}, values={values}, timer="none")
"""
PROGRAMS = f'gatebook() {{ "{sys.executable}" -m gatebook "$@"; }}\ngh() {{ cp "${{@: -1}}" posted.md; }}\n'


@pytest.mark.parametrize(
    ("values", "code", "outcome"),
    [({"entries": 9}, 0, "meets"), ({"entries": 11}, 1, "misses"), ({"other": 1}, 0, "could not be judged")],
)
def test_only_a_fail_blocks_and_every_verdict_is_posted(tmp_path, values, code, outcome):
    page = (ROOT / "docs/publishing.md").read_text(encoding="utf-8")
    job = YAML(typ="safe").load(re.search(r"```yaml\n(name: .*?)```", page, re.DOTALL)[1])["jobs"]["gate"]
    make_book(tmp_path)
    (tmp_path / "gates").mkdir()
    (tmp_path / "gates/example.py").write_text(GATE.format(values=values))
    commit(tmp_path)
    git(tmp_path, "update-ref", "refs/remotes/origin/main", "HEAD")
    given = {
        "GITHUB_BASE_REF": "main",
        "GITHUB_STEP_SUMMARY": "summary.md",
        "PYTHONPATH": str(ROOT / "tooling"),
    }
    result = subprocess.run(
        ["bash", "-ec", PROGRAMS + job["steps"][-1]["run"]],
        cwd=tmp_path,
        env=os.environ | job["env"] | given,
        capture_output=True,
        text=True,
    )
    assert result.returncode == code, result.stderr
    assert outcome in (tmp_path / "posted.md").read_text(encoding="utf-8")
