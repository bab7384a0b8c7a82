"""The composite action's script, with stand-ins for `gh` and for `gatebook`'s exit."""

import json
import os
import re
import shlex
import subprocess
import sys

import pytest
from ruamel.yaml import YAML

from support.books import ROOT, make_record
from support.notes import git

ACTION = YAML(typ="safe").load(ROOT / "action/action.yml")

GH = """
import json, os, re, sys
path = os.environ["COMMENTS"]
comments = json.load(open(path))
assert os.environ["GH_TOKEN"] == "secret"
match sys.argv[1:]:
    case ["api", "--paginate", "repos/o/r/issues/7/comments", "--jq", query]:
        start = re.search(r'select.+body.+startswith."(.*)"', query)[1]
        print(*(n for n, body in enumerate(comments) if body.startswith(start)), sep="\\n")
    case ["api", "--method", "POST", "repos/o/r/issues/7/comments", "--input", "-"]:
        comments.append(json.load(sys.stdin)["body"])
    case ["api", "--method", "PATCH", address, "--input", "-"]:
        comments[int(address.removeprefix("repos/o/r/issues/comments/"))] = json.load(sys.stdin)["body"]
    case _:
        sys.exit(1)
json.dump(comments, open(path, "w"))
"""
GATEBOOK = """#!/bin/sh
if [ "$1" = show ]; then [ "$2" != lost ] || exit 2; echo "Shown: $2"; seq "${LINES_SHOWN:-1}"; exit; fi
printf '%s\\n' "$@" "token=$INPUT_TOKEN$GH_TOKEN" > "$RUNNER_TEMP/arguments"
printf %s "$PRINTED"; echo 'The last words' >&2; exit "$STATUS"
"""


@pytest.fixture
def act(sample, tmp_path):
    sample.commit()
    sample.git("update-ref", "refs/remotes/origin/main", "HEAD")
    (tmp_path / "comments").write_text('["Looks good"]')
    for name, text in {"gh": f"#!{sys.executable} -S{GH}", "gatebook": GATEBOOK}.items():
        (tmp_path / name).write_text(text)
        (tmp_path / name).chmod(0o755)
    (tmp_path / "python").symlink_to(sys.executable)

    def run(status, record=None, env=(), **inputs):
        (step,) = ACTION["runs"]["steps"]
        given = {name: each["default"] for name, each in ACTION["inputs"].items()} | {"token": "secret"}
        known = {f"inputs.{name}": value for name, value in (given | {"gate": "work"} | inputs).items()}
        known |= {"github.event.pull_request.number": "7", "github.event.pull_request.head.sha": "abc123"}
        github = {"ACTION_PATH": ROOT / "action", "BASE_REF": "main", "JOB": "gate", "REPOSITORY": "o/r"}
        github |= {"RUN_ID": 1, "SERVER_URL": "https://example.org", "SHA": "def456"}
        github |= {"OUTPUT": tmp_path / "output", "STEP_SUMMARY": tmp_path / "summary"}
        variables = {name: known[value.strip("${} ")] for name, value in step["env"].items()}
        variables |= {f"GITHUB_{name}": str(value) for name, value in github.items()}
        variables |= {"PATH": f"{tmp_path}:{os.environ['PATH']}", "RUNNER_TEMP": str(tmp_path)}
        variables |= {"COMMENTS": str(tmp_path / "comments"), "STATUS": str(status)}
        variables |= {"PRINTED": json.dumps(record) if record else "", **dict(env)}
        code = subprocess.run(["bash", "-ec", step["run"]], env=variables, capture_output=True).returncode
        return code, json.loads((tmp_path / "comments").read_text())

    return run


def test_one_comment_always_tells_of_this_run(act, sample, tmp_path):
    code, comments = act(0, {"id": "first", "verdict": "pass"}, arguments="--set 'name=$(a b)'")
    assert (code, len(comments)) == (0, 2)
    assert "Shown: first" in comments[1]
    base = sample.git("rev-parse", "HEAD")
    expected = ["run", "work", "--set", "name=$(a b)", "--book", ".", "--json", f"--against={base}", "token="]
    assert (tmp_path / "arguments").read_text().splitlines() == expected

    code, comments = act(4, arguments="--set 'name=$(a b)'")
    assert (code, len(comments), comments[0]) == (4, 2, "Looks good")
    assert re.search(r"(?s)abc123.*did not finish.*The last words", comments[1])
    assert "Shown" not in comments[1]
    assert (tmp_path / "output").read_text().endswith("record=\nverdict=error\n")
    assert len(act(0, {"id": "x", "verdict": "pass"}, gate="another")[1]) == 3


@pytest.mark.parametrize(
    ("status", "record", "inputs", "code", "words"),
    [
        (1, {"id": "r", "verdict": "fail"}, {}, 1, "Shown: r"),
        (3, {"id": "r", "verdict": "no-verdict"}, {}, 0, "Shown: r"),
        (3, {"id": "r", "verdict": "no-verdict"}, {"no-verdict": "fail"}, 3, "Shown: r"),
        (4, {"id": "r", "verdict": "pass"}, {}, 4, "did not finish"),
        (1, {"id": "lost", "verdict": "fail"}, {}, 1, "**fail**"),
        (1, None, {}, 1, "did not finish"),
        (0, None, {"arguments": "'open"}, 2, "No closing quotation"),
    ],
)
def test_only_a_pass_or_a_noisy_machine_lets_the_job_through(act, status, record, inputs, code, words):
    found, comments = act(status, record, **inputs)
    assert found == code
    assert words in comments[1]


def test_a_long_comment_is_cut_and_a_refused_one_stops_nothing(act, tmp_path):
    record = {"id": "r", "verdict": "pass"}
    assert 65_000 < len(act(0, record, {"LINES_SHOWN": "30000"})[1][1]) <= 65_536
    assert act(0, record, token="read-only")[0] == 0
    assert (tmp_path / "summary").read_text().count("Shown: r") == 2


def test_a_nightly_record_is_pushed_even_if_the_branch_has_moved(act, sample, tmp_path):
    git(tmp_path, "clone", "--bare", sample.top, "remote")
    sample.git("remote", "add", "origin", tmp_path / "remote")
    sample.commit({"later": ""})
    sample.git("push", "--set-upstream", "origin", "main")
    sample.git("reset", "--hard", "HEAD^")
    entry = sample.book.add_record(make_record())
    printed = [{"id": entry.folder.name, "verdict": "pass", "path": str(entry.path)}]
    assert act(0, printed, {"PULL_REQUEST": ""}, store="true") == (0, ["Looks good"])
    stored = git(tmp_path / "remote", "ls-tree", "-r", "--name-only", "main").split()
    assert stored == ["later", f"records/{entry.folder.name}/record.yaml"]


def test_the_recipes_use_inputs_and_flags_that_exist():
    from typer.main import get_command

    from gatebook.cli import application

    flags = {flag for option in get_command(application()).commands["run"].params for flag in option.opts}
    recipes = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/ci.md").read_text(encoding="utf-8"), re.DOTALL)
    jobs = [job for recipe in recipes for job in YAML(typ="safe").load(recipe)["jobs"].values()]
    uses = [step["with"] for job in jobs for step in job["steps"] if "gatebook" in step.get("uses", "")]
    assert len(uses) == 2
    for given in uses:
        assert given.keys() <= ACTION["inputs"].keys()
        assert {word for word in shlex.split(given.get("arguments", "")) if word.startswith("--")} <= flags
