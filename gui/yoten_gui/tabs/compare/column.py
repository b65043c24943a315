"""One method's column: its graph, its topics, its state and its sentences."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QStackedWidget

from yoten.brief.face import conditions_of, method_name, summary_title
from yoten.messages import tr, trn
from yoten.summaries.face import METHODS, Comparison, Summary
from yoten.work import Progress
from yoten_gui import keys, theme
from yoten_gui.jobs import Job
from yoten_gui.widgets.basics import action, boxed, button, label, popup, row, scrolling, tooltip
from yoten_gui.widgets.chart import Chart, ChartView, Series
from yoten_gui.widgets.panel import Host, Marker, Notice
from yoten_gui.widgets.quotations import Entry, QuotationList
from yoten_gui.widgets.sparkline import Sparkline


class Column(QuotationList):
    """Has a job of its own, so that a slow or failed method holds up no other."""

    restore_requested = Signal()
    topics_requested = Signal()
    state_changed = Signal()
    dragged = Signal(QPoint)  # by its head, to this place on the screen
    double_clicked = Signal()

    def __init__(self, host: Host, method_id: str) -> None:
        super().__init__(host)
        self.method_id, self.key = method_id, keys.of_method(method_id)
        self.summary: Summary | None = None
        self.state = ""  # in a few words, if it has no summary or a limited one
        method = METHODS.get(method_id)
        self._axes = method.curve if method else None
        self._enlarged: ChartView | None = None

        self.job = Job(self)
        self.job.progressed.connect(self.show_progress)
        self.job.busy_changed.connect(self._show_gauge)
        self.job.plotted.connect(self._extend_curve)

        self.set_title(method_name(method_id))
        self.view.setAccessibleName(method_name(method_id))
        self.title.setCursor(Qt.CursorShape.OpenHandCursor)
        self.title.setToolTip(tooltip(tr(method.about) if method else ""))
        self.header.insertWidget(0, Marker(self.key))
        self.header.setSpacing(4)
        self.header.setContentsMargins(theme.GAP - 1, 4, 1, 0)
        self.caption.hide()
        self.header.setStretchFactor(self.title, 1)
        self.graph = Sparkline(self.key)
        self.graph.setAccessibleName(tr("Convergence of {method}", method=method_name(method_id)))
        self.graph.setToolTip(tooltip(tr("How the model converged. Click to enlarge.")))
        self.graph.clicked.connect(self.enlarge)
        self._steps = label(role="caption")
        about_topics = tr("What this method found, by the words of each topic.")
        self.topics = button("", self.topics_requested.emit, "link", about_topics)
        self._steps.setContentsMargins(0, 0, 4, 0)
        self.topics.setProperty("small", True)
        across = row(self.graph, self._steps, self.topics, gap=4)
        across.setStretch(0, 1)
        gauge = boxed(across)
        gauge.setFixedHeight(28)
        gauge.setContentsMargins(theme.GAP, 0, 4, 0)
        self.notice = Notice(compact=True)
        self.conditions = label(role="caution", wrap=True)
        self.conditions.setContentsMargins(theme.GAP, 0, theme.GAP, 0)
        self._pages = QStackedWidget()
        self._pages.addWidget(scrolling(self.notice))
        self.notice.setAutoFillBackground(False)  # which a scroll area turns on
        self._pages.addWidget(self.view)
        self.body.addWidget(gauge)
        self.body.addWidget(self.conditions)
        self.body.addWidget(self._pages, 1)
        self._pages.setMinimumHeight(1)

        self.menu_button.setIcon(theme.icon("more"))
        self.menu.addSeparator()
        self._enlarge = action(self.menu, tr("Enlarge the graph"), self.enlarge)
        self._restore = action(
            self.menu, tr("Undo pins and rejections"), self.restore_requested.emit
        )

    def begin(self) -> None:
        """Forget the summary, and wait for the next."""
        self.summary = None
        self.view.set_entries(())
        self._plot([])
        self.show_notice("")
        self.show_progress(Progress(tr("Waiting")))

    def show_progress(self, progress: Progress) -> None:
        self.notice.show_progress(progress)

    def show_notice(
        self,
        title: str,
        message: object = "",
        offers: Sequence[tuple[str, Callable[[], object]]] = (),
    ) -> None:
        self.notice.say(title, message, offers)
        self.conditions.hide()
        self._pages.setCurrentIndex(0)
        self._set_state(title or tr("Working…"))

    def show_summary(self, summary: Summary) -> None:
        """The cards are set apart from this, since they show what other methods chose."""
        self.summary = summary
        self._plot(list(summary.convergence))
        if summary.sentences:
            self._pages.setCurrentWidget(self.view)
        else:
            self.show_notice(tr("No sentences"), "\n".join(summary.notes))
        self._restore.setEnabled(bool(summary.pinned or summary.rejected))

    def show_entries_of(self, comparison: Comparison, entries: Sequence[Entry]) -> None:
        self.heading = summary_title(comparison, self.method_id)
        self.view.update_entries(entries)
        if self.summary is not None and entries:
            limits = [*conditions_of(comparison, self.summary)]
            self._set_state(" · ".join(limits))
            nearest = [tr("Only the nearest")] if comparison.is_unanswered else []
            self.conditions.setText(" · ".join([*nearest, *limits]))
            self.conditions.setVisible(bool(nearest or limits))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() == Qt.MouseButton.LeftButton:
            self.dragged.emit(event.globalPosition().toPoint())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()  # so as to hear where it is dragged

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.double_clicked.emit()

    def enlarge(self) -> ChartView:
        if self._enlarged is None:
            self._enlarged = ChartView(self._host)
            popup(self, self.graph.accessibleName(), self._enlarged)
        self._enlarged.show_chart(self._chart())
        self._enlarged.window().show()
        self._enlarged.window().raise_()
        return self._enlarged

    def _set_state(self, state: str) -> None:
        if state != self.state:
            self.state = state
            self.state_changed.emit()

    def _extend_curve(self, points: Sequence[tuple[float, float]]) -> None:
        self._plot([*self.graph.points, *points])

    def _plot(self, points: list[tuple[float, float]]) -> None:
        self._enlarge.setEnabled(bool(points))
        self.graph.setVisible(len(points) > 1)
        self.graph.set_points(points)
        self._show_gauge()
        if self._enlarged is not None:
            self._enlarged.show_chart(self._chart())

    def _show_gauge(self) -> None:
        """Beside the curve: how far the fit has come, and then what it found."""
        topics = self.summary.topics if self.summary and not self.job.busy else ()
        self.topics.setText(trn(len(topics), "{n} topic", "{n} topics"))
        self.topics.setVisible(bool(topics))
        self._steps.setVisible(not topics)
        if self.summary and self.job.busy:
            self._steps.setText(tr("Counting…"))
        elif points := self.graph.points:
            self._steps.setText(f"{self._chart().x_label} {points[-1][0]:,.0f}")
        else:
            self._steps.setText("" if self._axes else tr("No model to fit"))

    def _chart(self) -> Chart:
        x_label, y_label = map(tr, self._axes) if self._axes else ("", "")
        line = Series(method_name(self.method_id), self.graph.points, self.key)
        return Chart(self.graph.accessibleName(), x_label, y_label, [line])
