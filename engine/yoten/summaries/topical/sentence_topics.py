"""LDA with a row per sentence: the model of both event-LDA and word-LDA."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.analysis.features import Features
from yoten.analysis.text import Text
from yoten.messages import tr
from yoten.models.lda import LdaModel, fit_chains
from yoten.models.rows import unit_rows
from yoten.models.similarity import MEASURES
from yoten.settings import setting
from yoten.summaries.topical.scoring import (
    ModelSettings,
    relevance_setting,
    strongest,
    topics_setting,
)
from yoten.work import Work

_MOST_AUTOMATIC_TOPICS = 320
_SENTENCES_PER_TOPIC = 1.5


@dataclass(frozen=True)
class LdaSettings(ModelSettings):
    topics: int = topics_setting()
    relevance: float = relevance_setting(0.8)
    similarity: str = setting(
        "likelihood",
        "Similarity",
        "How a sentence's topics are compared with the query. Likelihood asks how well they "
        "explain each of its words; the others compare two mixes of topics.",
        choices=("likelihood", *MEASURES),
    )
    chains: int = setting(
        16,
        "Chains",
        "How many independent fits are averaged. More are steadier and slower.",
        bounds=(1, 64),
    )
    iterations: int = setting(
        30, "Iterations", "How many times the model passes over the text.", bounds=(1, 10_000)
    )
    alpha: float = setting(
        0.02,
        "Topics per sentence (α)",
        "Higher values let a sentence mix more topics.",
        bounds=(0.0001, 100.0),
    )
    beta: float = setting(
        0.003,
        "Breadth of topics (β)",
        "Higher values let a topic spread over more of the vocabulary.",
        bounds=(0.0001, 100.0),
    )


@dataclass(frozen=True, eq=False)
class SentenceTopics:
    """Independent chains. Side by side, their topics are the columns of one wide model."""

    features: Features
    chains: tuple[LdaModel, ...]

    @cached_property
    def by_sentence(self) -> sparse.csr_array:
        """n_dk, as (sentences, topics of every chain)."""
        counts = [chain.row_topic_counts for chain in self.chains]
        return sparse.hstack(counts, format="csr", dtype=np.float64)

    @cached_property
    def by_feature(self) -> sparse.csr_array:
        """n_kw, as (features, topics of every chain)."""
        counts = [chain.topic_feature_counts.T for chain in self.chains]
        return sparse.hstack(counts, format="csr", dtype=np.float64)

    @cached_property
    def sizes(self) -> NDArray[np.float64]:
        """n_k, for the topics of every chain."""
        return np.asarray(self.by_feature.sum(axis=0))

    @cached_property
    def vectors(self) -> sparse.csr_array:
        """Feature counts at length one, for MMR's Sim2."""
        return unit_rows(self.features.counts)

    @cached_property
    def curve(self) -> list[tuple[float, float]]:
        mean = np.mean([chain.curve for chain in self.chains], axis=0)
        return [(step, value) for step, value in mean.tolist()]

    def describe(self, sentence: int) -> list[tuple[str, str]]:
        """Show the sentence's three largest topics in the first chain."""
        chain = self.chains[0]
        row = chain.row_topic_counts[[sentence]]
        return [
            (
                tr("Topic {number} ({share:.0%})", number=topic + 1, share=count / row.sum()),
                ", ".join(strongest(self.features.names, self.by_feature[:, [topic]].T.tocsr())),
            )
            for count, topic in sorted(zip(row.data.tolist(), row.indices.tolist(), strict=True))[
                :-4:-1
            ]
        ]

    def notes(self, settings: LdaSettings) -> list[str]:
        if settings.topics > len(self.features.names):
            return [tr("There are more topics than the text can fill, so some are empty.")]
        return []


def fit_sentence_topics(
    text: Text, kind: str, features: Features, settings: LdaSettings, seed: int
) -> Work[SentenceTopics]:
    """Fit `features` once per `text`. `kind` tells them from its other features."""
    # Topics as fine as sentences: any one chain groups them by chance, but chains agree only
    # on sentences that share features.
    topics = settings.topics or min(
        max(round(len(features) / _SENTENCES_PER_TOPIC), 2), _MOST_AUTOMATIC_TOPICS
    )
    sampling = (topics, settings.chains, settings.iterations, settings.alpha, settings.beta)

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
        )
        return SentenceTopics(features, tuple(chains))

    return text.shared((SentenceTopics, kind, sampling, seed), make)
