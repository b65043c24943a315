"""Narrowing a large text to the sentences that suit a query, before a model is fitted.

A few hundred topics cannot tell a hundred thousand sentences apart, and parsing them all takes
hours. The keyword search only decides what is modelled: its scores never reach the ranking.
"""

import dataclasses
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.index import over_highest
from yoten.analysis.query import Query
from yoten.analysis.text import Text
from yoten.messages import later, tr
from yoten.summaries.material import Material
from yoten.summaries.method import Gains, Method, Ranking
from yoten.summaries.topical.scoring import ModelSettings, asked_words
from yoten.work import Work

S = TypeVar("S", bound=ModelSettings)
M = TypeVar("M")

SHORTLIST = 2_000
_RUN = 8  # a sample takes sentences in runs, so that there are passages to find
_NEIGHBOUR_SHARE = 0.5


def shortlist(text: Text, query: Query) -> NDArray[np.intp]:
    """Take the best keyword matches with their neighbours, then an even sample of the rest."""
    priority = np.zeros(len(text))
    if questions := asked_words(text, query):
        for words in questions:
            priority = np.maximum(priority, over_highest(text.index.bm25.scores(words)))
        beside = np.maximum(np.roll(priority, 1), np.roll(priority, -1))
        priority = np.maximum(priority, _NEIGHBOUR_SHARE * beside)
    if query.among is not None:
        priority += 2 * query.among
    # Multiples of the golden ratio fall evenly, however many of the smallest are taken.
    spread = np.arange(len(text)) // _RUN * (5**0.5 - 1) / 2 % 1
    return np.sort(np.lexsort((spread, -priority))[:SHORTLIST])


def shortlist_note(whole: Text, query: Query) -> str:
    sizes = {"kept": f"{SHORTLIST:,}", "all": f"{len(whole):,}"}
    if asked_words(whole, query):
        return tr("The model read the {kept} of {all} sentences nearest the query.", **sizes)
    return tr("The model read an even sample of {kept} of the {all} sentences.", **sizes)


@dataclass(frozen=True, eq=False)
class Unfitted(Generic[M]):
    """Stands in for the model of a large text, until a query says which part to fit."""

    text: Text
    fit: Callable[[Text], Work[M]]


def shortlisting(method: Method[S, M]) -> Method[S, Any]:
    """Let `method` take a text of any size, under tuned scoring."""

    def fit(text: Text, settings: S, seed: int) -> Work[M | Unfitted[M]]:
        if settings.tuned and len(text) > settings.most_sentences:
            return Unfitted(text, lambda part: method.fit(part, settings, seed))
        return (yield from method.fit(text, settings, seed))

    def score(model: M | Unfitted[M], material: Material, settings: S) -> Work[Ranking]:
        query = material.query
        if not isinstance(model, Unfitted):
            return (yield from method.score(model, material, settings))
        kept = shortlist(model.text, query)
        fitted = yield from model.fit(model.text.only(kept))
        ranking = yield from method.score(
            fitted, Material.of(model.text.only(kept), query), settings
        )
        return _widened(ranking, kept, len(model.text), shortlist_note(model.text, query))

    return dataclasses.replace(method, fit=fit, score=score, reads={"tuned": "one language"})  # type: ignore[arg-type]


def _widened(ranking: Ranking, kept: NDArray[np.intp], size: int, note: str) -> Ranking:
    """Renumber a ranking of the shortlist as one of the whole text."""
    places = np.full(size, -1)
    places[kept] = np.arange(len(kept))
    outside = places < 0

    def widen(values: NDArray[Any]) -> NDArray[Any]:
        widened = np.zeros(size, values.dtype)
        widened[kept] = values
        return widened

    def gains(chosen: Sequence[int]) -> Gains:
        inside = [int(places[sentence]) for sentence in chosen if not outside[sentence]]
        return {name: widen(values) for name, values in ranking.gains(inside).items()}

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
