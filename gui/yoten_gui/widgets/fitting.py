"""Sharing a table's width between its columns, so that it scrolls sideways only if it must."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTableView

T = TypeVar("T")

PADDING = 14  # of a cell, on both sides together

_SAMPLED_ROWS = 15
_SORT_ARROW = 14
_WIDEST, _LEGIBLE = 320, 200
_NARROWEST_TEXT, _NARROWEST_HEADING = 90, 100  # where either has to be shortened
_MEASURED_CHARACTERS = 60


@dataclass(frozen=True)
class Width:
    least: int
    wanted: int
    fills: bool = False  # takes a share of any room that is left over


def sampled(rows: Sequence[T]) -> list[T]:
    """Return the rows to measure: the first, some from all through, and the last."""
    return [*rows[:_SAMPLED_ROWS], *rows[:: len(rows) // _SAMPLED_ROWS + 1], *rows[-1:]]


def measured(
    view: QTableView, heading: str, texts: Iterable[str], *, numeric: bool, marker: int = 0
) -> Width:
    """Text and long headings may be shortened, but never a number. `marker` is room for an icon."""
    measure = view.fontMetrics().horizontalAdvance
    head = max(map(measure, heading.split("\n"))) + PADDING
    cells = max((measure(text[:_MEASURED_CHARACTERS]) for text in texts), default=0)
    cells += PADDING + marker
    shortened = cells if numeric else min(cells, _NARROWEST_TEXT + marker)
    least = max(min(head, _NARROWEST_HEADING), shortened)
    return Width(least, max(least, min(max(head, cells), _WIDEST)))


def shared(widths: Sequence[Width], room: int) -> list[int]:
    """Short of room, each column gives up the same part of what it can spare."""
    least, wanted = sum(each.least for each in widths), sum(each.wanted for each in widths)
    if room < least:  # it scrolls in any case, so the names may as well be legible
        return [min(each.wanted, max(each.least, _LEGIBLE * each.fills)) for each in widths]
    if room < wanted:
        spare, slack = room - least, wanted - least
        return [each.least + (each.wanted - each.least) * spare // slack for each in widths]
    air = min((room - wanted) // max(len(widths), 1), _SORT_ARROW)
    extra = (room - wanted - air * len(widths)) // max(sum(each.fills for each in widths), 1)
    return [each.wanted + air + extra * each.fills for each in widths]


class ColumnFitter(QObject):
    """Follows the width of `view`, until the user drags a column."""

    def __init__(self, view: QTableView) -> None:
        super().__init__(view)
        self._view, self._header = view, view.horizontalHeader()
        self._widths: Sequence[Width] = ()
        self._sizes: list[int] = []
        self._header.setMinimumSectionSize(PADDING)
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
