"""Running a comparison: the text is prepared once, and then each column fills by itself."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from yoten.answers.face import Answer
from yoten.brief.face import comparison_provenance, comparison_report
from yoten.cache import Cache
from yoten.corpus.face import Corpus, Quotation, Span
from yoten.export.face import Provenance, Report
from yoten.messages import InputError, later, tr
from yoten.points.face import Question
from yoten.summaries.face import (
    CompareRequest,
    Comparison,
    Prepared,
    Summary,
    answers_to,
    prepare,
    summarise,
    with_counts,
)
from yoten.work import Progress, Work
from yoten.workspace.face import CHANGED_SINCE, estimated_seconds, install_parsers
from yoten_gui.tabs import RunTab
from yoten_gui.tabs.brief.exporting import export_menu
from yoten_gui.tabs.compare.board import Board
from yoten_gui.tabs.compare.column import Column
from yoten_gui.tabs.compare.grid.tab import GridTab
from yoten_gui.tabs.compare.inspector import Inspector
from yoten_gui.tabs.compare.news import NewsTab
from yoten_gui.tabs.compare.options import Options
from yoten_gui.widgets.basics import icon_button, split
from yoten_gui.widgets.chips import Chips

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
        self._prepared = Cache(1)
        self._edited: tuple[str, Question | None] = ("", None)  # a query, and its chips
        self._characters = 0
        self._offer_timer = QTimer(self, singleShot=True)
        self._offer_timer.timeout.connect(self._offer_fast_events)

        self.options = Options(self.settings)
        self.bar_controls.addWidget(self.options.length)
        self.export_menu = export_menu(self, self._report)
        exporting = icon_button("export", tr("Export the comparison"), self.export_menu)
        self.bar_controls.addWidget(exporting)
        self.chips = Chips()
        self.chips.edited.connect(self._ask_again)
        self.controls.addWidget(self.chips)

        self.board = Board(self)
        self.answers, self.columns = self.board.answers, self.board.columns
        self.answers.job.busy_changed.connect(self.busy_changed)
        self.columns.made.connect(self._adopt)
        self.board.marks_changed.connect(self.source.set_marks)
        self.bar_controls.insertWidget(0, self.board.methods)
        self.view_controls.addWidget(self.board.switch)
        self.inspector = Inspector(self, self.board, self._preparing)
        self.inspector.refill_requested.connect(self._summarise)
        return split((self.board, 31), (self.inspector, 19), vertical=True)

    def build_ahead(self) -> Iterator[None]:
        for method_id in CompareRequest().methods:
            self.columns.of(method_id).ensurePolished()
            yield

    @property
    def busy(self) -> bool:
        jobs = (self.job, self.answers.job, *(column.job for column in self.columns))
        return any(job.busy for job in jobs)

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
        self._begin(request)
        self.show_content()
        self.job.start(self._prepare(corpus, request), self._start_methods, self.show_failure)

    def run_title(self, request: CompareRequest) -> str:
        return super().run_title(request) if request.query.strip() else tr("Overview")

    def show_progress(self, progress: Progress) -> None:
        for column in self.columns:
            column.show_progress(progress)

    def stop(self) -> None:
        super().stop()
        self._offer_timer.stop()
        if self.answers.job.busy:
            self.answers.job.stop()
            self._offer_verdict()
        for column in self.columns:
            if column.job.busy:
                column.job.stop()
                if column.summary is None:
                    column.show_notice(tr("Stopped"), "", [self._retry(column, tr("Continue"))])

    def forget(self) -> None:
        super().forget()
        self._prepared = Cache(1)
        self.board.forget()
        self.inspector.dismiss()

    def reset(self) -> None:
        super().reset()
        self.chips.show_question(None)

    def restore(self, request: CompareRequest) -> None:
        self.options.set_value(request)
        self._edited = (request.query, request.question)

    def present(self, request: CompareRequest, result: Comparison) -> None:
        self._begin(request)
        self.notes.set_notes(())  # the board has them, so that the answer stands first
        self._show_question(request, result)
        finished = {summary.method: summary for summary in result.summaries}
        for column in self.columns:
            if column.method_id in finished:
                self._show_summary(column, finished[column.method_id])
            else:
                column.show_notice(tr("Stopped"), "", [self._retry(column, tr("Continue"))])
        self._offer_verdict()
        self.board.show_comparison(result)

    def show_source(self, quotation: Quotation) -> None:
        self.inspector.reveal()
        super().show_source(quotation)

    def event(self, event: QEvent) -> bool:
        """Esc stops the work if there is any, and else closes the source."""
        is_escape = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape
        if not is_escape or self.busy or self.inspector.isHidden():
            return super().event(event)
        if event.type() == QEvent.Type.KeyPress:
            self.inspector.dismiss()
        event.accept()
        return True

    def provenance(self) -> Provenance:
        general = super().provenance()
        if self.shown is None:
            return general
        made = comparison_provenance(general.corpus, *self.shown)
        return replace(made, version=general.version, run=general.run, inputs=general.inputs)

    def _report(self, source_text: bool) -> tuple[str, Callable[[], Report]]:
        if self.shown is None or not self.shown[1].summaries:
            raise InputError("There is nothing to export yet.")
        sources = (self.session.corpus or Corpus(())) if source_text else None
        in_view = self.session.citing.applied(self.board.in_view(self.shown[1]))
        report = partial(comparison_report, in_view, self.provenance(), sources)
        return self.run_title(self.shown[0]), report

    def _adopt(self, made: Column) -> None:
        made.job.busy_changed.connect(self.busy_changed)
        made.restore_requested.connect(partial(self._summarise, made))
        made.topics_requested.connect(partial(self.inspector.show_topics, made))

    def _begin(self, request: CompareRequest) -> None:
        self.columns.begin(request.methods)
        self.answers.say(tr("Looking for the answer…"))
        self.answers.setVisible(bool(request.query.strip()))

    def _start_methods(self, prepared: Prepared) -> None:
        self.paint_later()
        comparison = prepared.comparison()
        self._characters = int(prepared.text.corpus.outline.sizes.sum())
        self.shown = (prepared.request, comparison)
        self.board.show_comparison(comparison)
        self._show_question(prepared.request, comparison)
        if prepared.request.query.strip():
            self._judge()
        for column in self.columns:
            self._summarise(column)
        self._offer_timer.start(OFFER_AFTER_MS)

    def _prepare(self, corpus: Corpus, request: CompareRequest) -> Work[Prepared]:
        return self._prepared.once(None, partial(prepare, self.session.workspace, corpus, request))

    def _preparing(self) -> Work[Prepared]:
        """A reopened run is shown as it was saved, and analysed only once more is asked of it."""
        if self.stale or self.shown is None or self.session.corpus is None:
            raise InputError(self.stale or CHANGED_SINCE)
        return self._prepare(self.session.corpus, self.shown[0].for_this_release())

    def _summarise(
        self, column: Column, pinned: Sequence[Span] = (), rejected: Sequence[Span] = ()
    ) -> None:
        def work(preparing: Work[Prepared]) -> Work[tuple[Prepared, Summary]]:
            prepared = yield from preparing
            return prepared, (yield from summarise(prepared, column.method_id, pinned, rejected))

        def done(outcome: tuple[Prepared, Summary]) -> None:
            prepared, summary = outcome
            self._take(column, summary)
            if prepared.tally is not None:
                counting = with_counts(prepared, summary)
                column.job.start(counting, partial(self._take, column), self._say_uncounted)

        def failed(error: InputError) -> None:
            column.show_notice(tr("No summary"), error, [self._retry(column, tr("Run again"))])

        try:
            column.job.start(work(self._preparing()), done, failed)
        except InputError as error:
            self.session.notify(str(error))

    def _take(self, column: Column, summary: Summary) -> None:
        if self.shown is not None:
            self._show_summary(column, summary)
            self._update(replace(self.shown[1], summaries=self.columns.summaries()))
            self.inspector.follow(column)

    def _say_uncounted(self, error: InputError) -> None:
        if str(error) not in self.notes.texts:
            self.notes.add(str(error))

    def _judge(self) -> None:
        def work(preparing: Work[Prepared]) -> Work[tuple[Answer, ...]]:
            return (yield from answers_to((yield from preparing)))

        def done(answers: tuple[Answer, ...]) -> None:
            if self.shown is not None:
                self._update(replace(self.shown[1], answers=answers))

        def failed(error: InputError) -> None:
            self.answers.say(error, (tr("Run again"), self.run))

        if self.stale:
            self.run()
        else:
            self.answers.say(tr("Looking for the answer…"))
            self.answers.job.start(work(self._preparing()), done, failed)

    def _update(self, comparison: Comparison) -> None:
        self.update_result(comparison)
        self.board.show_comparison(comparison)

    def _offer_verdict(self) -> None:
        self.answers.say(tr("This run has no verdict."), (tr("Find the answer"), self._judge))

    def _show_summary(self, column: Column, summary: Summary) -> None:
        column.show_summary(summary)
        if summary.failed:
            install = (tr("Install the parser"), partial(self._install_parser, column))
            offers = [install] if summary.parser_missing else []
            column.show_notice(tr("No summary"), "\n".join(summary.notes), offers)

    def _retry(self, column: Column, text: str) -> tuple[str, Callable[[], None]]:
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
        parsing = any(each.method_id == "event-lda" and each.job.busy for each in self.columns)
        if self.shown is None or not parsing or self.shown[0].fast_events:
            return
        seconds = estimated_seconds(self._characters, "ja")
        if self.shown[1].language == "ja" and seconds > SLOW_PARSE_SECONDS:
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


TAB = CompareTab
PAGES = (GridTab, NewsTab)
