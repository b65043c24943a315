"""The Subtopics page."""

from PySide6.QtWidgets import QCheckBox, QTabWidget, QWidget

from yoten.corpus.face import Corpus
from yoten.messages import later, tr, trn
from yoten.summaries.face import METHOD
from yoten.topics.face import (
    Subtopic,
    SubtopicReport,
    SubtopicRequest,
    find_subtopics,
    scope_of_subtopics,
    subtopics_table,
)
from yoten.work import Work
from yoten.workspace.face import Workspace
from yoten_gui.tabs import RunTab
from yoten_gui.tabs.topics.subtopics.marks import key_of, marks_of
from yoten_gui.widgets.basics import Choice, action, boxed, button, column, label, split
from yoten_gui.widgets.chart import Chart, ChartView, Series
from yoten_gui.widgets.form import SettingsForm, field
from yoten_gui.widgets.quotations import Entry, QuotationList
from yoten_gui.widgets.source import Mark
from yoten_gui.widgets.table import ResultTable


class SubtopicsTab(RunTab[SubtopicRequest, SubtopicReport]):
    kind = "subtopics"
    title = later("Subtopics")
    about = later(
        "Cuts each document where its subject changes, and colours alike the passages that belong"
        " together. With a question, it shows which subtopics bear on it."
    )
    prompt = later("Ask a question, or leave empty for an overview")
    request_type = SubtopicRequest
    result_type = SubtopicReport

    def build(self) -> QWidget:
        self.preset = Choice(tr("Preset"), [("tuned", tr("Tuned")), ("published", tr("Published"))])
        self.form = SettingsForm(METHOD.presets["tuned"])
        self.preset.activated.connect(
            lambda: self.form.set_value(METHOD.presets[self.preset.value()])
        )
        self.settings.add(field(tr("Preset"), self.preset), self.form)
        self.expanded = label(wrap=True)
        self.expanded.setMinimumWidth(1)
        self.table, self.segments = ResultTable(self), QuotationList(self)
        self.table.row_selected.connect(self._show_subtopic)
        action(self.table.view, tr("Summarise these"), self.summarise)
        self.table.tools.insertWidget(0, button(tr("Summarise these"), self.summarise, "quiet"))
        self.merges = ChartView(self)
        views = QTabWidget()
        views.addTab(self.segments, tr("Segments"))
        views.addTab(self.merges, tr("Fit"))
        self.kept_only = QCheckBox(tr("Kept only"))
        self.kept_only.toggled.connect(self._colour)
        self.source.tools.insertWidget(0, self.kept_only)
        self.source.mark_clicked.connect(self._follow)
        listing = split((self.table, 1), (views, 1), vertical=True)
        self.source.show()
        content = column(self.expanded, split((listing, 11), (self.source, 9)), gap=6)
        content.setStretch(1, 1)
        return boxed(content)

    def request(self) -> SubtopicRequest:
        preset, given = self.preset.value(), self.form.value().values()
        usual = METHOD.presets[preset].values()
        changes = {name: value for name, value in given.items() if value != usual[name]}
        return SubtopicRequest(self.session.query, self.session.scope, preset, changes)

    def work(
        self, workspace: Workspace, corpus: Corpus, request: SubtopicRequest
    ) -> Work[SubtopicReport]:
        return find_subtopics(workspace, corpus, request)

    def restore(self, request: SubtopicRequest) -> None:
        self.preset.set_value(request.preset)
        preset = METHOD.presets[request.preset]
        self.form.set_value(preset.changed(preset.accepted(request.settings)))

    def present(self, request: SubtopicRequest, result: SubtopicReport) -> None:
        words = (" + ".join(filter(None, (w, result.expansion.get(w)))) for w in result.asked)
        self.expanded.setText(tr("Expanded query: {words}", words=", ".join(words)))
        self.expanded.setVisible(bool(result.asked))
        caption = tr("{kept} of {all} kept", kept=len(result.kept), all=len(result.subtopics))
        self.table.show_table(
            subtopics_table(result),
            caption,
            language=result.language,
            row_keys=[key_of(subtopic) for subtopic in result.subtopics],
            bars=[3],
        )
        curve = [Series(tr("Similarity"), result.convergence)]
        self.merges.show_chart(Chart(tr("Merges"), tr("Merges"), tr("Similarity"), curve))
        self._colour()
        self.table.select_row(0)

    def summarise(self) -> None:
        if self.shown is not None:
            request, report = self.shown
            chosen = [report.subtopics[row] for row in self.table.selected_rows()] or report.kept
            self.session.summarise(
                scope_of_subtopics(request, chosen or report.subtopics), request.query
            )

    def _colour(self) -> None:
        if self.shown is not None:
            self.source.set_marks(marks_of(self.shown[1], kept_only=self.kept_only.isChecked()))
            self.source.strip.hide()  # every place in the corpus is marked

    def _show_subtopic(self, row: int) -> None:
        if self.shown is not None:
            self._list_segments(self.shown[1].subtopics[row])
            self.segments.view.choose(0)

    def _list_segments(self, subtopic: Subtopic) -> None:
        entries = [Entry(segment, keys=[key_of(subtopic)]) for segment in subtopic.segments]
        caption = trn(len(entries), "{n} segment", "{n} segments")
        self.segments.show_entries(subtopic.title, entries, caption)

    def _follow(self, mark: Mark) -> None:
        """Select the subtopic of a segment that was clicked, without leaving that segment."""
        for row, subtopic in enumerate(self.shown[1].subtopics if self.shown else ()):
            if key_of(subtopic) == mark.key:
                self.table.blockSignals(True)
                self.table.select_row(row)
                self.table.blockSignals(False)
                self._list_segments(subtopic)
                self.segments.view.select_span(mark.quotation.span)
