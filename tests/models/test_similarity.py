import numpy as np
import pytest
from scipy.spatial import distance
from scipy.stats import entropy

from yoten.messages import InputError
from yoten.models.similarity import MEASURES, similarity

BY_SCIPY = {
    "cosine": lambda p, q: 1 - distance.cosine(p, q),
    "js": lambda p, q: 1 - distance.jensenshannon(p, q, base=2) ** 2,
    "kl": lambda p, q: np.exp(-entropy(p, q)),
    "symmetric-kl": lambda p, q: np.exp(-entropy(p, q) - entropy(q, p)),
}


@pytest.mark.parametrize("measure", MEASURES)
def test_measures_match_scipy(measure):
    query, *rows = np.random.default_rng(0).random((8, 5))
    expected = [BY_SCIPY[measure](row, query) for row in rows]
    assert similarity(np.array(rows), query, measure) == pytest.approx(expected)


@pytest.mark.parametrize("measure", MEASURES)
def test_zeros_are_like_nothing(measure):
    rows = np.array([[1.0, 0], [0, 1], [0, 0]])
    assert similarity(rows, rows[0], measure) == pytest.approx([1, 0, 0], abs=1e-9)
    assert similarity(rows, rows[2], measure).tolist() == [0, 0, 0]


def test_an_unknown_measure_is_refused():
    with pytest.raises(InputError, match="cosine, js"):
        similarity(np.ones((1, 2)), np.ones(2), "euclid")
