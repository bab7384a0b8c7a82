"""The composite action's script, with stand-ins for `gh` and for `gatebook`'s exit."""

import json
import os
import re
import shlex
import subprocess
import sys

import pytest
from ruamel.yaml import YAML

from gatebook.record.schema import Baseline, Check, Metric, NotMeasured, Rule
from gatebook.render.json_form import details
from support.books import ROOT, make_case, make_record
from support.notes import git
from support.projects import Sample

ACTION = YAML(typ="safe").load(ROOT / "action/action.yml")
PASS = {"id": "r", "verdict": "pass"}

GH = """
import json, os, re, sys
path = os.environ["COMMENTS"]
comments = json.load(open(path))
assert (os.environ["GH_HOST"], os.environ["GH_ENTERPRISE_TOKEN"]) == ("example.org", "secret")
match sys.argv[2:]:
    case ["graphql", "--field", "query={viewer{login}}", "--jq", ".data.viewer.login"]:
        print("github-actions[bot]")
    case ["--paginate", "repos/o/r/issues/7/comments", "--jq", query]:
        start, users = re.search(r'startswith."(.*)"', query)[1], re.findall(r'login == "(.*?)"', query)
        print(*(n for n, (user, body) in enumerate(comments) if body.startswith(start) and user in users))
    case ["--method", "POST", "repos/o/r/issues/7/comments", "--input", "-"]:
        comments.append(["github-actions[bot]", json.load(sys.stdin)["body"]])
    case ["--method", "PATCH", address, "--input", "-"]:
        comments[int(address.removeprefix("repos/o/r/issues/comments/"))][1] = json.load(sys.stdin)["body"]
    case _:
        sys.exit(1)
json.dump(comments, open(path, "w"))
"""
GATEBOOK = """#!/bin/sh
if [ "$1" = show ]; then
    [ "$2" != lost ] || exit 2
    if [ "$6" = json ]; then printf %s "$DETAILS"; else echo "Shown: $2"; seq "${LINES_SHOWN:-1}"; fi
    exit
fi
printf '%s\\n' "$@" "token=$INPUT_TOKEN$GH_TOKEN" > "$RUNNER_TEMP/arguments"
printf %s "$PRINTED"; echo 'The last words' >&2; exit "$STATUS"
"""


class Runner:
    """A repository whose main is `base`, checked out at `head`, and the action's step as a runner runs it."""

    def __init__(self, folder):
        self.folder, self.sample = folder, Sample(folder / "my project")
        self.base, self.head = self.sample.commit(), self.sample.commit({"change": ""})
        self.sample.git("update-ref", "refs/remotes/origin/main", self.base)
        (folder / "comments").write_text('[["ada", "Looks good"]]')
        for name, text in {"gh": f"#!{sys.executable} -S{GH}", "gatebook": GATEBOOK}.items():
            (folder / name).write_text(text)
            (folder / name).chmod(0o755)
        (folder / "python").symlink_to(sys.executable)

    def run(self, status=0, record=PASS, *, on="pull_request", event=None, matrix=None, env=(), **inputs):
        (step,), folder = ACTION["runs"]["steps"], self.folder
        (folder / "event").write_text(json.dumps(event or {}))
        (folder / "arguments").write_text("")
        given = {name: each["default"] for name, each in ACTION["inputs"].items()} | {"token": "secret"}
        known = {f"inputs.{name}": value for name, value in (given | {"gate": "work"} | inputs).items()}
        pull = {"number": "7", "head.sha": self.head}
        known |= {f"github.event.pull_request.{key}": v * on.startswith("pull") for key, v in pull.items()}
        known["toJSON(matrix)"] = json.dumps(matrix, indent=2)
        github = {"ACTION_PATH": ROOT / "action", "BASE_REF": "main", "JOB": "gate", "REPOSITORY": "o/r"}
        github |= {"RUN_ID": 1, "SERVER_URL": "https://example.org", "SHA": self.head, "EVENT_NAME": on}
        github |= {
            "OUTPUT": folder / "output",
            "STEP_SUMMARY": folder / "summary",
            "EVENT_PATH": folder / "event",
        }
        variables = {name: known[value.strip("${} ")] for name, value in step["env"].items()}
        variables |= {f"GITHUB_{name}": str(value) for name, value in github.items()}
        variables |= {"PATH": f"{folder}:{os.environ['PATH']}", "RUNNER_TEMP": str(folder)}
        variables |= {"COMMENTS": str(folder / "comments"), "STATUS": str(status)}
        variables |= {"PRINTED": json.dumps(record) if record else "", **dict(env)}
        command = ["bash", "-ec", step["run"]]
        done = subprocess.run(command, env=variables, cwd=self.sample.top, capture_output=True, text=True)
        self.log = done.stdout + done.stderr
        assert "Traceback" not in done.stderr or inputs.get("token"), done.stderr
        return done.returncode

    @property
    def comments(self):
        return [body for _, body in json.loads((self.folder / "comments").read_text())]

    @property
    def arguments(self):
        return (self.folder / "arguments").read_text().splitlines()


