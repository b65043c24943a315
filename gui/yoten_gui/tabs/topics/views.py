"""The map, the shares by group and the fit: three views of a report, one at a time."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QTabWidget

from yoten.messages import tr
from yoten.topics.face import Topic, TopicReport, breakdown_table
from yoten_gui import theme
from yoten_gui.tabs.topics import charts
from yoten_gui.widgets.basics import Choice, boxed, button, column, label, row
from yoten_gui.widgets.chart import ChartView
from yoten_gui.widgets.panel import Host, Notice
from yoten_gui.widgets.table import ResultTable


class TopicViews(QTabWidget):
    chosen = Signal(int)  # a topic's place in the report

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._shown: tuple[TopicReport, Topic] | None = None
        self.map, self.shares, self.fit = ChartView(host), ChartView(host), ChartView(host)
        self.map.point_clicked.connect(lambda series, _point: self.chosen.emit(series))
        self.share_table = ResultTable(host)
        no_groups = Notice(compact=True)
        no_groups.say("", tr("No category, rating or date divides these documents into groups."))
        self._groups = QStackedWidget()
        for page in (self.shares, self.share_table, no_groups):
            self._groups.addWidget(page)
        self.field = Choice(tr("Compare groups"))
        self.field.activated.connect(self._show_groups)
        self.as_table = button(tr("Table"), self._show_groups, "quiet")
        self.as_table.setCheckable(True)
        self._group_controls = boxed(row(self.field, self.as_table, None))
        self.measure = Choice(tr("Chart"))
        self.measure.activated.connect(self._show_fit)
        self.fit.tools.insertWidget(0, self.measure)
        self.sparsity = label(role="caption", wrap=True)
        self.sparsity.setContentsMargins(theme.MARGIN, 0, theme.MARGIN, 0)
        self.fit.body.addWidget(self.sparsity)
        self.groups_page = boxed(column(self._group_controls, self._groups, gap=4))
        self.addTab(self.map, tr("Map"))
        self.addTab(self.groups_page, tr("Groups"))
        self.addTab(self.fit, tr("Fit"))

    def show_report(self, report: TopicReport, topic: Topic) -> None:
        self._shown = (report, topic)
        self.map.show_chart(charts.topic_map(report), tr("Near topics share words."))
        self.field.set_options((each.field, each.field[:32]) for each in report.breakdowns)
        self.measure.set_options((each.title, each.title) for each in charts.fit_charts(report))
        self._show_groups()
        self._show_fit()

    def show_topic(self, report: TopicReport, topic: Topic) -> None:
        self._shown = (report, topic)
        self._show_groups()

    def _show_groups(self) -> None:
        if self._shown is None:
            return
        report, topic = self._shown
        self._group_controls.setVisible(bool(report.breakdowns))
        if not report.breakdowns:
            self._groups.setCurrentIndex(2)
            return
        breakdown = report.breakdowns[self.field.currentIndex()]
        self.shares.show_chart(charts.shares(report, breakdown, topic))
        table = breakdown_table(report, breakdown)
        self.share_table.show_table(table, language=report.language, percent=table.percent)
        self._groups.setCurrentWidget(
            self.share_table if self.as_table.isChecked() else self.shares
        )

    def _show_fit(self) -> None:
        if self._shown is None:
            return
        report = self._shown[0]
        self.fit.show_chart(charts.fit_charts(report)[self.measure.currentIndex()])
        self.measure.setVisible(self.measure.count() > 1)
        self.sparsity.setVisible(bool(report.sparsity))
        if report.sparsity:
            theta, beta = report.sparsity[-1]
            self.sparsity.setText(
                tr(
                    "A document has {theta:.0%} of the topics (θ), and a topic {beta:.0%} of the"
                    " words (β).",
                    theta=theta,
                    beta=beta,
                )
            )
