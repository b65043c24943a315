"""`yoten remove`: take documents out of a project, with every quotation of them."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from yoten.cli.options import JsonFlag
from yoten.cli.output import print_json, say
from yoten.messages import InputError


def register(app: typer.Typer) -> None:
    app.command("remove")(remove_command)


def remove_command(
    project: Annotated[Path, typer.Argument(help="A .yoten file.")],
    ids: Annotated[list[str] | None, typer.Argument(metavar="ID...", help="Documents.")] = None,
    corpus: Annotated[str | None, typer.Option(help="By default, the project's only one.")] = None,
    whole: Annotated[bool, typer.Option("--all", help="Remove the whole corpus.")] = False,
    keep_quotations: Annotated[
        bool, typer.Option("--keep-quotations", help="Leave runs and the brief as they are.")
    ] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Only list what quotes the documents.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Remove documents from a project, with their quotations. This cannot be undone."""
    from yoten.corpus.scope import Scope
    from yoten.workspace.opening import open_project_source
    from yoten.workspace.removing import checked_ids, mentions_of, remove_from

    if whole == bool(ids):
        raise InputError("Give either the ids of documents, or --all.")
    source = open_project_source(project, corpus, Scope())
    with closing(source.workspace) as workspace:
        name, chosen = source.corpus.name, checked_ids(source.corpus, ids) if ids else None
        mentions = mentions_of(workspace.project, name, chosen)
        if not dry_run:
            remove_from(workspace.project, name, chosen, keep_quotations=keep_quotations)
    removed = 0 if dry_run else len(chosen or source.corpus)
    if as_json:
        print_json({"corpus": name, "removed": removed, "quoted_in": [vars(m) for m in mentions]})
        return
    if mentions:
        say("Quoted in:" if dry_run or keep_quotations else "Quotations were taken from:")
    for mention in mentions:
        say(f"  {mention.describe()}")
    say(f"{name}: {removed:,} removed.")
