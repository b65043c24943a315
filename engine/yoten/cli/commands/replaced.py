"""`yoten replaced`: the rows that corrections replaced, to read and to restore."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from yoten.cli.options import JsonFlag
from yoten.cli.output import print_json, print_table, say


def register(app: typer.Typer) -> None:
    app.command("replaced")(replaced_command)


def replaced_command(
    project: Annotated[Path, typer.Argument(help="A .yoten file.")],
    corpus: Annotated[str | None, typer.Option(help="By default, the project's only one.")] = None,
    restore: Annotated[
        list[int] | None, typer.Option(help="Bring back the row with this number. Repeatable.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """List the rows that importing a corrected file replaced, or bring them back."""
    from yoten.corpus.scope import Scope
    from yoten.workspace.importing import replaced_table
    from yoten.workspace.opening import open_project_source

    source = open_project_source(project, corpus, Scope())
    with closing(source.workspace) as workspace:
        if restore:
            workspace.project.restore(source.corpus.name, restore)
        rows = workspace.project.replaced(source.corpus.name)
    if as_json:
        listed = [
            {
                "number": row.number,
                "when": row.when.isoformat(),
                "id": row.earlier.id,
                "title": row.earlier.title,
                "text": row.earlier.text,
                "metadata": row.earlier.metadata,
                "source": row.earlier.origin.cite(),
            }
            for row in rows
        ]
        print_json({"replaced": listed})
    elif rows:
        table = replaced_table(rows)
        print_table(table.columns, table.rows)
    else:
        say("No rows have been replaced.")
