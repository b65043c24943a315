"""What stands where on a page.

A point is a complex number: x + yi, in points from the top left of the page as it is displayed.
Text runs in a direction, a number of length 1. Dividing by it turns the page so that the text runs
to the right and the next line lies below, whether it was vertical, sideways or skewed.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

RIGHT, DOWN = 1 + 0j, 1j
_WIDEST_PITCH = 3  # ems from one line to the next, in double spacing


@dataclass(slots=True, eq=False)
class Box:
    left: float
    right: float
    top: float
    bottom: float

    @staticmethod
    def around(boxes: "Sequence[Box]") -> "Box":
        return Box(
            min(box.left for box in boxes),
            max(box.right for box in boxes),
            min(box.top for box in boxes),
            max(box.bottom for box in boxes),
        )

    @staticmethod
    def through(points: Iterable[complex]) -> "Box":
        xs, ys = zip(*((point.real, point.imag) for point in points), strict=True)
        return Box(min(xs), max(xs), min(ys), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    def corners(self) -> list[complex]:
        across = (self.left, self.right, self.right, self.left)
        return list(map(complex, across, (self.top, self.top, self.bottom, self.bottom)))

    def along(self, direction: complex) -> "Box":
        """Return this box of the page as text that runs in `direction` has it."""
        return Box.through(corner / direction for corner in self.corners())

    def shared_width(self, other: "Box") -> float:
        """Negative where there is a gap."""
        return min(self.right, other.right) - max(self.left, other.left)

    def shared_height(self, other: "Box") -> float:
        return min(self.bottom, other.bottom) - max(self.top, other.top)

    def meets(self, other: "Box") -> bool:
        return self.shared_width(other) >= 0 and self.shared_height(other) >= 0


class Glyph(NamedTuple):
    left: float
    right: float
    text: str
    space: str = ""  # the space that was typed before it

    def place(self) -> float:
        """For sorting. An opening mark's empty half may lie over the glyphs before it."""
        return (self.left + self.right) / 2 if self.text in "“‘「『（【《〈" else self.left


@dataclass(slots=True, eq=False)
class Run(Box):
    """Glyphs on one baseline in one type. Its height is the size of the type, an em."""

    glyphs: list[Glyph]
    font: int = 0


@dataclass(slots=True, eq=False)
class Line(Box):
    """Text with no wide gap in it. Its height is the size of most of its type."""

    text: str
    starts: Sequence[float]  # the left edge of each character
    fonts: frozenset[int] = frozenset()
    headroom: float = 0  # that its ruby took

    def joined(self, other: "Line", space: str) -> "Line":
        """Return this line, `space` and `other`, at the height of the longer one."""
        longer = max(self, other, key=lambda line: len(line.text))
        starts = [*self.starts, *[self.right] * len(space), *other.starts]
        text, fonts = self.text + space + other.text, self.fonts | other.fonts
        headroom = max(self.headroom, other.headroom)
        return Line(
            self.left, other.right, longer.top, longer.bottom, text, starts, fonts, headroom
        )


@dataclass(eq=False)
class Layer:
    """The text of a page that runs in one direction. Every box is turned to that direction."""

    direction: complex
    paper: Box
    lines: list[Line]
    rules: list[Box] = field(default_factory=list)
    pictures: list[Box] = field(default_factory=list)
    answers: list[Line] = field(default_factory=list)  # a form's fields, each whole in its box
    line_numbers: list[Box] = field(default_factory=list)  # the strips in which they stood

    @property
    def characters(self) -> int:
        return sum(len(line.text) for line in self.lines + self.answers)


@dataclass(eq=False)
class Page:
    number: int
    paper: Box
    layers: list[Layer]  # the one with the most text first
    is_scan: bool = False

    @property
    def text(self) -> str:
        """The characters in no particular order."""
        return "".join(line.text for layer in self.layers for line in layer.lines + layer.answers)


class Rows:
    """Finds lines by their height on the page."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self.lines = sorted(lines, key=lambda line: line.middle)
        self._middles = [line.middle for line in self.lines]

    def near(self, line: Line, start: float, end: float) -> list[Line]:
        """Return the other lines that lie from `start` to `end` ems below `line`."""
        first = bisect_left(self._middles, line.middle + start * line.height)
        last = bisect_right(self._middles, line.middle + end * line.height)
        return [other for other in self.lines[first:last] if other is not line]

    def beside(self, line: Line) -> list[Line]:
        return self.near(line, -0.4, 0.4)

    def next_to(self, line: Line, step: int, reach: float = 0) -> list[Line]:
        """Return the row below `line`, or above it for a `step` of -1, within `reach` ems of it."""
        near = self.near(line, *sorted((0.6 * step, _WIDEST_PITCH * step)))[::step]
        near = [other for other in near if other.shared_width(line) > -reach * line.height]
        return [x for x in near if abs(x.middle - near[0].middle) < 0.7 * near[0].height]


def similar(one: float, other: float, tolerance: float) -> bool:
    return abs(one - other) <= tolerance * max(one, other)


def usual_size(lines: Sequence[Line]) -> float:
    """Return the size of type of the median character."""
    remaining = sum(len(line.text) for line in lines) / 2
    for line in sorted(lines, key=lambda line: line.height):
        remaining -= len(line.text)
        if remaining <= 0:
            return line.height
    return 0
