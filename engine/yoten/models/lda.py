"""Latent Dirichlet allocation by collapsed Gibbs sampling."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import sparse

from yoten.messages import InputError, tr
from yoten.models.checks import MAX_ITERATIONS, MAX_TOPICS, check_count, check_number
from yoten.models.lda_sampler import Chain, Schedule, in_parallel
from yoten.settings import MAX_SEED
from yoten.work import Progress, Work

MAX_CHAINS = 256
MAX_WORKERS = 64
MAX_COUNTS = 500_000_000  # features × topics × chains, usually at 2 bytes each
PRIOR_BOUNDS = (1e-9, 1e6)  # products of these stay well inside single precision
_WORK_PER_STEP = 900_000_000  # tokens × (topics + a fixed cost): about a tenth of a second
_FOLDING_ROUNDS = 30
_LEVEL = 0.03  # of a curve's whole climb, that its second half may still add
_FEWEST_POINTS = 4  # in that half


@dataclass(frozen=True, eq=False)
class LdaModel:
    """The last state of one chain."""

    ids: NDArray[np.int32]
    starts: NDArray[np.int64]
    assignments: NDArray[np.int32]  # each token's topic, in the order of `ids`
    features: int
    topics: int
    alpha: float
    beta: float
    curve: tuple[tuple[float, float], ...]  # (iteration, log P(W | Z) + log P(Z))

    @cached_property
    def row_topic_counts(self) -> sparse.csr_array:
        """n_dk, as (rows, topics)."""
        shape = (len(self.starts) - 1, self.topics)
        return _tally(_rows_of(self.starts), self.assignments, shape)

    @cached_property
    def topic_feature_counts(self) -> sparse.csc_array:
        """n_kw, as (topics, features)."""
        return _tally(self.ids, self.assignments, (self.features, self.topics)).T

    @cached_property
    def topic_sizes(self) -> NDArray[np.int64]:
        """n_k: how many tokens each topic holds."""
        return np.bincount(self.assignments, minlength=self.topics)

    def theta(
        self, rows: Sequence[int] | NDArray[np.integer] | slice | None = None
    ) -> NDArray[np.float64]:
        """Return P(topic | row), as (rows, topics), for all rows or for those given."""
        counts = self.row_topic_counts if rows is None else self.row_topic_counts[rows]
        return _shares(counts.toarray() + self.alpha)

    def phi(self) -> NDArray[np.float64]:
        """Return P(feature | topic), as (topics, features)."""
        return _shares(self.topic_feature_counts.toarray(order="C") + self.beta)

    def query_topics(
        self,
        features: Sequence[int] | NDArray[np.integer],
        weights: Sequence[float] | NDArray[np.floating] | None = None,
    ) -> NDArray[np.float64]:
        """Return the weighted mean of P(topic | feature); uniform if nothing has weight."""
        shares = _shares(self._counts_of(features))
        total = shares.sum(axis=0) if weights is None else np.asarray(weights, float) @ shares
        return _shares(total if total.any() else np.ones(self.topics))

    def fold_in(self, ids: NDArray[np.int32], starts: NDArray[np.int64]) -> NDArray[np.float64]:
        """Return θ (rows, topics) for new rows of known features, leaving the topics as they are.

        Each token holds its expected assignment instead of a sampled one, so there is no seed.
        """
        rows = _rows_of(starts)
        add_up = _tally(rows, np.arange(len(ids)), (len(starts) - 1, len(ids)))
        phi = self._counts_of(ids) / (self.topic_sizes + self.features * self.beta)
        expected = _shares(phi)
        for _ in range(_FOLDING_ROUNDS):
            others = np.maximum((add_up @ expected)[rows] - expected, 0)
            # Half steps, because tokens that all move at once can swap topics for ever.
            expected = (expected + _shares(phi * (others + self.alpha))) / 2
        return _shares(add_up @ expected + self.alpha)

    def _counts_of(self, features: Sequence[int] | NDArray[np.integer]) -> NDArray[np.float64]:
        """n_kw + β, as (features given, topics)."""
        columns = self.topic_feature_counts[:, np.asarray(features, np.int64)]
        return np.asarray(columns.T.toarray() + self.beta)


def fit_lda(
    ids: NDArray[np.int32],
    starts: NDArray[np.int64],
    features: int,
    *,
    topics: int,
    iterations: int,
    alpha: float,
    beta: float,
    seed: int,
    workers: int = 1,
) -> Work[LdaModel]:
    """Fit one chain. Row r holds `ids[starts[r] : starts[r + 1]]`, each id below `features`.

    With one worker the sampler is exact. More workers see each other's changes to the topics'
    sizes a little late; the result then depends on the seed and on their number, and nothing else.
    """
    models = yield from fit_chains(
        ids,
        starts,
        features,
        chains=1,
        topics=topics,
        iterations=iterations,
        alpha=alpha,
        beta=beta,
        seed=seed,
        workers=workers,
    )
    return models[0]


def fit_chains(
    ids: NDArray[np.int32],
    starts: NDArray[np.int64],
    features: int,
    *,
    chains: int,
    topics: int,
    iterations: int,
    alpha: float,
    beta: float,
    seed: int,
    workers: int = 1,
    early_stop: bool = False,
) -> Work[list[LdaModel]]:
    """Fit independent chains in step, reporting their mean log-likelihood.

    Several chains are shared out whole, so they are exact and do not depend on `workers`.
    With `early_stop` they end once that mean `has_levelled`.
    """
    chains = check_count("chains", chains, 1, MAX_CHAINS)
    topics = check_count("topics", topics, 1, MAX_TOPICS)
    iterations = check_count("iterations", iterations, 1, MAX_ITERATIONS)
    workers = check_count("workers", workers, 1, MAX_WORKERS)
    seed = check_count("seed", seed, 0, MAX_SEED)
    alpha = check_number("alpha", alpha, *PRIOR_BOUNDS)
    beta = check_number("beta", beta, *PRIOR_BOUNDS)
    if features * topics * chains > MAX_COUNTS:
        raise InputError(
            "The model would need too much memory. Use fewer topics or chains, or less text."
        )

    stage = tr("Sampling topics")
    yield Progress(stage, 0, iterations)
    schedule = Schedule.of(ids, starts, features, parts=workers if chains == 1 else 1)
    states = []
    for number in range(chains):
        states.append(Chain(schedule, topics, alpha, beta, np.random.default_rng([seed, number])))
        yield Progress(stage, 0, iterations)
    curves = yield from _sample(states, iterations, workers, stage, early_stop)

    models = []
    for state, curve in zip(states, curves, strict=True):
        assigned = state.assignments()
        models.append(LdaModel(ids, starts, assigned, features, topics, alpha, beta, tuple(curve)))
        yield Progress(stage, iterations, iterations)
    return models


def has_levelled(curve: ArrayLike) -> bool:
    """Whether the second half of (iteration, log-likelihood) hardly rises, or only by its noise."""
    steps, values = np.transpose(curve)
    late = steps >= steps[-1] / 2
    if np.count_nonzero(late) < _FEWEST_POINTS:
        return False
    trend = np.polyval(np.polyfit(steps[late], values[late] - values[0], 1), steps[late])
    noise = np.std(values[late] - values[0] - trend, ddof=2)
    return bool(trend[-1] - trend[0] <= max(_LEVEL * trend[-1], noise))


def _sample(
    chains: list[Chain], iterations: int, workers: int, stage: str, early_stop: bool
) -> Work[list[list[tuple[float, float]]]]:
    """Advance every chain by `iterations` sweeps, and return their curves."""
    sweep_cost = (len(chains[0].schedule.words) + 1) * (chains[0].priors.topics + 100)
    sweeps_per_step = max(1, _WORK_PER_STEP // sweep_cost)
    curves: list[list[tuple[float, float]]] = [[] for _ in chains]
    done, widest_gap = 0, 10 if early_stop else max(iterations // 10, 10)
    with ThreadPoolExecutor(workers, "lda") as pool:
        while done < iterations and not (early_stop and done and has_levelled(np.mean(curves, 0))):
            # The curve flattens, so its points can lie ever further apart.
            gap = min(1 + done // 3, widest_gap, iterations - done)
            for swept in range(0, gap, sweeps_per_step):
                sweeps = min(sweeps_per_step, gap - swept)
                for first in range(0, len(chains), workers):
                    group = chains[first : first + workers]
                    in_parallel(pool, Chain.advance, [(chain, sweeps, pool) for chain in group])
                    if sweeps * len(chains) > sweeps_per_step or swept:
                        yield Progress(stage, done + swept, iterations)
            done += gap
            values = [chain.log_likelihood() for chain in chains]
            for curve, value in zip(curves, values, strict=True):
                curve.append((float(done), value))
            yield Progress(stage, done, iterations, (float(done), sum(values) / len(values)))
    return curves


def _rows_of(starts: NDArray[np.int64]) -> NDArray[np.int64]:
    return np.repeat(np.arange(len(starts) - 1), np.diff(starts))


def _tally(
    rows: NDArray[np.integer], columns: NDArray[np.integer], shape: tuple[int, int]
) -> sparse.csr_array:
    places = (rows.astype(np.int32, copy=False), columns.astype(np.int32, copy=False))
    return sparse.csr_array((np.ones(len(rows), np.int32), places), shape=shape)


def _shares(weights: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True))
