"""How far counts of documents differ between groups."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

_LEAST_EXPECTED = 5  # in any cell; below it the χ² distribution gives p-values that are too small
_SHUFFLES = 9999
_FALSE_SHARE = 0.05


def chi_squared(counts: Sequence[int], totals: Sequence[int]) -> tuple[float, float] | None:
    """Pearson's test that every group has the same share: the statistic and its p-value."""
    from scipy.special import chdtrc

    pairs = [(count, total - count) for count, total in zip(counts, totals, strict=True) if total]
    observed = np.array(pairs).reshape(-1, 2)
    if len(observed) < 2 or not observed.sum(0).all():
        return None
    expected = np.outer(observed.sum(1), observed.sum(0)) / observed.sum()
    statistic = float(((observed - expected) ** 2 / expected).sum())
    if expected.min() < _LEAST_EXPECTED:
        return statistic, _shuffled_p(observed)
    return statistic, float(chdtrc(len(observed) - 1, statistic))


def _shuffled_p(observed: NDArray[np.int64]) -> float:
    """How often documents dealt to the groups at random differ at least as much."""
    counts, totals = observed[:, 0], observed.sum(1)
    dealt = np.random.default_rng(0).multivariate_hypergeometric(totals, counts.sum(), _SHUFFLES)
    # With the margins fixed, χ² rises and falls with this sum.
    spread = (dealt**2 / totals).sum(1)
    as_far = spread >= (counts**2 / totals).sum() * (1 - 1e-12)
    return (int(as_far.sum()) + 1) / (_SHUFFLES + 1)


def beyond_chance(counts: NDArray[np.int64], totals: NDArray[np.int64]) -> NDArray[np.int64]:
    """Mark with 1 or -1 the (rows, groups) `counts` that are high or low among the groups.

    Each cell has Fisher's exact test. Of the cells that are marked, no more than one in twenty
    should be so by chance (Benjamini and Hochberg, 1995).
    """
    from scipy.stats import false_discovery_control, hypergeom

    if not counts.size or np.count_nonzero(totals) < 2:
        return np.zeros_like(counts)
    dealt = hypergeom(totals.sum(), counts.sum(axis=1, keepdims=True), totals)
    as_low, as_high = dealt.cdf(counts), dealt.sf(counts - 1)
    chances = false_discovery_control(np.minimum(2 * np.minimum(as_low, as_high), 1), axis=None)
    is_marked = chances.reshape(counts.shape) <= _FALSE_SHARE
    return np.where(is_marked, np.where(as_high < as_low, 1, -1), 0)
