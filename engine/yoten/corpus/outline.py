"""What is known of every document of a corpus without reading its text, in columns.

Filters, groups and counts need only this, so a large corpus's documents stay in the project.
"""

import hashlib
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, Self, TypeAlias, TypeVar, overload

import numpy as np
from numpy.typing import NDArray

from yoten.corpus.documents import Corpus, Document, Language, OriginKind
from yoten.corpus.fields import IMPORTED, Field, field_of, labels_in

T = TypeVar("T", bound=Hashable)
Keys: TypeAlias = NDArray[np.uint64]
Places: TypeAlias = NDArray[np.integer[Any]]

KEY = np.dtype("<u8")
_FETCHED_AT_ONCE = 500


def keys_of(texts: Iterable[str]) -> Keys:
    """A number that stands for each text."""
    hashes = (hashlib.blake2b(t.encode(errors="surrogatepass"), digest_size=8) for t in texts)
    return np.frombuffer(b"".join(each.digest() for each in hashes), KEY)


@dataclass(frozen=True, eq=False)
class Coded(Generic[T]):
    """A value for each document. Each distinct one is held, and worked on, once."""

    values: Sequence[T]
    codes: NDArray[np.int32]

    @classmethod
    def of(cls, values: Iterable[T]) -> Self:
        numbers: dict[T, int] = {}
        codes = np.fromiter((numbers.setdefault(each, len(numbers)) for each in values), np.int32)
        return cls(list(numbers), codes)

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        every = cls.of(value for part in parts for value in part.values)
        firsts = np.cumsum([0, *(len(part.values) for part in parts)])
        codes = [
            every.codes[first + part.codes] for first, part in zip(firsts, parts, strict=False)
        ]
        return cls(every.values, np.concatenate(codes))

    @cached_property
    def counts(self) -> dict[T, int]:
        """How many documents have each value, in order of first appearance."""
        codes, firsts, counts = np.unique(self.codes, return_index=True, return_counts=True)
        order = np.argsort(firsts)
        pairs = zip(codes[order].tolist(), counts[order].tolist(), strict=True)
        return {self.values[code]: count for code, count in pairs}

    def mapped(self, work_out: Callable[[T], object]) -> NDArray[Any]:
        """Give each document what `work_out` makes of its value."""
        return np.array([work_out(value) for value in self.values])[self.codes]

    def take(self, places: Places) -> Self:
        return type(self)(self.values, self.codes[places])


@dataclass(frozen=True, eq=False)
class Outline:
    ids: Sequence[str]
    keys: Keys  # of the texts
    sizes: NDArray[np.int32]  # of the texts, in characters
    languages: Coded[Language]
    titles: Coded[str]
    questions: Coded[str]
    respondents: Coded[str]  # empty where a document is its own
    kinds: Coded[OriginKind]
    labels: dict[str, Coded[tuple[str, ...]]]  # of each field, as text

    @classmethod
    def of(cls, documents: Sequence[Document]) -> Self:
        names = dict.fromkeys(name for each in documents for name in each.metadata)
        names[IMPORTED] = None
        return cls(
            [each.id for each in documents],
            keys_of(each.text for each in documents),
            np.array([len(each.text) for each in documents], np.int32),
            Coded.of(each.language for each in documents),
            Coded.of(each.title for each in documents),
            Coded.of(each.question for each in documents),
            Coded.of(each.origin.respondent for each in documents),
            Coded.of(each.origin.kind for each in documents),
            {name: Coded.of(tuple(labels_in(each, name)) for each in documents) for name in names},
        )

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        def labels(part: Self, name: str) -> Coded[tuple[str, ...]]:
            return part.labels.get(name) or Coded([()], np.zeros(len(part.ids), np.int32))

        names = dict.fromkeys(name for part in parts for name in part.labels)
        return cls(
            [each for part in parts for each in part.ids],
            np.concatenate([part.keys for part in parts]),
            np.concatenate([part.sizes for part in parts]),
            Coded.joined([part.languages for part in parts]),
            Coded.joined([part.titles for part in parts]),
            Coded.joined([part.questions for part in parts]),
            Coded.joined([part.respondents for part in parts]),
            Coded.joined([part.kinds for part in parts]),
            {name: Coded.joined([labels(part, name) for part in parts]) for name in names},
        )

    def take(self, places: Places) -> Self:
        return type(self)(
            [self.ids[place] for place in places.tolist()],
            self.keys[places],
            self.sizes[places],
            self.languages.take(places),
            self.titles.take(places),
            self.questions.take(places),
            self.respondents.take(places),
            self.kinds.take(places),
            {name: column.take(places) for name, column in self.labels.items()},
        )

    @cached_property
    def fields(self) -> list[Field]:
        named = (self.field_named(name) for name in self.labels if name != IMPORTED)
        return list(filter(None, named))

    def field_named(self, name: str) -> Field | None:
        """None if no document has a value for it."""
        column = self.labels[name]
        counts: Counter[str] = Counter()
        for labels, count in column.counts.items():
            for label in labels:
                counts[label] += count
        return field_of(name, counts, len(self.ids) - column.counts.get((), 0)) if counts else None


class Fetched(Sequence[Document]):
    """Documents that are read only when they are asked for, by their `places`."""

    def __init__(self, places: Places, fetch: Callable[[list[int]], list[Document]]) -> None:
        self.places, self.fetch = places, fetch

    def __len__(self) -> int:
        return len(self.places)

    @overload
    def __getitem__(self, at: int) -> Document: ...

    @overload
    def __getitem__(self, at: slice) -> "Fetched": ...

    def __getitem__(self, at: int | slice) -> "Document | Fetched":
        if isinstance(at, slice):
            return Fetched(self.places[at], self.fetch)
        return self.fetch([int(self.places[at])])[0]

    def __iter__(self) -> Iterator[Document]:
        for first in range(0, len(self), _FETCHED_AT_ONCE):
            yield from self.fetch(self.places[first : first + _FETCHED_AT_ONCE].tolist())


def picked(documents: Sequence[Document], places: Places) -> Sequence[Document]:
    """Take some documents, reading none that has not been read."""
    if isinstance(documents, Fetched):
        return Fetched(documents.places[places], documents.fetch)
    return tuple(documents[place] for place in places.tolist())


class OutlinedCorpus(Corpus):
    """A corpus whose outline is known already, so that its documents need not be gone through."""

    def __init__(self, outline: Outline, documents: Sequence[Document], name: str) -> None:
        self.name, self.documents, self.outline = name, documents, outline


def part_of(corpus: Corpus, places: Places) -> Corpus:
    if len(places) == len(corpus) and (places == np.arange(len(places))).all():
        return corpus
    return OutlinedCorpus(
        corpus.outline.take(places), picked(corpus.documents, places), corpus.name
    )
