"""`--cmd`: a gate whose arms are commands, or whose cases are the benchmarks that they print."""

import math
import re
import shlex
import shutil
import subprocess
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from ...analysis.stats import MIN_ROUNDS
from ...errors import UserError
from ...record.ids import slug
from ..arm import commands, tracing
from . import printed_results
from .api import Arm, Case, Command
from .definition import gate, speedup
from .loaded import Adapted, Feed, Outlet
from .printed_results import Launches
from .request import CommandLine, Request

_NAMED = re.compile(r"([\w.+-]+)=(.*)", re.DOTALL)
_VALUE = r"""(?:'[^']*'|"[^"]*"|\S*)"""
_VARIABLES = re.compile(rf"([A-Z_][A-Z\d_]*)=(?!\w+=)({_VALUE})\s+(?:\w+={_VALUE}\s+)*(\S+)")
_QUOTED = re.compile(r"""\\.|'[^']*'|"[^"$`]*\"""")
_SHELL_SYNTAX = re.compile(r"[|&;<>()$`*?\[~#\n]|^\s*(\w+=|(cd|exit|exec|\.)\s)")


def spelt_out(given: str, say: Callable[[str], None]) -> str:
    """`CC=gcc make` with `env` before it, so that no side or later run can take CC for an arm's name."""
    if not (found := _VARIABLES.match(given)):
        return given
    name, value, program = found.groups()
    first_runs = shutil.which(value.strip("'\""))
    later_runs = program != "test" and shutil.which(program)  # as in `go test`
    if not (later_runs or ("_" in name and not first_runs)):
        return given
    if first_runs or not later_runs:
        say(f"--cmd: {name}= is taken for a variable. If it is to name an arm, write {name.lower()}=.")
    return f"env {given}"


def unnamed(line: CommandLine) -> list[str]:
    return [each for each in line.commands if not _NAMED.fullmatch(each)]


def _program(text: str) -> str:
    """The name of the program that a command starts with. An argument may be a secret, so none is used."""
    found = re.match(
        rf"""\s*(?:env\s+(?:\w+={_VALUE}\s+)+)?["']?(?:[\w.~+-]*/)*([\w.+-]+)["']?(\s|$)""",
        text,
    )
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


def _cases(
    given: Mapping[str, Command], setup: Callable[[], None] | None, outlet: Outlet, **budget: Any
) -> Iterator[Case]:
    """The first launch of each command shows whether it prints a harness's results."""
    launched = {name: Launches(command, []) for name, command in given.items()}

    def launch(each: Launches) -> commands.Launch:
        if setup:
            setup()
        done = (commands.launch if each.results else tracing.launch)(each.command)
        # cargo-criterion, for one, prints its results to standard error.
        streams = filter(None, [done.report.output, done.complaint] if done.report.timer == "process" else [])
        printed = [line for text in streams for line in outlet.ask("printed", None, text)]
        each.results.append({(line.name, line.arm): line for line in printed})
        each.failure = done.failure
        return done

    firsts = {name: launch(each) for name, each in launched.items()}
    for name, first in firsts.items():
        if first.report.metrics and launched[name].results[0]:
            raise UserError(f"--cmd {name} prints `gatebook:` lines and a harness's results. Run them apart.")
    if not any(each.results[0] for each in launched.values()):
        arms = {
            name: Arm(
                commands.Tried(**vars(each), first=firsts[name]),
                setup=setup,
                variant=shlex.join(map(str, each.argv)),
            )
            for name, each in given.items()
        }
        yield Case({}, arms, **budget)
        return
    if silent := [name for name, each in launched.items() if not (each.results[0] or each.failure)]:
        raise UserError(f"--cmd {silent[0]} prints no benchmark results, and another does. Run them apart.")
    rounds = budget["rounds"] or MIN_ROUNDS
    for number in range(1, rounds if outlet.alone else math.ceil(rounds / MIN_ROUNDS)):
        if any(each.failure for each in launched.values()):
            break
        for each in [*launched.values()][:: -1 if number % 2 else 1]:
            launch(each)
    yield from printed_results.cases(launched)


def adapt(line: CommandLine, request: Request) -> Adapted:
    texts = _by_name(line.commands)
    argvs = _arguments(list(texts.values()))
    names = list(texts)
    if line.speedup is not None and len(names) < 2:
        raise UserError("--speedup holds later commands against the first. Give a second --cmd.")
    if request.gate.endswith(".py"):
        raise UserError(f"Give either {request.gate} or --cmd. Beside --cmd, an argument names the record.")
    setup = partial(_prepare, line.prepare) if line.prepare else None

    def run(rounds: int | None = None, seconds: float = 3.0, timeout: float = 600.0) -> Feed:
        Case({}, rounds=rounds, seconds=seconds)  # a bad one is refused before any launch
        given = {
            name: commands.located(Command(argv, timeout=timeout, exit_status=line.status))
            for name, argv in zip(names, argvs, strict=True)
        }

        def into(outlet: Outlet) -> None:
            outlet.ready()
            for case in _cases(given, setup, outlet, rounds=rounds, seconds=seconds):
                outlet.take(case)

        return Feed(into)

    run.__name__ = slug(request.gate or "-vs-".join(names))
    rules = [speedup(n, over=names[0], at_least=line.speedup) for n in names[1:] if line.speedup is not None]
    question = "Which command is faster?" if len(names) > 1 else "How long does the command take?"
    return Adapted(**vars(gate(question, rules=rules)(run)), file=Path.cwd())  # type: ignore[arg-type]
