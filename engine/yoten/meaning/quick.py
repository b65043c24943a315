"""Quick vectors: a text as the weighted sum of its pieces' vectors, with no network to run.

They cost a hundredth of the encoder's, and find nearly the same first fifty. Only the pieces are
kept, not the sums: a sentence has some thirty pieces, and a vector 384 numbers.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from yoten.meaning.networks import Models
from yoten.meaning.rows import Vectors, normalised, unpack
from yoten.messages import tr
from yoten.work import Progress, Work

_TEXTS_A_STEP = 2000


@dataclass(frozen=True, slots=True)
class QuickVectors:
    """Those of a list of texts, whose rare pieces weigh most."""

    shares: csr_array  # texts × the pieces that they use; times `pieces`, each row has length 1
    pieces: Vectors

    def vectors(self, texts: NDArray[np.intp]) -> Vectors:
        vectors: Vectors = self.shares[texts] @ self.pieces
        return vectors

    def cosines(self, vector: Vectors) -> NDArray[np.float32]:
        """Of every text with one of the encoder's vectors."""
        cosines: NDArray[np.float32] = self.shares @ (self.pieces @ normalised(vector))
        return cosines


def quick_vectors(models: Models, texts: Sequence[str]) -> Work[QuickVectors]:
    stage = tr("Reading for meaning")
    sizes, found = [0], [np.empty(0, np.int32)]
    for first in range(0, len(texts), _TEXTS_A_STEP):
        yield Progress(stage, first, len(texts))
        split = [
            sorted(set(p)) for p in models.splitter.split(texts[first : first + _TEXTS_A_STEP])
        ]
        sizes.extend(map(len, split))
        found.append(np.fromiter(chain.from_iterable(split), np.int32))
    used, columns, counts = np.unique(
        np.concatenate(found), return_inverse=True, return_counts=True
    )
    weights = np.log1p(len(texts) / counts).astype(np.float32)
    shares = csr_array((weights[columns], columns, np.cumsum(sizes)), (len(texts), len(used)))
    pieces = unpack(models.piece_vectors[used])
    lengths = np.linalg.norm(shares @ pieces, axis=1)
    shares.data /= np.repeat(np.maximum(lengths, 1e-12), sizes[1:])
    return QuickVectors(shares, pieces)
