"""A table of documents that works out only the cells in view. Others sort and search for it."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QSignalBlocker,
    Qt,
    Signal,
)
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QTableView

from yoten.corpus.face import Document
from yoten.messages import tr
from yoten.workspace.face import Column, Listing
from yoten_gui import theme
from yoten_gui.fonts import line_height
from yoten_gui.widgets.basics import tooltip
from yoten_gui.widgets.fitting import PADDING, ColumnFitter, Width, measured, sampled

_Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
_DISPLAY, _TOOLTIP = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole
_ALIGNMENT = Qt.ItemDataRole.TextAlignmentRole
_SIDES = (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight)
_ALIGNMENTS = [side | Qt.AlignmentFlag.AlignVCenter for side in _SIDES]
_NARROWEST_TEXT, _ROOMY_TEXT, _WIDEST_OTHER = 180, 360, 170
_BLOCK = 16  # rows
_LEAST_PIXELS_PER_BYTE = 3  # of UTF-8, in which a wide character has three


class _Model(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self._view = parent
        self.listing = Listing()
        self._usual_file = ""
        self._blocks: dict[int, list[Document]] = {}

    def load(self, listing: Listing) -> None:
        self.beginResetModel()
        self.listing, self._blocks = listing, {}
        files = {each.origin.file for each in (*listing.documents[:1], *listing.documents[-1:])}
        self._usual_file = f"{files.pop()}, " if len(files) == 1 else ""
        self.endResetModel()

    def text(self, column: Column, document: Document) -> str:
        """A file's name on every row would only hide the row's number."""
        text = column.text_of(document)
        return text.removeprefix(self._usual_file) if column.part == "source" else text

    def _document(self, row: int) -> Document:
        """A large corpus is read from the project, and each visit to it has its price."""
        block, within = divmod(row, _BLOCK)
        if block not in self._blocks:
            first = block * _BLOCK
            self._blocks[block] = list(self.listing.documents[first : first + _BLOCK])
        return self._blocks[block][within]

    def rowCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.listing.documents)

    def columnCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.listing.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.listing.columns):
            return None
        column = self.listing.columns[section]
        return _for_role(role, column, lambda: column.name)

    def data(self, index: _Index, role: int = _DISPLAY) -> Any:
        column = self.listing.columns[index.column()]
        document = self._document(index.row())
        if role != _DISPLAY:
            return _for_role(role, column, lambda: column.text_of(document))
        shown = _for_role(role, column, lambda: self.text(column, document))
        if column.part == "source":  # whose end tells the most
            room = self._view.columnWidth(index.column()) - PADDING + 1  # for rounding
            return self._view.fontMetrics().elidedText(shown, Qt.TextElideMode.ElideLeft, room)
        # Qt shapes all the text that it is given, which is most of the cost of scrolling.
        room = self._view.columnWidth(index.column()) // _LEAST_PIXELS_PER_BYTE
        start = shown.encode()[:room].decode(errors="ignore")
        return shown if start == shown else f"{start}…"


def _for_role(role: int, column: Column, text: Callable[[], str]) -> Any:
    if role == _DISPLAY:
        return " ".join(text()[:300].split())
    if role == _TOOLTIP:
        return tooltip(text()[:600])
    return _ALIGNMENTS[column.is_number] if role == _ALIGNMENT else None


class _Cells(QStyledItemDelegate):
    """Qt's own asks seven things of each cell and consults the style sheet, which is slow."""

    def __init__(self, model: _Model, view: QTableView) -> None:
        super().__init__(view)
        self._model = model

    def paint(self, painter: QPainter, option: Any, index: _Index) -> None:
        colours, box, state = theme.colours(), option.rect, option.state
        if state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, colours.selection)
        box = box.adjusted(PADDING // 2 - 1, 0, 1 - PADDING // 2, 0)
        shortened = Qt.TextElideMode.ElideRight
        text = painter.fontMetrics().elidedText(self._model.data(index), shortened, box.width())
        painter.setPen(colours.text)
        painter.drawText(box, self._model.data(index, _ALIGNMENT), text)


class DocumentTable(QTableView):
    sort_changed = Signal()
    current_changed = Signal()
    selection_changed = Signal()

    def __init__(self) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self._model = _Model(self)
        self._fitter = ColumnFitter(self)
        self.setModel(self._model)
        self.setItemDelegate(_Cells(self._model, self))
        self.setAccessibleName(tr("Documents"))
        self.setProperty("role", "bare")
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(line_height(self.font()) + 8)
        header = self.horizontalHeader()
        # To paint itself, a header asks of every row whether it is selected: give it none.
        header.setSelectionModel(QItemSelectionModel(self._model, self))
        header.sectionPressed.disconnect()
        header.sectionEntered.disconnect()
        header.setTextElideMode(Qt.TextElideMode.ElideRight)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        self.start_afresh()
        header.sortIndicatorChanged.connect(self.sort_changed)
        self.selectionModel().currentRowChanged.connect(self.current_changed)
        self.selectionModel().selectionChanged.connect(self.selection_changed)

    @property
    def listing(self) -> Listing:
        return self._model.listing

    def show_listing(self, listing: Listing) -> None:
        """A new search or order starts at the top; after an edit the user keeps their place."""
        edited = listing.corpus is not self.listing.corpus
        row = min(self.currentIndex().row(), len(listing.documents) - 1) if edited else 0
        scrolled = self.verticalScrollBar().value() if edited else 0
        refit = [c.name for c in listing.columns] != [c.name for c in self.listing.columns]
        self._model.load(listing)
        if listing.documents:
            self.setFont(theme.text_font(listing.documents[0].language))
            self.setCurrentIndex(self._model.index(max(row, 0), 0))
            self.updateGeometries()
            self.verticalScrollBar().setValue(scrolled)
        if refit:
            self._fitter.fit([self._width_of(column) for column in listing.columns])

    def sorting(self) -> tuple[Column | None, bool]:
        """Return the column to sort by, and whether downwards."""
        header, columns = self.horizontalHeader(), self.listing.columns
        section = header.sortIndicatorSection()
        descending = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        return columns[section] if 0 <= section < len(columns) else None, descending

    def start_afresh(self) -> None:
        """Forget the rows and their order, as for another corpus."""
        self._model.load(Listing())
        with QSignalBlocker(self):
            self.horizontalHeader().setSortIndicator(-1, Qt.SortOrder.AscendingOrder)

    def current(self) -> Document | None:
        index = self.currentIndex()
        return self.listing.documents[index.row()] if index.isValid() else None

    def selected(self) -> list[Document]:
        return [each for top, end in self._ranges() for each in self.listing.documents[top:end]]

    def selected_count(self) -> int:
        """It reads no document."""
        return sum(end - top for top, end in self._ranges())

    def _ranges(self) -> list[tuple[int, int]]:
        """`selectedRows` would make an index for each of 100,000 rows."""
        parts = self.selectionModel().selection()
        return sorted((parts.at(n).top(), parts.at(n).bottom() + 1) for n in range(parts.count()))

    def _width_of(self, column: Column) -> Width:
        if column.part == "text":
            return Width(_NARROWEST_TEXT, _ROOMY_TEXT, fills=True)
        texts = (self._model.text(column, each) for each in sampled(self.listing.documents))
        width = measured(self, column.name, texts, numeric=column.is_number)
        return Width(width.least, max(width.least, min(width.wanted, _WIDEST_OTHER)))
