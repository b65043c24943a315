"""One topic's words or events, under a slider that runs from distinctive to frequent."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSlider

from yoten.messages import tr
from yoten.topics.face import RELEVANCE, Topic, TopicReport, features_table
from yoten_gui.widgets.basics import boxed, column, label, row, tooltip
from yoten_gui.widgets.panel import Host
from yoten_gui.widgets.table import ResultTable

_NOTCHES = 10


class FeatureList(ResultTable):
    chosen = Signal(str)

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._shown: tuple[TopicReport, Topic] | None = None
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(_NOTCHES)
        self.slider.setPageStep(2)
        self.slider.setValue(round(RELEVANCE * _NOTCHES))
        self.slider.setAccessibleName(tr("Relevance (λ)"))
        about = tr("To the left, what only this topic has. To the right, what it has most of.")
        self.slider.setToolTip(tooltip(about))
        self.slider.valueChanged.connect(self._fill)
        self.about = label(role="caption", wrap=True)
        ends = (label(tr("Distinctive"), "caption"), label(tr("Frequent"), "caption"))
        above = column(self.about, row(ends[0], self.slider, ends[1], gap=6), gap=4, margin=6)
        self.body.insertWidget(0, boxed(above))
        self.row_selected.connect(self._choose)

    @property
    def relevance(self) -> float:
        return self.slider.value() / _NOTCHES

    def show_topic(self, report: TopicReport, topic: Topic) -> None:
        self._shown = (report, topic)
        self.about.setText(report.describe(topic))
        self._fill()

    def _fill(self) -> None:
        if self._shown is not None:
            report, topic = self._shown
            table = features_table(report, topic, self.relevance)
            self.show_table(table, language=report.language, bars=[1], percent=table.percent)

    def _choose(self, place: int) -> None:
        if self._shown is not None:
            self.chosen.emit(self._shown[1].top(self.relevance)[place].text)
