"""A pytest-benchmark or pytest-codspeed suite as a gate. Only `plugin` imports pytest."""

import shlex
from pathlib import Path

from ....errors import UserError
from ....record.ids import slug
from ..definition import gate
from ..loaded import Adapted, Feed, Outlet


def adapt(path: Path, node: str) -> Adapted:
    """`node` is what follows `::` in a test's id, or nothing."""
    path = path.resolve()
    target = f"{path}::{node}" if node else str(path)

    def suite(pytest: str = "") -> Feed:
        def run(outlet: Outlet) -> None:
            from . import plugin

            try:
                more = shlex.split(pytest)
            except ValueError as error:
                raise UserError(f"--set pytest={pytest}: {error}.") from None
            plugin.run(path, [target, *more], outlet)

        return Feed(run)

    suite.__name__ = slug(f"{path.stem}-{node}")
    question = f"How long does each benchmark in {path.name}{f'::{node}' if node else ''} take?"
    return Adapted(**vars(gate(question, needs=["pytest"])(suite)), file=path)  # type: ignore[arg-type]
