"""The command line. Commands are thin, and import what is heavy only when they run."""

import atexit
import gc
import sys
from importlib import import_module
from pkgutil import iter_modules

import typer

from ..errors import UserError
from ..version import __version__
from . import streams


def _version(wanted: bool) -> None:
    if wanted:
        print(__version__)
        raise typer.Exit


def application(wanted: str = "") -> typer.Typer:
    """Each module of this package that has commands adds them through `register(app)`.

    If the `wanted` command is in the module of its name, no other is loaded.
    """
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

    for name in sorted((each.name for each in iter_modules(__path__)), key=lambda name: name != wanted):
        if register := getattr(import_module(f"{__name__}.{name}"), "register", None):
            register(app)
        if name == wanted and wanted in (
            getattr(c.callback, "__name__", "") for c in app.registered_commands
        ):
            break
    for command in app.registered_commands:  # given outright, a summary is wrapped and not cut short
        command.short_help = (command.help or command.callback.__doc__ or "").partition("\n")[0]
    return app


def main() -> None:
    streams.install()
    gc.disable()  # loading makes much, and no garbage
    app = application(*sys.argv[1:2])
    gc.freeze()
    gc.enable()
    try:
        app(prog_name="gatebook")
    except UserError as error:
        from .shared import BAD_INPUT, stderr

        stderr(f"Error: {error}")
        sys.exit(BAD_INPUT)
    finally:
        atexit.register(gc.freeze)  # or the interpreter would spend 0.2 s on collecting garbage as it ends
