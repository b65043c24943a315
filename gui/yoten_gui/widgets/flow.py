"""A layout that sets widgets like words, starting a new line when one is full."""

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget

_GAP = 5


class Flow(QLayout):
    def __init__(self, parent: QWidget) -> None:
        self._items: list[QLayoutItem] = []
        self._sizes: list[QSize] | None = None
        super().__init__(parent)
        self.setContentsMargins(0, 0, 0, 0)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)
        self.invalidate()

    def invalidate(self) -> None:
        self._sizes = None
        super().invalidate()

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:  # type: ignore[override]
        self._sizes = None
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def sizeHint(self) -> QSize:
        return QSize(0, self._line_height())

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for place in self._places(width)), default=0)

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        for item, place in zip(self._items, self._places(area.width()), strict=True):
            item.setGeometry(place.translated(area.topLeft()))

    def _line_height(self) -> int:
        return max((size.height() for size in self._wanted()), default=0)

    def _wanted(self) -> list[QSize]:
        if self._sizes is None:
            self._sizes = [item.sizeHint() for item in self._items]
        return self._sizes

    def _places(self, width: int) -> list[QRect]:
        places, at, height = [], QPoint(), self._line_height()
        for size in self._wanted():
            needed = min(size.width(), width)
            if at.x() + needed > width:
                at = QPoint(0, at.y() + height + _GAP)
            places.append(QRect(at, QSize(needed, height)))
            at.setX(at.x() + needed + _GAP)
        return places
