"""One list of the sidebar, whose entries can be chosen, renamed in place and removed."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import (
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QToolButton,
    QWidget,
)

from yoten.messages import tr
from yoten_gui import theme
from yoten_gui.fonts import line_height
from yoten_gui.widgets.basics import action, boxed, column, label, row, tooltip

_CAPTION = Qt.ItemDataRole.UserRole
_WARNING = Qt.ItemDataRole.UserRole + 1
_SEQUEL = Qt.ItemDataRole.UserRole + 2
_INSET, _INDENT = 8, 12


@dataclass(frozen=True)
class Entry:
    key: Hashable
    name: str
    caption: str = ""
    warning: str = ""  # a word, shown before the caption
    tip: str = ""
    sequel: str = ""  # shown, indented, in place of a name that the entry above has too


class Section(QWidget):
    """Signals carry the entry's key. The list itself changes only in `show_entries`."""

    chosen = Signal(object)
    renamed = Signal(object, str)
    removed = Signal(object)

    def __init__(self, title: str, when_empty: str, add: QToolButton | None = None) -> None:
        super().__init__()
        self.entries: Sequence[Entry] = ()
        self.list = view = _List()
        view.setAccessibleName(title)
        view.setUniformItemSizes(True)
        view.setProperty("role", "bare")
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.setEditTriggers(QListWidget.EditTrigger.NoEditTriggers)
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        view.setMinimumSize(120, 44)
        view.setMouseTracking(True)
        delegate = _Delegate(view)
        delegate.renamed.connect(lambda at, name: self.renamed.emit(self.entries[at].key, name))
        view.setItemDelegate(delegate)
        view.clicked.connect(self.choose)
        view.returned.connect(self.choose)
        rename = action(view, tr("Rename"), lambda: view.edit(view.currentIndex()), "F2")
        remove = action(view, tr("Remove"), self.remove)
        remove.setShortcuts([QKeySequence("Del"), QKeySequence("Ctrl+Backspace")])
        for each in (rename, remove):
            each.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            each.setEnabled(False)
            view.currentRowChanged.connect(lambda at, each=each: each.setEnabled(at >= 0))
        hint = label(when_empty, "caption", wrap=True)
        hint.setContentsMargins(_INSET, 2, _INSET, 0)
        self._hint = boxed(column(hint, None))
        heading = row(label(title, "heading"), None, *([add] if add else []))
        heading.setContentsMargins(_INSET, 2, 0, 2)
        self.setLayout(column(heading, view, self._hint, gap=2))
        view.hide()

    def show_entries(self, entries: Sequence[Entry]) -> None:
        """An unchanged list is left alone, with any name that is being typed."""
        if entries == self.entries:
            return
        current, scrolled = self.current(), self.list.verticalScrollBar().value()
        self.list.clear()
        self.entries = entries
        for entry in entries:
            item = QListWidgetItem(entry.name, self.list)
            item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
            item.setData(_CAPTION, entry.caption)
            item.setData(_SEQUEL, entry.sequel)
            item.setData(_WARNING, entry.warning)
            about = (entry.warning, entry.sequel, entry.caption)
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, " ".join(about).strip())
            item.setToolTip(tooltip(entry.tip or entry.name))
        self.list.setVisible(bool(entries))
        self._hint.setVisible(not entries)
        self.select(current)
        self.list.verticalScrollBar().setValue(scrolled)

    def select(self, key: Hashable) -> None:
        keys = [entry.key for entry in self.entries]
        self.list.setCurrentRow(keys.index(key) if key in keys else -1)

    def choose(self) -> None:
        if (key := self.current()) is not None:
            self.chosen.emit(key)

    def remove(self) -> None:
        if (key := self.current()) is not None:
            self.removed.emit(key)

    def current(self) -> Hashable:
        return self.entries[at].key if (at := self.list.currentRow()) >= 0 else None


class _List(QListWidget):
    returned = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # `activated` means a click on some desktops, and on macOS does not mean Return.
        editing = self.state() == QListWidget.State.EditingState
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and not editing:
            self.returned.emit()
        else:
            super().keyPressEvent(event)


class _Delegate(QStyledItemDelegate):
    """Draws a name over a caption."""

    renamed = Signal(int, str)

    def sizeHint(self, option: Any, index: QModelIndex | QPersistentModelIndex) -> QSize:
        caption = line_height(theme.caption_font()) if index.data(_CAPTION) else 0
        return QSize(0, line_height(option.font) + caption + 8)

    def paint(
        self, painter: QPainter, option: Any, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        colours, state = theme.colours(), QStyle.StateFlag
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & (state.State_Selected | state.State_MouseOver):
            fill = colours.selection if option.state & state.State_Selected else colours.hover
            painter.setPen(colours.accent if option.state & state.State_HasFocus else fill)
            painter.setBrush(theme.tint(fill, 1))
            painter.drawRoundedRect(option.rect.toRectF().adjusted(0.5, 1.5, -0.5, -1.5), 6, 6)
        sequel = index.data(_SEQUEL)
        area = option.rect.adjusted(_INSET + _INDENT * bool(sequel), 4, -_INSET, -4)
        top, bottom = Qt.AlignmentFlag.AlignTop, Qt.AlignmentFlag.AlignBottom
        for text, font, colour, side in (
            (sequel or index.data(), option.font, colours.text, top),
            (index.data(_WARNING), theme.caption_font(), colours.danger, bottom),
            (index.data(_CAPTION), theme.caption_font(), colours.muted, bottom),
        ):
            metrics = QFontMetrics(font)
            line = " ".join(text[:200].split())
            painter.setFont(font)
            painter.setPen(colour)
            painter.drawText(
                area, side, metrics.elidedText(line, Qt.TextElideMode.ElideRight, area.width())
            )
            if side == bottom and line:
                area.setLeft(area.left() + metrics.horizontalAdvance(line) + 6)
        painter.restore()

    def setModelData(
        self, editor: QWidget, model: QAbstractItemModel, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        if isinstance(editor, QLineEdit) and editor.text() != index.data():
            self.renamed.emit(index.row(), editor.text())
