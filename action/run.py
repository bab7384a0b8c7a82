"""The script of the composite action. docs/ci.md describes it."""

import argparse
import hashlib
import json
import os
import random
import shlex
import subprocess
import sys
import time
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import event

COMMENT_LIMIT = 65_536  # GitHub's, in characters
FAILED, BAD_INPUT, NO_VERDICT = 1, 2, 3
SLOWDOWN = 1.2  # a run with no verdict must at least rule this out
PUSHES = 6
BOT = ("user.name=github-actions[bot]", "user.email=41898282+github-actions[bot]@users.noreply.github.com")

TOKEN = os.environ.pop("INPUT_TOKEN", "")  # the measured code does not inherit it
GATE, ARGUMENTS, AGAINST, BOOK, ON_NO_VERDICT, STORE = (
    os.environ.get(f"INPUT_{name}", "")
    for name in ("GATE", "ARGUMENTS", "AGAINST", "BOOK", "NO_VERDICT", "STORE")
)
MATRIX = json.loads(os.environ.get("MATRIX") or "null") or {}


def output(*argv: str, given: str = "", **env: str) -> str:
    return subprocess.run(
        argv, input=given, env=os.environ | env, stdout=subprocess.PIPE, encoding="utf-8", check=True
    ).stdout


def append(variable: str, text: str) -> None:
    with Path(os.environ[variable]).open("a", encoding="utf-8") as file:
        file.write(text + "\n")


def code(text: str) -> str:
    return "`{}`".format(" ".join(text.replace("`", "'").split()))


def against(arguments: list[str]) -> list[str]:
    """The flag that names the other side, unless the arguments do or there is none."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    for flag in ("against", "commits", "baseline", "with", "python"):
        parser.add_argument(f"--{flag}", nargs="?")
    given = vars(parser.parse_known_args(arguments)[0])
    revision = (
        given["against"] or AGAINST or (None if given["commits"] or given["baseline"] else event.base())
    )
    if not revision or revision == "none":
        return []
    other_difference = given["commits"] or given["with"] or given["python"]
    if not other_difference and (same := event.commit(revision)) and same == event.commit("HEAD"):
        raise event.Refused(f"The checkout and the base are both {same}, so there is nothing to compare.")
    return [] if given["against"] else [f"--against={revision}"]


def run_gate() -> tuple[int, list[dict[str, Any]]]:
    """The exit status, and the records that this run wrote. Its log goes to GitHub's, which masks secrets."""
    event.check_checkout()
    arguments = shlex.split(ARGUMENTS)
    argv = ["gatebook", "run", *([GATE] if GATE else []), *arguments, "--book", BOOK, "--json"]
    printed = Path(os.environ["RUNNER_TEMP"]) / "gatebook-run.json"
    with printed.open("wb") as file:  # a process that outlived the run would hold a pipe open
        status = subprocess.run([*argv, *against(arguments)], stdout=file).returncode
    records = json.loads(printed.read_text(encoding="utf-8").strip() or "[]")
    return status, records if isinstance(records, list) else [records]


def show(record: dict[str, Any], form: str) -> str | None:
    try:
        return output("gatebook", "show", record["id"], "--book", BOOK, "--format", form)
    except subprocess.CalledProcessError:  # as with --no-record
        return None


def unsure(record: dict[str, Any]) -> list[str]:
    """What keeps a run with no verdict from ruling out a slowdown, in Markdown."""
    rules = json.loads(show(record, "json") or "{}").get("rules", [])
    if not (guards := [rule for rule in rules if rule["kind"] == "no-regression"]):
        return ["No record compares it with another revision or run."]
    found = []
    for rule in (rule for rule in guards if rule["outcome"] != "pass"):
        if all(each["outcome"] == "pass" for each in rule["cases"]):
            found.append(f"{code(rule['text'])}: {code(rule['why'])}")
        for each in (each for each in rule["cases"] if each["outcome"] != "pass"):
            name, speed = code(f"{each['case']} {each['arm'] or ''}"), each["at_least"]
            if speed is None or speed <= 0:
                found.append(f"{name}: {code(each['why'] or 'it has no interval')}")
            elif speed * SLOWDOWN <= 1:
                found.append(f"{name} may be up to {1 / speed - 1:.0%} worse")
    if all(rule["outcome"] == "pass" for rule in rules):
        found.append("Its record says why.")
    return found


def report(status: int, records: list[dict[str, Any]]) -> str:
    """Only this run's record is shown: it has been scrubbed, and an earlier one cannot stand in for it."""
    if status and not (records and status in (FAILED, NO_VERDICT)):
        return f"**The gate did not finish** (exit status {status}). The job's log says why.\n"
    if not records:
        return "There was nothing new to measure.\n"
    fallback = f"Verdict: **{records[-1]['verdict']}**. Its record could not be shown.\n"
    return show(records[-1], "markdown") or fallback


