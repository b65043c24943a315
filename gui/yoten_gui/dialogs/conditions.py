"""Editors for one metadata field. Each reads and writes the filters that `--where` takes."""

import csv

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QComboBox, QListView, QListWidget, QListWidgetItem, QWidget

from yoten.corpus.face import Field, quoted
from yoten.messages import tr
from yoten_gui.fonts import line_height
from yoten_gui.widgets.basics import column, label, row, tooltip

_MOST_CHOICES = 200
_USUAL_WIDTH, _MOST_LINES = 400, 4  # of a list of categories


class Conditions(QWidget):
    changed = Signal()

    def __init__(self, field: Field) -> None:
        super().__init__()
        self.field = field

    def conditions(self) -> list[str]:
        raise NotImplementedError

    def take(self, condition: str) -> bool:
        """Show `condition` if it is one that this editor writes."""
        raise NotImplementedError

    def clear(self) -> None:
        raise NotImplementedError


class Range(Conditions):
    """Numbers or dates between two ends, chosen or typed. Either end may be left open."""

    def __init__(self, field: Field) -> None:
        super().__init__(field)
        months = field.kind == "date"
        values = list(dict.fromkeys(str(value)[: 7 if months else None] for value in field.values))
        offered = values if len(values) <= _MOST_CHOICES else [values[0], values[-1]]
        self.low = self._end(tr("Lowest {field}", field=field.name), offered, values[0])
        self.high = self._end(tr("Highest {field}", field=field.name), offered, values[-1])
        self._ends = {f"{field.name}>=": self.low, f"{field.name}<=": self.high}
        self.setLayout(row(self.low, label("–", "muted"), self.high, None))
        self.setFocusProxy(self.low)

    def conditions(self) -> list[str]:
        typed = {start: end.currentText().strip() for start, end in self._ends.items()}
        return [start + text for start, text in typed.items() if text]

    def take(self, condition: str) -> bool:
        for start, end in self._ends.items():
            if condition.startswith(start) and not end.currentText():
                end.setEditText(condition.removeprefix(start))
                return True
        return False

    def clear(self) -> None:
        self.low.setCurrentIndex(0)
        self.high.setCurrentIndex(0)
        self.low.clearEditText()
        self.high.clearEditText()

    def _end(self, name: str, offered: list[str], hint: str) -> QComboBox:
        end = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        end.setCompleter(None)  # type: ignore[arg-type]  # or typing 1 would give 10
        end.addItems(["", *offered])
        end.setAccessibleName(name)
        end.setMinimumWidth(130)
        if (line := end.lineEdit()) is not None:
            line.setPlaceholderText(hint)
        end.editTextChanged.connect(self.changed)
        return end


class Categories(Conditions):
    """Any of the ticked values, or any value at all if none is ticked."""

    def __init__(self, field: Field) -> None:
        super().__init__(field)
        self.list = _TickList()
        self.list.setAccessibleName(field.name)
        self.list.setFlow(QListView.Flow.LeftToRight)
        self.list.setWrapping(True)
        self.list.setResizeMode(QListView.ResizeMode.Adjust)
        self.list.setSelectionMode(QListView.SelectionMode.NoSelection)
        self._items = {str(value): self._item(str(value)) for value in field.values[:_MOST_CHOICES]}
        width = sum(item.sizeHint().width() for item in self._items.values())
        lines = min(1 + width // _USUAL_WIDTH, _MOST_LINES)
        self.list.setFixedHeight(lines * self.list.sizeHintForRow(0) + 6)
        self.list.itemChanged.connect(self.changed)
        layout = column(self.list, gap=2)
        self.setLayout(layout)
        self.setFocusProxy(self.list)
        if len(field.values) > _MOST_CHOICES:
            note = tr(
                "The {shown} commonest of {all} values. Type others below.",
                shown=_MOST_CHOICES,
                all=f"{len(field.values):,}",
            )
            layout.addWidget(label(note, "caption", wrap=True))

    def conditions(self) -> list[str]:
        ticked = [
            v for v, item in self._items.items() if item.checkState() == Qt.CheckState.Checked
        ]
        return [self._condition(ticked)] if ticked else []

    def take(self, condition: str) -> bool:
        listed = condition.removeprefix(f"{self.field.name}=")
        spellings = {" ".join(value.split()): value for value in self._items}
        values = next(csv.reader([" ".join(listed.split())], skipinitialspace=True), [])
        if listed == condition or self.conditions() or not values:
            return False
        if not spellings.keys() >= set(values):
            return False
        for value in values:
            self.tick(spellings[value])
        return True

    def tick(self, value: str) -> None:
        self._items[value].setCheckState(Qt.CheckState.Checked)

    def clear(self) -> None:
        for item in self._items.values():
            item.setCheckState(Qt.CheckState.Unchecked)

    def _condition(self, values: list[str]) -> str:
        return f"{self.field.name}={', '.join(map(quoted, values))}"

    def _item(self, value: str) -> QListWidgetItem:
        text = " ".join(value.split())
        item = QListWidgetItem(text if len(text) <= 36 else text[:35] + "…", self.list)
        metrics = self.fontMetrics()  # Qt's own estimate leaves no room for a styled check box
        item.setSizeHint(
            QSize(metrics.horizontalAdvance(item.text()) + 48, line_height(self.list.font()) + 6)
        )
        item.setToolTip(tooltip(value[:1000]))
        item.setCheckState(Qt.CheckState.Unchecked)
        return item


class _TickList(QListWidget):
    """A click on the words ticks the box, as it does on any check box."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (item := self.itemAt(event.position().toPoint())) is not None:
            ticked = item.checkState() == Qt.CheckState.Checked
            item.setCheckState(Qt.CheckState.Unchecked if ticked else Qt.CheckState.Checked)
            self.setCurrentItem(item)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """The press has done it all."""


def editor_for(field: Field) -> Conditions:
    return Categories(field) if field.kind == "category" else Range(field)
