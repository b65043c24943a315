"""Options that several commands share.

Commands import the engine inside their functions, so that `yoten --help` answers at once.
"""

import functools
import glob
import inspect
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from yoten.cli.output import run, warn
from yoten.corpus.documents import Language
from yoten.corpus.values import DateOrder, DecimalMark
from yoten.messages import InputError
from yoten.settings import Preset, Value

if TYPE_CHECKING:
    from yoten.reading.records import ReadOptions
    from yoten.workspace.opening import Source

_SKIPPED_SHOWN = 20


def checked_query(query: str) -> str:
    """Bytes that are not in the system's encoding arrive as lone surrogates."""
    if any("\ud800" <= letter <= "\udfff" for letter in query):
        raise typer.BadParameter("It is not in the system's encoding. Save your script as UTF-8.")
    return query


def user_path(given: str) -> Path:
    """Windows shells leave `~` to the program."""
    from yoten.reading.folders import expanded

    return expanded(given)


def _matching_files(sources: list[str]) -> list[str]:
    """They leave `*` and `?` to it as well. Brackets are ordinary in names, so they stay text."""

    def matches(source: str) -> list[str]:
        if not {"*", "?"} & set(source) or user_path(source).exists():
            return []
        return sorted(glob.glob(str(user_path(source)).replace("[", "[[]"), recursive=True))  # noqa: PTH207

    return [name for source in sources for name in matches(source) or [source]]


def path_option(about: str, **more: Any) -> Any:
    return typer.Option(help=about, metavar="PATH", parser=user_path, **more)


def sources_argument(about: str) -> Any:
    return typer.Argument(metavar="SOURCE...", help=about, callback=_matching_files)


JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
QueryOption = Annotated[
    str,
    typer.Option("--query", "-q", help="A question; several, one a line.", callback=checked_query),
]
CiteOption = Annotated[
    list[str] | None,
    typer.Option(metavar="FIELD", help="Show this field, or 'speaker', in citations. Repeatable."),
]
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


def _read_options(
    language: Annotated[Language | None, typer.Option(help="Override detection.")] = None,
    encoding: Annotated[str | None, typer.Option(help="Of text files, such as cp932.")] = None,
    text_column: Annotated[
        str | None, typer.Option(help="The text's column, by name or number; 'a,b' joins two.")
    ] = None,
    question_columns: Annotated[
        str | None, typer.Option(help="A survey's open questions, as 'a,b': a document an answer.")
    ] = None,
    title_column: Annotated[str | None, typer.Option(help="The titles; '' for none.")] = None,
    id_column: Annotated[str | None, typer.Option(help="The ids; '' for none.")] = None,
    sheet: Annotated[str | None, typer.Option(help="One sheet of a workbook, not all.")] = None,
    header_row: Annotated[
        int | None, typer.Option(min=0, help="The row of column names; 0 for none.")
    ] = None,
    date_order: Annotated[DateOrder | None, typer.Option(help="How to read 03/04/2024.")] = None,
    decimal: Annotated[DecimalMark | None, typer.Option(help="How to read 1,234.")] = None,
) -> "ReadOptions":
    from yoten.reading.records import ReadOptions

    return ReadOptions(
        language=language,
        encoding=encoding,
        text_column=text_column,
        question_columns=question_columns,
        title_column=title_column,
        id_column=id_column,
        sheet=sheet,
        header_row=header_row,
        date_order=date_order,
        decimal=decimal,
    )


@contextmanager
def opened_source(
    options: "ReadOptions",
    sources: Annotated[list[str], sources_argument("Files, folders, or one project.")],
    corpus: Annotated[str | None, typer.Option(help="Which corpus of a project.")] = None,
    where: Annotated[list[str] | None, typer.Option(help="A filter: 'rating<=2'.")] = None,
    only_language: Annotated[
        Language | None, typer.Option(help="Which part of a mixed corpus to analyse.")
    ] = None,
) -> Iterator["Source"]:
    from yoten.corpus.filters import absent_categories
    from yoten.corpus.scope import Scope
    from yoten.workspace.opening import open_source

    scope = Scope(where=tuple(where or ()), language=only_language)
    source = run(open_source(sources, options, corpus, scope, processes=True))
    with source.workspace:
        for skipped in source.skipped[:_SKIPPED_SHOWN]:
            warn(f"Skipped {skipped.source}: {skipped.reason}")
        if (more := len(source.skipped) - _SKIPPED_SHOWN) > 0:
            warn(f"Skipped {more:,} more. `yoten documents` lists them all.")
        for note in (*source.notes, *absent_categories(source.corpus, scope.where)):
            warn(note)
        yield source


def takes_read_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the reading options; its first parameter gets the `ReadOptions`."""
    reading = _parameters(_read_options)

    @functools.wraps(command)
    def with_options(**arguments: Any) -> None:
        command(_read_options(**{p.name: arguments.pop(p.name) for p in reading}), **arguments)

    return _declare(with_options, [*_parameters(command)[1:], *reading])


def reads_source(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command SOURCE and the reading options; its first parameter gets the `Source`."""
    options, *opening = _parameters(opened_source)

    @functools.wraps(command)
    def with_source(options: "ReadOptions", **arguments: Any) -> None:
        with opened_source(options, **{p.name: arguments.pop(p.name) for p in opening}) as source:
            command(source, **arguments)

    return takes_read_options(_declare(with_source, [options, *_parameters(command)[1:], *opening]))


def _parameters(function: Callable[..., object]) -> list[inspect.Parameter]:
    return [p.replace(kind=p.KEYWORD_ONLY) for p in inspect.signature(function).parameters.values()]


def _declare(command: Callable[..., None], options: list[inspect.Parameter]) -> Callable[..., None]:
    # Typer reads both of these to learn the options.
    vars(command)["__signature__"] = inspect.Signature(options)
    command.__annotations__ = {p.name: p.annotation for p in options}
    return command
