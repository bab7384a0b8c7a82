"""The script of the composite action. docs/ci.md describes it."""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from collections import deque
from pathlib import Path
from typing import Any

COMMENT_LIMIT = 65_536  # GitHub's, in characters
FAILED, BAD_INPUT, NO_VERDICT = 1, 2, 3
BOT = ("user.name=github-actions[bot]", "user.email=41898282+github-actions[bot]@users.noreply.github.com")

TOKEN = os.environ.pop("INPUT_TOKEN", "")  # the measured code does not inherit it
GATE, ARGUMENTS, AGAINST, BOOK, ON_NO_VERDICT, STORE = (
    os.environ.get(f"INPUT_{name}", "")
    for name in ("GATE", "ARGUMENTS", "AGAINST", "BOOK", "NO_VERDICT", "STORE")
)
PULL_REQUEST = os.environ.get("PULL_REQUEST", "")


def output(*argv: str, given: str = "", **env: str) -> str:
    return subprocess.run(
        argv, input=given, env=os.environ | env, stdout=subprocess.PIPE, encoding="utf-8", check=True
    ).stdout


def append(variable: str, text: str) -> None:
    with Path(os.environ[variable]).open("a", encoding="utf-8") as file:
        file.write(text + "\n")


def base() -> str:
    if AGAINST or not PULL_REQUEST:
        return AGAINST
    branch = f"origin/{os.environ['GITHUB_BASE_REF']}"
    try:
        return output("git", "merge-base", "HEAD", branch).strip()
    except subprocess.CalledProcessError:  # Gatebook says why, and what to do
        return branch


def run_gate() -> tuple[int, list[dict[str, Any]], list[str]]:
    """The exit status, the records that this run wrote, and the end of its log."""
    argv = ["gatebook", "run", *([GATE] if GATE else []), *shlex.split(ARGUMENTS), "--book", BOOK, "--json"]
    argv += [f"--against={revision}"] if (revision := base()) else []
    printed = Path(os.environ["RUNNER_TEMP"]) / "gatebook-run.json"
    log: deque[str] = deque(maxlen=30)
    with printed.open("wb") as file, subprocess.Popen(argv, stdout=file, stderr=subprocess.PIPE) as process:
        for line in process.stderr or ():
            log.append(line.decode(errors="replace").rstrip()[:500])
            print(log[-1], flush=True)
    records = json.loads(printed.read_text(encoding="utf-8").strip() or "[]")
    return process.returncode, records if isinstance(records, list) else [records], list(log)


def report(status: int, records: list[dict[str, Any]], log: list[str]) -> str:
    """Only what this run printed is used, so an earlier record can never stand in for it."""
    commit = os.environ.get("PULL_REQUEST_COMMIT") or os.environ["GITHUB_SHA"]
    link = "{GITHUB_SERVER_URL}/{GITHUB_REPOSITORY}/actions/runs/{GITHUB_RUN_ID}".format_map(os.environ)
    text = f"[Gatebook]({link}) ran on {commit}.\n\n"
    if status and not (records and status in (FAILED, NO_VERDICT)):
        lines = "".join(f"    {part}\n" for line in log for part in line.splitlines())
        return f"{text}**The gate did not finish** (exit status {status}). The end of its log:\n\n{lines}"
    if not records:
        return f"{text}There was nothing new to measure.\n"
    try:
        return text + output("gatebook", "show", records[-1]["id"], "--book", BOOK, "--format", "markdown")
    except subprocess.CalledProcessError:  # as with --no-record; the earlier comment must still be replaced
        return f"{text}Verdict: **{records[-1]['verdict']}**. Its record could not be shown.\n"


def comment(text: str) -> None:
    key = hashlib.sha256("\0".join([GATE, ARGUMENTS, BOOK, os.environ["GITHUB_JOB"]]).encode()).hexdigest()
    marker = f"<!-- gatebook {key[:12]} -->"
    body = f"{marker}\n{text}"
    if len(body) > COMMENT_LIMIT:
        note = "\n\nThe rest is in the job's summary."
        body = body[: COMMENT_LIMIT - len(note)].rpartition("\n")[0] + note
    issues = f"repos/{os.environ['GITHUB_REPOSITORY']}/issues"
    comments = f"{issues}/{PULL_REQUEST}/comments"
    ours = f'.[] | select(.body | startswith("{marker}")) | .id'
    try:
        earlier = output("gh", "api", "--paginate", comments, "--jq", ours, GH_TOKEN=TOKEN).split()
        method, path = ("PATCH", f"{issues}/comments/{earlier[0]}") if earlier else ("POST", comments)
        given = json.dumps({"body": body})
        output("gh", "api", "--method", method, path, "--input", "-", given=given, GH_TOKEN=TOKEN)
    except (OSError, subprocess.CalledProcessError):
        print("::warning::Could not comment, as is usual from a fork. The result is in the job's summary.")


def store(records: list[dict[str, Any]]) -> None:
    git = ["git", *(word for setting in BOT for word in ("-c", setting))]
    folders = [str(Path(record["path"]).parent) for record in records]
    output(*git, "add", "--", *folders)
    output(*git, "commit", "--message", f"Record {records[-1]['id']}", "--", *folders)
    output(*git, "pull", "--rebase", "--autostash")  # records are new files, so they never conflict
    output(*git, "push")


def main() -> int:
    if ON_NO_VERDICT not in ("warn", "fail") or STORE not in ("true", "false"):
        print("::error::`no-verdict` is warn or fail, and `store` is true or false.")
        return BAD_INPUT
    try:
        status, records, log = run_gate()
    except (OSError, ValueError) as error:
        status, records, log = BAD_INPUT, [], [f"gatebook could not be run: {error}"]
        print(f"::error::{log[0]}")
    text = report(status, records, log)
    append("GITHUB_STEP_SUMMARY", text)
    finished = records and status in (0, FAILED, NO_VERDICT)
    verdict = records[-1]["verdict"] if finished else "error" if status else "none"
    append("GITHUB_OUTPUT", f"record={records[-1]['id'] if records else ''}\nverdict={verdict}")
    if PULL_REQUEST:
        comment(text)
    if records and STORE == "true":
        store(records)
    if status == NO_VERDICT and ON_NO_VERDICT == "warn":
        print("::warning::The run has no verdict. The job's summary says why.")
        return 0
    return status


if __name__ == "__main__":
    sys.exit(main())