@pytest.fixture
def act(tmp_path):
    return Runner(tmp_path)


def test_one_comment_always_tells_of_this_run_and_holds_no_log(act):
    assert act.run(arguments="--set 'name=$(a b)'") == 0
    assert "Shown: r" in act.comments[1]
    flags = ["--set", "name=$(a b)", "--book", ".", "--json", f"--against={act.base}"]
    assert act.arguments == ["run", "work", *flags, "token="]

    assert act.run(4, None, arguments="--set 'name=$(a b)'") == 4
    (other, ours) = act.comments
    assert other == "Looks good" and re.search(rf"(?s){act.head}.*did not finish", ours)
    assert "Shown" not in ours and "The last words" in act.log
    assert "The last words" not in ours + (act.folder / "summary").read_text()
    assert (act.folder / "output").read_text().endswith("record=\nverdict=error\n")


def test_each_job_has_its_own_comment_and_edits_nobody_elses(act):
    for job in (
        {"matrix": {"os": "arm"}},
        {"matrix": {"os": "x86"}},
        {"gate": "b"},
        {"matrix": {"os": "arm"}},
    ):
        act.run(**job)
    assert len(act.comments) == 4 and "in `x86`" in act.comments[2]
    (act.folder / "comments").write_text(json.dumps([["ada", pasted := f"{act.comments[3]} Why?"]]))
    act.run(gate="b")
    assert (len(act.comments), act.comments[0]) == (2, pasted)


def test_only_the_pull_requests_own_code_is_measured(act):
    def refusal(**given):
        assert (act.run(**given), act.arguments) == (2, [])
        return act.log

    assert "Use `on: pull_request`" in refusal(on="pull_request_target")
    assert "are both" in refusal(against="HEAD") and "are both" in refusal(arguments="--against main")
    assert act.run(against="HEAD", arguments="--with numpy==2.0") == 0
    act.sample.git("checkout", "--detach", act.base)
    moved = act.sample.commit({"elsewhere": ""})
    act.sample.git("update-ref", "refs/remotes/origin/main", moved)
    assert f"does not hold {act.head}" in refusal()
    act.sample.git("merge", "--no-edit", act.head)  # as GitHub checks it out
    assert (act.run(), act.arguments[-2]) == (0, f"--against={moved}")
    act.sample.git("update-ref", "-d", "refs/remotes/origin/main")
    assert "fetch-depth" in refusal()


def test_a_merge_group_and_a_push_are_held_against_their_base(act):
    def base(on, status=1, inputs=(), **event):
        event["repository"] = {"default_branch": "main"}
        assert act.run(1, {"id": "r", "verdict": "fail"}, on=on, event=event, **dict(inputs)) == status
        return next((word[10:] for word in act.arguments if word.startswith("--against=")), None)

    main, topic = {"ref": "refs/heads/main"}, {"ref": "refs/heads/topic"}
    assert base("merge_group", merge_group={"head_sha": act.head, "base_sha": act.base}) == act.base
    assert base("merge_group", 2, merge_group={"head_sha": "f" * 40, "base_sha": act.base}) is None
    assert base("push", before=act.base, **main) == act.base
    assert base("push", before="0" * 40, **topic) == base("push", before="f" * 40, **topic) == act.base
    assert base("push", 2, before="f" * 40, **main) is None
    assert base("push", inputs={"against": "none"}) is base("schedule") is None
    act.sample.git("update-ref", "refs/remotes/origin/main", act.head)
    assert (base("push", 0, before="0" * 40, ref="refs/tags/v1"), act.arguments) == (None, [])
    assert (act.folder / "output").read_text().endswith("verdict=none\n")
    assert act.comments == ["Looks good"]


