"""Which modules a command's Pythons load. Only its first call is asked."""

import os
import tempfile
from dataclasses import replace
from pathlib import Path

from ..gate.api import Command
from ..machine.process import launched
from . import commands

_TRACER = str(Path(__file__).with_name("tracer"))


def launch(command: Command) -> commands.Launch:
    path = str(command.env.get("PYTHONPATH", os.environ.get("PYTHONPATH", "")))
    with tempfile.NamedTemporaryFile(prefix="gatebook-") as listing:
        more = {
            "PYTHONPATH": os.pathsep.join(filter(None, [_TRACER, path])),
            "GATEBOOK_MODULES": listing.name,
        }
        try:
            return commands.launch(replace(command, env={**command.env, **more}))
        finally:
            rows = (row.partition("\t") for row in set(os.fsdecode(listing.read()).split("\0")))
            launched.update((name, file) for name, _, file in rows if os.path.isfile(file))  # noqa: PTH113
