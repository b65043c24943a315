"""Running a comparison, and acting on its sentences."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMenu, QWidget

from yoten.corpus.documents import Corpus, Quotation, Span
from yoten.export.clippings import Provenance
from yoten.language.installing import install_parsers
from yoten.language.pool import estimated_seconds
from yoten.messages import InputError, later, tr
from yoten.opinions.question import Question
from yoten.work import Progress, Work, at_once
from yoten.workspace.compare import Prepared, prepare, summarise
from yoten.workspace.comparison import CompareRequest, Comparison, Summary
from yoten.workspace.explanation import Explanation, explain
from yoten_gui.compare.column import Column, method_name
from yoten_gui.compare.columns import Columns
from yoten_gui.compare.inspector import Inspector
from yoten_gui.compare.options import Options
from yoten_gui.jobs import Job
from yoten_gui.tabs import RunTab, flatten
from yoten_gui.widgets.basics import action, split
from yoten_gui.widgets.chips import Chips
from yoten_gui.widgets.source import Mark

SLOW_PARSE_SECONDS = 90
# Events parsed earlier come at once, and then there is nothing to offer.
OFFER_AFTER_MS = 2000


class CompareTab(RunTab[CompareRequest, Comparison]):
    kind = "compare"
    title = later("Compare")
    order = 10
    about = later(
        "Type a question, or leave it empty for an overview. Each method chooses its own "
        "sentences, and each sentence is one click from its source."
    )
    prompt = later("Ask a question, or leave empty for an overview")
    request_type = CompareRequest
    result_type = Comparison

    def build(self) -> QWidget:
        self._prepared: Prepared | None = None
        self._edited: tuple[str, Question | None] = ("", None)  # a query, and its chips
        self._place: tuple[str, int] | None = None  # what the Why pane is about
        self._explaining = Job(self)
        self._offer_timer = QTimer(self, singleShot=True)
        self._offer_timer.timeout.connect(self._offer_fast_events)

        self.options = Options(self.settings)
        self.bar_controls.addWidget(self.options.length)
        self.chips = Chips()
        self.chips.edited.connect(self._ask_again)
        self.controls.addWidget(self.chips)

        self.inspector = Inspector(self)
        self.why = why = self.inspector.why
        why.method.activated.connect(self._explain)
        why.pin.clicked.connect(partial(self._toggle_explained, "pinned"))
        why.reject.clicked.connect(partial(self._toggle_explained, "rejected"))
        why.runner_up_chosen.connect(self._open_runner_up)

        self.columns = columns = Columns(self)
        columns.busy_changed.connect(self.busy_changed)
        columns.chosen.connect(self._open_card)
        columns.menu_opening.connect(self._extend_menu)
        columns.restore_requested.connect(self._summarise)
        columns.documents_requested.connect(self.inspector.show_documents)

        self.source.mark_clicked.connect(self._find_card)
        self.source.clicked.connect(self._inspect)
        below = split((self.source, 11), (self.inspector, 9))
        self.source.show()
        return split((columns, 7), (below, 3), vertical=True)

    # Running

    @property
    def busy(self) -> bool:
        return self.job.busy or any(column.job.busy for column in self.columns)

    def request(self) -> CompareRequest:
        query, (edited_query, question) = self.session.query, self._edited
        request = replace(
            self.options.value(),
            query=query,
            scope=self.session.scope,
            question=question if query == edited_query else None,
        )
        request.check()
        return request

    def start(self, corpus: Corpus, request: CompareRequest) -> None:
        self._begin(request.methods)
        self.show_content()
        work = prepare(self.session.workspace, corpus, request)
        self.job.start(work, self._start_methods, self.show_failure)

    def show_progress(self, progress: Progress) -> None:
        for column in self.columns:
            column.show_progress(progress)

    def stop(self) -> None:
        super().stop()
        self._offer_timer.stop()
        for column in self.columns:
            if column.job.busy:
                column.job.stop()
                if column.summary is None:
                    column.show_notice(tr("Stopped"), "", [self._retry(column, tr("Continue"))])

    def forget(self) -> None:
        super().forget()
        self._prepared = self._place = None
        self._explaining.stop()
        self.why.say()
        self.inspector.show_why()

    def reset(self) -> None:
        super().reset()
        self.chips.show_question(None)

    def restore(self, request: CompareRequest) -> None:
        self.options.set_value(request)
        self._edited = (request.query, request.question)

    def present(self, request: CompareRequest, result: Comparison) -> None:
        self._begin(request.methods)
        self._show_question(request, result)
        finished = {summary.method: summary for summary in result.summaries}
        for column in self.columns:
            if column.method_id in finished:
                self._show_summary(column, finished[column.method_id])
            else:
                column.show_notice(tr("Stopped"), "", [self._retry(column, tr("Continue"))])
        self.source.set_marks(self.columns.fill(result.language))

    def provenance(self) -> Provenance:
        """Gives every setting as it was used, where the request holds only the changes."""
        provenance = super().provenance()
        used = flatten({each.method: each.settings for each in self.columns.summaries()})
        asked = (pair for pair in provenance.settings if not pair[0].startswith("settings."))
        return replace(provenance, settings=(*asked, *used))

    def _begin(self, methods: Sequence[str]) -> None:
        self.columns.begin(methods)
        self.why.method.set_options((method, method_name(method)) for method in methods)

    def _start_methods(self, prepared: Prepared) -> None:
        self._prepared, comparison = prepared, prepared.comparison()
        self.shown = (prepared.request, comparison)
        self.notes.set_notes(comparison.notes)
        self._show_question(prepared.request, comparison)
        for column in self.columns:
            self._summarise(column)
        self._offer_timer.start(OFFER_AFTER_MS)

    def _preparing(self) -> Work[Prepared]:
        """A reopened run is shown as it was saved, and analysed only once more is asked of it."""
        prepared, corpus = self._prepared, self.session.corpus
        if prepared is not None:
            return at_once(lambda: prepared)
        if self.stale or self.shown is None or corpus is None:
            raise InputError("The documents or the vocabulary have changed since this run.")
        return prepare(self.session.workspace, corpus, self.shown[0])

    def _summarise(
        self, column: Column, pinned: Sequence[Span] = (), rejected: Sequence[Span] = ()
    ) -> None:
        def work(preparing: Work[Prepared]) -> Work[tuple[Prepared, Summary]]:
            prepared = yield from preparing
            return prepared, (yield from summarise(prepared, column.method_id, pinned, rejected))

        def failed(error: InputError) -> None:
            column.show_notice(tr("No summary"), error, [self._retry(column, tr("Run again"))])

        try:
            column.job.start(work(self._preparing()), lambda got: self._take(column, *got), failed)
        except InputError as error:
            self.session.notify(str(error))

    def _take(self, column: Column, prepared: Prepared, summary: Summary) -> None:
        self._prepared = prepared
        self._show_summary(column, summary)
        comparison = prepared.comparison(self.columns.summaries())
        self.source.set_marks(self.columns.fill(comparison.language))
        self.update_result(comparison)
        if self.why.method.value() == column.method_id:
            self._explain()

    def _show_summary(self, column: Column, summary: Summary) -> None:
        column.show_summary(summary)
        if summary.failed:
            install = (tr("Install the parser"), partial(self._install_parser, column))
            offers = [install] if summary.parser_missing else []
            column.show_notice(tr("No summary"), "\n".join(summary.notes), offers)

    def _retry(self, column: Column, text: str) -> tuple[str, "partial[None]"]:
        return text, partial(self._restart, column)

    def _restart(self, column: Column) -> None:
        if self.stale:
            self.run()
        else:
            column.begin()
            self._summarise(column)

    def _install_parser(self, column: Column) -> None:
        def failed(error: InputError) -> None:
            again = (tr("Install the parser"), partial(self._install_parser, column))
            column.show_notice(tr("No summary"), error, [again])

        if self.shown is not None:
            column.begin()
            work = install_parsers([self.shown[1].language])
            column.job.start(work, lambda _: self._restart(column), failed)

    def _offer_fast_events(self) -> None:
        prepared = self._prepared
        parsing = any(each.method_id == "event-lda" and each.job.busy for each in self.columns)
        if prepared is None or not parsing or prepared.request.fast_events:
            return
        text = prepared.analysis.text
        seconds = estimated_seconds(sum(len(each.text) for each in text.documents), text.language)
        if text.language == "ja" and seconds > SLOW_PARSE_SECONDS:
            note = tr("Finding events may take {n} minutes.", n=max(round(seconds / 60), 2))
            self.notes.add(note, (tr("Use fast events, which are less accurate"), self._go_fast))

    def _go_fast(self) -> None:
        self.options.fast_events.setChecked(True)
        self.run()

    def _show_question(self, request: CompareRequest, comparison: Comparison) -> None:
        switched_off = request.preset == "tuned" and request.question == Question()
        self.chips.show_question(request.question if switched_off else comparison.question)

    def _ask_again(self, question: Question | None) -> None:
        if self.shown is not None:
            self.session.set_query(self.shown[0].query)
        self._edited = (self.session.query, question)
        self.run()

    # Acting on sentences

    def _open_card(self, column: Column, quotation: Quotation) -> None:
        self.why.method.set_value(column.method_id)
        self._inspect(quotation.document, quotation.start, quotation.span)

    def _find_card(self, mark: Mark) -> None:
        quotation = mark.quotation
        holders = self.columns.select(quotation.span)
        if holders and all(each.method_id != self.why.method.value() for each in holders):
            self.why.method.set_value(holders[0].method_id)
        if holders:
            self.columns.ensureWidgetVisible(holders[0])
        self._inspect(quotation.document, quotation.start, quotation.span)

    def _open_runner_up(self, quotation: Quotation) -> None:
        self.source.open(quotation)
        self._inspect(quotation.document, quotation.start, quotation.span)

    def _inspect(self, document: str, offset: int, span: Span | None = None) -> None:
        self.columns.select(span)
        self._place = (document, offset)
        self.inspector.show_why()
        self._explain()

    def _explain(self) -> None:
        if (place := self._place) is None:
            return
        self._explaining.stop()
        summary = self.columns.of(self.why.method.value()).summary
        if summary is None or summary.failed:
            self.why.say(tr("This method has no summary yet."))
            return

        def work(preparing: Work[Prepared]) -> Work[tuple[Prepared, Explanation]]:
            prepared = yield from preparing
            return prepared, (yield from explain(prepared, summary, *place))

        def done(outcome: tuple[Prepared, Explanation]) -> None:
            self._prepared, explanation = outcome
            self.why.show_explanation(explanation, summary, self._prepared.analysis.text.language)
            if self.source.current and self.source.current.document == place[0]:
                self.source.open(explanation.quotation, scroll=False)

        self.why.say(tr("Working…"))
        try:
            self._explaining.start(work(self._preparing()), done, self.why.say)
        except InputError as error:
            self.why.say(error)

    def _extend_menu(self, menu: QMenu, column: Column, span: Span) -> None:
        pinned = column.summary is not None and span in column.summary.pinned
        pin = tr("Unpin") if pinned else tr("Pin")
        action(menu, pin, partial(self.toggle, column, "pinned", span))
        action(menu, tr("Reject"), partial(self.toggle, column, "rejected", span))
        menu.addSeparator()

    def _toggle_explained(self, among: str, _checked: bool = False) -> None:
        if (explanation := self.why.explanation) is not None:
            self.toggle(self.columns.of(explanation.method), among, explanation.quotation.span)

    def toggle(self, column: Column, among: str, span: Span) -> None:
        """Put `span` among the "pinned" or the "rejected", or take it out, and refill."""
        if (summary := column.summary) is None:
            return
        before = {"pinned": summary.pinned, "rejected": summary.rejected}
        after = {name: [each for each in spans if each != span] for name, spans in before.items()}
        if span not in before[among]:
            after[among].append(span)
        self._summarise(column, **after)


TAB = CompareTab
