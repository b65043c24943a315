"""The fully sparse topic model (Than and Ho, 2012): Frank-Wolfe inference inside EM."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from scipy import sparse

from yoten.messages import tr
from yoten.models.checks import MAX_ITERATIONS, MAX_TOPICS, check_count
from yoten.models.fstm_state import Scratch, Topics
from yoten.models.rows import Rows, arrays_of, scaled, tidy, unit_rows
from yoten.settings import MAX_SEED
from yoten.work import Progress, Work, finish

MAX_STEPS = 10_000
_SEEDS_PER_STEP = 50
_CONVERGED = 1e-3  # relative change in log-likelihood over two iterations
_WORK_PER_STEP = 1_000_000_000  # entries × steps × (topics + a fixed cost): a tenth of a second


@dataclass(frozen=True, eq=False)
class FstmModel:
    beta: sparse.csr_array  # P(feature | topic): (topics, features). An unused topic is empty.
    theta: sparse.csr_array  # P(topic | row): (rows, topics). An empty row stays empty.
    steps: int
    curve: tuple[tuple[float, float], ...]  # (iteration, log-likelihood)
    theta_sparsity: tuple[float, ...]  # the share of non-zeros, per iteration
    beta_sparsity: tuple[float, ...]

    def infer(self, counts: sparse.csr_array, steps: int | None = None) -> sparse.csr_array:
        """Return θ for new rows, with at most `steps` + 1 topics each.

        A row with no feature that the model knows gets no topic.
        """
        steps = self.steps if steps is None else check_count("steps", steps, 0, MAX_STEPS)
        if counts.shape[1] != self.beta.shape[1]:
            raise ValueError("counts must have a column for each of the model's features")
        rows = arrays_of(tidy(counts))
        return finish(_infer(rows, self._topics, steps, Progress("")))[0]

    @cached_property
    def _topics(self) -> Topics:
        return Topics.of(self.beta.T.tocsr())


def fit_fstm(
    counts: sparse.csr_array, *, topics: int, iterations: int, steps: int, seed: int
) -> Work[FstmModel]:
    """Fit `counts` (rows, features), for `iterations` or until the likelihood settles."""
    topics = check_count("topics", topics, 1, MAX_TOPICS)
    iterations = check_count("iterations", iterations, 1, MAX_ITERATIONS)
    steps = check_count("steps", steps, 0, MAX_STEPS)
    seed = check_count("seed", seed, 0, MAX_SEED)

    stage = tr("Fitting sparse topics")
    yield Progress(stage, 0, iterations)
    counts = tidy(counts)
    rows, by_word = arrays_of(counts), counts.T.tocsr()
    random = np.random.default_rng(seed)
    theta = yield from _first_theta(counts, topics, random, Progress(stage, 0, iterations))
    curve: list[tuple[float, float]] = []
    sparsities = []
    for iteration in range(1, iterations + 1):
        waiting = Progress(stage, iteration - 1, iterations)
        yield waiting
        beta = by_word @ theta  # β_kw ∝ Σ_d c_dw · θ_dk
        beta.data /= np.bincount(beta.indices, beta.data)[beta.indices]
        theta, likelihood = yield from _infer(rows, Topics.of(beta), steps, waiting)
        curve.append((float(iteration), likelihood))
        sparsities.append((_filled(theta), _filled(beta)))
        yield Progress(stage, iteration, iterations, curve[-1])
        recent = [value for _, value in curve[-3:]]  # one flat step may be a pause before a rise
        if len(recent) == 3 and max(recent) - min(recent) <= _CONVERGED * abs(likelihood):
            break
    theta_sparsity, beta_sparsity = zip(*sparsities, strict=True)
    return FstmModel(beta.T.tocsr(), theta, steps, tuple(curve), theta_sparsity, beta_sparsity)


def _first_theta(
    counts: sparse.csr_array, topics: int, random: np.random.Generator, waiting: Progress
) -> Work[sparse.csr_array]:
    """Give each row one topic, that of its nearest seed row by TF-IDF.

    A random β would be dense. And the start matters: a row's rare words lie only in the topics
    that it began with, so it seldom leaves them.
    """
    from yoten.models import fstm_kernels

    size = counts.shape[0]
    if not counts.nnz:
        return sparse.csr_array((size, topics))
    holders = np.bincount(counts.indices)[counts.indices]
    weights = counts.data * np.log((size + 1) / holders)
    vectors = unit_rows(sparse.csr_array((weights, counts.indices, counts.indptr), counts.shape))
    by_word = vectors.T.tocsr()
    rows, columns = arrays_of(vectors), arrays_of(by_word)

    labels = random.integers(topics, size=size)  # kept by a row that is like no seed
    nearness = (np.diff(counts.indptr) == 0).astype(np.float64)  # an empty row is no seed
    scratch = np.zeros(size)
    for topic in range(topics):
        fstm_kernels.add_seed(rows, columns, random.random(), topic, labels, nearness, scratch)
        if topic % _SEEDS_PER_STEP == 0:
            yield waiting
    return sparse.csr_array((np.ones(size), labels, np.arange(size + 1)), shape=(size, topics))


def _infer(
    rows: Rows, beta: Topics, steps: int, waiting: Progress
) -> Work[tuple[sparse.csr_array, float]]:
    """Return θ for every row, and their log-likelihood."""
    from yoten.models import fstm_kernels

    starts, topics = rows[0], beta.topics
    size, lengths = len(starts) - 1, np.diff(starts)
    scratch = Scratch.of(beta, int(lengths.max(initial=0)))
    room = np.count_nonzero(lengths) * min(steps + 1, topics)
    theta_starts = np.zeros(size + 1, np.int64)
    chosen, shares = np.empty(room, np.uint32), np.empty(room, np.float32)

    entries_per_step = max(1, _WORK_PER_STEP // ((steps + 1) * (topics + 100)))
    cuts = np.searchsorted(starts, np.arange(entries_per_step, starts[-1], entries_per_step))
    likelihood = 0.0
    for first, stop in pairwise([0, *cuts.tolist(), size]):
        if first:
            yield waiting
        block = (theta_starts[first : stop + 1], chosen, shares)
        likelihood += fstm_kernels.infer(rows, first, beta, steps, scratch, block)
    found = theta_starts[-1]
    arrays = (
        shares[:found].astype(np.float64),
        chosen[:found].astype(np.int32),
        theta_starts.astype(np.int32),
    )
    theta = sparse.csr_array(arrays, shape=(size, topics))
    return scaled(theta, theta.sum(axis=1)), likelihood


def _filled(matrix: sparse.csr_array) -> float:
    return float(matrix.nnz / max(matrix.shape[0] * matrix.shape[1], 1))
