"""How well a ranking puts the relevant documents first."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

RECALL_LEVELS = tuple(level / 10 for level in range(11))


@dataclass(frozen=True)
class RankingQuality:
    precisions: tuple[float, ...]  # interpolated, at each of `RECALL_LEVELS`
    relevant: int
    documents: int

    @property
    def average_precision(self) -> float:
        return sum(self.precisions) / len(self.precisions)

    @property
    def chance(self) -> float:
        """What a ranking that tells no documents apart would score."""
        return self.relevant / self.documents


def eleven_point(scores: NDArray[np.floating], relevant: NDArray[np.bool_]) -> RankingQuality:
    """Judge the ranking by falling `scores`. At least one document must be relevant.

    Documents with one score are retrieved together, so their order in the file counts for nothing.
    """
    if not (total := int(relevant.sum())):
        raise ValueError("recall is undefined when nothing is relevant")
    order = np.argsort(-scores)
    ends = np.append(np.flatnonzero(np.diff(scores[order])), len(scores) - 1)
    found = np.cumsum(relevant[order])[ends]
    best_from_here = np.maximum.accumulate((found / (ends + 1))[::-1])[::-1]
    # In whole numbers, since 3 of 10 must reach a recall of 0.3.
    reached = np.searchsorted(10 * found, total * np.arange(11))
    return RankingQuality(tuple(best_from_here[reached].tolist()), total, len(scores))
