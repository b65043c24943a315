"""The baseline that reads only position: first sentences, then second sentences, and so on."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.query import Query
from yoten.analysis.text import Text
from yoten.messages import later
from yoten.settings import Settings
from yoten.summaries.baselines.fixed_ranking import fixed_ranking
from yoten.summaries.method import Method, Ranking
from yoten.work import Work, at_once


@dataclass(frozen=True)
class LeadSettings(Settings):
    """There is nothing to set."""


def _earliness(text: Text) -> NDArray[np.float64]:
    """From 1 for the first sentence of the earliest document down toward 0."""
    documents = text.sentence_documents
    positions = np.arange(len(text)) - text.first_sentences[documents]
    order = np.lexsort((text.date_ranks[documents], positions))
    return 1 - np.argsort(order) / len(text)


def fit(text: Text, _settings: LeadSettings, _seed: int) -> Work[NDArray[np.float64]]:
    return text.shared("lead", lambda: at_once(lambda: _earliness(text)))


def score(earliness: NDArray[np.float64], query: Query, _settings: LeadSettings) -> Work[Ranking]:
    return fixed_ranking(later("Position"), earliness, query)


METHOD = Method(
    id="lead",
    name=later("Lead"),
    about=later("A baseline: the first sentences of the documents, in date order."),
    presets={"tuned": LeadSettings(), "published": LeadSettings()},
    fit=fit,
    score=score,
)
