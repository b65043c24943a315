"""`yoten parsers`: the dependency parsers that events need."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from yoten.cli.options import JsonFlag, user_path
from yoten.cli.output import print_json, print_table, run
from yoten.corpus.documents import LANGUAGE_NAMES, Language

if TYPE_CHECKING:
    from yoten.language.parsers import ParserStatus


def register(app: typer.Typer) -> None:
    parsers = typer.Typer(
        help="List or install the parsers that English and Chinese events need.",
        no_args_is_help=True,
        rich_markup_mode=None,
    )
    parsers.command("list")(list_command)
    parsers.command("install")(install_command)
    app.add_typer(parsers, name="parsers")


def list_command(as_json: JsonFlag = False) -> None:
    """Show which parsers are installed, and where."""
    from yoten.language.parsers import parser_status

    _show(parser_status(), as_json)


def install_command(
    language: Annotated[Language | None, typer.Option(help="Install only this one.")] = None,
    folder: Annotated[
        Path | None,
        typer.Option(
            "--from",
            metavar="PATH",
            parser=user_path,
            help="Copy from this folder; needs no network.",
        ),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Download the missing parsers."""
    from yoten.language.installing import FETCHED, install_from_folder, install_parsers

    languages = FETCHED if language is None else (language,)
    if folder is None:
        _show(run(install_parsers(languages)), as_json)
    else:
        _show(install_from_folder(folder, languages), as_json)


def _show(parsers: Sequence["ParserStatus"], as_json: bool) -> None:
    if as_json:
        rows = [
            {
                "language": parser.language,
                "name": parser.name,
                "installed": parser.path is not None,
                "version": parser.version or None,
                "path": parser.path and str(parser.path),
            }
            for parser in parsers
        ]
        print_json({"parsers": rows})
        return
    print_table(
        ("Language", "Parser", "Version", "Folder"),
        (
            (LANGUAGE_NAMES[p.language], p.name, p.version or "not installed", p.path or "")
            for p in parsers
        ),
    )
