"""The fully sparse topic model (Than and Ho, 2012): Frank-Wolfe inference inside EM."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from scipy import sparse

from yoten.messages import tr
from yoten.models.checks import MAX_ITERATIONS, MAX_TOPICS, check_count
from yoten.models.fstm_start import first_theta
from yoten.models.fstm_state import Scratch, Topics
from yoten.models.rows import Rows, arrays_of, scaled, tidy
from yoten.settings import MAX_SEED
from yoten.work import Progress, Work, finish

MAX_STEPS = 10_000
_CONVERGED = 1e-4  # an iteration's relative gain in log-likelihood
_WORK_PER_STEP = 1_000_000_000  # entries × steps × (topics + a fixed cost): a tenth of a second


@dataclass(frozen=True, eq=False)
class FstmModel:
    beta: sparse.csr_array  # P(feature | topic): (topics, features). An unused topic is empty.
    theta: sparse.csr_array  # P(topic | row): (rows, topics). An empty row stays empty.
    steps: int
    curve: tuple[tuple[float, float], ...]  # (iteration, log-likelihood)
    theta_sparsity: tuple[float, ...]  # the share of non-zeros, per iteration
    beta_sparsity: tuple[float, ...]
    converged: bool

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
    """Fit `counts` (rows, features), for `iterations` or until the likelihood settles.

    Neither step is exact: θ has few topics, and β maximises a lower bound. So the likelihood can
    stop rising by falling a little, and then that last iteration is not kept.
    """
    topics = check_count("topics", topics, 1, MAX_TOPICS)
    iterations = check_count("iterations", iterations, 1, MAX_ITERATIONS)
    steps = check_count("steps", steps, 0, MAX_STEPS)
    seed = check_count("seed", seed, 0, MAX_SEED)

    stage = tr("Fitting sparse topics")
    yield Progress(stage, 0, iterations)
    counts = tidy(counts)
    rows, by_word = arrays_of(counts), counts.T.tocsr()
    random = np.random.default_rng(seed)
    theta = yield from first_theta(counts, topics, random, Progress(stage, 0, iterations))
    curve: list[tuple[float, float]] = []
    sparsities = []
    converged = False
    while len(curve) < iterations and not converged:
        waiting = Progress(stage, len(curve), iterations)
        yield waiting
        learnt = by_word @ theta  # β_kw ∝ Σ_d c_dw · θ_dk
        learnt.data /= np.bincount(learnt.indices, learnt.data)[learnt.indices]
        inferred, likelihood = yield from _infer(rows, Topics.of(learnt), steps, waiting)
        gain = likelihood - curve[-1][1] if curve else np.inf
        converged = gain <= _CONVERGED * abs(likelihood)
        if gain >= 0:
            theta, beta = inferred, learnt
            curve.append((len(curve) + 1.0, likelihood))
            sparsities.append((_filled(theta), _filled(beta)))
            yield Progress(stage, len(curve), iterations, curve[-1])
    theta_sparsity, beta_sparsity = zip(*sparsities, strict=True)
    return FstmModel(
        beta.T.tocsr(), theta, steps, tuple(curve), theta_sparsity, beta_sparsity, converged
    )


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
