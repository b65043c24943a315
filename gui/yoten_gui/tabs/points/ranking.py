"""The ranked bar chart, as a list whose rows can be selected by mouse and keyboard."""

from collections.abc import Collection, Sequence
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QItemSelection,
    QItemSelectionModel,
    QLineF,
    QModelIndex,
    QPointF,
    QRect,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QColor, QFont, QPainter, QPen
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate

from yoten.corpus.face import Language
from yoten.messages import tr, trn
from yoten.points.face import STANDINGS, Point, bar_length, bar_scale, polarity_name
from yoten_gui import keys, theme
from yoten_gui.fonts import line_height
from yoten_gui.tabs.points.counting import KEYS
from yoten_gui.widgets.basics import named, tooltip
from yoten_gui.widgets.table import Index

_TOP = QModelIndex()
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_PAD, _MARKER, _BAR = 8, 16, 7
_BAR_ROOM = 0.62  # of a row; what the count rests on has the rest


def _standing(point: Point) -> str:
    """What is said of a count beside it."""
    parts = (
        tr("Hidden") * point.code.hidden,
        trn(point.copies, "{n} copy", "{n} copies") * bool(point.copies),
        "" if point.mean_rating is None else f"★{point.mean_rating:.1f}",
        tr(STANDINGS[point.standing]),
    )
    return " · ".join(filter(None, parts))


class _Model(QAbstractListModel):
    points: Sequence[Point] = ()

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.points)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        point = self.points[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return point.label
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return _about(point)
        is_tip = role == Qt.ItemDataRole.ToolTipRole
        return tooltip(f"{point.label}\n{_about(point)}") if is_tip else None


def _about(point: Point) -> str:
    saved = tr("In the codebook") * point.saved
    parts = (polarity_name(point.polarity), point.shown, _standing(point), saved)
    return " · ".join(filter(None, parts))


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "Ranking") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: Any, index: Index) -> QSize:
        return QSize(200, line_height(self._view.font()) + line_height(theme.caption_font()) + 4)

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        point, colours, state = self._view.points[index.row()], theme.colours(), QStyle.StateFlag
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & (state.State_Selected | state.State_MouseOver | state.State_HasFocus):
            focused, selected = (
                option.state & s for s in (state.State_HasFocus, state.State_Selected)
            )
            painter.setPen(QPen(QColor(colours.accent)) if focused else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.selection if selected else colours.hover))
            painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        painter.setOpacity(0.5 if point.code.hidden else 1)
        upper = option.rect.adjusted(_PAD + _MARKER, 3, -_PAD, 0)
        upper.setHeight(line_height(self._view.font()))
        lower = QRect(upper.left(), upper.bottom() - 1, upper.width(), 0)
        lower.setBottom(option.rect.bottom() - 1)
        keys.paint(
            painter, KEYS[point.polarity], QPointF(upper.left() - 11, upper.center().y() + 1)
        )
        self._paint_words(painter, point, upper, lower)
        self._paint_bar(painter, point, lower)
        painter.restore()

    def _paint_words(self, painter: QPainter, point: Point, upper: QRect, lower: QRect) -> None:
        colours, font = theme.colours(), QFont(self._view.font())
        font.setBold(not point.is_rough)
        painter.setFont(font)
        painter.setPen(QColor(colours.muted if point.is_rough else colours.text))
        painter.drawText(upper, _RIGHT, point.shown)
        room = upper.width() - painter.fontMetrics().horizontalAdvance(point.shown) - 2 * _PAD
        painter.setFont(theme.text_font(self._view.language, point.label))
        painter.setPen(QColor(colours.text))
        name = " ".join(point.label.split())
        painter.drawText(upper, _LEFT, _elided(painter, name, room, Qt.TextElideMode.ElideRight))
        painter.setFont(theme.caption_font())
        painter.setPen(QColor(colours.muted if point.is_rough else colours.good))
        room = round(lower.width() * (1 - _BAR_ROOM)) - _PAD
        standing = _elided(painter, _standing(point), room, Qt.TextElideMode.ElideLeft)
        painter.drawText(lower, _RIGHT, standing)

    def _paint_bar(self, painter: QPainter, point: Point, lower: QRect) -> None:
        unit, y = lower.width() * _BAR_ROOM / self._view.scale, lower.center().y() + 0.5
        colour = keys.colour(KEYS[point.polarity])
        painter.setPen(QPen(theme.tint(colour, 0.7)) if point.is_rough else Qt.PenStyle.NoPen)
        painter.setBrush(theme.tint(colour, 0.22) if point.is_rough else colour)
        if length := unit * bar_length(point):
            painter.drawRoundedRect(QRectF(lower.left(), y - _BAR / 2, length, _BAR), 2, 2)
        if point.low is not None and point.high is not None:
            low, high = (lower.left() + unit * end for end in (point.low, point.high))
            painter.setPen(QPen(QColor(theme.colours().text), 1.3))
            painter.drawLines(
                [QLineF(low, y, high, y), *(QLineF(x, y - 5, x, y + 5) for x in (low, high))]
            )


def _elided(painter: QPainter, text: str, room: int, mode: Qt.TextElideMode) -> str:
    return painter.fontMetrics().elidedText(text, mode, room)


class Ranking(QListView):
    """A pale bar is a rough count, and a line across a bar its interval."""

    def __init__(self) -> None:
        super().__init__()
        named(self, tr("Points"))
        self.scale = 1.0
        self.language: Language | None = None
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))
        self.setProperty("role", "bare")
        self.setUniformItemSizes(True)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)

    @property
    def points(self) -> Sequence[Point]:
        return self._model.points

    def show_points(self, points: Sequence[Point], scaled_to: Sequence[Point] = ()) -> None:
        scrolled = self.verticalScrollBar().value()
        self._model.beginResetModel()
        self._model.points, self.scale = points, bar_scale(scaled_to or points)
        self._model.endResetModel()
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def selected(self) -> list[Point]:
        """In the order of the list."""
        return [self.points[row] for row in sorted(at.row() for at in self.selectedIndexes())]

    def select(self, ids: Collection[str]) -> None:
        flag, chosen = QItemSelectionModel.SelectionFlag, QItemSelection()
        places = [self._model.index(row) for row, p in enumerate(self.points) if p.id in ids]
        for place in places:
            chosen.select(place, place)
        if places:
            self.selectionModel().setCurrentIndex(places[0], flag.NoUpdate)
        self.selectionModel().select(chosen, flag.ClearAndSelect)

    def narrow(self, wanted: str) -> None:
        """List only the points whose names hold `wanted`."""
        for row, point in enumerate(self.points):
            self.setRowHidden(row, wanted.strip().casefold() not in point.label.casefold())
