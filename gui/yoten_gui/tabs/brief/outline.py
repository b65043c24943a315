"""The brief's items as a list, to be chosen, dragged and removed."""

from collections.abc import Iterable, Mapping, Sequence

from PySide6.QtCore import QItemSelectionModel, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QColor, QDropEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from yoten.export.face import Item, question_of
from yoten.messages import tr
from yoten_gui import theme
from yoten_gui.fonts import line_height
from yoten_gui.widgets.basics import tooltip

_INDENT = "    "


class Outline(QListWidget):
    """Shows what it is given. It asks for a move, and never makes one itself."""

    move_requested = Signal(int)  # of the selection, to before this place

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "bare")
        self.setAccessibleName(tr("Outline"))
        self.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)

    def show_items(self, items: Sequence[Item], selected: Iterable[int]) -> None:
        self.blockSignals(True)
        while self.count() > len(items):
            self.takeItem(self.count() - 1)
        is_under_heading = False
        for place, item in enumerate(items):
            if place == self.count():
                self.addItem("")
            is_under_heading |= item.kind == "heading"
            self._fill(self.item(place), item, is_under_heading)
        self.clearSelection()
        for place in selected:
            self.setCurrentRow(place, QItemSelectionModel.SelectionFlag.Select)
        self.blockSignals(False)

    def mark_stale(self, items: Sequence[Item], causes: Mapping[int, str]) -> None:
        for place, item in enumerate(items[: self.count()]):
            row, cause, name = self.item(place), causes.get(place, ""), _name(item)
            indent = _INDENT * row.text().startswith(_INDENT)
            row.setText(f"{indent}{tr('Stale')} · {name}" if cause else indent + name)
            row.setToolTip(tooltip(f"{name}\n{cause}".strip()))
            colour = QColor(theme.colours().danger) if cause else None
            row.setData(Qt.ItemDataRole.ForegroundRole, colour)

    def places(self) -> list[int]:
        return sorted(index.row() for index in self.selectedIndexes())

    def place_at(self, point: QPoint) -> int:
        """Return the place before which something dropped at `point` belongs."""
        if not (index := self.indexAt(point)).isValid():
            return self.count()
        return index.row() + (point.y() > self.visualRect(index).center().y())

    def dropEvent(self, event: QDropEvent) -> None:
        # Told of a move, Qt would go on to remove the rows that were dragged.
        event.setDropAction(Qt.DropAction.IgnoreAction)
        self.stopAutoScroll()
        self.setState(QListWidget.State.NoState)
        self.move_requested.emit(self.place_at(event.position().toPoint()))

    def _fill(self, row: QListWidgetItem, item: Item, is_under_heading: bool) -> None:
        name, font = _name(item), self.font()
        font.setBold(item.kind == "heading")
        font.setItalic(item.kind == "note")
        row.setFont(font)
        row.setText(_INDENT * (is_under_heading and item.kind != "heading") + name)
        row.setSizeHint(QSize(0, line_height(self.font()) + 8))


def _name(item: Item) -> str:
    text = item.text
    if (clipping := item.clipping) is None:
        text = text.strip() or (tr("Heading") if item.kind == "heading" else tr("Note"))
    elif clipping.count is not None:
        text = f"{text} ({clipping.count:,})"
    elif not clipping.title and clipping.passages and text in ("", question_of(clipping)):
        text = clipping.passages[0].quotation.text
    elif question_of(clipping) and text != clipping.title:
        text = f"{text} · {clipping.title}"
    return " ".join(text[:300].split())
