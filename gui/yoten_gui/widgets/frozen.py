"""Keeping the names of a wide table's rows in view."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QTableView


class FrozenColumn(QTableView):
    """Lies over the left edge of `view`, showing its first column, while it is scrolled."""

    def __init__(self, view: QTableView) -> None:
        self._view = view
        super().__init__(view, showGrid=False, wordWrap=False)
        self.setProperty("role", "frozen")
        self.setModel(view.model())
        self.setSelectionModel(view.selectionModel())
        self.setSelectionBehavior(view.selectionBehavior())
        self.setSelectionMode(view.selectionMode())
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAutoScroll(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(view.verticalHeader().defaultSectionSize())
        self.horizontalHeader().setHighlightSections(False)
        self.clicked.connect(view.clicked)
        view.verticalScrollBar().valueChanged.connect(self.follow)
        view.viewport().installEventFilter(self)
        view.horizontalScrollBar().valueChanged.connect(self.follow)
        self.follow()

    def follow(self) -> None:
        view = self._view
        self.setVisible(view.horizontalScrollBar().value() > 0)
        if not self.isHidden():
            self.setFont(view.font())
            self.setColumnWidth(0, view.columnWidth(0))
            self.setGeometry(0, 0, view.columnWidth(0), view.viewport().geometry().bottom() + 1)
            self.updateGeometries()
            self.verticalScrollBar().setValue(view.verticalScrollBar().value())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent) and watched is self._view.viewport():
            self.follow()
        return super().eventFilter(watched, event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._view.wheelEvent(event)
