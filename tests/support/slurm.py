"""A real Slurm of two nodes on loopback, all of whose files lie in one temporary folder. It needs root."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil

_PATH = f"{os.environ.get('PATH', os.defpath)}:/usr/sbin"
_PROGRAMS = {name: shutil.which(name, path=_PATH) for name in ("munged", "slurmctld", "slurmd", "sbatch")}
AVAILABLE = all(_PROGRAMS.values()) and os.geteuid() == 0

_CONF = """\
ClusterName=test
SlurmctldHost={host}(127.0.0.1)
SlurmctldPort={ports[0]}
SlurmUser=root
AuthInfo=socket={folder}/munge.sock
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/%n
SlurmctldPidFile={folder}/controller.pid
SlurmdPidFile={folder}/%n.pid
SlurmctldLogFile={folder}/controller.log
SlurmdLogFile={folder}/%n.log
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
ReturnToService=2
SchedulerParameters=batch_sched_delay=0,sched_min_interval=0,sched_interval=1
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
NodeName=a NodeHostname=localhost NodeAddr=127.0.0.1 Port={ports[1]} CPUs=1 Features=x
NodeName=b NodeHostname=localhost NodeAddr=127.0.0.1 Port={ports[2]} CPUs=1 Features=y
PartitionName=all Nodes=a,b Default=YES State=UP
"""
MACHINES = """\
machines:
  first: {slurm: {constraint: x}}
  second: {slurm: {constraint: y, time: "0:10:00", exclusive: true}}
  both: {slurm: {partition: all}}
"""


def _free_ports(count):
    with ExitStack() as stack:
        return [
            stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)
        ]


def until(condition, seconds=40):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return found


class Cluster:
    def __init__(self, folder):
        self.folder, self.env = folder, {"SLURM_CONF": str(folder / "slurm.conf")}

    def ask(self, *words):
        return subprocess.run(words, env=os.environ | self.env, capture_output=True, text=True).stdout.strip()

    def jobs(self):
        """Those that are not over."""
        return self.ask("squeue", "--noheader", "--array", "--format=%i").split()


def _stop(process):
    with suppress(psutil.Error):
        for each in (*psutil.Process(process.pid).children(recursive=True), process):
            each.kill()
    process.wait()


@contextmanager
def two_nodes():
    """Node a has the feature x, and b has y."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="slurm-")))
        cluster, host = Cluster(folder), socket.gethostname().partition(".")[0]
        folder.chmod(0o755)
        for name in ("state", "a", "b"):
            (folder / name).mkdir()
        (folder / "key").write_bytes(os.urandom(1024))
        (folder / "key").chmod(0o400)
        (folder / "slurm.conf").write_text(_CONF.format(folder=folder, host=host, ports=_free_ports(3)))

        def start(program, *words):
            quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
            stack.callback(
                _stop, subprocess.Popen([_PROGRAMS[program], *words], env=os.environ | cluster.env, **quiet)
            )

        own = {"key-file": "key", "socket": "munge.sock", "pid-file": "munge.pid", "seed-file": "seed"}
        start(
            "munged", "--foreground", "--force", *(f"--{flag}={folder / name}" for flag, name in own.items())
        )
        until((folder / "munge.sock").exists)
        start("slurmctld", "-D")
        until(lambda: "is UP" in cluster.ask("scontrol", "ping"))
        for node in "ab":
            start("slurmd", "-D", "-N", node)
        until(lambda: cluster.ask("sinfo", "--noheader", "--states=idle", "--format=%D %t") == "2 idle")
        try:
            yield cluster
        finally:
            cluster.ask("scancel", "--partition=all")
            until(lambda: not cluster.jobs())