@pytest.mark.parametrize(
    ("status", "record", "inputs", "code", "words"),
    [
        (1, {"id": "r", "verdict": "fail"}, {}, 1, "Shown: r"),
        (4, PASS, {}, 4, "did not finish"),
        (1, {"id": "lost", "verdict": "fail"}, {}, 1, "**fail**"),
        (3, {"id": "lost", "verdict": "no-verdict"}, {}, 3, "does not rule out"),
        (3, None, {}, 3, "did not finish"),
        (1, None, {}, 1, "did not finish"),
        (0, None, {"arguments": "'open"}, 2, "did not finish"),
    ],
)
def test_what_is_not_a_pass_fails_the_job(act, status, record, inputs, code, words):
    assert act.run(status, record, **inputs) == code
    assert words in act.comments[1]


def undecided(act, spread, **fields):
    """`show --format json` of a run whose second case is between 1 and `spread` times as slow as before."""
    times = Metric(unit="s", better="lower", samples=[1e-3, 1e-3 * spread] * 10)
    steady, case = make_case(1024), make_case(8192)
    noisy = make_case(8192, arms=[case.arms[0], case.arms[1].model_copy(update={"metrics": {"time": times}})])
    usual = {"cases": [steady, noisy], "findings": []}
    usual["rules"] = [Rule(kind="no-regression", outcome="no-verdict", arm="fused", at_least=1 / 1.05)]
    usual["baseline"] = Baseline(id="old", environment=make_record().environment, cases=[steady, case])
    entry = act.sample.book.add_record(make_record(**usual | fields))
    assert entry.view().verdict == "no-verdict"
    return {"DETAILS": json.dumps(details(entry.view(), entry.path))}


def test_no_verdict_only_warns_where_a_large_slowdown_is_ruled_out(act):
    def ending(spread, inputs=(), **fields):
        shown = undecided(act, spread, **fields)
        return act.run(3, {"id": "r", "verdict": "no-verdict"}, env=shown, **dict(inputs)), act.comments[1]

    assert ending(1.1)[0] == 0 and "::warning::" in act.log
    assert ending(1.1, {"no-verdict": "fail"})[0] == 3
    code, comment = ending(1.4)
    assert code == 3 and re.search(r"- `cols=8192 fused` may be up to \d\d% worse\n\nShown", comment)
    skipped = {"cases": [make_case(1024), make_case(8192, arms=[], order=[])]}
    skipped["not_measured"] = [NotMeasured(case="cols-8192", arm="fused", reason="Skipped.")]
    void = {"checks": [Check(name="throttling", state="void", detail="The clock fell.")]}
    for fields in (skipped, void, {"baseline": None}):
        code, comment = ending(1.1, **fields)
        assert code == 3 and "- `cols=8192 fused`: `" in comment


def test_a_long_comment_is_cut_and_a_refused_one_stops_nothing(act):
    act.run(env={"LINES_SHOWN": "30000"})
    assert 65_000 < len(act.comments[1]) <= 65_536
    assert act.run(token="read-only") == 0
    assert (act.folder / "summary").read_text().count("Shown: r") == 2


def test_a_nightly_record_is_pushed_though_the_branch_has_moved_and_a_push_is_rejected(act, tmp_path):
    sample = act.sample
    git(tmp_path, "clone", "--bare", sample.top, "remote")
    sample.git("remote", "add", "origin", tmp_path / "remote")
    sample.commit({"later": ""})
    sample.git("push", "--set-upstream", "origin", "main")
    sample.git("reset", "--hard", "HEAD^")
    (hook := tmp_path / "remote/hooks/pre-receive").write_text("#!/bin/sh\n! mkdir rejected-once\n")
    hook.chmod(0o755)
    entry = sample.book.add_record(make_record())
    printed = [{"id": entry.folder.name, "verdict": "pass", "path": str(entry.path)}]
    assert act.run(0, printed, on="schedule", store="true") == 0 and "rejected" in act.log
    stored = git(tmp_path / "remote", "ls-tree", "-r", "--name-only", "main").split()
    assert stored == ["change", "later", f"records/{entry.folder.name}/record.yaml"]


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
