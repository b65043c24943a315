"""Where FSTM's EM begins.

A row's rare words lie only in the topics that it last had, so EM seldom moves it to others. From
one topic a row, EM would have nothing to do; from random topics, it would keep the rows' chance
grouping. So each row begins as a mixture of the topics that *other* rows like it have.
"""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.models.rows import scaled, unit_rows
from yoten.work import Progress, Work

_ROUNDS = 5
_TOPICS_PER_ROW = 4
_SHARPNESS = 4  # the power that turns a row's cosines into its shares
_CELLS_PER_STEP = 200_000  # rows × topics
_ROUNDING = 1e-9


def first_theta(
    counts: sparse.csr_array, topics: int, random: np.random.Generator, waiting: Progress
) -> Work[sparse.csr_array]:
    """Return θ (rows, topics) by soft k-means on TF-IDF, in which a row has no say in its own."""
    size = counts.shape[0]
    if not counts.nnz:
        return sparse.csr_array((size, topics))
    holders = np.bincount(counts.indices)[counts.indices]
    weights = counts.data * np.log((size + 1) / holders)
    vectors = unit_rows(sparse.csr_array((weights, counts.indices, counts.indptr), counts.shape))
    by_word = vectors.T.tocsr()

    seeds = yield from _distant_rows(vectors, by_word, topics, random, waiting)
    at_random = (np.ones(size), random.integers(topics, size=size), np.arange(size + 1))
    theta = sparse.csr_array(at_random, shape=(size, topics))
    members = sparse.csr_array((np.ones(len(seeds)), (seeds, range(len(seeds)))), theta.shape)
    step = max(1, _CELLS_PER_STEP // topics)
    for done in range(_ROUNDS):
        centres = by_word @ members
        lengths = np.sqrt(centres.power(2).sum(axis=0)) + _ROUNDING
        blocks = []
        for rows in (slice(first, first + step) for first in range(0, size, step)):
            products = vectors[rows] @ centres
            if done:  # but a seed begins in its own topic
                products -= members[rows]
            blocks.append(_mixtures(products.toarray() / lengths, theta[rows]))
            yield waiting
        theta = members = sparse.vstack(blocks, format="csr")
    return theta


def _distant_rows(
    vectors: sparse.csr_array,
    by_word: sparse.csr_array,
    count: int,
    random: np.random.Generator,
    waiting: Progress,
) -> Work[list[int]]:
    """Draw up to `count` rows as k-means++ does: the further from those drawn, the likelier."""
    distances = (np.diff(vectors.indptr) > 0).astype(np.float64)
    seeds: list[int] = []
    while len(seeds) < count and distances.max() > _ROUNDING:
        odds = distances**2
        seeds.append(int(random.choice(len(odds), p=odds / odds.sum())))
        near = vectors[seeds[-1] : seeds[-1] + 1] @ by_word
        distances[near.indices] = np.minimum(distances[near.indices], 1 - near.data)
        yield waiting
    return seeds


def _mixtures(cosines: NDArray[np.float64], before: sparse.csr_array) -> sparse.csr_array:
    """Share each row among its nearest topics. One that is near none stays as it was `before`."""
    rows, kept = len(cosines), min(_TOPICS_PER_ROW, cosines.shape[1])
    nearest = np.argpartition(-cosines, kept - 1, axis=1)[:, :kept]
    values = np.take_along_axis(cosines, nearest, axis=1)
    shares = np.where(values > _ROUNDING, values, 0) ** _SHARPNESS
    arrays = (shares.ravel(), nearest.ravel(), np.arange(rows + 1) * kept)
    stranded = sparse.diags_array((~shares.any(axis=1)).astype(np.float64))
    theta = sparse.csr_array(arrays, shape=before.shape) + stranded @ before
    theta.eliminate_zeros()
    return scaled(theta, theta.sum(axis=1))
