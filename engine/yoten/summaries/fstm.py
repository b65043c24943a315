"""Summaries from the fully sparse topic model (Shao and Zhang)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from yoten.features.counts import Features
from yoten.features.material import Material
from yoten.features.query import Query
from yoten.messages import InputError, later
from yoten.models.fstm import FstmModel, fit_fstm
from yoten.models.rows import unit_rows
from yoten.settings import Settings, setting
from yoten.summaries.method import Gains, Method, Ranking
from yoten.summaries.redundancy import REDUNDANCY, nearest_chosen
from yoten.work import Work, at_once


@dataclass(frozen=True)
class FstmSettings(Settings):
    topics: int = setting(10, "Topics (K)", "How many topics.", bounds=(1, 2000))


@dataclass(frozen=True, eq=False)
class SparseTopics:
    words: Features
    model: FstmModel


def fit(material: Material, settings: FstmSettings, seed: int) -> Work[SparseTopics]:
    words = material.text.words
    if not words.names:
        raise InputError("The text has no words that this method can use.")
    model = yield from material.shared(
        ("fstm", settings.topics, seed),
        lambda: fit_fstm(words.counts, topics=settings.topics, iterations=10, steps=10, seed=seed),
    )
    return SparseTopics(words, model)


def score(topics: SparseTopics, query: Query, _settings: FstmSettings) -> Work[Ranking]:
    words = topics.words
    asked = np.bincount(words.known(query.words) or words.ids, minlength=len(words.names))
    theta = topics.model.infer(sparse.csr_array(asked[None]))
    scores = words.counts @ (theta @ topics.model.beta).toarray()[0]
    vectors = unit_rows(words.counts)

    def gains(chosen: Sequence[int]) -> Gains:
        return {later("Topic words"): scores, REDUNDANCY: -scores * nearest_chosen(vectors, chosen)}

    return at_once(lambda: Ranking(gains, [], topics.model.curve))


METHOD = Method(
    id="fstm",
    name=later("FSTM"),
    about=later("Finds sparse topics, and takes the sentences richest in their words."),
    presets={"tuned": FstmSettings(topics=40), "published": FstmSettings()},
    fit=fit,
    score=score,
    curve=(later("Iteration"), later("Log-likelihood")),
    stochastic=True,
)
