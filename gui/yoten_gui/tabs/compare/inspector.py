"""What stands beside the source: why a sentence was scored so, or the documents behind a count."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QStackedWidget

from yoten.corpus.face import Language, Quotation, Span
from yoten.messages import InputError, tr
from yoten.summaries.face import Explanation, Prepared, explain
from yoten.work import Work
from yoten_gui.jobs import Job
from yoten_gui.tabs import Tab
from yoten_gui.tabs.compare.column import Column
from yoten_gui.tabs.compare.columns import Columns
from yoten_gui.tabs.compare.entries import document_entries
from yoten_gui.tabs.compare.why import WhyPane
from yoten_gui.widgets.basics import action, icon_button
from yoten_gui.widgets.quotations import QuotationList
from yoten_gui.widgets.source import Mark


class Inspector(QStackedWidget):
    """Follows the sentence that the user has chosen, in a column or in the source."""

    refill_requested = Signal(object, object, object)  # Column, pinned, rejected

    def __init__(self, tab: Tab, columns: Columns, preparing: Callable[[], Work[Prepared]]) -> None:
        super().__init__()
        self._session, self._source = tab.session, tab.source
        self._columns, self._preparing = columns, preparing
        self._place: tuple[str, int] | None = None  # document id and offset
        self._job = Job(self)
        self.why = why = WhyPane()
        self.documents = QuotationList(tab)
        self.documents.tools.addWidget(icon_button("close", tr("Close"), self._show_why))
        self.addWidget(why)
        self.addWidget(self.documents)

        why.method.activated.connect(self._explain)
        why.pin.clicked.connect(lambda: self._toggle_explained(self.pin))
        why.reject.clicked.connect(lambda: self._toggle_explained(self.reject))
        why.runner_up_chosen.connect(self._open_runner_up)
        columns.chosen.connect(self._open_card)
        columns.menu_opening.connect(self._extend_menu)
        columns.documents_requested.connect(self._show_documents)
        self._source.mark_clicked.connect(self._find_card)
        self._source.clicked.connect(self._inspect)

    def clear(self) -> None:
        self._place = None
        self._job.stop()
        self.why.say()
        self._show_why()

    def refresh(self, column: Column) -> None:
        """Call when a column's summary has changed."""
        if self.why.method.value() == column.method_id:
            self._explain()

    def pin(self, column: Column, span: Span) -> None:
        """Pin a sentence, or unpin it."""
        if (summary := column.summary) is not None:
            rejected = [each for each in summary.rejected if each != span]
            self.refill_requested.emit(column, _toggled(summary.pinned, span), rejected)

    def reject(self, column: Column, span: Span) -> None:
        """Reject a sentence, or let it back."""
        if (summary := column.summary) is not None:
            pinned = [each for each in summary.pinned if each != span]
            self.refill_requested.emit(column, pinned, _toggled(summary.rejected, span))

    def _toggle_explained(self, toggle: Callable[[Column, Span], None]) -> None:
        if (explanation := self.why.explanation) is not None:
            toggle(self._columns.of(explanation.method), explanation.quotation.span)

    def _extend_menu(self, menu: QMenu, column: Column, span: Span) -> None:
        pinned = column.summary is not None and span in column.summary.pinned
        action(menu, tr("Unpin") if pinned else tr("Pin"), partial(self.pin, column, span))
        action(menu, tr("Reject"), partial(self.reject, column, span))
        menu.addSeparator()

    def _show_why(self) -> None:
        self.setCurrentWidget(self.why)

    def _show_documents(self, title: str, ids: Sequence[str], spans: Sequence[Span]) -> None:
        entries = document_entries(self._session.corpus, ids, spans)
        self.documents.show_entries(title, entries, count=len(entries))
        self.setCurrentWidget(self.documents)

    def _open_card(self, column: Column, quotation: Quotation) -> None:
        self.why.method.set_value(column.method_id)
        self._inspect(quotation.document, quotation.start, quotation.span)

    def _find_card(self, mark: Mark) -> None:
        quotation = mark.quotation
        if holders := self._columns.select(quotation.span):
            self._columns.ensureWidgetVisible(holders[0])
            if self.why.method.value() not in [each.method_id for each in holders]:
                self.why.method.set_value(holders[0].method_id)
        self._inspect(quotation.document, quotation.start, quotation.span)

    def _open_runner_up(self, quotation: Quotation) -> None:
        self._source.open(quotation)
        self._inspect(quotation.document, quotation.start, quotation.span)

    def _inspect(self, document: str, offset: int, span: Span | None = None) -> None:
        self._columns.select(span)
        self._place = (document, offset)
        self._show_why()
        self._explain()

    def _explain(self) -> None:
        if (place := self._place) is None:
            return
        self._job.stop()
        summary = self._columns.of(self.why.method.value()).summary
        if summary is None or summary.failed:
            self.why.say(tr("This method has no summary yet."))
            return
        opened = self._source.current

        def work(preparing: Work[Prepared]) -> Work[tuple[Explanation, Language]]:
            prepared = yield from preparing
            return (yield from explain(prepared, summary, *place)), prepared.text.language

        def done(outcome: tuple[Explanation, Language]) -> None:
            explanation, language = outcome
            self.why.show_explanation(explanation, summary, language)
            # A click in the source gives only a point; now its whole sentence is known.
            if self._source.current is opened and opened and opened.document == place[0]:
                self._source.open(explanation.quotation, scroll=False)

        self.why.say(tr("Working…"))
        try:
            self._job.start(work(self._preparing()), done, self.why.say)
        except InputError as error:
            self.why.say(error)


def _toggled(spans: Sequence[Span], span: Span) -> list[Span]:
    return [each for each in spans if each != span] if span in spans else [*spans, span]
