"""`--cmd`: a gate with one case, whose arms are commands."""

import re
import shlex
import subprocess
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from ...errors import UserError
from ...record.ids import slug
from ..arm.commands import Discarding
from .api import Arm, Case
from .definition import gate, speedup
from .loaded import Adapted
from .request import CommandLine, Request

_NAMED = re.compile(r"([\w.+-]+)=(.*)", re.DOTALL)
_QUOTED = re.compile(r"""\\.|'[^']*'|"[^"$`]*\"""")
_SHELL_SYNTAX = re.compile(r"[|&;<>()$`*?\[~#\n]|^\s*(\w+=|(cd|exit|exec|\.)\s)")


def unnamed(line: CommandLine) -> list[str]:
    return [each for each in line.commands if not _NAMED.fullmatch(each)]


def _program(text: str) -> str:
    """The name of the program that a command starts with. An argument may be a secret, so none is used."""
    found = re.match(r"""\s*["']?(?:[\w.~+-]*/)*([\w.+-]+)["']?(\s|$)""", text)
    return found[1] if found else "command"


def _by_name(given: Sequence[str]) -> dict[str, str]:
    found: dict[str, str] = {}
    for each in given:
        name, text = (
            named.groups() if (named := _NAMED.fullmatch(each)) else (slug(_program(each), found), each)
        )
        if not text.strip():
            raise UserError(f"--cmd {each}: the command is empty. Give NAME=COMMAND.")
        if name in found:
            raise UserError(f"--cmd {each}: two commands are named {name}. Give each its own NAME=.")
        found[name] = text
    return found


def _arguments(texts: Sequence[str]) -> list[list[str]]:
    """If one command needs a shell, all get one, so that each pays for its start."""
    if any(_SHELL_SYNTAX.search(_QUOTED.sub("x", text)) for text in texts):
        return [["sh", "-c", text] for text in texts]
    found = []
    for text in texts:
        try:
            found.append(shlex.split(text))
        except ValueError as error:
            raise UserError(f"--cmd {text}: {error}.") from None
    return found


def _prepare(text: str) -> None:
    done = subprocess.run(
        text, shell=True, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=None, check=False
    )
    if done.returncode:
        raise UserError(f"--prepare {text}: it exited with status {done.returncode}.")


def adapt(line: CommandLine, request: Request) -> Adapted:
    texts = _by_name(line.commands)
    argvs = _arguments(list(texts.values()))
    names = list(texts)
    if line.speedup is not None and len(names) < 2:
        raise UserError("--speedup holds later commands against the first. Give a second --cmd.")
    if request.gate.endswith(".py"):
        raise UserError(f"Give either {request.gate} or --cmd. Beside --cmd, an argument names the record.")
    setup = partial(_prepare, line.prepare) if line.prepare else None

    def commands(rounds: int | None = None, seconds: float = 3.0, timeout: float = 600.0) -> Iterator[Case]:
        arms = {
            name: Arm(
                Discarding(argv, timeout=timeout, exit_status=line.status),
                setup=setup,
                variant=shlex.join(argv),
            )
            for name, argv in zip(names, argvs, strict=True)
        }
        yield Case({}, arms, rounds=rounds, seconds=seconds)

    commands.__name__ = slug(request.gate or "-vs-".join(names))
    rules = [speedup(n, over=names[0], at_least=line.speedup) for n in names[1:] if line.speedup is not None]
    question = "Which command is faster?" if len(names) > 1 else "How long does the command take?"
    return Adapted(**vars(gate(question, rules=rules)(commands)), file=Path.cwd())
