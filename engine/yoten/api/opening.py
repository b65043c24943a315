"""The two ways to a `Collection`."""

from collections.abc import Sequence
from os import PathLike
from typing import get_args

from yoten.api.collection import Collection
from yoten.api.documents import check_language
from yoten.corpus.documents import Language
from yoten.corpus.scope import Scope
from yoten.corpus.values import DateOrder, DecimalMark
from yoten.messages import InputError, tr
from yoten.work import finish
from yoten.workspace.opening import open_project_source, open_source
from yoten.workspace.sources import ReadOptions


def read(
    *sources: str | PathLike[str],
    language: Language | None = None,
    encoding: str | None = None,
    text_column: str | int | None = None,
    question_columns: Sequence[str | int] | str = (),
    title_column: str | int | None = None,
    id_column: str | int | None = None,
    sheet: str | int | None = None,
    header_row: int | None = None,
    date_order: DateOrder | None = None,
    decimal: DecimalMark | None = None,
    processes: bool = False,
) -> Collection:
    """Read files and folders. Those that cannot be read are listed in `skipped`.

    Columns and sheets go by name, or by number from 1; "" is no title or id column.
    Each answer in `question_columns`, a survey's open questions, is a document.
    `date_order` ("dmy", "mdy", "ymd") and `decimal` ("point", "comma") settle ambiguous columns.
    With `processes`, text is analysed on every core; the calling script then needs the usual
    `if __name__ == "__main__":` guard.
    """
    if not sources:
        raise InputError("Name at least one file or folder.")
    check_language(language)
    _check_choice("date_order", date_order, get_args(DateOrder))
    _check_choice("decimal", decimal, get_args(DecimalMark))
    questions = [question_columns] if isinstance(question_columns, str) else question_columns
    options = ReadOptions(
        language=language,
        encoding=encoding,
        text_column=_as_typed(text_column),
        question_columns=",".join(map(str, questions)) or None,
        title_column=_as_typed(title_column),
        id_column=_as_typed(id_column),
        sheet=_as_typed(sheet),
        header_row=header_row,
        date_order=date_order,
        decimal=decimal,
    )
    return Collection(finish(open_source(sources, options, None, Scope(), processes)))


def open_project(
    path: str | PathLike[str], corpus: str | None = None, *, processes: bool = False
) -> Collection:
    """Open one corpus of a project, with the project's vocabulary and cached analysis."""
    return Collection(open_project_source(path, corpus, Scope(), processes))


def _as_typed(name_or_number: str | int | None) -> str | None:
    return None if name_or_number is None else str(name_or_number)


def _check_choice(name: str, given: str | None, choices: Sequence[str]) -> None:
    if given is not None and given not in choices:
        raise InputError(
            "The setting {name} must be {allowed}, not “{given}”.",
            name=name,
            allowed=tr("one of {choices}", choices=", ".join(choices)),
            given=given,
        )
