"""How much a sentence repeats those already chosen."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.analysis.features import Features
from yoten.messages import later

REDUNDANCY = later("Redundancy")

_MOST_REPEATED = 0.9  # a sentence that says nothing new still outranks one that is off the subject
_STEEPNESS = 5  # so that at λ = 0.8 a sentence is worth the share of it that is new


def nearest_chosen(vectors: sparse.csr_array, chosen: Sequence[int]) -> NDArray[np.float64]:
    """Return each sentence's highest cosine with a chosen one. Rows have length one."""
    if not chosen:
        return np.zeros(vectors.shape[0])
    return np.asarray((vectors @ vectors[list(chosen)].T).max(axis=1).toarray(), np.float64)


def novelty(
    words: Features, asked: Sequence[int], relevance: float
) -> Callable[[Sequence[int]], NDArray[np.float64]]:
    """Make a factor, from 1 toward 0, that falls as the summary comes to hold a sentence's words.

    Every answer may repeat the `asked` words. `relevance` is MMR's λ: at 1 nothing is lost.
    """
    holds = words.counts.sign()
    counted = np.ones(len(words.names))
    counted[list(asked)] = 0
    totals = np.maximum(holds @ counted, 1)

    def factor(chosen: Sequence[int]) -> NDArray[np.float64]:
        said = np.zeros(len(counted))
        for sentence in chosen:
            said[words.row(sentence)] = 1
        repeated = _MOST_REPEATED * (holds @ (said * counted)) / totals
        return np.asarray((1 - repeated) ** (_STEEPNESS * (1 - relevance)))

    return factor
