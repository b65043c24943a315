"""The baseline that ranks sentences by the sum of their words' TF-IDF."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.index import over_highest
from yoten.analysis.query import Query
from yoten.analysis.text import Text
from yoten.messages import later
from yoten.settings import Settings
from yoten.summaries.baselines.fixed_ranking import fixed_ranking
from yoten.summaries.method import Method, Ranking
from yoten.work import Work, at_once


@dataclass(frozen=True)
class TfidfSettings(Settings):
    """There is nothing to set."""


def _weights(text: Text) -> NDArray[np.float64]:
    """A word's frequency is its count in the whole text, and its rarity is over sentences."""
    words = text.words
    word_weights = words.counts.sum(axis=0) * text.index.rarities
    sums = over_highest(words.counts.sign() @ word_weights)
    return np.where(words.lengths > 0, sums, -np.inf)


def fit(text: Text, _settings: TfidfSettings, _seed: int) -> Work[NDArray[np.float64]]:
    return text.shared("tfidf", lambda: at_once(lambda: _weights(text)))


def score(weights: NDArray[np.float64], query: Query, _settings: TfidfSettings) -> Work[Ranking]:
    return fixed_ranking(later("Weight of its words"), weights, query)


METHOD = Method(
    id="tfidf",
    name=later("TF-IDF"),
    about=later("A baseline: the sentences whose words weigh most."),
    presets={"tuned": TfidfSettings(), "published": TfidfSettings()},
    fit=fit,
    score=score,
)
