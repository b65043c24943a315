"""Frank-Wolfe on the simplex of topics."""

import numpy as np

from yoten.models.compiling import helper, kernel


@helper
def _line_search(counts, mixed, vertex, size):
    low, high = 0.0, 1.0
    for _ in range(20):
        share = (low + high) / 2
        slope = 0.0
        for j in range(size):
            slope += (
                counts[j] * (vertex[j] - mixed[j]) / (mixed[j] + share * (vertex[j] - mixed[j]))
            )
        if slope > 0:
            low = share
        else:
            high = share
    return low


@kernel
def infer(starts, words, counts, word_starts, word_topics, betas, lifts, topics, steps, floor):
    rows = len(starts) - 1
    shares = np.empty(rows * min(steps + 1, topics))
    chosen = np.empty(len(shares), np.int32)
    theta_starts = np.zeros(rows + 1, np.int32)
    found, likelihood = 0, 0.0
    for row in range(rows):
        start, size = starts[row], starts[row + 1] - starts[row]
        mixed, vertex, theta = np.full(size, floor), np.zeros(size), np.zeros(topics)
        for step in range(steps + 1):
            scores = np.zeros(topics)
            for j in range(size):
                word = words[start + j]
                for e in range(word_starts[word], word_starts[word + 1]):
                    scores[word_topics[e]] += counts[start + j] * (
                        betas[e] / mixed[j] if step else lifts[e]
                    )
            best = scores.argmax()
            if scores[best] <= 0:
                break
            for j in range(size):
                word = words[start + j]
                vertex[j] = floor
                for e in range(word_starts[word], word_starts[word + 1]):
                    if word_topics[e] == best:
                        vertex[j] += betas[e]
            share = _line_search(counts[start:], mixed, vertex, size) if step else 1.0
            if share == 0:
                break
            for j in range(size):
                mixed[j] = (1 - share) * mixed[j] + share * vertex[j]
            for k in range(topics):
                theta[k] *= 1 - share
            theta[best] += share
        for j in range(size):
            likelihood += counts[start + j] * np.log(mixed[j])
        for k in range(topics):
            if theta[k] > 0:
                shares[found], chosen[found] = theta[k], k
                found += 1
        theta_starts[row + 1] = found
    return shares[:found], chosen[:found], theta_starts, likelihood
