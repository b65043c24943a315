from concurrent.futures import Executor, Future, ThreadPoolExecutor
from dataclasses import replace
from itertools import chain, pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.models import naive
from yoten.messages import InputError
from yoten.models import lda
from yoten.models.lda_sampler import Chain, Schedule
from yoten.work import finish

SETTINGS = {"topics": 4, "iterations": 60, "alpha": 0.1, "beta": 0.01, "seed": 0}
ROWS = st.lists(st.lists(st.integers(0, 11), max_size=8), max_size=80)


class AtOnce(Executor):
    """Spares a tiny corpus the cost of threads."""

    def submit(self, call, *given):
        future = Future()
        future.set_result(call(*given))
        return future


def arrays(rows):
    return np.array(list(chain(*rows)), np.int32), np.cumsum([0, *map(len, rows)])


def fit(rows, features, **changes):
    return finish(lda.fit_lda(*arrays(rows), features, **SETTINGS | changes))


def planted(topics=4, rows=200):
    """Topic k owns the words 10k to 10k + 9, and row r is about topic r mod `topics`."""
    random = np.random.default_rng(0)
    return [10 * (row % topics) + random.integers(10, size=12) for row in range(rows)]


def misfit(schedule, topics, alpha, beta, posterior, samples=12_000):
    """χ² per degree of freedom of a chain's visits against `posterior`: about 1 if it is exact."""
    state = Chain(schedule, topics, alpha, beta, np.random.default_rng(1))
    visits = np.zeros_like(posterior)
    sweeps = 12 if schedule.rounds.parts == 1 else 3  # between samples, to make them independent
    for _ in range(samples):
        state.advance(sweeps, AtOnce())
        visits[tuple(state.assignments())] += 1
    expected = samples * posterior
    return ((visits - expected) ** 2 / expected).sum() / (posterior.size - 1)


@pytest.mark.parametrize(
    ("rows", "topics", "alpha", "beta", "wide"),
    [
        pytest.param([[0, 1], [1, 2], [], [2, 0]], 2, 0.7, 0.3, False, id="full rounds"),
        pytest.param([[0, 0], [0, 1], [0]], 3, 0.4, 0.8, False, id="one word in every row"),
        pytest.param([[0], [1], [2], [3]], 3, 1.0, 0.05, False, id="frequent rejections"),
        pytest.param([[0, 1]], 37, 0.05, 0.3, False, id="three vectors, one row"),
        pytest.param([[0], [1]], 20, 0.5, 0.1, False, id="two vectors, one round"),
        pytest.param([[0, 1], [1, 2], [2]], 3, 0.7, 0.3, True, id="32-bit counts"),
    ],
)
def test_long_run_frequencies_match_the_enumerated_posterior(rows, topics, alpha, beta, wide):
    features = max(chain(*rows)) + 1
    schedule = Schedule.of(*arrays(rows), features, parts=1)
    if wide:
        schedule = replace(schedule, longest=2**16)
    posterior = naive.lda_posterior(rows, features, topics, alpha, beta)
    chance = 4 * np.sqrt(2 / (posterior.size - 1))
    assert misfit(schedule, topics, alpha, beta, posterior) < 1 + chance


def test_the_posterior_check_notices_a_slightly_wrong_prior():
    rows = [[0, 1], [1, 2], [2, 0]]
    posterior = naive.lda_posterior(rows, 3, 2, 0.7, 0.3)
    assert misfit(Schedule.of(*arrays(rows), 3, parts=1), 2, 0.7, 0.36, posterior) > 2


def test_two_workers_match_the_posterior_where_their_turns_do_not_overlap():
    # One batch is one share of rows, so only one worker at a time has tokens, and no size is stale.
    rows = [[0, 1], [1, 2], [3, 0]]
    posterior = naive.lda_posterior(rows, 4, 2, 0.7, 0.3)
    assert misfit(Schedule.of(*arrays(rows), 4, parts=2), 2, 0.7, 0.3, posterior) < 1.7


@pytest.mark.parametrize("workers", [1, 2])
def test_many_batches_match_the_posterior_of_a_corpus_of_pairs(workers):
    # With a huge β, words and sizes have no say, so each row's pair has this chance of one topic.
    rows, alpha = np.arange(4_000).reshape(-1, 2) % 50, 0.5
    models = [
        fit(rows, 50, topics=3, alpha=alpha, beta=1e6, iterations=5, seed=seed, workers=workers)
        for seed in range(10)
    ]
    together = np.mean([model.assignments[::2] == model.assignments[1::2] for model in models])
    assert together == pytest.approx((1 + alpha) / (1 + 3 * alpha), abs=0.01)


@given(ROWS, st.integers(1, 3))
def test_a_round_never_repeats_a_row_or_a_word(rows, parts):
    ids, starts = arrays(rows)
    schedule = Schedule.of(ids, starts, 12, parts)
    assert sorted(schedule.order) == list(range(len(ids)))
    token_rows = np.repeat(np.arange(len(rows)), np.diff(starts))
    for start, end in pairwise(schedule.rounds.starts):
        tokens = schedule.order[start:end]
        assert len(set(ids[tokens])) == len(set(token_rows[tokens])) == len(tokens) > 0


