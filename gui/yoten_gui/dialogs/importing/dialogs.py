"""Parts that the import dialogs share."""

import re
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QDialog, QHBoxLayout, QPushButton, QTableView, QWidget

from yoten.messages import tr
from yoten_gui.fonts import line_height
from yoten_gui.session import Session
from yoten_gui.widgets.basics import button, label, row, tooltip
from yoten_gui.widgets.fitting import ColumnFitter, Width, measured, sampled

_TOP = QModelIndex()
_Role = Qt.ItemDataRole


def without_flags(message: object) -> str:
    """Messages name the command's flag in brackets, which means nothing in the window."""
    return re.sub(r" ?[(（]--[^)）]*[)）]", "", str(message))


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.finished.connect(self.deleteLater)

    def main_button(self, text: str) -> QPushButton:
        made = button(text, self.accept, "primary")
        made.setDefault(True)
        return made


class CorpusChoice(QComboBox):
    """The name of a new corpus, or one of the project's."""

    def __init__(self, session: Session, suggested: str) -> None:
        super().__init__(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self._suggested = suggested
        self.setAccessibleName(tr("Add to corpus"))
        self.setMinimumWidth(220)
        self.addItems(
            list(dict.fromkeys([suggested, *(c.name for c in session.project.corpora())]))
        )

    def name(self) -> str:
        return self.currentText().strip() or self._suggested

    def footer(self, dialog: Dialog, main: QPushButton) -> QHBoxLayout:
        return row(
            label(tr("Add to corpus")), self, None, button(tr("Cancel"), dialog.reject), main
        )


class _Cells(QAbstractTableModel):
    columns: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()
    row_names: Sequence[str] = ()

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex = _TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: QModelIndex | QPersistentModelIndex = _TOP) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        names = self.columns if orientation == Qt.Orientation.Horizontal else self.row_names
        if section >= len(names) or role not in (_Role.DisplayRole, _Role.ToolTipRole):
            return None
        return names[section] if role == _Role.DisplayRole else tooltip(names[section])

    def data(self, index: QModelIndex | QPersistentModelIndex, role: int = 0) -> Any:
        text = self.rows[index.row()][index.column()][:1000]
        if role == _Role.ToolTipRole:
            return tooltip(text)
        return " ".join(text.split()) if role == _Role.DisplayRole else None


class TextGrid(QTableView):
    """Read-only cells. One column takes the room that the others leave."""

    _NARROWEST_STRETCH, _ROOMY_STRETCH = 220, 420

    def __init__(self, name: str) -> None:
        super().__init__(wordWrap=False, showGrid=False)
        self.setTabKeyNavigation(False)
        self._cells = _Cells(self)
        self._stretch = 0
        self._fitter = ColumnFitter(self)
        self.setModel(self._cells)
        self.setAccessibleName(name)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().setDefaultSectionSize(line_height(self.font()) + 8)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.horizontalHeader().setHighlightSections(False)

    def show_cells(
        self,
        columns: Sequence[str],
        rows: Sequence[Sequence[str]],
        stretch: int,
        row_names: Sequence[str] = (),
    ) -> None:
        self._cells.beginResetModel()
        self._cells.columns, self._cells.rows, self._cells.row_names = columns, rows, row_names
        self._cells.endResetModel()
        self.verticalHeader().setVisible(bool(row_names))
        widths = [
            measured(self, heading, (row[at] for row in sampled(rows)), numeric=False)
            for at, heading in enumerate(columns)
        ]
        if widths:
            widths[stretch] = Width(self._NARROWEST_STRETCH, self._ROOMY_STRETCH, fills=True)
        self._fitter.fit(widths)
        self._stretch = stretch
        self._reveal()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._reveal()

    def _reveal(self) -> None:
        """In a wide survey, the column of text is often the last."""
        self.updateGeometries()
        self.scrollTo(self._cells.index(0, self._stretch))
