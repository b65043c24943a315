"""Sharing a table's width between its columns, so that it scrolls sideways only if it must."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTableView

SAMPLED_ROWS = 30
PADDING = 14  # of a cell, on both sides together

_SORT_ARROW = 14
_WIDEST = 320
_NARROWEST_TEXT, _NARROWEST_HEADING = 90, 100  # where either has to be shortened
_MEASURED_CHARACTERS = 60


@dataclass(frozen=True)
class Width:
    least: int
    wanted: int
    fills: bool = False  # takes a share of any room that is left over


def measured(
    view: QTableView, heading: str, texts: Iterable[str], *, numeric: bool, marker: int = 0
) -> Width:
    """Text and long headings may be shortened, but never a number. `marker` is room for an icon."""
    measure = view.fontMetrics().horizontalAdvance
    head = max(map(measure, heading.split("\n"))) + PADDING
    cells = max((measure(text[:_MEASURED_CHARACTERS]) for text in texts), default=0)
    cells += PADDING + marker
    least = max(min(head, _NARROWEST_HEADING), cells if numeric else min(cells, _NARROWEST_TEXT))
    return Width(least, max(least, min(max(head + _SORT_ARROW, cells + 4), _WIDEST)))


def shared(widths: Sequence[Width], room: int) -> list[int]:
    """Short of room, each column gives up the same part of what it can spare."""
    least, wanted = sum(each.least for each in widths), sum(each.wanted for each in widths)
    if room <= least:
        return [each.least for each in widths]
    if room < wanted:
        spare, slack = room - least, wanted - least
        return [each.least + (each.wanted - each.least) * spare // slack for each in widths]
    extra = (room - wanted) // max(sum(each.fills for each in widths), 1)
    return [each.wanted + extra * each.fills for each in widths]


class ColumnFitter(QObject):
    """Follows the width of `view`, until the user drags a column."""

    def __init__(self, view: QTableView) -> None:
        super().__init__(view)
        self._view, self._header = view, view.horizontalHeader()
        self._widths: Sequence[Width] = ()
        self._sizes: list[int] = []
        self._header.setTextElideMode(Qt.TextElideMode.ElideRight)
        view.viewport().installEventFilter(self)

    def fit(self, widths: Sequence[Width]) -> None:
        self._widths = widths
        self._resize()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent) and self._sizes == self._present_sizes():
            self._resize()
        return False

    def _resize(self) -> None:
        for column, size in enumerate(shared(self._widths, self._view.viewport().width())):
            self._header.resizeSection(column, size)
        self._sizes = self._present_sizes()

    def _present_sizes(self) -> list[int]:
        return [self._header.sectionSize(column) for column in range(len(self._widths))]
