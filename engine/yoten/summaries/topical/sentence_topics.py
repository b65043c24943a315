"""LDA with a row per sentence: the model of both event-LDA and word-LDA."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.analysis.features import Features
from yoten.analysis.text import Text
from yoten.models.lda import LdaModel, fit_chains, has_levelled
from yoten.models.rows import unit_rows
from yoten.models.similarity import MEASURES
from yoten.settings import Settings, setting
from yoten.summaries.topical.replies import strongest, topics_for, topics_setting
from yoten.work import Work


@dataclass(frozen=True)
class LdaSettings(Settings):
    topics: int = topics_setting()
    relevance: float = setting(
        0.8,
        "Relevance (λ)",
        "At 1 only the match with the query counts; lower values avoid repeats more.",
        bounds=(0.0, 1.0),
    )
    similarity: str = setting(
        "cosine",
        "Similarity",
        "How a sentence's mix of topics is compared with the query's.",
        choices=tuple(MEASURES),
    )
    common_words: int = setting(
        3,
        "Words of an overview",
        "With no query, this many of the commonest words that the summary lacks stand in for one. "
        "At 0 the summary's mix of topics is brought toward the text's.",
        bounds=(0, 100),
    )
    chains: int = setting(
        8,
        "Chains",
        "How many independent fits are averaged. More are steadier and slower.",
        bounds=(1, 64),
    )
    iterations: int = setting(
        1_000, "Iterations", "How many times the model passes over the text.", bounds=(1, 10_000)
    )
    early_stop: bool = setting(
        True, "Stop when level", "End the fit as soon as its curve has levelled off."
    )
    alpha: float = setting(
        0.1,
        "Topics per sentence (α)",
        "Higher values let a sentence mix more topics.",
        bounds=(0.0001, 100.0),
    )
    beta: float = setting(
        0.01,
        "Breadth of topics (β)",
        "Higher values let a topic spread over more of the vocabulary.",
        bounds=(0.0001, 100.0),
    )


@dataclass(frozen=True, eq=False)
class SentenceTopics:
    """Independent chains, whose scores are averaged. The topics shown are those of the first."""

    features: Features
    chains: tuple[LdaModel, ...]

    @cached_property
    def vectors(self) -> sparse.csr_array:
        """Feature counts at length one, for MMR's Sim2."""
        return unit_rows(self.features.counts)

    @cached_property
    def curve(self) -> list[tuple[float, float]]:
        mean = np.mean([chain.curve for chain in self.chains], axis=0)
        return [(step, value) for step, value in mean.tolist()]

    @property
    def converged(self) -> bool:
        return has_levelled(self.curve)

    def top_words(self, topic: int, count: int) -> list[str]:
        return strongest(self.features.names, self._by_topic[[topic]], count)

    def shares(self, sentence: int) -> NDArray[np.float64]:
        counts = self.chains[0].row_topic_counts[[sentence]].toarray()[0]
        return np.asarray(counts / max(counts.sum(), 1))

    @cached_property
    def _by_topic(self) -> sparse.csr_array:
        return self.chains[0].topic_feature_counts.tocsr()


def fit_sentence_topics(
    text: Text, kind: str, features: Features, settings: LdaSettings, seed: int, fineness: float = 1
) -> Work[SentenceTopics]:
    """Fit `features` once per `text`. `kind` tells them from its other features.

    `fineness` multiplies the number of topics, where the size of the text decides that.
    """
    topics = topics_for(len(features), settings.topics, fineness)
    priors, length = (settings.alpha, settings.beta), (settings.iterations, settings.early_stop)

    def make() -> Work[SentenceTopics]:
        chains = yield from fit_chains(
            features.ids,
            features.starts,
            len(features.names),
            chains=settings.chains,
            topics=topics,
            iterations=settings.iterations,
            alpha=settings.alpha,
            beta=settings.beta,
            seed=seed,
            early_stop=settings.early_stop,
        )
        return SentenceTopics(features, tuple(chains))

    return text.shared((SentenceTopics, kind, topics, settings.chains, length, priors, seed), make)
