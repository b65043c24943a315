"""The Topics tab."""

import dataclasses
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QInputDialog, QWidget

from yoten.corpus.face import Corpus
from yoten.export.face import Provenance
from yoten.messages import later, tr
from yoten.topics.face import (
    MODELS,
    STABILITY_RUNS,
    Topic,
    TopicReport,
    TopicRequest,
    TopicSettings,
    as_fitted,
    count_returns,
    find_topics,
    scope_of,
    sentences_with,
    topics_table,
)
from yoten.work import Progress, Work
from yoten.workspace.face import Workspace, flatten
from yoten_gui.jobs import Job
from yoten_gui.session import Session
from yoten_gui.tabs.topics.charts import key_of
from yoten_gui.tabs.topics.clusters.tab import ClustersTab
from yoten_gui.tabs.topics.features import FeatureList
from yoten_gui.tabs.topics.modelling import ModelTab
from yoten_gui.tabs.topics.quoting import TopicQuotations
from yoten_gui.tabs.topics.subtopics.tab import SubtopicsTab
from yoten_gui.tabs.topics.views import TopicViews
from yoten_gui.widgets.basics import action, boxed, button, column, label, row, split, warn
from yoten_gui.widgets.convergence import LiveCurve
from yoten_gui.widgets.form import SettingsForm
from yoten_gui.widgets.panel import describe
from yoten_gui.widgets.table import ResultTable

_QUICK_TOKENS = 100_000  # stability is checked unasked up to here: it takes a few seconds


