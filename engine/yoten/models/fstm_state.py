"""The arrays that FSTM and its kernels share."""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.models.aligned import aligned_zeros, padded
from yoten.models.rows import arrays_of

FLOOR = 1e-10  # added to a word's probability inside the logarithm, and nowhere else
_COMMON = 8  # a word is common if it is in at least one topic in eight


class Topics(NamedTuple):
    """β by word. Common words have dense rows too, which are quicker, and still few."""

    topics: int
    starts: NDArray[np.int64]
    columns: NDArray[np.uint32]
    betas: NDArray[np.float32]
    lifts: NDArray[np.float32]  # ln(β + floor) − ln(floor), which is zero where β is
    dense_rows: NDArray[np.int64]  # −1 for a rare word
    dense_betas: NDArray[np.float32]
    dense_lifts: NDArray[np.float32]

    @classmethod
    def of(cls, by_word: sparse.csr_array) -> Self:
        starts, columns, betas = arrays_of(by_word)
        lifts = np.log(1 + betas / np.float32(FLOOR))
        width = padded(by_word.shape[1])
        sizes = np.diff(starts)
        common = sizes * _COMMON >= width
        dense_rows = np.where(common, np.cumsum(common) - 1, -1)
        entries = np.repeat(common, sizes)
        cells = np.repeat(dense_rows[common] * width, sizes[common]) + columns[entries]
        tables = aligned_zeros(np.float32, 2, int(common.sum()), width)
        for table, values in zip(tables, (betas, lifts), strict=True):
            table.reshape(-1)[cells] = values[entries]
        return cls(by_word.shape[1], starts, columns, betas, lifts, dense_rows, *tables)


class Scratch(NamedTuple):
    """Room for one row."""

    mixed: NDArray[np.float64]  # Σ_k θ_k β_kw + floor
    vertex: NDArray[np.float64]  # the same for one topic alone
    weights: NDArray[np.float32]
    scores: NDArray[np.float32]
    common: NDArray[np.uint32]
    rare: NDArray[np.uint32]

    @classmethod
    def of(cls, topics: Topics, longest_row: int) -> Self:
        width = topics.dense_betas.shape[1]
        return cls(
            np.empty(longest_row),
            np.empty(longest_row),
            np.empty(longest_row, np.float32),
            aligned_zeros(np.float32, width),
            np.empty((longest_row, 2), np.uint32),
            np.empty((min(len(topics.betas), longest_row * width // _COMMON), 3), np.uint32),
        )
