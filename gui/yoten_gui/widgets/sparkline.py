"""The small live graph at the head of a column."""

from collections.abc import Sequence

import pyqtgraph as pg
from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSizePolicy

from yoten_gui import keys
from yoten_gui.widgets.chart import LINE_WIDTH


class Sparkline(pg.GraphicsView):  # type: ignore[misc]
    """One line without axes, light enough to animate several at once."""

    clicked = Signal()

    def __init__(self, key: int) -> None:
        self.points: Sequence[tuple[float, float]] = ()
        self._key = key
        super().__init__(background=None)
        self.setProperty("role", "bare")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumSize(40, 10)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self._line = pg.PlotCurveItem(antialias=True)
        box = pg.ViewBox(enableMouse=False, enableMenu=False, defaultPadding=0.04)
        box.addItem(self._line)
        self.setCentralItem(box)

    def set_points(self, points: Sequence[tuple[float, float]]) -> None:
        self.points = points
        pen = pg.mkPen(keys.colour(self._key), width=LINE_WIDTH * self.devicePixelRatio())
        self._line.setData([x for x, _ in points], [y for _, y in points], pen=pen, antialias=True)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self.points:
            self.set_points(self.points)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()
