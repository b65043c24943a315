"""Keeping labels apart: by moving what they name, or by finding each a free place beside it."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from yoten.export.figures import Point

Array: TypeAlias = NDArray[np.float64]
Box: TypeAlias = tuple[float, float, float, float]  # left, top, right and bottom

_MOST_PUSHES = 250
_DIRECTIONS = np.exp(1j * np.radians([0, 180, -90, 90, -35, 35, -145, 145, -65, 65, -115, 115]))
_STEP = 12  # between the distances tried


def pushed_apart(centres: Array, halves: Array, fixed: NDArray[np.bool_], size: Point) -> Array:
    """Move boxes, given by half their width and height, until none overlaps or leaves `size`."""
    low, high = halves, np.maximum(np.array(size) - halves, halves)
    centres, reach = np.clip(centres, low, high), halves[:, None] + halves
    # Boxes in the very same place part by their order.
    order = np.sign(np.subtract.outer(*[np.arange(len(centres))] * 2))[..., None] * 1e-3
    for step in range(_MOST_PUSHES):
        gaps = centres[:, None] - centres + order
        overlaps = reach - np.abs(gaps)
        touch = (overlaps > 0).all(2) & (order[..., 0] != 0) & ~fixed[:, None]
        if not touch.any():
            break
        # Along the shorter way out; but a row that is jammed between the walls needs the other.
        axes = np.eye(2)[overlaps.argmin(2)] if step % 25 < 24 else 0.3
        pushes = touch[..., None] * axes * np.sign(gaps) * (overlaps * 0.55 + 0.3)
        centres = np.clip(centres + pushes.sum(1), low, high)
    return centres


class Room:
    """What is still free of an area."""

    def __init__(self, area: Box) -> None:
        self._area = np.array(area)
        self._taken: Array = np.zeros((0, 4))

    def take(self, box: Box) -> None:
        self._taken = np.vstack([self._taken, box])

    def claim(self, box: Box) -> bool:
        """Take `box` if it is free."""
        if is_free := bool(self._are_free(np.array([box]))[0]):
            self.take(box)
        return is_free

    def beside(
        self, at: Point, radius: float, size: Point, reach: int
    ) -> tuple[Point, bool] | None:
        """Claim the nearest free box. Return its centre, and whether it needs a line to `at`."""
        half = np.array(size) / 2
        ways = np.stack([_DIRECTIONS.real, _DIRECTIONS.imag], 1)
        to_edge = half * np.clip(1.6 * ways, -1, 1)
        distances = radius + 2 + np.arange(0, reach + 1, _STEP)
        centres = np.concatenate([at + ways * each + to_edge for each in distances])
        boxes = np.hstack([centres - half, centres + half])
        if not len(free := np.flatnonzero(self._are_free(boxes))):
            return None
        self.take(boxes[free[0]])
        return tuple(centres[free[0]].tolist()), bool(free[0] >= len(ways))

    def _are_free(self, boxes: Array) -> NDArray[np.bool_]:
        taken, lows, highs = self._taken, boxes[:, None, :2], boxes[:, None, 2:]
        overlap = np.any(np.all((lows < taken[:, 2:]) & (highs > taken[:, :2]), axis=2), axis=1)
        inside = ((lows >= self._area[:2]) & (highs <= self._area[2:])).all((1, 2))
        return np.asarray(inside & ~overlap)
