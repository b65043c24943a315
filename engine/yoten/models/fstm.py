"""The fully sparse topic model (Than and Ho, 2012): Frank-Wolfe inference inside EM."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.messages import tr
from yoten.models.checks import MAX_ITERATIONS, MAX_TOPICS, check_count
from yoten.models.rows import Rows, arrays_of, scaled, tidy, unit_rows
from yoten.settings import MAX_SEED
from yoten.work import Progress, Work, finish

MAX_STEPS = 10_000
FLOOR = 1e-10  # added to a word's probability inside the logarithm, and nowhere else
_CONVERGED = 1e-4  # relative gain in log-likelihood
_WORK_PER_STEP = 400_000_000  # entries × steps × (topics + a fixed cost): a tenth of a second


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
        return finish(_infer(arrays_of(tidy(counts)), self._topics, steps, Progress("")))[0]

    @cached_property
    def _topics(self) -> "_Topics":
        return _Topics.of(self.beta.T.tocsr())


@dataclass(frozen=True, eq=False)
class _Topics:
    """β by word, as the kernel reads it."""

    count: int
    by_word: Rows
    lifts: NDArray[np.float32]  # ln(β + floor) − ln(floor): zero where β is

    @classmethod
    def of(cls, by_word: sparse.csr_array) -> "_Topics":
        arrays = arrays_of(by_word)
        return cls(by_word.shape[1], arrays, np.log1p(arrays[2] / np.float32(FLOOR)))


def fit_fstm(
    counts: sparse.csr_array, *, topics: int, iterations: int, steps: int, seed: int
) -> Work[FstmModel]:
    """Fit `counts` (rows, features), for `iterations` or until the likelihood stops rising."""
    topics = check_count("topics", topics, 1, MAX_TOPICS)
    iterations = check_count("iterations", iterations, 1, MAX_ITERATIONS)
    steps = check_count("steps", steps, 0, MAX_STEPS)
    seed = check_count("seed", seed, 0, MAX_SEED)

    stage = tr("Fitting sparse topics")
    yield Progress(stage, 0, iterations)
    counts = tidy(counts)
    rows, by_word = arrays_of(counts), counts.T.tocsr()
    theta = _first_theta(counts, topics, np.random.default_rng(seed))
    curve: list[tuple[float, float]] = []
    sparsities = []
    for iteration in range(1, iterations + 1):
        waiting = Progress(stage, iteration - 1, iterations)
        yield waiting
        beta = by_word @ theta  # β_kw ∝ Σ_d c_dw · θ_dk
        beta.data /= beta.sum(axis=0)[beta.indices]
        theta, likelihood = yield from _infer(rows, _Topics.of(beta), steps, waiting)
        curve.append((float(iteration), likelihood))
        sparsities.append((_filled(theta), _filled(beta)))
        yield Progress(stage, iteration, iterations, curve[-1])
        if iteration > 1 and likelihood - curve[-2][1] <= _CONVERGED * abs(likelihood):
            break
    theta_sparsity, beta_sparsity = zip(*sparsities, strict=True)
    return FstmModel(beta.T.tocsr(), theta, steps, tuple(curve), theta_sparsity, beta_sparsity)


def _first_theta(
    counts: sparse.csr_array, topics: int, random: np.random.Generator
) -> sparse.csr_array:
    size, features = counts.shape
    weighted = counts.copy()
    holders = np.bincount(counts.indices, minlength=features)
    weighted.data *= np.log((size + 1) / holders[counts.indices])
    vectors = unit_rows(weighted)
    by_word = vectors.T.tocsr()
    labels, nearness = random.integers(topics, size=size), np.zeros(size)
    filled = np.diff(counts.indptr) > 0
    for topic in range(topics):
        chances = filled * np.maximum(1 - nearness - 1e-9, 0) ** 2
        if not chances.any():
            break
        row = random.choice(size, p=chances / chances.sum())
        cosines = (vectors[[row]] @ by_word).toarray()[0]
        labels[cosines > nearness] = topic
        nearness = np.maximum(nearness, cosines)
    return sparse.csr_array((np.ones(size), labels, np.arange(size + 1)), shape=(size, topics))


def _infer(
    rows: Rows, topics: _Topics, steps: int, waiting: Progress
) -> Work[tuple[sparse.csr_array, float]]:
    """Return θ for every row, and their log-likelihood."""
    from yoten.models import fstm_kernels

    starts, words, counts = rows
    size = len(starts) - 1
    entries_per_step = max(1, _WORK_PER_STEP // ((steps + 1) * (topics.count + 50)))
    cuts = np.searchsorted(starts, np.arange(0, len(words), entries_per_step)[1:])
    blocks, likelihood = [], 0.0
    for first, stop in pairwise([0, *cuts.tolist(), size]):
        if blocks:
            yield waiting
        *block, gain = fstm_kernels.infer(
            starts[first : stop + 1],
            words,
            counts,
            *topics.by_word,
            topics.lifts,
            topics.count,
            steps,
            FLOOR,
        )
        blocks.append(sparse.csr_array(tuple(block), shape=(stop - first, topics.count)))
        likelihood += gain
    theta = sparse.vstack(blocks, format="csr")
    return scaled(theta, theta.sum(axis=1)), likelihood


def _filled(matrix: sparse.csr_array) -> float:
    return float(matrix.nnz / max(matrix.shape[0] * matrix.shape[1], 1))
