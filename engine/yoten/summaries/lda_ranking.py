"""What event-LDA and word-LDA share: everything but their features."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.features.counts import Features
from yoten.messages import InputError, later
from yoten.models.lda import LdaModel, fit_chains
from yoten.models.rows import unit_rows
from yoten.models.similarity import MEASURES, similarity
from yoten.settings import Settings, setting
from yoten.summaries.method import Gains, Ranking
from yoten.summaries.redundancy import REDUNDANCY, nearest_chosen
from yoten.work import Work


@dataclass(frozen=True)
class LdaSettings(Settings):
    topics: int = setting(10, "Topics (K)", "How many topics.", bounds=(1, 2000))
    iterations: int = setting(200, "Iterations", "Sweeps of the sampler.", bounds=(1, 10_000))
    chains: int = setting(1, "Chains", "Independent fits that are averaged.", bounds=(1, 64))
    similarity: str = setting("js", "Similarity", "How topics are compared.", choices=MEASURES)
    relevance: float = setting(0.8, "Relevance (λ)", "Lower avoids repeats.", bounds=(0.0, 1.0))


@dataclass(frozen=True, eq=False)
class SentenceTopics:
    features: Features
    chains: list[LdaModel]
    vectors: sparse.csr_array


def fit_topics(features: Features, settings: LdaSettings, seed: int) -> Work[SentenceTopics]:
    if not features.names:
        raise InputError("The text has no words that this method can use.")
    chains = yield from fit_chains(
        features.ids,
        features.starts,
        len(features.names),
        chains=settings.chains,
        topics=settings.topics,
        iterations=settings.iterations,
        alpha=0.1,
        beta=0.01,
        seed=seed,
    )
    return SentenceTopics(features, chains, unit_rows(features.counts))


def rank(
    model: SentenceTopics, asked: list[int], settings: LdaSettings, notes: list[str]
) -> Ranking:
    def match(chain: LdaModel) -> NDArray[np.float64]:
        if asked:
            return similarity(chain.theta(), chain.query_topics(asked), settings.similarity)
        return similarity(chain.row_topic_counts.toarray(), chain.topic_sizes / 1, "js")

    mean = np.mean([match(chain) for chain in model.chains], axis=0)
    relevance = np.where(model.features.lengths > 0, settings.relevance * mean, -np.inf)

    def gains(chosen: Sequence[int]) -> Gains:
        loss = (settings.relevance - 1) * nearest_chosen(model.vectors, chosen)
        return {later("Topics shared with the query"): relevance, REDUNDANCY: loss}

    return Ranking(gains, notes, model.chains[0].curve)
