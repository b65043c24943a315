"""What opens under the summaries: a sentence's source, and beside it why the sentence was scored
so, the sentences behind a count, or a method's topics.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QMenu, QSplitter, QStackedWidget, QWidget

from yoten.answers.face import Answer, detail_of
from yoten.brief.face import method_name, topic_table
from yoten.corpus.face import Language, Quotation, Span
from yoten.messages import InputError, tr
from yoten.summaries.face import Explanation, Prepared, evidence_for, explain
from yoten.work import Work
from yoten_gui import theme
from yoten_gui.jobs import Job
from yoten_gui.tabs import Tab
from yoten_gui.tabs.compare.board import Board
from yoten_gui.tabs.compare.column import Column
from yoten_gui.tabs.compare.entries import document_entries
from yoten_gui.tabs.compare.why import WhyPane
from yoten_gui.widgets.basics import action, icon_button
from yoten_gui.widgets.quotations import Entry, QuotationList
from yoten_gui.widgets.source import Mark
from yoten_gui.widgets.table import ResultTable

_Change = Callable[[Column, Span], None]


class Inspector(QSplitter):
    """Follows the sentence that the user has chosen, wherever they chose it."""

    refill_requested = Signal(object, object, object)  # Column, pinned, rejected

    def __init__(self, tab: Tab, board: Board, preparing: Callable[[], Work[Prepared]]) -> None:
        super().__init__(Qt.Orientation.Horizontal, handleWidth=theme.GAP)
        self._session, self._source = tab.session, tab.source
        self._board, self._preparing = board, preparing
        self._place: tuple[str, int] | None = None  # document id and offset
        self._topics_of: Column | None = None
        self._job = Job(self)
        self.why = why = WhyPane()
        self.documents, self.topics = QuotationList(tab), ResultTable(tab)
        self._pages = QStackedWidget()
        for page in (why, self.documents, self.topics):
            page.tools.addWidget(icon_button("close", tr("Close"), self.dismiss))
            self._pages.addWidget(page)
        self.addWidget(self._source)
        self.addWidget(self._pages)
        self._source.show()
        self.setChildrenCollapsible(False)
        self.setSizes([1000, 1000])
        self.hide()

        why.method.activated.connect(self._explain)
        why.pin.clicked.connect(lambda: self._toggle_explained(self.pin))
        why.reject.clicked.connect(lambda: self._toggle_explained(self.reject))
        why.runner_up_chosen.connect(self._open_runner_up)
        self.topics.row_selected.connect(self._find_topic)
        board.answers.evidence_requested.connect(self._show_evidence)
        board.column_entered.connect(lambda column: why.method.set_value(column.method_id))
        board.chosen.connect(self._inspect_sentence)
        board.menu_opening.connect(self._extend_menu)
        board.documents_requested.connect(self._show_documents)
        board.columns.arranged.connect(self._list_methods)
        self._source.mark_clicked.connect(self._find_card)
        self._source.clicked.connect(self._inspect)

    def reveal(self) -> None:
        if self.isHidden():
            self.show()
            # The summaries are about to lose room, and must keep the chosen sentence in sight.
            QTimer.singleShot(0, self, self._board.reveal_selection)

    def dismiss(self) -> None:
        """Give the room back to the summaries, and the keyboard too."""
        if self.isAncestorOf(self.window().focusWidget()):
            self._board.focus_selection()
        self._place = None
        self._job.stop()
        self.why.say()
        self._pages.setCurrentWidget(self.why)
        self.hide()

    def follow(self, column: Column) -> None:
        """Call when a column's summary has changed."""
        if self.why.method.value() == column.method_id and self._pages.currentWidget() is self.why:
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

    def show_topics(self, column: Column) -> None:
        if (summary := column.summary) is not None:
            self._topics_of, table = column, topic_table(summary)
            self.topics.show_table(table, language=summary.language, bars=[2], percent=[2])
            self._turn_to(self.topics)
            self.topics.select_row(0)
            self.topics.view.setFocus()

    def _find_topic(self, place: int) -> None:
        """Open the first sentence that stands for it."""
        summary = self._topics_of.summary if self._topics_of else None
        own = [each for each in (summary.sentences if summary else ()) if each.topic == place]
        self._board.select(own[0].span if own else None)
        if own:
            self._source.open(own[0].quotation)

    def _list_methods(self) -> None:
        methods = (each.method_id for each in self._board.columns.in_view)
        before = self.why.method.value()
        self.why.method.set_options((each, method_name(each)) for each in methods)
        if self.why.method.value() != before and self.why.isVisible():
            self._explain()

    def _toggle_explained(self, toggle: _Change) -> None:
        if (explanation := self.why.explanation) is not None:
            toggle(self._board.columns.of(explanation.method), explanation.quotation.span)

    def _extend_menu(self, menu: QMenu, spans: Mapping[Column, Span]) -> None:
        def each_of(some: Mapping[Column, Span], change: _Change) -> None:
            for column, span in some.items():
                change(column, span)

        pinned = {c: span for c, span in spans.items() if c.summary and span in c.summary.pinned}
        text = tr("Unpin") if pinned else tr("Pin")
        action(menu, text, partial(each_of, pinned or spans, self.pin))
        action(menu, tr("Reject"), partial(each_of, spans, self.reject))
        menu.addSeparator()

    def _turn_to(self, page: QWidget) -> None:
        self._job.stop()
        self._pages.setCurrentWidget(page)
        self.reveal()

    def _show_documents(self, title: str, ids: Sequence[str], spans: Sequence[Span]) -> None:
        entries = document_entries(self._session.corpus, ids, spans)
        self.documents.show_entries(title, entries, count=len(entries))
        self._turn_to(self.documents)

    def _show_evidence(self, answer: Answer) -> None:
        def work(preparing: Work[Prepared]) -> Work[list[Quotation]]:
            return (yield from evidence_for((yield from preparing), answer))

        def done(quotations: Sequence[Quotation]) -> None:
            entries = [Entry(each) for each in quotations]
            self.documents.show_entries(detail_of(answer), entries, count=answer.evidence_documents)
            if entries:
                self.documents.view.choose(0)
                self.documents.view.setFocus()

        try:
            finding = work(self._preparing())
        except InputError as error:
            self._session.notify(str(error))
            return
        self.documents.show_entries(tr("Working…"), ())
        self._turn_to(self.documents)
        self._job.start(finding, done, lambda error: self.documents.show_entries(str(error), ()))

    def _find_card(self, mark: Mark) -> None:
        if holders := self._inspect_sentence(mark.quotation):
            self._board.columns.ensureWidgetVisible(holders[0])

    def _open_runner_up(self, quotation: Quotation) -> None:
        self._source.open(quotation)
        self._inspect(quotation.document, quotation.start, quotation.span)

    def _inspect_sentence(self, quotation: Quotation) -> list[Column]:
        """Explain it by a method that chose it, if any did. Return the columns of those."""
        holders = self._board.select(quotation.span)
        if holders and self.why.method.value() not in [each.method_id for each in holders]:
            self.why.method.set_value(holders[0].method_id)
        self._inspect(quotation.document, quotation.start, quotation.span)
        return holders

    def _inspect(self, document: str, offset: int, span: Span | None = None) -> None:
        self._board.select(span)
        self._place = (document, offset)
        self._turn_to(self.why)
        self._explain()

    def _explain(self) -> None:
        if (place := self._place) is None:
            return
        self._job.stop()
        summary = self._board.columns.of(self.why.method.value()).summary
        if summary is None or summary.failed:
            self.why.say(tr("This method has no summary yet."))
            return
        opened = self._source.current

        def work(preparing: Work[Prepared]) -> Work[tuple[Explanation, Language]]:
            prepared = yield from preparing
            language = summary.language or prepared.text.language
            return (yield from explain(prepared, summary, *place)), language

        def done(outcome: tuple[Explanation, Language]) -> None:
            explanation, language = outcome
            self.why.show_explanation(explanation, summary, language)
            # A click in the source gives only a point; now its whole sentence is known.
            moved = opened is not None and opened.span != explanation.quotation.span
            if moved and self._source.current is opened:
                self._source.open(explanation.quotation, scroll=False)

        self.why.say(tr("Working…"))
        try:
            self._job.start(work(self._preparing()), done, self.why.say)
        except InputError as error:
            self.why.say(error)


def _toggled(spans: Sequence[Span], span: Span) -> list[Span]:
    return [each for each in spans if each != span] if span in spans else [*spans, span]
