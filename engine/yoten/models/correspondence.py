"""Simple correspondence analysis of a table of counts (Greenacre, 1984)."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

_NOTHING = 1e-12  # an inertia this small is rounding error


@dataclass(frozen=True, eq=False)
class Axes:
    """Principal coordinates, with a column for each axis."""

    rows: NDArray[np.float64]
    columns: NDArray[np.float64]
    inertia: NDArray[np.float64]  # sums to χ² / N


def residuals(table: NDArray[np.int64]) -> NDArray[np.float64]:
    """The standardised residuals, whose squares sum to χ² / N. No row or column may be empty."""
    shares = table / table.sum()
    expected = np.outer(shares.sum(1), shares.sum(0))
    return np.asarray((shares - expected) / np.sqrt(expected))


def correspondence(table: NDArray[np.int64]) -> Axes:
    left, singular, right = np.linalg.svd(residuals(table), full_matrices=False)
    count = min(table.shape) - 1
    singular = np.where(singular**2 > _NOTHING, singular, 0)[:count]
    rows = left[:, :count] * singular / np.sqrt(table.sum(1) / table.sum())[:, None]
    columns = right.T[:, :count] * singular / np.sqrt(table.sum(0) / table.sum())[:, None]
    # An axis has no direction of its own. Put the first column that is off its origin on the left.
    firsts = (np.abs(columns) > 1e-9).argmax(0)
    signs = np.where(columns[firsts, np.arange(count)] > 0, -1, 1)
    return Axes(rows * signs + 0.0, columns * signs + 0.0, singular**2)
