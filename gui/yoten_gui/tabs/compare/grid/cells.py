"""The grid itself: a row for each value, a column for each question."""

from collections.abc import Callable
from itertools import product

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from yoten.answers.face import Answer, Grid, doubt_about, quoted_in
from yoten.corpus.face import Language, Quotation
from yoten.messages import tr
from yoten_gui import theme
from yoten_gui.widgets.basics import tooltip

_LONGEST = 220  # characters of a quotation. The list below has all of it
_IS_DOUBTFUL = Qt.ItemDataRole.UserRole
_NARROWEST, _WIDEST_NAME, _PADDING = 210, 200, 14


class Cells(QTableWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setTabKeyNavigation(False)
        self.setProperty("role", "bare")
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        questions, values = self.horizontalHeader(), self.verticalHeader()
        questions.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        questions.setMinimumSectionSize(_NARROWEST)
        values.setMaximumWidth(_WIDEST_NAME)
        for header in (questions, values):
            header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
            header.setTextElideMode(Qt.TextElideMode.ElideRight)
        self._fitting = QTimer(self, singleShot=True, interval=0)
        self._fitting.timeout.connect(self._fit_rows)
        questions.sectionResized.connect(lambda: self._fitting.start())

    def show_grid(self, grid: Grid, language_of: Callable[[Quotation], Language | None]) -> None:
        self.setCurrentCell(-1, -1)
        self.setAccessibleName(grid.title)
        self.setRowCount(len(grid.groups))
        self.setColumnCount(len(grid.questions))
        for column, question in enumerate(grid.questions):
            self.setHorizontalHeaderItem(column, _item(question))
        for row, group in enumerate(grid.groups):
            self.setVerticalHeaderItem(row, _item(group or ""))
            for column, question in enumerate(grid.questions):
                self.setItem(row, column, _cell(grid.cells[group, question], language_of))
        self._grey_the_doubtful()
        self._fitting.start()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self._grey_the_doubtful()

    def _grey_the_doubtful(self) -> None:
        for row, column in product(range(self.rowCount()), range(self.columnCount())):
            if (item := self.item(row, column)) is not None and item.data(_IS_DOUBTFUL):
                item.setForeground(QColor(theme.colours().muted))

    def _fit_rows(self) -> None:
        for row in range(self.rowCount()):
            self.setRowHeight(row, self.sizeHintForRow(row) + _PADDING)


def _cell(answer: Answer, language_of: Callable[[Quotation], Language | None]) -> QTableWidgetItem:
    if quoted := quoted_in(answer):
        text = " ".join(quoted[0].text[:_LONGEST].split()) + "…" * (len(quoted[0].text) > _LONGEST)
        doubt = doubt_about(answer)
        item = _item(f"{text}\n({doubt})" if doubt else text)
        item.setFont(theme.text_font(language_of(quoted[0].quotation)))
    else:
        item = _item(tr("No answer found"))
    item.setData(_IS_DOUBTFUL, answer.verdict != "answered")
    return item


def _item(text: str) -> QTableWidgetItem:
    item = QTableWidgetItem(text)
    item.setToolTip(tooltip(text))
    return item
