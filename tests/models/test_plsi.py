import numpy as np
import pytest
from scipy import sparse

from yoten.messages import InputError
from yoten.models import plsi
from yoten.models.plsi import Start, fit_plsi
from yoten.models.plsi_starts import equal_start, grouped_start, smoothed_start
from yoten.work import finish

NO_LINKS = sparse.csr_array((12, 12))


def links_of(*triples):
    links = np.zeros((12, 12))
    for first, second, weight in triples:
        links[first, second] = links[second, first] = weight
    return sparse.csr_array(links)


def planted():
    """Thirty documents, each from one of three sets of four words, with some noise."""
    rates = np.kron(np.eye(3), np.ones((10, 4))) * 3 + 0.2
    return sparse.csr_array(np.random.default_rng(0).poisson(rates).astype(float))


def fit(counts, start, links=NO_LINKS, **changes):
    settings = {"temperature": 1, "strength": 0, "tolerance": 1e-6, "iterations": 200} | changes
    return finish(fit_plsi(counts, start, links, **settings))


def naive_step(counts, theta, phi, links, temperature, strength):
    expected, mixtures = np.zeros_like(phi), np.zeros_like(theta)
    for document, row in enumerate(counts):
        base = theta[document] * phi**temperature
        q = (row > 0)[:, None] * base / base.sum(axis=1, keepdims=True)
        for word in [*np.flatnonzero(row)] * 2:
            q[word] = base[word] * np.exp(strength * links[word] @ q)
            q[word] /= q[word].sum()
        expected += row[:, None] * q
        mixtures[document] = row @ q / row.sum()
    return mixtures, expected / expected.sum(axis=0)


@pytest.mark.parametrize("cells_per_step", [30, 10**6])
def test_a_step_follows_the_mean_field_formula(monkeypatch, cells_per_step):
    monkeypatch.setattr(plsi, "_CELLS_PER_STEP", cells_per_step)
    random, counts = np.random.default_rng(1), planted()
    theta, phi = random.dirichlet(np.ones(3), 30), random.dirichlet(np.ones(12), 3).T
    links = links_of((0, 1, 1), (1, 5, -0.5), (8, 9, 0.25))
    model = fit(counts, Start(theta, phi), links, temperature=0.7, strength=2, iterations=1)
    mixtures, topics = naive_step(counts.toarray(), theta, phi, links.toarray(), 0.7, 2)
    assert model.theta == pytest.approx(mixtures, abs=1e-7)
    assert model.phi == pytest.approx(topics, abs=1e-7)
    assert model.curve[0][1] == pytest.approx((counts.toarray() * np.log(theta @ phi.T)).sum())
    assert not model.converged


@pytest.mark.parametrize("restarts", [0, 5])
def test_planted_groups_are_recovered_and_the_likelihood_never_falls(restarts):
    counts = planted()
    if restarts:
        start = finish(grouped_start(counts, 3, NO_LINKS, restarts, seed=0))
    else:
        start = finish(smoothed_start(counts, 3, NO_LINKS, seed=0))
    model = fit(counts, start)
    assert sorted(map(set, model.labels.reshape(3, 10).tolist()), key=min) == [{0}, {1}, {2}]
    assert model.converged
    assert (np.diff([value for _, value in model.curve]) > -1e-9).all()


def test_must_links_start_alike_and_cannot_links_start_apart():
    counts = sparse.csr_array(np.ones((2, 12)))
    phi = finish(smoothed_start(counts, 8, links_of((0, 1, 1), (2, 3, -1)), seed=0)).phi
    likeness = np.corrcoef(np.log(phi))
    assert (likeness[0, 1], likeness[2, 3]) == pytest.approx((1, -1))
    assert abs(likeness[4, 5]) < 0.9


def test_the_sources_start_makes_linked_words_equal_in_groups_of_a_limited_size():
    chain = [(word, word + 1, 1 - word / 10) for word in range(5)]
    links = links_of(*chain, (8, 9, -1), (9, 10, 0.5))
    phi = finish(equal_start(planted(), 3, links, seed=0)).phi
    firsts = [next(w for w in range(12) if (phi[w] == row).all()) for row in phi]
    assert firsts == [0, 0, 0, 0, 4, 4, 6, 7, 8, 9, 9, 11]
    assert np.corrcoef(np.log(phi))[8, 9] == pytest.approx(-1)


@pytest.mark.parametrize(("first", "second"), [(0, 1), (0, 2), (1, 2)])
def test_reach_draws_together_linked_words_that_share_no_document(first, second):
    counts = sparse.csr_array(np.kron(np.eye(3), np.ones((2, 4))))
    start = finish(smoothed_start(counts, 2, NO_LINKS, seed=0))
    links = links_of(*((4 * first + n, 4 * second + n, 1) for n in range(4)))
    unlinked, near = fit(counts, start), fit(counts, start, links, strength=5)
    assert near.theta == pytest.approx(unlinked.theta)
    labels = fit(counts, start, links, reach=5).labels[::2]
    assert labels[first] == labels[second] != labels[3 - first - second]


def test_a_fit_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(plsi, "MAX_CELLS", 100)
    with pytest.raises(InputError, match="at most 2 clusters"):
        fit(planted(), Start(np.ones((30, 3)), np.ones((12, 3))))
