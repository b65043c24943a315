"""Bottom-up clustering by cosine with complete linkage, down to a threshold.

Two clusters can merge only if every pair across them is above the threshold, so only those
pairs, the links, are ever stored.
"""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.messages import InputError, tr
from yoten.models.checks import check_number
from yoten.models.rows import Rows, arrays_of, unit_rows
from yoten.work import Progress, Work

MAX_SEGMENTS = 50_000
MAX_LINKS = 20_000_000  # pairs; each takes about 40 bytes at the peak
_PAIRS_PER_STEP = 8_000_000
_ROWS_PER_STEP = 500
_CURVE_POINTS = 100


@dataclass(frozen=True, eq=False)
class Clustering:
    labels: NDArray[np.int64]  # each row's cluster, numbered from 0 in order of first appearance
    curve: tuple[tuple[float, float], ...]  # (merges so far, similarity of the last), falling


def cluster_segments(vectors: sparse.csr_array, threshold: float) -> Work[Clustering]:
    """Merge the rows of `vectors` while the most similar clusters are above `threshold`."""
    threshold = check_number("threshold", threshold, 0, 1)
    vectors = unit_rows(vectors)
    if threshold == 1:  # not even equal rows are above it
        return Clustering(np.arange(vectors.shape[0]), ())
    # Equal rows merge first, and the lowest cosine with many of them is the cosine with one.
    distinct, copies = np.unique(_first_equals(vectors), return_inverse=True)
    if len(distinct) > MAX_SEGMENTS:
        raise InputError(
            "There are {count} segments, and at most {most} can be clustered. Narrow the scope.",
            count=f"{len(distinct):,}",
            most=f"{MAX_SEGMENTS:,}",
        )
    links = yield from _links(vectors[distinct], threshold)
    leaders, similarities = yield from _merge(links)
    similarities += [1.0] * (len(copies) - len(distinct))
    # Merges are found in no order, but are those that taking the best each time would make.
    falling = sorted((min(value, 1.0) for value in similarities), reverse=True)
    curve = tuple((float(merge), value) for merge, value in enumerate(falling, 1))
    shown = np.linspace(0, len(curve) - 1, min(len(curve), _CURVE_POINTS)).round().astype(int)
    for merge in shown.tolist():
        yield Progress(tr("Clustering segments"), merge + 1, len(curve), curve[merge])
    return Clustering(np.unique(leaders, return_inverse=True)[1][copies].astype(np.int64), curve)


def _first_equals(vectors: sparse.csr_array) -> NDArray[np.int64]:
    """Return the first row that equals each. An empty row is like none but itself."""
    starts, words, weights = arrays_of(vectors)
    firsts, seen = np.arange(vectors.shape[0]), dict[bytes, int]()
    for row, (start, end) in enumerate(pairwise(starts.tolist())):
        if start < end:
            content = words[start:end].tobytes() + weights[start:end].tobytes()
            firsts[row] = seen.setdefault(content, row)
    return firsts


def _links(vectors: sparse.csr_array, threshold: float) -> Work[Rows]:
    """Find, for each row, the other rows whose cosine with it is above `threshold`."""
    from yoten.models import linkage_kernels

    size = vectors.shape[0]
    rows, columns = arrays_of(vectors), arrays_of(vectors.T.tocsr())
    step = max(1, _PAIRS_PER_STEP // max(size, 1))
    # One half of the symmetric matrix is found, in blocks, and then mirrored.
    blocks = [sparse.csr_array((0, size), dtype=np.float32)]
    found = 0
    for first in range(0, size, step):
        stop = min(first + step, size)
        starts, others, cosines = linkage_kernels.earlier_links(
            *rows, *columns, first, stop, threshold
        )
        found += len(others)
        if found > MAX_LINKS:
            raise InputError(
                "More than {most} pairs of segments are alike, which is too many to cluster. "
                "Raise the threshold or narrow the scope.",
                most=f"{MAX_LINKS:,}",
            )
        block = (cosines.copy(), others.copy(), starts)
        blocks.append(sparse.csr_array(block, shape=(stop - first, size)))
        yield Progress(tr("Comparing segments"), stop, size)
    half = sparse.vstack(blocks, format="csr")
    blocks.clear()
    return arrays_of(half + half.T)


def _merge(links: Rows) -> Work[tuple[NDArray[np.int64], list[float]]]:
    """Return the first row of each row's cluster, and the similarity of every merge."""
    from yoten.models import linkage_kernels

    ends = links[0][1:].copy()
    leaders, sizes = np.arange(len(ends), dtype=np.int64), np.ones(len(ends), np.int64)
    similarities: list[float] = []
    for first in range(0, len(ends), _ROWS_PER_STEP):
        yield Progress(tr("Clustering segments"))
        stop = min(first + _ROWS_PER_STEP, len(ends))
        similarities += linkage_kernels.merge(links, ends, leaders, sizes, first, stop).tolist()
    return leaders, similarities
