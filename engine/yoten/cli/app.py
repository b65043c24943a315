"""The commands gathered into one program, and how it ends on bad input."""

import importlib
import io
import multiprocessing
import pkgutil
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

import yoten
from yoten.cli import commands
from yoten.cli.output import warn
from yoten.collecting import collect_rarely
from yoten.messages import InputError


def build_app() -> typer.Typer:
    app = typer.Typer(
        name="yoten",
        help="Summaries, topics and opinions from Japanese, Chinese and English documents.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback()(_common_options)
    for module in pkgutil.iter_modules(commands.__path__):
        importlib.import_module(f"{commands.__name__}.{module.name}").register(app)
    return app


def run_app(arguments: Sequence[str] | None) -> None:
    multiprocessing.freeze_support()
    collect_rarely()
    for stream in (sys.stdout, sys.stderr):
        # A pipe on Windows would otherwise take the local code page, which lacks most of our text.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        # Typer would expand every argument on Windows, even a query such as "~5 minutes late".
        build_app()(arguments, prog_name="yoten", windows_expand_args=False)
    except InputError as error:
        warn(f"yoten: {error}")
        sys.exit(1)
    except MemoryError:
        warn("yoten: There is not enough memory. Narrow the scope, or close other programs.")
        sys.exit(1)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"yoten {yoten.__version__}")
        raise typer.Exit


def _common_options(
    _version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_show_version)
    ] = False,
) -> None:
    """Declares the options that come before a command."""
