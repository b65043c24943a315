"""Narrowing a large text to the sentences that suit a query, before a model is fitted.

A few hundred topics cannot tell a hundred thousand sentences apart, and parsing them all takes
hours. The keyword search only decides what is modelled: its scores never reach the ranking.
"""

import dataclasses
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.events import EventFeatures
from yoten.analysis.features import Features
from yoten.analysis.index import Bm25, scaled
from yoten.analysis.material import Material
from yoten.analysis.query import Query
from yoten.analysis.text import Text
from yoten.language.tokens import Event, Tokenised
from yoten.messages import later, tr
from yoten.summaries.method import Gains, Method, Ranking
from yoten.summaries.topical.scoring import ModelSettings, asked_words
from yoten.work import Work, at_once

S = TypeVar("S", bound=ModelSettings)
M = TypeVar("M")
T = TypeVar("T")

SHORTLIST = 2_000
_RUN = 8  # a sample takes sentences in runs, so that there are passages to find
_NEIGHBOUR_SHARE = 0.5


@dataclass(frozen=True, eq=False)
class Shortlist:
    """A `Material` that holds only some sentences of another, numbered afresh."""

    whole: Material
    sentences: NDArray[np.intp]  # their numbers in the whole text, rising
    text: Text

    def events(self) -> Work[EventFeatures]:
        def make() -> Work[EventFeatures]:
            return EventFeatures(self.text, (yield from self.events_in(range(len(self.text)))))

        return self.shared(EventFeatures, make)

    def events_in(self, sentences: Sequence[int]) -> Work[list[list[Event]]]:
        return self.whole.events_in(self.sentences[list(sentences)].tolist())

    def parse(self, query: str) -> Work[list[Event]]:
        return self.whole.parse(query)

    def shared(self, key: Hashable, make: Callable[[], Work[T]]) -> Work[T]:
        return self.whole.shared((self.sentences.tobytes(), key), make)


def shortlist(material: Material, query: Query) -> Work[Shortlist]:
    """Take the best keyword matches with their neighbours, then an even sample of the rest."""
    text = material.text
    priority = np.zeros(len(text))
    if questions := asked_words(text, query):
        index = yield from material.shared(
            Bm25, lambda: at_once(lambda: Bm25.of(text.words.counts))
        )
        for words in questions:
            priority = np.maximum(priority, scaled(index.scores(words)))
        beside = np.maximum(np.roll(priority, 1), np.roll(priority, -1))
        priority = np.maximum(priority, _NEIGHBOUR_SHARE * beside)
    if query.among is not None:
        priority += 2 * query.among
    # Multiples of the golden ratio fall evenly, however many of the smallest are taken.
    spread = np.arange(len(text)) // _RUN * (5**0.5 - 1) / 2 % 1
    sentences = np.sort(np.lexsort((spread, -priority))[:SHORTLIST])
    part = yield from material.shared(
        (Shortlist, sentences.tobytes()), lambda: at_once(lambda: _part_of(text, sentences))
    )
    return Shortlist(material, sentences, part)


def _part_of(text: Text, sentences: NDArray[np.intp]) -> Text:
    documents, firsts = np.unique(text.sentence_documents[sentences], return_index=True)
    tokenised = tuple(
        Tokenised.of(text.sentence_spans[kept].tolist(), map(text.tokens, kept.tolist()))
        for kept in np.split(sentences, firsts[1:])
    )
    return dataclasses.replace(
        text,
        documents=tuple(text.documents[number] for number in documents.tolist()),
        tokenised=tokenised,
        words=Features.of(map(text.words.names_in, sentences.tolist())),
    )


@dataclass(frozen=True, eq=False)
class Unfitted(Generic[M]):
    """Stands in for the model of a large text, until a query says which part to fit."""

    material: Material
    fit: Callable[[Material], Work[M]]


def shortlisting(method: Method[S, M]) -> Method[S, Any]:
    """Let `method` take a text of any size, under tuned scoring."""

    def fit(material: Material, settings: S, seed: int) -> Work[M | Unfitted[M]]:
        if settings.tuned and len(material.text) > settings.most_sentences:
            return Unfitted(material, lambda part: method.fit(part, settings, seed))
        return (yield from method.fit(material, settings, seed))

    def score(model: M | Unfitted[M], query: Query, settings: S) -> Work[Ranking]:
        if not isinstance(model, Unfitted):
            return (yield from method.score(model, query, settings))
        part = yield from shortlist(model.material, query)
        among = None if query.among is None else query.among[part.sentences]
        fitted = yield from model.fit(part)
        ranking = yield from method.score(fitted, Query(query.lines, among), settings)
        return _widened(ranking, part, asked=bool(asked_words(part.text, query)))

    return dataclasses.replace(method, fit=fit, score=score)  # type: ignore[arg-type]


def _widened(ranking: Ranking, part: Shortlist, asked: bool) -> Ranking:
    """Renumber a ranking of the shortlist as one of the whole text."""
    size = len(part.whole.text)
    places = np.full(size, -1)
    places[part.sentences] = np.arange(len(part.sentences))
    outside = places < 0

    def widen(values: NDArray[Any]) -> NDArray[Any]:
        widened = np.zeros(size, values.dtype)
        widened[part.sentences] = values
        return widened

    def gains(chosen: Sequence[int]) -> Gains:
        inside = [int(places[sentence]) for sentence in chosen if not outside[sentence]]
        return {name: widen(values) for name, values in ranking.gains(inside).items()}

    sizes = {"kept": f"{len(part.sentences):,}", "all": f"{size:,}"}
    if asked:
        note = tr("The model read the {kept} of {all} sentences nearest the query.", **sizes)
    else:
        note = tr("The model read an even sample of {kept} of the {all} sentences.", **sizes)
    return dataclasses.replace(
        ranking,
        gains=gains,
        notes=[note, *ranking.notes],
        describe=lambda sentence: [] if outside[sentence] else ranking.describe(places[sentence]),
        passed_over={
            later("It is not in the part of the text that the model read."): outside,
            **{reason: widen(mask) for reason, mask in ranking.passed_over.items()},
        },
        tie_break=None if ranking.tie_break is None else widen(ranking.tie_break),
    )
