"""The `spacy-affect` command: one module for each subcommand."""

import signal
import sys
import warnings
from importlib import import_module
from importlib.metadata import version

import typer

from ..engine import IS_COMPILED
from ..errors import AffectError
from ..terminal import escape_control_characters

# Each module has `run_command`, or a Typer `app` if it is in `GROUPS`. It imports heavy libraries only when it runs.
COMMANDS = ["score", "explain", "arc", "report", "themes", "aspects", "evaluate", "fit", "induce", "lexicon"]
GROUPS = {"induce", "lexicon"}


def build_app() -> typer.Typer:
    """Build the application from the modules in `COMMANDS`."""
    app = typer.Typer(
        help="Fast, explainable sentiment and emotion.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback()(_add_global_options)
    for name in COMMANDS:
        module = import_module(f".{name}", __package__)
        if name in GROUPS:
            app.add_typer(module.app, name=name)
        else:
            app.command(name)(module.run_command)
    return app


def main(args: list[str] | None = None) -> None:
    """Run the command line. Unusable input exits with status 1 and a message."""
    for number in signal.Signals:
        # SystemExit lets partial files be removed. Under nohup, SIGHUP stays ignored.
        if number.name in ("SIGTERM", "SIGHUP") and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda number, _: sys.exit(128 + number))
    warnings.formatwarning = lambda message, *_, **__: f"Warning: {_escape_message(message)}\n"
    try:
        build_app()(args, prog_name="spacy-affect")
    except (AffectError, OSError) as error:
        sys.exit(f"Error: {_escape_message(error)}")


def _print_version(is_requested: bool) -> None:
    if is_requested:
        print(f"spacy-affect {version('spacy-affect')} ({'compiled' if IS_COMPILED else 'interpreted'})")
        raise typer.Exit


def _add_global_options(
    _: bool = typer.Option(
        False, "--version", callback=_print_version, help="Print the version, and whether the engine is compiled."
    ),
) -> None:
    """Typer reads the application's options from this signature."""


def _escape_message(message: object) -> str:
    return "\n".join(map(escape_control_characters, str(message).split("\n")))
