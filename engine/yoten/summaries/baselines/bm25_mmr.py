"""The keyword baseline: BM25 against the query, with maximal marginal relevance."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from yoten.analysis.index import WordIndex, over_highest
from yoten.analysis.query import Query
from yoten.analysis.text import Text
from yoten.messages import later, tr
from yoten.settings import Settings, setting
from yoten.summaries.material import Material
from yoten.summaries.method import Gains, Method, Ranking
from yoten.summaries.redundancy import REDUNDANCY, nearest_chosen
from yoten.work import Work, at_once

_COMMON_WORDS = 20  # stand in for a query where there is none


@dataclass(frozen=True)
class Bm25Settings(Settings):
    relevance: float = setting(
        0.7,
        "Relevance (λ)",
        "At 1 only the match with the query counts; lower values avoid repeats more.",
        bounds=(0.0, 1.0),
    )


def fit(text: Text, _settings: Bm25Settings, _seed: int) -> Work[WordIndex]:
    return at_once(lambda: text.index)


def score(index: WordIndex, material: Material, settings: Bm25Settings) -> Work[Ranking]:
    return at_once(lambda: _rank(index, material.query, settings.relevance))


def _rank(index: WordIndex, query: Query, weight: float) -> Ranking:
    commonest = np.argsort(-index.words.row_frequencies, kind="stable")[:_COMMON_WORDS].tolist()
    asked = index.words.known(query.words) if query else commonest
    matches = over_highest(index.bm25.scores(asked))

    def gains(chosen: Sequence[int]) -> Gains:
        redundancy = (weight - 1) * nearest_chosen(index.vectors, chosen)
        return {later("Keyword match"): weight * matches, REDUNDANCY: redundancy}

    usable = asked or not query
    return Ranking(
        gains,
        [] if usable else [tr("No word of the query is in the text.")],
        passed_over={later("It holds no word of the query."): (matches == 0) & bool(query)},
    )


METHOD = Method(
    id="bm25-mmr",
    name=later("BM25 with MMR"),
    about=later("A baseline: a keyword search that avoids repeats."),
    presets={"tuned": Bm25Settings(), "published": Bm25Settings()},
    fit=fit,
    score=score,
)
