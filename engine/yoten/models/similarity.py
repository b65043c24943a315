"""How alike topic distributions are, from 0 to 1."""

import numpy as np
from numpy.typing import NDArray

from yoten.settings import Setting

MEASURES = ("cosine", "js", "kl", "symmetric-kl")
_FLOOR = 1e-12  # inside logarithms only: keeps KL finite, and so rankable, on sparse rows


def similarity(
    rows: NDArray[np.floating], query: NDArray[np.floating], measure: str
) -> NDArray[np.float64]:
    """Compare each of `rows` (n, topics) with `query` (topics,). Neither need sum to 1.

    The divergences become 1 − JS / ln 2 and exp(−KL), where "kl" is KL(row ‖ query).
    A row or query of zeros is like nothing.
    """
    measure = str(Setting("measure", MEASURES[0], "", "", None, MEASURES).parse(measure))
    p, q = _distribution(rows), _distribution(query)
    if measure == "cosine":
        lengths = np.sqrt(np.einsum("ij,ij->i", p, p) * (q @ q))
        alike = np.einsum("ij,j->i", p, q) / np.maximum(lengths, _FLOOR)
    elif measure == "js":
        alike = 1 - (_entropy((p + q) / 2) - (_entropy(p) + _entropy(q)) / 2) / np.log(2)
    else:
        weights = p if measure == "kl" else p - q
        alike = np.exp(-np.einsum("ij,ij->i", weights, _log(p) - _log(q)))
    return np.where(p.any(axis=1) & q.any(), np.clip(alike, 0, 1), 0.0)


def _distribution(weights: NDArray[np.floating]) -> NDArray[np.float64]:
    totals = np.sum(weights, axis=-1, keepdims=True, dtype=np.float64)
    return np.asarray(weights / np.where(totals > 0, totals, 1), np.float64)


def _log(p: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.log(np.maximum(p, _FLOOR))


def _entropy(p: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.asarray(-np.einsum("...j,...j->...", p, _log(p)))
