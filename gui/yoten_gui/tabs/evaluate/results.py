"""The pages of an evaluation: one measure, all measures, overlap, summaries and every score."""

from PySide6.QtWidgets import QTabWidget, QWidget

from yoten.brief.face import method_name
from yoten.evaluation.face import (
    Evaluation,
    EvaluationRequest,
    basis,
    fold_table,
    full_table,
    headline,
    measure_name,
    measure_table,
    overlap_table,
    remark,
    score_table,
    statement,
    task_table,
)
from yoten.messages import tr
from yoten_gui import keys
from yoten_gui.tabs import Tab
from yoten_gui.tabs.evaluate.charts import chart_of
from yoten_gui.widgets.basics import Choice, boxed, column, label, named, row, split
from yoten_gui.widgets.chart import ChartView
from yoten_gui.widgets.quotations import Entry, QuotationList
from yoten_gui.widgets.source import Mark
from yoten_gui.widgets.table import ResultTable


class Results(QWidget):
    def __init__(self, tab: Tab) -> None:
        super().__init__()
        self._source = tab.source
        self._shown: tuple[EvaluationRequest, Evaluation] | None = None
        self._chosen: str | None = None  # the measure, once the user has picked one
        self._corpus = ""
        self._listed: Evaluation | None = None  # whose every score is in the table
        self.measure = Choice(tr("Measure"))
        self.measure.activated.connect(lambda: self._choose(self.measure.value()))
        self.statement = label(wrap=True)
        self.statement.setMinimumWidth(1)
        self.chart, self.table = ChartView(tab), ResultTable(tab)
        self.everything, self.overlap = ResultTable(tab), ResultTable(tab)
        self.folds, self.every_score = ResultTable(tab), ResultTable(tab)
        self.everything.row_activated.connect(self._open_measure)
        self.summaries, self.sentences = ResultTable(tab), QuotationList(tab)
        self.summaries.row_selected.connect(self._open_summary)
        reading = split((self.sentences, 6), (tab.source, 4), vertical=True)

        self.views = named(QTabWidget(), tr("Views"))
        named(self.views.tabBar(), tr("Views"))
        pages = {
            tr("Scores"): split((self.chart, 1), (self.table, 1)),
            tr("All measures"): self.everything,
            tr("Overlap"): self.overlap,
            tr("Summaries"): split((self.summaries, 4), (reading, 6)),
            tr("Settings chosen"): self.folds,
            tr("Every score"): self.every_score,
        }
        for title, page in pages.items():
            layout = column(page)
            layout.setContentsMargins(0, 6, 0, 0)
            self.views.addTab(boxed(layout), title)
        self.views.currentChanged.connect(self._list_every_score)
        heading = row(self.measure, self.statement, gap=12)
        heading.setStretch(1, 1)
        layout = column(heading, self.views, gap=4)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_evaluation(
        self, request: EvaluationRequest, evaluation: Evaluation, corpus: str
    ) -> None:
        self._corpus = corpus
        self._shown, measures = (request, evaluation), evaluation.measures
        if not self.measure.view().isVisible():  # a sweep must not close the list in use
            self.measure.set_options((each, measure_name(each)) for each in measures)
            self.measure.set_value(self._chosen if self._chosen in measures else headline(measures))
        caption = basis(request, evaluation, headline(measures))
        self.everything.show_table(full_table(evaluation), caption)
        overlap = overlap_table(evaluation)
        about = tr("Of the sentences that either chose, the share that both did.")
        self.overlap.show_table(overlap, about, percent=overlap.percent)
        self.views.setTabVisible(2, len(evaluation.overlap) > 1)
        self.views.setTabVisible(3, bool(evaluation.summaries))
        self.folds.show_table(fold_table(evaluation))
        self.views.setTabVisible(4, bool(evaluation.folds))
        self.views.setTabVisible(5, any(each.trials for each in evaluation.scores))
        self._list_every_score()
        # A task file's documents are not in the project.
        self._source.setVisible(request.task_file is None)
        self._show_measure()

    def _list_every_score(self) -> None:
        """The table is long, so it is made only once its page is open."""
        is_open = self.views.currentWidget().isAncestorOf(self.every_score)
        if is_open and self._shown is not None and self._shown[1] is not self._listed:
            self._listed = self._shown[1]
            about = tr("A method that does not sample runs with the first seed only.")
            self.every_score.show_table(score_table(*self._shown), about)

    def _choose(self, measure: str) -> None:
        self._chosen = measure
        self.measure.set_value(measure)
        self._show_measure()

    def _open_measure(self, number: int) -> None:
        if self._shown is not None:
            self._choose(self._shown[1].measures[number])
            self.views.setCurrentIndex(0)

    def _show_measure(self) -> None:
        if self._shown is None or (measure := self.measure.value()) not in self._shown[1].measures:
            return
        request, evaluation = self._shown
        self.statement.setText(f"{statement(evaluation, measure)} {remark(measure)}".strip())
        caption = basis(request, evaluation, measure)
        self.chart.show_chart(chart_of(request, evaluation, measure, self._corpus), caption)
        self.table.show_table(
            measure_table(request, evaluation, measure),
            row_keys=[keys.of_method(each.method) for each in evaluation.scores],
        )
        self.summaries.show_table(
            task_table(evaluation, measure),
            tr("With seed {seed}", seed=request.seed),
            row_keys=[keys.of_method(each.method) for each in evaluation.summaries],
        )
        self.summaries.select_row(0)

    def _open_summary(self, number: int) -> None:
        if self._shown is None:
            return
        request, evaluation = self._shown
        summary = evaluation.summaries[number]
        name, gold = method_name(summary.method), tr("Gold sentence")
        entries = [
            Entry(
                each,
                detail=tr("Holds an answer") if place in summary.answering else "",
                method=summary.method,
            )
            for place, each in enumerate(summary.sentences)
        ]
        self.sentences.show_entries(name, entries, " ".join([*summary.notes, summary.query]))
        if request.task_file is None:
            key = keys.of_method(summary.method)
            marks = [Mark(each, key, name) for each in summary.sentences]
            own = (each for each in request.golds() if each.query == summary.query)
            marks += (Mark(sentence, None, gold) for each in own for sentence in each.sentences)
            self._source.set_marks(marks)
