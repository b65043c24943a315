"""Where the lines of a scan lie, from a map of the chance that each pixel is text."""

import cmath
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import numpy.typing as npt
from PIL import Image

from yoten.reading.pages.geometry import (
    DOWN,
)

LINE_PIXELS = 48  # the height at which lines are read
_INK, _SURE_INK = 0.3, 0.5  # the chance of being text, for a pixel and for a line's mean
_GROWTH = 1.6  # the network marks only the core of a line
_MOST_SKEW = math.radians(12)


@dataclass(frozen=True)
class Strip:
    """Where a line lies, in pixels."""

    centre: complex
    direction: complex
    length: float
    height: float

    def cut_from(self, picture: Image.Image, length: float) -> Image.Image:
        """Return the line, level and at the height for reading, for `length` from its start."""
        step = self.direction * self.height / LINE_PIXELS
        corner = self.centre - self.direction * complex(self.length, self.height) / 2
        size = (max(16, round(length / abs(step))), LINE_PIXELS)
        mapping = (step.real, -step.imag, corner.real, step.imag, step.real, corner.imag)
        return picture.transform(
            size, Image.Transform.AFFINE, mapping, Image.Resampling.BICUBIC, fillcolor="white"
        )


def strips_in(chances: npt.NDArray[Any], across: float, down: float) -> Iterator[Strip]:
    """Fit a rectangle to each patch of likely text. `across` and `down` scale it to the picture."""
    from scipy import ndimage

    labels, _ = ndimage.label(ndimage.binary_dilation(chances > _INK, np.ones((2, 2))))
    for label, (rows, columns) in enumerate(ndimage.find_objects(labels), 1):
        ys, xs = np.nonzero(labels[rows, columns] == label)
        if len(xs) < 16 or chances[rows, columns][ys, xs].mean() < _SURE_INK:
            continue
        points = (xs + columns.start + 1) * across + 1j * (ys + rows.start + 1) * down
        spread = points - points.mean()
        axis = np.mean(spread**2)  # its angle is twice that of the patch's longer axis
        is_long = abs(axis) > 0.7 * np.mean(abs(spread) ** 2)
        direction = cmath.rect(1, cmath.phase(axis) / 2) if is_long else 1 + 0j
        if direction.imag < -math.sqrt(0.5):
            direction = -direction
        along = (spread / direction).real
        length = float(np.ptp(along)) + across
        height = len(xs) * across * down / length
        centre = points.mean() + direction * (along.min() + along.max()) / 2
        margin = _GROWTH * length * height / (length + height)
        yield Strip(complex(centre), direction, length + margin, height + margin)


def by_direction(strips: list[Strip]) -> Iterator[tuple[complex, list[Strip]]]:
    """Group level and upright lines. A lone character goes with the greater part of the page."""
    long = [strip for strip in strips if strip.direction != 1 or strip.length > 2 * strip.height]
    groups = {
        axis: [x for x in long if abs(cmath.phase(x.direction / axis)) < _MOST_SKEW]
        for axis in (1 + 0j, DOWN)
    }
    main = max(groups, key=lambda axis: sum(strip.length for strip in groups[axis]))
    for axis, group in groups.items():
        direction = sum(strip.direction * strip.length**2 for strip in group) or axis
        direction /= abs(direction)
        short = [strip for strip in strips if strip not in long] if axis == main else []
        if axis == DOWN:
            short = [replace(strip, length=strip.height, height=strip.length) for strip in short]
        # The slope of a word or two is mostly that of its letters' shapes.
        group = [
            x if x.length > 6 * x.height else replace(x, direction=direction) for x in group + short
        ]
        if group:
            yield direction, group
