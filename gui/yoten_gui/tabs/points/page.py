"""The Points page."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from yoten.brief.face import point_findings, point_provenance
from yoten.corpus.face import Corpus, Document
from yoten.export.face import Clipping, Provenance
from yoten.messages import InputError, later, tr
from yoten.points.face import (
    CodebookEditor,
    Codes,
    Grouping,
    Point,
    PointsReport,
    PointsRequest,
    codebook_table,
    codes_in,
    find_points,
    start_check,
    start_lesson,
)
from yoten.work import Progress, Work
from yoten.workspace.face import Workspace
from yoten_gui import jobs
from yoten_gui.tabs.points.browser import Browser
from yoten_gui.tabs.points.counting import CountingTab
from yoten_gui.tabs.points.dialogs import offer_teaching
from yoten_gui.tabs.points.hand import Hand
from yoten_gui.tabs.points.judging import Checking, Teaching
from yoten_gui.tabs.points.sitting import Sitting, Subject
from yoten_gui.tabs.points.toolbar import Toolbar
from yoten_gui.tabs.requests import question_of
from yoten_gui.widgets.basics import action, warn

_Key = QKeySequence.StandardKey
_Sequel = Callable[[PointsReport], object]  # what to do once the points are next counted


class PointsPage(CountingTab[PointsRequest, PointsReport]):
    kind = "points"
    title = later("Points")
    order = 20
    about = later(
        "What people said, in their own words, and how many said it. Leave the question empty to"
        " list every point, or ask about one."
    )
    prompt = later("Ask how many made a point, or leave empty to list every point")
    request_type = PointsRequest
    result_type = PointsReport

    def build(self) -> QWidget:
        self.build_shared()
        self._series = object()  # of the sitting's answers, which are undone together
        self._sequel: _Sequel | None = None
        self.hand = Hand(self, lambda: self.browser.ranking.selected(), self._asked)
        self.toolbar = Toolbar(self.hand, self.add_findings, self.show_corrections)
        self.toolbar.asked.connect(self.run)
        self.controls.addWidget(self.toolbar)
        self.groups.chosen.connect(self._regroup)
        self.browser = Browser(self, self.hand)
        self.browser.teaching_requested.connect(self.teach)
        self.browser.checking_requested.connect(self.check)
        self.browser.members.view.menu_opening.connect(self._offer_corrections)
        export = partial(self.browser.ranked.export_table, codebook_table)
        self.toolbar.export_requested.connect(export)
        self.sitting = Sitting(self)
        self.sitting.changed.connect(self._save_answers)
        self.sitting.failed.connect(self._excuse_sitting)
        self.sitting.job.progressed.connect(self._await_sitting)
        self.sitting.finished.connect(self._finish_sitting)
        self.session.teaching_requested.connect(self._teach_named)
        self.session.project_changed.connect(self._leave_history)
        self._modes = QStackedWidget()
        self._modes.addWidget(self.browser)
        self._modes.addWidget(self.sitting)
        return self._modes

    def forget(self) -> None:
        super().forget()
        self._sequel = None
        self._end_sitting()
        self.browser.forget()
        self.toolbar.enable_for(None)

    def request(self) -> PointsRequest:
        toolbar, session = self.toolbar, self.session
        codes = codes_in(session.project) if toolbar.only_codebook else ()
        if toolbar.only_codebook and not codes:
            raise InputError(
                "The codebook is empty. Choose “All points”, then save or import some."
            )
        asked = (session.query, session.scope, toolbar.polarity, toolbar.points)
        return PointsRequest(*asked, self.groups.grouping, codebook=codes)

    def work(
        self, workspace: Workspace, corpus: Corpus, request: PointsRequest
    ) -> Work[PointsReport]:
        return find_points(workspace, corpus, self._with_todays_codes(request))

    def restore(self, request: PointsRequest) -> None:
        self.toolbar.restore(request)
        self.groups.set_grouping(request.grouping)

    def run_title(self, request: PointsRequest) -> str:
        return question_of(request) or self.toolbar.title_of(request)

    def present(self, request: PointsRequest, result: PointsReport) -> None:
        if result.asked and result.points[0].count:
            about = tr("The first point is the nearest to your question. Is it not what you meant?")
            self.notes.add(about, (tr("Count it as typed…"), partial(self.hand.new, request.query)))
        wanted, self.hand.wanted = self.hand.wanted, ()
        self.browser.show_report(result, wanted)
        self.toolbar.enable_for(result)
        if wanted and not any(point.id in wanted for point in self.browser.ranking.points):
            self.session.notify(tr("It is saved, and listed under “All points”."))
        sequel, self._sequel = self._sequel, None
        if sequel is not None:
            sequel(result)

    def run_again(self) -> None:
        sequel = self._sequel
        super().run_again()
        self._sequel = sequel

    def provenance(self) -> Provenance:
        general = super().provenance()
        return general if self.shown is None else point_provenance(general, self.shown[1])

    def teach(self, point: Point, then: Callable[[], object] | None = None) -> None:
        """`then` is done once the lesson has ended and the count is no longer rough."""

        def counted(report: PointsReport) -> None:
            if any(each.id == point.id and each.is_rough for each in report.points):
                self.session.notify(
                    tr("The count is still rough, so it was not added to the brief.")
                )
            elif then is not None:
                then()

        if (asked := self._asked()) is not None:
            lesson = start_lesson(self.session.workspace, *asked, point)
            self._sit(Teaching.of(lesson), counted if then else None)

    def check(self, points: Sequence[Point]) -> None:
        if (asked := self._asked()) is not None:
            self._sit(Checking.of(start_check(self.session.workspace, *asked, points)))

    def add_counts(
        self,
        clippings: Sequence[Clipping],
        points: Sequence[Point],
        again: Callable[[], object] | None,
    ) -> None:
        """Add what gives the counts of `points` to the brief; or teach one, and try `again`."""

        def add() -> None:
            for clipping in clippings:
                self.add_to_brief(clipping)

        rough = next((point for point in points if point.is_rough and point.count), None)
        if rough is None or self.session.corpus is None:
            add()
        else:
            offer_teaching(self, rough.label, partial(self.teach, rough, again), add)

    def add_findings(self) -> None:
        if self.shown is not None:
            self.add_counts(*point_findings(self.shown[1]), self.add_findings)

    def add_source_actions(self, menu: QMenu, document: Document, offset: int) -> None:
        move = partial(
            self.with_statement, document.id, offset, lambda s: self.hand.move(s.quotation, None)
        )
        action(menu, tr("Add the statement clicked last to a point…"), move)

    def catch_up(self) -> None:
        if not self.sitting.turns:
            super().catch_up()

    def event(self, event: QEvent) -> bool:
        # The Edit menu's Undo has the same key, and brings back removed documents.
        if isinstance(event, QKeyEvent) and event.type() != QEvent.Type.KeyRelease:
            for key, control in ((_Key.Undo, self.toolbar.undo), (_Key.Redo, self.toolbar.redo)):
                if event.matches(key) and control.isEnabled() and control.isVisible():
                    if event.type() == QEvent.Type.KeyPress:
                        control.click()
                    event.accept()
                    return True
        return super().event(event)

    def _asked(self) -> tuple[Corpus, PointsRequest] | None:
        if self.shown is None or self.session.corpus is None:
            self.session.notify(tr("Choose a corpus, or open some files, first."))
            return None
        return self.session.corpus, self._with_todays_codes(self.shown[0])

    def _with_todays_codes(self, request: PointsRequest) -> PointsRequest:
        """A run on the codebook alone follows the edits that are made in it."""
        return replace(request, codebook=request.codebook and codes_in(self.session.project))

    def _teach_named(self, name: str) -> None:
        self.restore(PointsRequest())
        self.session.set_query(name)
        self.run()
        self._sequel = lambda report: self.teach(report.points[0])

    def _regroup(self) -> None:
        self.run()
        if self.groups.grouping != Grouping():
            self.browser.views.setCurrentWidget(self.browser.groups)

    def _offer_corrections(self, menu: QMenu, row: int) -> None:
        quoted = self.browser.members.view.entries[row].quotation
        correct = partial(self.with_statement, quoted.document, quoted.start, self.correct)
        action(menu, tr("Correct…"), correct)
        action(menu, tr("Correct a word…"), self.correct_word)
        menu.addSeparator()

    def _sit(self, subject: Work[Subject], then: _Sequel | None = None) -> None:
        def ready() -> None:
            self.show_content()
            self._sequel = then
            self._modes.setCurrentWidget(self.sitting)
            self.toolbar.hide()
            self.notes.hide()

        self._series = object()
        self.sitting.begin(subject, ready)

    def _await_sitting(self, progress: Progress) -> None:
        """After a saved run was reopened, the documents have first to be read."""
        if not self.sitting.turns:
            if self.pages.currentWidget() is not self.notice:
                self.show_notice(tr("Working…"), "", [(tr("Stop"), self._give_up_sitting)])
            self.show_progress(progress)

    def _give_up_sitting(self) -> None:
        self._end_sitting()
        self.show_content()

    def _excuse_sitting(self, error: InputError) -> None:
        self.show_content()
        warn(self, error)

    def _save_answers(self, edit: Callable[[Codes], Codes]) -> None:
        write = partial(self.hand.editor.apply, edit, self._series)
        jobs.start(self, jobs.saving(write), lambda _: None, partial(warn, self))

    def _finish_sitting(self) -> None:
        if not self.sitting.turns:
            return
        self.hand.wanted = [point.id for point in self.sitting.turns[0].points]
        self._end_sitting()
        self.browser.ranking.setFocus()
        self.edit(lambda: None)  # which waits for the last answer to be saved

    def _end_sitting(self) -> None:
        self.sitting.end()
        self._modes.setCurrentWidget(self.browser)
        self.toolbar.show()
        self.notes.setVisible(bool(self.notes.texts))

    def _leave_history(self) -> None:
        self.hand.editor = CodebookEditor(self.session.project)
        self.toolbar.enable_for(self.shown[1] if self.shown else None)
