"""Work for the ranks of a test, importable by their processes, and a torchrun that stays on loopback."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

ROOT = Path(__file__).parents[2]


def misbehave(group, *, culprit, how, folder):
    """Every rank notes its process id, then one of them lets the others down."""
    (Path(folder) / f"{group.rank}.pid").write_text(str(os.getpid()))
    group.barrier()
    if group.rank == culprit:
        if how == "raise":
            raise MemoryError("no room for the buffer")
        if how == "hang":
            time.sleep(600)
        os.kill(os.getpid(), {"die": signal.SIGKILL, "freeze": signal.SIGSTOP}[how])
    group.barrier()


def survivors(folder):
    pids = [int(path.read_text()) for path in Path(folder).glob("*.pid")]
    assert pids, "no rank got as far as its work"
    return [pid for pid in pids if psutil.pid_exists(pid)]


def experiment_and_addresses(group, **options):
    from gatebook.builtin.moe_dispatch.experiment import run_experiment

    report = run_experiment(group, **options)
    sockets = psutil.Process().net_connections("inet")
    return report, {end.ip for each in sockets for end in (each.laddr, each.raddr) if end}


def torchrun_two_nodes(*command, cwd):
    """Run `command` as two nodes of one rank each; returns (exit code, stdout, stderr) of each node."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        fd, port = listener.fileno(), listener.getsockname()[1]
        nodes = [
            _start(
                ["-m", "support.ranks", str(node), str(fd), str(port), *command],
                cwd,
                fds=[] if node else [fd],
            )
            for node in (0, 1)
        ]
    return _finish(nodes)


def two_ranks(*command, cwd):
    """The same without torchrun's two agents, each of which imports torch. This process serves the store."""
    import torch.distributed as dist

    listener = socket.create_server(("127.0.0.1", 0))
    port = listener.getsockname()[1]
    _store = dist.TCPStore("127.0.0.1", port, is_master=True, master_listen_fd=listener.detach())
    place = {"WORLD_SIZE": "2", "MASTER_ADDR": "127.0.0.1", "MASTER_PORT": str(port)}
    return _finish(
        [_start(command, cwd, RANK=rank, TORCHELASTIC_USE_AGENT_STORE="True", **place) for rank in "01"]
    )


def _start(command, cwd, fds=(), **variables):
    paths = os.pathsep.join(str(ROOT / part) for part in ("tooling", "kernels", "tests"))
    loopback = "lo0" if sys.platform == "darwin" else "lo"
    env = {
        **os.environ,
        "PYTHONPATH": paths,
        "GLOO_SOCKET_IFNAME": loopback,
        "OMP_NUM_THREADS": "1",
        **variables,
    }
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([sys.executable, *command], pass_fds=fds, cwd=cwd, env=env, text=True, **pipes)


def _finish(nodes, timeout=240):
    try:
        outputs = [node.communicate(timeout=timeout) for node in nodes]
    finally:
        for node in nodes:
            if node.poll() is None:
                for process in [*psutil.Process(node.pid).children(recursive=True), node]:
                    with suppress(psutil.NoSuchProcess):
                        process.kill()
                node.wait()
    return [(node.returncode, *output) for node, output in zip(nodes, outputs, strict=True)]


def _be_a_node(node, fd, port, *command):
    import torch.distributed as dist
    from torch.distributed.run import main as torchrun

    # torchrun's store would listen on every interface. It shares one that this process already serves.
    if node == "0":
        _store = dist.TCPStore(
            "127.0.0.1", int(port), is_master=True, multi_tenant=True, master_listen_fd=int(fd)
        )
    place = ["--nnodes=2", f"--node-rank={node}", "--master-addr=127.0.0.1", f"--master-port={port}"]
    torchrun([*place, "--local-addr=127.0.0.1", *command])


if __name__ == "__main__":
    _be_a_node(*sys.argv[1:])
