"""`yoten import`: add files to a project."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from yoten.cli.options import JsonFlag, path_option, sources_argument, takes_read_options
from yoten.cli.output import print_json, run, say, warn
from yoten.messages import InputError

if TYPE_CHECKING:
    from yoten.workspace.sources import ReadOptions


def register(app: typer.Typer) -> None:
    app.command("import")(import_command)


@takes_read_options
def import_command(
    options: "ReadOptions",
    project: Annotated[Path, typer.Argument(help="A .yoten file, which is made if need be.")],
    sources: Annotated[list[str], sources_argument("Files or folders.")],
    corpus: Annotated[
        str | None,
        typer.Option(help="Which corpus to add to or make. By default, the project's only one."),
    ] = None,
    where: Annotated[list[str] | None, typer.Option(help="Only rows like 'rating<=2'.")] = None,
    values: Annotated[
        list[str] | None,
        typer.Option("--field", metavar="NAME=VALUE", help="A field for all. Repeatable."),
    ] = None,
    fields: Annotated[Path | None, path_option("A table of fields, a row for each file.")] = None,
    folders: Annotated[
        list[str] | None,
        typer.Option(
            "--folder-field",
            metavar="NAME",
            help="A field from the folders' names. Repeat it for each level, from the outermost.",
        ),
    ] = None,
    name_field: Annotated[
        str, typer.Option(metavar="NAME", help="A field from the files' names.")
    ] = "",
    as_json: JsonFlag = False,
) -> None:
    """Add files to a project. A file that comes back adds and corrects rows."""
    from yoten.reading.file_fields import read_assignments
    from yoten.workspace.fields import GivenFields
    from yoten.workspace.importing import import_into
    from yoten.workspace.sources import check_answered

    given = GivenFields(read_assignments(values or ()), name_field, folders or (), fields)
    account = run(import_into(project, sources, corpus, options, where or (), given))
    for note in account.notes:
        warn(note)
    if not (account.added or account.present or account.corrected):
        for item in account.not_added:
            warn(f"Skipped {item.source}: {item.reason}")
        raise InputError("Nothing could be imported from {x}.", x=", ".join(sources))
    if as_json:
        skipped = [{"source": item.source, "reason": item.reason} for item in account.not_added]
        counts = {"corpus": account.corpus, "added": account.added, "repeats": account.repeats}
        print_json({**counts, "corrected": len(account.corrected), "skipped": skipped})
    else:
        for item in (*account.corrected, *account.not_added):
            say(f"{item.source}: {item.reason}")
        say(f"{account.corpus}: {account.describe()}")
        if account.corrected:
            say("`yoten replaced` lists the earlier versions, and restores them.")
    check_answered(account.skipped)
