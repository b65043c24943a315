import numpy as np
import pytest
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import pdist, squareform

from yoten.models.average_linkage import average_linkage
from yoten.work import finish


@pytest.mark.parametrize("seed", range(8))
def test_it_agrees_with_scipy(seed):
    places = np.random.default_rng(seed).random((150, 3))
    distances = pdist(np.vstack([places, places[:20]]))  # with copies, and so with ties
    farthest = 0.1 + 0.1 * seed
    theirs = fcluster(linkage(distances, "average"), farthest, "distance")
    ours = finish(average_linkage(squareform(distances).astype(np.float32), farthest, ""))
    assert np.array_equal(ours[:, None] == ours, theirs[:, None] == theirs)
