"""`yoten models`: the encoder and the reranker that matching by meaning needs."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from yoten.cli.options import JsonFlag
from yoten.cli.output import print_json, print_table, run

if TYPE_CHECKING:
    from yoten.meaning.files import ModelStatus


def register(app: typer.Typer) -> None:
    models = typer.Typer(
        help="List or install the models that match by meaning.",
        no_args_is_help=True,
        rich_markup_mode=None,
    )
    models.command("list")(list_command)
    models.command("install")(install_command)
    app.add_typer(models, name="models")


def list_command(as_json: JsonFlag = False) -> None:
    """Show which models are installed and whole, and where."""
    from yoten.meaning.files import model_statuses

    _show(model_statuses(), as_json)


def install_command(
    folder: Annotated[
        Path | None, typer.Option("--from", help="Take them from this folder; needs no network.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Download the missing or damaged models (690 MB), and convert them (165 MB)."""
    from yoten.meaning.installing import install_models

    _show(run(install_models(folder)), as_json)


def _show(statuses: Sequence["ModelStatus"], as_json: bool) -> None:
    if as_json:
        rows = [
            {
                "role": status.model.role,
                "name": status.model.repository,
                "installed": status.state == "installed",
                "state": status.state,
                "licence": status.model.licence,
                "path": status.path and str(status.path),
            }
            for status in statuses
        ]
        print_json({"models": rows})
        return
    print_table(
        ("Role", "Model", "Licence", "State", "Folder"),
        (
            (s.model.role, s.model.repository, s.model.licence, s.state, s.path or "")
            for s in statuses
        ),
    )
