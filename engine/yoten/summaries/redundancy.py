"""How much a sentence repeats those already chosen."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.messages import later

REDUNDANCY = later("Redundancy")


def nearest_chosen(vectors: sparse.csr_array, chosen: Sequence[int]) -> NDArray[np.float64]:
    """Return each sentence's highest cosine with a chosen one. Rows have length one."""
    if not chosen:
        return np.zeros(vectors.shape[0])
    return np.asarray((vectors @ vectors[list(chosen)].T).max(axis=1).toarray(), np.float64)
