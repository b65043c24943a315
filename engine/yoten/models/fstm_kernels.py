"""Frank-Wolfe on the simplex of topics."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yoten.models.compiling import helper, lean_kernel, summing_helper
from yoten.models.fstm_state import FLOOR, Scratch, Topics
from yoten.models.rows import Rows

_GAP = 1e-3  # per token: how near the best log-likelihood is near enough
_NEAR = 0.05  # a line search ends with a Newton step this small, which leaves about its square


class _Row(NamedTuple):
    """One row's counts, and where its words' β lie. A word is known by its place in the row."""

    counts: NDArray[np.float32]
    common: NDArray[np.uint32]  # (place, row of the dense tables) for each common word
    rare: NDArray[np.uint32]  # (place, topic, entry) for each non-zero β of the other words


@helper
def _look_up(rows: Rows, row: int, topics: Topics, scratch: Scratch) -> _Row:
    starts, words, counts = rows
    common, rare = scratch.common, scratch.rare
    commons = rares = 0
    for place in range(starts[row + 1] - starts[row]):
        word = words[starts[row] + place]
        if topics.dense_rows[word] >= 0:
            common[commons, 0], common[commons, 1] = place, topics.dense_rows[word]
            commons += 1
            continue
        for entry in range(topics.starts[word], topics.starts[word + 1]):
            rare[rares, 0], rare[rares, 1], rare[rares, 2] = place, topics.columns[entry], entry
            rares += 1
    return _Row(counts[starts[row] : starts[row + 1]], common[:commons], rare[:rares])


@helper
def _best_topic(
    row: _Row,
    weights: NDArray[np.float32],
    values: NDArray[np.float32],
    table: NDArray[np.float32],
    scores: NDArray[np.float32],
) -> int:
    """Score each topic by Σ_w weight_w · value_kw, and return the first of the highest."""
    for k in range(len(scores)):
        scores[k] = 0
    for i in range(len(row.common)):
        weight, dense_row = weights[row.common[i, 0]], row.common[i, 1]
        for k in range(len(scores)):
            scores[k] += weight * table[dense_row, k]
    for i in range(len(row.rare)):
        scores[row.rare[i, 1]] += weights[row.rare[i, 0]] * values[row.rare[i, 2]]
    # Positive floats sort as their bits do, and the highest of integers can be vectorised.
    highest = 0
    for k in range(len(scores)):
        highest = max(
            highest, int(np.int64(np.float32(scores[k]).view(np.int32))) << 32 | 0xFFFF - k
        )
    return 0xFFFF - (highest & 0xFFFF)


@helper
def _copy_topic(row: _Row, topic: int, topics: Topics, vertex: NDArray[np.float64]) -> None:
    for place in range(len(row.counts)):
        vertex[place] = FLOOR
    for i in range(len(row.common)):
        vertex[row.common[i, 0]] += topics.dense_betas[row.common[i, 1], topic]
    for i in range(len(row.rare)):
        if row.rare[i, 1] == topic:
            vertex[row.rare[i, 0]] += topics.betas[row.rare[i, 2]]


@summing_helper
def _line_search(
    counts: NDArray[np.float32], mixed: NDArray[np.float64], vertex: NDArray[np.float64]
) -> float:
    """Return the share s that maximises Σ counts · ln((1 − s) · mixed + s · vertex).

    The slope has a pole near each end where a word is missing from one side, so Newton's method
    is given s · (1 − s) · slope, which is nearly straight, and is kept inside a bracket.
    """
    low, high, share = 0.0, 1.0, 0.1
    for _ in range(50):
        slope = bend = 0.0
        for place in range(len(counts)):
            towards = vertex[place] - mixed[place]
            ratio = towards / (mixed[place] + share * towards)
            slope += counts[place] * ratio
            bend += counts[place] * ratio * ratio
        spread = share * (1 - share)
        if abs(slope) <= _NEAR * spread * bend:
            return share + slope / bend if slope else share
        low, high = (share, high) if slope > 0 else (low, share)
        guess = share + spread * slope / (spread * bend - (1 - 2 * share) * slope)
        share = guess if low < guess < high else (low + high) / 2
    return share


@summing_helper
def _weigh(counts: NDArray[np.float32], scratch: Scratch) -> tuple[float, float]:
    """Set the words' weights in the gradient. Return its product with θ, and the row's length."""
    along = length = 0.0
    for place in range(len(counts)):
        weight = counts[place] / scratch.mixed[place]
        scratch.weights[place] = weight
        along += weight * (scratch.mixed[place] - FLOOR)
        length += counts[place]
    return along, length


@helper
def _climb(
    row: _Row,
    topics: Topics,
    steps: int,
    scratch: Scratch,
    chosen: NDArray[np.uint32],
    shares: NDArray[np.float32],
) -> int:
    """Write one row's θ into `chosen` and `shares`, and return how many topics it has."""
    mixed, vertex, scores = scratch.mixed, scratch.vertex, scratch.scores
    best = _best_topic(row, row.counts, topics.lifts, topics.dense_lifts, scores)
    _copy_topic(row, best, topics, mixed)
    if scores[best] == 0:
        return 0
    chosen[0], shares[0], used = best, 1, 1
    for _ in range(steps):
        along, length = _weigh(row.counts, scratch)
        best = _best_topic(row, scratch.weights, topics.betas, topics.dense_betas, scores)
        if scores[best] - along <= _GAP * length:  # this gap bounds what is left to gain
            break
        _copy_topic(row, best, topics, vertex)
        share = _line_search(row.counts, mixed, vertex)
        for place in range(len(row.counts)):
            mixed[place] += share * (vertex[place] - mixed[place])
        slot = used
        for i in range(used):
            shares[i] *= 1 - share
            slot = i if chosen[i] == best else slot
        if slot == used:
            chosen[slot], shares[slot], used = best, 0, used + 1
        shares[slot] += share
    return used


@lean_kernel
def infer(
    rows: Rows, first: int, topics: Topics, steps: int, scratch: Scratch, theta: Rows
) -> float:
    """Fill `theta` for the rows from `first` on, and return their log-likelihood."""
    starts, chosen, shares = theta
    likelihood = 0.0
    for number in range(len(starts) - 1):
        row, start = _look_up(rows, first + number, topics, scratch), starts[number]
        used = _climb(row, topics, steps, scratch, chosen[start:], shares[start:])
        starts[number + 1] = start + used
        for place in range(len(row.counts)):
            likelihood += row.counts[place] * math.log(scratch.mixed[place])
    return likelihood
