"""The order in which the Tab key visits controls."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QSplitter, QWidget


def follow_layout(root: QWidget) -> None:
    """Qt's order is that of creation, and tabs and columns are created as they are needed."""
    for earlier, later in pairwise(_controls(root)):
        QWidget.setTabOrder(earlier, later)


def _controls(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from _controls(item.widget() or item.layout())
    elif part is None or not part.isVisible():
        return
    elif isinstance(part, QSplitter):
        for place in range(part.count()):
            yield from _controls(part.widget(place))
    elif isinstance(part, QScrollArea):
        yield from _controls(part.widget())
    elif part.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield part
    else:
        yield from _controls(part.layout())
