"""The Opinions tab."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QMenu, QTabWidget, QWidget

from yoten.brief.face import main_findings, opinion_provenance
from yoten.corpus.face import Corpus, Quotation
from yoten.export.face import Provenance
from yoten.messages import later, tr
from yoten.points.face import (
    Grouping,
    Listing,
    OpinionReport,
    OpinionRequest,
    Question,
    Said,
    codes_in,
    corrections_in,
    count_opinions,
    remove_code,
    statement_at,
)
from yoten.work import Work
from yoten.workspace.face import Workspace
from yoten_gui.jobs import Job
from yoten_gui.tabs import RunTab
from yoten_gui.tabs.opinions.dialogs import CodeDialog, CorrectionsDialog
from yoten_gui.tabs.opinions.grouping import GroupChoice
from yoten_gui.tabs.opinions.pages import CodesPage, GroupsPage, Page, ThemesPage
from yoten_gui.tabs.opinions.statements import StatementList
from yoten_gui.widgets.basics import action, button, confirm, icon_button, split, warn
from yoten_gui.widgets.chips import Chips


class OpinionsTab(RunTab[OpinionRequest, OpinionReport]):
    kind = "opinions"
    title = later("Points")
    order = 20
    about = later(
        "What people like and dislike, and how many said so. Ask a question, or leave it empty"
        " for the main subjects."
    )
    prompt = later("Ask what people like or dislike, or leave empty for the main subjects")
    request_type = OpinionRequest
    result_type = OpinionReport

    def build(self) -> QWidget:
        self._edited: tuple[str, Question | None] = ("", None)  # a query, and its chips
        self._reopened = False
        self._lookup = Job(self)
        self.chips = Chips()
        self.chips.edited.connect(self._ask_again)
        self.groups = GroupChoice()
        self.groups.chosen.connect(self._regroup)
        self.controls.addWidget(self.chips, 100)
        self.controls.addStretch(1)
        self.bar_controls.addWidget(self.groups)
        about = tr("Adds the table of subjects, and the largest counts with quotations.")
        self.findings_button = button(tr("Add findings to brief"), self.add_findings, tip=about)
        self.controls.addWidget(self.findings_button)
        self.statements = StatementList(self)
        self.statements.edited.connect(self.recount)
        self._source_offset = 0
        self.source.text.clicked.connect(self._note_offset)
        self.source_menu = QMenu(self)
        self.source_menu.aboutToShow.connect(self._fill_source_menu)
        self.source.tools.addWidget(icon_button("more", tr("Correct or code"), self.source_menu))
        reading = split((self.statements, 3), (self.source, 2), vertical=True)
        self.source.show()
        return split((self._build_pages(), 11), (reading, 9))

    def _build_pages(self) -> QTabWidget:
        self.themes_page = ThemesPage(self)
        self.groups_page = GroupsPage(self)
        self.codes_page = CodesPage(self)
        self._pages: list[Page] = [self.themes_page, self.groups_page, self.codes_page]
        self.views = QTabWidget()
        for page, name in zip(self._pages, (tr("Themes"), tr("Groups"), tr("Codes")), strict=True):
            self.views.addTab(page, name)
            page.opened.connect(partial(self._list, page))
        self.views.setCornerWidget(button(tr("Corrections…"), self.show_corrections, "quiet"))
        self.views.currentChanged.connect(lambda: self._reopen_count(""))
        self.codes_page.edit_requested.connect(self.edit_code)
        self.codes_page.removal_requested.connect(self.remove_code)
        return self.views

    def reset(self) -> None:
        super().reset()
        self.groups.offer_fields_of(self.session.corpus)

    def forget(self) -> None:
        super().forget()
        self._reopened = False
        self.findings_button.setEnabled(False)
        self._lookup.stop()
        self.chips.show_question(None)
        self.statements.show_nothing()

    def request(self) -> OpinionRequest:
        query, (edited_query, question) = self.session.query, self._edited
        question = question if query == edited_query else None
        return OpinionRequest(query, self.session.scope, question, self.groups.grouping)

    def work(
        self, workspace: Workspace, corpus: Corpus, request: OpinionRequest
    ) -> Work[OpinionReport]:
        return count_opinions(workspace, corpus, request)

    def restore(self, request: OpinionRequest) -> None:
        self._edited, self._reopened = (request.query, request.question), True
        self.groups.set_grouping(request.grouping)

    def present(self, request: OpinionRequest, result: OpinionReport) -> None:
        is_overview = result.question == Question() and request.question is None
        self.chips.show_question(None if is_overview else result.question)
        opened = self.statements.listing.title if self.statements.listing else ""
        for page in self._pages:
            with QSignalBlocker(page):  # or each would open its first count, only to be replaced
                page.show_report(result)
        self._reopen_count(opened)
        self.findings_button.setEnabled(any(subject.mentions for subject in result.subjects))

    def provenance(self) -> Provenance:
        general = super().provenance()
        return general if self.shown is None else opinion_provenance(general, self.shown[1])

    def add_findings(self) -> None:
        for clipping in main_findings(self.shown[1]) if self.shown else ():
            self.add_to_brief(clipping)

    def recount(self) -> None:
        """Count again after a correction, leaving the user where they were."""
        if self.shown is None or self.session.corpus is None:
            return
        if self._reopened:  # a saved run stays as it was saved
            self.run()
            return
        request = self.shown[0]

        def done(result: OpinionReport) -> None:
            self.update_result(result)
            self.notes.set_notes(result.notes)
            self.present(request, result)

        work = self.work(self.session.workspace, self.session.corpus, request)
        self.job.start(work, done, self.show_failure)

    def show_corrections(self) -> None:
        project = self.session.project
        before = corrections_in(project)

        def closed() -> None:
            if corrections_in(project) != before:
                self.recount()

        dialog = CorrectionsDialog(project, self)
        dialog.finished.connect(closed)
        dialog.open()

    def edit_code(self, name: str | None) -> None:
        project = self.session.project
        code = next((code for code in codes_in(project) if code.name == name), None)
        self.statements.edit_in(CodeDialog(project, code, self))

    def remove_code(self, name: str) -> None:
        if confirm(self, tr("Remove the code “{name}”?", name=name), tr("Remove")):
            self.statements.edit(partial(remove_code, self.session.project, name))

    def correct_at(self, document: str, offset: int) -> None:
        """Correct any statement of the source, such as a complaint that was missed."""
        if self.shown is None or (corpus := self.session.corpus) is None:
            return

        def found(said: Said | None) -> None:
            if said is None:
                self.session.notify(tr("Click a sentence in the text first."))
            else:
                self.statements.correct(said)

        work = statement_at(self.session.workspace, corpus, self.shown[0], document, offset)
        self._lookup.start(work, found, partial(warn, self))

    def show_source(self, quotation: Quotation) -> None:
        self.source.open(quotation)
        self._note_offset(quotation.start)

    def _note_offset(self, offset: int) -> None:
        self._source_offset = offset

    def _fill_source_menu(self) -> None:
        menu, text = self.source_menu, self.source.text
        menu.clear()
        word = text.textCursor().selectedText()
        action(menu, tr("Correct a word…"), partial(self.statements.correct_word, word))
        if (document := self.source.document) is not None:
            at = partial(self.correct_at, document.id, self._source_offset)
            action(menu, tr("Correct the statement clicked last…"), at)
            self.statements.add_code_actions(menu, document.id)

    def _list(self, page: Page, listing: Listing) -> None:
        if page is self.views.currentWidget() and page.report is not None:
            self.statements.show_listing(page.report, listing)

    def _reopen_count(self, title: str) -> None:
        if self.shown is None or not self._pages[self.views.currentIndex()].reopen(title):
            self.statements.show_nothing()

    def _ask_again(self, question: Question | None) -> None:
        if self.shown is not None:
            self.session.set_query(self.shown[0].query)
        self._edited = (self.session.query, question)
        self.run()

    def _regroup(self) -> None:
        self.run()
        if self.groups.grouping != Grouping() and self.views.currentWidget() is self.themes_page:
            self.views.setCurrentWidget(self.groups_page)


TAB = OpinionsTab
