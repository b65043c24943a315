"""Who said what: the saved questions, each asked of every value of a field."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from yoten.answers.face import (
    Answers,
    AskRequest,
    Grid,
    ask,
    doubt_about,
    headline,
    quoted_in,
    ways_to_ask,
    with_saved_questions,
)
from yoten.corpus.face import Corpus, Language, Quotation
from yoten.export.face import Provenance, write_table
from yoten.messages import InputError, later, tr
from yoten.work import Work
from yoten.workspace.face import Workspace
from yoten_gui.tabs import RunTab
from yoten_gui.tabs.compare.grid.cells import Cells
from yoten_gui.widgets import saving
from yoten_gui.widgets.basics import Choice, button, label, split
from yoten_gui.widgets.citing import cite_button
from yoten_gui.widgets.panel import Panel
from yoten_gui.widgets.quotations import Entry, QuotationList
from yoten_gui.widgets.source import Mark

_SOURCES = 20  # sentences kept for each cell


class GridTab(RunTab[AskRequest, Answers]):
    kind = "grid"
    title = later("Who said what")
    about = later("Asks your saved questions of each speaker, party, month or document.")
    prompt = later("Questions to ask besides the saved ones, one a line")
    request_type = AskRequest
    result_type = Answers

    def build(self) -> QWidget:
        self.grid = Grid("", ())
        self.by = Choice(tr("Groups"))
        self.saved = QCheckBox(tr("Include the saved questions"))
        self.saved.setChecked(True)
        for control in (label(tr("Groups"), "muted"), self.by, self.saved):
            self.controls.addWidget(control)
        self.controls.addStretch(1)
        self.cite = cite_button(self.session)
        self.controls.addWidget(self.cite)
        self.cells, self.sources = Cells(), QuotationList(self)
        self.cells.currentCellChanged.connect(self._open)
        self.panel = Panel("", self.cells)
        self.panel.body.setContentsMargins(5, 0, 2, 0)
        self.panel.tools.addWidget(button(tr("Add to brief"), self.add_grid, "quiet"))
        self.panel.tools.addWidget(saving.export_button(None, self.export, "xlsx", "csv"))
        self.source.mark_clicked.connect(lambda m: self.sources.view.select_span(m.quotation.span))
        reading = split((self.sources, 1), (self.source, 1))
        self.source.show()
        return split((self.panel, 13), (reading, 7), vertical=True)

    def reset(self) -> None:
        super().reset()
        self.by.set_options(())  # since the last corpus's choice says nothing of this one
        self.by.set_options(ways_to_ask(self.session.corpus or Corpus(())).items())

    def request(self) -> AskRequest:
        if not (query := self._questions()):
            raise InputError("Type some questions, one a line, or save them under Queries.")
        return AskRequest(query, self.session.scope, _SOURCES, self.by.value())

    def work(self, workspace: Workspace, corpus: Corpus, request: AskRequest) -> Work[Answers]:
        return ask(workspace, corpus, request)

    def restore(self, request: AskRequest) -> None:
        self.by.set_value(request.by)
        self.saved.setChecked(False)  # the bar now holds all that it asked

    def answers_the_bar(self, request: AskRequest) -> bool:
        return (request.query, request.scope) == (self._questions(), self.session.scope)

    def provenance(self) -> Provenance:
        return replace(super().provenance(), settings=(("by", self.grid.field),))

    def present(self, request: AskRequest, result: Answers) -> None:
        self.grid = grid = Grid(request.by, result.answers)
        self.panel.set_title(grid.title, tr("Choose a cell to read its sources."))
        self.cells.show_grid(grid, self._language_of)
        first = next(filter(quoted_in, grid.answers), grid.answers[0])
        self.cells.setCurrentCell(
            grid.groups.index(first.group), grid.questions.index(first.question)
        )

    def add_grid(self) -> None:
        for clipping in self.grid.clippings():
            self.add_to_brief(clipping)

    def export(self, suffix: str) -> None:
        table = self.session.citing.applied(self.grid).table()
        saving.export(self.session, self, table.title, suffix, partial(write_table, table))

    def _questions(self) -> str:
        saved = self.session.project.queries() if self.saved.isChecked() else ()
        return with_saved_questions(saved, self.session.query)

    def _language_of(self, quotation: Quotation) -> Language | None:
        document = self.session.citing.dialogue.document_of(quotation)
        return None if document is None else document.language

    def _open(self, row: int, column: int) -> None:
        if row < 0 or column < 0:
            return
        answer = self.grid.cells[self.grid.groups[row], self.grid.questions[column]]
        doubt = doubt_about(answer)
        entries = [Entry(each.quotation, each.context, remark=doubt) for each in answer.sentences]
        self.sources.heading = f"{answer.question} · {answer.group}"
        self.sources.show_entries(answer.group or "", entries, headline(answer))
        self.source.clear()
        self.source.set_marks([Mark(each.quotation) for each in quoted_in(answer)])
        if entries:
            self.sources.view.choose(0)
