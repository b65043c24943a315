"""The Subjects page, whose runs are those of `yoten opinions`."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QMenu, QTabWidget, QWidget

from yoten.brief.face import answering_themes, main_findings, opinion_provenance
from yoten.corpus.face import Corpus, Document
from yoten.export.face import Provenance
from yoten.messages import later, tr
from yoten.points.face import (
    Grouping,
    Listing,
    OpinionReport,
    OpinionRequest,
    Question,
    count_opinions,
)
from yoten.work import Work
from yoten.workspace.face import Workspace
from yoten_gui.tabs.points.counting import CountingTab
from yoten_gui.tabs.points.opinions.pages import CodesPage, GroupsPage, Page, ThemesPage
from yoten_gui.tabs.points.opinions.statements import StatementList
from yoten_gui.widgets.basics import button, split
from yoten_gui.widgets.chips import Chips


class OpinionsPage(CountingTab[OpinionRequest, OpinionReport]):
    kind = "opinions"
    title = later("Subjects")
    about = later(
        "What people like and dislike, and how many said so. Ask a question, or leave it empty"
        " for the main subjects."
    )
    prompt = later("Ask what people like or dislike, or leave empty for the main subjects")
    request_type = OpinionRequest
    result_type = OpinionReport

    def build(self) -> QWidget:
        self.build_shared()
        self._edited: tuple[str, Question | None] = ("", None)  # a query, and its chips
        self.chips = Chips()
        self.chips.edited.connect(self._ask_again)
        self.groups.chosen.connect(self._regroup)
        self.controls.addWidget(self.chips, 100)
        self.controls.addStretch(1)
        about = tr("Adds the table of subjects, and the largest counts with quotations.")
        self.findings_button = button(tr("Add findings to brief"), self.add_findings, tip=about)
        self.controls.addWidget(self.findings_button)
        self.statements = StatementList(self)
        reading = split((self.statements, 3), (self.source, 2), vertical=True)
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
        self.views.currentChanged.connect(lambda: self._reopen_count(None))
        return self.views

    def forget(self) -> None:
        super().forget()
        self.findings_button.setEnabled(False)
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
        self._edited = (request.query, request.question)
        self.groups.set_grouping(request.grouping)

    def present(self, request: OpinionRequest, result: OpinionReport) -> None:
        is_overview = result.question == Question() and request.question is None
        self.chips.show_question(None if is_overview else result.question)
        opened = self.statements.listing
        for page in self._pages:
            with QSignalBlocker(page):  # or each would open its first count, only to be replaced
                page.show_report(result)
        self.views.setTabVisible(self._pages.index(self.codes_page), bool(result.codes))
        self._reopen_count(opened)
        self.findings_button.setEnabled(any(subject.mentions for subject in result.subjects))

    def provenance(self) -> Provenance:
        general = super().provenance()
        return general if self.shown is None else opinion_provenance(general, self.shown[1])

    def add_findings(self) -> None:
        def add() -> None:
            for clipping in main_findings(report):
                self.add_to_brief(clipping)

        if self.shown is not None:
            report = self.shown[1]
            self.statements.offer_teaching(answering_themes(report), add)

    def add_source_actions(self, menu: QMenu, document: Document, offset: int) -> None:
        self.statements.add_code_actions(menu, document.id)

    def _list(self, page: Page, listing: Listing) -> None:
        if page is self.views.currentWidget() and page.report is not None:
            self.statements.show_listing(page.report, listing)

    def _reopen_count(self, old: Listing | None) -> None:
        if self.shown is None or not self._pages[self.views.currentIndex()].reopen(old):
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
