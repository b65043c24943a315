"""A list of quotations, each one click from its source."""

import dataclasses
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPoint, QSize, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QApplication,
    QListView,
    QMenu,
    QStyle,
    QStyledItemDelegate,
)

from yoten.corpus.face import Span
from yoten.export.face import Clipping, Table, write_table
from yoten.messages import tr
from yoten_gui import theme
from yoten_gui.widgets import saving
from yoten_gui.widgets.basics import action, tooltip
from yoten_gui.widgets.cards import Card, Entry, Link
from yoten_gui.widgets.panel import Host, Panel
from yoten_gui.widgets.table import Index

__all__ = ["Entry", "Link", "QuotationList", "QuotationView"]

_TOP = QModelIndex()
_SCROLL_BAR_ROOM = 9


class _Model(QAbstractListModel):
    entries: Sequence[Entry] = ()

    def __init__(self, view: "QuotationView") -> None:
        super().__init__(view)
        self._view = view

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role in (Qt.ItemDataRole.ToolTipRole, Qt.ItemDataRole.AccessibleDescriptionRole):
            entry = self._view.entry(index.row())
            shortened = (link.text for link in entry.links if link.is_count)
            lines = (entry.label, entry.citation, entry.detail, entry.tip, *shortened)
            about = "\n".join(filter(None, lines))
            return tooltip(about) if role == Qt.ItemDataRole.ToolTipRole else about
        text = self.entries[index.row()].quotation.text
        return text if role == Qt.ItemDataRole.DisplayRole else None


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "QuotationView") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: Any, index: Index) -> QSize:
        card = self._view.card(index.row())
        return QSize(card.width, card.height)

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        state, colours = QStyle.StateFlag, theme.colours()
        fill = (
            colours.hover if option.state & (state.State_MouseOver | state.State_HasFocus) else None
        )
        fill = colours.selection if option.state & state.State_Selected else fill
        painter.save()
        painter.translate(option.rect.topLeft())
        focused = bool(option.state & state.State_HasFocus)
        last = index.row() == len(self._view.entries) - 1
        self._view.card(index.row()).paint(painter, fill, focused=focused, last=last)
        painter.restore()


