"""LDA on the caller's own tokens."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.features import Features
from yoten.messages import InputError
from yoten.models import lda
from yoten.settings import check_seed
from yoten.work import finish


class TopicModel:
    """What `fit_lda` gives."""

    def __init__(self, vocabulary: tuple[str, ...], model: lda.LdaModel) -> None:
        self._model = model
        self.vocabulary = vocabulary  # the tokens, in order of first appearance
        self.assignments = model.assignments  # one topic per token, in input order
        self.convergence = model.curve  # (iteration, log-likelihood)

    def document_topics(self) -> NDArray[np.float64]:
        """θ, of shape (documents, topics)."""
        return self._model.theta()

    def topic_words(self) -> NDArray[np.float64]:
        """φ, of shape (topics, vocabulary)."""
        return self._model.phi()


def fit_lda(
    token_lists: Iterable[Iterable[str]],
    topics: int = 50,
    iterations: int = 200,
    alpha: float = 0.1,
    beta: float = 0.01,
    seed: int = 0,
    workers: int = 1,
) -> TopicModel:
    """Fit LDA by collapsed Gibbs sampling, with one list of tokens per document.

    One worker is the exact sampler. More split the chain into blocks whose topic totals are
    briefly stale. Either way the same seed gives the same result.
    """
    check_seed(seed)
    rows = list(token_lists)
    if any(isinstance(row, str) for row in rows):
        raise InputError("Give each document as a list of tokens, not as one string.")
    features = Features.of(rows)
    work = lda.fit_lda(
        features.ids,
        features.starts,
        len(features.names),
        topics=topics,
        iterations=iterations,
        alpha=alpha,
        beta=beta,
        seed=seed,
        workers=workers,
    )
    return TopicModel(features.names, finish(work))
