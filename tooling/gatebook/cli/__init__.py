"""The command line. Commands are thin, and import what is heavy only when they run."""

import io
import os
import sys
from importlib import import_module
from pkgutil import iter_modules

import typer

from .._version import __version__
from ..errors import UserError
from ._shared import BAD_INPUT, stderr


def _version(wanted: bool) -> None:
    if wanted:
        print(__version__)
        raise typer.Exit


def application() -> typer.Typer:
    """Each public module of this package adds its commands through `register(app)`."""
    app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)

    @app.callback()
    def gatebook(
        version: bool = typer.Option(False, "--version", callback=_version, help="Print the version."),
    ) -> None:
        """Benchmark results that people can trust, and correct in public.

        \b
        Example:
          gatebook init && gatebook run example && gatebook serve
        """

    for module in iter_modules(__path__):
        if not module.name.startswith("_"):
            import_module(f"{__name__}.{module.name}").register(app)
    return app


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # an ASCII locale or a Windows pipe cannot take µs or a name
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        application()(prog_name="gatebook")
    except UserError as error:
        stderr(f"Error: {error}")
        sys.exit(BAD_INPUT)
    except BrokenPipeError:  # `gatebook list | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
