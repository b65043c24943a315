"""How far a count in one group departs from what the whole would lead one to expect."""

import numpy as np
from numpy.typing import ArrayLike, NDArray


def log_likelihood(
    inside: ArrayLike, inside_total: ArrayLike, overall: ArrayLike, total: int
) -> NDArray[np.float64]:
    """G² of each 2×2 table: `inside` of a group's `inside_total`, and `overall` of all `total`."""
    from scipy.special import xlogy

    def spread(*counts: NDArray[np.float64] | float) -> NDArray[np.float64]:
        return np.asarray(sum(xlogy(count, count) for count in counts))

    a, size, held = (np.asarray(each, np.float64) for each in (inside, inside_total, overall))
    cells = spread(a, size - a, held - a, total - size - held + a)
    margins = spread(size, total - size, held, total - held)
    return np.maximum(2 * (cells - margins + spread(total)), 0)
