"""A key is a number that stands for one colour and one shape, so colour is never used alone.

Methods have fixed keys. A topic, cluster or group uses its own number.
"""

import math
from functools import cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPixmap, QPolygonF, QTransform

from yoten_gui import theme

PRAISE, COMPLAINT, NEUTRAL = 2, 5, 8
MARKER_SIZE = 9


def colour(key: int | None, colours: theme.Colours | None = None) -> QColor:
    """None is the accent, for what belongs to no series."""
    colours = colours or theme.colours()
    return QColor(colours.accent if key is None else colours.series[key % len(colours.series)])


@cache
def shape(key: int) -> QPainterPath:
    """Return the key's outline, about one unit across, around the origin."""
    # Each time the colours start again, they pair with other shapes.
    radii, corners, turn = _SHAPES[(key + key // len(_SHAPES)) % len(_SHAPES)]
    points = []
    for corner in range(corners):
        angle = math.tau * corner / corners + math.radians(turn)
        points.append(QPointF(math.sin(angle), -math.cos(angle)) * radii[corner % len(radii)])
    path = QPainterPath()
    path.addPolygon(QPolygonF(points))
    path.closeSubpath()
    return path.translated(-path.boundingRect().center())


# Radii taken in turn, corners, and degrees turned.
_SHAPES: tuple[tuple[tuple[float, ...], int, float], ...] = (
    ((0.5,), 24, 0),  # circle
    ((0.62,), 4, 45),  # square
    ((0.64,), 3, 0),  # triangle
    ((0.6,), 4, 0),  # diamond
    ((0.66, 0.3), 10, 0),  # star
    ((0.64,), 3, 180),
    ((0.64, 0.25), 8, 0),  # four-pointed star
    ((0.64,), 3, 90),
    ((0.55,), 6, 30),  # hexagon
    ((0.64,), 3, 270),
    ((0.58,), 5, 0),  # pentagon
    ((0.7, 0.25), 8, 45),  # cross
    ((0.68, 0.32), 4, 0),  # tall lozenge
    ((0.64, 0.36), 12, 0),  # six-pointed star
    ((0.68, 0.32), 4, 90),  # wide lozenge
)


def paint(painter: QPainter, key: int, centre: QPointF, size: float = MARKER_SIZE) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    placed = QTransform.fromTranslate(centre.x(), centre.y()).scale(size, size)
    painter.fillPath(placed.map(shape(key)), colour(key))
    painter.restore()


def icon(key: int) -> QIcon:
    return _icon(key, theme.colours())


@cache
def _icon(key: int, _colours: theme.Colours) -> QIcon:
    pixmap = QPixmap(48, 48)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint(painter, key, QPointF(24, 24), 30)
    made = QIcon(pixmap)
    made.addPixmap(pixmap, QIcon.Mode.Selected)  # or Qt tints it, and it is another colour
    return made


@cache
def of_method(method_id: str) -> int:
    from yoten.summaries.face import METHODS

    # A saved run may name a method that this release does not have.
    return list(METHODS).index(method_id) if method_id in METHODS else len(METHODS)
