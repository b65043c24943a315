"""Summary tasks, and the file that holds them: one JSON object a line."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar, cast

import msgspec

from yoten.corpus.documents import LANGUAGE_NAMES, Corpus, Document, Language, Span
from yoten.language.detect import detect_languages
from yoten.messages import InputError, tr
from yoten.reading import limits
from yoten.reading.decoding import decode
from yoten.reading.json_ import DECODER
from yoten.reading.records import well_formed
from yoten.summaries.length import Length, Unit
from yoten.work import Progress, Work

T = TypeVar("T")

# What may stand between tasks, so that an array of them, or files joined together, can be read.
_BETWEEN = re.compile(r"[\s,\[\]\ufeff\x1e]*")


@dataclass(frozen=True, eq=False)
class Task:
    """A question about some documents, and what a good summary of them holds."""

    id: str
    corpus: Corpus
    query: str = ""
    references: tuple[str, ...] = ()
    answers: tuple[tuple[Span, ...], ...] = ()  # the alternative places of each answer
    length: Length | None = None


class _Document(msgspec.Struct):
    text: str
    id: str | int | None = None
    title: str | int | None = None


class _Place(msgspec.Struct):
    document: str | int
    start: int
    end: int


class _Length(msgspec.Struct):
    unit: str
    value: int


class _Line(msgspec.Struct):
    documents: list[_Document | str]
    id: str | int | None = None
    language: str | None = None
    query: str | list[str] | None = None
    references: str | list[str] | None = None
    answers: list[list[_Place] | _Place] | None = None
    length: _Length | None = None


def read_tasks(path: Path, encoding: str | None = None) -> Work[tuple[list[Task], list[str]]]:
    """Return the tasks, and notes on what was not used. Equal documents become one `Corpus`.

    One bad task refuses the file: a mean over the others would not be the figure asked for.
    """
    try:
        limits.check_file_size(path.stat().st_size)
        text = decode(path, encoding).text
    except (OSError, InputError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise InputError("{file} could not be read: {cause}", file=path, cause=cause) from error
    tasks: dict[str, Task] = {}
    corpora: dict[str, Corpus] = {}
    unused: dict[str, None] = {}
    for line, start in (objects := _Objects(text)):
        yield Progress(tr("Reading tasks"), start, len(text))
        try:
            fields = objects.read()
            unused |= {key: None for key in fields if key not in _Line.__struct_fields__}
            task = _task(_converted(fields), str(line), corpora)
            if tasks.setdefault(task.id, task) is not task:
                raise InputError("An earlier task has the id “{id}”.", id=task.id)
        except InputError as error:
            raise InputError(
                "{file}, line {line}: {cause}", file=path.name, line=line, cause=error
            ) from error
    if not tasks:
        raise InputError("{file} holds no task.", file=path.name)
    note = tr("These keys of the task file were not used: {keys}.", keys=", ".join(unused))
    return list(tasks.values()), [note] if unused else []


class _Objects:
    """Iterating gives the line and offset at which each object starts; `read` consumes it."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0

    def __iter__(self) -> Iterator[tuple[int, int]]:
        line, counted = 1, 0
        while (gap := _BETWEEN.match(self._text, self._at)) and gap.end() < len(self._text):
            self._at = gap.end()
            line, counted = line + self._text.count("\n", counted, self._at), self._at
            yield line, self._at

    def read(self) -> dict[str, Any]:
        try:
            value, self._at = DECODER.raw_decode(self._text, self._at)
            value = _tidied(value)
        except RecursionError:
            raise limits.too_deep() from None
        except ValueError as error:
            place = (error.lineno, error.colno) if isinstance(error, json.JSONDecodeError) else None
            raise InputError(
                "The task is not valid JSON, or is truncated (line {line}, column {column}).",
                line=place[0] if place else "?",
                column=place[1] if place else "?",
            ) from None
        if not isinstance(value, dict):
            raise InputError("A task must be a JSON object with a “documents” key.")
        return value


def _tidied(value: Any) -> Any:
    """Ignore the case of keys, and replace lone surrogates, which moves no offset."""
    if isinstance(value, dict):
        return {well_formed(key).strip().lower(): _tidied(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_tidied(each) for each in value]
    return well_formed(value) if isinstance(value, str) else value


def _converted(fields: dict[str, Any]) -> _Line:
    try:
        return msgspec.convert(fields, _Line, strict=False)  # so "5" and 5.0 are 5
    except msgspec.ValidationError as error:
        raise InputError("The task has the wrong form. {cause}", cause=error) from None


def _listed(given: T | list[T] | None) -> list[T]:
    return given if isinstance(given, list) else [] if given is None else [given]


def _task(line: _Line, default_id: str, corpora: dict[str, Corpus]) -> Task:
    corpus = _corpus(line)
    corpus = corpora.setdefault(corpus.fingerprint, corpus)
    answers: list[list[_Place]] = [_listed(places) for places in line.answers or ()]
    if not all(answers):
        raise InputError("An answer has no place.")
    length = None
    if line.length is not None:
        length = Length(cast(Unit, line.length.unit.strip().lower()), line.length.value)
    return Task(
        default_id if line.id is None else str(line.id),
        corpus,
        "\n".join(_listed(line.query)),
        tuple(_listed(line.references or None)),
        tuple(tuple(_span(place, corpus) for place in places) for places in answers),
        length,
    )


def _corpus(line: _Line) -> Corpus:
    given = [_Document(each) if isinstance(each, str) else each for each in line.documents]
    if not any(each.text.strip() for each in given):
        raise InputError("There are no documents with text to analyse.")
    for each in given:
        limits.check_document_length(len(each.text))
    language = _language(line.language, "\n".join(each.text for each in given))
    return Corpus(
        Document(
            str(number if each.id is None else each.id), each.text, language, str(each.title or "")
        )
        for number, each in enumerate(given, 1)
    )


def _language(given: str | None, text: str) -> Language:
    if not given:
        return detect_languages([text])[0]
    code = re.split("[-_]", given.strip().lower())[0]  # zh-TW is zh
    for language, name in LANGUAGE_NAMES.items():
        if code in (language, name.lower()):
            return language
    raise InputError("The language must be ja, zh or en, not “{given}”.", given=given)


def _span(place: _Place, corpus: Corpus) -> Span:
    if (document := corpus.find(str(place.document))) is None:
        raise InputError("An answer is in “{id}”, but no document has that id.", id=place.document)
    if not 0 <= place.start < place.end <= len(document.text):
        raise InputError(
            "An answer runs from {start} to {end}, which is no part of the {length} characters "
            "of “{id}”.",
            start=place.start,
            end=place.end,
            length=len(document.text),
            id=document.id,
        )
    return Span(document.id, place.start, place.end)
