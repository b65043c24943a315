"""A count corrected by a checked random sample, with its 95% interval.

This is prediction-powered inference (Angelopoulos et al., 2023) in a stratified form: the model
only sorts the documents into bands, and the sample says how many of each band truly make the
point. A good model narrows the interval, and a bad one cannot bias it.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

_DRAWS = 4_000
_ONE_MINUS_COVERAGE = 0.05
# Kerman's neutral prior (2011). It leaves room for errors where the sample has met none, which the
# normal approximation does not: that would give an interval of no width.
_PRIOR = 1 / 3
_NEXT_LIKELIEST = (0.06, 0.25)  # shares of the documents that are not counted


class Estimate(NamedTuple):
    """In documents."""

    estimate: float
    low: float
    high: float


def corrected_count(
    counted: NDArray[np.bool_],
    scores: NDArray[np.floating],
    sample: NDArray[np.integer],
    truth: NDArray[np.bool_],
    known: NDArray[np.bool_],
) -> Estimate:
    """Estimate how many documents make a point, given the `truth` of those in `sample`.

    `counted` and `scores` are the model's, made without the sample's answers. Documents that are
    `known` were decided by the user, and so are not estimated.
    """
    unseen = ~known
    unseen[sample] = False
    found = int(truth.sum() + np.delete(counted & known, sample).sum())
    bands = _bands(counted, scores, known)
    random = np.random.default_rng(0)
    estimate, totals = float(found), np.full(_DRAWS, found)
    for band in np.unique(bands[unseen]):
        rest = unseen & (bands == band)
        answers = truth[(bands[sample] == band) & ~known[sample]]
        estimate += rest.sum() * (answers.mean() if len(answers) else counted[rest].mean())
        shares = random.beta(answers.sum() + _PRIOR, (~answers).sum() + _PRIOR, _DRAWS)
        totals += random.binomial(rest.sum(), shares)
    low, high = np.quantile(totals, [_ONE_MINUS_COVERAGE / 2, 1 - _ONE_MINUS_COVERAGE / 2])
    return Estimate(float(estimate), float(min(low, estimate)), float(max(high, estimate)))


def _bands(
    counted: NDArray[np.bool_], scores: NDArray[np.floating], known: NDArray[np.bool_]
) -> NDArray[np.int64]:
    """0 for the counted documents, and higher for the rest as they become less likely."""
    bands = np.zeros(len(counted), np.int64)
    others = np.flatnonzero(~counted & ~known)
    ranks = np.argsort(np.argsort(-scores[others], kind="stable"))
    bands[others] = 1 + np.searchsorted(np.multiply(_NEXT_LIKELIEST, len(others)), ranks)
    return bands
