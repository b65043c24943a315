import numpy as np
import pytest

from yoten.analysis.features import Features
from yoten.analysis.index import Bm25


def test_bm25_follows_its_formula_when_a_rows_words_are_out_of_order():
    words = Features(("a", "b"), np.array([1, 1, 0, 1, 1, 1, 0, 0], np.int32), np.array([0, 6, 8]))
    dense = np.array([[1, 5], [2, 0]])
    damping = 1.2 * (0.25 + 0.75 * np.array([[6], [2]]) / 4)
    expected = 2.2 * dense / (dense + damping) * np.log1p([0.5 / 2.5, 1.5 / 1.5])
    assert Bm25(words).scores([0, 1]) == pytest.approx(expected.sum(axis=1))
    assert np.array_equal(words.holders.toarray(), dense.T)
