"""The state of a Gibbs chain, and the order in which it visits tokens.

Drawing one token after another keeps a processor waiting, since each draw needs the last one's
counts. So tokens are visited in *rounds* whose members share no row and no word. Their draws then
depend on each other only through the topics' sizes, which the kernel allows for exactly.
"""

import math
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from yoten.models.aligned import aligned_zeros, padded
from yoten.models.lda_state import BATCH, Counts, Priors, Rounds, Scratch


@dataclass(frozen=True, eq=False)
class Schedule:
    """Tokens in visiting order: by batch of rows, then by part of the vocabulary, then by round."""

    order: NDArray[np.int64]  # where each token stands in the caller's `ids`
    words: NDArray[np.uint32]  # renumbered by part, then frequency, so busy counts lie together
    slots: NDArray[np.uint8]  # the token's row within its batch
    rounds: Rounds
    shares: tuple[int, ...]  # into batches: a run for each worker, with about as many tokens each
    rows_by_length: NDArray[np.int64]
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
        words = ranks[ids]  # a word's part is its rank, modulo the parts
        # Rows of like length run out together, which keeps a batch's rounds full.
        rows = np.argsort(-lengths, kind="stable")[: np.count_nonzero(lengths)]
        # Short rows cost more a token, so batches are dealt out to give each share some.
        rows = rows[np.argsort(np.arange(len(rows)) // BATCH % parts, kind="stable")]
        order, slots = np.empty(len(ids), np.int64), np.empty(len(ids), np.uint8)
        round_starts = np.zeros(len(ids) + 1, np.int64)
        block_starts = np.zeros(math.ceil(len(rows) / BATCH) * parts + 1, np.int64)
        lda_kernels.plan_rounds(
            words,
            starts[rows],
            starts[rows + 1],
            parts,
            np.arange(len(ids)),
            np.empty(BATCH, np.int64),
            np.full(features, -1, np.int64),
            (order, slots, round_starts, block_starts),
        )
        batch_starts = round_starts[block_starts[::parts]]
        shares = np.searchsorted(batch_starts, np.linspace(0, len(ids), parts + 1))
        # If parts took turns in the table of counts, workers would fight over its cache lines.
        places = np.empty(features, np.uint32)
        places[np.argsort(np.arange(features) % parts, kind="stable")] = np.arange(features)
        return cls(
            order,
            places[words[order]],
            slots,
            Rounds(round_starts[: block_starts[-1] + 1].copy(), block_starts, parts),
            tuple(shares.tolist()),
            np.bincount(lengths),
            features,
            int(max(lengths.max(initial=0), frequencies.max(initial=0))),
        )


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
        self.schedule = schedule
        self.priors = Priors(topics, alpha, beta, max(schedule.features, 1) * beta)
        assigned = random.integers(topics, size=len(schedule.words), dtype=np.uint16)
        self._tokens = (schedule.words, schedule.slots, assigned)

        width = padded(topics)
        # Fetching counts is much of the cost, so they are as narrow as they can be.
        count = np.uint16 if schedule.longest < 2**16 else np.uint32
        by_word = aligned_zeros(count, schedule.features, width)
        np.add.at(by_word.reshape(-1), schedule.words.astype(np.int64) * width + assigned, count(1))
        self._sizes = np.bincount(assigned, minlength=width).astype(np.int32)
        self._workers = [
            (
                Counts(by_word, aligned_zeros(count, BATCH, width), aligned_zeros(np.int32, width)),
                Scratch.of(topics, random),
            )
            for _ in range(schedule.rounds.parts)
        ]

        # A count of n adds lnΓ(n + prior) − lnΓ(prior) to the likelihood: an nth for each token.
        counts = np.arange(schedule.longest + 1)
        self._row_terms = _log_rising(alpha, counts) / np.maximum(counts, 1)
        self._word_terms = _log_rising(beta, counts) / np.maximum(counts, 1)
        lengths = np.arange(len(schedule.rows_by_length))
        self._length_terms = np.sum(schedule.rows_by_length * _log_rising(topics * alpha, lengths))

    def advance(self, sweeps: int, pool: Executor) -> None:
        """Draw every token's topic anew, `sweeps` times."""
        parts = len(self._workers)
        # Each worker keeps to its own words, and takes the shares of rows in turn. So no two
        # touch the same count, except the topics' sizes, of which each has a copy.
        turns, repeats = (1, sweeps) if parts == 1 else (sweeps * parts, 1)
        for turn in range(turns):
            jobs = [(part, (part + turn) % parts, repeats) for part in range(parts)]
            in_parallel(pool, self._sweep, jobs)
            self._sizes += sum(counts.sizes - self._sizes for counts, _ in self._workers)

    def log_likelihood(self) -> float:
        """Return log P(W | Z) + log P(Z)."""
        from yoten.models import lda_kernels

        counts, _ = self._workers[0]
        count_terms = lda_kernels.add_count_terms(
            self._tokens, self.schedule.rounds, counts, self._row_terms, self._word_terms
        )
        size_terms = _log_rising(self.priors.all_betas, self._sizes).sum()
        return float(count_terms - size_terms - self._length_terms)

    def assignments(self) -> NDArray[np.int32]:
        """Return each token's topic, in the caller's order."""
        assignments = np.empty(len(self.schedule.order), np.int32)
        assignments[self.schedule.order] = self._tokens[2]
        return assignments

    def _sweep(self, part: int, share: int, sweeps: int) -> None:
        from yoten.models import lda_kernels

        counts, scratch = self._workers[part]
        counts.sizes[:] = self._sizes
        batches = (self.schedule.shares[share], self.schedule.shares[share + 1])
        lda_kernels.sweep(
            self._tokens, self.schedule.rounds, counts, self.priors, scratch, batches, part, sweeps
        )


def in_parallel(pool: Executor, call: Callable[..., None], jobs: Sequence[tuple[Any, ...]]) -> None:
    """Call `call` with each job's arguments, the first on this thread, and wait for them all."""
    futures = [pool.submit(call, *job) for job in jobs[1:]]
    call(*jobs[0])
    for future in futures:
        future.result()


def _log_rising(prior: float, counts: NDArray[np.integer]) -> NDArray[np.float64]:
    from scipy.special import gammaln

    return np.asarray(gammaln(counts + prior) - gammaln(prior))
