"""A sortable view of a plain `Table`, which can be exported and added to the brief."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeAlias

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QKeySequence, QPainter
from PySide6.QtWidgets import (
    QApplication,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from yoten.corpus.face import Language
from yoten.export.face import Cell, Clipping, Table, cell_formats, delimited, write_table
from yoten.messages import tr
from yoten_gui import keys, theme
from yoten_gui.fonts import line_height
from yoten_gui.widgets import saving
from yoten_gui.widgets.basics import action, tooltip
from yoten_gui.widgets.fitting import ColumnFitter, Width, measured, sampled
from yoten_gui.widgets.frozen import FrozenColumn
from yoten_gui.widgets.headings import meaning_of
from yoten_gui.widgets.panel import Host, Panel

Index: TypeAlias = QModelIndex | QPersistentModelIndex

_TOP = QModelIndex()
_BAR_ROLE = Qt.ItemDataRole.UserRole
# Looked up once: a view asks for seven roles of every cell that it paints.
_DISPLAY, _TOOLTIP = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole
_ALIGNMENT, _DECORATION = Qt.ItemDataRole.TextAlignmentRole, Qt.ItemDataRole.DecorationRole
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_MARKER_WIDTH = 24


class _Model(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.load(Table("", (), ()), (), (), ())

    def load(
        self, table: Table, row_keys: Sequence[int], bars: Collection[int], percent: Collection[int]
    ) -> None:
        self.beginResetModel()
        self.table, self._keys, self.percent = table, row_keys, percent
        self.formats = cell_formats(replace(table, percent=tuple(percent)))
        self.order = list(range(len(table.rows)))
        self.numeric = [
            not any(isinstance(row[column], str) for row in table.rows[:200])
            for column in range(len(table.columns))
        ]
        self._tops = {
            column: max((_size(row[column]) for row in table.rows), default=0) for column in bars
        }
        self.endResetModel()

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.order)

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.table.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.numeric):
            return None
        if role == _ALIGNMENT:
            return _RIGHT if self.numeric[section] else _LEFT
        if role == _TOOLTIP:
            heading = self.table.columns[section]
            return tooltip("\n".join(filter(None, (heading, meaning_of(heading)))))
        return self.table.columns[section] if role == _DISPLAY else None

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        row, column = self.order[index.row()], index.column()
        cell = self.table.rows[row][column]
        if role == _DISPLAY:
            return " ".join(self.formats[column](cell)[:300].split())
        if role == _TOOLTIP and isinstance(cell, str):
            return tooltip(cell[:1000])
        if role == _ALIGNMENT:
            return _RIGHT if self.numeric[column] else _LEFT
        if role == _DECORATION and column == 0 and self._keys:
            return keys.icon(self._keys[row])
        if role == _BAR_ROLE and self._tops.get(column):
            return _size(cell) / self._tops[column]
        return None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self.layoutAboutToBeChanged.emit()
        held = self.persistentIndexList()
        rows = [self.order[index.row()] for index in held]
        self.order = list(range(len(self.table.rows)))
        if 0 <= column < len(self.table.columns):
            cells = [row[column] for row in self.table.rows]
            self.order = _sorted(cells, descending=order == Qt.SortOrder.DescendingOrder)
        places = {row: place for place, row in enumerate(self.order)} if held else {}
        moved = [self.index(places[row], old.column()) for row, old in zip(rows, held, strict=True)]
        self.changePersistentIndexList(held, moved)
        self.layoutChanged.emit()


def _size(cell: Cell) -> float:
    return abs(cell) if isinstance(cell, int | float) else 0


def _sorted(cells: Sequence[Any], *, descending: bool) -> list[int]:
    """Order rows by their cells: numbers, then text, then empty cells, in either direction."""
    order = []
    for kind in (int | float, str):
        rows = [row for row, cell in enumerate(cells) if isinstance(cell, kind)]
        order += sorted(rows, key=cells.__getitem__, reverse=descending)
    return order + [
        row for row, cell in enumerate(cells) if not isinstance(cell, int | float | str)
    ]


class _Bars(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        if share := index.data(_BAR_ROLE):
            bar = option.rect.adjusted(4, 5, -1, -5)  # type: ignore[attr-defined]
            bar.setLeft(bar.right() - round(bar.width() * share))
            painter.fillRect(bar, theme.tint(theme.colours().accent, 0.18))


class ResultTable(Panel):
    """Rows are always numbered as in the `Table` given, however the user has sorted them."""

    row_selected = Signal(int)
    row_activated = Signal(int)  # by double click or Enter
    cell_clicked = Signal(int, int)

    def __init__(self, host: Host) -> None:
        self.view = view = QTableView(showGrid=False, wordWrap=False)
        view.setTabKeyNavigation(False)
        super().__init__("", view)
        self._host = host
        self._fitter = ColumnFitter(view)
        self.frozen: FrozenColumn | None = None
        view.horizontalScrollBar().valueChanged.connect(self._freeze)
        self._model = model = _Model(view)
        self._bars = _Bars(view)
        view.setModel(model)
        view.setProperty("role", "bare")
        view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        view.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        view.verticalHeader().hide()
        view.verticalHeader().setDefaultSectionSize(line_height(view.font()) + 8)
        view.horizontalHeader().setHighlightSections(False)
        view.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        view.horizontalHeader().setSortIndicatorClearable(True)
        view.setSortingEnabled(True)
        self.body.setContentsMargins(5, 0, 2, 0)
        view.selectionModel().currentRowChanged.connect(self._select)
        view.activated.connect(lambda at: self.row_activated.emit(model.order[at.row()]))
        view.clicked.connect(lambda at: self.cell_clicked.emit(model.order[at.row()], at.column()))
        copy = action(view, tr("Copy"), self.copy, QKeySequence.StandardKey.Copy)
        copy.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.menu_button = saving.export_button(self.add_to_brief, self.export, "xlsx", "csv")
        self.menu = self.menu_button.menu()
        self.tools.addWidget(self.menu_button)

    def show_table(
        self,
        table: Table,
        caption: str = "",
        *,
        language: Language | None = None,
        row_keys: Sequence[int] = (),
        bars: Collection[int] = (),
        percent: Collection[int] = (),
        on_screen: int | None = None,
    ) -> None:
        """`bars` and `percent` are the columns drawn with a bar, and shown as percentages.

        Columns after the first `on_screen` are only exported.
        """
        self.set_title(table.title, caption)
        self.view.setAccessibleName(table.title)
        self.view.setFont(theme.text_font(language))
        self._model.load(table, row_keys, bars, percent)
        self.view.horizontalHeader().setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        for column in range(len(table.columns)):
            self.view.setItemDelegateForColumn(column, self._bars if column in bars else None)  # type: ignore[arg-type]
            self.view.setColumnHidden(column, on_screen is not None and column >= on_screen)
        self._fitter.fit(self.column_widths(table, marked=bool(row_keys)))

    def column_widths(self, table: Table, *, marked: bool) -> list[Width]:
        """Fit a sample of the rows, and give the widest text the room that is left."""
        model, sample = self._model, sampled(table.rows)
        widths = [
            measured(
                self.view,
                heading,
                (model.formats[column](row[column]) for row in sample),
                numeric=model.numeric[column],
                marker=_MARKER_WIDTH * (marked and column == 0),
            )
            for column, heading in enumerate(table.columns)
            if not self.view.isColumnHidden(column)
        ]
        if widths:
            at = max(range(len(widths)), key=lambda at: (not model.numeric[at], widths[at].wanted))
            widths[at] = replace(widths[at], fills=True)
        return widths

    def table(self) -> Table:
        """Return the table in the order shown."""
        table = self._model.table
        rows = [table.rows[row] for row in self._model.order]
        return Table(table.title, table.columns, rows, tuple(self._model.percent))

    def selected_rows(self) -> list[int]:
        places = sorted(index.row() for index in self.view.selectionModel().selectedRows())
        return [self._model.order[place] for place in places]

    def select_row(self, row: int) -> None:
        if 0 <= row < len(self._model.order):
            self.view.setCurrentIndex(self._model.index(self._model.order.index(row), 0))

    def copy(self) -> None:
        table = self._model.table
        rows = [table.rows[row] for row in self.selected_rows()]
        QApplication.clipboard().setText(delimited(Table("", table.columns, rows), "\t"))

    def add_to_brief(self) -> None:
        table = self.table()
        self._host.add_to_brief(Clipping(table.title, table=table, caption=self.caption.text()))

    def export(self, suffix: str) -> None:
        table = self.table()
        saving.export(self._host.session, self, table.title, suffix, partial(write_table, table))

    def _freeze(self) -> None:
        if self.frozen is None:  # few tables are wide enough ever to need it
            self.frozen = FrozenColumn(self.view)

    def _select(self, current: QModelIndex) -> None:
        if current.isValid():
            self.row_selected.emit(self._model.order[current.row()])
