"""Collapsed Gibbs sampling in rounds; `lda_sampler` says what those are.

Indexes are unsigned wherever it matters, which spares numba a test for negative ones.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from yoten.models.aligned import LANES
from yoten.models.compiling import helper, lean_kernel
from yoten.models.lda_state import Counts, Priors, Rounds, Scratch, Table, Tokens
from yoten.models.lda_vectors import GROUP, add_down, choose_columns

Places: TypeAlias = NDArray[np.int64]

_LOOK_AHEAD = 32  # tokens of a row: full rounds cost least a token


@lean_kernel
def plan_rounds(
    words: NDArray[np.uint32],
    row_starts: Places,
    row_ends: Places,
    parts: int,
    queue: Places,
    cursors: Places,
    last_round: Places,
    plan: tuple[Places, NDArray[np.uint8], Places, Places],
) -> None:
    """Fill in `plan`. A round takes each row's next token whose word it does not have already.

    `queue` lists the tokens in order, and is rearranged within rows.
    """
    order, slots, round_starts, block_starts = plan
    batch_size = len(cursors)
    placed = rounds = 0
    for block in range(len(block_starts) - 1):
        first, part = block // parts * batch_size, block % parts
        rows = min(batch_size, len(row_starts) - first)
        for slot in range(rows):
            cursors[slot] = row_starts[first + slot]
        while True:
            for slot in range(rows):
                front, end = cursors[slot], row_ends[first + slot]
                while parts > 1 and front < end and words[queue[front]] % parts != part:
                    front += 1
                for place in range(front, min(front + _LOOK_AHEAD, end)):
                    token = queue[place]
                    if last_round[words[token]] != rounds and (
                        parts == 1 or words[token] % parts == part
                    ):
                        last_round[words[token]] = rounds
                        order[placed], slots[placed] = token, slot
                        queue[place], queue[front] = queue[front], token
                        placed, front = placed + 1, front + 1
                        break
                cursors[slot] = front
            if placed == round_starts[rounds]:
                break
            rounds += 1
            round_starts[rounds] = placed
        block_starts[block + 1] = rounds


@helper
def _random_bits(counter: np.uint64) -> np.uint64:
    """SplitMix64 (Steele, Lea and Flood, 2014): a hash of a counter, so no draw waits for one."""
    bits = counter * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))


@helper
def _count_rows(
    tokens: Tokens, rounds: Rounds, batch: int, by_row: Table
) -> tuple[np.uint64, np.uint64]:
    """Rebuild a batch's n_dk, which beats keeping a table of all rows. Return its tokens' range."""
    _, slots, assigned = tokens
    start = np.uint64(rounds.starts[rounds.blocks[batch * rounds.parts]])
    end = np.uint64(rounds.starts[rounds.blocks[(batch + 1) * rounds.parts]])
    for cell in range(by_row.size):
        by_row.flat[cell] = 0
    for token in range(start, end):
        by_row[slots[token], assigned[token]] += 1
    return start, end


@helper
def _take_out(members: Tokens, counts: Counts, priors: Priors, scratch: Scratch) -> None:
    """Take a round's tokens out of n_kw and n_dk, and scale as if all were out of n_k too."""
    words, slots, assigned = members
    for k in range(len(counts.sizes)):
        scratch.least_sizes[k] = counts.sizes[k]
    for i in range(len(words)):
        counts.by_word[words[i], assigned[i]] -= 1
        counts.by_row[slots[i], assigned[i]] -= 1
        scratch.least_sizes[assigned[i]] -= 1
    all_betas = np.float32(priors.all_betas)
    for k in range(len(counts.sizes)):
        scratch.scales[k] = scratch.in_use[k] / (np.float32(scratch.least_sizes[k]) + all_betas)


