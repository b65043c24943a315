"""One method's column: its graph, its state and its sentences."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from yoten.brief.face import method_name
from yoten.messages import tr
from yoten.summaries.face import METHODS, Summary
from yoten.work import Progress
from yoten_gui import keys, theme
from yoten_gui.jobs import Job
from yoten_gui.widgets.basics import ElidedLabel, action, boxed, label, popup, row, tooltip
from yoten_gui.widgets.chart import Chart, ChartView, Series
from yoten_gui.widgets.panel import Host, Marker, Notice
from yoten_gui.widgets.quotations import QuotationList
from yoten_gui.widgets.sparkline import Sparkline


class Column(QuotationList):
    """Has a job of its own, so that a slow or failed method holds up no other."""

    restore_requested = Signal()

    def __init__(self, host: Host, method_id: str) -> None:
        super().__init__(host)
        self.method_id, self.key = method_id, keys.of_method(method_id)
        self.summary: Summary | None = None
        method = METHODS.get(method_id)
        self._axes = method.curve if method else None
        self._enlarged: ChartView | None = None

        self.job = Job(self)
        self.job.progressed.connect(self.show_progress)
        self.job.plotted.connect(self._extend_curve)

        self.set_title(method_name(method_id))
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
        across = row(self.graph, self._steps, gap=4)
        across.setStretch(0, 1)
        gauge = boxed(across)
        gauge.setFixedHeight(28)
        gauge.setContentsMargins(theme.GAP, 0, theme.GAP, 0)
        self.notice = Notice(compact=True)
        self.note = ElidedLabel(role="caption")
        self.note.setContentsMargins(theme.GAP, 3, theme.GAP, 0)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.notice)
        self._pages.addWidget(self.view)
        self.body.addWidget(gauge)
        self.body.addWidget(self._pages, 1)
        self.body.addWidget(self.note)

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
        self.note.hide()
        self.menu_button.setEnabled(False)
        self._pages.setCurrentWidget(self.notice)

    def show_summary(self, summary: Summary) -> None:
        """The cards are set apart from this, since they show what other methods chose."""
        self.summary = summary
        self._plot(list(summary.convergence))
        notes = "\n".join(summary.notes)
        if summary.sentences:
            self.note.setText(notes)
            self.note.setVisible(bool(notes))
            self._pages.setCurrentWidget(self.view)
        else:
            self.show_notice(tr("No sentences"), notes)
        self.menu_button.setEnabled(True)
        self._restore.setEnabled(bool(summary.pinned or summary.rejected))

    def enlarge(self) -> ChartView:
        if self._enlarged is None:
            self._enlarged = ChartView(self._host)
            popup(self, self.graph.accessibleName(), self._enlarged)
        self._enlarged.show_chart(self._chart())
        self._enlarged.window().show()
        self._enlarged.window().raise_()
        return self._enlarged

    def _extend_curve(self, points: Sequence[tuple[float, float]]) -> None:
        self._plot([*self.graph.points, *points])

    def _plot(self, points: list[tuple[float, float]]) -> None:
        self._enlarge.setEnabled(bool(points))
        self.graph.setVisible(len(points) > 1)
        self.graph.set_points(points)
        chart = self._chart()
        if points:
            self._steps.setText(f"{chart.x_label} {points[-1][0]:,.0f}")
        else:
            self._steps.setText("" if self._axes else tr("No model to fit"))
        if self._enlarged is not None:
            self._enlarged.show_chart(chart)

    def _chart(self) -> Chart:
        x_label, y_label = map(tr, self._axes) if self._axes else ("", "")
        line = Series(method_name(self.method_id), self.graph.points, self.key)
        return Chart(self.graph.accessibleName(), x_label, y_label, [line])
