"""How far a segmentation is from the true one."""

from collections.abc import Sequence

import numpy as np


def pk(reference: Sequence[int], found: Sequence[int], sentences: int) -> float:
    """Return the error rate Pk. Segments are given by their first sentences.

    That is the share of pairs of sentences, half a mean reference segment apart, that one
    segmentation puts together and the other apart.
    """
    distance = max(1, round(sentences / len({0, *reference}) / 2))
    if distance >= sentences:
        return 0.0

    def together(firsts: Sequence[int]) -> list[bool]:
        segments = np.searchsorted(sorted(firsts), np.arange(sentences), side="right")
        return list(segments[distance:] == segments[:-distance])

    return float(np.mean(np.not_equal(together(reference), together(found))))
