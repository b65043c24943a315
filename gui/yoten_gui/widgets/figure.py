"""Painting a `Figure`, whose marks can be clicked, dragged, exported and added to the brief."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from yoten.export.face import (
    Clipping,
    Figure,
    Ink,
    Label,
    Line,
    Mark,
    Point,
    blended,
    mark_at,
    png_bytes,
    write_figure,
)
from yoten_gui import keys, theme
from yoten_gui.widgets import saving
from yoten_gui.widgets.basics import label, scrolling, tooltip
from yoten_gui.widgets.panel import Host, Panel

_HALO = [QPointF(x, y) for x in (-1, 1) for y in (-1, 1)]
_ZOOM_STEP = 1.3
_REACH = 200  # pixels from its place, of an upright label
_WHEEL_NOTCH = 120
_STEPS = {Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1, Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1}
_ZOOMS = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1}


class Canvas(QWidget):
    """The arrow keys go through the labels, as clicks on them would."""

    chosen = Signal(object)  # a mark's target
    dragged = Signal(object, object, object)  # the target or None, the pointer, and its movement
    zoomed = Signal(object, float)  # about a point, by a factor

    def __init__(self) -> None:
        super().__init__()
        self.figure: Figure | None = None
        self.selected: object = None
        self.zooms = False
        self._marks: list[Mark] = []
        self._drawn: tuple[Figure, Point] | None = None
        self._held: object = None
        self._pointer: QPointF | None = None  # while a button is down
        self._is_dragging = False
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    @property
    def area(self) -> Point:
        return self.width(), self.height()

    @property
    def marks(self) -> list[Mark]:
        if self.figure is not None and self._drawn != (self.figure, self.area):
            self._marks, self._drawn = self.figure.draw(*self.area), (self.figure, self.area)
        return self._marks

    def show_figure(self, figure: Figure) -> None:
        self.figure = figure
        self.setMinimumSize(300, max(round(figure.least_height), 180))
        self.setAccessibleName(figure.title)
        self.setAccessibleDescription(figure.caption)
        self.update()

    def choose(self, target: object) -> None:
        self.selected = target
        self.update()
        self.chosen.emit(target)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.figure is None:
            return
        texts = "".join(mark.text for mark in self.marks if isinstance(mark, Label))
        font = theme.text_font(self.figure.language, texts)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            top, bottom = event.rect().top() - _REACH, event.rect().bottom() + _REACH
            for mark in self.marks:
                heights = [mark.y] if isinstance(mark, Label) else [y for _, y in mark.points]
                if max(heights, default=0) < top or min(heights, default=0) > bottom:
                    continue  # a long grid is mostly scrolled out of view
                is_selected = mark.target is not None and mark.target == self.selected
                if isinstance(mark, Label):
                    _write(painter, mark, font, is_selected)
                elif isinstance(mark, Line):
                    ink = _colour("accent" if is_selected else mark.ink)
                    pen = QPen(ink, mark.width, c=Qt.PenCapStyle.FlatCap)
                    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
                    pen.setDashPattern(list(mark.dashes))
                    painter.setPen(pen)
                    painter.drawPolyline(_polygon(mark.points))
                else:
                    ink = _colour(mark.ink)
                    edge = QPen(ink, 1) if mark.strength < 1 else QPen(Qt.PenStyle.NoPen)
                    painter.setPen(QPen(_colour("text"), 2) if is_selected else edge)
                    fill = blended(ink.name(), theme.colours().surface, mark.strength)
                    painter.setBrush(QColor(fill))
                    painter.drawPolygon(_polygon(mark.points))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            mark = self._mark_at(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), tooltip(mark.tip if mark else ""), self)
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            mark = self._mark_at(event.position())
            self._held, self._pointer = mark.target if mark else None, event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at, shapes = event.position(), Qt.CursorShape
        if self._pointer is None:
            self.setCursor(shapes.PointingHandCursor if self._mark_at(at) else shapes.ArrowCursor)
            return
        moved = at - self._pointer
        if self._is_dragging or moved.manhattanLength() >= QApplication.startDragDistance():
            self._is_dragging, self._pointer = True, at
            self.dragged.emit(self._held, (at.x(), at.y()), (moved.x(), moved.y()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        clicked = None if self._is_dragging else self._held
        self._held, self._pointer, self._is_dragging = None, None, False
        if clicked is not None:
            self.choose(clicked)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.setAccepted(self.zooms)
        if self.zooms:
            at, notches = event.position(), event.angleDelta().y() / _WHEEL_NOTCH
            self.zoomed.emit((at.x(), at.y()), _ZOOM_STEP**notches)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        named = (mark.target for mark in self.marks if isinstance(mark, Label) and mark.target)
        if key in _STEPS and (targets := list(dict.fromkeys(named))):
            at = targets.index(self.selected) + _STEPS[key] if self.selected in targets else 0
            self.choose(targets[at % len(targets)])
        elif key in _ZOOMS and self.zooms:
            self.zoom(_ZOOM_STEP ** _ZOOMS[key])
        else:
            super().keyPressEvent(event)

    def zoom(self, factor: float) -> None:
        """About the selected mark, or else the middle."""
        own = (m for m in self.marks if self.selected and m.target == self.selected)
        places = ((m.x, m.y) for m in own if isinstance(m, Label))
        self.zoomed.emit(next(places, (self.width() / 2, self.height() / 2)), factor)

    def _mark_at(self, at: QPointF) -> Mark | None:
        return mark_at(self.marks, (at.x(), at.y()))


def _colour(ink: Ink) -> QColor:
    return keys.colour(ink) if isinstance(ink, int) else QColor(getattr(theme.colours(), ink))


def _polygon(points: Sequence[Point]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points])


def _write(painter: QPainter, mark: Label, font: QFont, is_selected: bool) -> None:
    font.setPixelSize(round(mark.size))
    font.setBold(mark.bold)
    width = QFontMetricsF(font).horizontalAdvance(mark.text)
    start = QPointF(-width * {"start": 0, "middle": 0.5, "end": 1}[mark.anchor], 0.36 * mark.size)
    painter.save()
    painter.setFont(font)
    painter.translate(mark.x, mark.y)
    painter.rotate(-90 if mark.upright else 0)
    if is_selected:
        box = QRectF(start.x() - 2, -0.7 * mark.size, width + 4, 1.4 * mark.size)
        painter.setPen(_colour("accent"))
        painter.setBrush(QColor(theme.colours().selection))
        painter.drawRoundedRect(box, 3, 3)
    elif mark.halo:
        painter.setPen(theme.tint(theme.colours().surface, 0.6))
        for offset in _HALO:  # stroking the outlines of Han characters takes ten times as long
            painter.drawText(start + offset, mark.text)
    painter.setPen(_colour(mark.ink))
    painter.drawText(start, mark.text)
    painter.restore()


class FigureView(Panel):
    """A figure, over the line on how to read it."""

    def __init__(self, host: Host) -> None:
        self.canvas = Canvas()
        self.reading = label(role="caption", wrap=True)
        super().__init__("", scrolling(self.canvas), self.reading)
        self._host = host
        self.canvas.setAutoFillBackground(False)
        self.body.setContentsMargins(theme.GAP, 0, theme.GAP, 0)
        self.body.setStretch(0, 1)
        self.menu_button = saving.export_button(self.add_to_brief, self.export, "png", "svg")
        self.menu = self.menu_button.menu()
        self.tools.addWidget(self.menu_button)

    def show_figure(self, figure: Figure) -> None:
        self.set_title(figure.title)
        self.reading.setText(figure.caption)
        self.canvas.show_figure(figure)

    def add_to_brief(self) -> None:
        if (figure := self.canvas.figure) is not None:
            self._host.add_to_brief(Clipping(figure.title, png=png_bytes(figure)))

    def export(self, suffix: str) -> None:
        if (figure := self.canvas.figure) is not None:
            write = partial(write_figure, figure)
            saving.export(self._host.session, self, figure.title, suffix, write)
