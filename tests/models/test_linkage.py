import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy import sparse
from scipy.cluster import hierarchy

from yoten.messages import InputError
from yoten.models import linkage
from yoten.models.rows import unit_rows
from yoten.work import finish


def cluster(vectors, threshold, report=None):
    return finish(linkage.cluster_segments(sparse.csr_array(vectors), threshold), report)


@pytest.mark.parametrize("threshold", [0, 0.15, 0.4, 0.8])
@pytest.mark.parametrize("seed", range(3))
def test_clusters_and_merges_match_scipy(seed, threshold, monkeypatch):
    monkeypatch.setattr(linkage, "_PAIRS_PER_STEP", 1_000)
    monkeypatch.setattr(linkage, "_ROWS_PER_STEP", 7)
    random = np.random.default_rng(seed)
    vectors = random.random((90, 14)) * (random.random((90, 14)) < 0.5)
    tree = hierarchy.linkage(vectors, "complete", "cosine")
    expected = hierarchy.fcluster(tree, 1 - threshold - 1e-6, "distance")
    seen = []
    found = cluster(vectors, threshold, seen.append)
    assert np.array_equal(found.labels[:, None] == found.labels, expected[:, None] == expected)
    merges = 90 - expected.max()
    assert [value for _, value in found.curve] == pytest.approx(1 - tree[:merges, 2], abs=1e-6)
    assert tuple(step.point for step in seen if step.point) == found.curve


@given(arrays(int, (25, 4), elements=st.integers(0, 1), fill=st.nothing()), st.floats(0, 1))
def test_with_ties_clusters_are_still_complete_and_cannot_merge(vectors, threshold):
    labels = cluster(vectors, threshold).labels
    unit = unit_rows(sparse.csr_array(vectors)).toarray()
    cosines = unit @ unit.T + np.eye(25)
    assert list(dict.fromkeys(labels)) == list(range(labels.max() + 1))
    for a in set(labels):
        for b in set(labels):
            lowest = cosines[np.ix_(labels == a, labels == b)].min()
            assert lowest >= threshold if a == b else lowest <= threshold + 1e-5


@pytest.mark.parametrize(
    ("vectors", "labels"),
    [
        (np.zeros((0, 0)), []),
        (np.ones((1, 2)), [0]),
        (np.ones((4, 2)), [0, 0, 0, 0]),
        (np.zeros((3, 2)), [0, 1, 2]),
    ],
)
def test_degenerate_input(vectors, labels):
    assert cluster(vectors, 0.15).labels.tolist() == labels


def test_equal_rows_are_clustered_once_and_all_counted(monkeypatch):
    monkeypatch.setattr(linkage, "MAX_LINKS", 1)
    monkeypatch.setattr(linkage, "MAX_SEGMENTS", 3)
    found = cluster(np.tile([[1, 0, 0], [0, 0, 1], [2, 0, 0], [1, 1, 0]], (500, 1)), 0.15)
    assert found.labels.tolist() == [0, 1, 0, 0] * 500
    assert [value for _, value in found.curve] == pytest.approx([1] * 1_997 + [0.5**0.5])


def test_sizes_past_the_limits_are_refused(monkeypatch):
    with pytest.raises(InputError, match="50,001 segments"):
        cluster(sparse.csr_array((linkage.MAX_SEGMENTS + 1, 1)), 0.15)
    monkeypatch.setattr(linkage, "MAX_LINKS", 44)
    with pytest.raises(InputError, match="Raise the threshold"):
        cluster(1 + np.eye(10), 0.15)


@pytest.mark.parametrize("threshold", [-0.1, 1.1, float("nan")])
def test_an_impossible_threshold_is_named(threshold):
    with pytest.raises(InputError, match="threshold"):
        cluster(np.ones((2, 2)), threshold)