def heading() -> str:
    commit = os.environ.get("PULL_REQUEST_COMMIT") or os.environ["GITHUB_SHA"]
    link = "{GITHUB_SERVER_URL}/{GITHUB_REPOSITORY}/actions/runs/{GITHUB_RUN_ID}".format_map(os.environ)
    job = ", ".join(str(value) for value in MATRIX.values() if not isinstance(value, dict | list))
    return f"[Gatebook]({link}) for {commit}{f', in {code(job)}' if job else ''}.\n\n"


def api(*arguments: str, given: str = "") -> str:
    host = urlsplit(os.environ["GITHUB_SERVER_URL"]).netloc
    return output(
        "gh", "api", *arguments, given=given, GH_HOST=host, GH_TOKEN=TOKEN, GH_ENTERPRISE_TOKEN=TOKEN
    )


def comment(text: str) -> None:
    job = [os.environ.get("GITHUB_WORKFLOW"), os.environ["GITHUB_JOB"], MATRIX, GATE, ARGUMENTS, BOOK]
    marker = f"<!-- gatebook {hashlib.sha256(json.dumps(job, sort_keys=True).encode()).hexdigest()[:12]} -->"
    body = f"{marker}\n{text}"
    if len(body) > COMMENT_LIMIT:
        note = "\n\nThe rest is in the job's summary."
        body = body[: COMMENT_LIMIT - len(note)].rpartition("\n")[0] + note
    issues = f"repos/{os.environ['GITHUB_REPOSITORY']}/issues"
    comments = f"{issues}/{event.PULL_REQUEST}/comments"
    try:
        # The REST API does not tell a workflow's token who it is.
        me = api("graphql", "--field", "query={viewer{login}}", "--jq", ".data.viewer.login").strip()
        by_me = f'(.user.login == "{me}" or .user.login == "{me}[bot]")'
        ours = f'.[] | select({by_me} and (.body | startswith("{marker}"))) | .id'
        earlier = api("--paginate", comments, "--jq", ours).split()
        method, path = ("PATCH", f"{issues}/comments/{earlier[0]}") if earlier else ("POST", comments)
        api("--method", method, path, "--input", "-", given=json.dumps({"body": body}))
    except (OSError, subprocess.CalledProcessError):
        print(
            "::warning::Could not comment, as from a fork or without `gh`. The job's summary has the result."
        )


def store(records: list[dict[str, Any]]) -> bool:
    git = ["git", *(word for setting in BOT for word in ("-c", setting))]
    folders = [str(Path(record["path"]).parent) for record in records]
    try:
        output(*git, "add", "--", *folders)
        output(*git, "commit", "--message", f"Record {records[-1]['id']}", "--", *folders)
        for attempt in range(PUSHES):
            time.sleep(attempt * random.uniform(0.2, 2))  # the jobs of a matrix end together
            output(*git, "pull", "--rebase", "--autostash")  # records are new files, so they never conflict
            if subprocess.run([*git, "push"]).returncode == 0:
                return True
    except subprocess.CalledProcessError:
        pass
    print("::error::The records could not be pushed. `store` needs a branch that the workflow may write to.")
    return False


def main() -> int:
    if ON_NO_VERDICT not in ("warn", "fail") or STORE not in ("true", "false"):
        print("::error::`no-verdict` is warn or fail, and `store` is true or false.")
        return BAD_INPUT
    status, records = 0, []
    try:
        status, records = run_gate()
        text = report(status, records)
    except event.NothingNew:
        text = report(status, records)
    except event.Refused as refusal:
        print(f"::error::{refusal}")
        status, text = BAD_INPUT, f"**Nothing was measured.** {refusal}\n"
    except (OSError, ValueError) as error:
        print(f"::error::gatebook could not be run: {error}")
        status, text = BAD_INPUT, report(BAD_INPUT, [])
    finished = records and status in (0, FAILED, NO_VERDICT)
    if finished and status == NO_VERDICT:
        if doubts := unsure(records[-1]):
            problem = f"The run has no verdict, and does not rule out a {SLOWDOWN - 1:.0%} slowdown"
            listed = "".join(f"- {doubt}\n" for doubt in doubts[:10]) + "- …\n" * (len(doubts) > 10)
            text = f"**{problem}:**\n\n{listed}\n{text}"
            print(f"::error::{problem}: {'; '.join(doubts[:3])}")
        elif ON_NO_VERDICT == "warn":
            print(f"::warning::The run has no verdict, but rules out a {SLOWDOWN - 1:.0%} slowdown.")
            status = 0
    append("GITHUB_STEP_SUMMARY", heading() + text)
    verdict = records[-1]["verdict"] if finished else "error" if status else "none"
    append("GITHUB_OUTPUT", f"record={records[-1]['id'] if records else ''}\nverdict={verdict}")
    if event.PULL_REQUEST:
        comment(heading() + text)
    kept = [record for record in records if record.get("path")]
    if kept and STORE == "true" and not store(kept):
        return status or FAILED
    return status


if __name__ == "__main__":
    sys.exit(main())
