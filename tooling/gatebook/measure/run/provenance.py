"""What a record says of how it was run: the options, and the command that repeats it."""

import shlex
from collections.abc import Mapping, Sequence
from typing import Any

from ...record import schema
from ...version import __version__
from ..gate import command_gate, options
from ..gate.request import CommandLine, Request
from .measured import Tidy
from .protocol import Head

Options = dict[str, schema.Scalar | None]


def _command_flags(line: CommandLine) -> list[str]:
    flags: list[tuple[str, Any]] = [("--cmd", command) for command in line.commands]
    flags += [("--prepare", line.prepare), ("--exit-status", line.status), ("--speedup", line.speedup)]
    return [word for flag, value in flags if value for word in (flag, str(value))]


def _target(head: Head, request: Request, tidy: Tidy) -> str | None:
    if request.commands or not head.file.exists():
        return None
    _, colon, name = request.gate.rpartition(".py:")
    if not head.adapted and (colon or request.gate.endswith(".py")):
        return tidy(str(head.file)) + (f":{name.lstrip(':')}" if colon else "")
    return tidy(request.gate)


def stored_options(
    head: Head, request: Request, tidy: Tidy, more: Mapping[str, str]
) -> tuple[Options, list[str]]:
    """Every option as it is stored, and the names of those that are not at their defaults.

    Commands with no name count as one, as do `more`, so that runs which differ in them are no one series.
    """
    unnamed = command_gate.unnamed(request.commands) if request.commands else []
    more = {**({"cmd": "; ".join(unnamed)} if unnamed else {}), **more}
    stored = {name: tidy(value) for name, value in {**head.options, **more}.items()}
    return stored, [*head.changed, *more]


def describe(
    head: Head, request: Request, tidy: Tidy, stored: Options, changed: list[str], more_flags: Sequence[str]
) -> schema.Provenance:
    """A gate in a notebook has no command."""
    target = _target(head, request, tidy)
    words = [target] if target else []
    if request.commands:
        words = [tidy(word) for word in (*filter(None, [request.gate]), *_command_flags(request.commands))]
    command = ["gatebook", "run", *words, *(["--quick"] if request.quick else [])]
    command += ["--device", "cuda" if head.gpu else "cpu"]
    for name in dict.fromkeys([*request.options, *map(options.name_of, request.settings)]):
        command += ["--set", f"{name}={options.as_text(stored[name])}"]
    only = [f"{key}={value}" for key, values in request.only.items() for value in values]
    command += ["--only", ",".join(only)] if only else []
    command += ["--machine", request.machine] if request.machine else []
    return schema.Provenance(
        gatebook=__version__,
        command=shlex.join([*command, *map(tidy, more_flags)]) if words else None,
        target=target,
        options=stored,
        changed=changed,
    )
