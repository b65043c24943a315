"""The three quadratic steps of C99, on one window of sentences."""

import numpy as np
from numpy.typing import NDArray

from yoten.models.compiling import helper, kernel

_REACH = 5  # an 11 × 11 neighbourhood
_TIE = 1e-6  # cosines closer than this differ only by rounding


@kernel
def cosines(
    starts: NDArray[np.int64],
    words: NDArray[np.uint32],
    weights: NDArray[np.float32],
    first: int,
    stop: int,
    scratch: NDArray[np.float64],
) -> NDArray[np.float64]:
    """Multiply the unit rows `first` to `stop` in pairs. `scratch` (words,) is and stays zero."""
    size = stop - first
    products = np.empty((size, size))
    for i in range(size):
        for entry in range(starts[first + i], starts[first + i + 1]):
            scratch[words[entry]] = weights[entry]
        for j in range(i + 1):
            product = 0.0
            for entry in range(starts[first + j], starts[first + j + 1]):
                product += scratch[words[entry]] * weights[entry]
            products[i, j] = products[j, i] = product
        for entry in range(starts[first + i], starts[first + i + 1]):
            scratch[words[entry]] = 0
    return products


@kernel
def rank(cosines: NDArray[np.float64]) -> NDArray[np.float64]:
    """Replace each cosine by the share of its neighbours that are lower."""
    size = len(cosines)
    ranks = np.empty((size, size))
    for i in range(size):
        top, bottom = max(i - _REACH, 0), min(i + _REACH + 1, size)
        for j in range(i + 1):
            left, right = max(j - _REACH, 0), min(j + _REACH + 1, size)
            lower = 0
            if cosines[i, j] > 0:
                for row in range(top, bottom):
                    for column in range(left, right):
                        lower += cosines[row, column] < cosines[i, j] - _TIE
            ranks[i, j] = ranks[j, i] = lower / ((bottom - top) * (right - left) - 1)
    return ranks


@helper
def _block(sums: NDArray[np.float64], start: int, end: int) -> np.float64:
    total: np.float64 = sums[end, end] - 2 * sums[start, end] + sums[start, start]
    return total


@kernel
def split(ranks: NDArray[np.float64]) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """Split down to single sentences, best first. Return each split's place and gain in density."""
    size = len(ranks)
    sums = np.empty((size + 1, size + 1))  # sums[i, j] adds up ranks[:i, :j]
    for i in range(size + 1):
        sums[0, i] = sums[i, 0] = 0
    for i in range(size):
        for j in range(size):
            sums[i + 1, j + 1] = ranks[i, j] + sums[i, j + 1] + sums[i + 1, j] - sums[i, j]

    places, gains = np.empty(size - 1, np.int64), np.empty(size - 1)
    ends = np.empty(size, np.int64)  # of the segment that starts at each boundary
    ends[0] = size
    inside, area = sums[size, size], size * size
    for step in range(size - 1):
        best = (-1.0, 0, 0, inside, area)
        start = 0
        while start < size:
            end = ends[start]
            others = inside - _block(sums, start, end)
            for place in range(start + 1, end):
                new_inside = others + _block(sums, start, place) + _block(sums, place, end)
                new_area = area - 2 * (place - start) * (end - place)
                if new_inside / new_area > best[0] + 1e-12:
                    best = (new_inside / new_area, start, place, new_inside, new_area)
            start = end
        gains[step] = best[0] - inside / area
        _, start, place, inside, area = best
        places[step] = place
        ends[place], ends[start] = ends[start], place
    return places, gains