@helper
def _roll(scratch: Scratch, counter: np.uint64, tokens: int) -> None:
    """Make two uniform numbers for each place in a round."""
    unit = np.float32(2.0**-24)
    for i in range(-(-tokens // GROUP) * GROUP):
        bits = _random_bits(counter + np.uint64(i))
        scratch.targets[i] = np.float32(np.int32(bits >> np.uint64(40))) * unit
        scratch.trials[i] = np.float32(np.int32(bits & np.uint64(0xFFFFFF))) * unit


@helper
def _propose(
    members: Tokens, upcoming: NDArray[np.uint32], counts: Counts, priors: Priors, scratch: Scratch
) -> None:
    """Draw a topic for each token. Every stage has its own loop, so that tokens overlap."""
    words, slots, _ = members
    sums, targets, proposed = scratch.sums, scratch.targets, scratch.proposed
    alpha, beta = np.float32(priors.alpha), np.float32(priors.beta)
    for i in range(len(words)):
        of_word, of_row = counts.by_word[words[i]], counts.by_row[slots[i]]
        later = counts.by_word[upcoming[np.uint64(min(i, len(upcoming) - 1))]]
        add_down(sums[i], of_word, of_row, scratch.scales, later, alpha, beta)
    for first in range(0, len(words), GROUP):  # past the round's end lies unused room
        choose_columns(sums, targets, proposed, first)
    height = len(scratch.scales) // LANES
    while height > 1:  # bisect down the column, with no branch to mispredict
        half = height // 2
        for i in range(len(words)):
            beyond = sums[i, np.uint64(proposed[i] + (half - 1) * LANES)] <= targets[i]
            proposed[i] += beyond * half * LANES
        height -= half


@helper
def _draw_plainly(
    of_word: Table, of_row: Table, sizes: NDArray[np.int32], priors: Priors, counter: np.uint64
) -> int:
    """Draw from P(z = k) ∝ (n_kw + β) / (n_k + Vβ) · (n_dk + α)."""
    topics, alpha, beta, all_betas = priors
    total = 0.0
    for k in range(topics):
        total += (of_word[k] + beta) / (sizes[k] + all_betas) * (of_row[k] + alpha)
    remaining = total * float(_random_bits(counter) >> np.uint64(11)) * 2.0**-53
    for k in range(topics - 1):
        remaining -= (of_word[k] + beta) / (sizes[k] + all_betas) * (of_row[k] + alpha)
        if remaining < 0:
            return k
    return topics - 1


@helper
def _put_back(
    members: Tokens, counts: Counts, priors: Priors, scratch: Scratch, counter: np.uint64
) -> None:
    """Settle a round's tokens one by one, each with the true n_k of its moment.

    A proposal overrated its topic by (true n_k + Vβ) / (least n_k + Vβ), and is accepted with the
    inverse of that, which is nearly 1. What is accepted then follows the exact conditional, and
    the rest is drawn from it directly.
    """
    words, slots, assigned = members
    by_word, by_row, sizes = counts
    all_betas = np.float32(priors.all_betas)
    for i in range(len(words)):
        word, slot, new = words[i], slots[i], scratch.proposed[i]
        sizes[assigned[i]] -= 1
        overrated = (np.float32(sizes[new]) + all_betas) * scratch.scales[new]
        # `in_use` is 1, or 0 for a padding topic, which only rounding can propose.
        if scratch.trials[i] * overrated >= scratch.in_use[new]:
            spare = counter + np.uint64(i)
            new = np.uint32(_draw_plainly(by_word[word], by_row[slot], sizes, priors, spare))
        assigned[i] = new
        sizes[new] += 1
        by_word[word, new] += 1
        by_row[slot, new] += 1


@lean_kernel
def sweep(
    tokens: Tokens,
    rounds: Rounds,
    counts: Counts,
    priors: Priors,
    scratch: Scratch,
    batches: tuple[int, int],
    part: int,
    sweeps: int,
) -> None:
    """Redraw the topics in a range of batches and one part of the vocabulary, `sweeps` times."""
    words, slots, assigned = tokens
    counter, most = scratch.counter[0], np.uint64(len(scratch.targets))
    for _ in range(sweeps):
        for batch in range(batches[0], batches[1]):
            _count_rows(tokens, rounds, batch, counts.by_row)
            block = batch * rounds.parts + part
            for number in range(rounds.blocks[block], rounds.blocks[block + 1]):
                start, end = rounds.starts[number], rounds.starts[number + 1]
                members = (words[start:end], slots[start:end], assigned[start:end])
                _roll(scratch, counter, end - start)
                _take_out(members, counts, priors, scratch)
                _propose(members, words[min(end, len(words) - 1) :], counts, priors, scratch)
                _put_back(members, counts, priors, scratch, counter + most)
                counter += most + most
    scratch.counter[0] = counter


@lean_kernel
def add_count_terms(
    tokens: Tokens,
    rounds: Rounds,
    counts: Counts,
    row_terms: NDArray[np.float64],
    word_terms: NDArray[np.float64],
) -> float:
    """Add up, over the tokens, the terms listed for their n_dk and their n_kw."""
    words, slots, assigned = tokens
    total = 0.0
    for batch in range((len(rounds.blocks) - 1) // rounds.parts):
        start, end = _count_rows(tokens, rounds, batch, counts.by_row)
        for token in range(start, end):
            total += (
                row_terms[counts.by_row[slots[token], assigned[token]]]
                + word_terms[counts.by_word[words[token], assigned[token]]]
            )
    return total
