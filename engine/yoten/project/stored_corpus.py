"""A project's corpus. A large one is known by its outline, and read a few documents at a time."""

import sqlite3
from collections.abc import Iterator
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from yoten.corpus.documents import Corpus, Document
from yoten.corpus.outline import KEY, Coded, Fetched, Outline, OutlinedCorpus, keys_of
from yoten.messages import InputError
from yoten.project import documents
from yoten.project.cache import StoredCache
from yoten.project.catalogue import CorpusInfo, read_corpora
from yoten.project.database import Database

MOST_READ_WHOLE = 2_000  # documents
_MOST_KEPT = 20_000
_FORMAT = 3
_CODE = np.dtype("<i4")
_Column = tuple[list[Any], bytes]
_DECODER = msgspec.msgpack.Decoder(
    tuple[
        bytes,
        list[str],
        bytes,
        bytes,
        tuple[_Column, _Column, _Column, _Column, _Column],
        dict[str, tuple[list[tuple[str, ...]], bytes]],
    ]
)


class CorpusChangedError(InputError):
    """The corpus is no longer as it was when it was asked for."""


def read_corpus(database: Database, cache: StoredCache, info: CorpusInfo) -> Corpus:
    if info.documents <= MOST_READ_WHOLE:
        return Corpus((d for page in _pages(database, info) for d in page.values()), info.name)
    prefix = f"outline {info.id}/"
    entry = f"{prefix}{_FORMAT} {info.revision} {info.fingerprint}"
    if stored := cache.get([entry]).get(entry):
        positions, outline = _decoded(stored)
    else:
        pages = [(list(page), Outline.of(list(page.values()))) for page in _pages(database, info)]
        positions = np.concatenate([numbers for numbers, _ in pages])
        outline = Outline.joined([part for _, part in pages])
        cache.drop(prefix, keeping=entry)
        cache.put({entry: _encoded(positions, outline)}, outline.keys)
    reader = _Reader(database, positions, outline)
    return OutlinedCorpus(outline, Fetched(np.arange(len(positions)), reader.fetch), info.name)


def _pages(database: Database, info: CorpusInfo) -> Iterator[dict[int, Document]]:
    """Other threads can use the file between pages."""
    after = 0
    while True:
        with database.reading() as connection:
            if read_corpora(connection).get(info.name) != info:
                raise _changed()
            page = documents.read_page(connection, info.id, after)
        if not page:
            return
        yield page
        after = next(reversed(page))


class _Reader:
    """Each document is checked as it is read, against damage and against a later change."""

    def __init__(self, database: Database, positions: NDArray[np.int64], outline: Outline) -> None:
        self._database, self._positions, self._outline = database, positions, outline
        self._kept: dict[int, Document] = {}

    def fetch(self, places: list[int]) -> list[Document]:
        kept = self._kept = self._kept if len(self._kept) < _MOST_KEPT else {}
        if missing := [place for place in places if place not in kept]:
            with self._database.reading() as connection:
                kept.update(zip(missing, self._read(connection, missing), strict=True))
        return [kept[place] for place in places]

    def _read(self, connection: sqlite3.Connection, places: list[int]) -> list[Document]:
        positions = self._positions[places].tolist()
        found = documents.read_at(connection, positions)
        read = [found[position] for position in positions if position in found]
        if not np.array_equal(keys_of(each.text for each in read), self._outline.keys[places]):
            raise _changed()
        return read


def _encoded(positions: NDArray[np.int64], outline: Outline) -> bytes:
    def column(coded: Coded[Any]) -> tuple[object, bytes]:
        return coded.values, coded.codes.astype(_CODE).tobytes()

    named = (
        outline.languages,
        outline.titles,
        outline.questions,
        outline.respondents,
        outline.kinds,
    )
    return msgspec.msgpack.encode(
        (
            positions.astype(KEY).tobytes(),
            outline.ids,
            outline.keys.tobytes(),
            outline.sizes.astype(_CODE).tobytes(),
            [column(each) for each in named],
            {name: column(each) for name, each in outline.labels.items()},
        )
    )


def _decoded(stored: memoryview) -> tuple[NDArray[np.int64], Outline]:
    def coded(column: _Column) -> Coded[Any]:
        return Coded(column[0], np.frombuffer(column[1], _CODE))

    positions, ids, keys, sizes, named, labels = _DECODER.decode(stored)
    languages, titles, questions, respondents, kinds = map(coded, named)
    return np.frombuffer(positions, KEY).astype(np.int64), Outline(
        ids,
        np.frombuffer(keys, KEY),
        np.frombuffer(sizes, _CODE),
        languages,
        titles,
        questions,
        respondents,
        kinds,
        {name: coded(column) for name, column in labels.items()},
    )


def _changed() -> CorpusChangedError:
    return CorpusChangedError("The documents have changed meanwhile. Try again.")
