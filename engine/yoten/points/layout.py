"""A map of the statements: each point is an island, and like points lie near each other."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from yoten.meaning.rows import Vectors, normalised
from yoten.points.holdings import Holding
from yoten.points.results import Dot
from yoten.points.space import Space

MOST_DOTS = 2_000
_MOST_ISLANDS = 60
_FILLED = 0.3  # the share of the map that islands cover
_STEPS = 120
_PULL = 12  # how sharply a statement that fits nowhere is drawn to the nearest islands


def map_of(space: Space, holdings: Sequence[Holding]) -> tuple[Dot, ...]:
    """Place an even sample of the remarks. `holdings` are the listed points, the largest first."""
    remarks = space.remarks
    holdings = [each for each in holdings if len(each.statements)]
    voiced = np.flatnonzero(remarks.is_voiced)
    if not holdings or not len(voiced):
        return ()
    owners = np.full(len(space), -1)
    for number, holding in reversed(list(enumerate(holdings))):
        owners[remarks.of_statements[holding.statements]] = number
    shown = voiced[:: -(-len(voiced) // MOST_DOTS)]
    vectors, owners, islands = space[shown], owners[shown], holdings[:_MOST_ISLANDS]
    centres = normalised(np.array([space.total(each.remarks) for each in islands]))
    sizes = np.array([len(each.documents) for each in islands])
    radii = np.sqrt(_FILLED * sizes / sizes.sum())
    middles = _apart(_flat(centres), radii)
    pulls = np.exp(_PULL * vectors @ centres.T)
    places = pulls @ middles / pulls.sum(axis=1, keepdims=True) + radii.mean() * _flat(vectors)
    for number, (middle, radius) in enumerate(zip(middles, radii, strict=True)):
        places[owners == number] = middle + radius * _flat(vectors[owners == number])
    names = [*(each.code.name for each in holdings), None]
    dots = zip(places.round(4).tolist(), owners.tolist(), remarks.quotes(shown), strict=True)
    return tuple(Dot(x, y, names[owner], quotation) for (x, y), owner, quotation in dots)


def _flat(vectors: Vectors) -> NDArray[np.float64]:
    """The two principal components, within a circle of radius 1."""
    if len(vectors) < 2:
        return np.zeros((len(vectors), 2))
    centred = vectors - vectors.mean(axis=0)
    axes = np.random.default_rng(0).standard_normal((centred.shape[1], 2)).astype(np.float32)
    for _ in range(10):
        axes = np.linalg.qr(centred.T @ (centred @ axes))[0]
    flat: NDArray[np.float64] = (centred @ axes).astype(np.float64)
    flat /= max(float(np.linalg.norm(flat, axis=1).max()), 1e-6)
    return flat


def _apart(places: NDArray[np.float64], radii: NDArray[np.float64]) -> NDArray[np.float64]:
    """Push circles off one another."""
    places = places + 1e-3 * np.random.default_rng(0).standard_normal(places.shape)
    for _ in range(_STEPS):
        gaps = places[:, None] - places
        distances = np.maximum(np.linalg.norm(gaps, axis=2), 1e-9)
        overlaps = np.maximum(1.15 * (radii[:, None] + radii) - distances, 0)
        places += (gaps * (overlaps / distances)[..., None]).sum(axis=1) / 4
    return places
