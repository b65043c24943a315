"""Where pLSI begins. EM finds the nearest optimum, so the start decides much of the result."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.messages import tr
from yoten.models.means import on_sphere, tightest_groups
from yoten.models.plsi import Start
from yoten.models.rows import scaled, unit_rows
from yoten.work import Progress, Work

_LINKS_PER_STEP = 10_000
_SMOOTHING_ROUNDS = 30
_START_SPREAD = 0.3  # of ln p(w | z) around the word's frequency
_POWER_ITERATIONS = 5
_OVERSAMPLING = 10
_OWN_SHARE = 0.2
_DIMENSIONS_PER_TOPIC = 3
_MOST_DIMENSIONS = 100
_HELD = 2.0  # EM sees words alone, so what meaning showed goes on counting this much


class Meaning(NamedTuple):
    vectors: NDArray[np.floating]  # a centred one for each document
    weight: float  # where its words weigh 1


def equal_start(
    counts: sparse.csr_array, topics: int, links: sparse.csr_array, seed: int
) -> Work[Start]:
    """The source's start: random, but for equal p(w | z) of linked words.

    Equality is transitive, and would join nearly all words. So the strongest links go first, and
    no group grows past one topic's share of the words. A cannot-link gives opposite starts.
    """
    words = counts.shape[1]
    largest = max(words // topics, 2)
    groups, signs = np.arange(words), np.ones(words)
    members = {word: [word] for word in range(words)}
    pairs = sparse.triu(links, format="coo")
    for done, link in enumerate(np.lexsort((pairs.col, pairs.row, -abs(pairs.data))).tolist()):
        if done % _LINKS_PER_STEP == 0:
            yield Progress(tr("Choosing a start"), done, pairs.nnz)
        ends = [pairs.row[link], pairs.col[link]]
        lost, kept = sorted(groups[ends].tolist(), key=lambda group: len(members[group]))
        if lost != kept and len(members[lost]) + len(members[kept]) <= largest:
            moved = members.pop(lost)
            signs[moved] *= np.sign(pairs.data[link]) * signs[ends].prod()
            groups[moved] = kept
            members[kept] += moved
    noise = np.random.default_rng(seed).standard_normal((words, topics))[groups] * signs[:, None]
    frequencies = np.bincount(groups, counts.sum(axis=0))[groups] / np.bincount(groups)[groups]
    return _around(frequencies, noise, counts.shape[0])


def smoothed_start(
    counts: sparse.csr_array, topics: int, links: sparse.csr_array, seed: int
) -> Work[Start]:
    """A random start, smoothed so that linked words begin alike and cannot-linked ones apart."""
    noise = np.random.default_rng(seed).standard_normal((counts.shape[1], topics))
    degrees = abs(links).sum(axis=1)
    linked = np.flatnonzero(degrees)
    step = scaled(links[linked][:, linked], degrees[linked])
    smooth = noise[linked]
    for done in range(_SMOOTHING_ROUNDS if len(linked) else 0):
        smooth = (smooth + step @ smooth) / 2
        yield Progress(tr("Choosing a start"), done, _SMOOTHING_ROUNDS)
    if len(linked):
        smooth -= smooth.mean(axis=1, keepdims=True)
        noise[linked] = smooth / (smooth.std(axis=1, keepdims=True) + 1e-12)
    return _around(counts.sum(axis=0), noise, counts.shape[0])


def _around(frequencies: NDArray[np.floating], noise: NDArray[np.float64], documents: int) -> Start:
    phi = frequencies[:, None] * np.exp(_START_SPREAD * noise)
    return Start(np.ones((documents, noise.shape[1])), phi)


def grouped_start(
    weights: sparse.csr_array,
    topics: int,
    links: sparse.csr_array,
    restarts: int,
    seed: int,
    meaning: Meaning | None = None,
) -> Work[Start]:
    """Start from the tightest of several spherical k-means groupings in a latent space.

    A word lends its weight to those it is linked with, so links shape the space.
    """
    random = np.random.default_rng(seed)
    spread = scaled(links, np.maximum(abs(links).sum(axis=1), 1))
    dimensions = min(_DIMENSIONS_PER_TOPIC * topics, max(topics, _MOST_DIMENSIONS))
    points = yield from _latent(unit_rows(weights), spread, dimensions, random)
    if meaning is not None:
        beside = meaning.weight * _main_directions(meaning.vectors, dimensions)
        points = on_sphere(np.hstack([on_sphere(points - points.mean(axis=0)), beside]))
    labels = yield from tightest_groups(points, topics, restarts, random, tr("Choosing a start"))
    # Each topic only leans toward its group, or EM could never move a document out of it.
    phi = weights.T @ np.eye(topics)[labels]
    leaning = _OWN_SHARE * phi + (1 - _OWN_SHARE) * phi.mean(axis=1, keepdims=True)
    nearness = points @ on_sphere(np.eye(topics)[labels].T @ points).T
    return Start(
        np.ones((len(labels), topics)), leaning, 0 if meaning is None else _HELD * nearness
    )


def _main_directions(vectors: NDArray[np.floating], dimensions: int) -> NDArray[np.float64]:
    directions = np.linalg.eigh((vectors.T @ vectors).astype(np.float64))[1]
    return on_sphere(vectors @ directions[:, -dimensions:])


def _latent(
    rows: sparse.csr_array, spread: sparse.csr_array, dimensions: int, random: np.random.Generator
) -> Work[NDArray[np.float64]]:
    """Unit vectors on the leading singular directions of `rows @ (I + spread)`, never formed."""
    image = random.standard_normal((rows.shape[0], dimensions + _OVERSAMPLING))
    for _ in range(_POWER_ITERATIONS):
        basis = np.linalg.qr(image)[0]
        words = rows.T @ basis
        words += spread.T @ words
        image = rows @ (words + spread @ words)
        yield Progress(tr("Choosing a start"))
    squares, directions = np.linalg.eigh(basis.T @ image)
    points = basis @ (directions * np.sqrt(np.maximum(squares, 0)))[:, -dimensions:]
    points[np.diff(rows.indptr) == 0] = 0
    return on_sphere(points)
