"""Options that several commands share.

Commands import the engine inside their functions, so that `yoten --help` answers at once.
"""

import functools
import inspect
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from yoten.cli.output import run, warn
from yoten.corpus.documents import Language
from yoten.messages import InputError
from yoten.settings import Preset, Value

if TYPE_CHECKING:
    from yoten.workspace.opening import Source

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
QueryOption = Annotated[str, typer.Option("--query", "-q", help="A question; several, one a line.")]
SeedOption = Annotated[int, typer.Option("--seed", help="The same seed gives the same result.")]
PresetOption = Annotated[Preset, typer.Option("--preset", help="Our settings, or the source's.")]
SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="A setting, such as word-lda.topics=20."),
]
FastEventsFlag = Annotated[
    bool, typer.Option("--fast-events", help="Find Japanese events from particles, not by parsing.")
]


def settings_by_method(assignments: Iterable[str] | None) -> dict[str, dict[str, Value]]:
    """Read `--set METHOD.NAME=VALUE`. The settings themselves check the values."""
    settings: dict[str, dict[str, Value]] = {}
    for assignment in assignments or ():
        target, equals, value = assignment.partition("=")
        method, dot, name = target.strip().lower().partition(".")
        if not (equals and dot):
            raise InputError("Write a setting as word-lda.topics=20, not “{x}”.", x=assignment)
        settings.setdefault(method, {})[name] = value
    return settings


@contextmanager
def _opened_source(
    sources: Annotated[
        list[Path], typer.Argument(metavar="SOURCE...", help="Files, folders, or one project.")
    ],
    language: Annotated[Language | None, typer.Option(help="Override detection.")] = None,
    encoding: Annotated[str | None, typer.Option(help="Of text files, such as cp932.")] = None,
    text_column: Annotated[str | None, typer.Option(help="Which column holds the text.")] = None,
    sheet: Annotated[str | None, typer.Option(help="Which sheet of a workbook.")] = None,
    corpus: Annotated[str | None, typer.Option(help="Which corpus of a project.")] = None,
    where: Annotated[list[str] | None, typer.Option(help="A filter: 'rating<=2'.")] = None,
    only_language: Annotated[
        Language | None, typer.Option(help="Which part of a mixed corpus to analyse.")
    ] = None,
) -> Iterator["Source"]:
    from yoten.corpus.scope import Scope
    from yoten.workspace.opening import open_source
    from yoten.workspace.sources import ReadOptions

    options = ReadOptions(
        language=language, encoding=encoding, text_column=text_column, sheet=sheet
    )
    scope = Scope(where=tuple(where or ()), language=only_language)
    source = run(open_source(sources, options, corpus, scope, processes=True))
    with source.workspace:
        for skipped in source.skipped:
            warn(f"Skipped {skipped.source}: {skipped.reason}")
        yield source


def reads_source(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command SOURCE and the reading options; its first parameter gets the `Source`."""
    reading = inspect.signature(_opened_source).parameters
    own = list(inspect.signature(command).parameters.values())[1:]
    parameters = [p.replace(kind=p.KEYWORD_ONLY) for p in (*own, *reading.values())]

    @functools.wraps(command)
    def with_source(**arguments: Any) -> None:
        with _opened_source(**{name: arguments.pop(name) for name in reading}) as source:
            command(source, **arguments)

    # Typer reads both of these to learn the options.
    vars(with_source)["__signature__"] = inspect.Signature(parameters)
    with_source.__annotations__ = {p.name: p.annotation for p in parameters}
    return with_source
