"""How a model converges: as a chart, and live while it is fitted."""

from collections.abc import Sequence

from yoten.messages import tr
from yoten_gui.widgets.chart import Chart, ChartView, Series
from yoten_gui.widgets.panel import Host

Points = Sequence[tuple[float, float]]


def convergence_chart(points: Points) -> Chart:
    name = tr("Log-likelihood")
    return Chart(tr("Convergence"), tr("Iteration"), name, [Series(name, tuple(points))])


class LiveCurve(ChartView):
    """Hidden until it has points. It stays after Stop, so that it can still be exported."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.setFixedHeight(240)
        self.clear()

    def clear(self) -> None:
        self.points: Points = ()
        self.hide()

    def extend(self, points: Points) -> None:
        self.points = (*self.points, *points)
        self.show_chart(convergence_chart(self.points))
        self.show()
