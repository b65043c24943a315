"""Sparse rows in the one form that the kernels are compiled for."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

# Row r holds `columns[starts[r] : starts[r + 1]]`, with the values at the same places.
Rows: TypeAlias = tuple[NDArray[np.int64], NDArray[np.uint32], NDArray[np.float32]]


def tidy(matrix: sparse.csr_array) -> sparse.csr_array:
    """Return a copy in floats, with no repeated entry and no stored zero."""
    copy = sparse.csr_array(matrix, dtype=np.float64, copy=True)
    copy.sum_duplicates()
    copy.eliminate_zeros()
    return copy


def scaled(matrix: sparse.csr_array, divisors: NDArray[np.float64]) -> sparse.csr_array:
    """Divide each row by its divisor. An empty row stays empty."""
    values = matrix.data / np.repeat(divisors, np.diff(matrix.indptr))
    return sparse.csr_array((values, matrix.indices, matrix.indptr), shape=matrix.shape)


def unit_rows(matrix: sparse.csr_array) -> sparse.csr_array:
    """Scale rows to length 1, so that their products are cosines."""
    matrix = tidy(matrix)
    return scaled(matrix, np.sqrt(matrix.power(2).sum(axis=1)))


def arrays_of(matrix: sparse.csr_array) -> Rows:
    """SciPy picks index types by size, and each type would cost another compilation."""
    return (
        matrix.indptr.astype(np.int64),
        matrix.indices.astype(np.uint32),
        matrix.data.astype(np.float32),
    )
