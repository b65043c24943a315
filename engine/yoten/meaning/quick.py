"""Quick vectors: a text as the weighted sum of its pieces' vectors, with no network to run.

They cost a hundredth of the encoder's, and find nearly the same first fifty. The sums are never
kept: a sentence has some thirty pieces, and a vector 384 numbers.
"""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.meaning.networks import Models
from yoten.meaning.rows import Vectors, normalised, unpack

# The usual cosine of two pieces of one sentence. It gives a sum's length without making the sum.
_LIKENESS = 0.03


@dataclass(frozen=True, slots=True)
class QuickVectors:
    """Those of a list of texts, whose rare pieces weigh most."""

    shares: sparse.csr_array  # (texts, the pieces that they use)
    pieces: Vectors

    @classmethod
    def of(cls, models: Models, pieces: NDArray[np.int32], starts: NDArray[np.int64]) -> Self:
        """Text t holds `pieces[starts[t] : starts[t + 1]]`, each of them once."""
        holders = np.zeros(len(models.piece_vectors), np.int64)
        np.add.at(holders, pieces, 1)  # `bincount` would first copy them, at twice the width
        used = np.flatnonzero(holders)
        rarities = np.log1p((len(starts) - 1) / holders[used]).astype(np.float32)
        vectors = unpack(models.piece_vectors[used]) * rarities[:, None]
        columns = (np.cumsum(holders > 0, dtype=np.int32) - 1)[pieces]
        entries = (np.ones(len(pieces), np.float32), columns, starts.astype(np.int32))
        shares = sparse.csr_array(entries, shape=(len(starts) - 1, len(used)))
        sizes = np.linalg.norm(vectors, axis=1)
        lengths = np.sqrt((1 - _LIKENESS) * (shares @ sizes**2) + _LIKENESS * (shares @ sizes) ** 2)
        shares.data /= np.repeat(lengths, np.diff(starts))
        return cls(shares, vectors)

    def vectors(self, texts: NDArray[np.integer[Any]]) -> Vectors:
        """Those of some texts, at length 1."""
        return normalised(self.shares[texts] @ self.pieces)

    def cosines(self, vector: Vectors) -> NDArray[np.float32]:
        """Of every text with a vector of length 1, nearly. It may be one of the encoder's."""
        cosines: NDArray[np.float32] = self.shares @ (self.pieces @ vector)
        return cosines
