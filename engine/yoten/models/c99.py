"""C99 (Choi, 2000): where a document changes its subject."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.messages import tr
from yoten.models.rows import arrays_of, unit_rows
from yoten.work import Progress, Work, finish

WINDOW = 200  # sentences segmented at once: the method is quadratic in them
_MARGIN = 20  # a boundary this near a window's cut end is left to the next window
_DEVIATIONS = 1.2
_SHORTEST_MEAN = 3  # sentences in a segment, as in the shortest of Choi's test pieces
_SENTENCES_PER_STEP = 2_000


def segment(counts: sparse.csr_array) -> list[int]:
    """Return the first sentence of each segment of one document (sentences, words)."""
    return finish(segment_documents(counts, np.array([0, counts.shape[0]])))


def segment_documents(counts: sparse.csr_array, first_rows: NDArray[np.integer]) -> Work[list[int]]:
    """Return the first sentence of every segment, numbered as in `counts` (sentences, words).

    Document d runs from `first_rows[d]` to `first_rows[d + 1]`. One with no sentence has no
    segment.
    """
    from yoten.models import c99_kernels

    sentences = arrays_of(unit_rows(counts))
    scratch = np.zeros(counts.shape[1])
    firsts: list[int] = []
    reported = 0
    for start, end in pairwise(np.asarray(first_rows).tolist()):
        if start < end:
            firsts.append(start)
        while end - start > 1:
            stop = min(start + WINDOW, end)
            cosines = c99_kernels.cosines(*sentences, start, stop, scratch)
            places, gains = c99_kernels.split(c99_kernels.rank(cosines))
            found = sorted(start + place for place in places[: _worthwhile(gains)].tolist())
            if stop < end:
                found = [first for first in found if first <= stop - _MARGIN]
                # Go on from the last boundary, unless that would repeat most of this window.
                start = max([start + WINDOW // 2, *found])
            else:
                start = end
            firsts += found
            if start - reported >= _SENTENCES_PER_STEP:
                reported = start
                yield Progress(tr("Finding segments"), start, counts.shape[0])
    return firsts


def _worthwhile(gains: NDArray[np.float64]) -> int:
    """Count the splits up to the last whose gain stands out.

    A sentence is always like itself, so gains rise again as segments shrink to single sentences.
    Those late splits say nothing of the subject, and are not considered.
    """
    bar = max(gains.mean() + _DEVIATIONS * gains.std(), 0) + 1e-9
    outstanding = np.flatnonzero(gains[: len(gains) // _SHORTEST_MEAN] > bar)
    return int(outstanding[-1]) + 1 if len(outstanding) else 0
