"""The state of a Gibbs chain, and the order in which it visits tokens.

Drawing one token after another keeps a processor waiting, since each draw needs the last one's
counts. So tokens are visited in *rounds* whose members share no row and no word. Their draws then
depend on each other only through the topics' sizes, which `lda_kernels.sweep` allows for exactly.
"""

import math
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

BATCH = 32  # rows whose counts are held at once, and so the most tokens in a round


@dataclass(frozen=True, eq=False)
class Schedule:
    """Tokens in visiting order: by batch of rows, then by part of the vocabulary, then by round."""

    order: NDArray[np.int64]  # where each token stands in the caller's `ids`
    words: NDArray[np.uint32]  # renumbered by frequency, so that busy counts lie together
    slots: NDArray[np.uint8]  # the token's row within its batch
    round_starts: NDArray[np.int64]  # into tokens
    block_starts: NDArray[np.int64]  # into rounds; block = batch × parts + part
    shares: tuple[int, ...]  # into batches: `parts` runs with about as many tokens each
    row_lengths: NDArray[np.int64]
    features: int
    longest: int  # no count can pass this: the most tokens of one row or one word

    @classmethod
    def of(
        cls, ids: NDArray[np.int32], starts: NDArray[np.int64], features: int, parts: int
    ) -> Self:
        from yoten.models import lda_kernels

        starts = np.array(starts, np.int64)
        lengths = np.diff(starts)
        # Kernels do not check their indexes.
        if starts[0] != 0 or starts[-1] != len(ids) or (lengths < 0).any():
            raise ValueError("starts must rise from 0 to the number of tokens")
        if len(ids) and not 0 <= ids.min() <= ids.max() < features:
            raise ValueError("every id must be from 0 to features - 1")

        frequencies = np.bincount(ids, minlength=features)
        ranks = np.empty(features, np.uint32)
        ranks[np.argsort(-frequencies, kind="stable")] = np.arange(features)
        words = ranks[ids]
        # Rows of like length run out together, which keeps a batch's rounds full.
        rows = np.argsort(-lengths, kind="stable")[: np.count_nonzero(lengths)]
        order, slots = np.empty(len(ids), np.int64), np.empty(len(ids), np.uint8)
        round_starts = np.zeros(len(ids) + 1, np.int64)
        block_starts = np.zeros(math.ceil(len(rows) / BATCH) * parts + 1, np.int64)
        lda_kernels.plan_rounds(
            words,
            starts[rows],
            starts[rows + 1],
            BATCH,
            parts,
            np.full(features, -1, np.int64),
            (order, slots, round_starts, block_starts),
        )
        batch_starts = round_starts[block_starts[::parts]]
        shares = np.searchsorted(batch_starts, np.linspace(0, len(ids), parts + 1))
        return cls(
            order,
            words[order],
            slots,
            round_starts[: block_starts[-1] + 1].copy(),
            block_starts,
            tuple(shares.tolist()),
            lengths,
            features,
            int(max(lengths.max(initial=0), frequencies.max(initial=0))),
        )

    @property
    def parts(self) -> int:
        return len(self.shares) - 1


class Chain:
    """Every token's topic, and the counts that follow from them."""

    def __init__(
        self,
        schedule: Schedule,
        topics: int,
        alpha: float,
        beta: float,
        random: np.random.Generator,
    ) -> None:
        from scipy.special import gammaln

        from yoten.models.lda_vectors import LANES

        self.schedule, self.topics = schedule, topics
        self._priors = (alpha, beta, max(schedule.features, 1) * beta)
        self._assigned = random.integers(topics, size=len(schedule.words), dtype=np.uint16)
        self._random_states = random.integers(2**64, size=(schedule.parts, 1), dtype=np.uint64)

        width = math.ceil(topics / LANES) * LANES
        self._sizes = np.bincount(self._assigned, minlength=width).astype(np.int32)
        self._word_counts = _aligned_zeros(schedule.features, width)
        places = schedule.words.astype(np.int64) * width + self._assigned
        np.add.at(self._word_counts.reshape(-1), places, np.int32(1))
        self._row_counts = [_aligned_zeros(BATCH, width) for _ in range(schedule.parts)]

        # A count of n adds lnΓ(n + prior) − lnΓ(prior) to the likelihood: an nth for each token.
        counts = np.arange(schedule.longest + 1)
        self._row_terms, self._word_terms = (
            (gammaln(counts + prior) - gammaln(prior)) / np.maximum(counts, 1)
            for prior in (alpha, beta)
        )
        all_alphas = topics * alpha
        self._constant = np.sum(gammaln(all_alphas) - gammaln(schedule.row_lengths + all_alphas))

    def advance(self, sweeps: int, pool: Executor) -> None:
        """Draw every token's topic anew, `sweeps` times."""
        parts = self.schedule.parts
        if parts == 1:
            self._sweep(0, 0, self._sizes, sweeps)
            return
        # Each worker keeps to its own words, and takes the shares of rows in turn. So no two
        # touch the same count, except the topics' sizes, of which each has a copy.
        for turn in range(sweeps * parts):
            copies = [self._sizes.copy() for _ in range(parts)]
            jobs = [(part, (part + turn) % parts, copies[part], 1) for part in range(parts)]
            in_parallel(pool, self._sweep, jobs)
            self._sizes += sum(copy - self._sizes for copy in copies)

    def log_likelihood(self) -> float:
        """Return log P(W | Z) + log P(Z)."""
        from yoten.models import lda_kernels

        terms = lda_kernels.add_count_terms(
            *self._state(), self._row_counts[0], self._row_terms, self._word_terms
        )
        all_betas = self._priors[2]
        sizes = self._sizes[: self.topics].tolist()
        by_topic = sum(math.lgamma(all_betas) - math.lgamma(size + all_betas) for size in sizes)
        return float(terms + by_topic + self._constant)

    def assignments(self) -> NDArray[np.int32]:
        """Return each token's topic, in the caller's order."""
        assignments = np.empty(len(self._assigned), np.int32)
        assignments[self.schedule.order] = self._assigned
        return assignments

    def _state(self) -> tuple[Any, ...]:
        plan = self.schedule
        tokens = (plan.words, plan.slots, self._assigned)
        return tokens, plan.round_starts, plan.block_starts, plan.parts, self._word_counts

    def _sweep(self, part: int, share: int, sizes: NDArray[np.int32], sweeps: int) -> None:
        from yoten.models import lda_kernels

        lda_kernels.sweep(
            *self._state(),
            self._row_counts[part],
            sizes,
            self.topics,
            self._priors,
            (*self.schedule.shares[share : share + 2], part),
            sweeps,
            self._random_states[part],
        )


def in_parallel(pool: Executor, call: Callable[..., None], jobs: Sequence[tuple[Any, ...]]) -> None:
    """Call `call` with each job's arguments, the first on this thread, and wait for them all."""
    futures = [pool.submit(call, *job) for job in jobs[1:]]
    call(*jobs[0])
    for future in futures:
        future.result()


def _aligned_zeros(rows: int, width: int) -> NDArray[np.int32]:
    """Start on a cache line: a vector that straddles two takes twice as long to load."""
    memory = np.zeros(rows * width + 16, np.int32)
    skip = -memory.ctypes.data % 64 // 4
    return memory[skip : skip + rows * width].reshape(rows, width)
