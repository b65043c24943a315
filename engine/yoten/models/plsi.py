"""pLSI with links between words, fitted by tempered EM with a mean-field E-step.

Links are a symmetric (words, words) matrix of weights from -1 to 1. A negative one is a
cannot-link.
"""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.messages import InputError, tr
from yoten.models.checks import MAX_ITERATIONS, check_count, check_number
from yoten.models.rows import arrays_of, tidy
from yoten.work import Progress, Work

MAX_CLUSTERS = 200
MAX_CELLS = 40_000_000  # (documents + words) × topics
_CELLS_PER_STEP = 4_000_000  # non-zero counts × topics
_FLOOR = 1e-12


@dataclass(frozen=True, eq=False)
class Start:
    """Where EM begins. Neither array need be normalised."""

    theta: NDArray[np.float64]  # (documents, topics)
    phi: NDArray[np.float64]  # (words, topics)
    # Added to the fitted θ to choose each document's cluster. It takes no part in EM.
    leaning: NDArray[np.float64] | float = 0.0


@dataclass(frozen=True, eq=False)
class PlsiModel:
    theta: NDArray[np.float64]  # p(z | d), (documents, topics); p(z) for an empty document
    phi: NDArray[np.float64]  # p(w | z), (words, topics)
    curve: tuple[tuple[float, float], ...]  # (iteration, Σ n(d, w) · ln p(w | d))
    converged: bool

    @property
    def labels(self) -> NDArray[np.int64]:
        labels: NDArray[np.int64] = self.theta.argmax(axis=1)
        return labels


def check_size(counts: sparse.csr_array, topics: int) -> None:
    check_count("clusters", topics, 1, MAX_CLUSTERS)
    if sum(counts.shape) * topics > MAX_CELLS:
        raise InputError(
            "This much text can be put in at most {most} clusters.",
            most=MAX_CELLS // sum(counts.shape),
        )


def fit_plsi(
    counts: sparse.csr_array,
    start: Start,
    links: sparse.csr_array,
    *,
    temperature: float,
    strength: float,
    tolerance: float,
    iterations: int,
    reach: float = 0,
) -> Work[PlsiModel]:
    """Fit (documents, words) `counts`. `temperature` is T, and `strength` is γ.

    The mean field moves only words that share a document. With `reach`, a word also feels p(z | w')
    of every word that it is linked with, wherever that occurs.
    """
    from yoten.models import plsi_kernels

    check_number("temperature", temperature, 0.01, 1)
    check_count("iterations", iterations, 1, MAX_ITERATIONS)
    counts, (words, topics) = tidy(counts), start.phi.shape
    check_size(counts, topics)
    rows, pulls = arrays_of(counts), arrays_of(tidy(links * strength))
    theta, phi = _shares(start.theta, axis=1), _shares(start.phi, axis=0)
    lengths = np.diff(counts.indptr)
    scratch = (np.full(words, -1), np.empty((lengths.max(initial=0), topics)), np.empty(topics))
    steps = np.searchsorted(counts.indptr, np.arange(0, counts.nnz, _CELLS_PER_STEP // topics))
    stage = tr("Fitting clusters")
    curve: list[tuple[float, float]] = []
    while len(curve) < iterations and not _has_settled(curve, tolerance):
        tempered, expected, likelihood = phi**temperature, np.zeros_like(phi), 0.0
        if reach and links.nnz:
            tempered *= _pull(links * reach, phi * theta.mean(axis=0))
        for first, stop in pairwise([*steps.tolist(), len(theta)]):
            likelihood += plsi_kernels.expect(
                rows, first, stop, pulls, theta, phi, tempered, expected, *scratch
            )
            yield Progress(stage, len(curve), iterations)
        phi = _shares(expected, axis=0)
        curve.append((len(curve) + 1.0, likelihood))
        yield Progress(stage, len(curve), iterations, curve[-1])
    theta[lengths == 0] = _shares(counts.sum(axis=1) @ theta, axis=0)
    return PlsiModel(theta, phi, tuple(curve), _has_settled(curve, tolerance))


def _shares(values: NDArray[np.float64], axis: int) -> NDArray[np.float64]:
    floored = np.ascontiguousarray(values + _FLOOR)
    floored /= floored.sum(axis=axis, keepdims=True)
    return floored


def _pull(links: sparse.csr_array, joint: NDArray[np.float64]) -> NDArray[np.float64]:
    field = links @ (joint / joint.sum(axis=1, keepdims=True))
    pull: NDArray[np.float64] = np.exp(field - field.max(axis=1, keepdims=True))
    return pull


def _has_settled(curve: list[tuple[float, float]], tolerance: float) -> bool:
    """A random start lies on a plateau, so small changes count only once they are shrinking."""
    changes = np.abs(np.diff([value for _, value in curve[-4:]]))
    if len(changes) < 3:
        return False
    is_slowing = changes[2] <= changes[1] <= changes[0] or changes.max() < 1e-9
    return bool(is_slowing and changes[2] <= tolerance * abs(curve[-1][1]))