class QuotationView(QListView):
    """The cards alone. `QuotationList` puts them in a panel."""

    chosen = Signal(int)  # by the user, whose choice has been opened in the source pane
    menu_opening = Signal(object, int)  # add actions for this entry to the QMenu

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self._host = host
        self._model = _Model(self)
        self._cards: dict[int, Card] = {}
        self.make_card: Callable[[Entry, int], Card] = Card
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))
        self.setProperty("role", "bare")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setLayoutMode(QListView.LayoutMode.Batched)
        self.setBatchSize(12)
        self.verticalScrollBar().setSingleStep(14)
        host.session.citing_changed.connect(self.lay_out_again)

    @property
    def entries(self) -> Sequence[Entry]:
        return self._model.entries

    def set_entries(self, entries: Sequence[Entry]) -> None:
        self._model.beginResetModel()
        self._model.entries, self._cards = entries, {}
        self._model.endResetModel()

    def update_entries(self, entries: Sequence[Entry]) -> None:
        """Like `set_entries`, but the reader keeps their place and their selection."""
        row = self.currentIndex().row()
        selected = self.entries[row].quotation.span if row >= 0 else None
        if [each.quotation for each in entries] == [each.quotation for each in self.entries]:
            self._model.entries = entries
            for place, card in list(self._cards.items()):
                marks = card.entry.keys
                if not card.adopt(self.entry(place)):
                    del self._cards[place]
                    self.scheduleDelayedItemsLayout()
                elif card.entry.keys != marks:
                    self.update(self._model.index(place))
        else:
            self.set_entries(entries)
            self.select_span(selected)

    def lay_out_again(self) -> None:
        self._cards = {}
        self.scheduleDelayedItemsLayout()

    def entry(self, row: int) -> Entry:
        """Return an entry with its language and its cited fields filled in."""
        entry, corpus = self.entries[row], self._host.session.corpus
        cited = self._host.session.citing.citation(entry.quotation)
        if cited != entry.quotation.citation:
            entry = dataclasses.replace(entry, cited=cited)
        document = corpus and corpus.find(entry.quotation.document)
        if entry.language is None and document:
            return dataclasses.replace(entry, language=document.language)
        return entry

    def card(self, row: int) -> Card:
        # The same width with or without a scroll bar, so that its coming rewraps nothing.
        width = self.width() - _SCROLL_BAR_ROOM
        if row not in self._cards or self._cards[row].width != width:
            self._cards[row] = self.make_card(self.entry(row), width)
        return self._cards[row]

    def choose(self, row: int) -> None:
        """Select an entry and open it, as a click does."""
        self.setCurrentIndex(self._model.index(row))
        self._host.show_source(self.entries[row].quotation)
        self.chosen.emit(row)

    def select_span(self, span: Span | None) -> bool:
        """Select the entry that quotes `span` without opening it. Else select none."""
        rows = (row for row, entry in enumerate(self.entries) if entry.quotation.span == span)
        index = self._model.index(next(rows, -1))
        self.setCurrentIndex(index)
        return index.isValid()

    def menu_for(self, row: int) -> QMenu:
        entry, menu = self.entry(row), QMenu(self)
        self.menu_opening.emit(menu, row)
        clipping = Clipping(passages=(entry.passage(),))
        action(menu, tr("Add to brief"), partial(self._host.add_to_brief, clipping))
        action(menu, tr("Copy"), partial(QApplication.clipboard().setText, entry.quotation.text))
        menu.addSeparator()
        for link in entry.links:
            action(menu, link.text, link.open)
        return menu

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if any(card.width != self.width() - _SCROLL_BAR_ROOM for card in self._cards.values()):
            self.scheduleDelayedItemsLayout()  # which Qt would do only for a change of height

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        index = self.indexAt(event.pos()) if by_mouse else self.currentIndex()
        if index.isValid():
            self._open_menu(index.row(), event.globalPos())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        on_link = self._action_at(event.position().toPoint()) is not None
        shape = Qt.CursorShape.PointingHandCursor if on_link else Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(shape)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        act, index = self._action_at(point), self.indexAt(point)
        if index.isValid():
            self.choose(index.row())
        if act is not None and event.button() == Qt.MouseButton.LeftButton:
            act()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentIndex().row()
        if event.matches(QKeySequence.StandardKey.Copy) and before >= 0:
            QApplication.clipboard().setText(self.entries[before].quotation.text)
            return
        super().keyPressEvent(event)
        row = self.currentIndex().row()
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
        if row >= 0 and (row != before or entered):
            self.choose(row)

    def _open_menu(self, row: int, at: QPoint) -> None:
        menu = self.menu_for(row)
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(at)

    def _action_at(self, point: QPoint) -> Callable[[], object] | None:
        if not (index := self.indexAt(point)).isValid():
            return None
        card, within = self.card(index.row()), point - self.visualRect(index).topLeft()
        if card.menu_box.adjusted(-2, -4, 3, 4).contains(within):
            return partial(self._open_menu, index.row(), self.viewport().mapToGlobal(point))
        links = zip(card.entry.links, card.link_boxes, strict=True)
        return next((link.open for link, box in links if box.contains(within)), None)


class QuotationList(Panel):
    """Titled quotations, which can be exported and added to the brief together."""

    def __init__(self, host: Host) -> None:
        self.view = QuotationView(host)
        super().__init__("", self.view)
        self._host = host
        self.heading = ""  # in exports and the brief, where the title would not say enough
        self._counts: tuple[int | None, int | None] = (None, None)
        self.body.setContentsMargins(3, 0, 0, 0)
        self.menu_button = saving.export_button(self.add_to_brief, self.export, "xlsx", "csv")
        self.menu = self.menu_button.menu()
        self.tools.addWidget(self.menu_button)

    def show_entries(
        self,
        title: str,
        entries: Sequence[Entry],
        caption: str = "",
        *,
        count: int | None = None,
        out_of: int | None = None,
    ) -> None:
        """`count` documents `out_of` so many go to the brief with the quotations."""
        self.set_title(title, caption)
        self.view.setAccessibleName(title)
        self.view.set_entries(entries)
        self.menu_button.setEnabled(bool(entries))
        self._counts = (count, out_of)

    def add_to_brief(self) -> None:
        passages = tuple(self.view.entry(row).passage() for row in range(len(self.view.entries)))
        if passages:
            title = self.heading or self.title.text()
            self._host.add_to_brief(Clipping(title, passages, *self._counts))

    def export(self, suffix: str) -> None:
        rows = [
            (each.quotation.text, each.citation, each.quotation.document, _details(each))
            for each in map(self.view.entry, range(len(self.view.entries)))
        ]
        columns = (tr("Quotation"), tr("Source"), tr("Document"), tr("Details"))
        table = Table(self.heading or self.title.text(), columns, rows)
        saving.export(self._host.session, self, table.title, suffix, partial(write_table, table))


def _details(entry: Entry) -> str:
    return " · ".join(filter(None, (entry.detail, entry.remark, entry.label, entry.tip)))
