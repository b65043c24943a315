"""A keyword in context: one line for each place, aligned on the keyword."""

import dataclasses
from collections.abc import Callable
from typing import Any, NamedTuple, get_args

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStyledItemDelegate

from yoten.corpus.face import Scope
from yoten.export.face import Table
from yoten.messages import InputError, tr
from yoten.words.face import (
    Concordance,
    ContextRequest,
    Order,
    context_table,
    describe_counts,
    in_context,
)
from yoten.work import Work
from yoten_gui.jobs import Job
from yoten_gui.widgets.basics import Choice, action, label
from yoten_gui.widgets.fitting import Width
from yoten_gui.widgets.panel import Host, describe
from yoten_gui.widgets.source import Mark, SourcePane
from yoten_gui.widgets.table import Index, ResultTable

_COLUMN_ORDERS: tuple[Order, ...] = ("before", "keyword", "after", "text")
_WIDEST_KEYWORD = 170
_CONTEXT, _SOURCE = Width(60, 160, fills=True), Width(70, 90)


class _Asked(NamedTuple):
    keyword: str
    scope: Scope
    find: Callable[[Order], Work[Concordance]]


class _Aligned(QStyledItemDelegate):
    """Both contexts are cut at their far ends."""

    def initStyleOption(self, option: Any, index: Index) -> None:
        super().initStyleOption(option, index)
        if index.column() == 0:
            option.displayAlignment = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            option.textElideMode = Qt.TextElideMode.ElideLeft
        elif index.column() == 1:
            option.displayAlignment = Qt.AlignmentFlag.AlignCenter
            option.textElideMode = Qt.TextElideMode.ElideMiddle  # an event's members are its ends
            font = option.font
            font.setBold(True)
            option.font = font
        elif index.column() == 3:
            option.text = option.text.rpartition(", ")[2]  # the row or page; the tooltip has it all
            option.textElideMode = Qt.TextElideMode.ElideRight


class ContextTable(ResultTable):
    """Looks keywords up in the background, and marks their places in `source`.

    A `narrow` one leaves citing to the source pane, and has its counts on a line of their own.
    """

    def __init__(self, host: Host, source: SourcePane, *, narrow: bool = False) -> None:
        super().__init__(host)
        self.found: Concordance | None = None
        self._source, self._is_narrow = source, narrow
        self._request: _Asked | None = None
        self.job = Job(self)
        self.job.progressed.connect(lambda step: self.caption.setText(describe(step)))
        self.job.stopped.connect(lambda: self.caption.setText(tr("Stopped")))
        names = (tr("In text order"), tr("By word before"), tr("By keyword"), tr("By word after"))
        self.order = Choice(tr("Order"), zip(get_args(Order), names, strict=True))
        self.order.activated.connect(lambda: self.sort_by(self.order.value()))
        self.tools.insertWidget(0, self.order)
        self.caption.setHidden(narrow)
        self.header.setStretch(0, narrow)
        self.note = label(role="caption", wrap=True)
        self.note.setContentsMargins(6, 0, 6, 4)
        self.body.insertWidget(0, self.note)
        # The table's own sorting would compare the words before from the wrong end.
        self.view.setSortingEnabled(False)
        self.view.horizontalHeader().sectionClicked.connect(
            lambda column: self.sort_by(_COLUMN_ORDERS[column])
        )
        self.view.setItemDelegate(_Aligned(self.view))
        self.row_selected.connect(self._open)
        action(self.menu, tr("Summarise these"), self.summarise)
        self.clear()

    def clear(self) -> None:
        self.job.stop()
        self.found = self._request = None
        self.show_table(Table(tr("In context"), (), ()))
        self._say("")

    def look_up(self, request: ContextRequest) -> None:
        self.clear()
        workspace, corpus = self._host.session.workspace, self._host.session.corpus
        if corpus is not None:

            def find(order: Order) -> Work[Concordance]:
                return in_context(workspace, corpus, dataclasses.replace(request, order=order))

            self.follow(request.keyword, request.scope, find)

    def follow(
        self, keyword: str, scope: Scope, find: Callable[[Order], Work[Concordance]]
    ) -> None:
        """Show what `find` gives, and ask it again whenever another order is chosen."""
        self.clear()
        self._request = _Asked(keyword, scope, find)
        self.set_title(keyword)
        self.job.start(
            find(self.order.value()), lambda found: self._show(keyword, found), self._say
        )

    def sort_by(self, order: Order) -> None:
        self.order.set_value(order)
        if self._request is not None:
            self.follow(*self._request)

    def summarise(self) -> None:
        if self._request is not None and self.found is not None and self.found.documents:
            keyword, scope = self._request.keyword, self._request.scope
            scope = dataclasses.replace(scope, documents=self.found.documents, label=keyword)
            self._host.session.summarise(scope, keyword)

    def column_widths(self, table: Table, *, marked: bool) -> list[Width]:
        if not (usual := super().column_widths(table, marked=marked)):
            return usual
        keyword = min(usual[1].wanted * 9 // 8, _WIDEST_KEYWORD)  # in bold
        return [
            _CONTEXT,
            Width(keyword, keyword),
            _CONTEXT,
            Width(0, 0) if self._is_narrow else _SOURCE,
        ]

    def _show(self, keyword: str, found: Concordance) -> None:
        self.found = found
        corpus = self._host.session.corpus
        first = corpus.find(found.documents[0]) if corpus and found.documents else None
        language = None if first is None else first.language
        table, counts = context_table(keyword, found), describe_counts(found)
        self.show_table(table, counts, language=language, on_screen=3 if self._is_narrow else None)
        notes = (counts, *found.notes) if self._is_narrow else found.notes
        self._say("\n".join(notes) if found.lines else tr("It does not occur in the scope."))
        self._source.set_marks([Mark(line.keyword, name=keyword) for line in found.lines])
        self.select_row(0)

    def _say(self, message: str | InputError) -> None:
        self.note.setText(str(message))
        self.note.setVisible(bool(str(message)))

    def _open(self, row: int) -> None:
        if self.found is not None:
            self._source.open(self.found.lines[row].keyword)