@given(ROWS, st.sampled_from([1, 2, 16, 17, 50]), st.integers(1, 3))
def test_counts_and_likelihood_follow_from_the_assignments(rows, topics, workers):
    model = fit(rows, 12, topics=topics, iterations=3, workers=workers)
    by_row, by_topic = naive.lda_counts(rows, model.assignments, 12, topics)
    assert np.array_equal(model.row_topic_counts.toarray(), by_row)
    assert np.array_equal(model.topic_feature_counts.toarray(), by_topic)
    expected = naive.lda_log_likelihood(rows, model.assignments, 12, topics, 0.1, 0.01)
    assert model.curve[-1] == (3, pytest.approx(expected, abs=1e-6))
    theta = (by_row + 0.1) / (by_row.sum(axis=1, keepdims=True) + topics * 0.1)
    assert np.allclose(model.theta(), theta)
    assert np.allclose(model.phi(), (by_topic + 0.01) / (by_topic.sum(axis=1)[:, None] + 0.12))


def test_counts_past_sixteen_bits_do_not_wrap():
    rows = [[0] * 70_000, [1, 2]]
    expected = naive.lda_log_likelihood(rows, [0] * 70_002, 3, 1, 0.1, 0.01)
    assert fit(rows, 3, topics=1, iterations=1).curve[-1][1] == pytest.approx(expected)


@pytest.mark.parametrize("workers", [1, 2])
def test_planted_topics_are_recovered(workers):
    model = fit(planted(), 40, workers=workers, iterations=150)
    owned = model.phi().reshape(4, 4, 10).sum(axis=2)
    assert sorted(owned.argmax(axis=1)) == [0, 1, 2, 3]
    assert owned.max(axis=1).min() > 0.97
    assert model.curve[-1][1] > model.curve[0][1]


def test_queries_and_new_rows_find_their_topics():
    model = fit(planted(), 40, iterations=150)
    first, second = model.theta([0, 1]).argmax(axis=1)
    assert model.query_topics([3, 15], [3, 1])[[first, second]] == pytest.approx([0.75, 0.25], 0.05)
    assert model.query_topics([]) == pytest.approx([0.25] * 4)
    mixed, empty = model.fold_in(*arrays([[1, 2, 3, 14], []]))
    assert mixed[[first, second]] == pytest.approx([3.1 / 4.4, 1.1 / 4.4], abs=0.01)
    assert empty == pytest.approx([0.25] * 4)


@pytest.mark.parametrize("workers", [1, 2])
def test_a_seed_gives_one_result_alone_or_beside_other_fits(workers):
    def assignments(seed):
        return fit(planted(), 40, topics=9, seed=seed, workers=workers).assignments.tolist()

    alone = [assignments(0), assignments(1)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(assignments, [0, 1, 0, 1])) == alone * 2
    assert alone[0] != alone[1]


def test_chains_differ_and_depend_on_neither_workers_nor_step_size(monkeypatch):
    def chains(workers):
        work = lda.fit_chains(*arrays(planted()), 40, chains=3, workers=workers, **SETTINGS)
        return [tuple(model.assignments) for model in finish(work)]

    first = chains(1)
    monkeypatch.setattr(lda, "_WORK_PER_STEP", 1)
    assert chains(2) == first
    assert len(set(first)) == 3
    assert first[0] == tuple(fit(planted(), 40).assignments)


def test_progress_carries_the_curve():
    seen = []
    model = finish(lda.fit_lda(*arrays(planted()), 40, **SETTINGS), seen.append)
    assert tuple(step.point for step in seen if step.point) == model.curve
    assert [step.done for step in seen] == sorted(step.done for step in seen)
    assert (seen[-1].done, seen[-1].total, model.curve[-1][0]) == (60, 60, 60)


@pytest.mark.parametrize("prior", [*lda.PRIOR_BOUNDS, 0.1])
@pytest.mark.parametrize(
    ("rows", "features"), [([], 0), ([[], []], 0), ([[0]], 1), ([[0, 1]] * 40, 2), ([[], [1]], 5)]
)
def test_degenerate_input_gives_finite_results(rows, features, prior):
    model = fit(rows, features, topics=30, alpha=prior, beta=prior, iterations=5)
    assert np.isfinite(model.curve).all()
    assert np.isfinite(model.phi()).all()
    assert np.allclose(model.theta().sum(axis=1), 1)
    assert np.allclose(model.fold_in(*arrays(rows)).sum(axis=1), 1)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("topics", 0),
        ("topics", 2.5),
        ("topics", 10**6),
        ("iterations", 0),
        ("alpha", 0),
        ("beta", float("nan")),
        ("seed", -1),
        ("workers", 0),
    ],
)
def test_an_impossible_setting_is_named(name, value):
    with pytest.raises(InputError, match=name):
        fit([[0]], 1, **{name: value})


def test_a_model_too_large_for_memory_is_refused():
    with pytest.raises(InputError, match="memory"):
        fit([[0]], 1_000_000, topics=2_000)


def test_ids_outside_the_vocabulary_never_reach_the_kernel():
    with pytest.raises(ValueError, match="every id"):
        fit([[0, 5]], 5)
