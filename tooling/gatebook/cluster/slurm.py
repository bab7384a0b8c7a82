"""Slurm's three commands. All the jobs of a run have one name, by which they are found again."""

import os
import shutil
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ..book.storage.store import SETTINGS_FILE
from ..errors import UserError
from ..record.schema import Scalar

_OURS = ("array", "chdir", "clusters", "error", "export", "job-name", "output", "requeue", "wait", "wrap")
_OVER = {
    "COMPLETED": "done",
    "CANCELLED": "cancelled",
    "PREEMPTED": "pre-empted",
    "TIMEOUT": "out of time",
    "DEADLINE": "out of time",
    "OUT_OF_MEMORY": "out of memory",
    "FAILED": "failed",
    "NODE_FAIL": "lost with its node",
    "BOOT_FAIL": "lost with its node",
}


@dataclass(frozen=True)
class JobState:
    state: str
    node: str = ""
    reason: str = "None"

    @property
    def is_over(self) -> bool:
        return self.state in _OVER

    @property
    def words(self) -> str:
        if self.state in ("PENDING", "CONFIGURING"):
            return "queued" if self.reason == "None" else f"queued ({self.reason})"
        return _OVER.get(self.state) or f"running on {self.node}"


def require_installed() -> None:
    if missing := next((name for name in ("sbatch", "squeue", "scancel") if not shutil.which(name)), None):
        raise UserError(f"--on needs Slurm, and {missing} is not on the PATH. Run this on a login node.")


def _call(*words: str, script: str = "", variables: Mapping[str, str] = os.environ) -> str:
    """In a session of its own, which Ctrl-C does not reach. The user's filters would hide jobs."""
    env = {name: value for name, value in variables.items() if not name.startswith(("SQUEUE_", "SCANCEL_"))}
    done = subprocess.run(
        words, input=os.fsencode(script), capture_output=True, env=env, start_new_session=True
    )
    if done.returncode:
        lines = done.stderr.decode(errors="replace").splitlines()
        raise UserError(
            "; ".join(line.removeprefix(f"{words[0]}: error: ").rstrip(".") for line in lines) + "."
        )
    return done.stdout.decode(errors="replace")


def flags(machine: str, options: Mapping[str, Scalar]) -> list[str]:
    if taken := next((name for name in options if name in _OURS), None):
        raise UserError(f"{SETTINGS_FILE}: machines: {machine}: Gatebook sets {taken} itself. Remove it.")
    given = {name: value for name, value in options.items() if value is not False}
    return [f"--{name}" if value is True else f"--{name}={value}" for name, value in given.items()]


def submit(
    name: str, own: list[str], jobs: int, script: str, logs: Path, variables: Mapping[str, str]
) -> str:
    """The id of an array of jobs. Job N writes to `logs/N.log`. None is started twice."""
    log = str(logs).replace("%", "%%") + "/%a.log"
    ours = [f"--job-name={name}", f"--array=0-{jobs - 1}", f"--output={log}", f"--error={log}"]
    ours += [f"--chdir={logs}", "--export=ALL", "--no-requeue", "--parsable"]
    printed = _call("sbatch", "--nodes=1", *own, *ours, script=script, variables=variables)
    return printed.split()[-1].partition(";")[0]


def states(name: str) -> dict[tuple[str, str], JobState]:
    """By array and number. Slurm forgets a job some minutes after its end."""
    which = ["--all", "--array", "--states=all", f"--name={name}"]
    rows = _call("squeue", "--noheader", *which, "--format=%F|%K|%T|%N|%r").splitlines()
    return {(row[0], row[1]): JobState(*row[2:]) for row in (each.split("|", 4) for each in rows)}


def cancel(name: str) -> None:
    _call("scancel", f"--name={name}")
