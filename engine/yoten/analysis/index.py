"""The word index: how rare each word is, and which rows hold it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.features import Features

if TYPE_CHECKING:
    from scipy import sparse


def rarity(holders: NDArray[np.integer], rows: int) -> NDArray[np.float64]:
    """BM25's inverse frequency, in the form that is never negative."""
    return np.log1p((rows - holders + 0.5) / (holders + 0.5))


def over_highest(scores: NDArray[np.float64]) -> NDArray[np.float64]:
    """Divide by the highest score, if any is above zero."""
    highest = float(scores.max(initial=0.0))
    return scores / highest if highest > 0 else scores


def highest(scores: NDArray[np.float64], most: int) -> NDArray[np.intp]:
    """The places of the highest scores, in order and the earlier of equals first."""
    least = np.partition(scores, -most)[-most] if len(scores) > most else -np.inf
    places = np.flatnonzero(scores >= least)
    return places[np.argsort(-scores[places], kind="stable")[:most]]


@dataclass(frozen=True, eq=False)
class Bm25:
    """Okapi BM25. A query reads only the rows that hold its words."""

    words: Features
    saturation: float = 1.2  # k₁
    shortness: float = 0.75  # b

    def matches(self, features: Sequence[int]) -> "sparse.csr_array":
        """(features, rows): the saturated count, before rarity."""
        matches = self.words.holders[list(features)].astype(np.float64)
        starts, rows = self.words.starts, matches.indices
        lengths = (starts[rows + 1] - starts[rows]) / (starts[-1] / max(len(self.words), 1) or 1)
        damping = self.saturation * (1 - self.shortness + self.shortness * lengths)
        matches.data *= (self.saturation + 1) / (damping + matches.data)
        return matches

    def scores(self, features: Sequence[int]) -> NDArray[np.float64]:
        """Score every row. A feature that is given twice counts once."""
        asked = sorted(set(features))
        rarities = rarity(self.words.row_frequencies[asked], len(self.words))
        scores: NDArray[np.float64] = rarities @ self.matches(asked)
        return scores


@dataclass(frozen=True, eq=False)
class WordIndex:
    """Over the rows of `words`, which are sentences or documents."""

    words: Features

    @cached_property
    def rarities(self) -> NDArray[np.float64]:
        return rarity(self.words.row_frequencies, len(self.words))

    @property
    def bm25(self) -> Bm25:
        return Bm25(self.words)

    @cached_property
    def vectors(self) -> "sparse.csr_array":
        """TF-IDF rows of length one, so that their products are cosines."""
        vectors = self.words.counts.copy()
        vectors.data *= self.rarities[vectors.indices]
        norms = np.sqrt(vectors.power(2).sum(axis=1))
        vectors.data /= np.repeat(norms, np.diff(vectors.indptr))
        return vectors

    @cached_property
    def vectors_by_word(self) -> "sparse.csr_array":
        return self.vectors.T.tocsr()
