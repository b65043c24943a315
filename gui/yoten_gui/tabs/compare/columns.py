"""The columns side by side, which the reader can hide, reorder and widen."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QScrollArea

from yoten.messages import tr
from yoten.summaries.face import DEFAULT_METHODS, Summary
from yoten_gui.tabs.compare.arrangement import Arrangement
from yoten_gui.tabs.compare.column import Column
from yoten_gui.widgets.basics import action, split
from yoten_gui.widgets.panel import Host

_NARROWEST = 186
# The usual columns squeeze rather than scroll when the settings open on a small screen.
_NARROWEST_USUAL = 146
_WIDE = 460


class Columns(QScrollArea):
    """Iterates over the run's columns, in the run's order and hidden or not.

    It scrolls sideways when more methods are shown than stay readable.
    """

    made = Signal(object)  # Column
    arranged = Signal()

    def __init__(self, host: Host, arrangement: Arrangement) -> None:
        super().__init__(widgetResizable=True)
        self._host, self._arrangement = host, arrangement
        self._made: dict[str, Column] = {}
        self._methods: Sequence[str] = ()
        self._wide: Column | None = None
        self.in_view: list[Column] = []
        self._splitter = split()
        self._splitter.setHandleWidth(6)
        self.setProperty("role", "bare")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWidget(self._splitter)

    def __iter__(self) -> Iterator[Column]:
        return map(self.of, self._methods)

    def of(self, method_id: str) -> Column:
        if method_id not in self._made:
            self._made[method_id] = made = Column(self._host, method_id)
            made.hide()
            self._splitter.addWidget(made)
            self._add_commands(made)
            self.made.emit(made)
        return self._made[method_id]

    def begin(self, method_ids: Sequence[str]) -> None:
        """Show these methods' columns, empty."""
        self._methods = method_ids
        for column in self:
            column.begin()
        self._arrange()

    def summaries(self) -> tuple[Summary, ...]:
        return tuple(column.summary for column in self if column.summary is not None)

    def set_hidden(self, column: Column, hidden: bool) -> None:
        if not hidden or len(self.in_view) > 1:
            if hidden and column.isAncestorOf(self.window().focusWidget()):
                (self._beside(column, 1) or self.in_view[-2]).view.setFocus()
            self._arrangement.set_hidden(column.method_id, hidden)
            self._arrange()

    def shift(self, column: Column, by: int) -> None:
        if (neighbour := self._beside(column, by)) is not None:
            self._arrangement.move(column.method_id, neighbour.method_id)
            self._arrange()
            self.ensureWidgetVisible(column)

    def widen(self, column: Column) -> None:
        """Give one column the room that the others can spare, or take it back."""
        self._wide = None if column is self._wide else column
        self._share_room()

    def _arrange(self) -> None:
        shown = [self.of(each) for each in self._arrangement.shown(self._methods)]
        if shown != self.in_view:
            before, self.in_view = self.in_view, shown
            for place, column in enumerate(shown):
                self._splitter.insertWidget(place, column)
            for column in self._made.values():
                column.setVisible(column in shown)
            if set(shown) != set(before):
                self._share_room()
        self.arranged.emit()

    def _share_room(self) -> None:
        least = _NARROWEST_USUAL if len(self.in_view) <= len(DEFAULT_METHODS) else _NARROWEST
        room, others = self.viewport().width(), len(self.in_view) - 1
        rest = (room - max(_WIDE, room * 2 // (others + 2))) // max(others, 1)
        sizes = [_WIDE] * self._splitter.count()  # only their ratios count
        for place, column in enumerate(self.in_view):
            column.setMinimumWidth(least)
            if self._wide in self.in_view:
                sizes[place] = max(room - rest * others if column is self._wide else rest, least)
        self._splitter.setSizes(sizes)

    def _beside(self, column: Column, by: int) -> Column | None:
        place = self.in_view.index(column) + by
        return self.in_view[place] if 0 <= place < len(self.in_view) else None

    def _step(self, column: Column, by: int) -> None:
        """Go to the same row of the next column that has sentences."""
        place = self.in_view.index(column)
        if beyond := [each for each in self.in_view[place::by][1:] if each.view.entries]:
            view = beyond[0].view
            view.setFocus()
            view.choose(min(max(column.view.currentIndex().row(), 0), len(view.entries) - 1))
            self.ensureWidgetVisible(beyond[0])

    def _drag(self, column: Column, to: QPoint) -> None:
        """It changes places once it would be under the pointer, or a narrow one would flicker."""
        x = self._splitter.mapFromGlobal(to).x()
        left, right = self._beside(column, -1), self._beside(column, 1)
        if left is not None and x < min(left.x() + column.width(), column.x()):
            self.shift(column, -1)
        elif right is not None and x > max(column.x() + right.width(), right.x()):
            self.shift(column, 1)

    def _add_commands(self, column: Column) -> None:
        column.dragged.connect(partial(self._drag, column))
        column.double_clicked.connect(partial(self.widen, column))
        column.menu.addSeparator()
        widen = _command(column, tr("Widen"), partial(self.widen, column), "W")
        widen.setCheckable(True)
        column.menu.aboutToShow.connect(lambda: widen.setChecked(column is self._wide))
        _command(column, tr("Move left"), partial(self.shift, column, -1), "Shift+Left")
        _command(column, tr("Move right"), partial(self.shift, column, 1), "Shift+Right")
        _command(column, tr("Hide"), partial(self.set_hidden, column, True), "H")
        _command(column, "", partial(self._step, column, -1), "Left")
        _command(column, "", partial(self._step, column, 1), "Right")


def _command(column: Column, text: str, does: Callable[[], object], key: str) -> QAction:
    """Its key works while the keyboard is in the column. With a `text` it is in the menu too."""
    made = action(column, text, does, key)
    made.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    if text:
        column.menu.addAction(made)
    return made
