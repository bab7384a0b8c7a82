"""What a record says of how it was run: the options, and the command that repeats it."""

import re
import shlex
from collections.abc import Sequence
from typing import Any

from ..record import schema
from ..version import __version__
from . import environment, options
from .case import scalar
from .loaded import Adapted, Loaded
from .request import CommandLine, Request

_SECRET = re.compile(
    r"(^|_)(token|secret|password|passwd|credentials?|api_?key|access_key)($|_)", re.IGNORECASE
)


def _stored(name: str, value: Any, request: Request) -> schema.Scalar | None:
    if isinstance(value, str) and value and _SECRET.search(name):
        return "(hidden)"
    plain = None if value is None else scalar(value)
    return environment.scrub(plain, request.book) if isinstance(plain, str) else plain


def _command_flags(line: CommandLine) -> list[str]:
    flags = [("--cmd", command) for command in line.commands]
    flags += [("--prepare", line.prepare), ("--exit-status", line.status), ("--speedup", line.speedup)]
    return [word for flag, value in flags if value for word in (flag, str(value))]


def _target(loaded: Loaded, request: Request) -> list[str]:
    if request.commands:
        return [*filter(None, [request.gate]), *_command_flags(request.commands)]
    if isinstance(loaded.gate, Adapted):
        return [request.gate]
    _, colon, name = request.gate.rpartition(".py:")
    if colon or request.gate.endswith(".py"):
        return [environment.scrub(str(loaded.file), request.book) + (f":{name}" if colon else "")]
    return [request.gate]


def describe(loaded: Loaded, request: Request, more_flags: Sequence[str]) -> schema.Provenance:
    stored = {name: _stored(name, value, request) for name, value in loaded.options.items()}
    command = ["gatebook", "run", *(environment.scrub(w, request.book) for w in _target(loaded, request))]
    command += [*(["--quick"] if request.quick else []), "--device", loaded.device]
    for name in dict.fromkeys([*request.options, *map(options.name_of, request.settings)]):
        command += ["--set", f"{name}={options.as_text(stored[name])}"]
    command += ["--baseline", request.baseline.id] if request.baseline else []
    command += ["--machine", request.machine] if request.machine else []
    known = options.parameters(loaded.gate)
    changed = [
        name
        for name, value in loaded.options.items()
        if options.as_text(value) != options.as_text(known[name].default)
    ]
    return schema.Provenance(
        gatebook=__version__,
        command=shlex.join([*command, *more_flags]) if loaded.file.exists() else None,
        options=stored,
        changed=changed,
    )
