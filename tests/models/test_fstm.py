import numpy as np
import pytest
from scipy import sparse

from tests.models import naive
from yoten.messages import InputError
from yoten.models import fstm, fstm_start
from yoten.work import finish

SETTINGS = {"topics": 4, "iterations": 10, "steps": 5, "seed": 0}


def fit(counts, report=None, **changes):
    return finish(fstm.fit_fstm(sparse.csr_array(counts), **SETTINGS | changes), report)


def infer(counts, beta, steps):
    model = fstm.FstmModel(sparse.csr_array(beta), None, steps, (), (), (), True)
    return model.infer(sparse.csr_array(counts)).toarray()


def problem(seed, topics, words=40):
    """Rows of counts, and a β whose words range from being in one topic to being in all."""
    random = np.random.default_rng(seed)
    present = random.random((topics, words)) < np.linspace(0, 1, words) ** 3
    present[random.integers(topics, size=words), np.arange(words)] = True
    beta = random.random((topics, words)) * present
    return random.poisson(0.5, (6, words)), beta / beta.sum(axis=1, keepdims=True)


def planted():
    random = np.random.default_rng(0)
    words = [10 * (row % 4) + random.integers(10, size=30) for row in range(60)]
    return np.array([np.bincount(row, minlength=40) for row in words])


@pytest.mark.parametrize("topics", [3, 12, 40])
def test_frank_wolfe_reaches_a_general_optimisers_value(topics):
    rows, beta = problem(1, topics)
    for counts, theta in zip(rows, infer(rows, beta, fstm.MAX_STEPS), strict=True):
        reached = naive.fstm_objective(theta, counts, beta)
        assert reached == pytest.approx(naive.fstm_optimum(counts, beta), abs=1e-3 * counts.sum())


@pytest.mark.parametrize("steps", [0, 1, 3])
@pytest.mark.parametrize("topics", [12, 40])
def test_each_step_is_the_naive_one_and_adds_at_most_one_topic(topics, steps):
    rows, beta = problem(2, topics)
    thetas = infer(rows, beta, steps)
    assert np.count_nonzero(thetas, axis=1).max() == steps + 1
    for counts, theta in zip(rows, thetas, strict=True):
        assert theta == pytest.approx(naive.frank_wolfe(counts, beta, steps), abs=3e-3)


def test_planted_topics_are_recovered_and_stay_sparse():
    model = fit(planted(), iterations=50)
    owned = model.beta.toarray().reshape(4, 4, 10).sum(axis=2)
    assert sorted(owned.argmax(axis=1)) == [0, 1, 2, 3]
    assert (model.theta_sparsity[-1], model.beta_sparsity[-1]) == (0.25, 0.25)
    assert len(model.curve) < 6


def test_an_iteration_learns_from_the_last_and_reports_its_likelihood():
    counts, seen = np.random.default_rng(0).poisson(0.2, (50, 30)), []
    before, model = fit(counts, iterations=1), fit(counts, seen.append, iterations=2)
    beta, theta = model.beta.toarray(), model.theta.toarray()
    learnt = before.theta.T @ counts
    assert np.allclose(beta, learnt / learnt.sum(axis=1, keepdims=True))
    expected = sum(naive.fstm_objective(*pair, beta) for pair in zip(theta, counts, strict=True))
    assert model.curve[-1] == (2, pytest.approx(expected))
    assert tuple(step.point for step in seen if step.point) == model.curve
    assert model.theta_sparsity == (before.theta.nnz / theta.size, np.mean(theta > 0))
    assert np.allclose(model.infer(sparse.csr_array(counts)).toarray(), theta, atol=1e-4)


@pytest.mark.parametrize("seed", range(6))
def test_em_improves_on_its_start_and_never_falls(seed):
    """Short rows of mostly rare words, as in a few articles, are where it can stand still."""
    counts = np.random.default_rng(seed).poisson(3 / np.arange(1, 401) ** 0.9, (30, 400))
    first, model = (fit(counts, topics=10, iterations=n, seed=seed) for n in (1, 50))
    likelihoods = [value for _, value in model.curve]
    assert likelihoods == sorted(likelihoods)
    assert likelihoods[-1] > likelihoods[0] + 0.02 * abs(likelihoods[0])
    assert model.converged
    assert not first.converged
    fitted = zip(model.theta.toarray(), counts, strict=True)
    reached = sum(naive.fstm_objective(*pair, model.beta.toarray()) for pair in fitted)
    assert reached == pytest.approx(likelihoods[-1])


def test_the_result_depends_on_the_seed_and_not_on_the_step_size(monkeypatch):
    counts = np.random.default_rng(0).poisson(0.1, (50, 30))
    whole = fit(counts).theta.toarray()
    monkeypatch.setattr(fstm, "_WORK_PER_STEP", 1)
    monkeypatch.setattr(fstm_start, "_CELLS_PER_STEP", 30)
    assert np.array_equal(fit(counts).theta.toarray(), whole)
    assert not np.array_equal(fit(counts, seed=1).theta.toarray(), whole)


def test_unknown_words_have_no_say():
    beta = np.array([[0.5, 0.5, 0, 0], [0, 0, 1, 0]])
    thetas = infer(np.array([[0, 0, 0, 9], [2, 1, 1, 9], [0, 0, 0, 0]]), beta, 5)
    assert thetas == pytest.approx(np.array([[0, 0], [0.75, 0.25], [0, 0]]), abs=3e-3)


@pytest.mark.parametrize(
    "counts",
    [np.zeros((0, 0)), np.zeros((3, 0)), np.zeros((3, 2)), [[1]], [[1, 2]] * 9, [[0, 0], [0, 3]]],
)
def test_degenerate_input_gives_finite_results(counts):
    model = fit(np.array(counts), topics=30)
    assert np.isfinite(model.curve).all()
    assert np.allclose(model.theta.sum(axis=1), np.any(counts, axis=1))
    assert set(model.beta.sum(axis=1).round(9)) <= {0, 1}


@pytest.mark.parametrize("name", ["topics", "iterations", "steps", "seed"])
def test_an_impossible_setting_is_named(name):
    with pytest.raises(InputError, match=name):
        fit(planted(), **{name: -1})
