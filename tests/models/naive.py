"""Slow, readable twins of the models, written straight from their definitions."""

from itertools import pairwise, product

import numpy as np
from scipy import optimize
from scipy.special import gammaln, softmax


def lda_counts(rows, assignments, features, topics):
    by_row, by_topic = np.zeros((len(rows), topics)), np.zeros((topics, features))
    tokens = [(row, word) for row, words in enumerate(rows) for word in words]
    for (row, word), topic in zip(tokens, assignments, strict=True):
        by_row[row, topic] += 1
        by_topic[topic, word] += 1
    return by_row, by_topic


def lda_log_likelihood(rows, assignments, features, topics, alpha, beta):
    def dirichlet_multinomial(counts, prior):
        groups, size = counts.shape
        constant = groups * (gammaln(size * prior) - size * gammaln(prior))
        totals = counts.sum(axis=1) + size * prior
        return constant + gammaln(counts + prior).sum() - gammaln(totals).sum()

    by_row, by_topic = lda_counts(rows, assignments, features, topics)
    return dirichlet_multinomial(by_topic, beta) + dirichlet_multinomial(by_row, alpha)


def lda_posterior(rows, features, topics, alpha, beta):
    """P(Z | W) of every assignment, as an array with an axis for each token."""
    tokens = sum(map(len, rows))
    logs = [
        lda_log_likelihood(rows, assignments, features, topics, alpha, beta)
        for assignments in product(range(topics), repeat=tokens)
    ]
    return softmax(logs).reshape([topics] * tokens)


def fstm_objective(theta, counts, beta):
    return counts @ np.log(theta @ beta + 1e-10)


def fstm_optimum(counts, beta):
    """The best objective that a general optimiser finds on the simplex."""
    topics = len(beta)
    found = optimize.minimize(
        lambda theta: -fstm_objective(theta, counts, beta) / counts.sum(),
        np.full(topics, 1 / topics),
        method="SLSQP",
        bounds=[(0, 1)] * topics,
        constraints={"type": "eq", "fun": lambda theta: theta.sum() - 1},
        options={"ftol": 1e-12, "maxiter": 500},
    )
    return fstm_objective(found.x, counts, beta)


def frank_wolfe(counts, beta, steps):
    vertices = np.eye(len(beta))
    theta = max(vertices, key=lambda vertex: fstm_objective(vertex, counts, beta))
    for _ in range(steps):
        towards = vertices[np.argmax(beta @ (counts / (theta @ beta + 1e-10)))] - theta
        line = optimize.minimize_scalar(
            lambda share, start, way: -fstm_objective(start + share * way, counts, beta),
            args=(theta, towards),
            bounds=(0, 1),
            options={"xatol": 1e-9},
        )
        theta = theta + line.x * towards
    return theta


def c99(counts):
    size = len(counts)
    unit = counts / np.maximum(np.linalg.norm(counts, axis=1, keepdims=True), 1e-30)
    cosines, ranks = unit @ unit.T, np.zeros((size, size))
    for i, j in product(range(size), repeat=2):
        around = cosines[max(i - 5, 0) : i + 6, max(j - 5, 0) : j + 6]
        ranks[i, j] = (around < cosines[i, j] - 1e-6).sum() / (around.size - 1)

    def density(firsts):
        blocks = [ranks[a:b, a:b] for a, b in pairwise([*sorted(firsts), size])]
        return round(sum(b.sum() for b in blocks) / sum(b.size for b in blocks), 12)

    firsts = [0]
    while len(firsts) < size:
        places = [place for place in range(size) if place not in firsts]
        firsts.append(max(places, key=lambda place: density([*firsts, place])))
    gains = np.diff([density(firsts[: count + 1]) for count in range(size)])
    outstanding = np.flatnonzero(gains > gains.mean() + 1.2 * gains.std()) + 1
    kept = max((splits for splits in outstanding if splits + 1 <= np.ceil(size / 3)), default=0)
    return sorted(firsts[: kept + 1])
