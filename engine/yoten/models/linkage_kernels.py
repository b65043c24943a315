"""Complete linkage on a sparse graph, by the nearest-neighbour chain."""

import numpy as np
from numpy.typing import NDArray

from yoten.models.compiling import helper, kernel
from yoten.models.rows import Rows

_ROUNDING = 1e-6  # a cosine this near the threshold is at it, not above it


@kernel
def earlier_links(
    starts: NDArray[np.int64],
    words: NDArray[np.uint32],
    weights: NDArray[np.float32],
    word_starts: NDArray[np.int64],
    word_rows: NDArray[np.uint32],
    word_weights: NDArray[np.float32],
    first: int,
    stop: int,
    threshold: float,
) -> tuple[NDArray[np.int32], NDArray[np.int32], NDArray[np.float32]]:
    """Link each unit row from `first` to `stop` with earlier rows, as CSR arrays.

    The `word_` arrays are the same matrix by columns, each in order of row.
    """
    link_starts = np.empty(stop - first + 1, np.int32)
    others = np.empty((stop - first) * stop, np.int32)
    cosines = np.empty((stop - first) * stop, np.float32)
    products = np.empty(stop)
    link_starts[0] = found = 0
    for row in range(first, stop):
        for other in range(row):
            products[other] = 0
        for entry in range(starts[row], starts[row + 1]):
            weight, place = np.float64(weights[entry]), word_starts[words[entry]]
            while word_rows[place] < row:  # the row itself is in the column, and ends the scan
                products[word_rows[place]] += weight * word_weights[place]
                place += 1
        for other in range(row):
            if products[other] > threshold + _ROUNDING:
                others[found], cosines[found] = other, products[other]
                found += 1
        link_starts[row - first + 1] = found
    return link_starts, others[:found], cosines[:found]


@helper
def _nearest(
    others: NDArray[np.uint32],
    cosines: NDArray[np.float32],
    leaders: NDArray[np.int64],
    sizes: NDArray[np.int64],
    seen: NDArray[np.int64],
    lowest: NDArray[np.float64],
) -> tuple[int, float]:
    """Among the clusters that lie wholly in `others`, find the one whose lowest cosine is best.

    Ties go to the first cluster, which keeps the chain from circling. `seen` is and stays zero.
    """
    for link in range(len(others)):
        cluster = leaders[others[link]]
        if seen[cluster] == 0 or cosines[link] < lowest[cluster]:
            lowest[cluster] = cosines[link]
        seen[cluster] += 1
    nearest, best = -1, 0.0
    for link in range(len(others)):
        cluster = leaders[others[link]]
        better = lowest[cluster] > best or (lowest[cluster] == best and cluster < nearest)
        if better and seen[cluster] == sizes[cluster]:
            nearest, best = cluster, lowest[cluster]
        seen[cluster] = 0
    return nearest, best


@helper
def _intersect(
    others: NDArray[np.uint32],
    cosines: NDArray[np.float32],
    start: int,
    end: int,
    second: int,
    second_end: int,
) -> int:
    """Keep the links from `start` that the second sorted range shares; return their new end."""
    kept = start
    for link in range(start, end):
        while second < second_end and others[second] < others[link]:
            second += 1
        if second < second_end and others[second] == others[link]:
            others[kept], cosines[kept] = others[link], min(cosines[link], cosines[second])
            kept += 1
    return kept


@kernel
def merge(
    links: Rows,
    ends: NDArray[np.int64],
    leaders: NDArray[np.int64],
    sizes: NDArray[np.int64],
    origin: int,
    stop: int,
) -> NDArray[np.float64]:
    """Complete the clusters of the rows from `origin` to `stop`. Return each merge's similarity.

    A row's leader is the first row of its cluster. The links are used up: a leader's, which stop
    at `ends`, shrink to the rows linked with all of its members, each with its lowest cosine.
    """
    starts, others, cosines = links
    size = len(leaders)
    chain, seen = np.empty(size, np.int64), np.zeros(size, np.int64)
    lowest, similarities = np.empty(size), np.empty(size)
    merges = length = 0
    while origin < stop:
        if length == 0:
            chain[0], length = origin, 1
        tip = chain[length - 1]
        own = slice(starts[tip], ends[tip])
        nearest, best = _nearest(others[own], cosines[own], leaders, sizes, seen, lowest)
        if nearest < 0:  # only a chain's origin can have no neighbour
            length, origin = 0, origin + 1
        elif length == 1 or nearest != chain[length - 2]:
            chain[length] = nearest
            length += 1
        else:
            kept, lost = min(tip, nearest), max(tip, nearest)
            ends[kept] = _intersect(
                others, cosines, starts[kept], ends[kept], starts[lost], ends[lost]
            )
            ends[lost] = starts[lost]
            sizes[kept] += sizes[lost]
            for row in range(lost, size):
                leaders[row] = kept if leaders[row] == lost else leaders[row]
            similarities[merges] = best
            merges, length = merges + 1, length - 2
    return similarities[:merges]
