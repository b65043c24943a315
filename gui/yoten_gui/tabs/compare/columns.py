"""The columns side by side, kept in step with each other."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu, QScrollArea

from yoten.corpus.face import Language, Span
from yoten.summaries.face import DEFAULT_METHODS, Summary
from yoten_gui.tabs.compare.column import Column
from yoten_gui.tabs.compare.entries import entries_of, marks_of
from yoten_gui.widgets.basics import boxed, row
from yoten_gui.widgets.panel import Host
from yoten_gui.widgets.source import Mark

_NARROWEST = 186
# The usual columns squeeze rather than scroll when the settings open on a small screen.
_NARROWEST_USUAL = 146


class Columns(QScrollArea):
    """Scrolls sideways when more methods are shown than stay readable."""

    busy_changed = Signal()
    chosen = Signal(object, object)  # Column, Quotation
    menu_opening = Signal(object, object, object)  # QMenu, Column, Span
    restore_requested = Signal(object)  # Column
    documents_requested = Signal(str, object, object)  # title, ids, spans

    def __init__(self, host: Host) -> None:
        super().__init__(widgetResizable=True)
        self._host = host
        self._made: dict[str, Column] = {}
        self._shown: list[Column] = []
        self._row = row(gap=6)
        self.setProperty("role", "bare")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(boxed(self._row))

    def __iter__(self) -> Iterator[Column]:
        return iter(self._shown)

    def of(self, method_id: str) -> Column:
        if method_id not in self._made:
            self._made[method_id] = made = Column(self._host, method_id)
            made.setParent(self.widget())
            made.hide()
            made.job.busy_changed.connect(self.busy_changed)
            made.view.chosen.connect(partial(self._choose, made))
            made.view.menu_opening.connect(partial(self._open_menu, made))
            made.restore_requested.connect(partial(self.restore_requested.emit, made))
        return self._made[method_id]

    def begin(self, method_ids: Sequence[str]) -> None:
        """Show these methods' columns, empty."""
        wanted = [self.of(method_id) for method_id in method_ids]
        if wanted != self._shown:
            for column in self._shown:
                self._row.removeWidget(column)
                column.hide()
            few = len(wanted) <= len(DEFAULT_METHODS)
            for column in wanted:
                column.setMinimumWidth(_NARROWEST_USUAL if few else _NARROWEST)
                self._row.addWidget(column, 1)
                column.show()
            self._shown = wanted
        for column in wanted:
            column.begin()

    def summaries(self) -> tuple[Summary, ...]:
        return tuple(column.summary for column in self if column.summary is not None)

    def shared_notes(self) -> list[str]:
        """What several methods say is about the question, and must not be cut short at a foot."""
        said = Counter(note for summary in self.summaries() for note in summary.notes)
        return [note for note, methods in said.items() if methods > 1]

    def fill(self, language: Language) -> list[Mark]:
        """Set every column's cards, and return the marks of all their sentences."""
        marks = marks_of(self.summaries())
        for column in self:
            if column.summary is not None:
                entries = entries_of(column.summary, marks, language, self.documents_requested.emit)
                column.view.update_entries(entries)
        return marks

    def select(self, span: Span | None) -> list[Column]:
        """Select the card of `span` wherever it is, and return those columns."""
        return [column for column in self if column.view.select_span(span)]

    def _choose(self, column: Column, row: int) -> None:
        self.chosen.emit(column, column.view.entries[row].quotation)

    def _open_menu(self, column: Column, menu: QMenu, row: int) -> None:
        self.menu_opening.emit(menu, column, column.view.entries[row].quotation.span)
