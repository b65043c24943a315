import numpy as np
import pytest
from scipy import sparse

from yoten.analysis.index import Bm25


@pytest.mark.parametrize("dtype", [np.int32, np.float64])
def test_bm25_follows_its_formula_when_a_rows_entries_are_out_of_order(dtype):
    # As they are in any product of sparse matrices.
    counts = sparse.csr_array((np.array([5, 1, 2], dtype), [1, 0, 0], [0, 2, 3]), shape=(2, 2))
    dense = counts.toarray()
    damping = 1.2 * (0.25 + 0.75 * np.array([[6], [2]]) / 4)
    expected = 2.2 * dense / (dense + damping) * np.log1p([0.5 / 2.5, 1.5 / 1.5])
    assert Bm25.of(counts).scores([0, 1]) == pytest.approx(expected.sum(axis=1))
    assert np.array_equal(counts.toarray(), dense)
