"""Spherical k-means."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.work import Progress, Work

_MEANS_ITERATIONS = 30


def tightest_groups(
    points: NDArray[np.float64], groups: int, restarts: int, random: np.random.Generator, stage: str
) -> Work[NDArray[np.int64]]:
    """Return each point's group, in the best of several tries."""
    best, labels = -np.inf, np.zeros(len(points), np.int64)
    for done in range(restarts):
        progress = Progress(stage, done, restarts)
        tightness, found = yield from _spherical_means(points, groups, random, progress)
        if tightness > best:
            best, labels = tightness, found
    return labels


def _spherical_means(
    points: NDArray[np.float64], groups: int, random: np.random.Generator, progress: Progress
) -> Work[tuple[float, NDArray[np.int64]]]:
    """Return the sum of each point's cosine with its centre, and each point's group."""
    centres = _distant_points(points, groups, random)
    labels, places = np.full(len(points), -1), np.arange(len(points))
    for _ in range(_MEANS_ITERATIONS):
        cosines = points @ centres.T
        before, labels = labels, cosines.argmax(axis=1)
        if (before != labels).mean() < 0.001:
            break
        members = (np.ones(len(points)), labels, np.arange(len(points) + 1))
        centres = on_sphere(sparse.csc_array(members, shape=(groups, len(points))) @ points)
        yield progress
    return float(cosines[places, labels].sum()), labels


def _distant_points(
    points: NDArray[np.float64], count: int, random: np.random.Generator
) -> NDArray[np.float64]:
    """Seed as k-means++ does: the further from those chosen, the likelier."""
    distances = points.any(axis=1).astype(np.float64)
    chosen = []
    for _ in range(count):
        odds = np.maximum(distances, 0) + 1e-12
        chosen.append(random.choice(len(points), p=odds / odds.sum()))
        distances = np.minimum(distances, 1 - points @ points[chosen[-1]])
    return points[chosen]


def on_sphere(vectors: NDArray[np.float64]) -> NDArray[np.float64]:
    lengths: NDArray[np.float64] = np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors / np.maximum(lengths, 1e-12)
