"""Collapsed Gibbs sampling in rounds; `lda_sampler` says what those are.

Indexes are unsigned wherever it matters, which spares numba a test for negative ones.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from yoten.models.compiling import helper, kernel
from yoten.models.lda_vectors import LANES, draw_place

# Each token's word, its row's slot in the batch, and its topic.
Tokens: TypeAlias = tuple[NDArray[np.uint32], NDArray[np.uint8], NDArray[np.uint16]]
Counts: TypeAlias = NDArray[np.int32]
Places: TypeAlias = NDArray[np.int64]


@kernel
def plan_rounds(
    words: NDArray[np.uint32],
    row_starts: Places,
    row_ends: Places,
    batch_size: int,
    parts: int,
    last_round: Places,
    plan: tuple[Places, NDArray[np.uint8], Places, Places],
) -> None:
    """Fill in `plan`. A round takes each row's next token, unless it has that word already."""
    order, slots, round_starts, block_starts = plan
    cursors = np.empty(batch_size, np.int64)
    placed = rounds = 0
    for block in range(len(block_starts) - 1):
        first, part = block // parts * batch_size, block % parts
        rows = min(batch_size, len(row_starts) - first)
        for slot in range(rows):
            cursors[slot] = row_starts[first + slot]
        while True:
            for slot in range(rows):
                token, end = cursors[slot], row_ends[first + slot]
                while parts > 1 and token < end and words[token] % np.uint32(parts) != part:
                    token += 1
                if token < end and last_round[words[token]] != rounds:
                    last_round[words[token]] = rounds
                    order[placed], slots[placed] = token, slot
                    placed, token = placed + 1, token + 1
                cursors[slot] = token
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
def _count_rows(tokens: Tokens, start: int, end: int, row_counts: Counts) -> None:
    """Rebuild one batch's n_dk, which is quicker than fetching it from a table of all rows."""
    _, slots, assigned = tokens
    for slot in range(row_counts.shape[0]):
        for topic in range(row_counts.shape[1]):
            row_counts[slot, topic] = 0
    for token in range(np.uint64(start), np.uint64(end)):
        row_counts[slots[token], assigned[token]] += 1


@helper
def _draw_exactly(
    of_word: Counts,
    of_row: Counts,
    sizes: Counts,
    topics: int,
    priors: tuple[float, float, float],
    counter: np.uint64,
) -> np.uint16:
    """Draw from P(z = k) ∝ (n_kw + β) / (n_k + Vβ) · (n_dk + α), the slow and plain way."""
    alpha, beta, all_betas = priors
    total = 0.0
    for k in range(topics):
        total += (of_word[k] + beta) / (sizes[k] + all_betas) * (of_row[k] + alpha)
    remaining = total * (_random_bits(counter) >> np.uint64(11)) * 2.0**-53
    for k in range(topics - 1):
        remaining -= (of_word[k] + beta) / (sizes[k] + all_betas) * (of_row[k] + alpha)
        if remaining < 0:
            return np.uint16(k)
    return np.uint16(topics - 1)


@kernel
def sweep(
    tokens: Tokens,
    round_starts: Places,
    block_starts: Places,
    parts: int,
    word_counts: Counts,
    row_counts: Counts,
    sizes: Counts,
    topics: int,
    priors: tuple[float, float, float],
    work: tuple[int, int, int],
    sweeps: int,
    random_state: NDArray[np.uint64],
) -> None:
    words, slots, assigned = tokens
    first_batch, end_batch, part = work
    alpha, beta, all_betas = np.float32(priors[0]), np.float32(priors[1]), np.float32(priors[2])
    width = len(sizes)
    height = width // LANES
    floors = np.empty(width, np.int32)
    scales, running = np.empty(width, np.float32), np.empty(width, np.float32)
    real = np.empty(width, np.float32)
    topic_at = np.empty(width + 1, np.uint16)
    for place in range(width):
        topic_at[place] = place % height * LANES + place // height
        real[place] = place < topics
    topic_at[width] = topic_at[width - 1]
    most = len(row_counts)
    proposed = np.empty(most, np.uint16)
    uniforms, tests = np.empty(most, np.float32), np.empty(most, np.float32)
    counter = random_state[0]

    for _ in range(sweeps):
        for batch in range(first_batch, end_batch):
            block = batch * parts
            _count_rows(
                tokens,
                round_starts[block_starts[block]],
                round_starts[block_starts[block + parts]],
                row_counts,
            )
            for round_ in range(block_starts[block + part], block_starts[block + part + 1]):
                start = np.uint64(round_starts[round_])
                size = np.uint64(round_starts[round_ + 1]) - start
                for k in range(width):
                    floors[k] = sizes[k]
                for i in range(size):
                    old = assigned[start + i]
                    word_counts[words[start + i], old] -= 1
                    row_counts[slots[start + i], old] -= 1
                    floors[old] -= 1
                for i in range(most):
                    bits = _random_bits(counter + np.uint64(i))
                    uniforms[i] = np.float32(np.int32(bits >> np.uint64(40))) * np.float32(2.0**-24)
                    tests[i] = np.float32(np.int32(bits & np.uint64(0xFFFFFF))) * np.float32(
                        2.0**-24
                    )
                counter += np.uint64(most)
                for k in range(width):
                    scales[k] = real[k] / (np.float32(floors[k]) + all_betas)
                for i in range(size):
                    place = draw_place(
                        word_counts,
                        words[start + i],
                        row_counts,
                        slots[start + i],
                        scales,
                        running,
                        alpha,
                        beta,
                        uniforms[i],
                    )
                    proposed[i] = topic_at[np.uint64(place)]
                for i in range(size):
                    word, slot, new = words[start + i], slots[start + i], proposed[i]
                    sizes[assigned[start + i]] -= 1
                    if (np.float32(sizes[new]) + all_betas) * scales[new] * tests[i] >= real[new]:
                        new = _draw_exactly(
                            word_counts[word], row_counts[slot], sizes, topics, priors, counter
                        )
                        counter += np.uint64(1)
                    assigned[start + i] = new
                    sizes[new] += 1
                    word_counts[word, new] += 1
                    row_counts[slot, new] += 1
    random_state[0] = counter


@kernel
def add_count_terms(
    tokens: Tokens,
    round_starts: Places,
    block_starts: Places,
    parts: int,
    word_counts: Counts,
    row_counts: Counts,
    row_terms: NDArray[np.float64],
    word_terms: NDArray[np.float64],
) -> float:
    """Add up, over the tokens, the terms listed for their n_dk and their n_kw."""
    words, slots, assigned = tokens
    total = 0.0
    for block in range(0, len(block_starts) - 1, parts):
        start, end = round_starts[block_starts[block]], round_starts[block_starts[block + parts]]
        _count_rows(tokens, start, end, row_counts)
        for token in range(np.uint64(start), np.uint64(end)):
            in_row = np.uint32(row_counts[slots[token], assigned[token]])
            of_word = np.uint32(word_counts[words[token], assigned[token]])
            total += row_terms[in_row] + word_terms[of_word]
    return total
