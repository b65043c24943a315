"""Grouping vectors by what they say. Praise and blame of the same thing stay apart.

A cosine below `chance` shows no likeness.
"""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.analysis.columns import Numbers
from yoten.meaning.rows import Vectors, normalised
from yoten.messages import tr
from yoten.models.average_linkage import average_linkage
from yoten.models.means import tightest_groups
from yoten.work import Progress, Work

_NEIGHBOURS = 8
_EACH_NEIGHBOUR = 16  # vectors; among a few, even the third nearest says something else
_STEPS = 4
_OPPOSED = 0.8  # taken from the cosine of bare praise and a bare complaint
_JOINED = 0.5  # the mean cosine, once spread, of two groups that become one
_STANCE = 0.3
_RESTARTS = 24
_DIMENSIONS = 48


def natural_groups(vectors: Vectors, stances: NDArray[np.float32], chance: float) -> Work[Numbers]:
    """Number each vector's group, by average linkage. One that is like no other stands alone."""
    if len(vectors) < 2:
        return np.zeros(len(vectors), np.int64)
    spread = yield from _spread(vectors, stances, chance)
    distances = 1 - spread @ spread.T + 2 * _opposition(stances)
    farthest = 1 - max(_JOINED, chance)
    return (yield from average_linkage(distances.clip(0), farthest, tr("Finding points")))


def so_many_groups(
    vectors: Vectors, stances: NDArray[np.float32], chance: float, count: int, seed: int
) -> Work[Numbers]:
    """Number each vector's group, of `count` in all, by spherical k-means."""
    if len(vectors) <= count:
        return np.arange(len(vectors))
    spread = np.column_stack([(yield from _spread(vectors, stances, chance)), _STANCE * stances])
    directions = np.linalg.eigh(spread.T @ spread)[1][:, -max(_DIMENSIONS, count) :]
    points = normalised(spread @ directions).astype(np.float64)
    random = np.random.default_rng(seed)
    return (yield from tightest_groups(points, count, _RESTARTS, random, tr("Finding points")))


def _spread(vectors: Vectors, stances: NDArray[np.float32], chance: float) -> Work[Vectors]:
    """Average each vector with its neighbours', a few times over.

    What a remark shares with others remains, and its own turn of phrase fades. So "took two
    hours" meets "late" by way of "two hours late".
    """
    yield Progress(tr("Finding points"))
    size, near = len(vectors), min(_NEIGHBOURS, 1 + len(vectors) // _EACH_NEIGHBOUR)
    cosines = vectors @ vectors.T - _opposition(stances)
    np.fill_diagonal(cosines, -1)
    yield Progress(tr("Finding points"))
    # A vague remark is near to many, and would join them all (Conneau et al.'s CSLS).
    vagueness = np.partition(cosines, -near, axis=1)[:, -near:].mean(axis=1)
    nearest = np.argpartition(vagueness - 2 * cosines, near - 1, axis=1)[:, :near]
    linked = (np.take_along_axis(cosines, nearest, axis=1) > chance).astype(np.float32)
    starts = np.arange(size + 1) * near
    links = sparse.csr_array((linked.ravel(), nearest.ravel(), starts), shape=(size, size))
    links = links + links.T + sparse.eye_array(size, dtype=np.float32)
    for _ in range(_STEPS):
        vectors = links @ vectors / links.sum(axis=1)[:, None]
        yield Progress(tr("Finding points"))
    return normalised(vectors)


def _opposition(stances: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.maximum(np.outer(-_OPPOSED * stances, stances), 0)
