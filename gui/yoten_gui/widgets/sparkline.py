"""The small live graph at the head of a column."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from yoten_gui import keys

_LINE_WIDTH = 1.8
_MOST_DRAWN = 80  # points


class Sparkline(QWidget):
    """One line without axes, light enough to animate several at once."""

    clicked = Signal()

    def __init__(self, key: int) -> None:
        super().__init__()
        self.points: Sequence[tuple[float, float]] = ()
        self._key = key
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumSize(40, 10)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def set_points(self, points: Sequence[tuple[float, float]]) -> None:
        self.points = points
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.points:
            return
        drawn = [*self.points[:: len(self.points) // _MOST_DRAWN + 1], self.points[-1]]
        across, up = map(_shares, zip(*drawn, strict=True))
        box = QRectF(self.rect()).adjusted(4, 2, -4, -2)
        left, bottom, width, height = box.left(), box.bottom(), box.width(), box.height()
        line = [
            QPointF(left + x * width, bottom - y * height) for x, y in zip(across, up, strict=True)
        ]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(keys.colour(self._key), _LINE_WIDTH))
            painter.drawPolyline(QPolygonF(line))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()


def _shares(values: Sequence[float]) -> list[float]:
    """From 0 for the lowest to 1 for the highest."""
    low, reach = min(values), max(values) - min(values)
    return [(each - low) / reach if reach else 0.5 for each in values]