class TopicsTab(ModelTab[TopicRequest, TopicReport]):
    kind = "topics"
    title = later("Topics")
    order = 40
    about = later("What the documents are about: groups of words that occur together.")
    verb = later("Find topics")
    request_type = TopicRequest
    result_type = TopicReport

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.job.plotted.connect(self.live.extend)

    def build(self) -> QWidget:
        self._place, self._suggesting = 0, False
        self._checking = Job(self)
        self._checking.progressed.connect(self._show_checking)
        self._checking.busy_changed.connect(self._show_state)
        self._build_controls()
        self.table, self.views = ResultTable(self), TopicViews(self)
        self.table.row_selected.connect(self._show_topic)
        self.table.row_activated.connect(lambda _: self.ask_name())
        self.views.chosen.connect(self.table.select_row)
        for text, does, key in (
            (tr("Rename…"), self.ask_name, "F2"),
            (tr("Summarise these"), self.summarise, None),
        ):
            made = action(self.table.view, text, does, key)
            made.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.stability = button(tr("Check stability"), self.check_stability, "link")
        self.table.tools.insertWidget(0, self.stability)
        self.features, self.quotations = FeatureList(self), TopicQuotations(self)
        self.features.chosen.connect(self._quote_feature)
        self.features.slider.valueChanged.connect(self._list_topics)
        commands = row(
            button(tr("Rename…"), self.ask_name), button(tr("Summarise these"), self.summarise)
        )
        self.source.show()
        return split(
            (split((self.table, 1), (self.views, 1), vertical=True), 49),
            (boxed(column(self.features, commands, gap=6)), 22),
            (split((self.quotations, 3), (self.source, 2), vertical=True), 29),
        )

    def _build_controls(self) -> None:
        self.form = SettingsForm(TopicSettings())
        self.add_model_controls(MODELS, self.form)
        # The one setting that everyone changes stands beside Run, and not in the drawer.
        self.count = self.form.editors["topics"]
        self.form.layout().itemAt(0).widget().hide()  # type: ignore[union-attr]
        self.count.setFixedWidth(64)
        about = tr("Tries several numbers of topics, and uses the one that suits the text best.")
        for widget in (label(tr("Topics (K)")), self.count):
            self.bar_controls.addWidget(widget)
        self.bar_controls.addWidget(button(tr("Suggest K"), self.suggest, tip=about))
        self.live = LiveCurve(self)
        self.notice.centre.addWidget(self.live)

    @property
    def busy(self) -> bool:
        return super().busy or self._checking.busy

    @property
    def topic(self) -> Topic | None:
        return None if self.shown is None else self.shown[1].topics[self._place]

    def stop(self) -> None:
        super().stop()
        self._checking.stop()

    def forget(self) -> None:
        super().forget()
        self.quotations.forget()
        self.live.clear()
        self._place = 0

    def suggest(self) -> None:
        self._suggesting = True
        self.run()
        self._suggesting = False

    def request(self) -> TopicRequest:
        return TopicRequest(
            scope=self.session.scope,
            model=self.model.value(),
            settings=self.form.value(),
            seed=self.seed.value(),
            suggest=self._suggesting,
            fast_events=self.fast_events.isChecked(),
        )

    def work(
        self, workspace: Workspace, corpus: Corpus, request: TopicRequest
    ) -> Work[TopicReport]:
        return find_topics(workspace, corpus, request)

    def restore(self, request: TopicRequest) -> None:
        self.restore_model(request.model, request.seed, request.fast_events)
        self.form.set_value(request.settings)

    def run_title(self, request: TopicRequest) -> str:
        model = tr(MODELS.get(request.model, self.title))
        size = tr("Suggest K") if request.suggest else f"K = {request.settings.topics}"
        return f"{model}, {size}"

    def provenance(self) -> Provenance:
        """Name the number of topics that was fitted, which a suggestion may have chosen."""
        provenance = super().provenance()
        if self.shown is None:
            return provenance
        fitted = as_fitted(self.shown[0], self.shown[1].suggestion)
        fitted = dataclasses.replace(fitted, runs=self.shown[1].runs)
        settings = tuple(flatten(fitted, skip=("scope", "seed", "suggest")))
        return dataclasses.replace(provenance, settings=settings, documents=self.shown[1].documents)

    def present(self, request: TopicRequest, result: TopicReport) -> None:
        if (suggestion := result.suggestion) is not None:
            self.form.set_value(as_fitted(request, suggestion).settings)
            self.notes.add(" ".join((suggestion.reason, *suggestion.notes)))
        self.table.view.sortByColumn(-1, Qt.SortOrder.AscendingOrder)
        self.views.measure.set_options(())
        self._redraw()
        if self.run_id is None and result.tokens <= _QUICK_TOKENS:  # a new run, not a saved one
            self.check_stability()

    def ask_name(self) -> None:
        if (topic := self.topic) is not None:
            prompt = tr("Name of topic {number}", number=topic.number)
            name, given = QInputDialog.getText(self, tr("Rename"), prompt, text=topic.name)
            if given and name != topic.name:
                self.rename(topic.number, name)

    def rename(self, number: int, name: str) -> None:
        if self.shown is not None:
            self.update_result(self.shown[1].renamed(number, name))
            self._redraw()

    def summarise(self) -> None:
        if self.shown is not None and (topic := self.topic) is not None:
            self.session.summarise(scope_of(self.shown[0], topic), "")

    def check_stability(self) -> None:
        if self.shown is not None and (corpus := self.session.corpus) is not None:
            work = count_returns(self.session.workspace, corpus, *self.shown)
            self._checking.start(work, self._add_stability, partial(warn, self))

    def _add_stability(self, returns: tuple[int, ...]) -> None:
        if self.shown is not None:
            # Added to the report as it is now: a topic may have been renamed meanwhile.
            self.update_result(self.shown[1].with_stability(returns, STABILITY_RUNS))
            self._list_topics()
            self.features.about.setText(self.shown[1].describe(self.shown[1].topics[self._place]))

    def _redraw(self) -> None:
        if self.shown is not None and (topic := self.topic) is not None:
            self.views.show_report(self.shown[1], topic)
            self._list_topics()
            self._show_topic(self._place)

    def _list_topics(self) -> None:
        """Fill the table again, leaving its order and the other panes as they are."""
        if self.shown is None:
            return
        report, header = self.shown[1], self.table.view.horizontalHeader()
        sorting = (header.sortIndicatorSection(), header.sortIndicatorOrder())
        table = topics_table(report, self.features.relevance)
        self.table.blockSignals(True)
        self.table.show_table(
            table,
            language=report.language,
            row_keys=[key_of(topic) for topic in report.topics],
            bars=[2],
            percent=table.percent,
            on_screen=len(table.columns) - 1,  # the last has the words, which the next pane lists
        )
        self.table.view.sortByColumn(*sorting)
        self.table.select_row(self._place)
        self.table.blockSignals(False)
        self._show_state()

    def _show_topic(self, place: int) -> None:
        if self.shown is not None:
            report, self._place = self.shown[1], place
            self.features.show_topic(report, report.topics[place])
            self.views.show_topic(report, report.topics[place])
            self.quotations.show_topic(report.topics[place])

    def _quote_feature(self, feature: str) -> None:
        corpus, topic = self.session.corpus, self.topic
        if self.shown is not None and corpus is not None and topic is not None:
            workspace, request = self.session.workspace, self.shown[0]
            work = sentences_with(workspace, corpus, request, topic, feature)
            self.quotations.show_feature(feature, work)

    def _show_checking(self, progress: Progress) -> None:
        self.table.caption.setText(describe(progress))

    def _show_state(self) -> None:
        unchecked = self.shown is not None and not self.shown[1].runs
        self.stability.setVisible(unchecked and not self._checking.busy)
        self.table.caption.setText("")
        self.busy_changed.emit()


TAB = TopicsTab
PAGES = (ClustersTab, SubtopicsTab)
