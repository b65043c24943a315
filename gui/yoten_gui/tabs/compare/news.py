"""What is new: the saved questions, asked again after an import."""

from dataclasses import replace
from datetime import datetime

from PySide6.QtWidgets import QWidget

from yoten.answers.face import with_saved_questions
from yoten.corpus.face import Corpus
from yoten.export.face import Provenance
from yoten.messages import InputError, later, tr, trn
from yoten.study.face import News, NewsRequest, find_news, later_imports
from yoten.work import Work, at_once
from yoten.workspace.face import Workspace
from yoten_gui.jobs import Job
from yoten_gui.tabs import RunTab
from yoten_gui.widgets.basics import Choice, button, label, split
from yoten_gui.widgets.quotations import Entry, QuotationList
from yoten_gui.widgets.source import Mark
from yoten_gui.widgets.table import ResultTable


class NewsTab(RunTab[NewsRequest, News]):
    kind = "news"
    title = later("What is new")
    about = later(
        "After an import, asks every saved question again. Shows what the new documents add to"
        " each, and how its counts moved."
    )
    prompt = later("Questions to ask besides the saved ones, one a line")
    request_type = NewsRequest
    result_type = News

    def build(self) -> QWidget:
        self._listing = Job(self)
        self.since = Choice(tr("New since"))
        self.since.activated.connect(self.run)
        self.controls.addWidget(label(tr("New since"), "muted"))
        self.controls.addWidget(self.since)
        self.controls.addStretch(1)
        self.controls.addWidget(button(tr("Add findings to brief"), self.add_findings))
        self.table, self.sentences = ResultTable(self), QuotationList(self)
        self.table.row_selected.connect(self._open)
        self.source.show()
        reading = split((self.sentences, 1), (self.source, 1))
        return split((self.table, 2), (reading, 3), vertical=True)

    def reset(self) -> None:
        super().reset()
        self._listing.stop()
        self.since.set_options([("", tr("The latest import"))])
        self.since.set_value("")
        project, corpus = self.session.project, self.session.corpus
        if corpus is not None:
            listing = at_once(lambda: later_imports(project, corpus))
            self._listing.start(listing, self._offer_imports, self.show_failure)

    def request(self) -> NewsRequest:
        if not (query := self._questions()):
            raise InputError("Type some questions, one a line, or save them under Queries.")
        return NewsRequest(query, self.session.scope, self.since.value())

    def work(self, workspace: Workspace, corpus: Corpus, request: NewsRequest) -> Work[News]:
        return find_news(workspace, corpus, request)

    def restore(self, request: NewsRequest) -> None:
        self.since.set_value(request.since)

    def run_title(self, request: NewsRequest) -> str:
        return self.page_name()

    def answers_the_bar(self, request: NewsRequest) -> bool:
        return (request.query, request.scope) == (self._questions(), self.session.scope)

    def provenance(self) -> Provenance:
        general = super().provenance()
        if self.shown is None:
            return general
        return replace(general, settings=(), notes=self.shown[1].method_notes())

    def present(self, request: NewsRequest, result: News) -> None:
        self.table.show_table(result.table(), result.describe())
        self.table.select_row(next((n for n, u in enumerate(result.updates) if u.sentences), 0))

    def add_findings(self) -> None:
        for update in self.shown[1].updates if self.shown else ():
            self.add_to_brief(update.clipping())

    def _questions(self) -> str:
        return with_saved_questions(self.session.project.queries(), self.session.query)

    def _offer_imports(self, imports: dict[str, int]) -> None:
        def name(moment: str) -> str:
            count = trn(imports[moment], "{n} document", "{n} documents")
            return f"{datetime.fromisoformat(moment).astimezone():%Y-%m-%d %H:%M} · {count}"

        self.since.set_options([("", tr("The latest import")), *((m, name(m)) for m in imports)])

    def _open(self, row: int) -> None:
        if self.shown is None:
            return
        update = self.shown[1].updates[row]
        entries = [Entry(each.quotation, each.context) for each in update.sentences]
        self.sentences.heading = update.clipping().title
        self.sentences.show_entries(update.question, entries, update.describe())
        self.source.clear()
        self.source.set_marks([Mark(each.quotation) for each in entries])
        if entries:
            self.sentences.view.choose(0)
