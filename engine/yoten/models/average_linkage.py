"""Bottom-up clustering with average linkage, by the nearest-neighbour chain.

SciPy's holds the interpreter from start to end, which stops the window for a third of a second.
"""

import numpy as np
from numpy.typing import NDArray

from yoten.work import Progress, Work

_ROWS_A_STEP = 200


def average_linkage(
    distances: NDArray[np.float32], farthest: float, stage: str
) -> Work[NDArray[np.int64]]:
    """Number each row's cluster, merging while the mean distance is at most `farthest`.

    `distances` must be symmetric, and is used up.
    """
    np.fill_diagonal(distances, np.inf)
    leaders, sizes = np.arange(len(distances)), np.ones(len(distances), np.float32)
    gone = np.zeros(len(distances), np.float32)  # infinite for a row that has been merged
    for origin in range(len(distances)):
        if origin % _ROWS_A_STEP == 0:
            yield Progress(stage)
        chain = [origin]
        while not gone[origin]:
            tip = chain[-1]
            nearest = int((distances[tip] + gone).argmin())
            if distances[tip, nearest] + gone[nearest] > farthest:
                break  # only an origin can be so far, and no merge brings another nearer
            if nearest not in chain:
                chain.append(nearest)
                continue
            kept, lost = sorted((tip, nearest))
            merged = sizes[kept] * distances[kept] + sizes[lost] * distances[lost]
            sizes[kept] += sizes[lost]
            distances[kept] = distances[:, kept] = merged / sizes[kept]
            leaders[leaders == lost], gone[lost] = kept, np.inf
            chain = chain[: chain.index(nearest)] or [origin]
    return np.unique(leaders, return_inverse=True)[1]
