"""Editing one item: its words, and which of its quotations or rows appear."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QPlainTextEdit

from yoten.export.face import Item, cell_texts
from yoten.messages import tr
from yoten_gui import theme
from yoten_gui.widgets.basics import button, named, tooltip
from yoten_gui.widgets.panel import Panel

_TICKED, _CLEAR = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class ItemForm(Panel):
    typed = Signal(object)  # the Item as it now is
    ticked = Signal(object)  # likewise
    row_chosen = Signal(int)

    def __init__(self) -> None:
        self.line = named(QLineEdit(), tr("Title"))
        self.note = named(QPlainTextEdit(tabChangesFocus=True), tr("Note"))
        self.rows = named(QListWidget(), tr("Tick what should appear"))
        super().__init__("", self.line, self.note, self.rows)
        self._item: Item | None = None
        self.rows.setUniformItemSizes(True)
        self.rows.setProperty("role", "bare")
        self.rows.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.body.setContentsMargins(theme.GAP, 0, theme.GAP, 3)
        self.body.setSpacing(4)
        self.body.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.tick_all = button(tr("All"), lambda: self._tick(range(self.rows.count())), "link")
        self.tick_none = button(tr("None"), lambda: self._tick(range(0)), "link")
        self.tools.addWidget(self.tick_all)
        self.tools.addWidget(self.tick_none)
        self.line.textEdited.connect(self._type)
        self.note.textChanged.connect(lambda: self._type(self.note.toPlainText()))
        self.rows.itemChanged.connect(self._toggle)
        self.rows.currentRowChanged.connect(self.row_chosen)
        self.show_item(None)

    def show_item(self, item: Item | None) -> None:
        """Leaves the cursor and the scroll bar alone where they belong to the same item."""
        before, self._item = self._item, None  # so that filling in is not taken for an edit
        kind, text = (item.kind, item.text) if item else ("", "")
        if self.line.text() != text:
            self.line.setText(text)
        if self.note.toPlainText() != text:
            self.note.setPlainText(text)
        self.rows.blockSignals(True)
        if not (item and before and item.clipping is before.clipping):
            self._list_rows(item)
        shown = set(item.shown if item else ())
        for row in range(self.rows.count()):
            self.rows.item(row).setCheckState(_TICKED if row in shown else _CLEAR)
        self.rows.blockSignals(False)
        self.line.setVisible(kind in ("heading", "finding"))
        self.note.setVisible(kind == "note")
        has_rows = self.rows.count() > 0
        for part in (self.rows, self.tick_all, self.tick_none):
            part.setVisible(has_rows)
        titles = {"heading": tr("Heading"), "note": tr("Note"), "finding": tr("Title")}
        hint = tr("Choose an item to edit it.") if item is None else ""
        self.set_title(self.rows.accessibleName() if has_rows else titles.get(kind, ""), hint)
        self.line.setPlaceholderText(titles.get(kind, ""))
        self._item = item

    def start_typing(self) -> None:
        (self.line if self.note.isHidden() else self.note).setFocus()

    def _list_rows(self, item: Item | None) -> None:
        self.rows.clear()
        if item is None or (clipping := item.clipping) is None:
            return
        texts = [passage.quotation.text for passage in clipping.passages]
        texts += map(" · ".join, cell_texts(clipping.table) if clipping.table else ())
        self.rows.setFont(theme.text_font(next((p.language for p in clipping.passages), None)))
        for text in texts:
            QListWidgetItem(" ".join(text[:200].split()), self.rows).setToolTip(tooltip(text[:999]))

    def _type(self, text: str) -> None:
        if self._item is not None:
            self.typed.emit(replace(self._item, text=text))

    def _toggle(self) -> None:
        rows = range(self.rows.count())
        self._tick([row for row in rows if self.rows.item(row).checkState() == _TICKED])

    def _tick(self, rows: range | list[int]) -> None:
        if self._item is not None:
            self.ticked.emit(replace(self._item, shown=tuple(rows)))
