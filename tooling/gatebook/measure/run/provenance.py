"""What a record says of how it was run: the options, and the command that repeats it."""

import re
import shlex
from collections.abc import Sequence
from typing import Any

from ...record import schema
from ...version import __version__
from ..gate import options
from ..gate.loaded import Adapted, Loaded
from ..gate.request import CommandLine, Request
from ..machine import environment
from ..timing.case import scalar

_SECRET = re.compile(
    r"(^|_)(token|secret|password|passwd|credentials?|api_?key|access_key)($|_)", re.IGNORECASE
)


def _stored(name: str, value: Any, request: Request) -> schema.Scalar | None:
    if isinstance(value, str) and value and _SECRET.search(name):
        return "(hidden)"
    plain = None if value is None else scalar(value)
    return environment.scrub(plain, request.book) if isinstance(plain, str) else plain


def _command_flags(line: CommandLine) -> list[str]:
    flags: list[tuple[str, Any]] = [("--cmd", command) for command in line.commands]
    flags += [("--prepare", line.prepare), ("--exit-status", line.status), ("--speedup", line.speedup)]
    return [word for flag, value in flags if value for word in (flag, str(value))]


def _target(loaded: Loaded, request: Request) -> str | None:
    if request.commands or not loaded.file.exists():
        return None
    _, colon, name = request.gate.rpartition(".py:")
    if not isinstance(loaded.gate, Adapted) and (colon or request.gate.endswith(".py")):
        return environment.scrub(str(loaded.file), request.book) + (f":{name.lstrip(':')}" if colon else "")
    return environment.scrub(request.gate, request.book)


def stored_options(loaded: Loaded, request: Request) -> tuple[dict[str, schema.Scalar | None], list[str]]:
    """Every option as it is stored, and the names of those that are not at their defaults."""
    known = options.parameters(loaded.gate)
    changed = [
        n for n, v in loaded.options.items() if options.as_text(v) != options.as_text(known[n].default)
    ]
    return {name: _stored(name, value, request) for name, value in loaded.options.items()}, changed


def describe(loaded: Loaded, request: Request, more_flags: Sequence[str]) -> schema.Provenance:
    """A gate in a notebook has no command."""
    (stored, changed), target = stored_options(loaded, request), _target(loaded, request)
    words = [target] if target else []
    if request.commands:
        given = [*filter(None, [request.gate]), *_command_flags(request.commands)]
        words = [environment.scrub(word, request.book) for word in given]
    command = ["gatebook", "run", *words, *(["--quick"] if request.quick else []), "--device", loaded.device]
    for name in dict.fromkeys([*request.options, *map(options.name_of, request.settings)]):
        command += ["--set", f"{name}={options.as_text(stored[name])}"]
    command += ["--machine", request.machine] if request.machine else []
    return schema.Provenance(
        gatebook=__version__,
        command=shlex.join([*command, *more_flags]) if words else None,
        target=target,
        options=stored,
        changed=changed,
    )
