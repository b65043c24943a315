"""What both pages share: groups, corrections, and counting again after an edit."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QMenu

from yoten.corpus.face import Corpus, Document, Quotation
from yoten.messages import tr
from yoten.points.face import OpinionRequest, Said, Tone, statement_at
from yoten.workspace.face import edits_in
from yoten_gui import jobs, keys
from yoten_gui.jobs import Job
from yoten_gui.tabs.points.corrections import CorrectionsDialog, StatementDialog, WordDialog
from yoten_gui.tabs.points.grouping import GroupChoice
from yoten_gui.tabs.requests import query_of
from yoten_gui.tabs.running import Request, Result, RunTab
from yoten_gui.widgets.basics import action, icon_button, warn

KEYS: dict[Tone, int] = {
    "positive": keys.PRAISE,
    "negative": keys.COMPLAINT,
    "neutral": keys.NEUTRAL,
}


class CountingTab(RunTab[Request, Result]):
    """Its `build` must call `build_shared` first."""

    def build_shared(self) -> None:
        self._counted_with: str | None = None  # the codes and corrections; None for a reopened run
        self._source_offset = 0
        self.lookup = Job(self)
        self.groups = GroupChoice()
        self.bar_controls.addWidget(self.groups)
        self.source.text.clicked.connect(self._note_offset)
        self.source_menu = QMenu(self)
        self.source_menu.aboutToShow.connect(self._fill_source_menu)
        self.source.tools.addWidget(icon_button("more", tr("Correct or code"), self.source_menu))
        self.source.show()

    def add_source_actions(self, menu: QMenu, document: Document, offset: int) -> None:
        """Offer more for the open document. `offset` is where it was clicked last."""

    def reset(self) -> None:
        super().reset()
        self.groups.offer_fields_of(self.session.corpus)

    def forget(self) -> None:
        super().forget()
        self._counted_with = None
        self.lookup.stop()

    def start(self, corpus: Corpus, request: Request) -> None:
        self._counted_with = self._edits()
        super().start(corpus, request)

    def run_again(self) -> None:
        """Start a new run on the question and scope of the one shown, whatever the bar holds."""
        if self.shown is not None:
            self.session.set_query(query_of(self.shown[0]))
            self.session.set_scope(self.shown[0].scope)
        self.run()

    def recount(self) -> None:
        """Count again after an edit, leaving the user where they were."""
        if self.shown is None or self.session.corpus is None:
            return
        if self._counted_with is None or self.stale:  # a saved run stays as it was saved
            self.run_again()
            return
        request, edits = self.shown[0], self._edits()
        self._counted_with = edits

        def done(result: Result) -> None:
            if self._recorder is not None:
                self._recorder.note_edits(edits)
            self.notes.set_notes(result.notes)
            self.update_result(result)
            self.present(request, result)

        work = self.work(self.session.workspace, self.session.corpus, request)
        self.job.start(work, done, self.show_failure)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self.catch_up()

    def catch_up(self) -> None:
        """There is one count, so an edit on the other page shows here too."""
        if self._counted_with not in (None, self._edits()):
            self.recount()

    def edit(self, change: Callable[[], object]) -> None:
        """Save a change to the project, and count again."""
        jobs.start(self, jobs.saving(change), lambda _: self.recount(), partial(warn, self))

    def edit_in(self, dialog: QDialog) -> None:
        dialog.accepted.connect(self.recount)
        dialog.open()

    def correct(self, said: Said) -> None:
        self.edit_in(StatementDialog(self.session.project, said, self))

    def correct_word(self, word: str = "") -> None:
        self.edit_in(WordDialog(self.session.project, word, self))

    def show_corrections(self) -> None:
        before = self._edits()

        def closed() -> None:
            if self._edits() != before:
                self.recount()

        dialog = CorrectionsDialog(self.session.project, self)
        dialog.finished.connect(closed)
        dialog.open()

    def with_statement(self, document: str, offset: int, use: Callable[[Said], object]) -> None:
        """Find any statement of the source, such as a complaint that was missed."""
        if self.shown is None or (corpus := self.session.corpus) is None:
            return

        def found(said: Said | None) -> None:
            if said is None:
                self.session.notify(tr("Click a sentence in the text first."))
            else:
                use(said)

        request = OpinionRequest(scope=self.shown[0].scope)
        work = statement_at(self.session.workspace, corpus, request, document, offset)
        self.lookup.start(work, found, partial(warn, self))

    def show_source(self, quotation: Quotation) -> None:
        self.source.open(quotation)
        self._note_offset(quotation.start)

    def _edits(self) -> str:
        return edits_in(self.session.project)

    def _note_offset(self, offset: int) -> None:
        self._source_offset = offset

    def _fill_source_menu(self) -> None:
        menu, offset = self.source_menu, self._source_offset
        menu.clear()
        word = self.source.text.textCursor().selectedText()
        action(menu, tr("Correct a word…"), partial(self.correct_word, word))
        if (document := self.source.document) is not None:
            correct = partial(self.with_statement, document.id, offset, self.correct)
            action(menu, tr("Correct the statement clicked last…"), correct)
            self.add_source_actions(menu, document, offset)
